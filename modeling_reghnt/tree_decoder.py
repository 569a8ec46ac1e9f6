"""The tree-based decoder (section 3.4, equations 2 to 5)."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from processing_reghnt.batch import GraphTensors
from processing_reghnt.program import ALLOWED_OPERATORS, OPERANDS, Operator, Slot
from processing_reghnt.relations import relation_count

from .config import QAConfig
from .prefix import Prefix

IMPOSSIBLE = -1e4
_REMEMBERED = 2  # the pointer sees each node's relation to this many of the latest operands


class Memory(NamedTuple):
    """What the decoder reads at every step."""

    graph: GraphTensors
    nodes: Tensor  # [B, N, d]
    keys: Tensor  # [B, N, d / 2]
    summary: Tensor  # [B, d]
    allowed_operators: Tensor  # [slots, operators]


class State(NamedTuple):
    """The state of C prefixes of one length t."""

    hidden: Tensor  # [C, d] s
    context: Tensor  # [C, d] c
    tree: Tensor  # [C, t, d] g, for each token so far
    keep: Tensor  # [C, d] the recurrent dropout mask

    def select(self, indices: Sequence[int]) -> "State":
        index = torch.tensor(indices, device=self.hidden.device)
        return State(*(tensor.index_select(0, index) for tensor in self))


class TreeDecoder(nn.Module):
    """Writes a program in prefix order. Only tokens that keep it a valid tree have probability."""

    def __init__(self, config: QAConfig) -> None:
        super().__init__()
        size = config.hidden_size
        self.operators = [Operator(name) for name in config.operators]
        self.operands = [OPERANDS[operator] for operator in self.operators]
        self.edge_count = relation_count(config.relations)
        self.embeddings = nn.Embedding(len(self.operators), size)
        self.slots = nn.Embedding(len(Slot), size)
        self.gru = nn.GRUCell(3 * size, size)
        self.recurrent_dropout = nn.Dropout(config.recurrent_dropout)
        self.tree_update = nn.Linear(4 * size, size)
        self.keys = nn.Linear(size, size // 2, bias=False)
        self.query = nn.Linear(2 * size, size // 2)
        self.score = nn.Linear(size // 2, 1, bias=False)
        self.relation_scores = nn.Linear(2 * size, _REMEMBERED * self.edge_count + 1)
        self.generator = nn.Sequential(
            nn.Linear(3 * size, size), nn.GELU(), nn.Linear(size, len(self.operators) + 1)
        )

    def remember(self, graph: GraphTensors, nodes: Tensor, summary: Tensor) -> Memory:
        allowed = [[op in ALLOWED_OPERATORS[slot] for op in self.operators] for slot in Slot]
        return Memory(
            graph, nodes, self.keys(nodes), summary, torch.tensor(allowed, device=nodes.device)
        )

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
        as_tensor = memory.graph.node_types.new_tensor
        rows = as_tensor([prefix.row for prefix in prefixes])
        slots, parents, _ = as_tensor([prefix.open[-1] for prefix in prefixes]).unbind(1)
        nodes = memory.nodes.index_select(0, rows)
        each = torch.arange(len(rows), device=rows.device)

        tree, goal, last = state.tree, self.slots(slots), memory.summary.index_select(0, rows)
        if prefixes[0].tokens:
            last = self._embed(as_tensor([prefix.tokens[-1] for prefix in prefixes]), rows, memory)
            tree = self._grow(tree, last, as_tensor([prefix.family for prefix in prefixes]))
            goal = goal + tree[each, parents - 1]
        inputs = torch.cat([state.context, goal, last], -1)
        hidden = self.gru(inputs, state.hidden * state.keep)

        # Equation 4. The same scores, limited to the nodes that fit, are the copy distribution.
        query = torch.cat([hidden, goal], -1)
        mixed = memory.keys.index_select(0, rows) + self.query(query).unsqueeze(1)
        scores = self.score(mixed.tanh_()).squeeze(-1).float() * 4  # [C, N]
        latest = as_tensor([((-1,) * _REMEMBERED + p.nodes)[-_REMEMBERED:] for p in prefixes])
        if any(prefix.nodes for prefix in prefixes):
            scores = scores + self._relate(query, memory.graph, rows, latest, prefixes)
        weights = scores.masked_fill(~memory.graph.node_mask[rows], IMPOSSIBLE).softmax(-1)
        context = (weights.unsqueeze(1).to(nodes.dtype) @ nodes).squeeze(1)

        # Equation 5. The gate is forced where only operators, or only nodes, fit.
        logits = self.generator(torch.cat([hidden, context, goal], -1)).float()
        operators = memory.allowed_operators[slots]
        copyable = _copyable(memory.graph, rows, slots, latest[:, -1])
        gate = logits[:, -1:].masked_fill(~operators.any(1, keepdim=True), -IMPOSSIBLE)
        gate = gate.masked_fill(~copyable.any(1, keepdim=True), IMPOSSIBLE)
        generated = _log_softmax(logits[:, :-1], operators) + functional.logsigmoid(-gate)
        copied = _log_softmax(scores, copyable) + functional.logsigmoid(gate)
        return torch.cat([generated, copied], -1), State(hidden, context, tree, state.keep)

    def _embed(self, tokens: Tensor, rows: Tensor, memory: Memory) -> Tensor:
        """Equation 2: an operator has an embedding of its own, and a node has its state."""
        count = len(self.operators)
        nodes = memory.nodes[rows, (tokens - count).clamp(min=0)]
        operators = self.embeddings(tokens.clamp(max=count - 1))
        return torch.where((tokens < count).unsqueeze(1), operators, nodes)

    def _grow(self, tree: Tensor, token: Tensor, family: Tensor) -> Tensor:
        """Equation 3: add a token, and update each from itself, its parent and its children."""
        tree = torch.cat([tree, token.unsqueeze(1)], 1)
        index = family.flatten(1).unsqueeze(-1).expand(-1, -1, tree.shape[-1])
        relatives = functional.pad(tree, (0, 0, 1, 0)).gather(1, index).view(*tree.shape[:2], -1)
        return self.tree_update(torch.cat([tree, relatives], -1)).sigmoid()

    def _relate(
        self,
        query: Tensor,
        graph: GraphTensors,
        rows: Tensor,
        latest: Tensor,
        prefixes: Sequence[Prefix],
    ) -> Tensor:
        """A score for each node's relations to the latest operands, and for its being used."""
        scores = self.relation_scores(query).float() * 4
        edges = graph.relations[rows.unsqueeze(1), latest].long()  # [C, remembered, N]
        by_edge = scores[:, :-1].view(len(rows), _REMEMBERED, -1).gather(2, edges)
        used = torch.zeros_like(by_edge[:, 0])
        places = [(i, node) for i, prefix in enumerate(prefixes) for node in prefix.nodes]
        used[tuple(rows.new_tensor(places).T)] = 1
        return (by_edge * (latest >= 0).unsqueeze(-1)).sum(1) + used * scores[:, -1:]

    def score_programs(
        self, memory: Memory, roots: Sequence[Prefix], programs: Sequence[Sequence[int]]
    ) -> tuple[Tensor, list[Prefix], Tensor]:
        """Teacher forcing: each program's log-probability, finished prefix and last state."""
        prefixes, active = list(roots), list(range(len(roots)))
        state = self.start(memory, prefixes)
        totals = torch.zeros(len(roots), device=state.hidden.device)
        finals = torch.zeros_like(state.hidden)
        for step in range(max(map(len, programs))):
            going = [i for i, index in enumerate(active) if step < len(programs[index])]
            if len(going) < len(active):
                state, active = state.select(going), [active[i] for i in going]
            log_probs, state = self(memory, [prefixes[index] for index in active], state)
            tokens = [programs[index][step] for index in active]
            places = torch.tensor(active, device=totals.device)
            totals = totals.index_add(0, places, log_probs[range(len(active)), tokens])
            finals = finals.index_copy(0, places, state.hidden.to(finals.dtype))
            for index, token in zip(active, tokens, strict=True):
                prefixes[index] = prefixes[index].extend(token, self.operands)
        return totals, prefixes, finals


def _copyable(graph: GraphTensors, rows: Tensor, slots: Tensor, latest: Tensor) -> Tensor:
    """The nodes that fit each slot, [C, N]. A span ends after its start, in the same stretch."""
    runs = graph.node_runs[rows]
    start = latest.clamp(min=0).unsqueeze(1)
    follows = (runs == runs.gather(1, start)) & (
        torch.arange(runs.shape[1], device=runs.device) > start
    )
    return graph.node_slots[rows, :, slots] & (follows | (slots != Slot.END).unsqueeze(1))


def _log_softmax(scores: Tensor, allowed: Tensor) -> Tensor:
    return (
        scores.masked_fill(~allowed, IMPOSSIBLE).log_softmax(-1).masked_fill(~allowed, IMPOSSIBLE)
    )
