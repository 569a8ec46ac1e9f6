"""A row of headers or a column, whose cells settle for each other which periods they name."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypeVar

from ..text.periods import Basis, Period, find_periods
from ..text.periods.forms import NUMERIC_DATE
from ..text.periods.nesting import through

_T = TypeVar("_T")

_SAMPLE = 60  # cells, by which a line is judged
_MAX_LABEL = 160  # characters; a longer text is prose
_RANGE = re.compile(r"\s*(?:[-–—/]|to|through)\s*", re.I)
_IDLE = re.compile(
    r"\(\w{1,2}\)|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|\b(?:for|the|at|year|utc)\b|\W", re.I
)
_TIME = re.compile(r"[T ]\d\d?:\d\d[\d:.]*(?: ?[AP]M)?$")
_NUMBERED = re.compile(r"\W*(?:fiscal )?(month|quarter|qtr)(?: (?:no|num|number))?\W*", re.I)
_YEAR_MONTH = re.compile(r"\s*(\d{4})[-/](0[1-9]|1[0-2])\s*")


class Reading(NamedTuple):
    period: Period | None
    is_whole: bool = False  # The text says nothing else.
    compares: bool = False  # It names several periods.


class DayOrder(NamedTuple):
    """Whether `03/04/2024` is 3 April among some dates, and whether they prove it."""

    day_first: bool | None = None
    is_open: bool = False

    @classmethod
    def of(cls, texts: Sequence[str]) -> "DayOrder":
        if not any(map(NUMERIC_DATE.search, sample(texts))):
            return cls()
        dates = filter(None, map(NUMERIC_DATE.search, set(texts)))
        pairs = {(int(date["a"]), int(date["b"])) for date in dates if date["mark"] != "."}
        proofs = {a > 12 for a, b in pairs if min(a, b) <= 12 < max(a, b)}
        if len(proofs) == 1:
            return cls(proofs.pop())
        # 01/01, 01/02, 01/03 are more often three months than the first three days of January.
        is_monthly = len(pairs) > 2 and all(a == 1 for a, _ in pairs)
        return cls(is_monthly or None, any(a != b and max(a, b) <= 12 for a, b in pairs))


class Line:
    """Reads the cells of one line, each distinct text once.

    Args:
        texts: The line's cells.
        name: A column's header. Under "Month", 3 is March.
        day_first: Whether `03/04/2024` is 3 April.
    """

    def __init__(self, texts: Sequence[str], name: str = "", day_first: bool | None = None) -> None:
        self._texts, self._day_first = texts, day_first
        numbered = _NUMBERED.fullmatch(name)
        self._months_per_number = (1 if numbered[1][0] in "mM" else 3) if numbered else 0
        self._names_days = "date" in name.lower()
        self._readings: dict[str, Reading] = {}

    def read(self, text: str) -> Reading:
        reading = self._read_alone(text)
        period = reading.period
        if period is None or (period.year and period.basis is not Basis.SPLIT and period.day != 1):
            return reading
        return reading._replace(period=self._settle(period, text))

    def _settle(self, period: Period, text: str) -> Period:
        if period.year and period.day:
            if self._has_month_starts and not period.months:
                return replace(period, months=1, day=0)
        elif period.year:
            month = _YEAR_MONTH.fullmatch(text)
            if month and self._is_monthly:
                return Period(1, int(month[1]), int(month[2]), dated=True)
        elif period.months == 0 and period.day and self._is_monthly:
            return Period(1, 2000 + period.day, period.month, dated=True)
        elif period.dated and self._first_month > 1:
            return replace(period, first_month=self._first_month)
        return period

    @cached_property
    def _periods(self) -> list[Period]:
        return [p for text in self._texts[:_SAMPLE] if (p := self._read_alone(text).period)]

    @cached_property
    def _yearless(self) -> list[Period]:
        return [period for period in self._periods if period.dated and not period.year]

    @cached_property
    def _is_monthly(self) -> bool:
        """Whether "Mar 24" and "2010-11" are months, and not a day and a season."""
        months = sum(bool(period.months == 1 and period.year) for period in self._periods)
        if months:
            return months >= sum(period.basis is Basis.SPLIT for period in self._periods)
        months_so_read = {12 * p.day + p.month for p in self._yearless if p.day > 12}
        is_all = len(months_so_read) == len(set(self._yearless))
        return is_all and _steps(months_so_read) in ({1}, {3})

    @cached_property
    def _has_month_starts(self) -> bool:
        """Whether it is a run of months, each kept as its first day, as spreadsheets do."""
        days = [period for period in self._periods if period.day]
        if self._names_days or any(period.day != 1 for period in days):
            return False
        return _steps(12 * (period.year or 0) + period.month for period in days) == {1}

    @cached_property
    def _first_month(self) -> int:
        """Where a run of months or quarters begins that goes on past December."""
        months = list(dict.fromkeys(period.month for period in self._yearless))
        runs_on = len(months) > 2 and all((b - a) % 12 in (1, 3) for a, b in pairwise(months))
        return months[0] if runs_on and months != sorted(months) else 1

    def _read_alone(self, text: str) -> Reading:
        if ":" in text:  # A log has as many times as rows, but few days.
            text = _TIME.sub("", text)
        if text not in self._readings:
            self._readings[text] = self._parse(text)
        return self._readings[text]

    def _parse(self, text: str) -> Reading:
        if (months := self._months_per_number) and len(text) < 3 and text.strip().isdecimal():
            period = Period(months, None, int(text) * months, dated=months == 1)
            return Reading(period, True) if 1 <= period.month <= 12 else Reading(None)
        mentions = find_periods(text, self._day_first) if len(text) <= _MAX_LABEL else []
        if not mentions:
            return Reading(None)
        first, last = mentions[0], mentions[-1]
        if len(mentions) == 2 and _RANGE.fullmatch(text, first.end, last.start):
            found = through(first.period, last.period)
        else:
            found = _combine(mention.period for mention in mentions)
        if found is None:
            return Reading(None, compares=True)
        return Reading(found, not _IDLE.sub("", f"{text[: first.start]} {text[last.end :]}"))


def _steps(months: Iterable[int]) -> set[int]:
    """The distances between neighbours in time, of three months or more."""
    steps = [later - earlier for earlier, later in pairwise(sorted(months))]
    return set(steps) if len(steps) > 1 else set()


def _combine(parts: Iterable[Period]) -> Period | None:
    whole, *others = parts
    for part in others:
        combined = whole if whole == part else whole.combine(part)
        if combined is None:
            return None
        whole = combined
    return whole


def sample(items: Sequence[_T]) -> Sequence[_T]:
    """Enough of the items to judge them by, evenly spread."""
    return items[:: 1 + len(items) // _SAMPLE]
