"""What the two benchmarks' metrics compute alike."""

import re
import string
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from statistics import fmean
from typing import Any

NO_PUNCTUATION = str.maketrans("", "", string.punctuation)
_ARTICLE = re.compile(r"\b(?:a|an|the)\b")


def without_articles(token: str) -> list[str]:
    return _ARTICLE.sub(" ", token).split()


def word_f1(predicted: Set[str], gold: Set[str]) -> float:
    shared = len(predicted & gold)
    precision = shared / len(predicted) if predicted else 1.0
    recall = shared / len(gold) if gold else 1.0
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def round_f1(f1: float) -> float:
    """Two decimals by NumPy's way of rounding, which differs from round(x, 2) at ties."""
    return round(f1 * 100) / 100


def summarize(
    scores: Sequence[Mapping[str, float]], groups: Sequence[tuple[str, str]]
) -> dict[str, Any]:
    """Means from 0 to 100 over all questions, and over those of each answer type and source."""
    grouped = defaultdict(list)
    for score, group in zip(scores, groups, strict=True):
        grouped[group].append(score)
    breakdown: dict[str, dict[str, Any]] = {}
    for (answer_type, source), part in sorted(grouped.items()):
        breakdown.setdefault(answer_type, {})[source] = _means(part, "exact_match", "f1")
    return {**_means(scores, *scores[0]), "breakdown": breakdown}


def _means(scores: Sequence[Mapping[str, float]], *names: str) -> dict[str, float]:
    means = {name: round(100 * fmean(score[name] for score in scores), 2) for name in names}
    return {**means, "questions": len(scores)}
