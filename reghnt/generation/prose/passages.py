"""Questions written from templates about real passages, in roughly the mix that people ask."""

import random
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .chronology import ask_about_dates
from .comparisons import ask_about_groups
from .enumerations import ask_about_lists
from .football import ask_about_game
from .questions import Example, Question

# How often each kind is drawn while it lasts: DROP's own mix, with more of what is hard to learn.
WEIGHTS = {
    "years between": 5,
    "months between": 4,
    "days between": 4,
    "order of events": 5,
    "year of an event": 1,
    "stated figure": 1,
    "complement": 3,
    "larger group": 6,
    "difference of groups": 2,
    "sum of groups": 2,
    "rank of groups": 4,
    "groups counted": 2,
    "groups listed": 5,
    "larger count": 2,
    "difference of counts": 6,
    "sum of counts": 3,
    "names listed": 6,
    "names counted": 3,
    "yards of a play": 5,
    "yards by player": 2,
    "difference of yards": 3,
    "total yards": 3,
    "player of a play": 8,
    "first or last to score": 3,
    "players compared": 2,
    "players listed": 4,
    "plays counted": 2,
    "plays by length": 2,
    "plays by period": 3,
    "plays by player": 4,
    "difference of plays": 1,
    "final score": 1,
}
# For each unit of its weight, a kind gives at most one question to this many passages. Without a
# limit, the prolific kinds would fill a large request once the others have run out.
_PASSAGES_PER_UNIT = 4
_LEAST_UNITS = 10


def passage_examples(examples: Sequence[Mapping[str, Any]], count: int, seed: int) -> list[Example]:
    """Up to `count` new questions about the passages of the given examples."""
    rng = random.Random(seed)
    by_context = defaultdict(list)
    for example in examples:
        by_context[example["context"]].append(example)
    sources = [given[0] for given in by_context.values()]

    # Within a kind, every passage has its first turn before any has its second.
    turns = defaultdict(list)
    for passage, given in enumerate(by_context.values()):
        asked = [example.get("question", "") for example in given]
        for kind, questions in _ask(given[0]["text"], asked, rng).items():
            for turn, question in enumerate(questions):
                turns[kind].append((turn + rng.random(), passage, question))
    units = max(_LEAST_UNITS, len(sources) // _PASSAGES_PER_UNIT)
    queue = sorted(
        ((place + rng.random()) / WEIGHTS[kind], passage, question)
        for kind, waiting in turns.items()
        for place, (_, passage, question) in enumerate(sorted(waiting)[: units * WEIGHTS[kind]])
    )

    made = []
    for number, (_, passage, question) in enumerate(sorted(queue[:count], key=lambda q: q[1])):
        source = sources[passage]
        name = f"passage-{seed}-{number}"
        made.append(
            question.example(name, source["context"], source["text"], source.get("entities"))
        )
    return made


def _ask(
    paragraphs: Sequence[str], asked: Iterable[str], rng: random.Random
) -> dict[str, list[Question]]:
    """The questions about a passage that have not been asked yet, by kind and shuffled."""
    text = "\n".join(paragraphs)
    questions = [
        question
        for ask in (ask_about_dates, ask_about_groups, ask_about_game, ask_about_lists)
        for question in ask(text, rng)
    ]
    rng.shuffle(questions)
    seen = {question.lower() for question in asked}
    by_kind = defaultdict(list)
    for question in questions:
        if question.text.lower() not in seen:
            seen.add(question.text.lower())
            by_kind[question.kind].append(question)
    return by_kind
