"""TAT-QA's exact match, F1 and scale accuracy for one question (Zhu et al., 2021).

Scores must be comparable with published ones, so the benchmark's oddities are kept: "(134)" is
negative but "(1,234)" is not, ".5" has no value, and spans are joined instead of aligned.
"""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from reghnt.metrics.common import NO_PUNCTUATION, round_f1, without_articles, word_f1

_FACTORS = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "percent": 0.01}
_NO_DECORATION = str.maketrans("", "", "'\"\\$€£¥%(),[]")

_FIRST_NUMBER = re.compile(r"(?P<digits>[+-]?\d+(?:\.\d+)?)|[+-]?\.\d+")
_NUMBER_AND_WORD = re.compile(r"[\d.]+\s?[a-zA-Z]+")
_IN_PARENTHESES = re.compile(r"\([\d.\s]+\)")
_PERCENT_SIGN = re.compile(r"[\d.\s]%")


class Score(NamedTuple):
    """How well one question was answered, each from 0 to 1."""

    exact_match: float
    f1: float
    scale: float


def score_answer(items: Sequence[str], scale: str, example: Mapping[str, Any]) -> Score:
    """Score one prediction.

    Args:
        items: The predicted spans, or one number as a string. Empty for no answer.
        scale: The predicted scale.
        example: A row of `load_examples`, of which `answer`, `scale` and `answer_type` are read.
    """
    if not items or not example["answer"]:
        return Score(0.0, 0.0, 0.0)

    gold = _normalize(_render(example["answer"], example["scale"]))
    candidates = [_normalize(reading) for reading in _readings(items, scale)]
    exact_match, f1 = max(
        (float(tokens == gold), round_f1(word_f1(set(tokens), set(gold)))) for tokens in candidates
    )
    if example["answer_type"] in ("arithmetic", "count"):
        f1 = exact_match
    return Score(exact_match, f1, float(scale == example["scale"]))


def _readings(items: Sequence[str], scale: str) -> list[str]:
    """A lone number without a scale is also read unrounded, so 0.2342 matches 23.42 percent."""
    readings = [_render(items, scale)]
    if len(items) == 1 and not scale and "%" not in items[0] and _is_numeric(items[0]):
        value = _value(items[0])
        if value is not None:
            readings.append(f"{value:.4f}")
    return readings


def _render(items: Sequence[str], scale: str) -> str:
    return " ".join(_render_item(item, scale) for item in sorted(items))


def _render_item(item: str, scale: str) -> str:
    value = _value(item) if _is_numeric(item) else None
    if value is None:
        return f"{item} {scale}" if scale else item
    if "%" in item:
        return f"{value:.4f}"
    return f"{round(value, 2) * _factor(scale):.4f}"


def _normalize(text: str) -> list[str]:
    tokens = []
    for token in text.lower().split(" "):
        if not _is_numeric(token):
            token = token.translate(NO_PUNCTUATION)
        if _is_numeric(token):
            token = str(_value(token))
        tokens += without_articles(token)
    return tokens


def _is_numeric(text: str) -> bool:
    """Whether the text opens with a number that stands alone or before a scale word."""
    words = text.translate(_NO_DECORATION).split()
    try:
        number = float(words[0])
    except (IndexError, ValueError):
        return False
    return not math.isnan(number) and (len(words) == 1 or _factor(words[1]) != 1)


def _value(text: str) -> float | None:
    """The first number in the text. Integers stay integers: "2019" does not match "2019.0"."""
    number = _FIRST_NUMBER.search(text.translate(_NO_DECORATION))
    if number is None or number["digits"] is None:
        return None
    value = float(number[0]) if "." in number[0] else int(number[0])
    if scaled := _NUMBER_AND_WORD.search(text):
        value *= _factor(scaled[0])
    if _IN_PARENTHESES.search(text):
        value = -value
    if _PERCENT_SIGN.search(text):
        value *= 0.01
    return round(value, 4)


def _factor(text: str) -> float:
    text = text.lower()
    return next((factor for word, factor in _FACTORS.items() if word in text), 1)
