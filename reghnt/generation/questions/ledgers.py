"""The subjects of a list: single records, sums over those that pass filters, and groups."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Literal

from ..sheets.sheet import Column, Grain, Grid, Ledger
from .calendars import around, months, nouns
from .filters import DATES, Filter, Filters, Selection
from .sources import Source, Use
from .speaker import Cut, Speaker, joined, sort_of
from .subjects import Figure, Item, Series, Spans, Subject, require, scale_of, symbol

# How likely a question is to have no filter, one, two or three.
_MOSTLY_FILTERED, _FILTERED, _SELDOM_FILTERED = (15, 50, 28, 7), (0, 58, 34, 8), (58, 34, 8)
_Grouping = Literal["sum_by", "mean_by", "count_by"]
_REDUCERS: dict[_Grouping, Callable[[list[float]], float]] = {
    "sum_by": sum,
    "mean_by": fmean,
    "count_by": len,
}
_BY_GRAIN = {"month": "monthly", "quarter": "quarterly", "year": "yearly"}


def as_ledger(grid: Grid) -> Ledger | None:
    """A table of several measures for each member, read as a list of those members."""
    if grid.by != "measure" or not grid.items_are_rows or len(grid.sections) != 1:
        return None
    [section] = grid.sections
    figures = [
        Column(
            facet.label,
            "amount"
            if facet.measure.sums_over_time and facet.measure.unit == "money"
            else "number",
            facet.names,
            measure=facet.measure,
        )
        for facet in grid.facets
        if facet.measure
    ]
    shared = (grid.rows, grid.text, grid.scale, grid.currency, grid.owner, grid.theme)
    columns = tuple(sorted([*grid.columns, *figures], key=lambda column: column.index))
    records = tuple(member.index for member in section.members)
    return Ledger(*shared, grid.kind, grid.header_rows, section.nouns, (), columns, records)


class LedgerSource(Source):
    def __init__(self, speaker: Speaker, ledger: Ledger) -> None:
        super().__init__(speaker)
        self._ledger, self._filters = ledger, Filters(speaker, ledger)
        self._measures = self._filters.measures
        self._additive = [c for c in self._measures if c.measure and c.measure.sums_over_members]
        self._amounts = [column for column in self._measures if column.role == "amount"]
        self._records = f"records {symbol(ledger.columns[0].header)}"
        self._has_course = bool(self._filters.date) and not self._filters.are_start_dates

    def figure(self) -> Subject:
        column = self._column(adds_up=True)
        selection = self._filters.select(_FILTERED, tests=0)
        return self._subject(column, selection, figures=[self._range(column, selection).total()])

    def peers(self, count: int, *, timeless: bool = False) -> Subject:
        speaker, filters = self.speaker, self._filters
        column = self._column(adds_up=True)
        if self._has_course and not timeless and speaker.chance(0.25):
            calendar = filters.calendar
            periods = speaker.some(calendar.periods[calendar.any_grain(0.3, count)], count)
            names, guards, by = calendar.names(periods), {"time"}, [*map(filters.is_in, periods)]
        else:
            key = speaker.pick([key for key in filters.groups if key.role != "flag"])
            values = speaker.some([v for v in key.values if filters.is_unique(key, v)], count)
            names, guards = [filters.say(key, value) for value in values], sort_of(key.names, key)
            by = [filters.is_value(key, value) for value in values]
        selection = filters.select((65, 35), [by[0].column], tests=0)
        figures = [self._range(column, selection.narrowed(one)).total() for one in by]
        subject = self._subject(column, selection, figures=figures)
        subject.names, subject.guards = names, guards
        conditions = [f"either {one.condition}" for one in by[:-1]] + [by[-1].condition]
        rows = {row for one in by for row in one.rows}
        either = Filter(by[0].column, "", " ".join(conditions), rows)
        subject.ranges = [self._range(column, selection.narrowed(either))]
        return subject

    def items(self, count: int, *, alike: bool = False) -> Subject:
        columns = self.speaker.some(self._additive, count)
        require(len({(c.role, c.measure and c.measure.unit) for c in columns}) == 1)
        selection = self._filters.select((40, 50, 10), tests=0)
        figures = [self._range(column, selection).total() for column in columns]
        names, at = [*map(self._filters.name, columns)], selection.words(self.speaker)[1]
        return Subject({"at": at}, None, figures, names=names)

    def change(self, *, years: int = 0, to_latest: bool = False) -> Subject:
        require(self._has_course and not years and not to_latest)
        filters, column = self._filters, self._column(adds_up=True)
        selection = filters.select((55, 45), [DATES], tests=0)
        *periods, span = filters.calendar.span(filters.calendar.any_grain(0.4, 2))
        figures = [
            self._range(column, selection.narrowed(filters.is_in(p))).total() for p in periods
        ]
        subject = self._subject(column, selection, figures=figures)
        subject.slots["span"] = span
        return subject

    def member(self) -> Subject:
        filters, column = self._filters, self._column(adds_up=True)
        key, a, by = self._value()
        selection = filters.select((75, 25), [key.index], tests=0)
        figures = [
            self._range(column, some).total() for some in (selection.narrowed(by), selection)
        ]
        subject = self._subject(column, selection, figures=figures)
        subject.slots["a"], subject.guards = a, sort_of(key.names, key)
        return subject

    def rate(self) -> Subject:
        speaker = self.speaker
        money, counted = speaker.pick(self._amounts), speaker.pick(self._measures)
        unit = speaker.pick(
            [n[:-1] for n in counted.names if n in ("units", "hours", "items", "nights")]
        )
        selection = self._filters.select((40, 60), tests=0)
        figures = [self._range(column, selection).total() for column in (money, counted)]
        subject = self._subject(money, selection, figures=figures)
        subject.slots["unit"] = unit
        return subject

    def series(self, use: Use) -> Subject:
        speaker = self.speaker
        if use == "time":
            return self.groups("sum_by", by_time=True)
        if use in ("labels", "items") and speaker.chance(0.75) and self._filters.groups:
            return self.groups("sum_by")
        if use == "figures" and self._has_course and speaker.chance(0.08):
            return self.groups("sum_by", by_time=True)
        if use == "sum" and self._has_course and speaker.chance(0.07):
            return self._last_months()
        column = self._column(adds_up=use == "sum")
        weights = {"sum": _MOSTLY_FILTERED, "figures": (38, 47, 13, 2)}.get(use, _SELDOM_FILTERED)
        selection = self._filters.select(weights, tests=0.1 * (use == "sum"))
        subject = self._subject(column, selection, ranges=[self._range(column, selection)])
        subject.slots |= {"kind": subject.slots["row"], "kinds": subject.slots["rows"]}
        subject.guards = {"thing"}
        if use == "labels" and self._ledger.kind == "ledger":
            return self._by_record(subject, column, selection)
        if use in ("labels", "items"):
            subject.one_of = ("kind", "kinds")
        require(use == "sum" or len(subject.ranges[0].items) > 1)
        return subject

    def changes(self) -> Subject:
        require(self._has_course)
        filters, column, key = self._filters, self._column(adds_up=True), self._key()
        *periods, span = filters.calendar.span(filters.calendar.any_grain(0.7, 2))
        everything = Selection(self._ledger.records)
        ranges = [
            self._grouped("sum_by", column, everything.narrowed(filters.is_in(p)), key)
            for p in periods
        ]
        subject = self._subject(column, everything, ranges=ranges)
        subject.slots["span"] = span
        return self._by_key(subject, key)

    # What only a list has

    def groups(self, how: _Grouping, *, by_time: bool = False) -> Subject:
        """A range with an item for each value of a column, or for each month, quarter or year."""
        speaker, filters = self.speaker, self._filters
        column = None if how == "count_by" else self._column(adds_up=how == "sum_by")
        if by_time or (self._has_course and speaker.chance(0.2)):
            require(self._has_course)
            grain = filters.calendar.any_grain(0.25, 2)
            require(grain in _BY_GRAIN)
            selection = filters.select((70, 30), [DATES], tests=0)
            subject = self._subject(
                column, selection, ranges=[self._by_time(how, column, selection, grain)]
            )
            subject.slots |= nouns(grain)
            subject.guards, subject.one_of = {"time"}, ("kind", "kinds")
            return subject
        key = self._key()
        selection = filters.select(_SELDOM_FILTERED, [key.index], tests=0.03)
        subject = self._subject(
            column, selection, ranges=[self._grouped(how, column, selection, key)]
        )
        return self._by_key(subject, key)

    def records(self, *, filtered: bool = False, before: float = 0.4) -> Subject:
        """How many `rows` there are `at` some filters, and how many in all."""
        selection = self._filters.select(_FILTERED if filtered else (8, 56, 30, 6), tests=0.16)
        rows, at = selection.words(self.speaker, self.speaker.name(self._ledger.nouns).many, before)
        figures = [self._size(selection), self._size(Selection(self._ledger.records))]
        return Subject({"rows": rows, "at": at}, None, figures, one_of=("rows",))

    def values(self) -> Subject:
        """How many different `kinds` a column has."""
        key = self._key()
        selection = self._filters.select((60, 40), [key.index], tests=0)
        texts = {self._ledger.rows[row][key.index] for row in selection.rows} - {""}
        program = f"distinct {selection.program(self._records)} {symbol(key.header)}"
        subject = self._subject(None, selection, figures=[Figure(program, len(texts))])
        require(texts)
        return self._by_key(subject, key, always=True)

    def record(self, *, text: bool) -> tuple[Subject, Figure | Spans]:
        """One cell of the record `a`: its figure `x`, or its text `key`."""
        speaker, ledger = self.speaker, self._ledger
        key, row = speaker.pick(self._filters.keys), speaker.pick(ledger.records)
        others = [c for c in ledger.columns if c is not key and bool(c.measure) != text]
        column, a = speaker.pick(others), ledger.rows[row][key.index]
        cell, printed = symbol((row, column.index)), ledger.rows[row][column.index]
        require(a and printed and column.role != "flag")
        speaker.cuts.append(Cut([row], label=a))
        if key.role == "id" and (a.isdigit() or speaker.chance(0.5)):
            sign = speaker.pick(["", "", "#", "no. "]) * a.isdigit()
            a = f"{speaker.name(ledger.nouns).one} {sign}{a}"
        name = self._filters.name(column)
        # Of a long list, the graph may hold only the cell that the question names.
        also = f"cells {symbol(column.header)} where {self._records} {symbol((row, key.index))}"
        if not column.measure:
            guards = {"time"} if column.dates else sort_of(column.names, column)
            return Subject({"key": name, "a": a}, guards=guards), Spans(cell, [printed], also=also)
        value, scale = self._filters.figures[column.index][row], scale_of(column.measure, ledger)
        subject = Subject({"x": name, "a": a, "at": ""}, column.measure, guards={"thing"})
        return subject, Figure(cell, value, scale, also=also)

    def cells(self) -> tuple[Subject, str]:
        """A range of `x` whose items are labelled by the column `key`, and its header."""
        speaker, column = self.speaker, self._column(adds_up=False)
        key = speaker.pick(
            [c for c in self._ledger.columns if not c.measure and c.role not in ("flag", "text")]
        )
        selection = self._filters.select(_SELDOM_FILTERED, [key.index], tests=0)
        series = self._range(column, selection, key.index)
        require(all(label for label, _ in series.items))
        subject = self._subject(column, selection, ranges=[series])
        subject.slots["key"] = self._filters.name(key)
        subject.guards = {"time"} if key.dates else sort_of(key.names, key)
        return subject, symbol(key.header)

    def money(self, *, by_one: bool) -> Subject:
        """The sum of the list's one column of amounts, unnamed, perhaps for one party `a`."""
        require(len(self._amounts) == 1 and self._ledger.kind == "ledger")
        filters, [column] = self._filters, self._amounts
        if not by_one:
            selection = narrowed = filters.select(_MOSTLY_FILTERED, tests=0.03)
        else:
            key, a, by = self._value(lambda key: key.is_person)
            selection = filters.select((45, 45, 10), [key.index], tests=0)
            narrowed = selection.narrowed(by)
        subject = self._subject(None, selection, figures=[self._range(column, narrowed).total()])
        subject.measure = column.measure
        subject.slots |= self._verbs(column) | ({"a": a} if by_one else {})
        return subject

    def product(self) -> Subject:
        """A quantity `x` times a price `y`, summed over records."""
        speaker, filters = self.speaker, self._filters
        measures = [(column, column.measure) for column in self._measures if column.measure]
        prices = [c for c, m in measures if m.unit == "money" and not m.sums_over_members]
        counts = [c for c, m in measures if m.unit != "money" and m.sums_over_members]
        quantity, price = speaker.pick(counts), speaker.pick(prices)
        selection = filters.select((55, 45), tests=0)
        both = [
            (filters.figures[quantity.index].get(r), filters.figures[price.index].get(r))
            for r in selection.rows
        ]
        amounts = [a * b for a, b in both if a is not None and b is not None]
        require(amounts and len(amounts) == len(both))
        program = selection.program(f"times {filters.whole(quantity)} {filters.whole(price)}")
        subject = self._subject(
            quantity, selection, figures=[Figure(f"sum {program}", sum(amounts))], before=0
        )
        subject.slots["y"], subject.measure = filters.name(price), None
        subject.is_plain = len(prices) == len(counts) == 1 and not self._amounts
        return subject

    # Drawing columns

    def _column(self, *, adds_up: bool) -> Column:
        columns = self._additive if adds_up else self._measures
        return self.speaker.pick(columns + [c for c in self._amounts[:1] if c in columns] * 2)

    def _key(self) -> Column:
        return self.speaker.pick([key for key in self._filters.groups if key.role != "flag"])

    def _value(self, fits: Callable[[Column], bool] = bool) -> tuple[Column, str, Filter]:
        filters = self._filters
        key = self.speaker.pick([key for key in filters.groups if key.role != "flag" and fits(key)])
        value = self.speaker.pick([value for value in key.values if filters.is_unique(key, value)])
        return key, filters.say(key, value), filters.is_value(key, value)

    # Programs

    def _range(self, column: Column, selection: Selection, labels: int = 0) -> Series:
        assert column.measure
        figures, rows = self._filters.figures[column.index], self._ledger.rows
        items = [Item(rows[row][labels], figures[row]) for row in selection.rows if row in figures]
        program = selection.program(self._filters.whole(column), column.index)
        return Series(program, items, scale_of(column.measure, self._ledger))

    def _size(self, selection: Selection) -> Figure:
        tested = [
            c
            for c in self._measures
            for by in selection.filters
            if by.test and by.column == c.index
        ]
        program = (
            self._range(tested[0], selection).program
            if tested
            else selection.program(self._records)
        )
        return Figure(f"size {program}", len(selection.rows))

    def _grouped(
        self, how: _Grouping, column: Column | None, selection: Selection, key: Column
    ) -> Series:
        groups = [(value.text, value.rows) for value in key.values]
        return self._reduced(how, column, selection, symbol(key.header), groups)

    def _by_time(
        self, how: _Grouping, column: Column | None, selection: Selection, grain: Grain
    ) -> Series:
        filters = self._filters
        assert filters.date
        groups: dict[range, list[int]] = {months(p): [] for p in filters.calendar.periods[grain]}
        for month, rows in filters.months.items():
            groups[months(around(month, grain))] += rows
        labelled = [
            (f"{span.start // 12}-{span.start % 12 + 1:02}", rows) for span, rows in groups.items()
        ]
        series = self._reduced(
            how, column, selection, f"{_BY_GRAIN[grain]} {symbol(filters.date.header)}", labelled
        )
        # A month without records would be the lowest to some people, and no month at all to others.
        spans = list(groups)
        require(len(series.items) * len(spans[0]) == spans[-1].stop - spans[0].start)
        return series

    def _reduced(
        self,
        how: _Grouping,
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
            self._range(column, selection)
            if column
            else Series(selection.program(self._records), ())
        )
        return Series(f"{how} {whole.program} {key}", items, whole.scale)

    def _last_months(self) -> Subject:
        speaker, column = self.speaker, self._column(adds_up=True)
        selection = self._filters.select((60, 40), [DATES], tests=0)
        series, up = self._by_time("sum_by", column, selection, "month"), speaker.chance(0.75)
        count = speaker.pick([n for n in (2, 3, 3, 3, 4, 6) if n < len(series.items)])
        n, leaf = speaker.count(count)
        program = f"{'last' if up else 'first'} {series.program} {leaf}"
        series = replace(
            series, program=program, items=series.items[-count:] if up else series.items[:count]
        )
        subject = self._subject(column, selection, ranges=[series])
        subject.slots["at"] = joined(
            subject.slots["at"], speaker.phrase("at_last", (), up, n=n, **nouns("month"))
        )
        return subject

    # Words

    def _subject(
        self,
        column: Column | None,
        selection: Selection,
        *,
        figures: Sequence[Figure] = (),
        ranges: Sequence[Series] = (),
        before: float = 0.2,
    ) -> Subject:
        speaker, record = self.speaker, self.speaker.name(self._ledger.nouns)
        slots = {"row": record.one, "rows": record.many}
        if column is None:
            return Subject(slots | {"at": selection.words(speaker)[1]}, None, figures, ranges)
        assert column.measure
        x, at = selection.words(speaker, self._filters.name(column), before)
        subject = Subject(
            slots | {"x": x, "at": at} | self._verbs(column), column.measure, figures, ranges
        )
        subject.adds_up = column.measure.sums_over_members
        subject.is_plain = (
            self._amounts == [column] and x in column.names and self._ledger.kind == "ledger"
        )
        return subject

    def _by_key(self, subject: Subject, key: Column, *, always: bool = False) -> Subject:
        kind, kinds = self.speaker.name([*zip(key.names, key.plurals, strict=True)])
        subject.slots |= {"kind": kind, "kinds": kinds}
        subject.guards = sort_of(key.names, key)
        # "Who" and "where" will do if only one column could be meant.
        rivals = [
            c for c in self._ledger.columns if c.values and sort_of(c.names, c) == subject.guards
        ]
        if always or len(rivals) > 1 or subject.guards == {"thing"}:
            subject.one_of = ("kind", "kinds")
        self.speaker.cuts += [Cut(columns=[key.index])] * (
            len(rivals) == 1 or "people" not in subject.guards
        )
        return subject

    def _by_record(self, subject: Subject, column: Column, selection: Selection) -> Subject:
        """Records named as groups of one, since any of a list's columns could be its labels."""
        keys, rows = self._filters.keys, self._ledger.rows
        key = self.speaker.pick([key for key in keys if key.values] or keys)
        groups = [(rows[row][key.index], [row]) for row in selection.rows]
        require(all(label for label, _ in groups))
        how: _Grouping = "sum_by" if subject.adds_up else "mean_by"
        subject.ranges = [self._reduced(how, column, selection, symbol(key.header), groups)]
        people = [column for column in self._ledger.columns if column.is_person]
        subject.one_of = () if people == [key] else ("kind", "kinds")
        subject.guards = sort_of(key.names, key)
        return subject

    def _verbs(self, column: Column) -> dict[str, str]:
        if not column.measure or not column.measure.verbs:
            return {}
        verb = self.speaker.pick(column.measure.verbs)
        return {"verb": verb.base, "verbed": verb.participle}
