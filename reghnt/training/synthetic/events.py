"""Reading the dated events of a passage."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from .sentences import split_sentences
from .verbs import infinitive, is_past
from .vocabularies import MONTHS

_DATE = re.compile(
    r"\b(?P<preposition>[Oo]n |[Ii]n (?:early |late )?)?"
    rf"(?:(?:(?P<day>\d\d?) )?(?P<month>{'|'.join(MONTHS)})(?: (?P<day_after>\d\d?)\b)?"
    r"(?:,? (?P<year>\d{3,4})\b)?|(?<![\d,.$])(?P<bare_year>1\d{3}|20[012]\d)\b)"
)
_RANGE = re.compile(r"\s?[-–/]|,\d|\s(?:and|or|to) (?:in |on )?(?:\d|" + "|".join(MONTHS) + ")")
_BREAK = re.compile(
    r"\s*[,;:()\"—]|\s[-–]\s|\s(?:and|but|when|while|after|before|which|who|where|that|as|because"
    r"|until|although|though|whereby|following|despite|so)\s"
)
_NAMED = re.compile(
    r"\b[Tt]he ((?:(?:First|Second|Third) )?(?:[Bb]attle|Treaty|[Ss]iege|Peace|Truce"
    r"|Congress|Council|Union|Convention) of (?:the )?[A-Z][\w'-]+(?: [A-Z][\w'-]+)*)"
    r",? (?:was )?(?:signed |fought )?$"
)
_OPENING = re.compile(r"(?:(?:However|Finally|Meanwhile|Then|Later|Eventually|But|Thus),? )?")
_SUBJECT = re.compile(r"(?:[Tt]he |[Aa]n? |[Hh]is |[Tt]heir |[A-Z]|he\b|they\b|she\b)")
_NO_SUBJECT = re.compile(
    r"(?:It|This|These|That|Those|There|In|On|At|By|For|From|With|During|After|Before|When|While"
    r"|As|Although|Since|If|Following|Despite|Under|According|Also|Of|To|And|Some|Both|Another"
    r"|Once|Only|Between|Upon|Because|Until|Early|Later|\w+(?:ing|ed))\b"
)
_COMMON_START = re.compile(r"(?:The|An?|His|Their|He|She|They)\b")
_VAGUE = re.compile(r"\d|\b(?:had|has|have|would|could|not|is|are|it|them|this|there|also|again)\b")
_DANGLING = re.compile(
    r"\b(?:the|an?|of|to|in|on|at|by|for|with|from|into|was|were|his|their|its|between|both|early"
    r"|late|later|such|known|\w+ly|\w+ing|announced|declared|reported|stated|said|decided|agreed)$"
)
_LONGEST = 11


class Event(NamedTuple):
    """Something that happened on a date. Its month and day are 0 where they are not given."""

    span: str
    verb: int | None  # Which word of the span is its verb; the name of a battle or treaty has none.
    year: int
    month: int
    day: int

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
    for sentence in split_sentences(text):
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
                    yield Event(*described, year, month, day)


def _describe(before: str, after: str) -> tuple[str, int | None] | None:
    """The span and verb of the event whose date stands between two parts of a sentence."""
    if named := _NAMED.search(before):
        return named[1], None
    if _OPENING.fullmatch(before) or before.endswith((", and ", ", but ", "; ")):
        return _clause(_BREAK.split(after.lstrip(", "))[0])
    # Only a clause that starts at a sure boundary has the whole of its subject.
    start = re.split(r"; |, (?:and|but) | (?:when|until|after|before) (?=the |[A-Z])", before)[-1]
    start = re.sub(
        r"^(?:However|Finally|Meanwhile|Eventually|(?:After|Following) [^,]*), ", "", start
    )
    return None if _BREAK.search(start) else _clause(start)


def _clause(text: str) -> tuple[str, int] | None:
    """The text and the place of its verb, if it is a short statement that can stand alone."""
    words = text.split()
    while len(words) > _LONGEST:
        cuts = [
            n for n, w in enumerate(words) if w in ("in", "at", "with", "to", "for", "near", "by")
        ]
        words = words[: max(cuts, default=0)]
    span = " ".join(words)
    verb = next((n for n, word in enumerate(words) if is_past(word)), 0)
    if not 0 < verb <= 6 or len(words) < 2 or span not in text:
        return None
    if words[verb - 1].lower() in ("the", "a", "an", "of", "his", "their") or words[
        verb + 1 : verb + 2
    ] == ["by"]:
        return None  # A participle: "the combined fleet", "an army led by".
    if _NO_SUBJECT.match(span) or _VAGUE.search(span) or _DANGLING.search(span):
        return None
    return (span, verb) if _SUBJECT.match(span) else None
