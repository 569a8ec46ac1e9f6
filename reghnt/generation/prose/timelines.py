"""Invented histories, whose dates are written in many ways, with their questions."""

import random
from collections.abc import Iterator
from datetime import date, timedelta

from .chronology import ask_about_events, distances
from .events import Event
from .programs import Draft, at
from .questions import Question, word
from .vocabularies import FIRST_NAMES, HISTORY, MONTHS, PLACES, SURNAMES, listed

_DEEDS = listed(
    """captured <c>, attacked <c>, reached <c>, left <c>, arrived in <c>, invaded <c>, entered <c>,
    returned to <c>, surrendered at <c>, declared war, signed a truce, crossed the river,
    was crowned, was arrested, was elected, was appointed governor, resigned, died, fled to <c>,
    founded a school, built a fort, published a report, won the election, married, sailed for <c>,
    sent an envoy, was defeated at <c>, opened a factory, joined the alliance, was released,
    launched an offensive, withdrew from <c>, issued a decree, sold the company, began a revolt"""
)
_OCCASIONS = "{Battle|Battle|Treaty|Siege|Peace|Congress|Council|Truce|Conference} of <c>"
_STRETCHES = (
    "{<c> War|<c> Rebellion|blockade of <c>|occupation of <c>|<c> campaign|strike in <c>"
    "|reign of <p>|trial of <p>|<c> expedition}"
)
_FRAMES = (
    "<on> <d>, <e>",
    "<on> <d> <e>",
    "<e> <on> <d>",
    "<e> <on> <d>{, with 300 men|, after 3 attempts| despite heavy losses|, to general surprise}",
    "{Meanwhile|However|Finally|After long talks}, <on> <d>, <e>",
    "it was not until <d> that <e>",
)
_STEPS = {3: ((1, 12), (5, 45), (20, 120)), 2: ((35, 200), (60, 500)), 1: ((400, 9000),)}  # days


def _write(day: date, parts: int, *, with_year: bool, month_first: bool) -> str:
    month, year = MONTHS[day.month - 1], str(day.year) * with_year
    if parts < 3:
        return f"{month} {year}".strip() if parts == 2 else str(day.year)
    return (f"{month} {day.day}, {year}" if month_first else f"{day.day} {month} {year}").strip(
        " ,"
    )


def write_timeline(rng: random.Random) -> tuple[str, list[Question]]:
    draft, places = Draft(), iter(rng.sample(PLACES, 12))
    people = [f"{rng.choice(FIRST_NAMES)} {name}" for name in rng.sample(SURNAMES, 2)]
    agents = [*people, rng.choice([name for name in HISTORY.agents if name[4].islower()][:9])]
    day = date(rng.randint(1050, 1960), 1, 1) + timedelta(rng.randrange(366))
    parts, month_first = rng.choice((3, 3, 3, 2, 2, 1)), rng.random() < 0.45
    events, stretches, sentences, year = [], [], [], 0
    is_shuffled = rng.random() < 0.4  # Then the order of telling gives nothing away.

    def next_date(key: object) -> tuple[tuple[int, int, int], str]:
        nonlocal day, year
        day += timedelta(rng.randint(*rng.choice(_STEPS[parts])))
        with_year = is_shuffled or day.year != year or rng.random() < 0.3
        text, year = _write(day, parts, with_year=with_year, month_first=month_first), day.year
        return (year, day.month * (parts > 1), day.day * (parts > 2)), draft.mark(key, text)

    for number, deed in enumerate(rng.sample(_DEEDS, rng.randint(3, 6))):
        when, written = next_date(number)
        slots = {"c": next(places), "p": rng.choice(people), "d": written}
        slots["on"], chance = "on" if parts == 3 else "in", rng.random()
        if chance < 0.2:
            name, (end, last) = word(rng, _STRETCHES, **slots), next_date((number, "end"))
            stretches.append((Event(name, None, *when), Event(name, None, *end), number))
            wordings = (
                "the <x> {lasted|ran|went on} from <d> {to|until} <z>",
                "the <x> {began|started|broke out} <on> <d> and {ended|was over|finished} <on> <z>",
                "the <x> (<d> – <z>) {followed|was costly|changed little}",
            )
            sentences.append(word(rng, *wordings, x=name, z=last, **slots))
            continue
        if chance < 0.45:
            event = Event(word(rng, _OCCASIONS, **slots), None, *when)
            told = word(rng, "the <x> {took place|followed|came|was concluded}", x=event.span)
        else:
            agent = rng.choice(agents)
            event = Event(f"{agent} {word(rng, deed, **slots)}", len(agent.split()), *when)
            told = event.span
        events.append((event, number))
        sentences.append(word(rng, *_FRAMES, e=told, **slots))
    for sentence in rng.sample(sentences, len(sentences)) if is_shuffled else sentences:
        draft.say(sentence)
    text, found = draft.finish()
    told_events = [
        event._replace(place=found[number], span=_as_written(event.span, text))
        for event, number in events
    ]
    questions = list(ask_about_events(told_events, rng))
    for start, stop, number in stretches:
        ends = start._replace(place=found[number]), stop._replace(place=found[number, "end"])
        questions += _ask_about_stretch(*ends, rng)
    return text, questions


def _as_written(span: str, text: str) -> str:
    return span if span in text else span[0].upper() + span[1:]


def _ask_about_stretch(start: Event, end: Event, rng: random.Random) -> Iterator[Question]:
    for unit, length, program in distances(start, end):
        wording = (
            "How many <unit> {did the <x> last|did the <x> last|was the <x>|long was the <x>}?"
        )
        text = word(rng, wording, unit=unit, x=start.span)
        yield Question(f"{unit} between", text, length, program)
    if not start.month:
        for verb, event in (("{begin|start}", start), ("{end|finish}", end)):
            text = word(rng, f"{{When|What year|In which year}} did the <x> {verb}?", x=start.span)
            yield Question("year of an event", text, event.year, at(event.place))
