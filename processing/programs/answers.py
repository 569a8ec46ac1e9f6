"""The answer dict, and the ranking of a beam's answers."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ..graphs.graph import Graph
from .display import display
from .evidence import describe, exhibit_of
from .executor import Result

Answer = dict[str, Any]

# A program with less than this share of the best one's probability is pooled with no other.
NEGLIGIBLE = 0.003


class Candidate(NamedTuple):
    """An answer before it is written as a dict, with the graph and the working behind it."""

    graph: Graph
    result: Result
    score: float
    notes: Sequence[str] = ()


def span_key(text: str) -> str:
    """What two spans share when they differ only in case, punctuation or a leading article."""
    text = re.sub(r"^\W*(?:an?|the)\s+(?=\w)", "", text.casefold())
    return re.sub(r"[\W_](?<!\d\.)|\.(?!\d)", "", text)


def identity(result: Result) -> tuple[object, ...]:
    """What two results share when they are the same answer."""
    if result.truth is not None or result.items:
        return result.truth, *result.items, result.scale
    if result.value is not None:
        return float(f"{result.value:.9g}"), result.scale
    return *sorted(span_key(span.text) for span in result.spans), result.scale


def rank_results(candidates: Iterable[tuple[Result, float]]) -> list[tuple[Result, float]]:
    """The distinct results by falling probability. Programs that agree pool theirs."""
    groups: dict[tuple[object, ...], tuple[Result, float]] = {}
    ranked = sorted(candidates, key=lambda candidate: -candidate[1])
    for result, probability in ranked:
        best, total = groups.get(key := identity(result), (result, 0.0))
        if not total or probability > NEGLIGIBLE * ranked[0][1]:
            shows_more = result.type == best.type and result.evidence and not best.evidence
            groups[key] = result if shows_more else best, total + probability
    return sorted(groups.values(), key=lambda group: -group[1])


def log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-6), 1 - 1e-6)
    return math.log(probability / (1 - probability))


def calibrate(probability: float, type_: str, calibration: Mapping[str, Sequence[float]]) -> float:
    """Platt scaling, with a slope and an intercept for each type of answer."""
    slope, intercept = calibration.get(type_, (1.0, 0.0))
    return 1 / (1 + math.exp(-slope * log_odds(probability) - intercept))


def to_answer(candidate: Candidate) -> Answer:
    graph, result, score, notes = candidate
    described = ((item, describe(item, graph.document)) for item in result.evidence)
    evidence = [(item, found) for item, found in described if found]
    answer: Answer = {
        "answer": display(result, graph.question.text),
        "type": result.type,
        "value": result.value,
        "scale": result.scale.value,
        "spans": [span.text for span in result.spans],
        "expression": result.expression,
        "evidence": [found for _, found in evidence],
        "score": score,
        "omitted": dict(graph.selection.omitted),
        "notes": list(notes),
    }
    if result.items:
        answer["items"] = [{"label": label, "value": value} for label, value in result.items]
    used = (exhibit_of(item, graph.document) for item, _ in evidence)
    exhibit = next(filter(None, used), graph.parts[0].exhibit if graph.parts else None)
    if exhibit and exhibit.table.index is not None:
        # A table that goes on over pages was given as several.
        first = next((found for _, found in evidence if "table" in found), {})
        index, sheet = (
            first.get("table", exhibit.table.index),
            first.get("sheet", exhibit.table.sheet),
        )
        answer["table"] = {"index": index, "sheet": sheet}
    return answer


def write_answers(candidates: Sequence[Candidate], top_k: int | None) -> Answer | list[Answer]:
    """The best answer, or with `top_k` a list of the best."""
    return to_answer(candidates[0]) if top_k is None else list(map(to_answer, candidates[:top_k]))
