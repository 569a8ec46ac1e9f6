"""The ranges of a list, with their programs: a column's figures, filtered and grouped."""

from collections.abc import Callable, Collection, Sequence
from statistics import fmean
from typing import Literal

from ..sheets.sheet import Column, Grain, Ledger
from .calendars import around, months
from .filters import Filters, Selection
from .subjects import Figure, Item, Series, require, scale_of, symbol

Grouping = Literal["sum_by", "mean_by", "count_by"]
_REDUCERS: dict[Grouping, Callable[[list[float]], float]] = {
    "sum_by": sum,
    "mean_by": fmean,
    "count_by": len,
}
BY_GRAIN = {"month": "monthly", "quarter": "quarterly", "year": "yearly"}


class Ranges:
    def __init__(self, ledger: Ledger, filters: Filters) -> None:
        self._ledger, self._filters = ledger, filters
        self.records = f"records {symbol(ledger.columns[0].header)}"

    def figures(self, column: Column, selection: Selection, labels: int = 0) -> Series:
        assert column.measure
        figures, rows = self._filters.figures[column.index], self._ledger.rows
        items = [Item(rows[row][labels], figures[row]) for row in selection.rows if row in figures]
        program = selection.program(self._filters.whole(column), column.index)
        return Series(program, items, scale_of(column.measure, self._ledger))

    def size(self, selection: Selection) -> Figure:
        return Figure(f"size {self.chosen(selection)}", len(selection.rows))

    def chosen(self, selection: Selection) -> str:
        """The shortest range with an item for each of the records."""
        tested = [
            c
            for c in self._filters.measures
            for by in selection.filters
            if by.test and by.column == c.index
        ]
        return (
            self.figures(tested[0], selection).program
            if tested
            else selection.program(self.records)
        )

    def grouped(
        self, how: Grouping, column: Column | None, selection: Selection, key: Column
    ) -> Series:
        groups = [(value.text, value.rows) for value in key.values]
        return self.reduced(how, column, selection, symbol(key.header), groups)

    def by_time(
        self, how: Grouping, column: Column | None, selection: Selection, grain: Grain
    ) -> Series:
        filters = self._filters
        assert filters.date
        groups: dict[range, list[int]] = {months(p): [] for p in filters.calendar.periods[grain]}
        for month, rows in filters.months.items():
            groups[months(around(month, grain))] += rows
        labelled = [
            (f"{span.start // 12}-{span.start % 12 + 1:02}", rows) for span, rows in groups.items()
        ]
        series = self.reduced(
            how, column, selection, f"{BY_GRAIN[grain]} {symbol(filters.date.header)}", labelled
        )
        # A month without records would be the lowest to some people, and no month at all to others.
        spans = list(groups)
        require(len(series.items) * len(spans[0]) == spans[-1].stop - spans[0].start)
        return series

    def reduced(
        self,
        how: Grouping,
        column: Column | None,
        selection: Selection,
        key: str,
        groups: Sequence[tuple[str, Collection[int]]],
    ) -> Series:
        chosen = set(selection.rows)
        figures = self._filters.figures[column.index] if column else dict.fromkeys(chosen, 1.0)
        found = [
            (label, [figures[r] for r in rows if r in chosen and r in figures])
            for label, rows in groups
        ]
        items = [Item(label, _REDUCERS[how](values)) for label, values in found if values]
        require(len(items) > 1)
        whole = (
            self.figures(column, selection)
            if column
            else Series(selection.program(self.records), ())
        )
        return Series(f"{how} {whole.program} {key}", items, whole.scale)
