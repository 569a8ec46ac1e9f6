"""What the glossary adds to a statement: other names for its lines, and metrics that it implies."""

import operator
from collections import Counter
from collections.abc import Mapping
from statistics import fmean

from processing_reghnt.documents.glossary import Constant, Formula, Glossary, Kind, Term

from ..sheets.sheet import Grid, Line, Measure, Unit
from .calendars import months
from .subjects import Figure, UnfitError, read_figure, require, scale_of

# How often each is asked about, where its parts are printed.
_OF_RESULTS = {
    "gross margin": 14,
    "net margin": 9,
    "operating margin": 9,
    "gross profit": 8,
    "ebitda": 4,
    "effective tax rate": 3,
    "operating income": 3,
    "ebitda margin": 2,
    "interest coverage": 2,
    "markup": 1,
    "pre-tax margin": 1,
    "operating expense ratio": 1,
    "research intensity": 1,
}
_OF_BALANCES = {
    "current ratio": 12,
    "working capital": 9,
    "debt to equity": 6,
    "quick ratio": 5,
    "net debt": 4,
    "total debt": 2,
    "debt ratio": 2,
    "debt to assets": 1,
    "cash ratio": 1,
    "equity ratio": 1,
    "gearing": 1,
    "capital employed": 1,
}
_METRICS = {
    **_OF_RESULTS,
    **_OF_BALANCES,
    "free cash flow": 12,
    "return on equity": 9,
    "return on assets": 6,
    "revenue per employee": 5,
    "asset turnover": 3,
    "inventory turnover": 3,
    "days sales outstanding": 3,
    "payout ratio": 2,
    "days inventory outstanding": 1,
    "days payable outstanding": 1,
    "receivables turnover": 1,
    "return on capital employed": 1,
    "net debt to ebitda": 1,
    "free cash flow margin": 1,
    "capex intensity": 1,
    "cash conversion": 1,
}
_UNITS: dict[Kind, Unit] = {Kind.AMOUNT: "money", Kind.PER_UNIT: "money", Kind.PERCENT: "percent"}
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


class Accounts:
    """A grid's line items, by their entries in the glossary."""

    def __init__(self, glossary: Glossary, grid: Grid) -> None:
        self._glossary, self._grid = glossary, grid
        self._lines = {
            glossary[item.measure.term].name: item
            for item in grid.items
            if item.measure and item.measure.term
        }
        self._known: dict[tuple[str, int], float | None] = {}
        facet = grid.facets[0]
        self.implied: Mapping[str, int] = {
            name: weight
            for name, weight in _METRICS.items()
            if self._lines and name not in self._lines and self._value(name, facet) is not None
        }

    def synonyms(self) -> dict[int, tuple[str, ...]]:
        """By index, the glossary's names for each line that no other line goes by."""
        names = {line.index: self._glossary[term].names for term, line in self._lines.items()}
        uses = Counter(
            name
            for item in self._grid.items
            for name in {name.lower() for name in (*item.names, *names.get(item.index, ()))}
        )
        return {
            index: tuple(name for name in found if uses[name.lower()] == 1)
            for index, found in names.items()
        }

    def is_implied(self, line: Line) -> bool:
        """Whether a person could work a line out from the others."""
        term = line.measure and line.measure.term
        return line.is_total or bool(
            term and (term == "cost of sales" or self._glossary[term].formulas)
        )

    def foreign(self) -> list[str]:
        """The names of metrics whose parts stand in another statement."""
        terms = {"balance": _OF_RESULTS, "income": _OF_BALANCES}.get(self._grid.kind, {})
        return [name for term in terms for name in self._glossary[term].names[:2]]

    def measure(self, term: str) -> Measure:
        entry = self._glossary[term]
        is_amount = entry.kind is Kind.AMOUNT
        accrues = is_amount and term not in _OF_BALANCES
        names = tuple(name.replace("ebitda", "EBITDA") for name in entry.names)
        return Measure(names, _UNITS.get(entry.kind, "number"), term, False, accrues, is_amount)

    def figure(self, term: str, facet: Line) -> Figure:
        grid, measure, entry = self._grid, self.measure(term), self._glossary[term]
        # One formula serves all periods, though an average has no value for the first.
        formula = next(
            f
            for f in entry.formulas
            if any(self._evaluate(f, one) is not None for one in grid.facets)
        )
        if (value := self._evaluate(formula, facet)) is None:
            raise UnfitError
        # Revenue per employee is in ones, of a revenue that may be in millions.
        require(entry.kind is not Kind.PER_UNIT or not grid.scale)
        require(entry.kind is not Kind.DAYS or (facet.period and facet.period.grain == "year"))
        leaf = f"d:{term.replace(' ', '_')}:{'c' if grid.items_are_rows else 'r'}{facet.index}"
        return Figure(
            leaf, value * (100 if measure.unit == "percent" else 1), scale_of(measure, grid)
        )

    def _value(self, term: str, facet: Line) -> float | None:
        if (term, facet.index) not in self._known:
            entry = self._glossary[term]
            if line := self._lines.get(term):
                row, column = self._grid.cell(line, facet)
                value = read_figure(self._grid.rows[row][column])
                value = abs(value) if value and entry.is_cost else value
            else:
                values = (self._evaluate(formula, facet) for formula in entry.formulas)
                value = next((value for value in values if value is not None), None)
            self._known[term, facet.index] = value
        return self._known[term, facet.index]

    def _evaluate(self, formula: Formula, facet: Line) -> float | None:
        if isinstance(formula, Constant):
            return formula.value
        if isinstance(formula, Term):
            return self._value(formula.name, facet)
        if formula.symbol == "average":
            pairs = [(formula.operands[0], one) for one in (facet, *self._before(facet))]
        else:
            pairs = [(operand, facet) for operand in formula.operands]
        values = []
        for pair in pairs:
            if (value := self._evaluate(*pair)) is None:
                return None
            values.append(value)
        if len(values) != 2 or (formula.symbol == "/" and not values[1]):
            return None
        return (
            fmean(values)
            if formula.symbol == "average"
            else float(_OPERATORS[formula.symbol](*values))
        )

    def _before(self, facet: Line) -> list[Line]:
        start = months(facet.period).start if facet.period else None
        return [f for f in self._grid.facets if f.period and months(f.period).stop == start]
