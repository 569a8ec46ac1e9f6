"""What the operators for prose compute: the time between dates, choices, and ranks in a set."""

import datetime
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..errors import ExecutionError
from ..text.dates import Date
from .spans import Span

_COMMON_YEAR = 2001  # for a story that names none
_DAYS_PER_MONTH = 365.2425 / 12


class Option(NamedTuple):
    """One of the things that a question offers, with the number or date that it is judged by."""

    spans: list[Span]
    key: Any


def _day(date: Date) -> int:
    try:
        return datetime.date(date.year or _COMMON_YEAR, date.month, date.day).toordinal()
    except ValueError as error:
        raise ExecutionError(f"{date} is no day of the calendar") from error


def _in_order(one: Date, other: Date) -> list[Date]:
    if one[:3] == other[:3]:
        raise ExecutionError("a date set against itself")
    if not one.year and not other.year and one.month > other.month:  # over a new year
        return [one._replace(year=_COMMON_YEAR), other._replace(year=_COMMON_YEAR + 1)]
    return sorted((one, other), key=lambda date: date[:3])


def days(one: Date, other: Date) -> float:
    """In the Gregorian calendar, whatever the year."""
    early, late = _in_order(one, other)
    return float(_day(late) - _day(early))


def months(one: Date, other: Date) -> float:
    """To the nearest month if both days are known, and else from one month's name to the other."""
    if one.day and other.day:
        return float(round(days(one, other) / _DAYS_PER_MONTH))
    if not (one.month and other.month):
        raise ExecutionError("months between dates that name none")
    early, late = _in_order(one, other)
    return float(12 * (late.year - early.year) + late.month - early.month)


def years(one: Date, other: Date) -> float:
    """Completed years, as of an age, so far as the dates tell."""
    if not (one.year and other.year):
        raise ExecutionError("years between dates that name none")
    early, late = _in_order(one, other)
    start, end = _shared(early, late)
    return float(late.year - early.year - (end[1:] < start[1:]))


def _shared(one: Date, other: Date) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
    """Both dates, cut to the parts that both give."""
    parts = 1 + bool(one.month and other.month) + bool(one.day and other.day)
    return one[:parts], other[:parts]


def choose(wins: Callable[[Any, Any], bool], one: Option, other: Option) -> Option:
    a, b = _shared(one.key, other.key) if isinstance(one.key, Date) else (one.key, other.key)
    if a == b or one.spans == other.spans:
        raise ExecutionError("nothing tells the options apart")
    return one if wins(a, b) else other


def nth(spans: Sequence[Span], rank: int, *, falling: bool) -> list[Span]:
    sizes = {span: span.number.in_ones for span in spans if span.number}
    if not rank <= len(sizes) == len(spans):
        raise ExecutionError("too few numbers to rank")
    return [sorted(sizes, key=sizes.__getitem__, reverse=falling)[rank - 1]]
