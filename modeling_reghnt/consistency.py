"""R-Drop (Liang et al., 2021): two readings of a batch, under other dropout, are drawn together.

A long run on a fixed set of questions otherwise grows sure of its mistakes on new ones.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor


class Choice(NamedTuple):
    """C distributions, such as those of one step of the decoder."""

    log_probs: Tensor  # [C, options]
    shares: Tensor  # [C] A question's gold programs share one weight.


def disagreement(one: Sequence[Choice], other: Sequence[Choice]) -> Tensor:
    """The KL divergence, as a mean of both directions, summed over all choices."""
    gaps = [
        ((p.exp() - q.exp()) * (p - q)).sum(1) * shares
        for (p, shares), (q, _) in zip(one, other, strict=True)
    ]
    return torch.cat(gaps).sum() / 2
