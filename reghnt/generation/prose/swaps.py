"""A question that offers two options, asked the other way round."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from processing_reghnt.ncbert import cues
from processing_reghnt.ncbert.options import chosen_option, find_options
from processing_reghnt.request import read_question

from .questions import Example, Question


class Swap(NamedTuple):
    kind: str  # "options" or "direction"
    question: str
    options: tuple[str, str]


def swaps(text: str) -> Iterator[Swap]:
    """With "A or B" as "B or A", and with "more" as "fewer". Either way, the other place wins."""
    question = read_question(text, prose=True)
    options, words, source = find_options(question), question.words, question.source
    if len(options) != 2:
        return
    (a, b), (c, d) = ((words[own[0]].start, words[own[-1]].end) for own in options)
    one, other = source[a:b], source[c:d]
    yield Swap("options", source[:a] + other + source[b:c] + one + source[d:], (other, one))
    if asked := cues.direction(question, options):
        word = words[asked.word]
        opposite = cues.OPPOSITES[word.text.lower()]
        yield Swap("direction", source[: word.start] + opposite + source[word.end :], (one, other))


def swapped_examples(examples: Sequence[Mapping[str, Any]], count: int, seed: int) -> list[Example]:
    """Up to `count` of the given questions with their options, or their direction, reversed."""
    rng, made = random.Random(seed), []
    for number, example in enumerate(examples):
        if len(example["answer"]) != 1 or " or " not in example["question"]:
            continue
        question = read_question(example["question"], prose=True)
        if (winner := chosen_option(question, example["answer"][0])) is None:
            continue
        for swap in swaps(example["question"]):
            asked = Question(swap.kind, swap.question, swap.options[1 - winner])
            name = f"swapped-{seed}-{number}-{swap.kind}"
            made.append(
                asked.example(name, example["context"], example["text"], example.get("entities"))
            )
    return rng.sample(made, min(count, len(made)))
