"""Runs the pretrained encoder over many short sequences."""

from collections.abc import Iterator, Mapping, Sequence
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


_ON_CPU, _PACKED_ON_CPU = _Limits(1024, 1.25), _Limits(1024, 1.08)
# There a pass costs its launches, and padding is nearly free.
_ON_ACCELERATOR = _Limits(32768, 3.0)


def encode_sequences(
    encoder: Any,
    input_ids: Tensor,
    attention_mask: Tensor,
    layers: nn.ModuleList | None = None,
    **per_token: Tensor,
) -> Tensor:
    """The states of the unpadded tokens, in order: [S, L] -> [T, d].

    Sequences of about the same length go through together, so that little of the work is padding.
    `layers` run in the place of the encoder's own, without dropout. `per_token` are further inputs
    of the encoder, such as `token_type_ids`.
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
        outputs = list(
            _run_packed(encoder, blocks_of(encoder, layers), inputs, masks, limits.tokens)
        )
    else:
        outputs = [
            encoder(**own, attention_mask=kept.long()).last_hidden_state
            for own, kept in zip(inputs, masks, strict=True)
        ]
    places = mask.flatten().cumsum(0).view_as(mask)
    order = torch.cat([places[part][kept] for part, kept in zip(parts, masks, strict=True)])
    states = torch.cat([output[kept] for output, kept in zip(outputs, masks, strict=True)])
    return states.index_select(0, order.argsort())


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
    """The encoder's output for each group. Small groups share their matrix products.

    Only attention needs a group by itself. Run one by one, each group would fetch all the weights
    from memory again, which is most of what a short question costs.
    """
    start = 0
    for end in range(1, len(masks) + 1):
        sizes = [mask.numel() for mask in masks[start:end]]
        if sum(sizes) < tokens_per_pass and end < len(masks):
            continue
        states = torch.cat([encoder.embeddings(**own).flatten(0, 1) for own in inputs[start:end]])
        for block in blocks:
            states = _run_block(block, states, masks[start:end], sizes)
        for output, mask in zip(states.split(sizes), masks[start:end], strict=True):
            yield output.view(*mask.shape, -1)
        start = end


def _run_block(block: Block, states: Tensor, masks: Sequence[Tensor], sizes: list[int]) -> Tensor:
    projections = (
        _linear(part, states).split(sizes) for part in (block.query, block.key, block.value)
    )
    mixed = []
    for mask, *qkv in zip(masks, *projections, strict=True):
        q, k, v = (block.split(x.view(*mask.shape, -1)) for x in qkv)
        heads = functional.scaled_dot_product_attention(q, k, v, mask[:, None, None])
        mixed.append(heads.transpose(1, 2).reshape(-1, states.shape[1]))
    states = block.attention_norm(_linear(block.output, torch.cat(mixed)).add_(states))
    # A contiguous input would go to oneDNN, whose kernel for each new length fragments the heap.
    inner = block.activation(_linear(block.expand, states).T).T
    return block.norm(_linear(block.contract, inner).add_(states))


def _linear(layer: nn.Module, states: Tensor) -> Tensor:
    """For a few rows on a CPU, the product takes half the time with the weights on its left."""
    if len(states) > _FEW_ROWS or type(layer) is not nn.Linear or not states.is_cpu:
        return layer(states)
    return torch.addmm(layer.bias.unsqueeze(1), layer.weight, states.T).T.contiguous()
