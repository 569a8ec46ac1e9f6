"""DROP's exact match and F1 for one question (Dua et al., 2019).

Scores must be comparable with published ones, so the benchmark's oddities are kept: a minus sign
is lost, "1,000" is 1000 but "1,000.5" is 10005, and "two" is not 2.
"""

import re
from collections.abc import Mapping, Sequence, Set
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from reghnt.metrics.common import NO_PUNCTUATION, round_f1, without_articles, word_f1


class Score(NamedTuple):
    """How well one question was answered, from 0 to 1, and the type that it is filed under."""

    exact_match: float
    f1: float
    answer_type: str


def score_answer(items: Sequence[str], example: Mapping[str, Any]) -> Score:
    """Score one prediction against an answer and each validated one, and keep the best.

    Args:
        items: The predicted spans, or one number or date as a string. Empty for no prediction.
        example: A row of `load_examples`, of which `answer`, `answer_type` and `other_answers`
            are read.
    """
    best = Score(0.0, 0.0, example["answer_type"])
    predicted = [_normalize(item) for item in items]
    for reference in (example, *example["other_answers"]):
        if not predicted or not reference["answer"] or not reference["answer"][0].strip():
            continue
        gold = [_normalize(item) for item in reference["answer"]]
        exact_match = float(set(predicted) == set(gold) and len(predicted) == len(gold))
        f1 = _aligned_f1(predicted, gold)
        best = Score(max(best.exact_match, exact_match), max(best.f1, f1), best.answer_type)
        if (exact_match, f1) == (best.exact_match, best.f1):
            best = best._replace(answer_type=reference["answer_type"])
    return best


def _normalize(span: str) -> tuple[str, ...]:
    words = []
    for token in re.split("[ -]", span.lower()):
        if not _is_number(token):
            token = token.translate(NO_PUNCTUATION)
        words += [str(float(token))] if _is_number(token) else without_articles(token)
    return tuple(words)


def _aligned_f1(predicted: Sequence[Sequence[str]], gold: Sequence[Sequence[str]]) -> float:
    """Spans are paired one to one in the best way, and one that is left over scores 0."""
    pairs = np.array([[_span_f1(set(p), set(g)) for p in predicted] for g in gold])
    total = pairs[linear_sum_assignment(pairs, maximize=True)].sum()
    return round_f1(total / max(pairs.shape))


def _span_f1(predicted: Set[str], gold: Set[str]) -> float:
    numbers = set(filter(_is_number, gold))
    return 0.0 if numbers and numbers.isdisjoint(predicted) else word_f1(predicted, gold)


def _is_number(token: str) -> bool:
    try:
        float(token)
    except ValueError:
        return False
    return True
