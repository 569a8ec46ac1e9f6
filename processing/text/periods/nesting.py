"""One period from two: the ends of a range, or a label and the one that it stands under."""

from dataclasses import replace

from .calendars import Calendar
from .period import Basis, Grain, Period


def through(first: Period, last: Period) -> Period | None:
    """The one period of "Jan-Mar", "April 1 to June 30" or "2026-2028"."""
    if first.dated and last.dated:
        months = (last.year or 0) * 12 - (first.year or 0) * 12 + last.month - first.month
        months = months if last.year else months % 12
        months += round(((last.day or 30) - (first.day or 1)) / 30)
        return replace(last, months=months) if months > 0 and first.months in (0, 1) else None
    if first.is_named_year and last.is_named_year and (last.year or 0) > (first.year or 0) + 1:
        return replace(last, months=12 * ((last.year or 0) - (first.year or 0) + 1))
    return None


def narrow(outer: Period | None, inner: Period | None, calendar: Calendar) -> Period | None:
    """The period that `inner` names where it stands under `outer`."""
    if not (outer and inner):
        return outer or inner
    if inner.is_named_year and outer.day and outer.year:
        return outer.in_year_of(inner)
    if outer.is_named_year and not inner.year:
        if outer.basis is Basis.PLAIN and inner.first_month != calendar.end_month + 1:
            inner = replace(inner, first_month=1)  # "2025" over December, and "2026" over January
        return place_in_year(inner, outer, calendar)
    if whole := outer.combine(inner):
        return whole
    if inner.is_named_year and inner.year == outer.year:
        return outer
    if outer.day and outer.months and inner.day and inner.months == 0 and inner.year:
        return replace(inner, months=outer.months)
    return inner if inner.year or not outer.year else place_in_year(inner, outer, calendar)


def fill(period: Period | None, other: Period | None) -> Period | None:
    """`period`, in the year of `other` if it has none."""
    if period and other and other.year and not period.year:
        return period.in_year_of(other)
    return period or other


def place_in_year(period: Period, outer: Period, calendar: Calendar) -> Period:
    """A month, day or quarter without a year, within a period that has one."""
    assert outer.year
    if not period.dated:
        name = outer.containing(Grain.YEAR, calendar) if outer.dated else outer
        return replace(period, month=period.month or 12 * (period.months == 12)).in_year_of(
            name or outer
        )
    if outer.dated:
        is_earlier = outer.months not in (0, 1) and period.month > outer.month
        return replace(period, year=outer.year - is_earlier, first_month=1)
    if period.first_month > 1:  # A run from October begins in "2024", and ends in "FY24".
        is_fiscal = outer.basis in (Basis.FISCAL, Basis.SPLIT) or calendar.end_month != 12
        by_end = is_fiscal and (outer.basis is Basis.SPLIT or not calendar.named_by_start)
        year = outer.year + (period.month < period.first_month) - by_end
        return replace(period, year=year, first_month=1)
    if outer.basis in (Basis.FISCAL, Basis.SPLIT):
        return calendar.date(period.in_year_of(outer))
    return period.in_year_of(outer)


def between(opening: Period, closing: Period) -> Period | None:
    """The months, up to a year, that lead from one balance to the next."""
    months = round(12 * closing.years_since(opening))
    return replace(closing, months=months) if 0 < months <= 12 else None
