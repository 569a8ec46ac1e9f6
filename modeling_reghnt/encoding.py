"""Runs the pretrained encoder over many short sequences."""

import torch
from torch import Tensor, nn

_TOKENS_PER_PASS = 2048
_MOST_PADDING = 1.25


def encode_sequences(
    encoder: nn.Module, input_ids: Tensor, attention_mask: Tensor, **per_token: Tensor
) -> Tensor:
    """The states of the unpadded tokens, in order: [S, L] -> [T, d].

    Sequences of about the same length go through together, so that little of the work is padding.
    `per_token` are further inputs of the encoder, such as `token_type_ids`.
    """
    mask = attention_mask.bool()
    lengths = mask.sum(1).tolist()
    groups: list[list[int]] = []
    for index in sorted(range(len(lengths)), key=lambda index: -lengths[index]):
        width = lengths[groups[-1][0]] if groups else 0
        is_alike = groups and width <= lengths[index] * _MOST_PADDING + 2
        if is_alike and width * len(groups[-1]) < _TOKENS_PER_PASS:
            groups[-1].append(index)
        else:
            groups.append([index])

    places = mask.flatten().cumsum(0).view_as(mask)
    states, order = [], []
    for group in groups:
        part = (group, slice(lengths[group[0]]))
        more = {name: tensor[part] for name, tensor in per_token.items()}
        output = encoder(input_ids=input_ids[part], attention_mask=mask[part].long(), **more)
        states.append(output.last_hidden_state[mask[part]])
        order.append(places[part][mask[part]])
    return torch.cat(states).index_select(0, torch.cat(order).argsort())
