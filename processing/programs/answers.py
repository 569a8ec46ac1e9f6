"""The answer dict, and the ranking of a beam's answers."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ..graphs.graph import Graph
from ..text.numerals import parse_number
from ..text.scales import Scale
from .evidence import describe, exhibit_of
from .executor import Result
from .spans import Span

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


def _with_scale(text: str, scale: Scale) -> str:
    return f"{text}%" if scale is Scale.PERCENT else f"{text} {scale}".rstrip()


def _figure(value: float, scale: Scale) -> str:
    # Two decimals, and more for a small value, so that it keeps two significant digits.
    places = min(max(2, 1 - math.floor(math.log10(abs(value) or 1))), 12)
    return _with_scale(f"{value:,.{places}f}".rstrip("0").rstrip("."), scale)


def _display(result: Result) -> str:
    if result.truth is not None:
        return "yes" if result.truth else "no"
    if result.items:
        return "; ".join(
            f"{label}: {_figure(value, result.scale)}" for label, value in result.items
        )
    if result.type in ("arithmetic", "count"):
        return _figure(result.value or 0.0, result.scale)
    texts = []
    for span in result.spans:
        written, text = _writes_scale(span), " ".join(span.text.split())
        texts.append(_with_scale(text, result.scale) if span.number and not written else text)
    return ", ".join(texts)


def _writes_scale(span: Span) -> bool:
    """Whether a span's own text gives its scale."""
    number = parse_number(span.text)
    return bool(number and number.scale)


def to_answer(candidate: Candidate) -> Answer:
    graph, result, score, notes = candidate
    described = ((item, describe(item, graph.document)) for item in result.evidence)
    evidence = [(item, found) for item, found in described if found]
    answer: Answer = {
        "answer": _display(result),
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
        answer["table"] = {"index": exhibit.table.index, "sheet": exhibit.table.sheet}
    return answer


def write_answers(candidates: Sequence[Candidate], top_k: int | None) -> Answer | list[Answer]:
    """The best answer, or with `top_k` a list of the best."""
    return to_answer(candidates[0]) if top_k is None else list(map(to_answer, candidates[:top_k]))
