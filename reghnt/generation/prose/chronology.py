"""Questions about the order of events and the time between them."""

import random
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date

from .events import Event, read_events
from .programs import at, bare, choice
from .questions import Question, pairs, word

_MOST_DAYS, _MOST_MONTHS = 150, 30
_INTERVAL = (
    "How many <unit> after <a> <did_b>?",
    "How many <unit> after <a> <did_b>?",
    "How many <unit> before <b> <did_a>?",
    "How many <unit> {passed|were there|elapsed|was it} between <when_a> and <when_b>?",
    "How many <unit> {passed|was it|did it take} from <when_a> {to|until} <when_b>?",
    "{After|Once} <a>, how many <unit> {passed before|was it until|went by before} <b>?",
    "<a> how many <unit> before <b>?",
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
    yield from ask_about_events(read_events(text), rng)
    for name, start, end in _WAR.findall(text):
        if (years := int(start[: -len(end)] + end) - int(start)) > 0:
            wording = "How many years did the <x> {last|last|go on for}?"
            yield Question("years between", word(rng, wording, x=name), years)


def ask_about_events(events: Sequence[Event], rng: random.Random) -> Iterator[Question]:
    for event in events:
        question = word(rng, "{In what|In which|What} year <did>?", did=event.inverted)
        yield Question("year of an event", question, event.year)
    for one, other in pairs(events, rng):
        parts = 1 + bool(one.month and other.month) + bool(one.day and other.day)
        first, second = (event[2 : 2 + parts] for event in (one, other))
        if first != second:
            early, late = (one, other) if first < second else (other, one)
            yield _order(one, other, early, late, rng)
            for unit, length, program in distances(early, late):
                yield Question(
                    f"{unit} between", _interval(unit, early, late, rng), length, program
                )


def distances(early: Event, late: Event) -> Iterator[tuple[str, int, str]]:
    """Each unit in which a reader would give the time between two dates, with its length and
    program. Where readers would disagree, as on the months from 30 May to 2 July, there is none."""
    years, operands = late.year - early.year, f"{at(early.place)} {at(late.place)}"
    months = 12 * years + late.month - early.month
    has_months, has_days = early.month and late.month, early.day and late.day
    if has_days:
        with suppress(ValueError):  # A passage may name a day that no calendar has.
            if 0 < (days := (date(*late[2:5]) - date(*early[2:5])).days) <= _MOST_DAYS:
                yield "days", days, f"days {operands}"
    is_whole = not has_days or -7 <= late.day - early.day <= 12
    if has_months and is_whole and 0 < months <= _MOST_MONTHS:
        yield "months", months, f"months {operands}"
    if years and (not has_months or (months >= 12 and late.month - early.month >= -5)):
        yield "years", years, ""


def _order(one: Event, other: Event, early: Event, late: Event, rng: random.Random) -> Question:
    if rng.random() < 0.55:
        answer, operator, first = early, "earliest", word(rng, "{first|first|first|earlier}")
    else:
        answer, operator, first = late, "latest", word(rng, "{last|later|second}")
    text = word(rng, _ORDER, first=first, a=one.statement, b=other.statement)
    program = choice(operator, text, [(event.statement, event.place) for event in (one, other)])
    return Question("order of events", text, bare(answer.span), program)


def _interval(unit: str, early: Event, late: Event, rng: random.Random) -> str:
    parts = {"unit": unit}
    for name, event in (("a", early), ("b", late)):
        parts |= {
            name: event.statement,
            f"did_{name}": event.inverted,
            f"when_{name}": event.moment,
        }
    return word(rng, *_INTERVAL, **parts)
