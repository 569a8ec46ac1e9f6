"""The words of a long question that say what is asked about.

A brief also has a role, other matters, definitions, sources and wishes for the answer. In a report
each of their words matches some row, so they get no node and do not count in the ranking.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from ..text.passage import Passage
from ..text.periods import find_periods
from ..text.terms import find_terms, find_years
from .glossary.definitions import MAX_CHARACTERS, VERBS, Definition, find_definitions, sentences_of
from .statements import SOURCE

_UNITS = r"\bin\s+(?:USD|US\$|[$€£])?\s*(?:thousand|million|billion)s\b"
_ORDER = re.compile(rf"(?:^|[,:;—]|\b(?:and|then|so|now|please|you|just))\s*\b(?:{VERBS})\b", re.I)
_QUESTION = re.compile(r"\?\s*$|(?:^|[,:;])\s*(?:by\s+)?(?:what|how)\b(?!\s+(?:I|we)\b)", re.I)
_WANT = re.compile(
    r"(?<!not\s)(?<!n't\s)(?<!no\s)\b(?:needs?|wants?|(?:would|d)\s+like|lack|missing"
    r"|(?:ask(?:s|ed)?|looking)\s+for|interested\s+in)\b",
    re.I,
)
# Why it is asked: "As part of a credit review, ...", "Answer this from the report: ..."
_PURPOSE = re.compile(
    r"\s*(?:(?:as\s+(?:an?|part)|for\s+(?:an?|our|my)|from\s+the\s+(?:perspective|point)|to\s+\w+"
    r"|since|because|I|we|you)\b[^?]*?(?:,|(?=\s(?:I|we)\s))|(?:answer|task|question)\b[^?:]*:)"
    rf"(?=\s*(?:and\s+|so\s+|please\s+|by\s+)?(?:{VERBS}|what|how|which|c(?:an|ould)\s+you"
    r"|(?:I|we)\s+(?:need|want|would))\b)",
    re.I,
)
_WISH = re.compile(
    r"(?:\b(?:and|round(?:ed)?|give|show|state|express|answer|it|the|your|result|to|with)\s+){0,6}"
    r"(?:\b(?:\d|one|two|three)[ -]?(?:decimals?\b(?:\s+(?:place|point)s?)?|d\.?p\b)"
    rf"|\bnearest\s+(?:whole\s+)?\w+|{_UNITS}(?:\s+of\s+(?:US\s+)?\w+)?)|{SOURCE}",
    re.I,
)
_PERCENT = re.compile(
    r"\b(?:as\s+a\s+percent(?:age)?|in\s+percent(?:age)?)\b(?!\s+of)|\bin\s+%", re.I
)
_REMARK = re.compile(r",?\s*(?:where|both|using|with|each|taken|ignoring)\b[^?]*", re.I)
_REFERENCE = re.compile(
    r"\b(?:it|them|they|the\s+two|both)\b(?!\s+(?:as\s+a\s+\w+\b(?!\s+of)|in\s+percent))"
    r"|\b(?:that|this|these|those)\s+(?:figure|line|number|amount|item|balance|expense|cost)",
    re.I,
)
_ABOUT_THE_ANSWER = re.compile(
    rf"\W*(?:please\s+)?(?:{VERBS})\s+(?:me\s+)?(?:it|just|only|your|the\s+(?:answer|result)"
    r"|a\s+(?:single|plain))\b"
    r"(?!.*\b(?:share|percent(?:age)?|proportion)\s+of\b)",
    re.I,
)
_POINTER = re.compile(r"\b(?:this|that)\b(?!\s+(?:fiscal\s+)?(?:year|quarter|date|period))", re.I)
_PROPER = re.compile(r"\b[A-Z][a-z]+\b")
_OWNER = re.compile(
    r"(?:\b[A-Z]\w+ )?\b[A-Z]\w+['’]s?(?!\w)|\b(?:for|at) [A-Z][a-z]+(?: [A-Z]\w+)?"
)
_UNIT = re.compile(_UNITS, re.I)
_SUPPOSING = re.compile(r"\b(?:if|suppos\w+|assum\w+|would|target|budget|forecast)\b", re.I)
_JOINED = re.compile(r"; [A-Z\d]|; .*; ")  # as a follow-up is to the turns before it
_PART = re.compile(
    r"\b(?:segment|division|region|subsidiary)\b(?!\s+(?:note|table|data|information))"
)
_FIGURE = re.compile(r"[$€£]\s?\d|\d\s?(?:%|percent|per cent|[mb]illion)|\d,\d{3}")
_SAME_PERIOD = re.compile(r"\b(?:that|the\s+same)\s+(?:fiscal\s+)?(?:year|quarter|period|date)\b")
_UNDATED = re.compile(
    r"\b(?:latest|most\s+recent|(?:this|current|last)\s+(?:fiscal\s+)?(?:year|quarter))\b"
)
# These name no row by themselves.
_GENERIC = frozenset(
    find_terms(
        re.sub(r"\||\\s\+", " ", VERBS)
        + """ figure number amount value result answer line item level balance total ratio rate
        margin measure metric multiple percentage percent share change increase decrease grow grew
        growth fall fell rise rose drop decline move difference absolute much many large high big
        come came stand stood year fiscal quarter end period date company firm please need want like
        use using based basis definition defined formula reported recorded record dollars only just
        exact help know also make made represent opening closing check mind me us we you
        thanks"""
    )
)


@dataclass(frozen=True, eq=False)
class Brief(Passage):
    """A question whose `source` has spaces for the words that are passed over. `text` is whole."""

    whole_text: str = ""

    @property
    def text(self) -> str:
        return self.whole_text[self.start : self.end]

    @cached_property
    def terms(self) -> tuple[str, ...]:
        return self._respell(find_terms(self.source))

    @cached_property
    def years(self) -> tuple[int, ...]:
        return find_years(self.source)


def to_the_point(question: Passage) -> Passage:
    """The question with only the words that ask."""
    whole = question.source
    if len(whole) > MAX_CHARACTERS:
        return question
    reader = _Reader(whole)
    source = _blanked(whole, set(range(len(whole))) - {i for span in reader.read() for i in span})
    brief = Brief(source, question.start, question.end, whole_text=whole)
    return brief if 0 < len(brief.words) < len(question.words) else question


def _blanked(text: str, places: Collection[int]) -> str:
    return "".join(" " if place in places else letter for place, letter in enumerate(text))


class _Reader:
    def __init__(self, whole: str) -> None:
        self._whole = whole
        self._sentences = sentences_of(whole)
        self._definitions = [d for d in find_definitions(whole) if re.search("[-+*/(]", d.formula)]
        self._periods = [range(start, end) for start, end, _ in find_periods(whole, None)]
        self._idle = {place for span in self._idle_spans() for place in span}
        self._text = _blanked(whole, self._idle)

    def read(self) -> list[Iterable[int]]:
        """The places of the characters that matter."""
        if not (shown := self._requests()):
            return [range(len(self._whole))]
        extra: list[Iterable[int]] = []
        words = " ".join(map(self._words, shown))
        subject = {term for sentence in shown for term in self._subject(sentence)}
        refers = not subject or _REFERENCE.search(words)
        names = [set(find_terms(definition.name)) for definition in self._definitions]
        if not any(name <= set(find_terms(words)) for name in names):
            common = subject - set(find_terms(" ".join(_PROPER.findall(words))))
            # An amount may be defined as a part of what is asked, and a quotient seldom is.
            is_quotient = names and "/" in self._definitions[-1].formula
            if names and (refers or is_quotient or _POINTER.search(words) or common <= names[-1]):
                extra.append(self._definitions[-1].named_at)
            elif refers:
                shown += self._antecedent(shown)
        shown += filter(self._qualifies, self._sentences)
        if not any(self._dates(s) or _UNDATED.search(self._words(s)) for s in shown):
            extra += self._nearest_periods(shown[0])
        if not self._definitions:
            # "How much did it grow?" asks for an amount or for a rate, by these.
            wishes = (m for p in (_PERCENT, _UNIT) for m in p.finditer(self._whole, shown[0].start))
            extra += [range(*wish.span()) for wish in wishes]
        return [*({*sentence} - self._idle for sentence in shown), *extra]

    def _idle_spans(self) -> Iterator[range]:
        whole = self._whole
        yield from (range(*match.span()) for match in _WISH.finditer(whole))
        for definition in self._definitions:
            yield from self._spans_of(definition)
        for sentence in self._sentences:
            purpose = _PURPOSE.match(whole, sentence.start, sentence.stop)
            if purpose and not re.search(r"\d", purpose[0]) and not _PART.search(purpose[0]):
                rest = range(purpose.end(), sentence.stop)
                if not _REFERENCE.search(whole, rest.start, rest.stop):
                    yield range(*purpose.span())

    def _spans_of(self, definition: Definition) -> Iterator[range]:
        """Its formula, with the remarks and the wish for a percentage that go with it."""
        yield (given := definition.given_at)
        [sentence] = (s for s in self._sentences if given.stop - 1 in s)
        before = self._whole[sentence.start : given.start]
        if not any(pattern.search(before) for pattern in (_ORDER, _QUESTION, _WANT)):
            yield range(sentence.start, given.start)
        remark = _REMARK.match(self._whole, given.stop, sentence.stop)
        if remark and not _ORDER.search(remark[0]) and not _QUESTION.search(remark[0]):
            yield range(*remark.span())
        yield from (range(*match.span()) for match in _PERCENT.finditer(self._whole))

    def _words(self, span: range) -> str:
        return self._text[span.start : span.stop]

    def _dates(self, sentence: range) -> list[range]:
        return [p for p in self._periods if p.start in sentence and p.start not in self._idle]

    def _defines(self, sentence: range) -> bool:
        return any(definition.given_at.stop - 1 in sentence for definition in self._definitions)

    def _qualifies(self, sentence: range) -> bool:
        """Whether a sentence may narrow what is asked, or give an operand."""
        words = self._words(sentence)
        is_given = _FIGURE.search(words) and (_SUPPOSING.search(words) or not self._dates(sentence))
        matters = is_given or _PART.search(words) or _JOINED.search(words)
        return bool(matters) and not self._defines(sentence)

    def _subject(self, sentence: range) -> set[str]:
        """The terms by which a sentence may name a row."""
        dated = {place - sentence.start for period in self._dates(sentence) for place in period}
        return set(find_terms(_OWNER.sub("", _blanked(self._words(sentence), dated)))) - _GENERIC

    def _requests(self) -> list[range]:
        """The sentences that ask or order. Failing those, the one that says what is needed."""
        asking, wanting, bare = [], [], []
        for sentence in self._sentences:
            words = self._words(sentence).strip()
            is_order = _ORDER.search(words)
            has_subject = self._subject(sentence) and not _ABOUT_THE_ANSWER.match(words)
            if _QUESTION.search(words) or (is_order and (has_subject or self._dates(sentence))):
                asking.append(sentence)
            elif _WANT.search(words) and (has_subject or self._dates(sentence)):
                wanting.append(sentence)
            elif is_order:
                bare.append(sentence)
        # A question on a report has a period, and "Can you help?" has none.
        if dated := [s for s in asking if self._dates(s) or _SAME_PERIOD.search(self._words(s))]:
            return dated
        stated = [s for s in self._sentences if self._dates(s) and self._subject(s)]
        if wanted := [sentence for sentence in wanting if self._dates(sentence)][-1:]:
            return asking + wanted
        if len(stated) == 1 and not any(map(self._subject, asking)) and not self._definitions:
            return asking + stated
        return asking or wanting[-1:] or bare

    def _antecedent(self, shown: list[range]) -> list[range]:
        before = [s for s in self._sentences if s.start < min(shown, key=min).start]
        has_own = any(self._subject(s) and not _REFERENCE.search(self._words(s)) for s in shown)
        return [] if has_own else [*filter(self._subject, before)][-1:]

    def _nearest_periods(self, request: range) -> list[range]:
        """Those of the nearest sentence that has any. A formula's earlier year is an average's."""
        for sentence in sorted(self._sentences, key=lambda s: abs(s.start - request.start)):
            if periods := [period for period in self._periods if period.start in sentence]:
                latest = max(periods, key=lambda p: find_years(self._whole[p.start : p.stop]))
                return [latest] if self._defines(sentence) else periods
        return []
