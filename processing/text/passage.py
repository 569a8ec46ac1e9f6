"""Passages and their words. A passage is a question, a cell or a sentence."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from .currencies import CURRENCY
from .number_words import COMPOUND, LENGTHS, read_number_word
from .numerals import DecimalMark, Number, parse_number
from .scales import MULTIPLES, SCALE_WORDS, Scale, Units, stated_units
from .terms import find_terms, find_years

Value = TypeVar("Value")

MAX_PASSAGE_WORDS = 100

# A year or amount glued to a word is parted from it, and so is the unit of "£14.50/hr".
_PARTING = r"(?<=,)20\d\d\b|(?<=[a-z]{2})[$€£]\d|(?<=\d)/[a-z]+(?![\w/-])"
# A sign that stands apart joins its number.
_WORD = re.compile(
    rf"(?:\(?{CURRENCY}\s{{1,3}}(?=\(?\d))?[^\s—•](?:(?!{_PARTING})[^\s—•])*"
    r"(?:(?<=[\d)]) %[^\s—•]*)?"
)
_FOOTNOTE = r"\[\w{1,3}\]"
# "a 23-yard run", "won 27–24" and "1914-1918" hold numbers that a question may ask for.
_PROSE_WORD = re.compile(
    rf"{_FOOTNOTE}|{COMPOUND}"
    r"|(?:(?<![^\s(])(?<!\d\s)(?:[-−–](?=[$€£]?\.?\d)|[$€£][-−–](?=\d)))?"
    r"[^\s—•~/\[−–-]+(?:(?<=\d) %)?"
)
_MULTIPLE = re.compile(rf"\s(?P<name>{'|'.join(MULTIPLES)}|tn|cr)\b", re.I)
# In "from $1.1 to $1.4 trillion", both are trillions.
_COUNTS = re.compile(
    rf"(?P<range>(?: to | and | ?[-–] ?)(?:{CURRENCY} ?)?[\d.,]+)?\)?{_MULTIPLE.pattern}", re.I
)
_LINE_END = re.compile(r"[ \t\r]*(?:\n|$)")
_BULLET = re.compile(r"\s*(?:[-–—•·]\s+(?=[^\W\d])|\.+(?=[^\W\d]))?")
_OPENERS, _CLOSERS = "([{\"'“‘", ".,;:!?)]}\"'”’"
_SENTENCE_END = re.compile(r"(?<=[.!?])[\"”’)]?\s+(?=[A-Z(\"“•])|\n\s*\n\s*|\n(?=\s*[-*•] )")
# Prose also begins sentences with a figure: "It had 90 people. 14% of them were farmers."
_PROSE_SENTENCE_END = re.compile(
    rf"{_SENTENCE_END.pattern}|(?<=[a-z]{{2}}\.|['’]s\.|[\d%)]\d\.)\s+(?=\d)"
    r"|(?<=\.\[\d\])\s+|(?<=\.\[\d\d\])\s+"
)
_SHORT_MONTH = re.compile(r"\b(?:Jan|Feb|Mar|Apr|Ju[nl]|Aug|Sept?|Oct|Nov|Dec)\.$")
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-Z]|Inc|Ltd|Corp|Co|No|Nos|Mr|Mrs|Ms|Dr|St|vs|approx|e\.g|i\.e)|^\W*\d{1,2})\.$"
)


class Word(NamedTuple):
    """A word without the punctuation around it, and its offsets in the passage's source."""

    text: str
    start: int
    end: int
    number: Number | None
    terms: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Passage:
    """A stretch of `source`, which is a whole question, cell or paragraph.

    As `prose`, its words part at hyphens, and "three" or "21st" is a number. `respellings` are
    the terms to read in the place of some that look mistyped.
    """

    source: str
    start: int
    end: int
    paragraph: int | None = None
    cell: tuple[int, int] | None = None
    decimal: DecimalMark = "."
    prose: bool = False
    respellings: Mapping[str, str] | None = None

    @classmethod
    def whole(
        cls, source: str, cell: tuple[int, int] | None = None, *, prose: bool = False
    ) -> "Passage":
        """All of `source` but the spaces around it, and the bullet or dots that indent it."""
        indent = _BULLET.match(source)
        return cls(
            source, indent.end() if indent else 0, len(source.rstrip()), None, cell, prose=prose
        )

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @cached_property
    def terms(self) -> tuple[str, ...]:
        return self._respell(find_terms(self.text))

    @cached_property
    def years(self) -> tuple[int, ...]:
        return find_years(self.text)

    @cached_property
    def units(self) -> Units:
        """Those that it states for a table."""
        return stated_units(self.text)

    @cached_property
    def words(self) -> tuple[Word, ...]:
        matches = (_PROSE_WORD if self.prose else _WORD).finditer(self.source, self.start, self.end)
        words = [word for match in matches if (word := _trim(match, self.decimal))]
        if self.prose:
            words = [w._replace(number=read_number_word(w.text, self.decimal)) for w in words]
        if self.paragraph is not None:
            words = [w._replace(number=None) if self._is_page_number(w) else w for w in words]
        if _MULTIPLE.search(self.source, self.start, self.end):
            _apply_multiples(words, self.source)
        for i, (word, following) in enumerate(pairwise(words)):
            scale = SCALE_WORDS.get(following.text.lower())
            if word.number and scale and word.number.scale is Scale.NONE:
                if self.prose and following.text.lower() in LENGTHS and not word.number.currency:
                    continue
                number = word.number._replace(scale=scale, may_be_year=False)
                words[i] = word._replace(number=number)
        if self.respellings:
            words = [word._replace(terms=self._respell(word.terms)) for word in words]
        return tuple(words)

    def once(self, find: Callable[["Passage"], Value]) -> Value:
        """`find(self)`, which is kept for the next question that reads the passage."""
        if find not in self._findings:
            self._findings[find] = find(self)
        return self._findings[find]

    @cached_property
    def _findings(self) -> dict[object, Any]:
        return {}

    def _is_page_number(self, word: Word) -> bool:
        """Whether a small number has a line to itself, and no label on the line above."""
        if not (len(word.text) <= 3 and word.text.isdigit()):
            return False
        if not _LINE_END.match(self.source, word.end):
            return False
        *above, indent = self.source[max(word.start - 500, 0) : word.start].split("\n")
        last = above[-1].rstrip(' \t\r"”’)') if above else ""
        return not indent.strip() and last[-1:] in ("", ".", "!", "?")

    def _respell(self, terms: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self.respellings.get(t, t) for t in terms) if self.respellings else terms


def _apply_multiples(words: list[Word], source: str) -> None:
    """Restate the numbers that stand before "trillion", "lakh" or "crore"."""
    for i, word in enumerate(words):
        if word.number and not word.number.scale and (match := _COUNTS.match(source, word.end)):
            is_range, name = match["range"], match["name"].lower()
            if is_range and (word.number.may_be_year or abs(word.number.value) >= 1000):
                continue
            if name in MULTIPLES:
                words[i] = word._replace(number=word.number.counting(MULTIPLES[name]))
            elif (short := parse_number(f"{word.text} {match['name']}")) and short.multiple:
                words[i] = word._replace(number=short if short.currency else word.number)


def _trim(match: re.Match[str], decimal: DecimalMark = ".") -> Word | None:
    raw = match[0]
    if match.re is _PROSE_WORD and raw[0] == "[":  # a footnote's mark
        return None
    text = raw.lstrip(_OPENERS).rstrip(_CLOSERS)
    start = match.start() + len(raw) - len(raw.lstrip(_OPENERS))
    if text.isalpha():
        return Word(text, start, start + len(text), None, find_terms(text))
    if not any(character.isalnum() or character in "%&" for character in text):
        return None
    if text.count("(") > text.count(")") and match.string.startswith(")", start + len(text)):
        text += ")"
    elif text.count(")") > text.count("(") and match.string[start - 1 : start] == "(":
        start, text = start - 1, "(" + text
    return Word(text, start, start + len(text), parse_number(text, decimal), find_terms(text))


def split_sentences(
    source: str,
    paragraph: int | None = None,
    cell: tuple[int, int] | None = None,
    decimal: DecimalMark = ".",
    *,
    prose: bool = False,
) -> Iterator[Passage]:
    """The sentences of a paragraph or note. A very long one comes in several parts."""
    start = 0
    for match in (*(_PROSE_SENTENCE_END if prose else _SENTENCE_END).finditer(source), None):
        end = match.start() + len(match[0].rstrip()) if match else len(source)
        tail = source[max(start, end - 12) : end]
        if (
            match
            and "\n" not in match[0]
            and (_ABBREVIATION.search(tail) or (prose and _SHORT_MONTH.search(tail)))
        ):
            continue
        words = list((_PROSE_WORD if prose else _WORD).finditer(source, start, end))
        for first in range(0, len(words), MAX_PASSAGE_WORDS):
            part = words[first : first + MAX_PASSAGE_WORDS]
            if any(map(_trim, part)):
                bounds = part[0].start(), part[-1].end()
                yield Passage(source, *bounds, paragraph, cell, decimal, prose)
        start = end
