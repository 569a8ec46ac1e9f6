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
    "names counted",
)
_CHOICE = re.compile(r"\{([^{}]*)\}")
_SLOT = re.compile(r"<(\w+)>")


class Question(NamedTuple):
    """A question whose answer is a number, a span or several spans.

    Attributes:
        program: The one that gives it. Without it, training searches for programs.
        members: The figures that it is about, as a list, where the program does not show them.
    """

    kind: str
    text: str
    answer: int | Decimal | str | tuple[str, ...]
    program: str = ""
    members: str = ""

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
            "program": _by_paragraph(self.program, text),
            "members": _by_paragraph(self.members, text),
        }


def _by_paragraph(program: str, paragraphs: Sequence[str]) -> str:
    """A program's places were counted through all the paragraphs, with a line break after each."""

    def place(match: re.Match[str]) -> str:
        offset, number = int(match[1]), 0
        while offset > len(paragraphs[number]):
            offset, number = offset - len(paragraphs[number]) - 1, number + 1
        return f"p{number}@{offset}"

    return re.sub(r"p0@(\d+)", place, program)


def word(rng: random.Random, *wordings: str, **parts: object) -> str:
    """One of the wordings, filled in."""
    return fill(rng.choice(wordings), rng, parts)


def fill(wording: str, rng: random.Random, parts: Mapping[str, object]) -> str:
    """A wording with a choice made at each `{this|that}`, and each `<part>` put in."""
    text = _CHOICE.sub(lambda match: rng.choice(match[1].split("|")), wording)
    return _SLOT.sub(lambda match: str(parts[match[1]]), text)


def enumerate_(items: Sequence[str], rng: random.Random, conjunction: str = "and") -> str:
    comma = "," * (len(items) > 2 and rng.random() < 0.5)
    return f"{', '.join(items[:-1])}{comma} {conjunction} {items[-1]}"


def pairs(items: Sequence[T], rng: random.Random) -> Iterator[tuple[T, T]]:
    """Every pair once, either way round, so that an option's place never gives the answer away."""
    for one, other in combinations(items, 2):
        yield (one, other) if rng.random() < 0.5 else (other, one)
