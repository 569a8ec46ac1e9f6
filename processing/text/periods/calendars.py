"""How a document names its years, and so which dates each of its periods covers."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from typing import NamedTuple

from .mentions import find_periods
from .period import ANY_YEAR, Basis, Period

# Time is counted in days of which every month has 31, so that a year's step is always the same.
MONTH = 31
YEAR = 12 * MONTH

_WEEK = 7
_MAX_TEXTS = 300  # from which a calendar is inferred
_MIN_FISCAL_YEARS = 5  # mentions, before their frequency says how years are named
_TELLING = re.compile(
    r"(?:[Ee]nd|END)(?:ed|ing|ED|s\b)|[Ff]iscal|[a-z.] \d\d?,"
    r"|\d(?:[ -][A-Z][a-z]{2}|[/.-]\d+[/.-]\d)"
)
_ENDS = re.compile(r"[\s,(]*(?:which\s|that\s)?(?:end(?:ed|s|ing)\s(?:on\s)?)?", re.I)


class Span(NamedTuple):
    """The first day of a period, and the day after its last."""

    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Calendar:
    """A document's year.

    Attributes:
        end_month: The month in which it ends.
        named_by_start: Whether the year that ends in January 2024 is called 2023.
        weeks: Whether it has 52 or 53 weeks, and so ends up to a week from that month's end.
    """

    end_month: int = 12
    named_by_start: bool = False
    weeks: bool = False

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Calendar":
        """The calendar that a document's headers and sentences imply."""
        periods: list[Period] = []
        namings: list[tuple[Period, Period]] = []  # "fiscal 2023 ended February 3, 2024"
        for text in islice(filter(_TELLING.search, texts), _MAX_TEXTS):
            mentions = find_periods(text)
            periods += [mention.period for mention in mentions]
            for one, two in pairwise(mentions):
                if one.period.is_named_year and two.period.dated and two.period.year:
                    is_end = "end" in text[one.end : two.end].lower()
                    if is_end and _ENDS.fullmatch(text, one.end, two.start):
                        namings.append((one.period, two.period))
        ends = [p for p in periods if p.dated and p.months in (6, 9, 12)]
        ends += [replace(end, months=12) for _, end in namings]
        ends = ends or _balance_dates(periods)
        if not ends:
            return cls()
        # A year's own end is surer than that of six months, which may be its second half.
        votes = Counter[int]()
        for period in ends:
            votes[year_end_month(period)] += 1 if period.months == 6 else 3
        month = votes.most_common(1)[0][0]
        days = [p for p in ends if p.day and year_end_month(p) == month]
        weeks = any(p.day < p.last_day and (p.month, p.day) != (2, 28) for p in days)
        calendar = cls(month, weeks=weeks)
        return replace(calendar, named_by_start=calendar._is_named_by_start(periods, namings))

    def _is_named_by_start(
        self, periods: list[Period], namings: list[tuple[Period, Period]]
    ) -> bool:
        def end_year(period: Period) -> int:
            return self.year_of(self.span(period).end)

        names = [p.year for p in periods if p.year and p.basis is Basis.FISCAL]
        if self.end_month == 12:
            return False
        if stated := [(name, end) for name, end in namings if name.basis is not Basis.SPLIT]:
            return all(end_year(end) - 1 == name.year for name, end in stated)
        dates = [end_year(p) for p in periods if p.day and p.year and self.closing(p)]
        if self.end_month > 2 or len(names) < _MIN_FISCAL_YEARS or not dates:
            return False
        return _current(names) == _current(dates) - 1

    def span(self, period: Period, *, exact: bool = False) -> Span:
        """The days of a period. One that "ended" near a month's end is moved there, unless `exact`.

        A period whose end is left open ends with its year.
        """
        end = self._end(period)
        if period.day and not exact:
            if period.months != 0:
                by_quarters = self.weeks and (period.months or 3) % 3 == 0
                end = self._nearest(end, 3 if by_quarters else 1)
            elif self.weeks:
                end = self.closing(period) or end
        if period.months is None:
            return Span(self._following(end, 12) - YEAR, end)
        if period.months:
            return Span(end - period.months * MONTH, end)
        # The last day of a short month stands for the days that the month lacks.
        return Span(end - 1 - (0 if end % MONTH else MONTH - _days_before(end)), end)

    def closing(self, period: Period) -> int | None:
        """The end of the quarter within a week of which a period ends, if there is one."""
        end = self._end(period)
        nearest = self._nearest(end, 3)
        return nearest if abs(nearest - end) <= _WEEK else None

    def date(self, period: Period) -> Period:
        """A month or day of a fiscal year ("October FY24"), in its calendar year."""
        return replace(period, year=(self._end(period) - 1) // YEAR, basis=Basis.PLAIN)

    def year_of(self, end: int) -> int:
        """The name of the year that holds the day before `end`."""
        return (self._following(end, 12) - 1) // YEAR - self._lag

    def enclose(self, period: Period, months: int) -> Period | None:
        """The month, quarter, half or year that a period lies in."""
        span = self.span(period, exact=months == 1)
        end = self._following(span.end, months)
        if span.start < end - months * MONTH or (months == 12 and not period.year):
            return None
        year, month = divmod(end // MONTH - 1, 12)
        if months == 1:
            found = Period(1, period.year and year, month + 1, dated=True)
            return replace(found, first_month=period.first_month)
        place = (month - self.end_month) % 12 + 1
        if not period.year:
            return Period(months, None, place)
        basis = Basis.PLAIN if self.end_month == 12 else Basis.FISCAL
        return Period(months, self.year_of(end), place, basis=basis)

    @property
    def _lag(self) -> int:
        return int(self.named_by_start and self.end_month != 12)

    def _end(self, period: Period) -> int:
        year = period.year or ANY_YEAR
        year_end = (year + self._lag * (period.basis is not Basis.SPLIT)) * 12 + self.end_month
        if not period.dated:
            year_end = (year + 1) * 12 if period.basis is Basis.CALENDAR else year_end
            return (year_end - 12 + (period.month or 12)) * MONTH
        end = (year * 12 + period.month) * MONTH
        if 0 < period.day < period.last_day:
            end -= MONTH - period.day
        if period.basis is not Basis.PLAIN:  # "October FY24" may be in 2023.
            end -= (end - 1 - _WEEK * self.weeks - year_end * MONTH + YEAR) // YEAR * YEAR
        return end

    def _nearest(self, end: int, months: int) -> int:
        return self._following(end - months * MONTH // 2, months)

    def _following(self, end: int, months: int) -> int:
        """The first end of a month, quarter, half or year that is not before `end`."""
        return end + (self.end_month * MONTH - end) % (months * MONTH)


def year_end_month(period: Period) -> int:
    """The month in which the year ends that begins with this dated period."""
    month = period.month - (0 < period.day <= 15)
    return (month - (period.months or 12) - 1) % 12 + 1


def _days_before(end: int) -> int:
    year, month = divmod(end // MONTH - 1, 12)
    return Period(1, year, month + 1).last_day


def _balance_dates(periods: list[Period]) -> list[Period]:
    """The days that must be ends of years: nearly all are a month's end, in several years."""
    days = [p for p in periods if p.day and p.year]
    closing = [p for p in days if not _WEEK < p.day < p.last_day - _WEEK]
    if not closing or any(p.months in (1, 3) and p.day for p in periods):
        return []
    month = Counter(map(year_end_month, closing)).most_common(1)[0][0]
    ends = [p for p in closing if year_end_month(p) == month and p.day != 1]
    return ends if 3 * len(ends) > 2 * len(days) and len({p.year for p in ends}) > 1 else []


def _current(years: list[int]) -> int:
    """The latest of the years that are often named."""
    counts = Counter(years)
    return max(year for year, count in counts.items() if 2 * count >= max(counts.values()))
