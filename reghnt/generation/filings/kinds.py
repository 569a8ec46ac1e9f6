"""The kinds of question that are asked of a filing, and how often. Most suit a sheet too."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from processing_reghnt.documents.glossary import Constant, Formula, Kind, Term
from processing_reghnt.text.passage import Passage
from processing_reghnt.text.terms import find_terms

from ..questions.kinds import figures
from ..questions.subjects import Asked, Figure, Subject, UnfitError, ask, require
from .series import Series
from .source import FilingSource
from .tags import When

_SIGNS = {
    "/": ("/", "divided by", "over"),
    "-": ("-", "minus", "less"),
    "+": ("+", "plus"),
}
_COINED = ("coverage", "yield", "intensity", "efficiency", "burden", "cushion", "multiple", "load")
_QUALIFIERS = ("adjusted", "core", "simple", "house", "capital", "funding", "operating", "cash")


def share_of_total(source: FilingSource) -> Asked:
    part, whole = (subject := source.member()).figures
    require(0 < part.value < whole.value)
    return ask(subject, (part / whole).as_percent())


def share(source: FilingSource) -> Asked:
    subject = source.part()
    part, whole = (figure.size for figure in subject.figures)
    require(0 < part.value < whole.value)
    return ask(subject, (part / whole).as_percent())


def defined(source: FilingSource) -> Asked:
    """A metric that the question defines: one of the glossary's, or one of the asker's own."""
    speaker, filing = source.speaker, source.filing
    entry = source.any_series(("metric",)).entry
    assert entry
    formula, name, kind = speaker.pick(entry.formulas), speaker.name(entry.names), entry.kind
    if speaker.chance(0.35):
        name = f"{speaker.pick(_QUALIFIERS)} {speaker.pick(_COINED)}"
        kind = Kind.AMOUNT if kind is Kind.AMOUNT else Kind.RATIO
    when = source.any_when(_parts(source, formula))
    words, figure = _worked(source, formula, when)
    if kind is not Kind.AMOUNT:
        figure = figure.as_percent() if kind is Kind.PERCENT else figure.as_ratio()
    require(len({series.readings[max(series.readings)].scale for series in source.drawn}) == 1)
    require(when in filing.whens)
    source.when = when
    return ask(Subject({"m": name, "formula": words, "at": source.at(when)}), figure)


def _parts(source: FilingSource, formula: Formula) -> list[Series]:
    if isinstance(formula, Constant):
        raise UnfitError
    if isinstance(formula, Term):
        require(formula.name in source.filing.known)
        return [source.filing.known[formula.name]]
    return [series for operand in formula.operands for series in _parts(source, operand)]


def _worked(source: FilingSource, formula: Formula, when: When) -> tuple[str, Figure]:
    """A formula in words, and its figure."""
    if isinstance(formula, Term | Constant):
        [series] = _parts(source, formula)
        return source.speaker.name(series.names), source.figure_of(series, when).size
    if formula.symbol == "average":
        [series] = _parts(source, formula)
        before = [held for held in series.readings if held.quarter == when.quarter - 4]
        require(before and when.months == 12)
        words, closing = _worked(source, formula.operands[0], when)
        total = closing + source.figure_of(series, before[0])
        return f"average {words}", total / Figure("avg", 2)
    require(formula.symbol in _SIGNS)
    (left, a), (right, b) = (_worked(source, operand, when) for operand in formula.operands)
    left, right = (
        f"({words})" if getattr(operand, "symbol", "") in _SIGNS else words
        for words, operand in zip((left, right), formula.operands, strict=True)
    )
    figure = a / b if formula.symbol == "/" else a - b if formula.symbol == "-" else a + b
    return f"{left} {source.speaker.pick(_SIGNS[formula.symbol])} {right}", figure


def absent(source: FilingSource) -> Asked:
    """An item or a segment that other companies report, of which this filing says nothing."""
    name, subject = source.speaker.pick(source.speaker.pick(source.foreign)), source.figure()
    document, terms = source.filing.document, set(find_terms(name))
    held = [document.sentence_index.scores([term]) > 0 for term in terms]
    require(terms - set(document.vocabulary) and np.sum(held, axis=0).max() < len(terms) * 0.7)
    items, asked = document.items(source.filing.glossary), Passage.whole(name)
    for entry, first, last, _ in source.filing.glossary.mentions(asked):
        rest = (word for word in asked.words[:first] + asked.words[last + 1 :] if word.terms)
        is_told_apart = any(word.terms[0] not in document.vocabulary for word in rest)
        require(is_told_apart or not (items.lines(entry) or entry.name in source.filing.known))
    if source.speaker.chance(0.35):
        name = source.phrase("owned", company=source.company(), x=name)
    return ask(subject, None, x=name)


KINDS: Mapping[Callable[[Any], Asked], float] = {
    figures.lookup: 50,
    figures.change: 7,
    figures.rise: 3,
    figures.growth: 9,
    figures.rise_percent: 3,
    share: 6,
    share_of_total: 3,
    figures.ratio: 2,
    figures.difference: 1,
    figures.sum_items: 1.5,
    figures.sum_members: 0.7,
    figures.gap: 1,
    figures.is_ahead: 0.5,
    figures.did_rise: 1.5,
    figures.cagr: 1,
    defined: 6,
    absent: 5,
}
