"""GenBERT's span head: passage or question, and then a first and a last word in it."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from processing_reghnt.programs.operators import Slot
from processing_reghnt.tensors.batch import GraphTensors
from processing_reghnt.tensors.tokens import QUESTION

from ..tree_decoder import IMPOSSIBLE, log_softmax_among
from .nc_mask import TokenTensors


class Edges(NamedTuple):
    """For each node, [B, N], the log-probability that the span starts, and that it ends, there."""

    starts: Tensor  # includes that of its source
    ends: Tensor

    def score(self, first: Tensor, last: Tensor) -> Tensor:
        return self.starts.gather(1, first) + self.ends.gather(1, last)

    def best(self, runs: Tensor, count: int) -> tuple[Tensor, Tensor, Tensor]:
        """The likeliest spans that stay in one stretch of words: log-probability, first, last."""
        valid = (runs.unsqueeze(2) == runs.unsqueeze(1)).triu()
        scores = (self.starts.unsqueeze(2) + self.ends.unsqueeze(1)).masked_fill(~valid, IMPOSSIBLE)
        best, places = scores.flatten(1).topk(min(count, scores[0].numel()))
        return best, places // runs.shape[1], places % runs.shape[1]


def _two_layers(size: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(2 * size, size), nn.ReLU(), nn.Linear(size, outputs))


class SpanHead(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.summaries = nn.Linear(size, 2)
        self.source = _two_layers(size, 2)
        self.passage_edges = nn.Linear(size, 2)
        self.question_edges = nn.ModuleList(_two_layers(size, 1) for _ in range(2))

    def forward(self, states: Tensor, tokens: TokenTensors, graph: GraphTensors) -> Edges:
        in_question = graph.node_sources == QUESTION  # [B, N], and so is padding
        sides = torch.stack([~in_question, in_question], 1)  # [B, 2, N]
        nodes = tokens.token_nodes.unsqueeze(1).expand(-1, 2, -1)
        weights = log_softmax_among(
            self.summaries(states).mT, sides.gather(2, nodes) & (nodes > 0)
        ).exp()
        summaries = weights.to(states.dtype) @ states  # [B, 2, d]
        sources = self.source(summaries.flatten(1)).float().log_softmax(-1)

        rows = torch.arange(len(states), device=states.device).unsqueeze(1)
        words = sides & graph.node_slots[:, None, :, Slot.START]
        length = int((in_question & graph.node_mask).sum(1).max())
        passage = summaries[:, :1].expand(-1, length, -1)
        edges = []
        # A word starts a span by its first token, and ends it by its last.
        for side, scorer in enumerate(self.question_edges):
            own = states[rows, (graph.word_tokens[..., side] - side).clamp(min=0)]
            scores = self.passage_edges(own)[..., side]
            asked = scorer(torch.cat([own[:, :length], passage], -1)).squeeze(-1)
            asked = nn.functional.pad(asked, (0, scores.shape[1] - length))
            both = log_softmax_among(torch.stack([scores, asked], 1), words)
            edges.append(torch.where(in_question, both[:, 1], both[:, 0]))
        return Edges(edges[0] + sources.gather(1, in_question.long()), edges[1])
