"""Invented passages, whose every figure is known, so that each question has its true program."""

import random
from collections import defaultdict

from .games import write_game
from .passages import WEIGHTS
from .questions import Example
from .surveys import write_survey
from .timelines import write_timeline

_WRITERS = {write_survey: 9, write_game: 7, write_timeline: 4}
_QUESTIONS = 6  # about one passage, which share the cost of encoding it


def story_examples(count: int, seed: int) -> list[Example]:
    """Questions about statistics, games and histories."""
    rng, examples = random.Random(seed), list[Example]()
    while len(examples) < count:
        (write,) = rng.choices(list(_WRITERS), list(_WRITERS.values()))
        (text, questions), by_kind = write(rng), defaultdict(list)
        for question in rng.sample(questions, len(questions)):
            if not isinstance(question.answer, str) or question.answer in text:
                by_kind[question.kind].append(question)
        context = f"story-{seed}-passage-{len(examples)}"
        weights = [WEIGHTS[kind] for kind in by_kind]  # A game without a score has no questions.
        for kind in rng.choices(list(by_kind), weights, k=_QUESTIONS) if by_kind else ():
            if by_kind[kind]:
                name = f"story-{seed}-{len(examples)}"
                examples.append(by_kind[kind].pop().example(name, context, [text], None))
    return examples[:count]
