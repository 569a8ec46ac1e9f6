"""Evaluates a program step by step, with its operands brought to one unit."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from ..errors import ExecutionError
from ..graphs.derived import Calculation, Derivation, Derived, Figure
from ..graphs.graph import Node, NodeType, Turn, cell_node
from ..text.scales import FACTORS, Scale
from . import conditions
from .labels import labels_of
from .operators import LINES, Operator, Slot, Type
from .program import Program, Tree, unchain
from .prose import Option
from .ranges import Grouping, Range, place_of
from .spans import Span
from .steps import Step, constant, literal
from .units import threshold_factor

_SYMBOLS = {
    "+": Operator.ADD,
    "-": Operator.SUBTRACT,
    "*": Operator.MULTIPLY,
    "/": Operator.DIVIDE,
    "neg": Operator.NEGATE,
    "abs": Operator.ABS,
}


def run(operator: Operator, *inputs: Step) -> Step:
    definition = operator.definition
    try:
        value = definition.run(*(step.value for step in inputs))
    except (ZeroDivisionError, OverflowError) as error:
        raise ExecutionError(str(error)) from error
    divides = definition.is_ratio and not inputs[1].is_constant
    amounts = [step for step in inputs if isinstance(step.value, float)]
    ranges = [step for step in inputs if isinstance(step.value, Range)]
    return Step(
        value,
        operator,
        inputs,
        node=ranges[0].node if ranges else None,
        is_percent=any(step.is_percent for step in amounts) and not (divides or ranges),
        is_constant=all(step.is_constant for step in inputs),
        is_ratio=divides or any(step.is_ratio for step in ranges[:1] or amounts),
    )


def rescale(step: Step, factor: float) -> Step:
    operator = Operator.MULTIPLY if factor > 1 else Operator.DIVIDE
    scaled = run(operator, step, constant(float(max(factor, round(1 / factor)))))
    return replace(scaled, period=step.period)


def _fraction(step: Step) -> Step:
    return replace(rescale(step, 0.01), is_percent=False)


def _beside_percent(step: Step, other: Step) -> Step:
    """A quotient as a percentage, where it is set against an earlier answer that is one."""
    if other.is_percent and step.is_ratio and not step.is_percent:
        return replace(rescale(step, 100), is_percent=True, is_ratio=False)
    return step


class Evaluator:
    """Runs the programs of one question. They share their ranges, which may be long.

    Attributes:
        asked: The terms of the question.
        factors: By which to multiply the operands of the present program.
        scale: That of its answer.
    """

    def __init__(self, asked: Collection[str]) -> None:
        self.asked = asked
        self.factors: Mapping[Node, float] = {}
        self.scale = Scale.NONE
        self._ranges: dict[Program, Step] = {}

    def step(self, program: Program, slot: Slot) -> Step:
        if isinstance(program, Node):
            return self._leaf(program, slot)
        if program.operator.definition.result is Type.RANGE:
            if program not in self._ranges:
                factors, self.factors = self.factors, {}
                try:
                    self._ranges[program] = self._apply(program)
                finally:
                    self.factors = factors
            step = self._ranges[program]
            if slot is Slot.CONDITION:
                return replace(step, value=conditions.among(step.value))
            return step
        step = self._apply(program)
        if slot is Slot.COUNT:
            return replace(step, value=int(step.value))
        return replace(step, value=self.spans(step)) if slot is Slot.ITEMS else step

    def spans(self, step: Step) -> list[Span]:
        """What a step extracts. A range gives its labels."""
        if isinstance(step.value, Range):
            return [Span(node, node) for node in labels_of(step.value, self.asked)]
        return step.value.spans if isinstance(step.value, Option) else step.value

    def _apply(self, tree: Tree) -> Step:
        operator, operands = tree.operator, tree.operands
        definition = operator.definition
        if definition.result is Type.CONSTANT:
            return constant(definition.run())
        if operands[1:] == (Tree(Operator.AVG),):
            if (count := len(unchain(Operator.ADD, operands[0]))) < 2:
                raise ExecutionError("an average of one number")
            return run(operator, self.step(operands[0], Slot.NUMBER), constant(float(count)))
        if definition.like_units and operands[0] == operands[1]:
            raise ExecutionError("an operand set against itself")
        inputs = list(map(self.step, operands, definition.operands))
        if definition.implied:
            inputs.append(constant(float(definition.implied(*(step.period for step in inputs)))))
        elif definition.like_units:
            inputs = [self._in_unit_of(*inputs), self._in_unit_of(*inputs[::-1])]
            if any(isinstance(getattr(operand, "source", None), Turn) for operand in operands):
                inputs = [_beside_percent(*inputs), _beside_percent(*inputs[::-1])]
        elif operator is Operator.DIVIDE and any(map(_is_stated_amount, inputs)):
            if self.scale not in FACTORS:  # Like units cancel, so an answer in millions has none.
                inputs = [self._in_unit_of(*inputs), self._in_unit_of(*inputs[::-1])]
        elif operator in (Operator.TIMES, Operator.PER):
            inputs = _reconcile_ranges(operator, *inputs)
        if len(inputs) == 2 and definition.result is Type.NUMBER:
            inputs = _reconcile(operator, *inputs)
        step = run(operator, *inputs)
        if operator in LINES:
            name = definition.form or step.value.name
            return Step(step.value, operator, text=name, node=inputs[0].node)
        if definition.result is Type.TALLY:
            return replace(step, value=float(step.value), node=None, is_ratio=False)
        if definition.result is Type.NUMBER and step.node:
            return self._in_unit(replace(step, node=None), step.node, inputs[0].value.unit)
        return step

    def _leaf(self, node: Node, slot: Slot) -> Step:
        if slot in (Slot.NUMBER, Slot.DIVISOR, Slot.LIMIT):
            return self._in_unit(figure_of(node), node, node.unit)
        text = " to ".join(map(str, node.periods)) or " ".join(node.text.split())
        value: Any = node
        if slot is Slot.CONDITION:
            value, text = conditions.named(node), _condition_text(node, text)
        elif slot is Slot.MOMENT and node.date:
            value, text = node.date, str(node.date)
        elif slot is Slot.GROUPING:
            value = Grouping(node)
        elif slot is Slot.COUNT:
            value, text = node.count, str(node.count)
        elif slot in (Slot.EXTRACTION, Slot.ITEMS, Slot.ITEM):
            value = [Span(node, node)]
        return Step(value, text=text, node=node)

    def _in_unit(self, step: Step, node: Node, unit: Scale | None) -> Step:
        if self.factors.get(node, 1) != 1:
            return rescale(step, self.factors[node])
        return replace(step, is_percent=unit is Scale.PERCENT)

    def _in_unit_of(self, step: Step, other: Step) -> Step:
        """A bare number from the question, in the unit of the figures that it is set against."""
        node = step.node
        if step.operator or not (node and node.number and node.is_given):
            return step
        if step.is_percent:
            return _fraction(step) if other.is_ratio and not other.is_percent else step
        if isinstance(other.value, Range):
            unit, values = other.value.unit, [item.value for item in other.value.items]
        else:
            cells = [s.node for s in other.walk() if s.node and s.node.type is NodeType.CELL]
            if self.factors or not cells or other.is_ratio:
                return step
            unit, values = cells[0].unit, [other.value]
        factor = threshold_factor(node.number, unit, values) if values else 1
        return step if factor == 1 else rescale(step, factor)


def _is_stated_amount(step: Step) -> bool:
    """Such as a target of "$2 million" in the question, and not the 18 of "18 instalments"."""
    number = step.node and step.node.is_given and step.node.number
    return bool(number and (number.currency or number.scale in FACTORS))


def figure_of(node: Node) -> Step:
    assert node.number
    if isinstance(node.source, Turn):
        return replace(node.source.working, period=node.source.period)
    exhibit, cell = node.exhibit, node.passage.cell
    period = node.period if node.type is NodeType.CELL else None
    if isinstance(exhibit, Derived) and cell in exhibit.derivations:
        step = _unfold(exhibit.derivations[cell])
        return replace(step, period=period, is_ratio=step.is_ratio and node.unit is Scale.NONE)
    return literal(node.number.value, node=node, period=period)


def _unfold(derivation: Derivation) -> Step:
    """A derived figure's own working, down to the document's cells."""
    if isinstance(derivation, Figure):
        return figure_of(cell_node(*derivation))
    if isinstance(derivation, Calculation):
        return run(_SYMBOLS[derivation.symbol], *map(_unfold, derivation.operands))
    return constant(derivation)


def _condition_text(node: Node, text: str) -> str:
    if node.periods:
        return f"period is {text}"
    exhibit, cell = place_of(node)
    headers = [exhibit.structure.text(header) for header in exhibit.structure.headers(cell)[-1:]]
    return f"{' '.join(' '.join(headers).split()) or 'label'} is {text}"


def is_factor(step: Step) -> bool:
    """Such as 1 + 10%. Like a ratio it has no unit, so a rate that it scales stays a rate."""
    return (
        step.operator in (Operator.ADD, Operator.SUBTRACT)
        and any(term.is_constant and term.value == 1 for term in step.inputs)
        and any(part.is_ratio or part.is_percent for part in step.walk())
    )


def _reconcile(operator: Operator, left: Step, right: Step) -> list[Step]:
    """A percentage counts in hundredths where it scales an amount, or is taken from 1."""

    def is_hundredths(step: Step, other: Step) -> bool:
        if operator in (Operator.ADD, Operator.SUBTRACT):
            return step.is_percent and other.is_constant and other.value == 1
        if operator is Operator.MULTIPLY:
            return step.is_percent and not (other.is_constant or is_factor(other))
        return step is right and step.is_percent and not (other.is_percent or other.is_constant)

    if is_hundredths(left, right):
        return [_fraction(left), right]
    return [left, _fraction(right) if is_hundredths(right, left) else right]


def _reconcile_ranges(operator: Operator, left: Step, right: Step) -> list[Step]:
    """The same of a product or a quotient item by item."""
    is_left, is_right = (step.value.unit is Scale.PERCENT for step in (left, right))
    if operator is Operator.TIMES and is_left and not is_right:
        return [_fraction(left), right]
    is_hundredths = is_right and (operator is Operator.TIMES or not is_left)
    return [left, _fraction(right) if is_hundredths else right]
