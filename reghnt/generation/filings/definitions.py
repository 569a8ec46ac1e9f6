"""Questions on a metric that they define: one of the glossary's, or one of the asker's own."""

from collections.abc import Mapping

from processing_reghnt.documents.glossary import Constant, Formula, Kind, Operation, Term

from ..questions.subjects import Asked, Figure, Subject, UnfitError, ask, require
from .series import Series
from .source import FilingSource
from .tags import When

_OPERATORS = {"/": "divide", "-": "subtract", "+": "add", "*": "multiply"}
_QUALIFIERS = ("adjusted", "core", "simple", "house", "capital", "funding", "operating", "cash")
_QUOTIENTS = ("coverage", "intensity", "efficiency", "burden", "multiple", "load", "ratio", "cover")
_AMOUNTS = ("cushion", "headroom", "surplus", "base", "outlay", "buffer", "position")
_SHAPES = ("a/b", "a/b", "a/b", "a/b", "a/~b", "a+b/c", "a-b/c", "a-b", "a+b")

Parts = Mapping[str, Series]


def defined(source: FilingSource) -> Asked:
    speaker = source.speaker
    name, formula, kind, parts = _own(source) if speaker.chance(0.4) else _shipped(source)
    when = source.any_when([*parts.values()])
    require(when in source.filing.whens and (kind is not Kind.DAYS or when.months == 12))
    is_quotient = isinstance(formula, Operation) and formula.symbol == "/"
    says_percent = is_quotient and kind is Kind.PERCENT and speaker.chance(0.3)
    if kind is Kind.RATIO and is_quotient and name not in source.filing.glossary:
        says_percent = speaker.chance(0.35)
    words, figure = _worked(source, formula, parts, when, "percent" if says_percent else None)
    if says_percent or kind is not Kind.AMOUNT:
        figure = figure.as_percent() if says_percent or kind is Kind.PERCENT else figure.as_ratio()
    require(len({series.readings[max(series.readings)].scale for series in source.drawn}) == 1)
    source.when = when
    slots = {"m": name, "formula": words}
    slots |= {"definition": source.phrase("definition", **slots), "at": source.at(when)}
    return ask(Subject(slots), figure)


def _shipped(source: FilingSource) -> tuple[str, Formula, Kind, Parts]:
    speaker, known = source.speaker, source.filing.known
    entry = source.any_series(("metric",)).entry
    assert entry
    formula = speaker.pick(entry.formulas)
    require(isinstance(formula, Operation) and _terms(formula) <= known.keys())
    parts = {name: known[name] for name in sorted(_terms(formula))}
    if entry.kind in (Kind.AMOUNT, Kind.RATIO) and speaker.chance(0.2):
        return _coined(source, entry.kind), formula, entry.kind, parts
    return speaker.name(entry.names), formula, entry.kind, parts


def _own(source: FilingSource) -> tuple[str, Formula, Kind, Parts]:
    """Any rows, of a note or of a segment too."""
    shape = source.speaker.pick(_SHAPES)
    groups = ("known",) * 5 + ("main", "main", "note", "segment")
    parts = {letter: source.any_series(groups) for letter in "abc" if letter in shape}
    require(len({*parts.values()}) == len(parts) and {s.unit for s in parts.values()} == {"money"})
    require(not any(series.concept.startswith("IncreaseDecrease") for series in parts.values()))
    a, b, c = map(Term, "abc")
    if "~" in shape:
        require(parts["b"].is_balance)
        formula = Operation("/", (a, Operation("average", (b,))))
    else:
        require(shape[1] == "/" or parts["a"].is_balance == parts["b"].is_balance)
        formula = Operation(shape[1], (a, b))
    kind = Kind.RATIO if "/" in shape else Kind.AMOUNT
    formula = Operation("/", (formula, c)) if "c" in shape else formula
    return _coined(source, kind), formula, kind, parts


def _coined(source: FilingSource, kind: Kind) -> str:
    heads = _AMOUNTS if kind is Kind.AMOUNT else _QUOTIENTS
    return f"{source.speaker.pick(_QUALIFIERS)} {source.speaker.pick(heads)}"


def _terms(formula: Formula) -> set[str]:
    if isinstance(formula, Operation):
        return set().union(*map(_terms, formula.operands))
    return {formula.name} if isinstance(formula, Term) else set()


def _worked(
    source: FilingSource, formula: Formula, parts: Parts, when: When, wording: str | None = None
) -> tuple[str, Figure]:
    """A formula in words, and its figure."""
    speaker = source.speaker
    if isinstance(formula, Constant):
        words = speaker.marked(formula, str(formula))
        return words, Figure(speaker.pointer(formula), formula.value)
    if isinstance(formula, Term):
        series = parts[formula.name]
        words = source.name(series, is_plain=True) if series.members else speaker.name(series.names)
        if speaker.chance(0.2) and not words.startswith("total"):
            kind = "formula_balance" if series.is_balance else "formula_flow"
            words = source.phrase(kind, a=words, where=source.where([series]))
        return words, source.figure_of(series, when).size
    if formula.symbol == "average":
        [term] = formula.operands
        if not isinstance(term, Term):
            raise UnfitError
        series = parts[term.name]
        before = [held for held in series.readings if held.quarter == when.quarter - 4]
        require(before and when.months == 12 and not series.members)
        total = source.figure_of(series, when).size + source.figure_of(series, before[0]).size
        words = source.phrase("formula_average", a=speaker.name(series.names))
        return words, total / Figure("avg", 2)
    require(formula.symbol in _OPERATORS)
    (left, a), (right, b) = (_worked(source, part, parts, when) for part in formula.operands)
    left, right = (
        f"({words})" if getattr(operand, "symbol", "") in _OPERATORS else words
        for words, operand in zip((left, right), formula.operands, strict=True)
    )
    symbol = formula.symbol
    figure = (
        a / b if symbol == "/" else a * b if symbol == "*" else a - b if symbol == "-" else a + b
    )
    return source.phrase(f"formula_{wording or _OPERATORS[symbol]}", a=left, b=right), figure
