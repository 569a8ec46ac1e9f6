"""The executed tree as it is drawn: each step with its sign and outcome, each leaf numbered."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from processing_reghnt.programs.evidence import key_of, sources_of
from processing_reghnt.programs.operators import Operator
from processing_reghnt.programs.ranges import Range
from processing_reghnt.programs.steps import Step

from .operands import Operand


class Branch(NamedTuple):
    """A step with its inputs, or a leaf. One without operands is a constant or is asked for."""

    label: str
    outcome: str = ""
    inputs: Sequence["Branch"] = ()
    operands: Sequence[Operand] = ()


def draw(working: Step | None, operands: Mapping[Hashable, Operand]) -> Branch | None:
    """The tree, unless the answer was only looked up or quoted."""
    if not (working and working.inputs):
        return None
    root = _unshared(working)
    read: dict[Step, dict[int, Operand]] = defaultdict(dict)
    for leaf, item in sources_of(root):
        if operand := operands.get(key_of(item)):
            read[leaf][operand.number] = operand

    def branch(step: Step) -> Branch:
        if not (step.operator and step.inputs):
            return Branch(step.text, operands=list(read[step].values()))
        sign = step.operator.definition.sign or step.operator.replace("_", " ")
        return Branch(sign, _outcome(step), [branch(inner) for inner in _inputs(step)])

    return branch(root) if read else None


def _figure(value: float) -> str:
    """To two decimals, or else to four significant digits."""
    text = f"{value:,.2f}".rstrip("0").rstrip(".") if abs(value) >= 10 else f"{value + 0.0:.4g}"
    return text.replace("-", "−")


def _unshared(step: Step) -> Step:
    """A range that is used twice is one step, but may be filtered differently in each place."""
    return replace(step, inputs=tuple(map(_unshared, step.inputs)))


def _inputs(step: Step) -> Iterator[Step]:
    """A sum of many terms is drawn as one step."""
    for inner in step.inputs:
        yield from _inputs(inner) if inner.operator is step.operator is Operator.ADD else [inner]


def _outcome(step: Step) -> str:
    if isinstance(step.value, bool):
        return "yes" if step.value else "no"
    if isinstance(step.value, int | float):
        return _figure(step.value)
    if isinstance(step.value, Range) and step.is_range:
        count = len(step.value.items)
        return f"{count:,} {'group' if step.value.is_grouped else 'item'}{'s' * (count != 1)}"
    return ""
