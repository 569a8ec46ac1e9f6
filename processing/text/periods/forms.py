"""The spellings of a period's parts: a date, a month, a quarter, a length, a year."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..terms import MONTHS
from .period import Basis, Period


class Mention(NamedTuple):
    """A period, and the characters of a text that name it."""

    start: int
    end: int
    period: Period


def _slips(name: str) -> set[str]:
    """A name with two letters swapped or, if it is long, with one left out or doubled."""
    places = range(1, len(name) if len(name) > 4 else 0)
    slips = {name[:i] + name[i + 1 : i + 2] + name[i] + name[i + 2 :] for i in places}
    if len(name) > 5:
        slips |= {name[:i] + name[i] * times + name[i + 1 :] for i in places for times in (0, 2)}
    return slips


_MONTH_NUMBERS = {
    spelling: number
    for number, name in enumerate(MONTHS, 1)
    for spelling in (name, name[:3], *sorted(_slips(name)))
} | {"sept": 9}
_MONTH_STEMS = "|".join(sorted({spelling[:3] for spelling in _MONTH_NUMBERS}))
_COUNTS = {
    word: count
    for count, word in enumerate(
        "one two three four five six seven eight nine ten eleven twelve thirteen fourteen".split(),  # noqa: SIM905
        1,
    )
} | {"sixteen": 16, "twentysix": 26, "twentyseven": 27, "thirtynine": 39, "forty": 40}
_COUNTS |= {"fiftytwo": 52, "fiftythree": 53}
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4}

_PARTS = {
    "YEAR": r"(?:19|20)\d\d",
    "MONTH": r"(?P<month>[adfjmnos][a-z]{2,9})(?![a-z])",  # `_month` says whether it is one.
    "DAY": r"(?P<day>3[01]|[12]\d|0?[1-9])(?P<th>st|nd|rd|th)?",
    "COUNT": rf"(?:\d\d?|(?:twenty|thirty|fifty)[-\s]?[a-z]+|{'|'.join(_COUNTS)})",
    "TIME": r"(?:(?:T|,?\s+)\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[ap]m\b|Z|[+-]\d\d:?\d\d)?)?",
    "STOP": r"(?![\d%]|[.,]\d{1,3}(?!\d))",  # The digits before it are a whole number.
    "ENDED": r"end(?:ed|ing)\b",
    "UP_TO": rf"to(?=\s+(?:\d\d?\w{{0,2}}\s)?(?:{_MONTH_STEMS}))",
    "FISCAL": r"(?:(?:fiscal|financial)\s+)?",
    "DASH": r"[-‐‑–—]",
}


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub("|".join(_PARTS), lambda m: _PARTS[m[0]], pattern), re.I | re.X)


NUMERIC_DATE = _compile(
    r"(?P<a>\d\d?)(?P<mark>[/.-])(?P<b>\d\d?)(?P=mark)(?P<year>YEAR|\d\d)(?!\d|[/.]\d) TIME"
)
# Where a form may begin: not within a word, an amount or a code such as INV-2024-001.
_START = _compile(
    rf"""(?<![\d$£€¥\#_])(?<![$£€¥]\s)(?<!\d\.)\d
    | (?<![a-z])(?:{_MONTH_STEMS}
      |{"|".join([*_COUNTS, *_ORDINALS])}|twenty|thirty|fifty|[lt]tm
      |[qhf]\d|[fch]y|fiscal|financial|calendar|year|ytd|quarter|qtr|half|month|end|close|full)
    | (?<!\w)['’]\d"""
)
_CODE = _compile(
    rf"""(?<![a-z])(?!(?:{_MONTH_STEMS})[a-z]*[-/]?\d|[fch]y|[qh]\d|mid|pre|post|end|ytd)
    (?:(?-i:[A-Z]{{1,5}})[-/]?YEAR[-/]\d{{3,}}(?<!YEAR) | (?-i:[A-Z]{{2,5}})-\d{{4,}}\b
    | ASU\s(?:no\.?\s)?YEAR-) [\w/-]*"""
)
_MEASURE = _compile(r"\s?(?:[mb]illion|thousand|percent|k[gm]?|mm?|bn|dollars|euros|pounds|s)\b")
_COUNTED = _compile(r"\s(?:units|items|pieces|shares|people|employees|hours|miles|tonn?e?s|or)\b")
_THRESHOLD = _compile(
    r"(?:\b(?:over|under|above|below|than|least|most|exceed\w*|exactly|reach\w*)|[<>=])\s*$"
)
_BEFORE_MONTH = _compile(
    r"""(?:^|[-–/,]|\b(?:in|of|for|from|to|and|or|since|until|till|through|during|by|between|than
    |vs\.?|versus|before|after|over|with|about|last|this|was|ended|ending))\s*$"""
)
_LAST_DAY = _compile(
    r"""\s?(?:DASH|to|and|until|through)\s?(?:the\s)?DAY\b STOP(?![/-]\d)
    (?=\s(?:of\s)?(?P<word>[a-z]+)|)"""
)
_AFTER_MODAL = _compile(r"\s+(?:i|we|you|be|not|have|also|include|differ|result|vary)\b")

_Match = re.Match[str]


def _year(digits: str | None) -> int | None:
    if digits and len(digits) == 2:
        return int(digits) + (2000 if int(digits) < 70 else 1900)
    return int(digits) if digits else None


def _count(word: str) -> int:
    word = re.sub(r"[-\s]", "", word.lower())
    return int(word) if word.isdigit() else _COUNTS.get(word, 0)


def _month(match: _Match) -> int:
    name = match["month"].casefold()
    return int(name) if name.isdigit() else _MONTH_NUMBERS.get(name, 0)


def _before(match: _Match) -> str:
    return match.string[max(0, match.start() - 16) : match.start()]


def _date(year: int | None, month: int, day: int) -> Period | None:
    period = Period(0, year, month, day, dated=True)
    return period if 1 <= month <= 12 and 1 <= day <= period.last_day else None


def _read_date(match: _Match) -> Period | None:
    if match["month"] == "may" and _AFTER_MODAL.match(match.string, match.end()):
        return None
    return _date(_year(match.groupdict().get("year")), _month(match), int(match["day"]))


def _read_first_day(match: _Match) -> Period | None:
    is_placed = match["th"] or not match.start() or _BEFORE_MONTH.search(_before(match))
    return _read_date(match) if is_placed else None


def _read_numeric_date(match: _Match, day_first: bool | None) -> Period | None:
    year, a, b = _year(match["year"]), int(match["a"]), int(match["b"])
    if day_first or match["mark"] == "." or (day_first is None and match["mark"] == "-"):
        a, b = b, a
    return _date(year, a, b) or _date(year, b, a)


def _read_month(match: _Match) -> Period | None:
    month = _month(match)
    return Period(1, _year(match["year"]), month, dated=True) if 1 <= month <= 12 else None


def _read_lone_month(match: _Match) -> Period | None:
    text, word = match.string, match["month"]
    if word.lower() in ("may", "mar") and not re.match(r"\W{0,2}\d{4}", text[match.end() :][:6]):
        is_placed = word[0].isupper() or _BEFORE_MONTH.search(_before(match))
        if not is_placed or _AFTER_MODAL.match(text, match.end()):
            return None
    return Period(1, None, _month(match), dated=True) if _month(match) else None


def _read_part(match: _Match) -> Period | None:
    """A quarter or a half."""
    months = 3 if match["kind"][0] in "qQ" else 6
    index = _ORDINALS.get(match["index"].lower()) or _count(match["index"][:1])
    year = _year(match.groupdict().get("year"))
    return Period(months, year, index * months) if 0 < index * months <= 12 else None


def _read_length(match: _Match) -> Period | None:
    count = _count(match["count"])
    if match["unit"][0] in "wW":  # Quarters have 12 to 17 weeks.
        count = 3 * round(count / 13) if count >= 12 else int(count in (4, 5))
    return Period(count) if count else None


def _read_first_months(match: _Match) -> Period | None:
    count = _count(match["count"]) * (3 if match["unit"][0] in "qQ" else 1)
    return Period(count, None, count) if 1 < count <= 12 else None


def _read_split_year(match: _Match) -> Period | None:
    first = _year(match["first"]) or 0
    follows = int(match["last"]) in (first + 1, (first + 1) % 100)
    return Period(12, first + 1, 12, basis=Basis.SPLIT) if follows else None


def _read_marked_year(match: _Match) -> Period:
    basis = {"f": Basis.FISCAL, "c": Basis.CALENDAR}.get(match[0][0].lower(), Basis.PLAIN)
    return Period(12, _year(match["year"]), 12, basis=basis)


def _read_year(match: _Match) -> Period | None:
    year, text, before = int(match["year"]), match.string, _before(match)
    if _MEASURE.match(text, match.end()) and before and not _BEFORE_MONTH.search(before):
        return None
    # A round or distant number is an amount where it is compared or counts something.
    is_doubtful = not year % 50 or not 1960 < year < 2040
    if is_doubtful and (
        _THRESHOLD.search(before)
        or _COUNTED.match(text, match.end())
        or _MEASURE.match(text, match.end())
    ):
        return None
    return Period(12, year, 12)


def _always(period: Period) -> Callable[[_Match], Period]:
    return lambda _: period


_FY = r"(?:fye?|(?:fiscal|financial)(?:\s+years?)?)[\s-]*['’]?"
_SHORT_YEAR = r"(?:(?:\s?['’]|[\s/-])?(?P<year>\d\d)[aef]?\b(?![,.]\d|%|\s(?:months|weeks)))?"
# The first form that matches and makes sense is taken.
_FORMS: tuple[tuple[re.Pattern[str], Callable[[_Match], Period | None]], ...] = tuple(
    (_compile(pattern), read)
    for pattern, read in (
        (r"(?P<year>YEAR)([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)(?!\d) TIME", _read_date),
        (r"^(?P<year>YEAR)(?P<month>\d\d)(?P<day>\d\d)$", _read_date),
        (r"(?P<year>YEAR)([-/\s])MONTH\2(?P<day>\d\d)$", _read_date),
        (rf"(?:{_FY})?(?P<first>YEAR)\s?(?:/|DASH)\s?(?P<last>\d\d)(?![\d/-])", _read_split_year),
        (rf"{_FY}(?P<first>YEAR|\d\d)(?:/|DASH)(?P<last>YEAR|\d\d)(?!\d)", _read_split_year),
        (r"^(?P<first>YEAR)\s?(?:/|DASH)\s?(?P<last>YEAR)$", _read_split_year),
        (r"(?P<year>YEAR)(?:[-/]|\s?m)(?P<month>\d\d|(?<=m)\d)(?![\d/-])", _read_month),
        (r"^(?P<year>20\d\d)(?P<month>\d\d)$", _read_month),
        (r"(?<!/)(?P<month>\d\d?)[-/](?P<year>YEAR)(?![\d/-])", _read_month),
        (r"DAY([-/.\s]?)MONTH\.?\3(?P<year>YEAR|\d\d(?![\s,]*[a-z\d]))STOP TIME", _read_date),
        (  # The first of "1 to 15 March".
            r"DAY(?=\s?(?:DASH|to|and|until|through)\s?(?:the\s)?\d\d?\w{0,2}\s(?:of\s)?MONTH)",
            _read_first_day,
        ),
        (r"DAY(?:\s+of\s+|[-\s]*)MONTH", _read_date),
        (r"MONTH(?:\s?['’]|-(?!2[89]|3[01])|/|)(?P<year>\d\d)(?!\w|,?\s?YEAR)STOP", _read_month),
        (r"MONTH\.?[-\s]*(?:the\s)?DAY(?:,?\s*(?P<year>YEAR)(?!\d\d)TIME|\b STOP)", _read_date),
        (r"MONTH", _read_lone_month),
        (r"(?P<year>YEAR)[-/]?(?P<kind>[qh])(?P<index>[1-4])(?!\d)", _read_part),
        (rf"(?P<kind>[qh])(?P<index>[1-4])(?:(?=YEAR|fy)|{_SHORT_YEAR}(?![a-z\d]))", _read_part),
        (rf"(?P<index>[1-4])(?P<kind>[qh])(?:(?=YEAR|fy)|{_SHORT_YEAR}(?![a-z\d]))", _read_part),
        (r"(?P<kind>quarter|qtr|half)\.?\s?(?P<index>[1-4])\b STOP", _read_part),
        (
            r"""FISCAL(?P<index>first|second|third|fourth|1st|2nd|3rd|4th)[-\s]+FISCAL
            (?:(?P<kind>quarter|qtr|half)s?\b(?:[-\s]year\b)?)""",
            _read_part,
        ),
        (  # The first of "the first and second quarters".
            r"""(?P<index>first|second|third|fourth|1st|2nd|3rd|4th)(?=(?:,\s\w+)*,?\s
            (?:and|to|or)\s(?:the\s)?(?:\w+(?:st|nd|rd|th))\s(?P<kind>quarter|hal))""",
            _read_part,
        ),
        (
            r"""FISCAL first\s+(?P<count>COUNT)\s+FISCAL(?P<unit>months|quarters)
            (?=\s+ENDED|\W*(?:(?:of|in)\s+)?(?:YEAR|fy|fiscal))""",
            _read_first_months,
        ),
        (r"^first\s+(?P<count>COUNT)\s+(?P<unit>months)$", _read_first_months),
        (r"(?P<count>[369])(?P<unit>m)(?=\s?(?:YEAR|fy))", _read_first_months),
        (
            r"""FISCAL(?P<count>COUNT)[-\s]+FISCAL(?P<unit>month|week)s?(?:\s+periods?)?
            \s+(?:ENDED|end\b|UP_TO)""",
            _read_length,
        ),
        (  # The first of "the three and six months ended".
            r"(?P<count>COUNT)(?=-?\s(?:months\s)?and\sCOUNT[-\s](?P<unit>month|week)\D{0,9}ENDED)",
            _read_length,
        ),
        (
            r"""(?:^|(?<=the\s))FISCAL(?P<count>three|six|nine|twelve)[-\s](?P<unit>month)
            (?:s?\speriods?\b|s(?=\W*$|\s(?:of\s|in\s)?(?:YEAR|fy|fiscal)))""",
            _read_length,
        ),
        (r"FISCAL quarters?\s+ENDED|quarterly\speriods?\sENDED", _always(Period(3))),
        (r"[lt]tm\b", _always(Period(12))),
        (r"half[-\s]years?\s+(?:ENDED|to\b)", _always(Period(6))),
        (r"half[-\s]year(?=\sYEAR)|hy(?=\s?YEAR)", _always(Period(6, None, 6))),
        (r"months?\s+ENDED", _always(Period(1))),
        (r"FISCAL year[-\s]to[-\s]date|f?ytd(?![a-z])", _always(Period(None))),
        (
            r"""FISCAL years?[-\s]+(?:ENDED|UP_TO)
            | (?:full[-\s]year|^fiscal\syears?$|^fy$)(?![a-z])""",
            _always(Period(12)),
        ),
        (
            r"FISCAL year[-\s]?end\b|(?:end|close)\sof\s(?:the\s)?FISCAL year\b(?!\s+ENDED)",
            _always(Period(0, None, 12)),
        ),
        (r"(?:end|close)\s+of\b|end(?=[-\s]YEAR)", _always(Period(0))),
        (
            rf"""(?:{_FY}|f(?=\d\d\b)|cy\s?|calendar\s(?:year\s)?|['’])
            (?P<year>YEAR|\d\d)STOP(?!\s(?:months|weeks)|['’])""",
            _read_marked_year,
        ),
        (r"(?<!\d,(?=\d{3}\b))(?P<year>YEAR)STOP(?:[aefbp]\b)?(?![-/]\d{3}\b)", _read_year),
    )
)


def find_parts(text: str, day_first: bool | None) -> Iterator[Mention]:
    """The parts of periods in `text`, each read by itself."""
    offset, text = len(text) - len(text.lstrip()), text.strip()
    codes = [code.span() for code in _CODE.finditer(text)] if "-" in text or "/" in text else []
    position = 0
    while start := _START.search(text, position):
        position = start.end()
        if any(first <= start.start() < last for first, last in codes):
            continue
        if found := _read(text, start.start(), day_first):
            position = found.end
            yield found._replace(start=found.start + offset, end=found.end + offset)
            if last := _read_last_day(text, found):
                position = last.end
                yield last._replace(start=last.start + offset, end=last.end + offset)


def _read_last_day(text: str, first: Mention) -> Mention | None:
    """The second of "March 1-15"."""
    period = first.period
    if not period.day or period.year or not (match := _LAST_DAY.match(text, first.end)):
        return None
    is_next = _MONTH_NUMBERS.get((match["word"] or "").lower())  # "March 1 to 15 April"
    last = _date(None, period.month, int(match["day"]))
    if is_next or last is None or last.day <= period.day:
        return None
    return Mention(match.start("day"), match.end(), last)


def _read(text: str, start: int, day_first: bool | None) -> Mention | None:
    if match := NUMERIC_DATE.match(text, start):
        period = _read_numeric_date(match, day_first)
        return Mention(start, match.end(), period) if period else None
    for form, read in _FORMS:
        if (match := form.match(text, start)) and (period := read(match)):
            return Mention(start, match.end(), period)
    return None
