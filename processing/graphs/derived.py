"""Metrics that a question names and a document does not print, as a table of one row each."""

import math
import operator
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ..documents.exhibit import Exhibit
from ..documents.glossary import Constant, Entry, Formula, Term
from ..documents.glossary.formulas import terms_of
from ..documents.items import USABLE, Line
from ..documents.overheads import is_open, other_costs
from ..documents.statements import statement_titled
from ..tables.structure import Cell
from ..tables.table import Table
from ..text.periods import Period, relate
from ..text.scales import FACTORS, Scale
from .names import Names

_PRINTED = 0.9  # the closeness from which a row is the entry itself
_SAME_WORDS = 0.84  # and that of a label which differs from a term only in idle words
_STATEMENT = 10  # entries of the glossary that a main statement prints, at least
_NEAR = 0.15
_MAX_METRICS = 3
_MAX_PERIODS = 36
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "neg": operator.neg,
    "abs": abs,
}


class Figure(NamedTuple):
    exhibit: Exhibit
    cell: Cell


class Calculation(NamedTuple):
    symbol: str
    operands: tuple["Derivation", ...]


Derivation = Figure | Calculation | float


class Derived(Exhibit):
    """A metric for each period of its host, the table that prints the first of its parts.

    Attributes:
        derivations: How each figure follows from the document's.
        origins: For each column, the host's figure that it stands beside.
    """

    def __init__(
        self, entry: Entry, formula: Formula, derivations: dict[Figure, Derivation]
    ) -> None:
        self.entry, self.formula = entry, formula
        self.origins = dict(enumerate(derivations, 1))
        self.derivations = {(1, c): derivations[origin] for c, origin in self.origins.items()}
        self.host = self.origins[1].exhibit
        self._is_row = len({figure.cell[0] for figure in derivations}) == 1
        names = [self._names(column) for column in self.origins]
        texts = [[self.host.structure.text(cell).strip() for cell in cells] for cells in names]
        is_telling = len({tuple(some[-1:]) for some in texts}) == len(texts)
        headers = (" ".join(some[-1:] if is_telling else some) for some in texts)
        figures = (f"{_value(derivation):.10f}" for derivation in derivations.values())
        table = Table((("", *headers), (entry.name, *figures)), decimal=".", name_rows=1)
        super().__init__(table, lambda: self.host.calendar)

    def unit(self, cell: Cell) -> Scale | None:
        if self.entry.kind in ("amount", "count"):
            first = next(figures_of(self.derivations[cell]))
            return first.exhibit.unit(first.cell)
        return Scale.PERCENT if self.entry.kind == "percent" else Scale.NONE

    def period(self, cell: Cell) -> Period | None:
        return self.host.period(self.origins[cell[1]].cell) if cell[1] else None

    def header(self, column: int) -> Figure:
        """The host's cell that names one of the columns."""
        return Figure(self.host, (self.origins[column].cell, *self._names(column))[-1])

    def _names(self, column: int) -> tuple[Cell, ...]:
        structure, cell = self.host.structure, self.origins[column].cell
        return structure.headers(cell) if self._is_row else structure.labels[cell[0]][:1]


def figures_of(derivation: Derivation) -> Iterator[Figure]:
    if isinstance(derivation, Figure):
        yield derivation
    elif isinstance(derivation, Calculation):
        for operand in derivation.operands:
            yield from figures_of(operand)


def _value(derivation: Derivation) -> float:
    if isinstance(derivation, Figure):
        number = derivation.exhibit.structure.number(derivation.cell)
        return number.value if number else 0.0
    if isinstance(derivation, Calculation):
        return _FUNCTIONS[derivation.symbol](*map(_value, derivation.operands))
    return derivation


def derive(names: Names, best: Exhibit | None, read: Collection[Exhibit] = ()) -> list[Derived]:
    """The metrics that can be worked out, from the file and if possible the sheet of `best`.

    A rate that is printed only outside the tables which are `read` is worked out too.
    """
    if not names.items:
        return []
    terms = sorted(names.terms, key=lambda t: (t.entry.name not in names.defined, -t.closeness))
    formulas = (f for name in names.defined for f in names.items.glossary[name].formulas)
    parts = {part for formula in formulas for part in terms_of(formula)} - names.defined
    entries = {e.name: e for e, *_ in terms if e.formulas and e.name not in parts}
    wanted = (entry for entry in entries.values() if _is_wanted(entry, names, best, read))
    found = (_derive(entry, names, best) for entry in wanted)
    return list(filter(None, found))[:_MAX_METRICS]


def _is_wanted(entry: Entry, names: Names, best: Exhibit | None, read: Collection[Exhibit]) -> bool:
    """A printed row wins over a formula, but not over the question's own.

    Among many tables, a rate may be printed for a segment alone. So one that has a single
    definition is offered beside it.
    """
    assert names.items
    is_rate = entry.kind in ("percent", "ratio")
    is_plain_rate = is_rate and len(entry.formulas) == 1
    if entry.name in names.defined or (is_plain_rate and len(names.items.richness) > 1):
        return True
    lines = _in_file(names.items.lines(entry), best)
    at_hand = [line for line in lines if line.exhibit in read] if is_rate and read else lines
    return not _is_printed(entry, at_hand)


def _is_printed(entry: Entry, lines: list[Line]) -> bool:
    """A "gross margin" in dollars is not the percentage."""
    return any(
        line.closeness >= _PRINTED
        and (entry.kind == "percent") == (line.exhibit.unit(line.cells[0]) is Scale.PERCENT)
        for line in lines
    )


def _in_file(lines: list[Line], best: Exhibit | None) -> list[Line]:
    """Another file may be another company's, so its lines count only where this one has none."""
    return [
        line for line in lines if best and line.exhibit.table.source == best.table.source
    ] or lines


def _derive(entry: Entry, names: Names, best: Exhibit | None) -> Derived | None:
    """By the first formula that reaches the asked periods, or else the first that has its parts."""
    asked, first = [named.period for named in names.periods], None
    for metric in _by_each_formula(entry, names, best):
        if _covers(metric, [*metric.derivations], asked):
            return metric
        first = first or metric
    return first


def _covers(exhibit: Exhibit, cells: Iterable[Cell], asked: Iterable[Period]) -> bool:
    held = set(filter(None, map(exhibit.period, cells)))
    return all(any(_is_at(one, other, exhibit) for other in held) for one in asked)


def _is_at(asked: Period, held: Period, exhibit: Exhibit, *others: Exhibit) -> bool:
    """Whether two periods are the same, or one is the day that closes the other.

    A balance sheet may give only the month of that day.
    """
    relation, lengths = relate(asked, held, exhibit.calendar), (asked.months, held.months)
    if relation.equal or not relation.ends_alike:
        return relation.equal
    titles = (one.title or "" for one in (exhibit, *others))
    return 0 in lengths or (1 in lengths and "position" in map(statement_titled, titles))


def _by_each_formula(entry: Entry, names: Names, best: Exhibit | None) -> Iterator[Derived]:
    for formula in entry.formulas:
        binder = _Binder(names, best, 1.0 if entry.kind == "per unit" else None)
        if not (host := next(binder.lines_of(formula), None)):
            continue
        if len(host.cells) > _MAX_PERIODS and host.exhibit.is_list:
            return  # A range over some of its records would pass for one over them all.
        binder.preferred = host.exhibit
        derivations = {}
        for cell in host.cells[-_MAX_PERIODS:]:
            period = host.exhibit.period(cell)
            if entry.kind == "days" and period and period.months not in (0, 12):
                continue  # Its formula takes a year's flow.
            if (derivation := binder.at(entry, formula, host, cell)) is not None:
                is_percent = entry.kind == "percent"
                derivation = Calculation("*", (derivation, 100.0)) if is_percent else derivation
                derivations[Figure(host.exhibit, cell)] = derivation
        if derivations:
            yield Derived(entry, formula, derivations)


class _Binder:
    """Finds the figures of a formula's terms, and brings them to one `size`, or the first's."""

    def __init__(self, names: Names, best: Exhibit | None, size: float | None) -> None:
        assert names.items
        self.items, self.best = names.items, best
        self._defined = names.defined
        self._asked = [named.period for named in names.periods]
        self._has_statements = max(self.items.richness.values(), default=0) >= _STATEMENT
        self.preferred = best if best and best.table.sheet else None
        self._size = self._given_size = size

    def lines_of(self, formula: Formula) -> Iterator[Line]:
        """The best line of each term that has one, or of the terms that define it."""
        if isinstance(formula, Term):
            entry = self.items.glossary[formula.name]
            lines = [] if entry.name in self._defined else self._lines(entry)
            # A report may print its quarter and its year to date as two statements.
            dated = (n for n in lines if _covers(n.exhibit, n.cells, self._asked))
            own = [next(filter(self._is_stated, dated), lines[0])] if lines else []
            parts = (line for definition in entry.formulas for line in self.lines_of(definition))
            yield from filter(self._is_stated, own)
            if own and not self._is_stated(own[0]):
                yield from islice(filter(self._is_stated, parts), 1)
                yield own[0]
            yield from parts
        elif not isinstance(formula, Constant):
            for operand in formula.operands:
                yield from self.lines_of(operand)

    def at(self, entry: Entry, formula: Formula, host: Line, cell: Cell) -> Derivation | None:
        """An entry's formula for the period of one of the host's figures."""
        self._size = self._given_size
        if host.exhibit.unit(cell) is Scale.PERCENT and any(
            host.exhibit.unit(other) is not Scale.PERCENT for other in host.cells
        ):
            return None  # A column of changes or shares.
        try:
            derivation = self._completed(entry, self._bind(formula, host, cell, 0))
            return derivation if math.isfinite(_value(derivation)) else None
        except (LookupError, ZeroDivisionError):
            return None

    def _is_stated(self, line: Line) -> bool:
        """Whether a line is in a main statement, or in a document that has none."""
        is_rich = self.items.richness[line.exhibit] >= _STATEMENT
        return is_rich or not self._has_statements or line.exhibit in self.items.statements

    def _lines(self, entry: Entry) -> list[Line]:
        lines, is_balance = self.items.lines(entry), entry.is_balance
        if entry.is_label:
            lines = lines + self.items.alike(entry)
            is_balance = any(
                line.closeness > _SAME_WORDS
                and self.items.statements.get(line.exhibit) == "position"
                for line in lines
            )

        def fit(line: Line) -> tuple[float, ...]:
            richness, structure = self.items.richness[line.exhibit], line.exhibit.structure
            is_flow = "cash" in line.exhibit.title_terms and "flow" in line.exhibit.title_terms
            # A cash flow statement repeats the labels of balances, for their movements.
            is_misplaced = is_flow and is_balance
            is_total = line.is_row and structure.is_total(structure.labels[line.place][:1])
            is_preferred = line.exhibit is self.preferred
            # Of two profits, that "attributable to" the company's owners is the one that is meant.
            is_owners = line.is_row and any(
                "attribut" in structure.terms(cell) for cell in structure.labels[line.place]
            )
            is_stated, is_close = self._is_stated(line), is_owners or line.closeness >= _PRINTED
            return (
                not is_misplaced,
                line.exhibit in self.items.statements,
                is_stated,
                is_close,
                is_preferred,
                richness,
                is_owners,
                is_total,
            )

        is_percent = entry.kind == "percent"
        usable = (
            line
            for line in _in_file(lines, self.best)
            if line.closeness >= USABLE
            and is_percent == (line.exhibit.unit(line.cells[0]) is Scale.PERCENT)
        )
        return sorted(sorted(usable, key=lambda line: -line.closeness), key=fit, reverse=True)

    def _bind(self, formula: Formula, host: Line, cell: Cell, back: int) -> Derivation:
        if isinstance(formula, Constant):
            return float(formula.value)
        if isinstance(formula, Term):
            return self._term(self.items.glossary[formula.name], host, cell, back)
        if formula.symbol == "previous":
            return self._bind(formula.operands[0], host, cell, back + 1)
        if formula.symbol == "average":
            both = tuple(self._bind(formula.operands[0], host, cell, back + n) for n in (0, 1))
            return Calculation("/", (Calculation("+", both), 2.0))
        operands = (self._bind(operand, host, cell, back) for operand in formula.operands)
        return Calculation(formula.symbol, tuple(operands))

    def _term(self, entry: Entry, host: Line, cell: Cell, back: int) -> Derivation:
        """A statement's row. A note's may be an affiliate's, so it must be near any formula's."""
        implied = self._by_formulas(entry, host, cell, back)
        for line in () if entry.name in self._defined else self._lines(entry):
            if found := _earlier(line, _beside(line, host, cell), back):
                if self._is_stated(line) or (other := next(implied, None)) is None:
                    return self._in_unit(line, found, is_cost=entry.is_cost)
                figure = self._in_unit(line, found, is_cost=entry.is_cost)
                is_near = math.isclose(_value(figure), _value(other), rel_tol=_NEAR)
                return figure if is_near else other
        if (other := next(implied, None)) is None:
            raise LookupError(entry.name)
        return other

    def _by_formulas(self, entry: Entry, host: Line, cell: Cell, back: int) -> Iterator[Derivation]:
        for formula in entry.formulas:
            with suppress(LookupError):
                yield self._completed(entry, self._bind(formula, host, cell, back))

    def _completed(self, entry: Entry, total: Derivation) -> Derivation:
        """With the costs that its formula does not name, if its parts stand in one column."""
        figures = list(figures_of(total)) if is_open(entry) else []
        if len(columns := {(exhibit, cell[1]) for exhibit, cell in figures}) != 1:
            return total
        exhibit, column = columns.pop()
        for row in other_costs(self.items, exhibit, [cell[0] for _, cell in figures]):
            if exhibit.structure.number((row, column)):
                cost = self._in_unit(Line(exhibit, True, row, 1.0), (row, column), is_cost=True)
                total = Calculation("+", (total, cost))
        return total

    def _in_unit(self, line: Line, cell: Cell, *, is_cost: bool) -> Derivation:
        figure: Derivation = Figure(line.exhibit, cell)
        values = [_value(Figure(line.exhibit, other)) for other in line.cells]
        # Most of a cost's figures have its sign, though one year's tax benefit may outweigh them.
        if is_cost and (sum((value > 0) - (value < 0) for value in values), sum(values)) < (0, 0):
            figure = Calculation("neg", (figure,))
        unit = line.exhibit.unit(cell)
        if unit is Scale.PERCENT:
            return Calculation("/", (figure, 100.0))
        if unit is None:
            return figure
        size = FACTORS.get(unit, 1.0)
        self._size = self._size or size
        if size == self._size:
            return figure
        symbol = "*" if size > self._size else "/"
        return Calculation(symbol, (figure, max(size, self._size) / min(size, self._size)))


def _beside(line: Line, host: Line, cell: Cell) -> Cell | None:
    """The figure of a line that is for the same period, or the same member, as the host's."""
    cells = line.cells
    if line.exhibit is host.exhibit and line.is_row == host.is_row:
        own = (line.place, cell[1]) if line.is_row else (cell[0], line.place)
        # Where the items are columns, "Revenue 2023" stands in the row of "Costs 2024" too.
        periods = (
            None if line.is_row else {line.exhibit.period(one) for one in (own, cell)} - {None}
        )
        return own if own in cells and len(periods or ()) < 2 else None
    if not (asked := host.exhibit.period(cell)):
        return None
    for other in cells:
        held = line.exhibit.unit(other) is not Scale.PERCENT and line.exhibit.period(other)
        if held and _is_at(asked, held, line.exhibit, host.exhibit):
            return other
    return None


def _earlier(line: Line, cell: Cell | None, back: int) -> Cell | None:
    """The figure so many periods of the same length before one."""
    if not (back and cell):
        return cell
    if not (own := line.exhibit.period(cell)):
        return None
    earlier = {
        period.sort_key: other
        for other in reversed(line.cells)
        if (period := line.exhibit.period(other))
        and period.months == own.months
        and period.sort_key < own.sort_key
    }
    return earlier[sorted(earlier)[-back]] if len(earlier) >= back else None
