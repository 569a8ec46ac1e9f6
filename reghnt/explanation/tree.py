"""An answer's expression as a tree whose leaves know their operands. Nothing is run as code."""

import ast
import math
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

from processing_reghnt.programs.answers import Answer
from processing_reghnt.text.numerals import write_number

from .operands import Operand

_OPERATORS: dict[type, tuple[str, Callable[[float, float], float]]] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("−", operator.sub),
    ast.Mult: ("×", operator.mul),
    ast.Div: ("÷", operator.truediv),
}
_COMPARISONS: dict[type, str] = {ast.Gt: ">", ast.Lt: "<"}


@dataclass(frozen=True)
class Step:
    """An operator with its inputs, or a leaf. A leaf without an operand is a plain number."""

    label: str
    value: float | None = None
    inputs: Sequence["Step"] = ()
    operand: Operand | None = None


def build_tree(answer: Answer, operands: Sequence[Operand]) -> Step | None:
    """The tree, or `None` if the answer has no expression, or one of a form not known here."""
    if not (expression := answer["expression"]):
        return None
    # The name of a range is the user's text, and may hold brackets and signs.
    for operand in operands:
        if operand.is_range:
            name = rf"(?<=[a-z]\(){re.escape(operand.text)}(?=\)| [<>] )"
            expression = re.sub(name, f"_{operand.number}", expression, count=1)
    try:
        root = ast.parse(expression, mode="eval").body
        return _Reader(operands, root if answer["scale"] == "percent" else None).step(root)
    except (SyntaxError, ValueError, ArithmeticError):
        return None


class _Reader:
    """Pairs numbers with operands. Evidence lists each one once, in the order of first use."""

    def __init__(self, operands: Sequence[Operand], percentage: ast.expr | None) -> None:
        self.operands, self.percentage = operands, percentage
        self.used = 0

    def step(self, node: ast.expr, constant: float | None = None) -> Step:
        match node:
            case ast.Constant(value=int() | float() as value):
                return self._leaf(value, constant)
            case ast.UnaryOp(op=ast.USub(), operand=inner):
                step = self.step(inner)
                negated = None if step.value is None else -step.value
                is_sign = isinstance(inner, ast.Constant)
                if is_sign and (not step.operand or (step.operand.value or 0) < 0):
                    return Step(f"−{step.label}", negated, operand=step.operand)
                return Step("−", negated, [step])
            case ast.BinOp() if type(node.op) in _OPERATORS:
                return self._operation(node)
            case ast.Call(func=ast.Name(id=function), args=arguments):
                return Step(function, None, [self.step(argument) for argument in arguments])
            case ast.Compare(ops=[op], comparators=[limit]) if type(op) in _COMPARISONS:
                return Step(_COMPARISONS[type(op)], None, [self.step(node.left), self.step(limit)])
            case ast.Name(id=name) if re.fullmatch(r"_\d+", name):
                self.used = int(name[1:])
                operand = self.operands[self.used - 1]
                return Step(operand.text, operand=operand)
        raise ValueError(f"{type(node).__name__} is not arithmetic")

    def _operation(self, node: ast.BinOp) -> Step:
        symbol, function = _OPERATORS[type(node.op)]
        left = self.step(node.left)
        constant = None  # What the right side may be without coming from the document.
        if symbol == "×" and node is self.percentage:
            constant = 100
        elif symbol == "÷" and left.label == "+":
            constant = len(left.inputs)
        right = self.step(node.right, constant)
        inputs = [*left.inputs, right] if symbol == left.label == "+" else [left, right]
        values = [step.value for step in inputs if step.value is not None]
        value = reduce(function, values) if len(values) == len(inputs) else None
        return Step(symbol, value, inputs)

    def _leaf(self, value: float, constant: float | None) -> Step:
        label = write_number(value)
        for operand in self.operands[self.used : self.used + 1]:
            if _writes(operand, value):
                self.used += 1
                return Step(label, value, operand=operand)
        earlier = [] if value == constant else self.operands[: self.used][::-1]
        return Step(label, value, operand=next((o for o in earlier if _writes(o, value)), None))


def _writes(operand: Operand, value: float) -> bool:
    if operand.value is not None:
        return math.isclose(abs(operand.value), value, rel_tol=1e-12)
    # A dash is zero. A number in words is taken on trust.
    return not operand.is_range and (value == 0 or operand.text.replace("-", "").isalpha())
