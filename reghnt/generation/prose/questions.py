"""A question with its answer: how it is worded, and how it becomes an example."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import combinations
from typing import Any, NamedTuple, TypeVar

from ...data.fields import plain

Example = dict[str, Any]
T = TypeVar("T")

_COUNTS = (
    "plays counted",
    "plays by length",
    "plays by period",
    "plays by player",
    "groups counted",
)
_CHOICE = re.compile(r"\{([^{}]*)\}")
_SLOT = re.compile(r"<(\w+)>")


class Question(NamedTuple):
    """A question whose answer is a number, a span or several spans."""

    kind: str
    text: str
    answer: int | Decimal | str | tuple[str, ...]

    def example(
        self, name: str, context: str, text: list[str], entities: list[str] | None
    ) -> Example:
        if isinstance(self.answer, int | Decimal):
            answer, answer_type = (
                [plain(self.answer)],
                "count" if self.kind in _COUNTS else "number",
            )
        else:
            answer = [self.answer] if isinstance(self.answer, str) else list(self.answer)
            answer_type = "span" if len(answer) == 1 else "multi-span"
        return {
            "id": name,
            "question": self.text,
            "table": [],
            "text": text,
            "answer": answer,
            "answer_type": answer_type,
            "metric": "drop",
            "context": context,
            "entities": entities,
        }


def word(rng: random.Random, *wordings: str, **parts: object) -> str:
    """One of the wordings, filled in."""
    return fill(rng.choice(wordings), rng, parts)


def fill(wording: str, rng: random.Random, parts: Mapping[str, object]) -> str:
    """A wording with a choice made at each `{this|that}`, and each `<part>` put in."""
    text = _CHOICE.sub(lambda match: rng.choice(match[1].split("|")), wording)
    return _SLOT.sub(lambda match: str(parts[match[1]]), text)


def pairs(items: Sequence[T], rng: random.Random) -> Iterator[tuple[T, T]]:
    """Every pair once, either way round, so that an option's place never gives the answer away."""
    for one, other in combinations(items, 2):
        yield (one, other) if rng.random() < 0.5 else (other, one)
