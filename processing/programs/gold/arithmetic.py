"""Gold programs for computed answers."""

import math
from collections.abc import Iterator
from itertools import combinations, islice, permutations, product
from typing import NamedTuple

from ...errors import ExecutionError
from ...graphs.graph import Graph, Node, NodeType
from ...graphs.links import Links
from ...text.numerals import write_number
from ...text.scales import Scale
from ..executor import execute
from ..operators import CONSTANTS, Operator
from ..program import Program, Tree, apply, chain, nodes_of
from .derivation import Literal, Shape, literals, read_derivation
from .ranking import likeliest

_PLACES = 4  # tried for each literal
_BINDINGS = 256  # tried for each derivation
_SEARCHED_NUMBERS = 14


class Target(NamedTuple):
    value: float
    scale: Scale

    def is_met_by(self, program: Program, graph: Graph) -> bool:
        try:
            result = execute(program, self.scale, graph)
        except ExecutionError:
            return False
        return result.type == "arithmetic" and self.is_near(result.value or 0)

    def is_quoted_by(self, program: Program, graph: Graph) -> bool:
        """A cost in brackets may be given without its sign."""
        value = execute(program, self.scale, graph).value
        return value is not None and (self.is_near(value) or self.is_near(abs(value)))

    def is_near(self, value: float) -> bool:
        # Answers are rounded to two decimals, and now and then to one.
        decimals = len(write_number(self.value).partition(".")[2])
        tolerance = 0.0501 if decimals == 1 and abs(self.value) >= 1 else 0.00501
        return abs(value - self.value) <= tolerance


def _places(literal: Literal, graph: Graph, links: Links) -> list[Program]:
    """Where a literal may have come from. `0.15` may be 15%, and `1,200` may be 1.2 billion."""
    numbered = [(n, abs(n.number.value)) for n in graph.nodes if n.number and not n.is_blank]
    constants: list[Program] = [Tree(op) for op, v in CONSTANTS.items() if v == literal.value]
    if graph.question.prose and literal.value != 100:  # NC-BERT writes no other constant.
        constants = []
    for factors in ((1,), (100, 0.01, 1e3, 1e-3, 1e6, 1e-6)):
        nodes = [
            node
            for node, value in numbered
            if any(_is_written_as(node, value * factor, literal.value) for factor in factors)
        ]
        if nodes or constants:
            break
    nodes.sort(key=lambda node: -links.relevance(node) - (node.type is NodeType.CELL))
    # A small number in the text is a footnote or a date more often than it is an operand.
    cells = [n for n in nodes if n.type is NodeType.CELL or n.unit or n.source or not constants]
    return [*cells[:_PLACES], *(constants if literal.value or not cells else ())]


def _is_written_as(node: Node, value: float, written: float) -> bool:
    """A derivation gives an earlier answer to five places."""
    return math.isclose(value, written, abs_tol=1e-5 if node.source else 0)


def _first_index(program: Program) -> int:
    return next((node.index for node in nodes_of(program)), 1 << 30)


def _in_reading_order(op: Operator, operands: list[Program]) -> Program:
    return chain(op, sorted(operands, key=_first_index))


def _build(
    shape: Shape | Literal, binding: dict[Literal, Program], *, as_written: bool
) -> tuple[Program, int]:
    """A program and the sign that it must be given.

    With `as_written` each operand takes the sign that the derivation gives it. Without, it keeps
    the one that it has in the document.
    """
    if isinstance(shape, Literal):
        leaf = binding[shape]
        is_negative = isinstance(leaf, Node) and leaf.number and leaf.number.value < 0
        return leaf, -1 if as_written and is_negative else 1
    op = shape.operator
    parts = [_build(operand, binding, as_written=as_written) for operand in shape.operands]
    programs, signs = [part[0] for part in parts], [part[1] for part in parts]
    if op is Operator.NEGATE:
        return programs[0], -signs[0] if as_written else signs[0]
    if op is Operator.ADD:
        plus, minus = ([p for p, sign in parts if sign == wanted] for wanted in (1, -1))
        if plus and minus:
            return apply(Operator.SUBTRACT, *(_in_reading_order(op, s) for s in (plus, minus))), 1
        return _in_reading_order(op, programs), signs[0]
    if op is Operator.SUBTRACT:
        if signs[0] != signs[1]:
            return _in_reading_order(Operator.ADD, programs), signs[0]
        return apply(op, *programs), signs[0]
    if op is Operator.MULTIPLY:
        return _in_reading_order(op, programs), math.prod(signs)
    return apply(op, *programs), math.prod(signs)


def from_derivation(derivation: str, target: Target, graph: Graph, links: Links) -> list[Program]:
    """Bind a derivation's literals to nodes. The plainest reading of its signs that fits wins."""
    for as_written, flip, brackets_negate in (
        (False, 1, False),
        (False, -1, False),
        (True, 1, True),
        (True, 1, False),
    ):
        shape = read_derivation(derivation, brackets_negate=brackets_negate)
        if shape is None:
            return []
        names = literals(shape)
        found = []
        for places in islice(product(*(_places(n, graph, links) for n in names)), _BINDINGS):
            program, sign = _build(
                shape, dict(zip(names, places, strict=True)), as_written=as_written
            )
            program = program if sign * flip > 0 else apply(Operator.NEGATE, program)
            if target.is_met_by(program, graph):
                nodes = [place for place in places if isinstance(place, Node)]
                found.append((len(nodes) - len(set(nodes)), program))
        if found:
            fewest = min(repeats for repeats, _ in found)
            return likeliest((program for repeats, program in found if repeats == fewest), links)
    return []


def _common_programs(nodes: list[Node]) -> Iterator[Program]:
    """Differences, changes, ratios, products, sums and averages of some nodes."""
    for a, b in permutations(nodes, 2):
        yield (difference := apply(Operator.SUBTRACT, a, b))
        yield apply(Operator.DIVIDE, difference, b)
        yield apply(Operator.DIVIDE, a, b)
    for pair in combinations(nodes, 2):
        yield apply(Operator.MULTIPLY, *pair)
    for terms in (*combinations(nodes, 2), *combinations(nodes, 3)):
        yield (total := chain(Operator.ADD, terms))
        yield apply(Operator.DIVIDE, total, Tree(Operator.AVG))


def from_search(target: Target, graph: Graph, links: Links) -> list[Program]:
    """Look for a program of a usual shape among the numbers that best match the question."""
    nodes = [
        node
        for node in graph.nodes
        if node.number and not (node.number.may_be_year or node.is_blank)
    ]
    nodes = sorted(nodes, key=lambda node: -links.relevance(node))[:_SEARCHED_NUMBERS]
    nodes.sort(key=lambda node: node.index)
    return likeliest((p for p in _common_programs(nodes) if target.is_met_by(p, graph)), links)
