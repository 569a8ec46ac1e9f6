"""Runs the pretrained encoder over many short sequences."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .blocks import Block, blocks_of

_PACKABLE = ("bert", "roberta", "xlm-roberta", "distilbert")
_FEW_ROWS = 32

Inputs = Mapping[str, Tensor]


class _Limits(NamedTuple):
    tokens: int  # in one pass
    padding: float  # the longest sequence of a group over its shortest


_ON_CPU, _PACKED_ON_CPU = _Limits(1024, 1.25), _Limits(1024, 2.0)
# There a pass costs its launches, and padding is nearly free.
_ON_ACCELERATOR = _Limits(32768, 3.0)


class _Padding(NamedTuple):
    """The way between the T tokens of a pass and the P places of its padded groups."""

    masks: Sequence[Tensor]  # [S, L] for each group
    places: Tensor  # [T] the place of each token
    tokens: Tensor  # [P] the token at each place, or the last before it

    @classmethod
    def of(cls, masks: Sequence[Tensor]) -> "_Padding":
        is_token = torch.cat([mask.flatten() for mask in masks])
        return cls(masks, is_token.nonzero().squeeze(1), is_token.cumsum(0) - 1)

    def add(self, states: Tensor) -> list[Tensor]:
        """[T, d] -> [S, L, d] for each group"""
        sizes = [mask.numel() for mask in self.masks]
        groups = states.index_select(0, self.tokens).split(sizes)
        return [x.view(*mask.shape, -1) for x, mask in zip(groups, self.masks, strict=True)]

    def remove(self, groups: Iterable[Tensor]) -> Tensor:
        return torch.cat([x.flatten(0, 1) for x in groups]).index_select(0, self.places)


def encode_sequences(
    encoder: Any,
    input_ids: Tensor,
    attention_mask: Tensor,
    layers: nn.ModuleList | None = None,
    **per_token: Tensor,
) -> Tensor:
    """The states of the unpadded tokens, in order: [S, L] -> [T, d].

    Sequences of about the same length go through together, so that little of the work is padding.
    `layers` run in the place of the encoder's own, without dropout on attention. `per_token` are
    further inputs of the encoder, such as `token_type_ids`.
    """
    mask, config = attention_mask.bool(), encoder.config
    is_packed = config.model_type in _PACKABLE and not (encoder.training or torch.is_grad_enabled())
    is_packed = is_packed or layers is not None
    lengths = mask.sum(1).tolist()
    limits = (_PACKED_ON_CPU if is_packed else _ON_CPU) if mask.is_cpu else _ON_ACCELERATOR
    groups = _group(lengths, limits)
    parts = [(group, slice(lengths[group[0]])) for group in groups]
    masks = [mask[part] for part in parts]
    tensors = {"input_ids": input_ids, **per_token}
    inputs = [{name: tensor[part] for name, tensor in tensors.items()} for part in parts]
    if is_packed:
        blocks = blocks_of(encoder, layers)
        outputs = list(_run_packed(encoder, blocks, inputs, masks, limits.tokens))
    else:
        outputs = [
            encoder(**own, attention_mask=kept.long()).last_hidden_state[kept]
            for own, kept in zip(inputs, masks, strict=True)
        ]
    places = mask.flatten().cumsum(0).view_as(mask)
    order = torch.cat([places[part][kept] for part, kept in zip(parts, masks, strict=True)])
    return torch.cat(outputs).index_select(0, order.argsort())


def _group(lengths: Sequence[int], limits: _Limits) -> list[list[int]]:
    groups: list[list[int]] = []
    for index in sorted(range(len(lengths)), key=lambda index: -lengths[index]):
        width = lengths[groups[-1][0]] if groups else 0
        is_alike = groups and width <= lengths[index] * limits.padding
        if is_alike and width * len(groups[-1]) < limits.tokens:
            groups[-1].append(index)
        else:
            groups.append([index])
    return groups


def _run_packed(
    encoder: Any,
    blocks: Sequence[Block],
    inputs: Sequence[Inputs],
    masks: Sequence[Tensor],
    tokens_per_pass: int,
) -> Iterator[Tensor]:
    """The states of the tokens, a pass at a time. Its groups share their matrix products.

    Only attention needs a group by itself, and padded. Run one by one, each group would fetch all
    the weights from memory again, which is most of what a short question costs.
    """
    start = 0
    for end in range(1, len(masks) + 1):
        if sum(mask.numel() for mask in masks[start:end]) < tokens_per_pass and end < len(masks):
            continue
        padding = _Padding.of(masks[start:end])
        states = padding.remove(encoder.embeddings(**own) for own in inputs[start:end])
        for block in blocks:
            states = _run_block(block, states, padding)
        yield states
        start = end


def _run_block(block: Block, states: Tensor, padding: _Padding) -> Tensor:
    parts = block.query, block.key, block.value
    qkv = (map(block.split, padding.add(_linear(part, states))) for part in parts)
    heads = (
        functional.scaled_dot_product_attention(q, k, v, mask[:, None, None])
        for mask, q, k, v in zip(padding.masks, *qkv, strict=True)
    )
    mixed = padding.remove(x.transpose(1, 2).flatten(2) for x in heads)
    states = block.attention_norm(block.dropout(_linear(block.output, mixed)).add_(states))
    # A contiguous input would go to oneDNN, whose kernel for each new length fragments the heap.
    inner = block.activation(_linear(block.expand, states).T).T
    return block.norm(block.dropout(_linear(block.contract, inner)).add_(states))


def _linear(layer: nn.Module, states: Tensor) -> Tensor:
    """For a few rows on a CPU, the product takes half the time with the weights on its left."""
    if len(states) > _FEW_ROWS or type(layer) is not nn.Linear or not states.is_cpu:
        return layer(states)
    return torch.addmm(layer.bias.unsqueeze(1), layer.weight, states.T).T.contiguous()
