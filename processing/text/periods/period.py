"""A period as it was written. A `Calendar` says which dates it covers."""

from calendar import monthrange
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING

from ..terms import MONTHS

if TYPE_CHECKING:
    from .calendars import Calendar

ANY_YEAR = 2000  # Stands in for a missing year. It has a 29 February.


class Grain(StrEnum):
    DAY = auto()
    MONTH = auto()
    QUARTER = auto()
    HALF = auto()
    YEAR = auto()
    OTHER = auto()


_GRAINS = {0: Grain.DAY, 1: Grain.MONTH, 3: Grain.QUARTER, 6: Grain.HALF, 12: Grain.YEAR}


class Basis(Enum):
    """The way in which a year is written."""

    PLAIN = "{year}"
    FISCAL = "FY{year}"
    CALENDAR = "CY{year}"
    SPLIT = "{before}/{short:02d}"


@dataclass(frozen=True, slots=True)
class Period:
    """An interval of dates, given by its length and its end. It may lack its year.

    Attributes:
        months: Its length: 0 for a day, and `None` for the year to date.
        year: The year as written. That of `2023/24` is 2024.
        month: The month in which it ends, or 0 where that is left open ("three months ended").
        day: The day on which it ends, or 0 for the month's last.
        dated: Whether `month` counts from January ("June 30"), and not from the start of the
            document's year ("Q2").
        basis: How the year is written.
        first_month: Where the run of months begins that a period without a year stands in.
    """

    months: int | None
    year: int | None = None
    month: int = 0
    day: int = 0
    dated: bool = False
    basis: Basis = Basis.PLAIN
    first_month: int = field(default=1, compare=False)

    @property
    def grain(self) -> Grain:
        return Grain.OTHER if self.months is None else _GRAINS.get(self.months, Grain.OTHER)

    @property
    def is_named_year(self) -> bool:
        """Whether it is a year and nothing more: `2024` or `FY24`."""
        return self.months == 12 and not self.dated and self.year is not None

    @property
    def last_day(self) -> int:
        """The number of days in the month in which it ends."""
        return monthrange(self.year or ANY_YEAR, self.month or 12)[1]

    @property
    def sort_key(self) -> tuple[int, int, int, int]:
        """Orders the periods of one series by their ends, and a whole after its parts."""
        month = ((self.month or 12) - self.first_month) % 12
        return self.year or 0, month, self.day or 31, 12 if self.months is None else self.months

    def containing(self, grain: Grain, calendar: "Calendar") -> "Period | None":
        """The day, month, quarter, half or year that it lies in, if it lies in one."""
        if grain is self.grain and (grain is Grain.DAY or not self.dated):
            return self
        months = next((length for length, named in _GRAINS.items() if named is grain), 0)
        return calendar.enclose(self, months) if months else None

    def years_since(self, earlier: "Period") -> float:
        """The years from the end of `earlier` to its own, in whole months where that is near."""

        def end(period: Period) -> float:
            month = ((period.month or 12) - period.first_month) % 12
            part = period.day / period.last_day if period.day else 1
            return (period.year or self.year or earlier.year or 0) * 12 + month + part

        months = end(self) - end(earlier)
        if self.year and earlier.year and self.dated != earlier.dated:
            return float(self.year - earlier.year)  # Only a calendar could say more.
        is_near = round(months) and abs(months - round(months)) < 0.25
        return (round(months) if is_near else months) / 12

    def in_year_of(self, other: "Period") -> "Period":
        basis = Basis.PLAIN if self.dated and other.basis is Basis.CALENDAR else other.basis
        return replace(self, year=other.year, basis=basis, first_month=1)

    def combine(self, other: "Period") -> "Period | None":
        """The one period of which these are two parts: "three months ended", "June 28", "2025"."""
        if self.year and other.year and self.year != other.year:
            return None
        for one, two in ((self, other), (other, self)):
            if whole := one._complete(two):
                return whole.in_year_of(one) if one.year and not two.year else whole
        return None

    def _complete(self, other: "Period") -> "Period | None":
        """`other`, with the length that this period gives it."""
        if self.is_named_year:
            return None if other.year else other
        if self.dated or not other.month:
            return None
        if self.months == 0:  # "end of", "year-end"
            is_open = not self.month and not other.is_named_year
            return replace(other, months=0) if is_open or other.dated else None
        if other.dated:
            ends = other.months == 0 or (other.months == 1 and not self.month)
            return replace(other, months=self.months) if ends else None
        if self.month or other.is_named_year:
            return None
        if self.months is None:
            return replace(other, months=other.month)
        return other if self.months == other.months else None

    def __str__(self) -> str:
        year = ""
        if self.year:
            year = self.basis.value.format(
                year=self.year, before=self.year - 1, short=self.year % 100
            )
        if self.year and self.months and self.months > 12 and not self.dated:
            return f"{self.year + 1 - self.months // 12} to {year}"
        if self.months is None:
            length = "year to date"
        else:
            length = "year" if self.months == 12 else f"{self.months} months"
        if self.dated:
            name = f"{self.day or ''} {MONTHS[self.month - 1].title()}".strip()
            if self.months == 0:
                name = name if self.day else f"end of {name}"
            elif self.months != 1 or self.day:
                name = f"{'month' if self.months == 1 else length} ended {name}"
        elif self.months == 0:
            name = "end of" if year else "year-end"
            name = f"end of Q{self.month // 3}" if 0 < self.month < 12 else name
        elif self.months == 12 and year:
            name = ""
        elif self.months in (3, 6) and self.month and not self.month % self.months:
            name = f"{'Q' if self.months == 3 else 'H'}{self.month // self.months}"
        else:
            name = f"first {length}" if self.month == self.months != 12 else length
            name += " of" * bool(year and self.months)
        return f"{name} {year}".strip()
