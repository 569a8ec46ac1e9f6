"""Questions about the sizes of groups."""

import random
from collections.abc import Iterator
from itertools import pairwise
from math import floor

from .groups import Group, Listing, Statement, read_counts, read_shares, read_statements
from .programs import at, chained, choice
from .questions import Question, pairs, word

_GROUP = {
    "age": "{age group|age group|group}",
    "race": "{group|racial group|group in the census}",
    "ancestry": "{group|ancestral group|ancestry}",
    "origin": "group",
    "household": "{group|type of household|household group}",
}
# What sets a complete listing's groups apart from the others in its passage.
_CATEGORY = {
    "age": "age group",
    "race": "racial group",
    "ancestry": "ancestral group",
    "origin": "listed group",
}
_NEGATED = {
    "had": "did not have",
    "have": "do not have",
    "lived": "did not live",
    "spoke": "did not speak",
}
_PERCENT = "{How many percent|How many percent|How many in percent|What percentage}"


def ask_about_groups(text: str, rng: random.Random) -> Iterator[Question]:
    for listing in read_shares(text):
        yield from _complements(listing, rng)
        yield from _pairs_of_shares(listing, rng)
        if listing.complete and len(listing.groups) > 2:
            yield from _ranks(listing, rng)
            yield from _thresholds(listing, rng)
    for statement in read_statements(text):
        yield _negation(statement, rng)
    for listing in read_counts(text):
        yield from _pairs_of_counts(listing, rng)


def _complements(listing: Listing, rng: random.Random) -> Iterator[Question]:
    for group in listing.groups:
        verb = (
            "{did not|didn't|do not} have"
            if group.link == "had"
            else "{were not|were not|weren't|are not}"
        )
        wording = f"{_PERCENT}{_whole(listing)} {verb} <x>?"
        yield Question("complement", word(rng, wording, x=_name(group)), 100 - group.size)


def _negation(statement: Statement, rng: random.Random) -> Question:
    whole, verb, predicate, size = statement
    text = word(rng, f"{_PERCENT} of {whole} {_NEGATED.get(verb, verb + ' not')} {predicate}?")
    return Question("complement", text, 100 - size)


def _pairs_of_shares(listing: Listing, rng: random.Random) -> Iterator[Question]:
    group, whole = _GROUP[listing.topic], _whole(listing)
    for a, b in pairs(listing.groups, rng):
        if a.size != b.size:
            larger, more, answer = _direction(a, b, rng)
            text = word(
                rng,
                f"Which {group} {{is|was}} <larger>{{:|,}} <a> or <b>?",
                f"Which {group} made up a <larger> {{share|percentage}}{whole}, <a> or <b>?",
                f"Which {group} were there <more> of{{:|,}} <a> or <b>?",
                larger=larger,
                more=more,
                a=a.label,
                b=b.label,
            )
            yield Question("larger group", text, answer, _choice(larger, text, a, b))
            a, b, more = _ordered(a, b, rng)
            text = word(
                rng,
                f"How many {{percent <more>|<more> percent}}{whole} <is_a> than <is_b>?",
                "How many percentage points {separate|are there between} <a> and <b>?",
                more=more,
                is_a=_predicate(a),
                is_b=_predicate(b) if "had" in (a.link, b.link) else _name(b),
                a=a.label,
                b=b.label,
            )
            yield Question("difference of groups", text, abs(a.size - b.size))
        # Kinds of household overlap, as does Hispanic origin with race.
        if (
            listing.topic != "household"
            and "Hispanic" not in a.label + b.label
            and (total := a.size + b.size) < 100
        ):
            parts = {"a": _name(a), "b": _name(b)}
            if rng.random() < 0.25:
                wording = f"{_PERCENT}{whole} were {{not <a> or|neither <a> nor}} <b>?"
                yield Question("sum of groups", word(rng, wording, **parts), 100 - total)
            else:
                wording = (
                    f"{_PERCENT}{whole} were {{either <a> or <b>|<a> or <b>|<a> and <b> combined}}?"
                )
                yield Question("sum of groups", word(rng, wording, **parts), total)


def _pairs_of_counts(listing: Listing, rng: random.Random) -> Iterator[Question]:
    for a, b in pairs(listing.groups, rng):
        text = word(
            rng,
            "How many <a> and <b> {were there|are there} {in total|combined|altogether}?",
            "How many total <a> and <b> were there?",
            a=a.label,
            b=b.label,
        )
        yield Question("sum of counts", text, a.size + b.size)
        if a.size == b.size:
            continue
        larger, more, answer = _direction(a, b, rng)
        text = word(
            rng,
            "{Were|Are} there <more> <a> or <b>?",
            "Which group {is|was} <larger>{:|,} <a> or <b>?",
            "Which were there <more> of, <a> or <b>?",
            larger=larger,
            more=more,
            a=a.label,
            b=b.label,
        )
        yield Question("larger count", text, answer, _choice(larger, text, a, b))
        a, b, more = _ordered(a, b, rng)
        text = word(
            rng,
            "How many <more> <a> {were|are} there {than|than|compared to} <b>?",
            "How many <more> <a> than <b> were there?",
            more=more,
            a=a.label,
            b=b.label,
        )
        yield Question("difference of counts", text, abs(a.size - b.size))


def _ranks(listing: Listing, rng: random.Random) -> Iterator[Question]:
    sizes = [group.size for group in listing.groups]
    for descending, largest, most in (
        (True, "{largest|biggest}", "most"),
        (False, "smallest", "{fewest|least}"),
    ):
        ranked = sorted(listing.groups, key=lambda group: group.size, reverse=descending)
        places = ("", "second ", "third ")[: min(len(ranked) - 1, 3 if descending else 2)]
        for place, group in zip(places, ranked, strict=False):
            if sizes.count(group.size) > 1:
                break
            text = word(
                rng,
                f"Which <group> {{is|was}} the {place}{largest}?",
                f"Which <group> had the {place}{most} people?",
                f"Which <group> made up the {place}{largest} {{share|part}} of the population?",
                group=_CATEGORY[listing.topic],
            )
            yield Question("rank of groups", text, group.label, members=_members(listing.groups))


def _thresholds(listing: Listing, rng: random.Random) -> Iterator[Question]:
    for low, high in pairwise(sorted(group.size for group in listing.groups)):
        between = [n for n in range(floor(low) + 1, 100) if n < high]
        if not between:
            continue
        limit = rng.choice([n for n in between if n % 5 == 0] or between)
        above = rng.random() < 0.5
        chosen = [group for group in listing.groups if (group.size > limit) == above]
        labels, members = tuple(group.label for group in chosen), _members(chosen)
        side = "{more than|over|above}" if above else "{less than|under|below}"
        share = f"{side} {limit}%{{| of the population}}"
        tail = f"{_CATEGORY[listing.topic]}s {{made up|were|each made up}} {share}?"
        yield Question(
            "groups counted",
            word(rng, f"How many {tail}"),
            len(labels),
            members and f"count {members}",
        )
        if len(labels) <= 5:
            yield Question("groups listed", word(rng, f"Which {tail}"), labels, members=members)


def _members(groups: list[Group]) -> str:
    is_placed = all(group.place >= 0 for group in groups)
    return chained("join", (at(group.place) for group in groups)) if is_placed else ""


def _choice(operator: str, question: str, *groups: Group) -> str:
    return choice(operator, question, [(group.label, group.place) for group in groups])


def _direction(a: Group, b: Group, rng: random.Random) -> tuple[str, str, str]:
    """Two words for a direction taken at random, and the label of the group that lies in it."""
    extreme, larger, more = rng.choice(((max, "larger", "more"), (min, "smaller", "fewer")))
    return larger, more, extreme(a, b, key=lambda group: group.size).label


def _ordered(a: Group, b: Group, rng: random.Random) -> tuple[Group, Group, str]:
    """The groups in the order that "more", or now and then "fewer", needs."""
    small, large = sorted((a, b), key=lambda group: group.size)
    return (large, small, "more") if rng.random() < 0.8 else (small, large, "fewer")


def _whole(listing: Listing) -> str:
    return (
        "{| of households}" if listing.topic == "household" else "{|| of people| of the population}"
    )


def _name(group: Group) -> str:
    if group.link == "from":
        return f"from {group.label}"
    return f"a {group.label}" if "householder" in group.label else group.label


def _predicate(group: Group) -> str:
    return f"{'had' if group.link == 'had' else 'were'} {_name(group)}"
