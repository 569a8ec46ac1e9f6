"""A generated conversation, whose questions can be drawn again with one choice changed.

A kind of question makes all its choices from a tape of random numbers. With one number of the tape
replaced, it mostly asks the same of another period, member or item, which is what a follow-up is.
"""

import random
import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from processing_reghnt.text.periods import Period

from ..questions import answered, in_words, noise
from ..questions.sources import Source
from ..questions.subjects import Asked, Figure, Spans, UnfitError, require
from ..questions.templates import Wordings

Kind = Callable[[Any], Asked]

_POINTER = re.compile("q@(.)")
_BEFORE_PRONOUN = re.compile(
    r"\b(?:(?:the|our|my|their|total|overall|actual) )+(?=(?:it|that|this)\b)"
)
_LONGEST_PROGRAM = 31


class _Tape(random.Random):
    numbers: list[float]
    fresh: random.Random
    place = 0

    def random(self) -> float:
        if self.place == len(self.numbers):
            self.numbers.append(self.fresh.random())
        self.place += 1
        return self.numbers[self.place - 1]


class Draw(NamedTuple):
    kind: Kind
    tape: Sequence[float]
    asked: Asked
    answer: Figure | Spans
    marks: Mapping[Hashable, str] | None = None  # the speaker's, for its words to be used again

    @property
    def slots(self) -> dict[str, str]:
        return self.asked.subject.slots


class Turn(NamedTuple):
    """What was asked.

    Attributes:
        draw: The whole question that it stands for, if it has one.
        marks: Those of the operands that its question gave or kept, in the program's order.
        periods: Of the turn before and of its own, if they differ in that alone.
        is_alike: Whether it asks what the turn before did, of something else.
    """

    labels: dict[str, Any]
    answer: Figure | Spans
    draw: Draw | None
    marks: Sequence[str]
    periods: tuple[Period, Period] | None = None
    is_alike: bool = False


class Talk:
    def __init__(self, source: Source, kinds: Mapping[Kind, int], wordings: Wordings) -> None:
        self.source, self.speaker, self.kinds = source, source.speaker, kinds
        self.turns: list[Turn] = []
        self._wordings = wordings

    @property
    def last(self) -> Draw:
        """The whole question that the last turn stands for."""
        if not (draw := self.turns[-1].draw):
            raise UnfitError
        return draw

    def label(self) -> str:
        """The one that was the last answer, or whose figure was."""
        turn = self.turns[-1]
        answer = (self.turns[-2] if turn.labels["kind"] == "its_figure" else turn).answer
        if not (isinstance(answer, Spans) and len(answer.texts) == 1):
            raise UnfitError
        require(answered(answer, "")["answer_type"] == "span")
        return answer.texts[0]

    def figures(self, count: int) -> list[Figure]:
        """The answers of the last few turns as operands, the earliest first."""
        answers = [turn.answer for turn in self.turns[-count:]]
        found = [
            Figure(f"e{count - place}", answer.value, answer.scale, answer.is_negated)
            for place, answer in enumerate(answers)
            if isinstance(answer, Figure)
        ]
        require(len(found) == count)
        return found

    def any_kind(self, among: Sequence[Kind] = ()) -> Kind:
        kinds = [kind for kind in among or self.kinds if self.kinds.get(kind)]
        require(kinds)
        return self.speaker.rng.choices(kinds, [self.kinds[kind] for kind in kinds])[0]

    def draw(self, kind: Kind, tape: Sequence[float] = ()) -> Draw:
        speaker, played = self.speaker, _Tape()
        played.numbers, played.fresh, speaker.rng = [*tape], speaker.rng, played
        try:
            speaker.begin()
            asked = kind(self.source)
        finally:
            speaker.rng = played.fresh
        if asked.answer is None or speaker.named_something_missing:
            raise UnfitError
        return Draw(kind, played.numbers[: played.place], asked, asked.answer, speaker.marks)

    def draws(
        self, kinds: Sequence[Kind], tries: int, tape: Sequence[float] = ()
    ) -> Iterator[Draw]:
        """Of some kinds, from fresh tapes or from one with a number replaced."""
        rng = self.speaker.rng
        for _ in range(tries):
            changed = [*tape]
            if changed:
                changed[rng.randrange(len(changed))] = rng.random()
            with suppress(UnfitError):
                yield self.draw(self.any_kind(kinds), changed)

    def in_full(self, draw: Draw, **slots: str) -> str:
        """One of the wordings of a question by itself, with other words in some of its slots."""
        text = in_words(self.speaker, draw.kind.__name__, draw.asked, **slots)
        text = _BEFORE_PRONOUN.sub("", text).replace("it's", "its")
        return self.phrase("lead", y=text[0].lower() + text[1:]) if self._leads() else text

    def _leads(self) -> bool:
        return bool(self.turns) and self.speaker.chance(0.3)

    def phrase(self, kind: str, up: bool = True, /, **slots: str) -> str:
        return self._wordings.fill(self.speaker.rng, kind, slots, up=up, is_phrase=True)

    def say(
        self, move: str, text: str, answer: Figure | Spans, draw: Draw | None = None, **known: Any
    ) -> None:
        """Add a turn. An operand that its words leave out is kept from the turn before."""
        kept = self.turns[-1].marks if self.turns else ()

        def pointer(match: re.Match[str]) -> str:
            require(match[1] in text or match[1] in kept)
            return match[0] if match[1] in text else f"k{kept.index(match[1])}"

        programs = [_POINTER.sub(pointer, one) for one in (answer.program, answer.also) if one]
        require(all(program.count(" ") < _LONGEST_PROGRAM for program in programs))
        typed = noise.typed(self.speaker, text)
        question, program = self.speaker.settle(typed, " | ".join(programs))
        labels = {"question": question, "kind": move} | answered(answer, program)
        marks = list(dict.fromkeys(_POINTER.findall(answer.program)))
        self.turns.append(Turn(labels, answer, draw, marks, **known))
