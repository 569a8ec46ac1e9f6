"""Denotation accuracy, the metric of HiTab and WikiTableQuestions."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

_IDLE = re.compile(r"[\s$,%]")
_FIGURE = re.compile(r"(-?\d+\.?\d*)|\((\d+\.?\d*)\)")


def has_denotation(answer: Mapping[str, Any], example: Mapping[str, Any]) -> bool:
    """Whether a pipeline's answer has the values of a row of `load_examples`.

    Scale, case and order do not count, and numbers are compared to two decimals. A percentage may
    stand for its fraction, which is how HiTab gives a share.
    """
    wanted = example["answer"]
    if example["scale"] == "percent":
        wanted = [float(share) / 100 for share in wanted]
    readings = [answer["spans"] or [answer["answer"]]]
    if answer["type"] in ("arithmetic", "count") and (value := answer["value"]) is not None:
        readings = [[value], [value / 100]] if answer["scale"] == "percent" else [[value]]
    return _denotation(wanted) in map(_denotation, readings)


def _denotation(items: Iterable[str | float]) -> set[str | float]:
    found: set[str | float] = set()
    for item in items:
        text = _IDLE.sub("", str(item).lower())
        figure = _FIGURE.fullmatch(text)
        found.add(round(float(figure[1] or f"-{figure[2]}"), 2) if figure else text)
    return found
