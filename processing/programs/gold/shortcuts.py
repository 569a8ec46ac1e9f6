"""A program that spells a metric out, with the derived figures in the place of that working."""

import math
from contextlib import suppress
from typing import Any

from ...errors import ExecutionError
from ...graphs.derived import Derived
from ...graphs.graph import Graph, Node
from ...text.scales import Scale
from ..answers import identity
from ..evaluation import Evaluator
from ..executor import execute
from ..operators import Operator, Slot, Type
from ..program import Program, apply, nodes_of
from ..ranges import Range


def shortened(program: Program, scale: Scale, graph: Graph) -> Program:
    """The program itself, unless the shorter one gives the same answer."""
    figures = [n for n in graph.cells if isinstance(n.exhibit, Derived) and n.is_figure]
    if not figures or any(node.is_blank for node in nodes_of(program)):
        return program
    evaluator = Evaluator(graph.query.terms)
    rows = {node.exhibit: apply(Operator.ROW, node) for node in reversed(figures)}

    def values(one: Program) -> list[float]:
        value: Any = evaluator.step(one, Slot.NUMBER).value
        return value.values if isinstance(value, Range) else [value]

    def short(one: Program) -> Program:
        if isinstance(one, Node):
            return one
        result = one.operator.definition.result
        if result in (Type.NUMBER, Type.RANGE) and all(node.exhibit for node in nodes_of(one)):
            own = values(one)
            for option in figures if result is Type.NUMBER else rows.values():
                if _agree(own, values(option)):
                    return option
        return apply(one.operator, *map(short, one.operands))

    with suppress(ExecutionError):
        found = short(program)
        if len({identity(execute(one, scale, graph)) for one in (program, found)}) == 1:
            return found
    return program


def _agree(own: list[float], derived: list[float]) -> bool:
    """A derived percentage is a hundred times its quotient."""
    return len(own) == len(derived) and any(
        all(math.isclose(a * factor, b) for a, b in zip(own, derived, strict=True))
        for factor in (1, 100)
    )
