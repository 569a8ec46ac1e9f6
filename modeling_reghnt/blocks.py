"""A BERT layer taken apart, so that its attention can be run in other ways than its own."""

from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from typing import Any, NamedTuple

from torch import Tensor, einsum, inf, nn
from torch.nn import functional

# Where each family of encoders keeps its layers, and within them the parts of a `Block`.
_FAMILIES = {
    "encoder.layer": (
        *("attention.self.query", "attention.self.key", "attention.self.value"),
        *("attention.output.dense", "attention.output.LayerNorm"),
        *("intermediate.dense", "intermediate.intermediate_act_fn"),
        *("output.dense", "output.LayerNorm", "output.dropout"),
    ),
    "transformer.layer": (
        *("attention.q_lin", "attention.k_lin", "attention.v_lin", "attention.out_lin"),
        *("sa_layer_norm", "ffn.lin1", "ffn.activation", "ffn.lin2"),
        *("output_layer_norm", "ffn.dropout"),
    ),
}


class Block(NamedTuple):
    heads: int
    query: nn.Linear
    key: nn.Linear
    value: nn.Linear
    output: nn.Linear
    attention_norm: nn.Module
    expand: nn.Module
    activation: Callable[[Tensor], Tensor]
    contract: nn.Linear
    norm: nn.Module
    dropout: nn.Module

    def split(self, states: Tensor) -> Tensor:
        """[B, T, d] -> [B, H, T, d / H]"""
        return states.unflatten(-1, (self.heads, -1)).transpose(1, 2)

    def _add(self, residual: Tensor, heads: Tensor) -> Tensor:
        mixed = self.output(heads.transpose(1, 2).flatten(2))
        return self.attention_norm(residual + self.dropout(mixed))

    def attend(self, states: Tensor, keys: Tensor, values: Tensor, visible: Tensor) -> Tensor:
        """Attention to projected keys and values. `visible` is [B, queries or 1, keys]."""
        q, k, v = map(self.split, (self.query(states), keys, values))
        heads = functional.scaled_dot_product_attention(q, k, v, visible.unsqueeze(1))
        return self._add(states, heads)

    def attend_across(
        self, states: Tensor, residual: Tensor, memory: Tensor, visible: Tensor
    ) -> Tensor:
        """Attention of a few states to a long `memory`, of which [B, T] is `visible`.

        The key and value matrices are applied on the side of the few, so the memory is never
        projected. The key bias is the same for every token, and cancels in the softmax.
        """
        q = self.split(self.query(states))
        key, value = (part.weight.unflatten(0, (self.heads, -1)) for part in (self.key, self.value))
        probes = einsum("bhqe,hed->bhqd", q * q.shape[-1] ** -0.5, key).flatten(1, 2)
        weights = (probes @ memory.mT).masked_fill(~visible.unsqueeze(1), -inf).softmax(-1)
        mixed = (weights.to(memory.dtype) @ memory).unflatten(1, (self.heads, -1))
        heads = einsum("bhqd,hed->bhqe", mixed, value) + self.value.bias.view(self.heads, 1, -1)
        return self._add(residual, heads)

    def feed_forward(self, states: Tensor) -> Tensor:
        inner = self.activation(self.expand(states))
        return self.norm(states + self.dropout(self.contract(inner)))


def layers_of(encoder: nn.Module) -> nn.ModuleList:
    """The layers of a BERT, RoBERTa or DistilBERT, or of any encoder that is built as they are."""
    return attrgetter(_family(encoder))(encoder)


def blocks_of(encoder: nn.Module, layers: nn.ModuleList | None = None) -> list[Block]:
    """The encoder's layers taken apart, or the given copy of them."""
    config: Any = encoder.config
    parts = attrgetter(*_FAMILIES[_family(encoder)])
    return [Block(config.num_attention_heads, *parts(x)) for x in layers or layers_of(encoder)]


def _family(encoder: nn.Module) -> str:
    config: Any = encoder.config
    is_plain = getattr(config, "embedding_size", config.hidden_size) == config.hidden_size
    for path, names in _FAMILIES.items() if is_plain else ():
        with suppress(AttributeError):
            attrgetter(*names)(attrgetter(path)(encoder)[0])
            return path
    raise ValueError(
        f"NC-BERT and question_encoder cannot use the layers of a {config.model_type} encoder."
    )
