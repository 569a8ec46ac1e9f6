"""The working of an answer: a program's tree with the value of each step, and its expression."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..graphs.graph import Node
from ..text.numerals import write_number
from ..text.periods import Period
from .operators import Binding, Operator, Type


@dataclass(frozen=True, eq=False)
class Step:
    """An operator with its inputs, or a leaf: an operand, a line of a table or a plain number.

    Attributes:
        text: How a leaf is written.
        node: The operand of a leaf, or the anchor of the range that a step works on.
        period: That of a single figure.
    """

    value: Any
    operator: Operator | None = None
    inputs: tuple["Step", ...] = ()
    text: str = ""
    node: Node | None = None
    period: Period | None = None
    is_percent: bool = False
    is_constant: bool = False
    is_ratio: bool = False

    def walk(self) -> Iterator["Step"]:
        yield self
        for step in self.inputs:
            yield from step.walk()

    @property
    def is_range(self) -> bool:
        """Whether it makes a range, as dividing one by a constant does too."""
        if self.operator is Operator.DIVIDE:
            return self.inputs[0].is_range
        return bool(self.operator and self.operator.definition.result is Type.RANGE)

    @property
    def expression(self) -> str:
        if not (self.operator and self.inputs):
            return self.text
        definition = self.operator.definition
        needs = definition.needs or (Binding.ANY,) * len(self.inputs)
        texts = [step._within(binding) for step, binding in zip(self.inputs, needs, strict=True)]
        form = definition.form
        if self.operator is Operator.WHERE and self.inputs[0].operator is Operator.WHERE:
            form = "{0} and {1}"
        # "a - -b" and "--b" are hard to read.
        if texts[-1].startswith("-") and definition.needs and needs[0] >= Binding.SUM:
            texts[-1] = f"({texts[-1]})"
        return form.format(*texts)

    def _within(self, binding: Binding) -> str:
        own = self.operator.definition.binding if self.operator and self.inputs else Binding.ATOM
        return self.expression if own >= binding else f"({self.expression})"


def literal(value: float, **known: Any) -> Step:
    return Step(value, text=write_number(value), **known)


def constant(value: float) -> Step:
    return literal(value, is_constant=True)
