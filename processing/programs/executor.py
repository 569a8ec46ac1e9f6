"""Runs a program: its value, the expression that shows the working, and its evidence."""

import math
import operator
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import NamedTuple

from ..documents.document import Document
from ..graphs.graph import Node
from ..text.numerals import Number, parse_number, write_number
from ..text.scales import Scale
from .program import (
    AGGREGATES,
    CONSTANTS,
    EXTREMES,
    FILTERS,
    Operator,
    Program,
    Slot,
    Tree,
    nodes_of,
    root_of,
    unchain,
)
from .ranges import Range, column_range, row_range
from .units import conversions, threshold_factor

_SUM, _PRODUCT, _ATOM = range(3)  # how tightly an expression binds
_BINARY = {
    Operator.ADD: ("+", _SUM, operator.add),
    Operator.SUBTRACT: ("-", _SUM, operator.sub),
    Operator.MULTIPLY: ("*", _PRODUCT, operator.mul),
    Operator.DIVIDE: ("/", _PRODUCT, operator.truediv),
}
_AGGREGATE: dict[Operator, Callable[[list[float]], float]] = dict(
    zip(AGGREGATES, (math.fsum, fmean, min, max), strict=True)
)


class ExecutionError(Exception):
    """A well-formed program that has no value on this document, such as a division by zero."""


class Span(NamedTuple):
    """The source text from one node to another, or of a single node."""

    first: Node
    last: Node

    @property
    def bounds(self) -> tuple[int, int]:
        source = self.first.passage.source
        start = (self.first.word or self.first.passage).start
        end = (self.last.word or self.last.passage).end
        # Words carry no punctuation, so a bracket or quotation mark may be left half open.
        for opener, closer in ("()", "“”"):
            excess = source.count(opener, start, end) - source.count(closer, start, end)
            if excess > 0 and (found := source.find(closer, end, end + 3)) >= 0:
                end = found + 1
            elif excess < 0 and source[start - 1 : start] == opener:
                start -= 1
        return start, end

    @property
    def text(self) -> str:
        return self.first.passage.source[slice(*self.bounds)]

    @property
    def number(self) -> Number | None:
        return (
            self.first.number
            if self.first is self.last
            else parse_number(self.text, self.first.passage.decimal)
        )


@dataclass(frozen=True)
class Result:
    type: str
    scale: Scale = Scale.NONE
    value: float | None = None
    expression: str | None = None
    spans: list[Span] = field(default_factory=list)
    evidence: list[Span | Range] = field(default_factory=list)


@dataclass(frozen=True)
class _Term:
    value: float
    text: str
    binding: int = _ATOM
    is_percent: bool = False
    is_constant: bool = False
    is_ratio: bool = False

    def within(self, binding: int) -> str:
        return self.text if self.binding >= binding else f"({self.text})"


def _literal(value: float, *, is_constant: bool = False) -> _Term:
    return _Term(value, write_number(value), is_constant=is_constant)


def _combine(op: Operator, left: _Term, right: _Term) -> _Term:
    symbol, binding, function = _BINARY[op]
    if op is Operator.DIVIDE and right.value == 0:
        raise ExecutionError("division by zero")
    second = right.within(binding + (op is not Operator.ADD))
    text = f"{left.within(binding)} {symbol} {f'({second})' if second[0] == '-' else second}"
    divides = op is Operator.DIVIDE and not right.is_constant
    return _Term(
        function(left.value, right.value),
        text,
        binding,
        is_percent=(left.is_percent or right.is_percent) and not divides,
        is_constant=left.is_constant and right.is_constant,
        is_ratio=divides or left.is_ratio or right.is_ratio,
    )


def _rescale(term: _Term, factor: float) -> _Term:
    op = Operator.MULTIPLY if factor > 1 else Operator.DIVIDE
    return _combine(op, term, _literal(max(factor, round(1 / factor)), is_constant=True))


def _fraction(term: _Term) -> _Term:
    return replace(_rescale(term, 0.01), is_percent=False)


class _Calculator:
    """Evaluates arithmetic in one unit, and notes the operands that it reads."""

    def __init__(self, document: Document, factors: Mapping[Node, float]) -> None:
        self.document, self.factors = document, factors
        self.evidence: list[Span | Range] = []

    def range(self, program: Program) -> Range:
        cell = nodes_of(program)[0].passage.cell
        assert isinstance(program, Tree) and cell
        find = row_range if program.operator is Operator.ROW else column_range
        self.evidence.append(found := find(self.document, cell))
        return found

    def term(self, program: Program) -> _Term:
        if isinstance(program, Node):
            assert program.number
            if (span := Span(program, program)) not in self.evidence:
                self.evidence.append(span)
            return self._in_unit(_literal(program.number.value), program)
        op, operands = program.operator, program.operands
        if op in CONSTANTS:
            return _literal(CONSTANTS[op], is_constant=True)
        if op in AGGREGATES:
            found = self.range(operands[0])
            term = _Term(_AGGREGATE[op](found.values), f"{op}({found.name})")
            return self._in_unit(term, nodes_of(operands[0])[0])
        left = self.term(operands[0])
        if op is Operator.NEGATE:
            text = f"({left.text})" if left.text[0] == "-" else left.within(_ATOM)
            return replace(left, value=-left.value, text=f"-{text}", binding=_ATOM)
        if operands[1] == Tree(Operator.AVG):
            count = len(unchain(Operator.ADD, operands[0]))
            if count < 2:
                raise ExecutionError("an average of one number")
            return _combine(op, left, _literal(count, is_constant=True))
        if op in (Operator.ADD, Operator.SUBTRACT) and operands[0] == operands[1]:
            raise ExecutionError("an operand set against itself")
        return _combine(op, *self._reconcile(op, left, self.term(operands[1])))

    def _in_unit(self, term: _Term, node: Node) -> _Term:
        if self.factors.get(node, 1) != 1:
            return _rescale(term, self.factors[node])
        return replace(term, is_percent=node.unit is Scale.PERCENT)

    @staticmethod
    def _reconcile(op: Operator, left: _Term, right: _Term) -> tuple[_Term, _Term]:
        """A percentage counts in hundredths where it scales an amount, or is taken from 1."""

        def is_hundredths(term: _Term, other: _Term) -> bool:
            if op in (Operator.ADD, Operator.SUBTRACT):
                return term.is_percent and other.is_constant and other.value == 1
            scales = op is Operator.MULTIPLY or (term is right and not other.is_percent)
            return scales and term.is_percent and not other.is_constant

        if is_hundredths(left, right):
            return _fraction(left), right
        return (left, _fraction(right)) if is_hundredths(right, left) else (left, right)


def _calculate(program: Program, scale: Scale, document: Document) -> Result:
    factors, scale = conversions(program, scale)
    calculator = _Calculator(document, factors)
    term = calculator.term(program)
    if scale is Scale.PERCENT and term.is_ratio and not term.is_percent:
        term = _rescale(term, 100)
    if not math.isfinite(term.value) or not calculator.evidence:
        raise ExecutionError("no value that rests on the document")
    value = float(write_number(term.value))
    return Result("arithmetic", scale, value, term.text, evidence=calculator.evidence)


def _items(
    program: Program, document: Document, asked: Collection[str]
) -> tuple[list[Span], list[Span | Range], str]:
    """The spans that a program extracts, its further evidence, and its working if it has any."""
    spans: list[Span] = []
    evidence: list[Span | Range] = []
    working = ""
    for part in unchain(Operator.JOIN, program):
        if isinstance(part, Node):
            spans.append(Span(part, part))
        elif part.operator is Operator.SPAN:
            first, last = part.operands
            assert isinstance(first, Node) and isinstance(last, Node)
            spans.append(Span(first, last))
        else:
            calculator = _Calculator(document, {})
            found = calculator.range(part.operands[0])
            values = found.values
            if part.operator in EXTREMES:
                extreme = max(values) if part.operator is Operator.ARGMAX else min(values)
                keep = [value == extreme for value in values]
            else:
                calculator.factors = {
                    node: threshold_factor(node.number, found.unit, values)
                    for node in nodes_of(part.operands[1])
                    if node.number
                }
                limit = calculator.term(part.operands[1])
                is_above = part.operator is Operator.ABOVE
                keep = [
                    value > limit.value if is_above else value < limit.value for value in values
                ]
                working = f"{found.name} {'>' if is_above else '<'} {limit.text}"
            chosen = [cell for cell, kept in zip(found.cells, keep, strict=True) if kept]
            spans += [Span(node, node) for node in found.labels(chosen, asked)]
            evidence += calculator.evidence
    places = {(span.first.passage, span.bounds) for span in spans}
    if len(places) < len(spans) and not evidence:
        raise ExecutionError("a span listed twice")
    return spans, evidence, working


def _extract(program: Program, scale: Scale, document: Document, asked: Collection[str]) -> Result:
    if isinstance(program, Tree) and program.operator is Operator.COUNT:
        listed = program.operands[0]
        spans, evidence, working = _items(listed, document, asked)
        is_filter = isinstance(listed, Tree) and listed.operator in FILTERS
        expression = f"count({working})" if is_filter else None
        return Result("count", Scale.NONE, len(spans), expression, spans, [*spans, *evidence])
    spans, evidence, _ = _items(program, document, asked)
    if not spans:
        raise ExecutionError("nothing meets the condition")
    numbers = [span.number for span in spans]
    amounts = [number for number in numbers if number and not number.may_be_year]
    written = {number.scale for number in amounts}
    if not amounts or len(written) > 1:
        scale = Scale.NONE
    elif written != {Scale.NONE}:
        scale = written.pop()
    if len(spans) > 1:
        return Result("multi-span", scale, spans=spans, evidence=[*spans, *evidence])
    value = numbers[0].value if numbers[0] else None
    return Result("span", scale, value, spans=spans, evidence=[*spans, *evidence])


def execute(
    program: Program, scale: Scale, document: Document, asked: Collection[str] = ()
) -> Result:
    """Run a program whose answer is thought to be in `scale`. `asked` are the question's terms.

    A ratio is multiplied by 100 when the scale is percent. Operands in different units are brought
    to one. A scale that is written beside an extracted number overrules `scale`.
    """
    if root_of(program) is Slot.ARITHMETIC:
        return _calculate(program, scale, document)
    return _extract(program, scale, document, asked)
