"""The world of a generated passage: who holds how many of what, and the sentences that say so."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from .questions import word
from .vocabularies import Vocabulary

_REUSE = 0.7


class Item(NamedTuple):
    attribute: str
    entity: str

    def __str__(self) -> str:
        return f"{self.attribute} {self.entity}"


class Gain(NamedTuple):
    container: str
    verb: str
    entity: str
    number: int


class World:
    """A passage of three to six sentences, and the state that it leaves.

    A container is an agent or a place. A place may lie in a region, which then holds all that the
    place holds. No count is ever negative.
    """

    def __init__(self, vocabulary: Vocabulary, rng: random.Random) -> None:
        self._words, self._rng = vocabulary, rng
        self._used: defaultdict[Sequence[str], list[str]] = defaultdict(list)
        self._region = rng.choice(vocabulary.regions)
        self._gain_verb = rng.choice(vocabulary.gain)  # One verb, so that gains can be compared.
        self._inside: list[str] = []
        self.counts: defaultdict[str, Counter[Item]] = defaultdict(Counter)
        self.gains: list[Gain] = []

        sentences = [self._observe()]
        for _ in range(rng.randint(2, 5)):
            acts = [self._observe, self._gain, self._gain]
            if self._stocks():
                acts += (self._lose, self._transfer)
            sentences.append(rng.choice(acts)())
        self.text = " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)

    @property
    def regions(self) -> dict[str, Counter[Item]]:
        """The counts of the places in each region, passed up to it."""
        held = sum((self.counts[place] for place in self._inside), Counter[Item]())
        return {self._region: held} if self._inside else {}

    def _observe(self) -> str:
        # Only a newcomer is observed: a second count of one container could contradict the first.
        is_place = self._rng.random() < 0.5
        names = self._words.places if is_place else self._words.agents
        container = self._rng.choice([name for name in names if name not in self.counts])
        goods = self._add(container)
        wordings: tuple[str, ...] = ("<c> <v> <x>.", "{At first|At the start}, <c> <v> <x>.")
        if is_place and self._rng.random() < 0.5:
            self._inside.append(container)
            wordings = ("<c>, {part of|a member of} <r>, <v> <x>.", "Within <r>, <c> <v> <x>.")
        elif is_place:
            wordings += ("There were <x> in <c>.",)
        return self._say(wordings, self._words.observe, goods, c=container, r=self._region)

    def _gain(self) -> str:
        container = self._container()
        goods = self._add(container)
        self.gains += (
            Gain(container, self._gain_verb, item.entity, n) for item, n in goods.items()
        )
        wordings = ("<c> <v> <x>.", "{Later|Then|After that}, <c> <v> <x>.", "<x> were <v> by <c>.")
        return self._say(wordings, [self._gain_verb], goods, c=container)

    def _lose(self) -> str:
        container, goods = self._remove()
        wordings = ("<c> <v> <x>.", "{However|Soon after|In the end}, <c> <v> <x>.")
        return self._say(wordings, self._words.lose, goods, c=container)

    def _transfer(self) -> str:
        giver, goods = self._remove()
        while (taker := self._container()) == giver:
            pass
        self.counts[taker].update(goods)
        wording, verbs = self._rng.choice(
            (
                ("<a> <v> <x> to <b>.", self._words.give),
                ("<b> <v> <x> from <a>.", self._words.receive),
            )
        )
        return self._say([wording], verbs, goods, a=giver, b=taker)

    def _add(self, container: str) -> dict[Item, int]:
        words, rng = self._words, self._rng
        items = [
            Item(self._filler(words.attributes), self._filler(words.entities))
            for _ in range(rng.randint(1, 2))
        ]
        goods = {item: rng.randint(2, words.limit) for item in items}
        self.counts[container].update(goods)
        return goods

    def _stocks(self) -> list[tuple[str, Item]]:
        """The holdings that can spare two and keep two, as every noun here is a plural."""
        return [(c, item) for c, held in self.counts.items() for item in held if held[item] >= 4]

    def _remove(self) -> tuple[str, dict[Item, int]]:
        container, item = self._rng.choice(self._stocks())
        number = self._rng.randint(2, self.counts[container][item] - 2)
        self.counts[container][item] -= number
        return container, {item: number}

    def _container(self) -> str:
        if self._rng.random() < _REUSE:
            return self._rng.choice(list(self.counts))
        return self._rng.choice(self._words.agents)

    def _filler(self, words: Sequence[str]) -> str:
        used = self._used[words]
        used.append(self._rng.choice(used if used and self._rng.random() < _REUSE else words))
        return used[-1]

    def _say(
        self, wordings: Sequence[str], verbs: Sequence[str], goods: dict[Item, int], **parts: str
    ) -> str:
        listing = " and ".join(f"{number} {item}" for item, number in goods.items())
        return word(self._rng, *wordings, v=self._rng.choice(verbs), x=listing, **parts)
