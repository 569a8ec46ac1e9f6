"""How the period that a question asks for relates to one that a document holds."""

from dataclasses import replace
from typing import NamedTuple

from .calendars import MONTH, YEAR, Calendar, Span, year_end_month
from .period import ANY_YEAR, Basis, Period


class Relation(NamedTuple):
    """What is true of the held period. A period without a year matches in any year."""

    equal: bool
    inside: bool  # It lies in the asked one, or equals it.
    holds: bool  # The asked one lies in it, or equals it.
    overlaps: bool
    ends_alike: bool  # as a balance does with the year that it closes
    just_before: bool  # It is as long, and ends where the asked one begins.
    year_before: bool  # It is the same period, a year earlier.
    just_after: bool
    same_length: bool
    before: bool  # It ends before the asked one begins.
    after: bool


def relate(asked: Period, held: Period, calendar: Calendar) -> Relation:
    """How `held` stands to `asked`, with the latitude that a reader allows."""
    calendar = _adapt(_adapt(calendar, asked, held), held, asked)
    asked, held = _settle(asked, held, calendar), _settle(held, asked, calendar)
    # Against a date, the day on which a period ended counts. Against "Q3" it does not.
    days = [period.months == 0 and period.day > 0 for period in (asked, held)]
    exact = all(days) or (any(days) and (not calendar.weeks or 1 in (asked.months, held.months)))
    a, h = calendar.span(asked, exact=exact), calendar.span(held, exact=exact)
    has_years = bool(asked.year and held.year)
    shift = 0
    if not has_years:
        shift = _years_apart(a, h, asked, held, calendar) * YEAR
        a = Span(a.start + shift, a.end + shift)

    def meet(one: int, two: int) -> bool:
        return one == two if has_years else (one - two) % YEAR == 0

    same_length = asked.months == held.months == 0 or a.end - a.start == h.end - h.start
    a_close, h_close = a.end, h.end
    if any(days) and 1 not in (asked.months, held.months):
        a_close = (calendar.closing(asked) or a.end - shift) + shift
        h_close = calendar.closing(held) or h.end
    is_same_date = asked.day > 0 and (asked.month, asked.day) == (held.month, held.day)
    return Relation(
        equal=a == h,
        inside=a.start <= h.start and h.end <= a.end,
        holds=h.start <= a.start and a.end <= h.end,
        overlaps=a.start < h.end and h.start < a.end,
        ends_alike=a.end == h.end
        or (a_close == h_close and (calendar.weeks or not all(days)))
        or (is_same_date and asked.year == held.year),
        just_before=same_length and meet(h.end, a.start),
        year_before=has_years and same_length and YEAR in (a.end - h.end, a_close - h_close),
        just_after=same_length and meet(a.end, h.start),
        same_length=same_length,
        before=h.end <= a.start,
        after=a.end <= h.start,
    )


def _adapt(calendar: Calendar, name: Period, dated: Period) -> Calendar:
    """A "year ended September 28, 2024" is 2024, whatever else is known of the calendar."""
    if name.dated or not dated.dated or name.basis is Basis.CALENDAR:
        return calendar
    is_year = dated.months == 12 and name.months in (0, 12) and name.month in (0, 12)
    if is_year or (name.months is None and dated.months in (6, 9, 12)):
        return replace(calendar, end_month=year_end_month(dated))
    return calendar


def _settle(period: Period, other: Period, calendar: Calendar) -> Period:
    """`period`, with what it leaves open decided in favour of `other`."""
    if other.months == 1 and other.dated:
        if period.is_named_year and period.basis is other.basis is Basis.PLAIN:
            return replace(period, basis=Basis.CALENDAR)  # November 2024 is in 2024.
        if period.months == 0 and not period.year and other.year == ANY_YEAR + period.day:
            return Period(1, other.year, period.month, dated=True)  # "Mar 24"
    if period.month:
        return period
    if period.months is None:
        lends_end = other.months in (6, 9) or (other.months == 3 and other.dated)
    else:
        lends_end = period.months != 12 and other.months in (0, period.months)
    if lends_end and other.month:
        end = calendar.span(other).end
        return replace(period, month=((end - 1) // MONTH - calendar.end_month) % 12 + 1)
    # Six or nine months are the year's first, unless something says otherwise.
    return replace(period, month=period.months if period.months in (6, 9) else 12)


def _years_apart(a: Span, h: Span, asked: Period, held: Period, calendar: Calendar) -> int:
    """The years by which to move the asked period, so that it overlaps or shares a year."""
    years = (h.end - 1 - a.start) // YEAR
    if a.end + years * YEAR > h.start:
        return years
    first_month = max(asked.first_month, held.first_month)
    start = (first_month - 1 if asked.dated and held.dated else calendar.end_month) * MONTH
    return (h.start - start) // YEAR - (a.start - start) // YEAR
