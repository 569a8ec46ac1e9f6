"""The normal forms by which a question is matched with labels and sentences."""

import re
import threading
import unicodedata

import Stemmer

_STOP_WORDS = frozenset(
    """a about an and are as at be been being between by can could did do does during each for from
    had has have how if in into is it its many much of on or our s so than that the their them there
    these they this those to was we were what when where which who whom whose why will with
    would""".split()  # noqa: SIM905
)
MONTHS = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
]
_COUNTS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_QUARTERS = {"first": 1, "second": 2, "third": 3, "fourth": 4}
_SYNONYMS = (
    {month[:3]: month for month in MONTHS}
    | {"sept": "september"}
    | {word: str(count) for count, word in enumerate(_COUNTS, 1)}
)

PART_OF_YEAR = re.compile(
    "|".join(("[QH][1-4]", *MONTHS, *(rf"{month[:3]}\.?" for month in MONTHS))), re.I
)
_DIGIT = re.compile(r"\d")
_ACCENT = re.compile("[\u0300-\u036f]")
_TOKEN = re.compile(r"\b[QqHh][1-4](?!\d)|[^\W\d_]+|\d+(?:,\d{3}(?!\d))*(?:\.\d+)?")
_BROKEN_WORD = re.compile(r"(?<=[a-z])-\s*\n\s*(?=[a-z])")
_QUARTER = re.compile(rf"\b(?:({'|'.join(_QUARTERS)}) quarter|([1-4])(?:q|\w\w quarter))\b", re.I)
_ISO_DATE = re.compile(r"\b((?:19|20)\d\d)(?:-|M)(0[1-9]|1[0-2])(?:-0?(\d\d?))?\b")
_FISCAL_YEAR = re.compile(
    rf"""
    (?<![\d$£€#])(?<!\b0\.)(?!(?<=[a-z]-)\d{{5}})
      (?P<first>(?:19|20)\d\d)(?:[/–-](?P<last>\d\d)(?![\d/-]))?
      (?!\d\d|[.,]\d{{1,3}}(?![\d.])|%)
    | (?<![a-z])(?:FY\ ?|F|CY|Q[1-4][\ -]|[1-4]Q|['’]
      | (?:{"|".join(month[:3] for month in MONTHS)})-(?!2[89]|3[01]))
      ['’]?(?P<short>\d\d)(?![\d,.]?\d|-)
    """,
    re.I | re.VERBOSE,
)

_stemmer = Stemmer.Stemmer("english", maxCacheSize=0)
_stemmer_lock = threading.Lock()  # A stemmer keeps the word that it is working on.


def _term(token: str) -> str:
    word = token.lower()
    if word[0].isdigit():
        return word.replace(",", "")
    # Capitals make a code of a stop word: IT, AT, BE.
    if word in _STOP_WORDS and not (token.isupper() and len(token) == 2):
        return ""
    with _stemmer_lock:
        return _stemmer.stemWord(_SYNONYMS.get(word, word))


def find_years(text: str) -> tuple[int, ...]:
    """The years that `text` names, in order. `FY24` and `2023/24` are 2024."""
    years: list[int] = []
    if not _DIGIT.search(text):
        return ()
    for match in _FISCAL_YEAR.finditer(text):
        if match["short"]:
            short = int(match["short"])
            years.append(short + (2000 if short < 70 else 1900))
        else:
            year = int(match["first"])
            years.append(year + (match["last"] == f"{(year + 1) % 100:02d}"))
    return tuple(years)


def _spell_quarter(match: re.Match[str]) -> str:
    return f"Q{match[2] or _QUARTERS[match[1].lower()]}"


def _spell_date(match: re.Match[str]) -> str:
    if not match[3] and int(match[2]) == (int(match[1]) + 1) % 100:
        return match[0]  # 2010-11 is a fiscal year.
    return f"{MONTHS[int(match[2]) - 1]} {match[3] or ''} {match[1]}"


def find_terms(text: str) -> tuple[str, ...]:
    """The stems of the content words of `text`, with one spelling for dates and small numbers."""
    if text.isascii() and text.isalpha():  # one plain word, as most are
        return (term,) if (term := _term(text)) else ()
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFD", text))
    if "\n" in text:
        text = _BROKEN_WORD.sub("", text)
    if _DIGIT.search(text) or "quarter" in text.lower():
        text = _ISO_DATE.sub(_spell_date, _QUARTER.sub(_spell_quarter, text))
    terms = [term for token in _TOKEN.findall(text) if (term := _term(token))]
    return (*terms, *(str(year) for year in find_years(text) if str(year) not in terms))
