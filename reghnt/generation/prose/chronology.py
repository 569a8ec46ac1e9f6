"""Questions about the order of events and the time between them."""

import random
import re
from collections.abc import Iterator

from .events import Event, read_events
from .questions import Question, pairs, word

_INTERVAL = (
    "How many <unit> after <a> <did_b>?",
    "How many <unit> after <a> <did_b>?",
    "How many <unit> before <b> <did_a>?",
    "How many <unit> {passed|were there|elapsed|was it} between <when_a> and <when_b>?",
    "How many <unit> {passed|was it|did it take} from <when_a> {to|until} <when_b>?",
)
_ORDER = (
    "{Which|What|Which event} {happened|happened|occurred|took place|came} <first>{,|:} <a> or <b>?"
)
_WAR = re.compile(
    r"\b[Tt]he ((?:[A-Z][\w-]+ )+(?:War|Rebellion|Revolt|Uprising)"
    r"|(?:War|Siege) of(?: the)?(?: [A-Z]\w+)+)"
    r" (?:\(|of |from |lasted from )(\d{4})(?:[-–]| to )(\d{4}|\d\d)\b"
)


def ask_about_dates(text: str, rng: random.Random) -> Iterator[Question]:
    events = read_events(text)
    for event in events:
        question = word(rng, "{In what|In which|What} year <did>?", did=event.inverted)
        yield Question("year of an event", question, event.year)
    for one, other in pairs(events, rng):
        if gap := _gap(one, other):
            unit, length = gap
            early, late = (one, other) if length > 0 else (other, one)
            yield _order(one, other, early, late, rng)
            if _is_exact(unit, early, late):
                yield _interval(unit, abs(length), early, late, rng)
    for name, start, end in _WAR.findall(text):
        if (years := int(start[: -len(end)] + end) - int(start)) > 0:
            wording = "How many years did the <x> {last|last|go on for}?"
            yield Question("years between", word(rng, wording, x=name), years)


def _gap(one: Event, other: Event) -> tuple[str, int] | None:
    """The largest unit in which two dates differ, and how far the second lies after the first."""
    years = other.year - one.year
    if one.month and other.month and 0 < abs(months := 12 * years + other.month - one.month) < 12:
        return "months", months
    if years:
        return "years", years
    if one.day and other.day and one.day != other.day:
        return "days", other.day - one.day
    return None


def _is_exact(unit: str, early: Event, late: Event) -> bool:
    """Whether subtracting calendar fields gives what a reader would say: 30 May to 2 June is not
    a month."""
    if unit == "months":
        return not (early.day and late.day) or -7 <= late.day - early.day <= 15
    return unit == "days" or not (early.month and late.month) or late.month - early.month >= -5


def _order(one: Event, other: Event, early: Event, late: Event, rng: random.Random) -> Question:
    if rng.random() < 0.6:
        answer, first = early, word(rng, "{first|first|first|earlier}")
    else:
        answer, first = late, word(rng, "{last|later|second}")
    text = word(rng, _ORDER, first=first, a=one.statement, b=other.statement)
    return Question("order of events", text, answer.span)


def _interval(unit: str, length: int, early: Event, late: Event, rng: random.Random) -> Question:
    parts = {"unit": unit}
    for name, event in (("a", early), ("b", late)):
        parts |= {
            name: event.statement,
            f"did_{name}": event.inverted,
            f"when_{name}": event.moment,
        }
    return Question(f"{unit} between", word(rng, *_INTERVAL, **parts), length)
