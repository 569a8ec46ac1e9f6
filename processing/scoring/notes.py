"""What an answer says of itself: the definitions that it used, and why it is in doubt."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..documents.overheads import is_open
from ..graphs.derived import Derived
from ..graphs.graph import NodeType
from ..programs.operators import LINES, Operator
from ..programs.ranges import Range
from ..tables.totals import names_of
from ..text.numerals import split_figures
from .account import CLOSE, Account
from .strangers import absent_codes

_WRONG, _GUESSED = 0.1, 0.4
_CAPITALS = re.compile(r"\b(?:ebit(?:a|dar?)?|ev|nopat|sg&a)\b|^.")
_REST = ", with any other costs that are listed beside them"
_NEGATED = re.compile(r"\bnon[- ]?(\w+ \w+)")
_DATING = (Operator.MONTHLY, Operator.QUARTERLY, Operator.FIRST, Operator.LAST)


class Doubt(NamedTuple):
    """A reason to distrust an answer, and the highest score that it leaves it."""

    note: str
    ceiling: float = 1.0


def definitions(account: Account) -> list[str]:
    notes = (
        f"{metric.entry.name} is worked out as {metric.formula}{_REST * is_open(metric.entry)}."
        for metric in account.metrics
        if isinstance(metric, Derived)
    )
    return [_CAPITALS.sub(lambda letters: letters[0].upper(), note) for note in notes]


def doubts(account: Account) -> Iterator[Doubt]:
    """Those without a ceiling are for the verifier to weigh, and only explain a low score."""
    for exhibit, cell in account.blank_cells:
        structure = exhibit.structure
        names = (*structure.labels[cell[0]][:1], *structure.headers(cell)[-1:])
        name = ", ".join(" ".join(structure.text(one).split()) for one in names)
        yield Doubt(f"The cell {exhibit.table.address(*cell)} ({name}) is blank.", 0.0)
    yield from _ambiguous_dates(account)
    yield from _years_as_amounts(account)
    yield from _guessed_totals(account)
    yield from _crowded_cells(account)
    yield from _other_lengths(account)
    yield from _opposites(account)
    for word in absent_codes(account):
        yield Doubt(f"No row is named “{word.text}”.", _WRONG)
    for period, _ in account.absent_periods:
        yield Doubt(f"The document has no figure for {period}.")
    yield from _absent_terms(account)
    unused = [
        *(
            str(named.period)
            for named in account.unused_periods
            if named not in account.absent_periods
        ),
        *(" ".join(node.text.split()) for node in account.unused_labels + account.unused_numbers),
    ]
    if (first := [*dict.fromkeys(unused)][:3]) and not account.blank_cells:
        yield Doubt(f"The working makes no use of {', '.join(f'“{text}”' for text in first)}.")


def _absent_terms(account: Account) -> Iterator[Doubt]:
    """It is a guess to answer from lines that the glossary knows as other things."""
    names = account.graph.names
    if not (items := names.items):
        return
    read = (pair for place in account.names for pair in items.read(*place).items())
    known = {name for name, closeness in read if closeness >= CLOSE}
    is_other = known and not account.metrics and known.isdisjoint(t.entry.name for t in names.terms)
    for entry, *_, closeness in account.unused_terms:
        if closeness == 1 and not items.lines(entry):
            note = f"No row or column was found for {entry.name}."
            yield Doubt(note, _GUESSED if is_other else 1.0)


def _ambiguous_dates(account: Account) -> Iterator[Doubt]:
    asked = [period for node in account.nodes for period in node.periods]
    if any(s.operator in _DATING for s in account.steps) or any(p.months != 12 for p in asked):
        for exhibit in {exhibit for exhibit, _ in account.places}:
            if any(map(exhibit.periods.is_ambiguous, exhibit.periods.date_columns)):
                note = "Nothing shows whether the dates give the day or the month first."
                yield Doubt(note, _GUESSED)


def _other_lengths(account: Account) -> Iterator[Doubt]:
    """With both of its ends named, "three years" may count the figures and not the steps."""
    lengths = [step.inputs[-1].value for step in account.steps if step.operator is Operator.CAGR]
    asked = [word.count for word in account.unused_numbers if word.count]
    if lengths and asked and len(account.graph.names.periods) < 2:
        yield Doubt(f"The growth is over {lengths[0]:g} periods, not {asked[0]}.", _GUESSED)


def _opposites(account: Account) -> Iterator[Doubt]:
    """All the words of "current assets" are found in "Non-current assets"."""
    question = account.graph.question.text.casefold()
    if re.search(r"\b(?:non|not\b|excl)", question):
        return
    for label in sorted({exhibit.structure.text(cell).strip() for exhibit, cell in account.names}):
        for words in filter(question.__contains__, _NEGATED.findall(label.casefold())):
            yield Doubt(f"The question says “{words}”, but the working uses “{label}”.", _GUESSED)


def _lines(account: Account) -> list[Range]:
    return [s.value for s in account.steps if s.operator in LINES and isinstance(s.value, Range)]


def _crowded_cells(account: Account) -> Iterator[Doubt]:
    for found in _lines(account):
        structure, (row, column) = found.exhibit.structure, found.line[0]
        across = ((row, other) for other in structure.figure_columns)
        down = ((other, column) for other in structure.data_rows)
        for cell in (
            (across if found.is_row else down) if column in structure.figure_columns else ()
        ):
            if not structure.number(cell) and len(split_figures(structure.text(cell))) > 1:
                address = found.exhibit.table.address(*cell)
                yield Doubt(f"{address} holds several figures, and was left out.", _GUESSED)
                return


def _guessed_totals(account: Account) -> Iterator[Doubt]:
    for found in [line for line in _lines(account) if line.line.guesses][:1]:
        cell = found.line.guesses[0]
        names = names_of(found.exhibit.structure, cell, in_row=found.is_row)
        name = f"“{names[0]}”" if names else found.exhibit.table.address(*cell)
        choice = "counted as one of them" if cell in found.line else "left out as their total"
        yield Doubt(f"{name} equals the sum of other figures, and was {choice}.", _GUESSED)


def _years_as_amounts(account: Account) -> Iterator[Doubt]:
    leaves = (step for step in account.steps if not step.inputs)
    operands = [step.node for step in leaves if step.node and isinstance(step.value, float)]
    years = [n for n in operands if n.periods or n.type is NodeType.TIME]
    if years and any(node.number and not node.number.may_be_year for node in operands):
        yield Doubt(f"The working takes the year {years[0].text} for an amount.", _WRONG)
