"""The set head: which words are members of the set that a question is about.

Each word is a member or not by itself, so the probability of every size of set is exact, and a
count is learnt from its number alone. Where each word stands among the likely members, by size and
by place, is handed on to the tree decoder.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from processing_reghnt.graphs.relations import Relation, edge_id
from processing_reghnt.ncbert.sets import MAX_MEMBERS, SetKind
from processing_reghnt.tensors.batch import IGNORE
from processing_reghnt.tensors.tokens import TEXT

from ..bilstm import BiLSTM
from ..tree_decoder import IMPOSSIBLE, Memory
from .config import NCBertConfig

_GAIN, _PRIOR = 3.0, -4.5  # Untrained, it takes about one word in a hundred.
_RANKS = 3  # that a member is told apart by, from each end of each order
_LONGEST_SPAN = 12


class SetLabels(NamedTuple):
    """All are padded with -100."""

    set_labels: Tensor  # [B, sets, members, 2] the first and last node of each member
    set_kind_labels: Tensor  # [B, sets]
    count_labels: Tensor  # [B] the size of a set whose members are not known
    member_labels: Tensor  # [B, members] a set that the answer rests on, whatever its program


def size_probabilities(members: Tensor) -> Tensor:
    """From each word's probability, [..., N], that of each number of members from 0."""
    terms = functional.pad(torch.stack([1 - members, members], -1), (0, MAX_MEMBERS - 1))
    while terms.shape[-2] > 1:  # The polynomials are multiplied in pairs.
        half = terms.shape[-2] // 2
        left, right, odd = terms.split([half, half, terms.shape[-2] % 2], -2)
        shifted = functional.pad(left, (MAX_MEMBERS, 0)).unfold(-1, MAX_MEMBERS + 1, 1)
        terms = torch.cat([(shifted * right.flip(-1).unsqueeze(-2)).sum(-1), odd], -2)
    return terms.squeeze(-2)


def _at(values: Tensor, nodes: Tensor) -> Tensor:
    """The sum of [B, N] values over the last dimension of `nodes`, [B, ..., members]."""
    found = values.gather(1, nodes.clamp(min=0).flatten(1)).view(nodes.shape)
    return (found * (nodes != IGNORE)).sum(-1)


class Sets(NamedTuple):
    """Log-odds for each node, [B, N]."""

    members: Tensor  # that it begins a member of the set that is counted or computed with
    listed: Tensor  # that it begins an item of a list
    goes_on: Tensor  # that a span which has it has the next word too

    def score(self, labels: SetLabels, kinds: Tensor) -> Tensor:
        """The log-probability of each labelled set with its kind, and then that of the count."""
        first, last = labels.set_labels.unbind(-1)
        members, listed = (
            _at(logits, first) + functional.logsigmoid(-logits).sum(1, keepdim=True)
            for logits in (self.members, self.listed)
        )
        onward = functional.pad(functional.logsigmoid(self.goes_on.clamp(min=-30)), (1, 0))
        onward = onward.cumsum(1)
        ends = _at(onward, last) - _at(onward, first)
        ends = ends + _at(functional.logsigmoid(-self.goes_on), last)
        own = labels.set_kind_labels
        sets = torch.where(own == SetKind.LIST, listed, members) + ends
        sets = (sets + kinds.gather(1, own.clamp(min=0))).masked_fill(own == IGNORE, 2 * IMPOSSIBLE)

        counts = labels.count_labels.unsqueeze(1)
        sizes = size_probabilities(self.members.sigmoid()).gather(1, counts.clamp(min=0))
        counted = sizes.clamp(min=1e-30).log() + kinds[:, SetKind.COUNT, None]
        return torch.cat([sets, counted.masked_fill(counts == IGNORE, 2 * IMPOSSIBLE)], 1)

    def score_members(self, nodes: Tensor) -> Tensor:
        """The log-probability [B] of just these members, or 0 where none are given."""
        total = _at(self.members, nodes) + functional.logsigmoid(-self.members).sum(1)
        return total * (nodes[:, 0] != IGNORE)

    def best(self) -> tuple[Tensor, Tensor, Tensor]:
        """The `set_spans`, `set_members` and `set_sizes` of the predictions."""
        chances = torch.stack([self.members, self.listed], 1).sigmoid()
        members, first = functional.pad(chances, (0, MAX_MEMBERS), value=-1).topk(MAX_MEMBERS)
        first = first * (members >= 0)
        goes_on = functional.pad(self.goes_on > 0, (0, _LONGEST_SPAN))
        lengths = goes_on.unfold(1, _LONGEST_SPAN, 1).cumprod(2).sum(2)
        last = first + lengths.gather(1, first.flatten(1)).view_as(first)
        return torch.stack([first, last], -1), members.clamp(min=0), size_probabilities(chances)


def _two_layers(inputs: int, size: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, size), nn.GELU(), nn.Linear(size, outputs))


class SetHead(nn.Module):
    def __init__(self, config: NCBertConfig) -> None:
        super().__init__()
        size, relations = config.hidden_size, config.relations
        has_sizes = Relation.LARGER_OF_KIND in relations
        self.larger = edge_id(relations, Relation.LARGER_OF_KIND) if has_sizes else -1
        self.kinds = _two_layers(2 * size, size, len(SetKind))
        self.members = _two_layers(2 * size, size, 1)
        self.order = nn.Linear(1 + 4 * _RANKS, size)
        self.reader = BiLSTM(size)
        self.output = nn.Linear(size, size)
        self.spans = _two_layers(2 * size, size, 2)

    def _order(self, members: Tensor, relations: Tensor) -> Tensor:
        """How nearly each node is the n-th smallest, largest, first and last member: [B, N, *]."""
        smaller = (relations.long() == self.larger).float()  # at [y, x], x is smaller than y
        with torch.autocast(members.device.type, enabled=False):
            below = (smaller @ members.unsqueeze(2)).squeeze(2)
            above = (members.unsqueeze(1) @ smaller).squeeze(1)
        before = members.cumsum(1) - members
        after = members.sum(1, keepdim=True) - members - before
        ahead = torch.stack([below, above, before, after], -1).unsqueeze(-1)
        ranks = (-3 * (ahead - torch.arange(_RANKS, device=ahead.device)).square()).exp()
        return functional.pad(ranks.flatten(2), (1, 0), value=1) * members.unsqueeze(2)

    def forward(self, memory: Memory) -> tuple[Sets, Tensor, Tensor]:
        """The sets, the nodes' states with their order among the members, and each kind's logit."""
        graph, nodes, summary = memory.graph, memory.nodes, memory.summary.unsqueeze(1)
        is_word, in_text = graph.node_mask & (graph.node_runs >= 0), graph.node_sources == TEXT

        def among_words(logits: Tensor) -> Tensor:
            return torch.where(is_word & in_text, logits.float() * _GAIN + _PRIOR, IMPOSSIBLE)

        members = among_words(self.members(torch.cat([nodes, nodes * summary], -1)).squeeze(-1))
        order = self.order(4 * self._order(members.sigmoid(), graph.relations).to(nodes.dtype))
        read = self.reader(nodes + order, in_text & graph.node_mask).to(nodes.dtype)
        nodes = nodes + self.output(read + order)
        listed, goes_on = self.spans(torch.cat([nodes, read], -1)).unbind(-1)
        has_next = is_word & (graph.node_runs == graph.node_runs.roll(-1, 1))
        has_next[:, -1] = False
        goes_on = torch.where(has_next, goes_on.float() * _GAIN, IMPOSSIBLE)
        kinds = self.kinds(torch.cat([nodes[:, 0], memory.summary], -1)).float()
        return Sets(members, among_words(listed), goes_on), nodes, kinds
