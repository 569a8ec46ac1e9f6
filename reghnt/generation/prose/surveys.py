"""Invented statistics, whose figures stand by their labels in many ways, with their questions."""

import random
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import Any, NamedTuple

from .programs import Draft, at, chained, choice, stretch
from .questions import Question, enumerate_, pairs, word
from .vocabularies import COUNTRIES, FIRST_NAMES, PLACES, STATES, SURNAMES, listed


class _Topic(NamedTuple):
    kinds: tuple[str, str]  # what a label is, and several
    labels: tuple[str, ...]
    link: str  # between a noun and a label. Without one, the labels name what is counted.
    nouns: tuple[str, ...]


_OF_PLACES = listed(
    """residents, immigrants, students, tourists, schools, churches, farms, jobs, deaths, births,
    voters, hospitals, factories, refugees, workers, cars, homes, stores, cases, visitors"""
)
_OF_ARMIES = listed(
    """soldiers, casualties, ships, guns, prisoners, tanks, aircraft, horses, wounded, officers"""
)
_FAITHS = listed(
    """Catholics, Protestants, Muslims, Jews, Hindus, Buddhists, Mormons, Baptists, Lutherans,
    Methodists, Sikhs, atheists, Orthodox Christians, Anglicans, Presbyterians"""
)
_PEOPLES = listed(
    """Germans, Italians, Russians, Poles, Serbs, Turks, Greeks, Mexicans, Koreans, Hungarians,
    Ukrainians, Armenians, Albanians, Swedes, Filipinos, Puerto Ricans, Native Americans, Arabs"""
)
_TRADES = listed(
    """farmers, miners, teachers, nurses, engineers, merchants, clerks, sailors, pensioners,
    factory workers, civil servants, doctors, drivers, students, builders, fishermen"""
)
_FORCES = listed(
    """infantry, cavalry, archers, militia, gunners, marines, mercenaries, volunteers, sailors,
    police officers, reservists, engineers, civilians, scouts"""
)
_PEOPLE = tuple(f"{a} {b}" for a, b in zip(FIRST_NAMES, SURNAMES, strict=False))
_YEARS = _Topic(("year", "years"), (), "in", _OF_PLACES)
_TOPICS = (
    _Topic(("country", "countries"), COUNTRIES, "in", _OF_PLACES),
    _Topic(("country", "countries"), COUNTRIES, "from", _OF_ARMIES + _OF_PLACES[1:4]),
    _Topic(("state", "states"), STATES, "in", _OF_PLACES),
    _Topic(("city", "cities"), PLACES, "in", _OF_PLACES),
    _Topic(("candidate", "candidates"), _PEOPLE, "for", listed("votes, delegates, seats")),
    _Topic(("player", "players"), _PEOPLE, "for", listed("points, catches, assists, games, wins")),
    _Topic(("religious group", "religious groups"), _FAITHS, "", ("people",)),
    _Topic(("ethnic group", "ethnic groups"), _PEOPLES, "", ("people",)),
    _Topic(("group", "groups"), _TRADES, "", ("people",)),
    _Topic(("type of unit", "types of unit"), _FORCES, "", ("men",)),
    *(_YEARS, _YEARS),
)
# An opening, and how each group is told. <a> counts <x>, <b> counts <y>, and <p> is a percentage.
_LINKED = (
    *(
        ("the {|main |leading }<kinds> by number of <x> {were|are} ", item)
        for item in ("<l> (<a>)", "<l> with <a>", "<l> (<a>; <p>)", "<l> (<p>)", "<l> at <p>")
    ),
    ("there were ", "<a> <x> <of> <l>"),
    ("of all the <x>, ", "<p> were <of> <l>"),
    ("the number of <x> {was|stood at|reached} ", "<a> <of> <l>"),
    ("the report counted the <x>: ", "<a> (<p>) <of> <l>"),
    ("", "<l> {had|recorded|reported|counted} <a> <x> and <b> <y>"),
    ("", "<of> <l>, there were <a> <x>{, with| and|, as well as} <b> <y>"),
    ("", "<l> {had|saw|accounted for} <a> <x>{, or| or} <p> of the total"),
    ("", "the number of <x> <of> <l> {was|came to|was put at} <a>"),
)
_NAMED = (
    *(
        ("the {largest |main |}<kinds> {were|are|included} ", item)
        for item in ("<l> (<a>)", "<l> with <a> <x>", "<l> (<a>; <p>)", "<l> (<p>)", "<l> at <p>")
    ),
    *(
        ("{there were|the count showed|it was made up of|the total included} ", item)
        for item in ("<a> <l>", "<a> <l>", "<p> <l>", "<a> <l> (<p>)", "<p> (<a>) <l>")
    ),
    ("of the <x>, ", "<p> were <l>"),
    ("of the <x>, ", "<a> or <p> were <l>"),
    ("", "<l> {made up|accounted for|were} <p> of the <x>"),
    ("", "<l> numbered {|about |some }<a>"),
)


class _Figure(NamedTuple):
    label: str
    size: Decimal
    place: int
    label_place: int


class _Series(NamedTuple):
    """One measure of all the groups."""

    topic: _Topic
    noun: str
    unit: str  # "%", " million" or none
    figures: list[_Figure]

    def ask(self, rng: random.Random, linked: str, named: str = "", **parts: object) -> str:
        """`linked` and `named` are wordings for the two kinds of topic, parted by semicolons."""
        (kind, kinds), link = self.topic.kinds, self.topic.link
        many = {"%": "How many {percent|percent|in percent} ", " million": "How many million "}
        asking = word(rng, many.get(self.unit, "How many "))
        wordings = (linked if link else named or linked).split("; ")
        return word(rng, *wordings, k=kind, ks=kinds, x=self.noun, of=link, many=asking, **parts)


def _sizes(count: int, unit: str, rng: random.Random) -> list[Decimal]:
    if unit == "%":
        places = rng.choice((0, 1, 1, 2))
        shares = rng.sample(range(1, 150 * 10**places // count), count)
        total = max(sum(shares) / (98 * 10**places), 1)
        return [Decimal(max(int(share / total), 1)).scaleb(-places) for share in shares]
    if unit:
        return [Decimal(size).scaleb(-1) for size in rng.sample(range(11, 300), count)]
    most, step = rng.choice(((90, 1), (900, 1), (9000, 1), (90000, 1), (300, 100), (90, 1000)))
    return [Decimal(size * step) for size in rng.sample(range(10, most), count)]


def _tell(topic: _Topic, draft: Draft, rng: random.Random) -> list[tuple[str, str, str, dict]]:
    """Write about some groups. Each measure is given as its slot, noun, unit and sizes."""
    count, start = rng.randint(3, 7), rng.randint(1850, 1985)
    years = sorted(map(str, rng.sample(range(start, start + 35), count)))
    labels = rng.sample(topic.labels, count) if topic.labels else years
    opening, item = rng.choice(_LINKED if topic.link else _NAMED)
    x, y = rng.sample(topic.nouns, 2) if topic.link else topic.nouns * 2
    unit = " million" if rng.random() < 0.1 else ""
    measures = [
        (slot, noun, own, dict(zip(labels, _sizes(count, own, rng), strict=True)))
        for slot, noun, own in (("a", x, unit), ("b", y, ""), ("p", x, "%"))
        if f"<{slot}>" in item
    ]
    if topic.labels and rng.random() < 0.3:
        labels.sort(key=measures[0][3].__getitem__, reverse=True)
    shared = {"x": x, "y": y, "of": topic.link, "kinds": topic.kinds[1]}
    told = [
        {"l": draft.mark(label, label)}
        | {s: draft.mark((s, label), f"{sizes[label]:,}{u}") for s, _, u, sizes in measures}
        for label in labels
    ]
    if len(measures) == 1 and count < 5 and rng.random() < 0.12:
        names, sizes = (enumerate_([own[s] for own in told], rng) for s in ("l", measures[0][0]))
        draft.say(f"{names} {'had' if topic.link else 'counted'} {sizes} {x}, respectively")
    elif opening:
        # A group with a sentence of its own has more of a question's words around it than the rest.
        apart = told.pop() if rng.random() < 0.4 else None
        items = [word(rng, item, **shared, **own) for own in told]
        draft.say(word(rng, opening, **shared) + enumerate_(items, rng))
        if apart:
            sizes = ", or ".join(apart[slot] + f" {x}" * (slot == "a") for slot, *_ in measures)
            wording = (
                "<l> {also had many|had a notable share of the|stood out in} <x>, {at|with} <n>"
            )
            draft.say(word(rng, wording, n=sizes, x=x, **apart))
    else:
        for own in told:
            draft.say(word(rng, item, **shared, **own))
    return measures


def write_survey(rng: random.Random) -> tuple[str, list[Question]]:
    draft, topics = Draft(), rng.sample(_TOPICS, 2)
    if (
        rng.random() < 0.6
        or set(topics[0].labels) & set(topics[1].labels)
        or topics[0] is topics[1]
    ):
        topics.pop()
    if rng.random() < 0.5:
        wording = "{The area covers <n> square miles|A report of <n> pages gave the figures}"
        draft.say(word(rng, wording, n=rng.randint(20, 900)))
    told = [(topic, measure) for topic in topics for measure in _tell(topic, draft, rng)]
    text, places = draft.finish()
    questions: list[Question] = []
    for topic, (slot, noun, unit, sizes) in told:
        figures = [
            _Figure(name, size, places[slot, name], places[name]) for name, size in sizes.items()
        ]
        series = _Series(topic, noun, unit, sorted(figures, key=lambda figure: figure.place))
        if len(set(sizes.values())) == len(sizes):
            for ask in (_single, _paired, _compared, _ranked):
                questions += ask(series, rng)
    return text, [q._replace(answer=_as_written(q.answer, text)) for q in questions]


def _as_written(answer: Any, text: str) -> Any:
    """A label that begins a sentence has taken a capital."""
    if isinstance(answer, tuple):
        return tuple(_as_written(label, text) for label in answer)
    is_changed = isinstance(answer, str) and answer not in text
    return answer[0].upper() + answer[1:] if is_changed else answer


def _single(series: _Series, rng: random.Random) -> Iterator[Question]:
    for label, size, place, _ in series.figures:
        text = series.ask(
            rng, "<many><x> were <of> <a>?", "<many>{were <a>|<a> were there}?", a=label
        )
        if series.unit != " million":
            yield Question("stated figure", text, size, "" if series.unit else at(place))
        if series.unit == "%":
            linked = "<many>{of <x> were not|of the <x> weren't|of all were not <x>} <of> <a>?"
            named = "<many>{|of <x> |of the <x> }{were not|weren't|are not} <a>?"
            yield Question("complement", series.ask(rng, linked, named, a=label), 100 - size)


def _paired(series: _Series, rng: random.Random) -> Iterator[Question]:
    is_series = series.topic is _YEARS
    for one, other in pairs(series.figures, rng) if series.unit != " million" else ():
        small, large = sorted((one, other), key=lambda figure: figure.size)
        a, b, more = (large, small, "more") if rng.random() < 0.75 else (small, large, "fewer")
        linked = (
            "<many><more> <x> were {there |}<of> <a> {than|than|compared to|compared with} <b>?; "
            "<many><more> <x> did <a> have {than|compared to} <b>?; "
            "What {is|was} the difference in <sort> <x> between <a> and <b>?"
        )
        named = (
            "<many><more> <a> {were there than|are there than|were there compared to} <b>?; "
            "<many><more> <x> were <a> than <b>?; <many><more> <a> than <b> were there?"
        )
        if is_series and rng.random() < 0.5:
            a, b = sorted((one, other))
            more = word(rng, "{rise|increase|grow}" if a is small else "{fall|drop|decrease}")
            linked = "{By how much|How much} did the <sort> <x> <more> from <a> to <b>?"
        sort = "percentage of" if series.unit else "number of"
        text = series.ask(rng, linked, named, a=a.label, b=b.label, more=more, sort=sort)
        yield Question("difference of counts", text, large.size - small.size)
        terms = rng.sample(series.figures, rng.choice((2, 2, 3)))
        total, labels = sum(term.size for term in terms), [term.label for term in terms]
        if series.unit and total < 100 and rng.random() < 0.4:
            linked, named = "<many>of <x> were not <of> <a>?", "<many>{|of <x> }were not <a>?"
            text = series.ask(rng, linked, named, a=enumerate_(labels, rng, "or"))
            yield Question("sum of groups", text, 100 - total)
        else:
            linked = "<many>{total |}<x> were <of> <a>{ combined| in total| altogether|}?"
            named = (
                "<many><a> were there {combined|in total|in all}?; <many>{<x> |}were either <b>?"
            )
            both, either = enumerate_(labels, rng), enumerate_(labels, rng, "or")
            yield Question("sum of counts", series.ask(rng, linked, named, a=both, b=either), total)


def _compared(series: _Series, rng: random.Random) -> Iterator[Question]:
    for pair in pairs(series.figures, rng):
        options = rng.sample(series.figures, 3) if rng.random() < 0.12 else list(pair)
        extreme, operator, more, larger = rng.choice(
            (
                (max, "larger", "more", "{larger|higher|bigger|greater}"),
                (min, "smaller", "{fewer|less}", "{smaller|lower}"),
            )
        )
        sort = "{percentage|share}" if series.unit == "%" else "number"
        linked = (
            f"Which <k> had {more} <x>{{,|:}} <o>?; Were there {more} <x> <of> <o>?; "
            f"Was the {sort} of <x> {larger} <of> <o>?; Did <o> have {more} <x>?; "
            f"Which {{<k> |}}had {{a|the}} {larger} {sort} of <x>, <o>?"
        )
        named = (
            f"{{Were|Are}} there {more} <o>{{|| in the area}}?; Were {more} <x> <o>?; "
            f"Which {{<k>|group}} {{is|was}} {larger}{{,|:}} <o>?; Which were there {more} of, <o>?"
        )
        text = series.ask(rng, linked, named, o=enumerate_([o.label for o in options], rng, "or"))
        program = choice(operator, text, [(option.label, option.place) for option in options])
        yield Question("larger group", text, extreme(options, key=lambda o: o.size).label, program)


def _ranked(series: _Series, rng: random.Random) -> Iterator[Question]:
    figures = series.figures
    members = chained("join", (at(figure.place) for figure in figures))

    def labels(chosen: list[_Figure]) -> tuple[tuple[str, ...], str]:
        chosen = sorted(chosen, key=lambda figure: figure.label_place)
        spans = (stretch(figure.label_place, figure.label) for figure in chosen)
        return tuple(figure.label for figure in chosen), chained("join", spans)

    for falling, most, largest in (
        (True, "most", "{largest|biggest}"),
        (False, "{fewest|least}", "smallest"),
    ):
        order = sorted(figures, key=lambda figure: figure.size, reverse=falling)
        for rank, figure in zip(("", "second ", "third ")[: 2 + falling], order[:-1], strict=False):
            linked = f"{{Which|What}} <k> had the {rank}{most} <x>?"
            text = series.ask(rng, linked, f"{{Which|What}} <k> {{is|was}} the {rank}{largest}?")
            yield Question("rank of groups", text, figure.label, members=members)
        linked = f"Which two <ks> had the {most} <x>?"
        text = series.ask(rng, linked, f"{{Which|What}} were the two {largest} <ks>?")
        yield Question("groups listed", text, *labels(order[:2]), members)
    sizes = sorted(figure.size for figure in figures)
    limits = [limit for ends in pairwise(sizes) if (limit := _round_between(*ends))]
    for limit in limits:
        high = rng.choice([other for other in limits if other > limit] or [None])
        low, high, side = rng.choice(
            [
                (limit, None, "{more than|over|above|at least} <a>"),
                (None, limit, "{less than|fewer than|under|below} <b>"),
                *[(limit, high, "between <a> and <b>")] * bool(high),
            ]
        )
        chosen = [f for f in figures if (low or 0) < f.size < (high or sizes[-1] + 1)]
        ends = {"a": f"{low or 0:,}{series.unit}", "b": f"{high or 0:,}{series.unit}"}
        tail = "{ of the <x>|}" if series.unit == "%" else " <x>"
        names, program = labels(chosen)
        own = chained("join", (at(figure.place) for figure in chosen))
        verb = "{made up|had|were}" if series.unit == "%" else "had"
        text = series.ask(rng, f"How many <ks> {verb} {side}{tail}?", **ends)
        yield Question("groups counted", text, len(chosen), f"count {own}")
        kind = "<ks>" if len(chosen) > 1 else "<k>"
        text = series.ask(rng, f"{{Which|What}} {kind} {verb} {side}{tail}?", **ends)
        yield Question("groups listed", text, names, program, own)


def _round_between(low: Decimal, high: Decimal) -> int | None:
    """The roundest whole number between two sizes."""
    steps = (factor * 10**power for power in range(5, -1, -1) for factor in (5, 1))
    return next((n for step in steps if (n := (int(low) // step + 1) * step) < high), None)
