"""Beam search over valid programs, for all the graphs of a batch at once."""

import math
from typing import NamedTuple

from torch import Tensor

from processing_reghnt.programs.answers import NEGLIGIBLE
from processing_reghnt.programs.program import MAX_PROGRAM_LENGTH, MISSING, ROOTS

from .prefix import Prefix
from .tree_decoder import IMPOSSIBLE, Memory, TreeDecoder

# A prefix this far behind a finished program, in nats, is not worth showing as a runner-up.
_HOPELESS = 14.0


class Hypothesis(NamedTuple):
    log_probability: float
    prefix: Prefix
    hidden: Tensor  # the decoder's state when it chose the last token


def beam_search(
    decoder: TreeDecoder, memory: Memory, class_log_probs: Tensor, beam_size: int, runners_up: bool
) -> list[list[Hypothesis]]:
    """The best finished programs of each graph. Both question classes compete in one beam.

    Without `runners_up`, the search ends once nothing can change the best answer or its score.
    """
    margin = _HOPELESS if runners_up else -math.log(NEGLIGIBLE)
    finished: list[list[Hypothesis]] = [[] for _ in class_log_probs]
    prefixes = [Prefix.root(row, root) for row in range(len(finished)) for root in ROOTS]
    totals = class_log_probs[:, : len(ROOTS)].flatten()
    state = decoder.start(memory, prefixes)
    for _ in range(MAX_PROGRAM_LENGTH):
        log_probs, state = decoder(memory, prefixes, state)
        log_probs[:, len(decoder.operators) + MISSING] = IMPOSSIBLE
        best, tokens = (log_probs + totals.unsqueeze(1)).topk(min(beam_size, log_probs.shape[1]))
        options: list[list[tuple[float, int, int]]] = [[] for _ in finished]
        for source, row in enumerate(zip(best.tolist(), tokens.tolist(), strict=True)):
            options[prefixes[source].row] += [
                (t, source, token) for t, token in zip(*row, strict=True)
            ]

        alive = []
        for done, candidates in zip(finished, options, strict=True):
            for total, source, token in sorted(candidates, reverse=True)[:beam_size]:
                if total <= _floor(done, beam_size, margin):
                    break
                prefix = prefixes[source].extend(token, decoder.operands)
                if prefix.open:
                    alive.append((total, source, prefix))
                else:
                    done.append(Hypothesis(total, prefix, state.hidden[source]))
                    done.sort(key=lambda hypothesis: -hypothesis.log_probability)
                    del done[beam_size:]
        if not alive:
            break
        totals = totals.new_tensor([total for total, _, _ in alive])
        state = state.select([source for _, source, _ in alive])
        prefixes = [prefix for _, _, prefix in alive]
    return finished


def _floor(done: list[Hypothesis], beam_size: int, margin: float) -> float:
    """The log-probability that a prefix must exceed to be worth extending."""
    if not done:
        return IMPOSSIBLE / 2
    last = done[-1].log_probability if len(done) == beam_size else IMPOSSIBLE
    return max(done[0].log_probability - margin, last)
