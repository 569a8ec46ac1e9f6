"""The figures and ranges of a grid, with their programs."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from ..sheets.sheet import Grid, Line, Measure, Section
from .calendars import months
from .metrics import Accounts
from .speaker import Speaker
from .subjects import Figure, Item, Series, read_figure, require, scale_of, symbol


class Cells:
    """Totals, metrics and longer periods that are not printed are lines of negative index."""

    def __init__(self, speaker: Speaker, grid: Grid, accounts: Accounts) -> None:
        self._speaker, self._grid, self._accounts = speaker, grid, accounts
        self._spare = count(-1, -1)
        self._summed: dict[int, Section] = {}
        self.totals = {id(s): s.total or self._sum_of(s) for s in grid.sections}
        self.metrics = {next(self._spare): term for term in accounts.implied}
        dated = [(months(f.period).start, f) for f in grid.facets if f.period and not f.is_total]
        self._dated = sorted(dated, key=lambda pair: pair[0])

    def measure(self, item: Line | None, facet: Line | None) -> Measure:
        measure = (facet and facet.measure) or (item and item.measure) or self._grid.subject
        require(measure)
        assert measure
        return measure

    def figure(self, item: Line, facet: Line) -> Figure:
        grid, measure = self._grid, self.measure(item, facet)
        if facet.index < 0:
            assert facet.period
            pointer = self._speaker.pointer(facet.period)
            return self.within(self.row(item), pointer, months(facet.period)).total()
        if term := self.metrics.get(item.index):
            return self._accounts.figure(term, facet)
        if section := self._summed.get(item.index):
            require(measure.sums_over_members)
            return self.column(section, facet).total()
        row, column = grid.cell(item, facet)
        value = read_figure(grid.rows[row][column])
        require(value is not None)
        assert value is not None
        return Figure(symbol((row, column)), value, scale_of(measure, grid), item.is_negated)

    def row(self, item: Line) -> Series:
        """An item's figures in the order of time."""
        require(item.index not in self._summed)
        facets = [facet for _, facet in self._dated]
        series = self._range(
            self._grid.items_are_rows, facets, [self.figure(item, f) for f in facets]
        )
        totals = [facet for facet in self._grid.facets if facet.is_total]
        if len(totals) == 1 and item.index >= 0 and self.measure(item, None).sums_over_time:
            return replace(series, printed_total=self.figure(item, totals[0]).program)
        return series

    def column(self, section: Section, facet: Line) -> Series:
        figures = [self.figure(member, facet) for member in section.members]
        series = self._range(not self._grid.items_are_rows, section.members, figures)
        if section.heading and self._grid.subject:
            # Members under several headings are alike, so their column may run through them all.
            series = replace(series, program=f"where {series.program} {symbol(section.heading)}")
        if section.total and self.measure(section.members[0], facet).sums_over_members:
            return replace(series, printed_total=self.figure(section.total, facet).program)
        return series

    def _range(self, is_row: bool, lines: Sequence[Line], figures: Sequence[Figure]) -> Series:
        items = [Item(self.label(a), b.value) for a, b in zip(lines, figures, strict=True)]
        program = f"{'row' if is_row else 'column'} {figures[0].program}"
        return Series(program, items, figures[0].scale, figures[0].is_negated)

    def within(self, row: Series, condition: str, span: range) -> Series:
        pairs = zip(self._dated, row.items, strict=True)
        items = [item for (start, _), item in pairs if start in span]
        printed = row.printed_total * (len(items) == len(row.items))
        return replace(
            row, program=f"where {row.program} {condition}", items=items, printed_total=printed
        )

    def label(self, line: Line) -> str:
        return self._grid.rows[line.label[0]][line.label[1]].strip()

    def _sum_of(self, section: Section) -> Line:
        index, first = next(self._spare), section.members[0]
        self._summed[index] = section
        names = (*(f"total {name}" for name in section.names), *section.names)
        measure = first.measure and replace(first.measure, names=names)
        return Line(index, (0, 0), names, measure, is_total=True, is_negated=first.is_negated)
