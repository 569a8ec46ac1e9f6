"""GenBERT's decoder, which writes an answer token by token with the encoder's own weights."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from processing_reghnt.tensors.batch import IGNORE

from ..blocks import Block

Cache = list[tuple[Tensor, Tensor]]  # each layer's keys and values of the tokens so far


class Source(NamedTuple):
    """What the decoder borrows, and what it reads."""

    embeddings: Any
    blocks: Sequence[Block]
    states: Tensor  # [B, T, d]
    visible: Tensor  # [B, layers, T]
    start: int  # the ids of the first and last symbol of an answer
    stop: int

    def select(self, rows: Tensor) -> "Source":
        return self._replace(states=self.states[rows], visible=self.visible[rows])


def top_transform(size: int) -> nn.Module:
    return nn.Sequential(nn.Linear(size, size), nn.GELU(), nn.LayerNorm(size))


class Generator(nn.Module):
    """It owns only a top transform and an output bias, so nothing can come untied."""

    def __init__(self, size: int, vocabulary_size: int) -> None:
        super().__init__()
        self.top = top_transform(size)
        self.bias = nn.Parameter(torch.empty(vocabulary_size))

    def forward(self, source: Source, ids: Tensor, cache: Cache | None = None) -> Tensor:
        """The top states [B, new, d] of the tokens that `cache` lacks, which it then holds."""
        past = list(cache or ())
        known = past[0][0].shape[1] if past else 0
        states = source.embeddings(input_ids=ids)[:, known:]
        causal = source.visible.new_ones(1, *ids.shape[1:] * 2).tril()[:, known:]
        present = []
        for layer, block in enumerate(source.blocks):
            keys, values = block.key(states), block.value(states)
            if past:
                keys = torch.cat([past[layer][0], keys], 1)
                values = torch.cat([past[layer][1], values], 1)
            present.append((keys, values))
            # One attention block serves twice, and both residuals add the layer's input.
            attended = block.attend(states, keys, values, causal)
            states = block.attend_across(attended, states, source.states, source.visible[:, layer])
            states = block.feed_forward(states)
        if cache is not None:
            cache[:] = present
        return self.top(states)

    def _logits(self, source: Source, states: Tensor) -> Tensor:
        return functional.linear(
            states, source.embeddings.word_embeddings.weight, self.bias
        ).float()

    def score(self, source: Source, answers: Tensor) -> Tensor:
        """The log-probability [B] of each answer [B, L], which is padded with -100."""
        present = answers != IGNORE
        ids = functional.pad(answers[:, :-1], (1, 0), value=source.start)
        states = self(source, ids.masked_fill(ids == IGNORE, source.stop))
        logits = self._logits(source, states[present])
        losses = functional.cross_entropy(logits, answers[present], reduction="none")
        return -losses.new_zeros(present.shape).masked_scatter(present, losses).sum(1)

    def write(self, source: Source, length: int) -> tuple[Tensor, Tensor]:
        """Greedy answers [B, length], padded with -100, and their probabilities [B]."""
        ids = torch.full((len(source.states), 1), source.start, device=source.states.device)
        totals, done = torch.zeros(len(ids), device=ids.device), ids[:, 0] < 0
        cache: Cache = []
        for step in range(length + 1):
            log_probs = self._logits(source, self(source, ids, cache)[:, -1]).log_softmax(-1)
            tokens = log_probs.argmax(-1).masked_fill(done | (step == length), source.stop)
            totals += log_probs.gather(1, tokens.unsqueeze(1)).squeeze(1) * ~done
            ids, done = torch.cat([ids, tokens.unsqueeze(1)], 1), tokens == source.stop
            if done.all():
                break
        answers = ids.masked_fill(ids == source.stop, IGNORE)[:, 1:-1]
        return functional.pad(answers, (0, length - answers.shape[1]), value=IGNORE), totals.exp()
