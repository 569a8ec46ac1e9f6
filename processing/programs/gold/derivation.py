"""Reads a written derivation, such as `($515 - 390) / 390`, into one normal form."""

import ast
import re
from dataclasses import dataclass

from ...text.currencies import CURRENCY
from ..operators import Operator

_MAX_LENGTH = 400
_OPERATORS = {
    ast.Add: Operator.ADD,
    ast.Sub: Operator.SUBTRACT,
    ast.Mult: Operator.MULTIPLY,
    ast.Div: Operator.DIVIDE,
}
_SYMBOLS = str.maketrans("[]{}−–×x÷", "()()--**/", ",%")


@dataclass(frozen=True, eq=False)
class Literal:
    """A number of the derivation, without its sign. One object stands for one place."""

    value: float


@dataclass(frozen=True)
class Shape:
    operator: Operator
    operands: tuple["Shape | Literal", ...] = ()


def literals(shape: Shape | Literal) -> list[Literal]:
    if isinstance(shape, Literal):
        return [shape]
    return list(dict.fromkeys(found for operand in shape.operands for found in literals(operand)))


def read_derivation(text: str, *, brackets_negate: bool) -> Shape | Literal | None:
    """The shape of a derivation, or `None` if it is not arithmetic. It is parsed, never run.

    `brackets_negate` says whether `(71)` is the accountant's -71.
    """
    text = re.sub(rf"{CURRENCY}|[A-Za-z]{{2,}}", "", text.partition("=")[0]).translate(_SYMBOLS)
    text = re.sub(r"(?<![\d.])0+(?=\d)", "", " ".join(text.split()))
    if brackets_negate:
        text = re.sub(r"\( ?([\d.]+) ?\)", r"(-\1)", text)
    if len(text) > _MAX_LENGTH or not re.fullmatch(r"[\d.+*/() -]+", text):
        return None
    if re.search(r"[\d)] ?\(", text):
        return None
    try:
        return _shape(ast.parse(text, mode="eval").body)
    except (SyntaxError, KeyError):
        return None


def _shape(node: ast.expr) -> Shape | Literal:
    if isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        return Literal(float(node.value))
    if isinstance(node, ast.UnaryOp):
        operand = _shape(node.operand)
        return Shape(Operator.NEGATE, (operand,)) if isinstance(node.op, ast.USub) else operand
    if not isinstance(node, ast.BinOp):
        raise SyntaxError("not arithmetic")
    return _normalise(_OPERATORS[type(node.op)], _shape(node.left), _shape(node.right))


def _is(shape: Shape | Literal, operator: Operator) -> bool:
    return isinstance(shape, Shape) and shape.operator is operator


def _unsigned(shape: Shape | Literal) -> Shape | Literal:
    while isinstance(shape, Shape) and shape.operator is Operator.NEGATE:
        shape = shape.operands[0]
    return shape


def _value(shape: Shape | Literal) -> float | None:
    unsigned = _unsigned(shape)
    return unsigned.value if isinstance(unsigned, Literal) else None


def _with_literal(shape: Shape | Literal, literal: Shape | Literal) -> Shape | Literal:
    if isinstance(shape, Shape):
        return Shape(shape.operator, (_with_literal(shape.operands[0], literal),))
    return literal


def _normalise(op: Operator, left: Shape | Literal, right: Shape | Literal) -> Shape | Literal:
    if op is Operator.ADD:
        parts = [s.operands if isinstance(s, Shape) and _is(s, op) else (s,) for s in (left, right)]
        return Shape(op, (*parts[0], *parts[1]))
    inner = _unsigned(left)
    if isinstance(inner, Shape):
        if op is Operator.MULTIPLY and _value(right) == 100 and _is(inner, Operator.DIVIDE):
            return left  # The executor multiplies a percentage by 100.
        if op is Operator.SUBTRACT and _value(right) == 1 and _is(left, Operator.DIVIDE):
            new, old = inner.operands
            return Shape(Operator.DIVIDE, (Shape(Operator.SUBTRACT, (new, old)), old))
        if op is Operator.DIVIDE and _is(inner, Operator.ADD) and _counts(right, inner):
            return Shape(op, (left, Shape(Operator.AVG)))
        if op is Operator.DIVIDE and _is(inner, Operator.SUBTRACT) and _value(right) is not None:
            for operand in reversed(inner.operands):
                if _value(operand) == _value(right):
                    return Shape(op, (left, _with_literal(right, _unsigned(operand))))
    return Shape(op, (left, right))


def _counts(divisor: Shape | Literal, total: Shape) -> bool:
    """Whether a divisor is the number of a sum's terms: `3`, or `2019 - 2017 + 1`."""
    values = [literal.value for literal in literals(divisor)]
    if len(values) == 3 and values[2] == 1:
        values = [values[0] - values[1] + 1]
    return values == [len(total.operands)]
