"""The relational graph enhanced module (section 3.3), on two back ends that share their weights."""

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

    def outputs(self) -> dict[str, Any]:
        return {name: tuple(kept) for name, kept in vars(self).items() if kept is not None}


class DenseEdges:
    """Attention over all pairs of a padded batch."""

    attentions: list[Tensor] | None = None  # where each layer's weights go, if they are wanted

    def __init__(self, relations: Tensor, node_mask: Tensor, config: QAConfig) -> None:
        # One id past the last marks the pairs that do not attend.
        absent = ~node_mask.unsqueeze(1)
        if config.neighbours_only:
            absent = absent | ((relations == UNRELATED) & node_mask.unsqueeze(2))
        ids = relations.long().masked_fill(absent, relation_count(config.relations))
        self.ids = ids.unsqueeze(1).expand(-1, config.num_attention_heads, -1, -1)

    def attend(self, q: Tensor, k: Tensor, v: Tensor, bonus: Tensor, values: Tensor) -> Tensor:
        bonus = functional.pad(bonus, (0, 1), value=-torch.inf)
        whole = (self.ids, *(x.transpose(1, 2) for x in (q, k, v, bonus)))  # [B, H, N, *]
        in_parts = q.is_cpu and self.attentions is None
        size = max(_SCORES_IN_CACHE // self.ids[0].numel(), 1) if in_parts else len(q)
        parts = zip(*(tensor.split(size) for tensor in whole), strict=True)
        return torch.cat([self._attend(values, *part) for part in parts])

    def _attend(
        self, values: Tensor, ids: Tensor, q: Tensor, k: Tensor, v: Tensor, bonus: Tensor
    ) -> Tensor:
        scores = bonus.gather(3, ids).flatten(0, 1).baddbmm_(q.flatten(0, 1), k.flatten(0, 1).mT)
        weights = scores.softmax(-1).view(ids.shape)  # [graphs, H, N, N]
        if self.attentions is not None:
            self.attentions.append(weights)
        by_relation = weights.new_zeros(bonus.shape).scatter_add_(3, ids, weights)
        return (weights @ v + by_relation[..., :-1] @ values).transpose(1, 2)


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
        q, k, v = self.qkv(nodes).unflatten(-1, (3, self.heads, -1)).unbind(2)  # [B, N, H, d / H]
        q = q * q.shape[-1] ** -0.5
        # q · r is taken once for each relation, and then looked up for each pair.
        bonus = q @ self.relation_keys.weight.T + self.relation_bias.to(q.dtype)
        return self.output(edges.attend(q, k, v, bonus, self.relation_values.weight).flatten(2))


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
        states = [nodes]
        for layer in self.layers:
            states.append(layer(states[-1], edges))
        states[-1] = self.norm(states[-1])
        if trace.hidden_states is not None:
            trace.hidden_states += states
        return states[-1]
