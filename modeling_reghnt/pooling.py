"""Multi-granularity type-aware pooling (Appendix B): tokens to words, and words to nodes."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from processing_reghnt.tensors.batch import GraphTensors


class Segments(NamedTuple):
    """Runs of items, such as the tokens of each word. Runs may overlap or be empty."""

    items: Tensor  # [M] the members of all runs
    owners: Tensor  # [M] the run of each member
    starts: Tensor  # [runs] the first member of each
    shape: torch.Size

    @classmethod
    def of(cls, bounds: Tensor) -> "Segments":
        """From [..., 2], the first and past-last item of each run."""
        first, last = bounds.flatten(0, -2).unbind(-1)
        lengths = last - first
        owners = torch.repeat_interleave(lengths)
        starts = lengths.cumsum(0) - lengths
        items = torch.arange(len(owners), device=owners.device) + (first - starts)[owners]
        return cls(items, owners, starts, bounds.shape[:-1])

    @classmethod
    def of_nodes(cls, graph: GraphTensors) -> "Segments":
        """The words of each node, among all B * W."""
        batch, width = graph.word_nodes.shape
        firsts = torch.arange(batch, device=graph.node_words.device) * width
        return cls.of(graph.node_words + firsts[:, None, None])

    def sum(self, members: Tensor) -> Tensor:
        """[M, d] -> [..., d]"""
        total = members.new_zeros(self.shape.numel(), members.shape[-1])
        return total.index_add_(0, self.owners, members).view(*self.shape, -1)

    def average(self, states: Tensor, weights: Tensor | None = None) -> Tensor:
        """The mean of each run's states, with a positive weight [M, 1] for each member."""
        if weights is None and states.is_cpu:  # There the copy of the members costs the most.
            return functional.embedding_bag(self.items, states, self.starts).view(*self.shape, -1)
        members = states.index_select(0, self.items)
        weights = torch.ones_like(members[:, :1]) if weights is None else weights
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
