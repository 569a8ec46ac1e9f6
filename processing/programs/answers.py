"""The answer dict, and the ranking of a beam's answers."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..graphs.graph import Graph
from ..text.numerals import parse_number
from ..text.scales import Scale
from .executor import Result, Span
from .ranges import Range

Answer = dict[str, Any]

# A program with less than this share of the best one's probability is pooled with no other.
NEGLIGIBLE = 0.003


def span_key(text: str) -> str:
    """What two spans share when they differ only in case, punctuation or a leading article."""
    text = re.sub(r"^\W*(?:an?|the)\s+(?=\w)", "", text.casefold())
    return re.sub(r"[\W_](?<!\d\.)|\.(?!\d)", "", text)


def _identity(result: Result) -> tuple[object, ...]:
    if result.value is not None:
        return float(f"{result.value:.9g}"), result.scale
    return *sorted(span_key(span.text) for span in result.spans), result.scale


def rank_results(candidates: Iterable[tuple[Result, float]]) -> list[tuple[Result, float]]:
    """The distinct results by falling probability. Programs that agree pool theirs."""
    groups: dict[tuple[object, ...], tuple[Result, float]] = {}
    ranked = sorted(candidates, key=lambda candidate: -candidate[1])
    for result, probability in ranked:
        best, total = groups.get(key := _identity(result), (result, 0.0))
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


def _display(result: Result) -> str:
    if result.type in ("arithmetic", "count"):
        value = result.value or 0.0
        # Two decimals, and more for a small value, so that it keeps two significant digits.
        places = min(max(2, 1 - math.floor(math.log10(abs(value) or 1))), 12)
        return _with_scale(f"{value:,.{places}f}".rstrip("0").rstrip("."), result.scale)
    texts = []
    for span in result.spans:
        written, text = _writes_scale(span), " ".join(span.text.split())
        texts.append(_with_scale(text, result.scale) if span.number and not written else text)
    return ", ".join(texts)


def _writes_scale(span: Span) -> bool:
    """Whether a span's own text gives its scale."""
    number = parse_number(span.text)
    return bool(number and number.scale)


def _evidence(item: Span | Range, graph: Graph) -> Answer | None:
    table = graph.document.table
    if isinstance(item, Range):
        first, last = table.locate(*item.cells[0]), table.locate(*item.cells[-1])
        if "cell" in first:
            first["cell"] += f":{last['cell']}"
        return {"text": item.name, **first, "last_row": last["row"], "last_column": last["column"]}
    passage = item.first.passage
    if passage.cell:
        return {"text": item.text, **table.locate(*passage.cell)}
    if passage.paragraph is None:  # a part of the question, or what a decoder wrote
        return None
    start, end = item.bounds
    return {"text": item.text, "paragraph": passage.paragraph, "start": start, "end": end}


def to_answer(result: Result, score: float, graph: Graph) -> Answer:
    table = graph.document.table
    answer: Answer = {
        "answer": _display(result),
        "type": result.type,
        "value": result.value,
        "scale": result.scale.value,
        "spans": [span.text for span in result.spans],
        "expression": result.expression,
        "evidence": [found for item in result.evidence if (found := _evidence(item, graph))],
        "score": score,
        "omitted": dict(graph.selection.omitted),
    }
    if table.index is not None:
        answer["table"] = {"index": table.index, "sheet": table.sheet}
    return answer
