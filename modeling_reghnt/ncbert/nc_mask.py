"""NC-Mask: which tokens a digit may attend to, and the layer in which that holds."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from transformers.modeling_layers import GradientCheckpointingLayer

from ..blocks import Block
from ..dropout import ByteDropout
from .config import NCBertConfig


class TokenTensors(NamedTuple):
    """Each example as one row of T tokens: `[CLS] question [SEP] passage [SEP]`."""

    token_places: Tensor  # [B, T, 1] among the encoder's unpadded states
    token_mask: Tensor  # [B, T]
    token_nodes: Tensor  # [B, T] its word, else its sentence; 0 for special tokens and padding
    token_numbers: Tensor  # [B, T, 2] the bounds of the number that it is a part of, else 0
    token_digits: Tensor  # [B, T] a digit's value plus one, else 0
    token_is_entity: Tensor  # [B, T]

    @property
    def in_number(self) -> Tensor:
        return self.token_numbers[..., 1] > 0


def nc_mask(tokens: TokenTensors, node_anchors: Tensor, config: NCBertConfig) -> Tensor:
    """Whether each token sees each other: [B, T or 1, T].

    The channels are one mask in one softmax, and bind the digits of the passage alone. A digit
    for which they hold nothing sees itself, so that no row is empty.
    """
    everything = tokens.token_mask.unsqueeze(1)
    if not (config.entity_channel or config.type_channel):
        return everything
    sentences = node_anchors.gather(1, tokens.token_nodes)  # 0 outside the passage
    rows, digits = (tokens.in_number & (sentences > 0)).nonzero(as_tuple=True)
    places = torch.arange(sentences.shape[1], device=sentences.device)
    first, last = tokens.token_numbers[rows, digits].unsqueeze(1).unbind(2)  # [digits, 1]
    seen = everything.new_zeros(len(rows), len(places))
    if config.entity_channel:
        seen |= tokens.token_is_entity[rows] & (sentences[rows] == sentences[rows, digits, None])
    if config.type_channel:
        seen |= (places >= first - config.type_window) & (places < last + config.type_window)
    seen &= (sentences[rows] > 0) & ((places < first) | (places >= last))
    seen |= ~seen.any(1, keepdim=True) & (places == digits.unsqueeze(1))
    return everything.repeat(1, len(places), 1).index_put_((rows, digits), seen)


def decoder_mask(tokens: TokenTensors, config: NCBertConfig) -> Tensor:
    """The decoder-number channel: [B, T]. Where there is no number, the decoder sees all."""
    if not config.decoder_channel:
        return tokens.token_mask
    return torch.where(tokens.in_number.any(1, keepdim=True), tokens.in_number, tokens.token_mask)


class MaskLayer(GradientCheckpointingLayer):
    """One more layer of the encoder's kind."""

    def __init__(self, config: NCBertConfig) -> None:
        super().__init__()
        size, inner = config.text_config.hidden_size, config.mask_intermediate_size
        self.heads = config.text_config.num_attention_heads
        self.query, self.key, self.value, self.output = (nn.Linear(size, size) for _ in range(4))
        self.attention_norm, self.norm = nn.LayerNorm(size), nn.LayerNorm(size)
        self.expand = nn.Sequential(nn.Linear(size, inner), nn.GELU())
        self.contract = nn.Linear(inner, size)
        self.dropout = ByteDropout(config.dropout)

    @property
    def block(self) -> Block:
        attention = self.query, self.key, self.value, self.output, self.attention_norm
        expand, activation = self.expand
        return Block(
            self.heads, *attention, expand, activation, self.contract, self.norm, self.dropout
        )

    def forward(self, states: Tensor, visible: Tensor) -> Tensor:
        block = self.block
        return block.feed_forward(
            block.attend(states, self.key(states), self.value(states), visible)
        )
