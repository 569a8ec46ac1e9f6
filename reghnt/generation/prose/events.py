"""Reading the dated events of a passage."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from .sentences import find_sentences
from .verbs import infinitive, is_past
from .vocabularies import MONTHS

_DATE = re.compile(
    r"\b(?P<preposition>[Oo]n |[Ii]n (?:early |late )?)?"
    rf"(?:(?:(?P<day>\d\d?) )?(?P<month>{'|'.join(MONTHS)})(?: (?P<day_after>\d\d?)\b)?"
    r"(?:,? (?P<year>\d{3,4})\b)?|(?<![\d,.$])(?P<bare_year>1\d{3}|20[012]\d)\b)"
)
_RANGE = re.compile(r"\s?[-–/]|,\d|\s(?:and|or|to) (?:in |on )?(?:\d|" + "|".join(MONTHS) + ")")
_BREAK = re.compile(
    r"\s*,(?!\d{3})|\s*[;:()\"—]|\s[-–]\s|\s(?:and|but|when|while|after|before|which|who|where|that|as|because"
    r"|until|although|though|whereby|following|despite|so)\s"
)
_PROPER = r"(?:the )?[A-Z][\w'-]+(?: [A-Z][\w'-]+)*"
_NAMED = re.compile(
    r"\b[Tt]he ((?:[A-Z][\w-]+ ){0,2}(?i:battle|treaty|siege|peace|truce|congress|convention"
    r"|invasion|capture|fall|death|conquest|attack|defeat|victory|election|founding|surrender"
    rf"|occupation|annexation|coronation|assassination|massacre) (?:of|at|on) {_PROPER})"
    r",? (?:was )?(?:signed |fought )?$"
)
_ASIDE = r"(?:[Hh]owever|[Ff]inally|Meanwhile|Then|Later|Eventually|But|Thus)"
_OPENING = re.compile(rf"(?:{_ASIDE},? )?|.*(?:, and|, but|;) ")
_INTRODUCTION = re.compile(
    rf"^(?:{_ASIDE}|(?:After|Following|Despite|With|Through|During|As|Under|At|In) [^,\d]*), "
)
_SUBJECT = re.compile(r"(?:[Tt]he |[Aa]n? |[Hh]is |[Tt]heir |[A-Z]|he\b|they\b|she\b)")
_NO_SUBJECT = re.compile(
    r"(?:It|This|These|That|Those|There|In|On|At|By|For|From|With|During|After|Before|When|While"
    r"|As|Although|Since|If|Following|Despite|Under|According|Also|Of|To|And|Some|Both|Another"
    r"|Once|Only|Between|Upon|Because|Until|Early|Later|\w+(?:ing|ed))\b"
)
_COMMON_START = re.compile(r"(?:The|An?|His|Their|He|She|They)\b")
_VAGUE = re.compile(
    r"(?<![\d,])\d{4}|\b(?:had|has|have|would|could|not|is|are|it|them|this|there|also|again)\b"
)
_DANGLING = re.compile(
    r"\b(?:the|an?|of|to|in|on|at|by|for|with|from|into|was|were|his|their|its|between|both|early"
    r"|late|later|such|known|down|and|or|\w+ly|\w+ing|announced|declared|reported|stated|said|decided|agreed"
    r"|recommended|(?<!was )founded)$"
)
_PREPOSITIONS = ("in", "at", "with", "to", "for", "near", "by")
_LONGEST, _LONGEST_SUBJECT = 13, 7  # In words.


class Event(NamedTuple):
    """Something that happened on a date. Its month and day are 0 where they are not given."""

    span: str
    verb: int | None  # Which word of the span is its verb; a noun phrase has none.
    year: int
    month: int
    day: int
    place: int = -1  # of its date, in the text

    @property
    def statement(self) -> str:
        """The event inside a sentence: "the fort fell", "the Peace of Riga"."""
        if self.verb is None:
            return f"the {self.span}"
        return self.span[0].lower() + self.span[1:] if _COMMON_START.match(self.span) else self.span

    @property
    def moment(self) -> str:
        """The event after "between" or "from": "when the fort fell"."""
        return self.statement if self.verb is None else f"when {self.statement}"

    @property
    def inverted(self) -> str:
        """The event as a question: "did the fort fall"."""
        if self.verb is None:
            return f"was {self.statement}"
        words = self.statement.split()
        subject, verb, rest = words[: self.verb], words[self.verb], words[self.verb + 1 :]
        if verb in ("was", "were"):
            return " ".join((verb, *subject, *rest))
        return " ".join(("did", *subject, infinitive(verb), *rest))


def read_events(text: str) -> list[Event]:
    """The events whose date is certain and whose description fits no other."""
    if re.search(r"\bBCE?\b", text):
        return []
    events = list(_events(text))
    uses = Counter(event.statement for event in events)
    return [event for event in events if uses[event.statement] == 1]


def _events(text: str) -> Iterator[Event]:
    last_year = last_month = 0
    for start, sentence in find_sentences(text):
        if re.search(
            r"(?:next|following|previous) (?:year|spring)|years? (?:later|earlier)", sentence
        ):
            last_year = 0
        for date in _DATE.finditer(sentence):
            month = MONTHS.index(date["month"]) + 1 if date["month"] else 0
            year = int(date["year"] or date["bare_year"] or 0)
            # A date without a year is in the last one named, if the story has moved on a little.
            if not year and last_month and 0 <= month - last_month <= 5:
                year = last_year
            last_year, last_month = year, month
            before, after = sentence[: date.start()], sentence[date.end() :]
            if year and date["preposition"] and not _RANGE.match(after):
                day = int(date["day"] or date["day_after"] or 0)
                if described := _describe(before, after):
                    yield Event(*described, year, month, day, start + date.end("preposition"))


def _describe(before: str, after: str) -> tuple[str, int | None] | None:
    """The span and verb of the event whose date stands between two parts of a sentence."""
    if named := _NAMED.search(before):
        return named[1], None
    if _OPENING.fullmatch(_INTRODUCTION.sub("", before)):
        rest = _INTRODUCTION.sub("", after.lstrip(", "))
        # An "and" before the verb joins two subjects.
        verb = next((m.start() for m in re.finditer(r"\w+", rest) if is_past(m[0])), 0)
        ends = (m.start() for m in _BREAK.finditer(rest) if m[0] != " and " or m.start() > verb)
        return _clause(rest[: next(ends, None)])
    # Only a clause that starts at a sure boundary has the whole of its subject.
    start = re.split(r"; |, (?:and|but) | (?:when|until|after|before) (?=the |[A-Z])", before)[-1]
    start = _INTRODUCTION.sub("", start)
    return None if _BREAK.search(start) else _clause(start)


def _clause(text: str) -> tuple[str, int] | None:
    """The text and the place of its verb, if it is a short statement that can stand alone."""
    words = text.split()
    verb = next((n for n, word in enumerate(words) if is_past(word)), 0)
    if not 0 < verb <= _LONGEST_SUBJECT or _is_participle(words, verb):
        return None
    while len(words) > _LONGEST:
        words = words[: max((n for n, w in enumerate(words) if w in _PREPOSITIONS), default=0)]
    span = " ".join(words)
    if len(words) <= verb or span not in text or not _SUBJECT.match(span):
        return None
    if _NO_SUBJECT.match(span) or _VAGUE.search(span) or _DANGLING.search(span):
        return None
    return span, verb


def _is_participle(words: list[str], place: int) -> bool:
    """Whether a past form describes a noun, as in "the combined fleet" and "an army led by"."""
    determined = words[place - 1].lower() in ("the", "a", "an", "of", "his", "their")
    return determined or words[place + 1 : place + 2] == ["by"]
