"""Fits `score` to how often answers are right, on documents that training never saw."""

from collections.abc import Sequence

import torch
from torch.nn import functional

from processing_reghnt.base import Example
from processing_reghnt.programs.answers import Answer, log_odds

from ..metrics import is_exact


def fit_calibration(
    answers: Sequence[Answer], examples: Sequence[Example]
) -> dict[str, list[float]]:
    """A processor's `calibration`, from the answers that it gave without one.

    It is a logistic regression on the log-odds. Each type of answer has a slope and an intercept,
    drawn towards those of all types, since some types are rare.
    """
    pairs = [(a, e) for a, e in zip(answers, examples, strict=True) if a["type"] != "none"]
    if not pairs:
        return {}
    names = sorted({answer["type"] for answer, _ in pairs})
    types = torch.tensor([names.index(answer["type"]) for answer, _ in pairs])
    inputs = torch.tensor([[log_odds(answer["score"]), 1.0] for answer, _ in pairs])
    right = torch.tensor([float(is_exact(answer, example)) for answer, example in pairs])
    shared = torch.tensor([1.0, 0.0], requires_grad=True)
    offsets = torch.zeros(len(names), 2, requires_grad=True)
    optimizer = torch.optim.LBFGS([shared, offsets], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        logits = ((shared + offsets)[types] * inputs).sum(1)
        total = functional.binary_cross_entropy_with_logits(logits, right, reduction="sum")
        total = total + (offsets.square() * torch.tensor([40.0, 2.0])).sum()
        total = total + 0.5 * (shared - torch.tensor([1.0, 0.0])).square().sum()
        total.backward()
        return total

    optimizer.step(loss)
    fitted = (shared + offsets).tolist()
    return {name: [round(x, 4) for x in row] for name, row in zip(names, fitted, strict=True)}
