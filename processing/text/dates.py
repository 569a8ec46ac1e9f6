"""The dates of a story, which may leave their month or year to be understood."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .passage import Passage, Word
from .terms import MONTHS

_MONTH_NUMBERS = {"sept": 9} | {
    name: number for number, month in enumerate(MONTHS, 1) for name in (month, month[:3])
}
_MONTH = "|".join(sorted(map(str.title, _MONTH_NUMBERS), key=len, reverse=True))
_DAY = r"(?:[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th)?\b(?![,.]\d|%)"
_TO = r"(?:\s?[-–/]\s?|\s(?:to|and|until|through)\s)"
_DATE = re.compile(
    rf"(?<![\d,.$£€])\b(?:(?:(?:(?P<day_0>{_DAY}){_TO})?(?P<day_1>{_DAY})\s(?:of\s)?)?"
    rf"(?P<month>{_MONTH})\b\.?"
    rf"(?(day_1)|(?:\s(?P<day_2>{_DAY})(?:{_TO}(?P<day_3>{_DAY})(?!\s(?:{_MONTH})))?)?)"
    r"(?:(?:\s?,\s?|\sof\s|\s)(?P<year>\d{3,4})\b(?![,.]\d{3}))?"
    r"|(?P<year_0>1\d{3}|20\d\d|(?<=[Ii]n )[1-9]\d\d)\b(?![,.]\d{3}|%)"
    r"(?:[-–](?P<year_1>\d\d)\b(?![-–]))?"
    r"|(?<=[Oo]n the )(?P<day_4>\d\d?)(?:st|nd|rd|th)\b(?! [A-Z]| day))"
)
_NEXT_YEAR = re.compile(r"(?:next|following) year", re.I)
_NEW_YEAR = 5  # A story that goes back so many months has gone on into the next year.
_SHARING = 10  # characters, within which a date takes the year of the next: "3 May to 7 June 1702"


class Date(NamedTuple):
    """A part that is not known is 0. `words` are the places of its own words in its passage."""

    year: int
    month: int = 0
    day: int = 0
    words: range = range(0)

    def __str__(self) -> str:
        parts = self.day, self.month and MONTHS[self.month - 1].title(), self.year
        return " ".join(str(part) for part in parts if part)


def month_of(word: Word | None) -> int:
    """The month that a capitalised word names, or 0."""
    name = word.text.lower() if word and word.text[0].isupper() else ""
    return _MONTH_NUMBERS.get(name, 0)


def _parts(match: re.Match[str]) -> Iterator[tuple[int, int, int, int, int]]:
    """Year, month, day, start and end. A range, such as "7-9 May" or "1683-99", is two dates."""
    if first := int(match["year_0"] or 0):
        yield first, 0, 0, *match.span("year_0")
        if (last := first // 100 * 100 + int(match["year_1"] or 0)) > first:
            yield last, 0, 0, *match.span("year_1")
        return
    year, month = int(match["year"] or 0), _MONTH_NUMBERS.get((match["month"] or "").lower(), 0)
    days = [name for name in map("day_{}".format, range(5)) if match[name]]
    if not days:
        yield year, month, 0, *match.span()
    for name in days:
        start = match.start() if name == days[0] else match.start(name)
        end = match.end() if name == days[-1] else match.end(name)
        yield year, month, int(match[name].rstrip("stndrh")), start, end


def _stated(passage: Passage) -> list[Date]:
    dates, words = [], passage.words
    for match in _DATE.finditer(passage.source, passage.start, passage.end):
        for year, month, day, start, end in _parts(match):
            if own := [i for i, word in enumerate(words) if word.start < end and start < word.end]:
                dates.append(Date(year, month, day, range(own[0], own[-1] + 1)))
    for i in reversed(range(len(dates) - 1)):
        date, after = dates[i : i + 2]
        gap = words[after.words[0]].start - words[date.words[-1]].end
        if not date.year and after.year and after.month and gap <= _SHARING:
            dates[i] = date._replace(year=after.year - (date.month > after.month))
    return dates


def read_dates(passages: Sequence[Passage]) -> list[list[Date]]:
    """The dates of each sentence. One without a year or month follows on from the one before."""
    stated = list(map(_stated, passages))
    year, month = next((date.year for dates in stated for date in dates if date.year), 0), 0
    for passage, dates in zip(passages, stated, strict=True):
        moves_on = bool(_NEXT_YEAR.search(passage.text))
        for i, date in enumerate(dates):
            if not date.year:
                date = date._replace(month=date.month or month)
                is_new = moves_on or month - date.month >= _NEW_YEAR
                date = date._replace(year=year and year + is_new)
            dates[i], year, month, moves_on = date, date.year, date.month, False
    return [[date for date in dates if date.month or not date.day] for dates in stated]
