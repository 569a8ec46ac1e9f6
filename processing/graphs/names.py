"""What a question names: periods, counts and glossary terms. The model decides what it asks."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..documents.briefs import Brief, to_the_point
from ..documents.document import Document
from ..documents.glossary import Glossary, Mention
from ..documents.glossary.lexicon import LOOSE
from ..documents.items import Items
from ..text.number_words import read_number_word
from ..text.numerals import Number, parse_number
from ..text.passage import Passage, Word
from ..text.periods import Period, find_periods
from ..text.scales import Scale

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_NTH = re.compile(r"\d+(?:st|nd|rd|th)")
_PER_CENT = re.compile(r" (?:per cent|pct|pc)\b", re.I)
_CASUAL = re.compile(r"[<>=~]*(.*?\d[km%]?)([bB])?\+?")  # ">500", "1.6b", "460+"
_MAX_COUNT = 100
_SHORTEST_SLIP = 4  # letters, of a term that may be taken for another


class NamedPeriod(NamedTuple):
    period: Period
    words: range


class Count(NamedTuple):
    """How many, or with `is_rank` which one: "three", "3rd"."""

    value: int
    is_rank: bool


@dataclass(frozen=True)
class Names:
    """Words are given by their place in the question. Without `items`, nothing was looked for."""

    periods: list[NamedPeriod] = field(default_factory=list)
    counts: dict[int, Count] = field(default_factory=dict)
    terms: list[Mention] = field(default_factory=list)
    items: Items | None = None
    amounts: dict[int, Number] = field(default_factory=dict)  # those that no report would write
    defined: frozenset[str] = frozenset()  # the entries that the question itself defines

    def periods_at(self, word: int) -> tuple[Period, ...]:
        """The periods that begin at a word. "Jan-Mar" has two."""
        return tuple(named.period for named in self.periods if named.words.start == word)


def find_names(question: Passage, document: Document, glossary: Glossary) -> Names:
    words, given, glossary = question.words, glossary, glossary.with_definitions(question.text)
    day_first = document.exhibits[0].periods.day_first if len(document.exhibits) == 1 else None
    periods = []
    for start, end, period in find_periods(question.source, day_first):
        if inside := [i for i, word in enumerate(words) if word.start < end and start < word.end]:
            periods.append(NamedPeriod(period, range(inside[0], inside[-1] + 1)))
    counts = {i: count for i, word in enumerate(words) if (count := _count(word))}
    amounts = {i: amount for i, word in enumerate(words) if (amount := _amount(word, question))}
    terms = glossary.mentions(question)
    defined = frozenset() if glossary is given else glossary.redefined(given)
    if isinstance(question, Brief) and any(term.entry.name in defined for term in terms):
        terms = [term for term in terms if term.closeness > LOOSE]  # "that margin" is no other
    return Names(periods, counts, terms, document.items(glossary), amounts, defined)


def _amount(word: Word, question: Passage) -> Number | None:
    if word.number and _PER_CENT.match(question.source, word.end):
        return word.number._replace(scale=Scale.PERCENT)
    if word.text.isalpha() and word.text.lower() != "one":
        return read_number_word(word.text)
    match = not word.number and _CASUAL.fullmatch(word.text)
    return parse_number(match[1] + "bn" * bool(match[2])) if match else None


def _count(word: Word) -> Count | None:
    for part in word.text.lower().lstrip("#").split("-"):  # "second-highest", "top-3"
        if part in _ORDINALS:
            return Count(_ORDINALS.index(part) + 1, True)
        number = read_number_word(part)
        is_plain = number and not (number.scale or number.currency) and number.value.is_integer()
        if number and is_plain and 0 < number.value <= _MAX_COUNT:
            return Count(int(number.value), bool(_NTH.fullmatch(part)))
    return None


def as_read(question: Passage, document: Document, is_word: Callable[[str], bool]) -> Passage:
    """The question as it is read. Of a report, only its words that ask are.

    Each unknown word that is one slip from a table's term is read as that.
    """
    if document.is_report:
        question = to_the_point(question)
    respellings = {}
    for word in question.words:
        if len(word.terms) == 1 and word.text.isalpha() and not is_word(word.text):
            [term] = word.terms
            if len(term) >= _SHORTEST_SLIP and (
                found := process.extractOne(
                    term, document.vocabulary, scorer=OSA.distance, score_cutoff=1
                )
            ):
                respellings[term] = found[0]
    return replace(question, respellings=respellings) if respellings else question
