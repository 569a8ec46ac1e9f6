"""The relational graph enhanced module (section 3.3), on two back ends that share their weights."""

import math
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers.modeling_layers import GradientCheckpointingLayer

from processing_reghnt.graphs.relations import UNRELATED, relation_count
from processing_reghnt.tensors.dgl_graphs import dgl_graph, import_dgl

from .config import QAConfig
from .dropout import ByteDropout

# A CPU takes a few graphs at a time, whose scores stay in its cache.
_SCORES_IN_CACHE = 2**19
_LOG2_E = math.log2(math.e)


@dataclass
class Trace:
    """What a caller asked to see of the graph layers. A list that is given is filled."""

    hidden_states: list[Tensor] | None = None  # [B, N, d] their input, and each one's output
    attentions: list[Tensor] | None = None  # [B, H, N, N]

    @classmethod
    def asked(cls, config: QAConfig, states: bool | None, attentions: bool | None) -> "Trace":
        states = config.output_hidden_states if states is None else states
        attentions = config.output_attentions if attentions is None else attentions
        return cls([] if states else None, [] if attentions else None)

    def keep(self, states: Tensor) -> None:
        if self.hidden_states is not None:
            self.hidden_states.append(states)

    def outputs(self) -> dict[str, Any]:
        return {name: tuple(kept) for name, kept in vars(self).items() if kept is not None}


class DenseEdges:
    """Attention over all pairs of a padded batch.

    Scores are laid out as [from, to]. The other way round, neighbours in memory would mostly add to
    the same relation of the same node, and a CPU would wait for each sum in turn.
    """

    attentions: list[Tensor] | None = None  # where each layer's weights go, if they are wanted

    def __init__(self, relations: Tensor, node_mask: Tensor, config: QAConfig) -> None:
        # One id past the last marks the pairs that do not attend.
        absent = ~node_mask.unsqueeze(1)
        if config.neighbours_only:
            absent = absent | ((relations == UNRELATED) & node_mask.unsqueeze(2))
        count, size = relation_count(config.relations), relations.shape[1]
        places = relations.masked_fill(absent, count).mT.contiguous().long()
        places += (count + 1) * torch.arange(size, device=places.device)  # in [N, count + 1]
        self.places = places.flatten(1).unsqueeze(1).expand(-1, config.num_attention_heads, -1)

    def attend(self, q: Tensor, k: Tensor, v: Tensor, bonus: Tensor, values: Tensor) -> Tensor:
        whole = (self.places, *(x.transpose(1, 2) for x in (bonus, q, k, v)))  # [B, H, *]
        in_parts = q.is_cpu and self.attentions is None
        size = max(_SCORES_IN_CACHE // self.places[0].numel(), 1) if in_parts else len(q)
        parts = zip(*(tensor.split(size) for tensor in whole), strict=True)
        return torch.cat([self._attend(values, *part) for part in parts])

    def _attend(
        self, values: Tensor, places: Tensor, bonus: Tensor, q: Tensor, k: Tensor, v: Tensor
    ) -> Tensor:
        size = q.shape[2]
        scores = bonus.flatten(2).gather(2, places).view(-1, size, size)
        scores.baddbmm_(k.flatten(0, 1), q.flatten(0, 1).mT, beta=_LOG2_E, alpha=_LOG2_E)
        # A softmax in place, in the quicker base 2. Its division waits for the smaller result.
        scores = scores.float().sub_(scores.detach().amax(1, keepdim=True))
        weights = scores.exp2_().unflatten(0, q.shape[:2])  # [graphs, H, from, to]
        by_relation = weights.new_zeros(bonus.shape)
        by_relation.flatten(2).scatter_add_(2, places, weights.flatten(2))
        totals = by_relation.sum(-1, keepdim=True)
        if self.attentions is not None:
            self.attentions.append(weights.mT / totals)
        mixed = by_relation.to(v.dtype) @ values
        return mixed.add_(weights.mT.to(v.dtype) @ v).div_(totals).transpose(1, 2)


class MessageEdges:
    """Attention by message passing over a `DGLGraph`."""

    def __init__(self, relations: Tensor, node_mask: Tensor, config: QAConfig) -> None:
        self.graph: Any = dgl_graph(relations, node_mask, unrelated=not config.neighbours_only)
        self.node_mask = node_mask

    def attend(self, q: Tensor, k: Tensor, v: Tensor, bonus: Tensor, values: Tensor) -> Tensor:
        ops, graph, mask = import_dgl().ops, self.graph, self.node_mask
        relations, targets = graph.edata["relation"], graph.edges()[1]
        scores = ops.u_dot_v(graph, k[mask], q[mask])  # [edges, H, 1]
        scores = scores + bonus[mask][targets, :, relations].unsqueeze(-1)
        weights = ops.edge_softmax(graph, scores)
        messages = ops.u_mul_e_sum(graph, v[mask], weights)
        messages = messages + ops.copy_e_sum(graph, weights * values[relations].unsqueeze(1))
        return torch.zeros_like(q).index_put((mask,), messages)


Edges = DenseEdges | MessageEdges
BACKENDS: dict[str, type[Edges]] = {"torch": DenseEdges, "dgl": MessageEdges}


class RelationalAttention(nn.Module):
    """Equation 1, plus a bias for each head and relation."""

    def __init__(self, config: QAConfig) -> None:
        super().__init__()
        size, heads = config.hidden_size, config.num_attention_heads
        count = relation_count(config.relations)
        self.heads = heads
        self.qkv = nn.Linear(size, 3 * size)
        self.relation_keys = nn.Embedding(count, size // heads)
        self.relation_values = nn.Embedding(count, size // heads)
        self.relation_bias = nn.Parameter(torch.empty(heads, count))
        self.output = nn.Linear(size, size)

    def forward(self, nodes: Tensor, edges: Edges) -> Tensor:
        qkv = self.qkv(nodes).unflatten(-1, (3, self.heads, -1))
        q, k, v = qkv.permute(2, 0, 3, 1, 4).contiguous()  # [B, H, N, d / H]
        q = q * q.shape[-1] ** -0.5
        # One relation more is that of the pairs that do not attend.
        tables = self.relation_keys.weight, self.relation_values.weight
        keys, values = (functional.pad(table, (0, 0, 0, 1)) for table in tables)
        bias = functional.pad(self.relation_bias, (0, 1), value=-torch.inf)
        # q · r is taken once for each relation, and then looked up for each pair.
        bonus = (q @ keys.T).add_(bias.unsqueeze(1))
        q, k, v, bonus = (x.transpose(1, 2) for x in (q, k, v, bonus))
        return self.output(edges.attend(q, k, v, bonus, values).flatten(2))


class GraphLayer(GradientCheckpointingLayer):
    def __init__(self, config: QAConfig) -> None:
        super().__init__()
        size, inner = config.hidden_size, config.intermediate_size
        self.attention_norm = nn.LayerNorm(size)
        self.attention = RelationalAttention(config)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(size),
            nn.Linear(size, inner),
            nn.ReLU(inplace=True),
            nn.Linear(inner, size),
        )
        self.dropout = ByteDropout(config.dropout)

    def forward(self, nodes: Tensor, edges: Edges) -> Tensor:
        nodes = nodes + self.dropout(self.attention(self.attention_norm(nodes), edges))
        return nodes + self.dropout(self.feed_forward(nodes))


class GraphModule(nn.Module):
    def __init__(self, config: QAConfig) -> None:
        super().__init__()
        self.config = config
        self.layers = nn.ModuleList(GraphLayer(config) for _ in range(config.num_hidden_layers))
        self.norm = nn.LayerNorm(config.hidden_size)

    def forward(
        self, nodes: Tensor, relations: Tensor, node_mask: Tensor, trace: Trace | None = None
    ) -> Tensor:
        """[B, N, d] -> the paper's Z, of the same shape."""
        trace = trace or Trace()
        backend = self.config.attention_backend if trace.attentions is None else "torch"
        edges = BACKENDS[backend](relations, node_mask, self.config)
        if isinstance(edges, DenseEdges):
            edges.attentions = trace.attentions
        for layer in self.layers:
            trace.keep(nodes)
            nodes = layer(nodes, edges)
        trace.keep(nodes := self.norm(nodes))
        return nodes
