"""The graph input module (section 3.2), with multi-granularity type-aware pooling (Appendix B)."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from processing_reghnt.tensors.batch import GraphTensors
from processing_reghnt.tensors.tokens import QUESTION, SOURCES

from .config import QAConfig
from .dropout import ByteDropout

_SIMILARITIES = 6


class Segments(NamedTuple):
    """Runs of items, such as the tokens of each word. Runs may overlap or be empty."""

    items: Tensor  # [M] the members of all runs
    owners: Tensor  # [M] the run of each member
    shape: torch.Size

    @classmethod
    def of(cls, bounds: Tensor) -> "Segments":
        """From [..., 2], the first and past-last item of each run."""
        first, last = bounds.flatten(0, -2).unbind(-1)
        lengths = last - first
        owners = torch.repeat_interleave(lengths)
        shifts = first - (lengths.cumsum(0) - lengths)
        return cls(
            torch.arange(len(owners), device=owners.device) + shifts[owners],
            owners,
            bounds.shape[:-1],
        )

    def sum(self, members: Tensor) -> Tensor:
        """[M, d] -> [..., d]"""
        total = members.new_zeros(self.shape.numel(), members.shape[-1])
        return total.index_add(0, self.owners, members).view(*self.shape, -1)

    def average(self, states: Tensor, weights: Tensor | None = None) -> Tensor:
        """The mean of each run's states, with a positive weight [M, 1] for each member."""
        members = states.index_select(0, self.items)
        if weights is None:
            return self.sum(members) / self.sum(torch.ones_like(members[:, :1])).clamp(min=1)
        return self.sum(members * weights) / self.sum(weights).clamp(min=1e-20)


class AttentivePooling(nn.Module):
    """`sum_i softmax_i(tanh(e_i W) v) e_i`, with one `W` and `v` for each type of run."""

    def __init__(self, size: int, types: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(size, types * (size // 4))
        self.score = nn.Embedding(types, size // 4)

    def forward(self, states: Tensor, runs: Segments, types: Tensor) -> Tensor:
        hidden = self.hidden(states).tanh().unflatten(-1, self.score.weight.shape)
        scores = (hidden * self.score.weight).sum(-1)  # [items, types]
        scores = scores[runs.items, types.flatten()[runs.owners]].float()
        return runs.average(states, scores.clamp(-30, 30).exp().unsqueeze(-1)).to(states.dtype)


class BiLSTM(nn.Module):
    """Reads one stretch of each row in both directions.

    Two plain LSTMs do it, since packed sequences are several times slower on a CPU.
    """

    def __init__(self, size: int) -> None:
        super().__init__()
        self.directions = nn.ModuleList(nn.LSTM(size, size // 2) for _ in range(2))

    def forward(self, words: Tensor, mask: Tensor) -> Tensor:
        """[B, W, d] -> the same, and zero outside the stretch that `mask` marks."""
        lengths, first = mask.sum(1), mask.int().argmax(1)
        first = first + torch.arange(len(mask), device=mask.device) * mask.shape[1]
        steps = torch.arange(max(int(lengths.max()), 1), device=mask.device).unsqueeze(1)
        valid = (steps < lengths).flatten()  # [steps * B]
        flat, halves = words.flatten(0, 1), []
        for lstm, offsets in zip(self.directions, (steps, lengths - 1 - steps), strict=True):
            places = (first + offsets).flatten() * valid
            inputs = flat.index_select(0, places).view(len(steps), len(mask), -1)
            with torch.autocast(words.device.type, enabled=False):
                read, _ = lstm(inputs.to(next(lstm.parameters()).dtype))
            read = read.flatten(0, 1) * valid.unsqueeze(1)
            halves.append(read.new_zeros(len(flat), read.shape[1]).index_add(0, places, read))
        return torch.cat(halves, -1).view_as(words)


class GraphInput(nn.Module):
    """From the encoder's token states to a first state for each node."""

    def __init__(self, config: QAConfig) -> None:
        super().__init__()
        size = config.hidden_size
        self.config = config
        self.dropout = ByteDropout(config.input_dropout)
        self.projection = nn.Linear(config.text_config.hidden_size, size)
        self.node_types = nn.Embedding(len(config.node_types), size)
        self.norm = nn.LayerNorm(size)
        features = len(config.link_features) + _SIMILARITIES * config.similarity_features
        self.links = None
        if features:
            self.links = nn.Sequential(nn.Linear(features, size), nn.GELU(), nn.Linear(size, size))
        if config.type_aware_pooling:
            self.word_pooling = AttentivePooling(size, types=2)
            self.node_pooling = AttentivePooling(size, types=len(SOURCES))
            self.readers = nn.ModuleList(BiLSTM(size) for _ in SOURCES)

    def forward(self, tokens: Tensor, graph: GraphTensors, pretrained: Tensor) -> Tensor:
        """[T, encoder width] -> [B, N, d]. Cosines are taken of the `pretrained` states."""
        batch, width = graph.word_nodes.shape
        rows = torch.arange(batch, device=tokens.device)
        word_runs = Segments.of(graph.word_tokens)
        node_runs = Segments.of(graph.node_words + (rows * width)[:, None, None])

        known = self.node_types(graph.node_types)
        if self.links is not None:
            features = graph.link_features.to(known.dtype)
            if self.config.similarity_features:
                similar = _similarities(pretrained.detach(), word_runs, node_runs, graph)
                features = torch.cat([features, similar.to(known.dtype)], -1)
            known = known + self.links(features)

        states = self.projection(self.dropout(tokens))
        if not self.config.type_aware_pooling:
            return known + node_runs.average(word_runs.average(states).flatten(0, 1))
        words = self.word_pooling(states, word_runs, graph.word_is_number)  # [B, W, d]
        own_nodes = (graph.word_nodes + rows.unsqueeze(1) * known.shape[1]).flatten()
        words = words + known.flatten(0, 1).index_select(0, own_nodes).view_as(words)
        normed = self.norm(words)
        for source, reader in zip(SOURCES, self.readers, strict=True):
            words = words + reader(normed, graph.word_sources == source)
        return known + self.node_pooling(words.flatten(0, 1), node_runs, graph.node_sources)


def _similarities(
    tokens: Tensor, word_runs: Segments, node_runs: Segments, graph: GraphTensors
) -> Tensor:
    """Encoder cosines of each node and its anchor with the question: [B, N, 6]."""
    words = word_runs.average(tokens)  # [B, W, encoder width]
    nodes = functional.normalize(node_runs.average(words.flatten(0, 1)), dim=-1)
    words = functional.normalize(words, dim=-1)
    in_question = graph.word_sources == QUESTION
    length = int(in_question.sum(1).max())
    cosines = words @ words[:, :length].mT  # [B, W, question words]
    pairs = (
        ~in_question.unsqueeze(2)
        & in_question[:, None, :length]
        & (graph.word_sources >= 0).unsqueeze(2)
    )
    cosines = cosines.masked_fill(~pairs, 0)
    # A question word takes its best match in the document, any other word its best in the question.
    best = cosines.amax(2) + functional.pad(cosines.amax(1), (0, words.shape[1] - length))
    whole = (nodes * nodes[:, :1]).sum(-1) * (graph.node_sources != QUESTION)
    is_passage = graph.node_anchors.new_zeros(whole.shape).scatter(1, graph.node_anchors, 1).bool()
    rivals = graph.node_sources.unsqueeze(1) == graph.node_sources.new_tensor(SOURCES)[:, None]
    tops = (whole.unsqueeze(1) * (rivals & is_passage.unsqueeze(1))).amax(2)  # [B, sources]
    behind = (tops.gather(1, graph.node_sources) - whole).clamp(min=0)
    own = torch.stack([whole, behind, node_runs.average(best.view(-1, 1)).squeeze(-1)], -1)
    anchors = own.gather(1, graph.node_anchors.unsqueeze(-1).expand_as(own))
    return 2 * torch.cat([own, anchors], -1)
