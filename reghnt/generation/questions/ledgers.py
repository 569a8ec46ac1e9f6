"""The subjects of a list: single records, sums over those that pass filters, and groups."""

import operator
from collections.abc import Sequence
from dataclasses import replace

from ..sheets.sheet import Column, Grid, Ledger, Measure
from .calendars import nouns
from .columns import BY_GRAIN, Grouping
from .filters import DATES, Filter, Selection
from .ledger_words import LIMITS, LedgerWords
from .sources import Use
from .speaker import joined, sort_of
from .subjects import Figure, Item, Series, Spans, Subject, require, symbol

# How likely a question is to have no filter, one, two or three.
_MOSTLY_FILTERED, _FILTERED, _SELDOM_FILTERED = (12, 38, 36, 14), (0, 46, 40, 14), (52, 35, 13)
_LONGEST_LISTING = 10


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


class LedgerSource(LedgerWords):
    def figure(self) -> Subject:
        if self._is_of_records(0.25):
            subject = self.entries.across([column := self._column(adds_up=False)])
            subject.slots["x"], subject.measure = subject.names[0], column.measure
            return subject
        column = self._column(adds_up=True)
        selection = self.filters.select(_FILTERED, tests=0)
        return self._subject(
            column, selection, figures=[self._ranges.figures(column, selection).total()]
        )

    def peers(self, count: int, *, timeless: bool = False) -> Subject:
        speaker, filters = self.speaker, self.filters
        if self._is_of_records(0.3):
            return self.entries.peers(self._column(adds_up=False), count)
        column = self._summed(0.2 * (count == 2))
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
        if column and count == 2 and speaker.chance(0.2):
            subject = self._means(self._column(adds_up=False), selection, by)
            return replace(subject, names=names, guards=guards)
        subject = self._totals(column, selection, by)
        subject.names, subject.guards = names, guards
        if column is None:
            return subject
        conditions = [f"either {one.condition}" for one in by[:-1]] + [by[-1].condition]
        rows = {row for one in by for row in one.rows}
        either = Filter(by[0].column, "", " ".join(conditions), rows)
        subject.ranges = [self._ranges.figures(column, selection.narrowed(either))]
        return subject

    def items(self, count: int, *, alike: bool = False) -> Subject:
        if self._is_of_records(0.65):
            columns = self.speaker.some(self._measures, count)
            sorts = {c.measure and (c.measure.unit, c.measure.sums_over_members) for c in columns}
            require(len(sorts) == 1 and sorts != {("number", False)})
            return self.entries.across(columns)
        columns = self.speaker.some(self._additive, count)
        require(len({(c.role, c.measure and c.measure.unit) for c in columns}) == 1)
        selection = self.filters.select((40, 50, 10), tests=0)
        figures = [self._ranges.figures(column, selection).total() for column in columns]
        names, at = [*map(self.filters.name, columns)], selection.words(self.speaker)[1]
        return Subject({"at": at}, None, figures, names=names)

    def change(self, *, steps: int = 1, to_latest: bool = False) -> Subject:
        require(self._has_course and steps == 1 and not to_latest)
        filters, column = self.filters, self._summed(0.3)
        selection = filters.select((55, 45), [DATES], tests=0)
        *periods, span = filters.calendar.span(filters.calendar.any_grain(0.4, 2))
        subject = self._totals(column, selection, [*map(filters.is_in, periods)])
        subject.slots["span"] = span
        return subject

    def member(self) -> Subject:
        filters, column = self.filters, self._column(adds_up=True)
        key, a, by = self._value()
        selection = filters.select((75, 25), [key.index], tests=0)
        figures = [
            self._ranges.figures(column, some).total()
            for some in (selection.narrowed(by), selection)
        ]
        subject = self._subject(column, selection, figures=figures)
        subject.slots["a"], subject.guards = a, sort_of(key.names, key)
        return subject

    def part(self, *, of_profit: bool = False) -> Subject:
        require(not of_profit)
        subject = self.member()
        x, a = subject.slots["x"], subject.slots.pop("a")
        own = self.speaker.pick([f"{a} {x}", f"{x} for {a}"])
        return replace(subject, slots={"x": own, "y": f"total {x}", "at": subject.slots["at"]})

    def rate(self) -> Subject:
        money, counted, unit = self._rate()
        selection = self.filters.select((40, 60), tests=0)
        figures = [self._ranges.figures(column, selection).total() for column in (money, counted)]
        subject = self._subject(money, selection, figures=figures)
        subject.slots["unit"] = unit
        return subject

    def budgets(self) -> Subject:
        """Two columns in like units, of which the second may be a limit on the first."""
        speaker, everything = self.speaker, Selection(self.ledger.records)
        limits = [column for column in self._measures if LIMITS.search(column.names[0])]
        base = speaker.pick(limits or self._measures)
        column = speaker.pick([column for column in self._additive if column is not base])
        assert column.measure and base.measure
        require((column.measure.unit == "money") == (base.measure.unit == "money"))
        require(
            not column.measure.sums_over_time if limits else column.role == base.role != "number"
        )
        ranges = [self._ranges.figures(one, everything) for one in (column, base)]
        require(all(len(one.items) == len(everything.rows) for one in ranges))
        subject = self._of_records(self._subject(column, everything, ranges=ranges))
        subject.slots["base"] = speaker.pick(["", "the ", "their "]) + self.filters.name(base)
        subject.is_plain = subject.adds_up = bool(limits)
        subject.has_labels = self._is_keyed
        return subject

    def series(self, use: Use) -> Subject:
        speaker = self.speaker
        if use == "time":
            return self.groups("sum_by", by_time=True)
        if use == "labels" and speaker.chance(0.25):
            return self._rates() if speaker.chance(0.6) else self._values()
        if use in ("labels", "items") and speaker.chance(0.75) and self.filters.groups:
            return self.groups("sum_by")
        if use == "figures" and self._has_course and speaker.chance(0.08):
            return self.groups("sum_by", by_time=True)
        if use == "sum" and self._has_course and speaker.chance(0.07):
            return self._last_months()
        column = self._column(adds_up=use == "sum")
        weights = {"sum": _MOSTLY_FILTERED, "figures": (30, 42, 23, 5)}.get(use, _SELDOM_FILTERED)
        selection = self.filters.select(weights, tests=0.14 * (use == "sum"))
        subject = self._of_records(
            self.measured(column, selection), named=use in ("labels", "items")
        )
        if use == "figures" and subject.is_plain and speaker.chance(0.25):
            size = speaker.pick(["value", "value", "size", "amount"])
            subject.slots["x"] = f"{subject.slots['row']} {size}"
        if use == "labels" and self.ledger.kind == "ledger":
            return self._by_record(subject, column, selection)
        require(use == "sum" or len(subject.ranges[0].items) > 1)
        return subject

    def changes(self) -> Subject:
        require(self._has_course)
        filters, column, key = self.filters, self._column(adds_up=True), self._key()
        *periods, span = filters.calendar.span(filters.calendar.any_grain(0.7, 2))
        everything = Selection(self.ledger.records)
        ranges = [
            self._ranges.grouped("sum_by", column, everything.narrowed(filters.is_in(p)), key)
            for p in periods
        ]
        subject = self._subject(column, everything, ranges=ranges)
        subject.slots["span"] = span
        return self._by_key(subject, key)

    # What only a list has

    def groups(self, how: Grouping, *, by_time: bool = False) -> Subject:
        """A range with an item for each value of a column, or for each month, quarter or year."""
        speaker, filters = self.speaker, self.filters
        column = None if how == "count_by" else self._column(adds_up=how == "sum_by")
        if by_time or (self._has_course and speaker.chance(0.2)):
            require(self._has_course)
            grain = filters.calendar.any_grain(0.25, 2)
            require(grain in BY_GRAIN)
            selection = filters.select((70, 30), [DATES], tests=0)
            subject = self._subject(
                column, selection, ranges=[self._ranges.by_time(how, column, selection, grain)]
            )
            subject.slots |= nouns(grain)
            subject.guards, subject.one_of = {"time"}, ("kind", "kinds")
            return subject
        key = self._key()
        selection = filters.select(_SELDOM_FILTERED, [key.index], tests=0.03)
        subject = self._subject(
            column, selection, ranges=[self._ranges.grouped(how, column, selection, key)]
        )
        return self._by_key(subject, key)

    def ranked(self, column: Column) -> Subject:
        """A column's range, whose items are the records by name."""
        selection = self.filters.select(_SELDOM_FILTERED, tests=0)
        ranges = [self._ranges.figures(column, selection)]
        subject = self._of_records(self._subject(column, selection, ranges=ranges, before=0))
        is_list = self.ledger.kind == "ledger"
        return self._by_record(subject, column, selection) if is_list else subject

    def records(self, *, filtered: bool = False, before: float = 0.4) -> Subject:
        """How many `rows` there are `at` some filters, and how many in all."""
        selection = self.filters.select(_FILTERED if filtered else (6, 40, 40, 14), tests=0.18)
        return self.counted(selection, before)

    def counted(self, selection: Selection, before: float = 0.4) -> Subject:
        rows, at = selection.words(self.speaker, self.speaker.name(self.ledger.nouns).many, before)
        figures = [self._ranges.size(selection), self._ranges.size(Selection(self.ledger.records))]
        return Subject(
            {"rows": rows, "at": at}, None, figures, one_of=("rows",), selection=selection
        )

    def measured(self, column: Column, selection: Selection) -> Subject:
        """The range of a column's figures in some records."""
        return self._subject(column, selection, ranges=[self._ranges.figures(column, selection)])

    def grouped(self, column: Column | None, selection: Selection, key: Column) -> Subject:
        """A column's sum, or the number of records, for each value of `key`."""
        series = self._ranges.grouped("sum_by" if column else "count_by", column, selection, key)
        return self._by_key(self._subject(column, selection, ranges=[series]), key)

    def shares(self, *, of_amount: bool) -> Subject:
        """A count or a sum over the records that pass a `filter`, and over those that may."""
        speaker, filters = self.speaker, self.filters
        column = self._column(adds_up=True) if of_amount else None
        some = filters.select((0, 60, 40), tests=0.12)
        *others, by = some.filters
        every = Selection(self.ledger.records)
        for other in others:
            every = every.narrowed(other)
        require(not any(other.test for other in others))
        figures = [self._total(column, selection) for selection in (some, every)]
        if column:
            subject = self._subject(column, every, figures=figures)
            subject.slots["x"] = joined(subject.slots["x"], subject.slots.pop("at"))
        else:
            rows = joined(*every.words(speaker, speaker.name(self.ledger.nouns).many, 0.8))
            subject = Subject({"rows": rows}, None, figures, one_of=("rows",))
        subject.slots["filter"] = by.words
        return subject

    def listed(self, *, named: bool) -> tuple[Subject, Spans]:
        """The cells of the `rows` that pass a `filter`: in the column `keys`, or their names."""
        speaker, ledger, filters = self.speaker, self.ledger, self.filters
        if named:
            key = speaker.pick([c for c in ledger.columns if c.plurals and c.role != "flag"])
        else:
            key = speaker.pick(filters.keys[:1])
        selection = filters.select((0, 40, 45, 15), [key.index], tests=0.2)
        texts = [ledger.rows[row][key.index] for row in selection.rows]
        require(0 < len(texts) == len(set(texts) - {""}) <= _LONGEST_LISTING)
        # One test and nothing else is a question about those that pass.
        require(len(selection.filters) > 1 or not selection.filters[0].test)
        rows, at = selection.words(speaker, speaker.name(ledger.nouns).many, 0.3)
        require(at)
        subject = Subject({"rows": rows, "filter": at}, one_of=("rows",) * (not named))
        if named:
            subject.slots["keys"] = speaker.name(key.plurals)
            subject.guards = sort_of(key.names, key)
        return subject, Spans(f"cells {symbol(key.header)} {self._ranges.chosen(selection)}", texts)

    def values(self) -> Subject:
        """How many different `kinds` a column has."""
        key = self._key()
        selection = self.filters.select((60, 40), [key.index], tests=0)
        texts = {self.ledger.rows[row][key.index] for row in selection.rows} - {""}
        program = f"distinct {selection.program(self._ranges.records)} {symbol(key.header)}"
        subject = self._subject(None, selection, figures=[Figure(program, len(texts))])
        require(texts)
        return self._by_key(subject, key, always=True)

    def record(self, *, text: bool) -> tuple[Subject, Figure | Spans]:
        """One cell of the record `a`: its figure `x`, or its text `key`."""
        speaker, ledger = self.speaker, self.ledger
        key, [row], [a] = self.entries.draw(1)
        others = [c for c in ledger.columns if c is not key and bool(c.measure) != text]
        return self.cell(row, speaker.pick(others), key, a)

    def cell(self, row: int, column: Column, key: Column, a: str) -> tuple[Subject, Figure | Spans]:
        """Of the record that `key` calls `a`."""
        cell, printed = symbol((row, column.index)), self.ledger.rows[row][column.index]
        require(printed and column.role != "flag")
        name = self.filters.name(column)
        # Of a long list, the graph may hold only the cell that the question names.
        also = (
            f"cells {symbol(column.header)} where {self._ranges.records} {symbol((row, key.index))}"
        )
        if not column.measure:
            guards = {"time"} if column.dates else sort_of(column.names, column)
            return Subject({"key": name, "a": a}, guards=guards), Spans(cell, [printed], also=also)
        subject = Subject({"x": name, "a": a, "at": ""}, column.measure, guards={"thing"})
        return subject, replace(self.entries.figure(column, row), also=also)

    def cells(self) -> tuple[Subject, str]:
        """A range of `x` whose items are labelled by the column `key`, and its header."""
        speaker, column = self.speaker, self._column(adds_up=False)
        key = speaker.pick(
            [c for c in self.ledger.columns if not c.measure and c.role not in ("flag", "text")]
        )
        selection = self.filters.select(_SELDOM_FILTERED, [key.index], tests=0)
        series = self._ranges.figures(column, selection, key.index)
        require(all(label for label, _ in series.items))
        subject = self._subject(column, selection, ranges=[series])
        subject.slots["key"] = self.filters.name(key)
        subject.guards = {"time"} if key.dates else sort_of(key.names, key)
        return subject, symbol(key.header)

    def money(self, *, by_one: bool) -> Subject:
        """The sum of the list's one column of amounts, unnamed, perhaps for one party `a`."""
        require(len(self._amounts) == 1 and self.ledger.kind == "ledger")
        filters, [column] = self.filters, self._amounts
        if not by_one:
            selection = narrowed = filters.select(_MOSTLY_FILTERED, tests=0.03)
        else:
            key, a, by = self._value(lambda key: key.is_person)
            selection = filters.select((45, 45, 10), [key.index], tests=0)
            narrowed = selection.narrowed(by._replace(words=f"for {a}"))
        subject = self._subject(
            None, selection, figures=[self._ranges.figures(column, narrowed).total()]
        )
        subject.measure, subject.selection, subject.column = column.measure, narrowed, column
        subject.slots |= self._verbs(column) | ({"a": a} if by_one else {})
        return subject

    def product(self) -> Subject:
        """A quantity `x` times a price `y`, summed over records or of one."""
        is_one = self._is_of_records(0.45)
        quantity, price, selection, series = self._products((1,) if is_one else (55, 45))
        if is_one:
            one = self.entries.across([quantity, price])
            one.slots |= {"x": one.names[0], "y": one.names[1]}
            figure = one.figures[0] * one.figures[1]
            return replace(one, figures=[figure], is_plain=self._has_one_product)
        subject = self._subject(quantity, selection, figures=[series.total()], before=0)
        subject.slots["y"], subject.measure = self.filters.name(price), None
        subject.is_plain = self._has_one_product
        return subject

    # Ranges of two columns, and of time

    def _products(self, weights: Sequence[float]) -> tuple[Column, Column, Selection, Series]:
        speaker, filters = self.speaker, self.filters
        measures = [(column, column.measure) for column in self._measures if column.measure]
        quantity = speaker.pick(
            [c for c, m in measures if m.unit != "money" and m.sums_over_members]
        )
        price = speaker.pick(
            [c for c, m in measures if m.unit == "money" and not m.sums_over_members]
        )
        selection = filters.select(weights, tests=0)
        left, right = (self._ranges.figures(one, selection).items for one in (quantity, price))
        require(len(left) == len(right) == len(selection.rows))
        items = [Item(a.label, a.value * b.value) for a, b in zip(left, right, strict=True)]
        program = selection.program(f"times {filters.whole(quantity)} {filters.whole(price)}")
        return quantity, price, selection, Series(program, items)

    def _values(self) -> Subject:
        """What each record is worth, where the list has only a quantity and a price."""
        require(self._is_keyed and self._has_one_product)
        quantity, price, selection, series = self._products((80, 20))
        subject = self._of_records(self._subject(None, selection, ranges=[series]))
        both = f"{self.filters.name(quantity)} times {self.filters.name(price)}"
        options = ["value", "total value", both, f"value ({both})"]
        subject.slots["x"] = self.speaker.pick(options + ["stock value"] * 4 * ("stock" in both))
        subject.measure = Measure((), sums_over_time=False)
        return subject

    def _rates(self) -> Subject:
        """Money per unit, for each member or each group."""
        (money, counted, unit), everything = self._rate(), Selection(self.ledger.records)
        subject = self._subject(money, everything)
        if self.ledger.kind == "ledger":
            self._by_key(subject, key := self._key())
            a, b = (
                self._ranges.grouped("sum_by", one, everything, key) for one in (money, counted)
            )
        else:
            self._of_records(subject)
            a, b = (self._ranges.figures(one, everything) for one in (money, counted))
        require(all(b.values) and not a.scale)
        subject.slots["x"] += f" per {unit}"
        rates = a.paired("per", b, operator.truediv)
        measure = Measure((), sums_over_time=False, sums_over_members=False)
        return replace(subject, ranges=[rates], measure=measure, adds_up=False, is_plain=False)

    def _last_months(self) -> Subject:
        speaker, column = self.speaker, self._column(adds_up=True)
        selection = self.filters.select((60, 40), [DATES], tests=0)
        series, up = (
            self._ranges.by_time("sum_by", column, selection, "month"),
            speaker.chance(0.75),
        )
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
