"""The tree-based decoder (section 3.4, equations 2 to 5)."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from processing_reghnt.graphs.relations import relation_count
from processing_reghnt.programs.operators import Operator, Slot
from processing_reghnt.tensors.batch import GraphTensors

from .config import QAConfig
from .consistency import Choice
from .prefix import Prefix

IMPOSSIBLE = -1e4
REMEMBERED = 2  # the pointer sees each node's relation to this many of the latest operands


class Memory(NamedTuple):
    """What the decoder reads at every step."""

    graph: GraphTensors
    nodes: Tensor  # [B, N, d]
    keys: Tensor  # [B, N, d / 2]
    summary: Tensor  # [B, d]
    symbols: Tensor  # [B, operators + N, d] equation 2: the embedding of each token
    fitting: Tensor  # [B, slots, operators + N] the tokens that may fill each slot


class State(NamedTuple):
    """The state of C prefixes of one length t."""

    hidden: Tensor  # [C, d] s
    context: Tensor  # [C, d] c
    tree: Tensor  # [C, t, d] g, for each token so far
    keep: Tensor  # [C, d] the recurrent dropout mask

    def select(self, indices: Sequence[int]) -> "State":
        index = torch.tensor(indices, device=self.hidden.device)
        return State(*(tensor.index_select(0, index) for tensor in self))


class _Places(NamedTuple):
    """C prefixes of one length t as tensors, which reach the device in one copy."""

    rows: Tensor  # [C]
    ranks: Tensor  # [C] its place among the prefixes of its row
    slots: Tensor  # [C] what the next place takes
    parents: Tensor  # [C] its parent, among the C * t tokens
    latest: Tensor  # [C, remembered] the last operands, or -1
    tokens: Tensor  # [C, t]
    family: Tensor  # [C, 3 * t]
    width: int  # the most prefixes of one row

    @classmethod
    def of(cls, prefixes: Sequence[Prefix], device: torch.device) -> "_Places":
        length, table, counts = len(prefixes[0].tokens), [], Counter[int]()
        for index, prefix in enumerate(prefixes):
            slot, parent, _ = prefix.open[-1]
            latest = ((-1,) * REMEMBERED + prefix.nodes)[-REMEMBERED:]
            own = (prefix.row, counts[prefix.row], slot, index * length + parent - 1)
            table.append((*own, *latest, *prefix.tokens, *chain.from_iterable(prefix.family)))
            counts[prefix.row] += 1
        columns = torch.as_tensor(np.array(table, dtype=np.int64), device=device)
        single, latest_nodes, tokens, family = columns.split([4, REMEMBERED, length, 3 * length], 1)
        rows, ranks, slots, parents = single.unbind(1)
        return cls(rows, ranks, slots, parents, latest_nodes, tokens, family, max(counts.values()))

    def mix(self, weights: Tensor, nodes: Tensor) -> Tensor:
        """[C, N] and [B, N, d] -> [C, d], without a copy of the nodes for each prefix."""
        by_row = nodes.new_zeros(len(nodes), self.width, nodes.shape[1])
        by_row[self.rows, self.ranks] = weights.to(nodes.dtype)
        return (by_row @ nodes)[self.rows, self.ranks]


class TreeDecoder(nn.Module):
    """Writes a program in prefix order. Only tokens that keep it a valid tree have probability."""

    def __init__(self, config: QAConfig) -> None:
        super().__init__()
        size = config.hidden_size
        self.operators = [Operator(name) for name in config.operators]
        self.operands = [operator.definition.operands for operator in self.operators]
        slots = list(Slot)[: len(config.slots)]
        if lacking := set(chain(*self.operands)) - set(slots):
            raise ValueError(f"slots lack {min(lacking).name.lower()!r}, which an operator takes.")
        self.allowed = [[op.fits(slot) for op in self.operators] for slot in slots]
        self.edge_count = relation_count(config.relations)
        self.embeddings = nn.Embedding(len(self.operators), size)
        self.slots = nn.Embedding(len(slots), size)
        self.gru = nn.GRUCell(3 * size, size)
        self.recurrent_dropout = nn.Dropout(config.recurrent_dropout)
        self.tree_update = nn.Linear(4 * size, size)
        self.keys = nn.Linear(size, size // 2, bias=False)
        self.query = nn.Linear(2 * size, size // 2)
        self.score = nn.Linear(size // 2, 1, bias=False)
        self.relation_scores = nn.Linear(2 * size, REMEMBERED * self.edge_count + 1)
        self.generator = nn.Sequential(
            nn.Linear(3 * size, size), nn.GELU(), nn.Linear(size, len(self.operators) + 1)
        )

    def remember(self, graph: GraphTensors, nodes: Tensor, summary: Tensor) -> Memory:
        operators = self.embeddings.weight.to(nodes.dtype).expand(len(nodes), -1, -1)
        allowed = graph.node_slots.new_tensor(self.allowed).expand(len(nodes), -1, -1)
        symbols = torch.cat([operators, nodes], 1)
        fitting = torch.cat([allowed, graph.node_slots.mT[:, : len(self.allowed)]], 2)
        return Memory(graph, nodes, self.keys(nodes), summary, symbols, fitting)

    def start(self, memory: Memory, prefixes: Sequence[Prefix]) -> State:
        rows = [prefix.row for prefix in prefixes]
        hidden = memory.summary[rows]
        tree = hidden.new_zeros(len(rows), 0, hidden.shape[1])
        keep = self.recurrent_dropout(torch.ones_like(hidden))
        return State(hidden, memory.nodes[:, 0][rows], tree, keep)

    def forward(
        self, memory: Memory, prefixes: Sequence[Prefix], state: State
    ) -> tuple[Tensor, State]:
        """The log-probabilities of the next token, [C, operators + N], and the new state."""
        graph, count = memory.graph, len(self.operators)
        places = _Places.of(prefixes, memory.nodes.device)
        rows, tree, goal = places.rows, state.tree, self.slots(places.slots)
        if prefixes[0].tokens:
            last = memory.symbols[rows, places.tokens[:, -1]]
            tree = self._grow(tree, last, places.family)
            goal = goal + tree.flatten(0, 1).index_select(0, places.parents)
        else:
            last = memory.summary.index_select(0, rows)
        inputs = torch.cat([state.context, goal, last], -1)
        hidden = self.gru(inputs, state.hidden * state.keep)

        # Equation 4. The same scores, limited to the nodes that fit, are the copy distribution.
        query = torch.cat([hidden, goal], -1)
        # tanh(x) is 2 sigmoid(2x) - 1, which a CPU works out in a third of the time. The -1 would
        # shift all scores alike.
        mixed = memory.keys.index_select(0, rows).add_(self.query(query).unsqueeze(1))
        scores = self.score(mixed.mul_(2).sigmoid_()).squeeze(-1).float() * 8  # [C, N]
        if any(prefix.nodes for prefix in prefixes):
            scores = scores + self._relate(query, graph, places)
        weights = torch.where(graph.node_mask.index_select(0, rows), scores, IMPOSSIBLE).softmax(-1)
        context = places.mix(weights, memory.nodes)

        # Equation 5. The gate is forced where only operators, or only nodes, fit.
        logits = self.generator(torch.cat([hidden, context, goal], -1)).float()
        fitting = memory.fitting[rows, places.slots]
        operators, copyable = fitting[:, :count], fitting[:, count:]
        if any(prefix.open[-1][0] is Slot.END for prefix in prefixes):
            copyable = copyable & _may_end(graph, places)
        gate = torch.where(operators.any(1, keepdim=True), logits[:, -1:], -IMPOSSIBLE)
        gate = torch.where(copyable.any(1, keepdim=True), gate, IMPOSSIBLE)
        generated = log_softmax_among(logits[:, :-1], operators) + functional.logsigmoid(-gate)
        copied = log_softmax_among(scores, copyable) + functional.logsigmoid(gate)
        return torch.cat([generated, copied], -1), State(hidden, context, tree, state.keep)

    def _grow(self, tree: Tensor, token: Tensor, family: Tensor) -> Tensor:
        """Equation 3: add a token, and update each from itself, its parent and its children."""
        tree = torch.cat([tree, token.unsqueeze(1)], 1)
        index = family.unsqueeze(-1).expand(-1, -1, tree.shape[-1])
        relatives = functional.pad(tree, (0, 0, 1, 0)).gather(1, index).view(*tree.shape[:2], -1)
        return self.tree_update(torch.cat([tree, relatives], -1)).sigmoid()

    def _relate(self, query: Tensor, graph: GraphTensors, places: _Places) -> Tensor:
        """A score for each node's relations to the latest operands, and for its being used."""
        scores, count = self.relation_scores(query).float() * 4, len(self.operators)
        edges = graph.relations[places.rows.unsqueeze(1), places.latest]  # [C, remembered, N]
        by_edge = scores[:, :-1].view(len(scores), REMEMBERED, -1)
        by_edge = (by_edge * (places.latest >= 0).unsqueeze(-1)).gather(2, edges.long())
        used = scores.new_zeros(len(scores), count + edges.shape[2]).scatter_(1, places.tokens, 1)
        return by_edge.sum(1).addcmul(used[:, count:], scores[:, -1:])

    def score_programs(
        self,
        memory: Memory,
        roots: Sequence[Prefix],
        programs: Sequence[Sequence[int]],
        choices: list[Choice] | None = None,
    ) -> tuple[Tensor, list[Prefix], Tensor]:
        """Teacher forcing: each program's log-probability, finished prefix and last state.

        The distributions of each step are added to `choices`.
        """
        prefixes, active = list(roots), list(range(len(roots)))
        state = self.start(memory, prefixes)
        totals = torch.zeros(len(roots), device=state.hidden.device)
        finals = torch.zeros_like(state.hidden)
        rows = torch.tensor([root.row for root in roots], device=totals.device)
        shares = 1 / rows.bincount()[rows]
        for step in range(max(map(len, programs))):
            going = [i for i, index in enumerate(active) if step < len(programs[index])]
            if len(going) < len(active):
                state, active = state.select(going), [active[i] for i in going]
            log_probs, state = self(memory, [prefixes[index] for index in active], state)
            tokens = [programs[index][step] for index in active]
            places, chosen = torch.tensor([active, tokens], device=totals.device)
            totals = totals.index_add(0, places, log_probs.gather(1, chosen[:, None]).squeeze(1))
            finals = finals.index_copy(0, places, state.hidden.to(finals.dtype))
            if choices is not None:
                choices.append(Choice(log_probs, shares[places]))
            for index, token in zip(active, tokens, strict=True):
                prefixes[index] = prefixes[index].extend(token, self.operands)
        return totals, prefixes, finals


def _may_end(graph: GraphTensors, places: _Places) -> Tensor:
    """[C, N]. A span ends after its start, in the same stretch. Other slots are not limited."""
    runs = graph.node_runs.index_select(0, places.rows)
    start = places.latest[:, -1:].clamp(min=0)
    is_later = torch.arange(runs.shape[1], device=runs.device) > start
    return (is_later & (runs == runs.gather(1, start))) | (places.slots != Slot.END).unsqueeze(1)


def log_softmax_among(scores: Tensor, allowed: Tensor) -> Tensor:
    log_probs = torch.where(allowed, scores.float(), IMPOSSIBLE).log_softmax(-1)
    return torch.where(allowed, log_probs, IMPOSSIBLE)
