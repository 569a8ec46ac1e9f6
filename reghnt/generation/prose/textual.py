"""GenBERT's textual data (TD): seven families of question about a generated passage."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator

from .questions import Example, Question, pairs, word
from .vocabularies import FOOTBALL, HISTORY
from .world import Item, World

_HISTORY_SHARE = 0.8


def textual_examples(count: int, seed: int) -> list[Example]:
    """Passages with one question of each family that their state allows."""
    rng = random.Random(seed)
    families = (_lookup, _difference, _subset, _comparison, _extreme_holder, _extreme_gain, _sum)
    examples: list[Example] = []
    while len(examples) < count:
        world = World(HISTORY if rng.random() < _HISTORY_SHARE else FOOTBALL, rng)
        context = f"textual-{seed}-passage-{len(examples)}"
        names = [_name(container) for container in (*world.counts, *world.regions)]
        for family in families:
            if questions := list(family(world, rng)):
                name = f"textual-{seed}-{len(examples)}"
                examples.append(rng.choice(questions).example(name, context, [world.text], names))
    return examples[:count]


def _lookup(world: World, rng: random.Random) -> Iterator[Question]:
    for container, held in world.counts.items():
        for item, number in held.items():
            text = word(
                rng, "How many <x> did <c> {have in the end|end up with}?", x=item, c=container
            )
            yield Question("look-up", text, number)


def _difference(world: World, rng: random.Random) -> Iterator[Question]:
    for container, held in world.counts.items():
        for a, b in pairs(list(held), rng):
            if gap := held[a] - held[b]:
                text = word(
                    rng,
                    "How many <more> <a> than <b> did <c> have in the end?",
                    "How many <more> <a> did <c> end up with {than|compared to} <b>?",
                    more="more" if gap > 0 else "fewer",
                    a=a,
                    b=b,
                    c=container,
                )
                yield Question("difference", text, abs(gap))


def _subset(world: World, rng: random.Random) -> Iterator[Question]:
    for container, held in world.counts.items():
        for item, number in held.items():
            if rest := _total(held, item.entity) - number:
                negation, answer = rng.choice((("", number), ("not ", rest)))
                text = word(
                    rng,
                    "How many of the <e> that <c> ended up with were <a>{| ones}?",
                    e=item.entity,
                    c=container,
                    a=negation + item.attribute,
                )
                yield Question("subset", text, answer)


def _comparison(world: World, rng: random.Random) -> Iterator[Question]:
    for goods, holders in _holders(world).items():
        for a, b in pairs(list(holders), rng):
            if holders[a] != holders[b]:
                extreme, more = rng.choice(((max, "more"), (min, "fewer")))
                text = word(
                    rng,
                    "{Who|Which} {ended up with|was left with} <more> <x>{,|:} <a> or <b>?",
                    "Did <a> or <b> have <more> <x> in the end?",
                    more=more,
                    x=goods,
                    a=a,
                    b=b,
                )
                yield Question("comparison", text, _name(extreme(a, b, key=holders.__getitem__)))


def _extreme_holder(world: World, rng: random.Random) -> Iterator[Question]:
    for goods, holders in _holders(world).items():
        extreme, most = rng.choice(((max, "{most|highest number of}"), (min, "fewest")))
        best = [name for name, number in holders.items() if number == extreme(holders.values())]
        # A container that has none of the goods would have a claim to the fewest.
        if len(best) == 1 and (extreme is max or len(holders) == len(world.counts)):
            text = word(rng, f"Who ended up with the {most} <x>?", x=goods)
            yield Question("extreme holder", text, _name(best[0]))


def _extreme_gain(world: World, rng: random.Random) -> Iterator[Question]:
    gains = defaultdict(list)
    for container, verb, entity, number in world.gains:
        gains[container, verb, entity].append(number)
    for (container, verb, entity), numbers in gains.items():
        if len(numbers) > 1:
            extreme, most = rng.choice(((max, "{highest|largest}"), (min, "{lowest|smallest}")))
            wording = f"What was the {most} number of <x> of one kind that <c> <v> at once?"
            text = word(rng, wording, x=entity, c=container, v=verb)
            yield Question("extreme gain", text, extreme(numbers))


def _sum(world: World, rng: random.Random) -> Iterator[Question]:
    for goods, holders in _holders(world).items():
        a, b = rng.sample(list(holders), 2)
        wording = "How many <x> did <a> and <b> end up with {in total|combined|together}?"
        yield Question("sum", word(rng, wording, x=goods, a=a, b=b), holders[a] + holders[b])
    for region, held in world.regions.items():
        for entity in dict.fromkeys(item.entity for item in held):
            text = word(rng, "How many <x> did <r> end up with{| in total}?", x=entity, r=region)
            yield Question("sum", text, _total(held, entity))


def _holders(world: World) -> dict[str, Counter[str]]:
    """Who holds how many, for each item and each entity that several containers hold."""
    holders: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for container, held in world.counts.items():
        for item, number in held.items():
            holders[str(item)][container] += number
            holders[item.entity][container] += number
    return {goods: counts for goods, counts in holders.items() if len(counts) > 1}


def _total(held: Counter[Item], entity: str) -> int:
    return sum(number for item, number in held.items() if item.entity == entity)


def _name(container: str) -> str:
    """A container without its article, which the start of a sentence would capitalise."""
    return container.removeprefix("the ")
