"""Finds the words of named entities from the encoder's own states, in the place of a tagger."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

from processing_reghnt.tensors.tokens import TEXT

from ..pooling import Segments

_WIDTH = 48
_AROUND = (-1, 0, 1)  # the words whose capitals a word sees


class EntityHead(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        inputs = size + len(_AROUND) + 1
        self.layers = nn.Sequential(nn.Linear(inputs, _WIDTH), nn.GELU(), nn.Linear(_WIDTH, 1))

    @staticmethod
    def words(states: Tensor, inputs: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        """From the states of the B * T tokens: what it reads, [B, N, *], and the text's words."""
        batch, width = inputs["token_mask"].shape
        starts = torch.arange(batch, device=states.device)[:, None, None] * width
        means = Segments.of(inputs["word_tokens"] + starts).average(states)
        in_text = (inputs["word_sources"] == TEXT) & (inputs["node_runs"] >= 0)
        capitals = [inputs["word_is_capital"].roll(shift, 1) for shift in _AROUND]
        shapes = torch.stack([*capitals, ~in_text.roll(1, 1)], -1)  # The last marks a first word.
        return torch.cat([means, 3 * shapes.to(means.dtype)], -1), in_text

    def forward(self, words: Tensor) -> Tensor:
        """The log-odds that each word is a part of a name."""
        return self.layers(words).squeeze(-1)
