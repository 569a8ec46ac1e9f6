"""Ways of picking out some of a list's records: by a value, by a test on a figure, by date."""

import dataclasses
import datetime
import operator
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..sheets.sheet import Column, Ledger, Measure, Period, Value
from .calendars import Calendar, Stretch, months
from .speaker import Cut, Speaker, joined, sort_of
from .subjects import Figure, read_figure, require, symbol

_YES = ("yes", "y", "true")
DATES = 1000  # periods come after every column, in a program's nest of conditions
_TESTS = {
    "over": ("over", True, operator.gt),
    "under": ("over", False, operator.lt),
    "at_least": ("at_least", True, operator.ge),
    "at_most": ("at_least", False, operator.le),
}


class Threshold(NamedTuple):
    """A test on figures, such as "at least $500"."""

    words: str
    operator: str
    limit: Figure

    @classmethod
    def near(cls, speaker: Speaker, values: Sequence[float], measure: Measure) -> "Threshold":
        name = speaker.pick(["over"] * 6 + ["under"] * 3 + ["at_least", "at_least", "at_most"])
        words, limit = speaker.amount(speaker.pick(values) * speaker.rng.uniform(0.9, 1.1), measure)
        kind, up, _ = _TESTS[name]
        return cls(speaker.phrase(kind, (), up, limit=words), name, limit)

    def passes(self, value: float) -> bool:
        return bool(_TESTS[self.operator][2](round(value, 6), self.limit.value))


class Filter(NamedTuple):
    column: int
    words: str
    condition: str
    rows: Collection[int]
    adjective: str = ""  # other words for it, that stand before a noun
    test: Threshold | None = None


@dataclass
class Selection:
    """The records that pass some filters."""

    rows: Sequence[int]
    filters: list[Filter] = dataclasses.field(default_factory=list)

    def narrowed(self, by: Filter) -> "Selection":
        return Selection([row for row in self.rows if row in by.rows], [*self.filters, by])

    def program(self, whole: str, column: int | None = None) -> str:
        """That column's range `whole`, narrowed. A test on its own figures needs no `where`."""
        own = [by.test for by in self.filters if by.test and by.column == column]
        for by in sorted(self.filters, key=lambda by: by.column):
            if not (by.test and by.column == column):
                whole = f"where {whole} {by.condition}"
        return f"{own[0].operator} {whole} {own[0].limit.program}" if own else whole

    def words(self, speaker: Speaker, noun: str = "", often: float = 0) -> tuple[str, str]:
        """The noun, with some probability after an adjective, and the phrases that follow it."""
        filters = list(self.filters)
        if speaker.chance(0.2):
            speaker.rng.shuffle(filters)
        first = next((by for by in filters if by.adjective), None)
        if first and noun and speaker.chance(often if first.words else 1):
            filters.remove(first)
            noun = f"{first.adjective} {noun}"
        return noun, joined(*(by.words for by in filters))


class Filters:
    """A list's columns by what they can be asked, and the filters that they make."""

    def __init__(self, speaker: Speaker, ledger: Ledger) -> None:
        self._speaker, self._ledger = speaker, ledger
        self.figures = {c.index: self._read(c) for c in ledger.columns if c.measure}
        self.measures = [column for column in ledger.columns if column.measure]
        self.groups = [c for c in ledger.columns if 1 < len(c.values) < 0.75 * len(ledger.records)]
        self.keys = [
            c for c in ledger.columns if c.role == "id" or len(c.values) == len(ledger.records)
        ]
        self.date = _main_date(ledger)
        self.days: Mapping[int, datetime.date] = {}
        if self.date:
            self.days = {r: d for r, d in zip(ledger.records, self.date.dates, strict=True) if d}
            rows: dict[Period, list[int]] = {}
            for row, day in self.days.items():
                rows.setdefault(Period(day.year, "month", day.month), []).append(row)
            self.months = rows
            self.calendar = Calendar(speaker, {p: Cut(r) for p, r in rows.items()}, whole=False)

    def select(
        self, weights: Sequence[float], without: Collection[int] = (), *, tests: float = 0.1
    ) -> Selection:
        """Some records, by no filter, by one, by two or by three, as likely as `weights` say."""
        speaker, selection = self._speaker, Selection(self._ledger.records)
        used, count = set(without), speaker.rng.choices(range(len(weights)), weights)[0]
        has_date = self.date and DATES not in used and speaker.chance(0.25 * count)
        for place in range(count):
            is_date = bool(has_date) and place == count - 1
            selection = selection.narrowed(self.further(selection, used, is_date, tests))
        return selection

    def further(
        self, among: Selection, without: Collection[int], is_date: bool, tests: float
    ) -> Filter:
        """A filter on another column, which some of those records pass."""
        speaker, used = self._speaker, {*without, *(by.column for by in among.filters)}
        if is_date:
            require(self.date and DATES not in used)
            return self._by_date(among)
        if speaker.chance(tests) and not any(by.test for by in among.filters):
            return self._by_test(
                speaker.pick([c for c in self.measures if c.index not in used]), among
            )
        flags = [column for column in self.groups if column.role == "flag"]
        return self.by_text(
            speaker.pick([c for c in self.groups + flags if c.index not in used]), among
        )

    def is_value(self, column: Column, value: Value) -> Filter:
        return Filter(column.index, "", symbol((value.rows[0], column.index)), set(value.rows))

    def is_in(self, period: Period) -> Filter:
        return self.during(Stretch("", self._speaker.pointer(period), months(period)))

    def during(self, stretch: Stretch) -> Filter:
        rows = {
            r for p, rows in self.months.items() if months(p).start in stretch.months for r in rows
        }
        return Filter(DATES, stretch.words, stretch.condition, rows)

    def name(self, column: Column) -> str:
        # Without its amounts, a list's prices or other money might be taken for them.
        others = (c.measure for c in self.measures if c is not column)
        if column.role != "amount" or not any(m and m.unit == "money" for m in others):
            self._speaker.cuts.append(Cut(columns=[column.index]))
        return self._speaker.name(column.names)

    def say(self, column: Column, value: Value, *, needed: bool = True) -> str:
        """A value as printed, in lower case, or as a first name that is unique."""
        speaker, text = self._speaker, value.text
        if needed:
            speaker.cuts += [Cut(value.rows, label=text)] * 2 + [Cut((), [column.index], text)]
        first, space, _ = text.partition(" ")
        if space and column.is_person and len(first) > 2 and speaker.chance(0.15):
            is_alone = (
                sum(first in other.text for c in self._ledger.columns for other in c.values) == 1
            )
            return first if is_alone else text
        return text.lower() if column.role == "category" and speaker.chance(0.3) else text

    def is_unique(self, column: Column, value: Value) -> bool:
        """Whether no other column has this value, so that it need not be named."""
        others = (other for c in self._ledger.columns if c is not column for other in c.values)
        return not any(other.text == value.text for other in others)

    def by_text(self, column: Column, among: Selection) -> Filter:
        speaker, guards = self._speaker, sort_of(column.names, column)
        text = self._ledger.rows[speaker.pick(among.rows)][column.index]
        value = speaker.pick([value for value in column.values if value.text == text])
        by, draw = self.is_value(column, value), speaker.rng.random()
        if column.role == "flag":
            return self._by_flag(column, value, by)
        is_unique = self.is_unique(column, value)
        if draw < 0.12 and is_unique and len(column.values) > 2:
            a = self.say(column, value, needed=False)
            if draw < 0.06:
                rows = {row for other in column.values if other is not value for row in other.rows}
                require(len(rows) + len(value.rows) == len(self._ledger.records))
                return Filter(
                    column.index, speaker.phrase("at_not", guards, a=a), f"not {by.condition}", rows
                )
            other = speaker.pick([other for other in column.values if other is not value])
            words = speaker.phrase(
                "at_either", guards, a=a, b=self.say(column, other, needed=False)
            )
            condition = f"either {by.condition} {self.is_value(column, other).condition}"
            return Filter(column.index, words, condition, {*value.rows, *other.rows})
        a = self.say(column, value)
        if not is_unique or draw < 0.3:
            key = speaker.name(column.names)
            return by._replace(words=speaker.phrase("at_keyed", guards, key=key, a=a))
        if value.adjectives:
            adjective = speaker.name(value.adjectives)
            lead = speaker.pick(["that are", "that were", "marked", "marked as", "with status"])
            return by._replace(words=f"{lead} {adjective}", adjective=adjective)
        if column.phrases and speaker.chance(0.6):
            words = speaker.pick(column.phrases).format(v=a)
        else:
            words = speaker.phrase("at_value", guards, a=a)
        return by._replace(words=words, adjective=a * column.is_attributive)

    def _by_flag(self, column: Column, value: Value, by: Filter) -> Filter:
        speaker = self._speaker
        speaker.cuts.append(Cut(columns=[column.index]))
        adjective = speaker.name(value.adjectives)
        if speaker.chance(0.2):
            words = speaker.phrase("at_keyed", key=column.names[0], a=value.text)
        else:
            yes = speaker.pick([other for other in column.values if other.text.lower() in _YES])
            words = speaker.phrase("at_flag", (), value is yes, key=speaker.name(yes.adjectives))
        return by._replace(words=words, adjective=adjective)

    def _by_test(self, column: Column, among: Selection) -> Filter:
        assert column.measure
        figures = self.figures[column.index]
        test = Threshold.near(
            self._speaker, [figures[r] for r in among.rows if r in figures], column.measure
        )
        rows = {row for row, figure in figures.items() if test.passes(figure)}
        require(0 < len(rows) < len(figures))
        words = self._speaker.phrase("at_test", y=self.name(column), test=test.words)
        if column.role == "amount" and self._ledger.currency in test.words:
            is_the_money = sum(c.measure.unit == "money" for c in self.measures if c.measure) == 1
            words = test.words if is_the_money else words
        condition = f"{test.operator} {self.whole(column)} {test.limit.program}"
        return Filter(column.index, words, condition, rows, test=test)

    def _by_date(self, among: Selection) -> Filter:
        assert self.date
        speaker, calendar, draw = self._speaker, self.calendar, self._speaker.rng.random()
        day, grain = self.days[speaker.pick(among.rows)], calendar.any_grain(0.35)
        if draw < 0.07:
            word, operator, test = speaker.pick(
                [("on", "", day.__eq__)] * 2
                + [
                    ("after", "after ", day.__lt__),
                    ("before", "before ", day.__gt__),
                    ("since", "since ", day.__le__),
                ]
            )
            rows = {row for row, other in self.days.items() if test(other)}
            by = Filter(DATES, f"{word} {calendar.day(day)}", operator + speaker.pointer(day), rows)
        elif draw < 0.27:
            by = self.during(calendar.run(grain))
        else:
            month = day.year * 12 + day.month - 1
            by = self.during(
                calendar.inside(next(p for p in calendar.periods[grain] if month in months(p)))
            )
        # The dates of a staff list say when someone joined, and not when they were paid.
        if self.date.verbs and speaker.chance(1 if self.are_start_dates else 0.1):
            return by._replace(words=f"{speaker.pick(self.date.verbs).participle} {by.words}")
        return by

    @property
    def are_start_dates(self) -> bool:
        return len({day.year for day in self.days.values()}) > 3

    def whole(self, column: Column) -> str:
        return f"column {symbol((next(iter(self.figures[column.index])), column.index))}"

    def _read(self, column: Column) -> dict[int, float]:
        rows = self._ledger.rows
        figures = ((row, read_figure(rows[row][column.index])) for row in self._ledger.records)
        return {row: figure for row, figure in figures if figure is not None}


def _main_date(ledger: Ledger) -> Column | None:
    """The column that "in March" speaks of: the first of dates, unless another comes before it."""
    dated = [column for column in ledger.columns if column.dates]
    if not dated or not all(dated[0].dates):
        return None
    pairs = (pair for other in dated[1:] for pair in zip(dated[0].dates, other.dates, strict=True))
    return None if any(own and other and other < own for own, other in pairs) else dated[0]
