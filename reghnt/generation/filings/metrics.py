"""Metrics that the product derives from printed rows, kept where the tags give the same value."""

import math
import operator
from collections.abc import Callable, Iterator, Mapping
from statistics import fmean

from processing_reghnt.documents.glossary import Constant, Entry, Formula, Glossary, Kind, Term
from processing_reghnt.graphs.derived import Derived
from processing_reghnt.text.scales import FACTORS, Scale

from .series import Reading, Series, is_of
from .tags import Place, When

_OPERATORS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}


class Accounts:
    """The value in ones of a glossary's entries and formulas, by the tags alone."""

    def __init__(self, glossary: Glossary, series: Mapping[str, Series]) -> None:
        self._glossary, self._series = glossary, series

    def value(self, entry: Entry, when: When) -> float | None:
        if entry.name in self._series:
            for held, reading in self._series[entry.name].readings.items():
                if held.quarter == when.quarter and held.months in (0, when.months):
                    return in_ones(reading.value, reading.scale)
        return self.first(entry, when)

    def first(self, entry: Entry, when: When) -> float | None:
        """By the first of its formulas whose parts are tagged."""
        values = (self.evaluate(formula, when) for formula in entry.formulas)
        return next((value for value in values if value is not None), None)

    def evaluate(self, formula: Formula, when: When) -> float | None:
        if isinstance(formula, Constant):
            return formula.value
        if isinstance(formula, Term):
            return self.value(self._glossary[formula.name], when)
        pairs = [(operand, when) for operand in formula.operands]
        if formula.symbol == "average":
            start = when._replace(quarter=when.quarter - (when.months // 3 or 4))
            pairs.append((formula.operands[0], start))
        values = [value for pair in pairs if (value := self.evaluate(*pair)) is not None]
        if len(values) != 2 or len(pairs) != 2 or not values[1]:
            return None
        return fmean(values) if formula.symbol == "average" else _OPERATORS[formula.symbol](*values)


def in_ones(value: float, scale: str) -> float:
    return value / 100 if scale == "percent" else value * FACTORS.get(Scale(scale), 1)


def derived_readings(metric: Derived, whens: list[When]) -> Iterator[tuple[When, Reading]]:
    """Each figure of a derived row, for each period that it may be of, the longest first."""
    for column, origin in metric.origins.items():
        number, unit = metric.structure.number((1, column)), metric.unit((1, column))
        symbol = f"d:{metric.entry.name.replace(' ', '_')}:c{origin.cell[1]}"
        for when in sorted(whens, key=lambda when: -when.months):
            if number and is_of(origin.exhibit, origin.cell, when):
                place = Place(symbol, number.value)
                yield when, Reading(number.value, unit.value if unit else "", [place])


def agrees(reading: Reading, value: float | None) -> bool:
    return value is not None and math.isclose(
        in_ones(reading.value, reading.scale), value, rel_tol=1e-6
    )


def checked(metric: Derived, accounts: Accounts, whens: list[When]) -> Series:
    """The figures of a derived row that the tags bear out. There may be none."""
    entry, readings = metric.entry, dict[When, Reading]()
    for when, reading in derived_readings(metric, whens):
        is_new = all(reading.places != other.places for other in readings.values())
        if is_new and agrees(reading, accounts.first(entry, when)):
            readings[when] = reading
    unit = "money" if entry.kind is Kind.AMOUNT else "number"
    names = [name.replace("ebitda", "EBITDA") for name in entry.names]
    return Series(entry.name, (), unit, readings, entry=entry, names=names)
