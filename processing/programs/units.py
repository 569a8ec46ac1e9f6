"""Brings the operands of one expression to one unit."""

import math
from collections.abc import Iterable, Iterator, Sequence
from statistics import median

from ..graphs.graph import Node, Turn
from ..text.numerals import Number
from ..text.scales import FACTORS, Scale
from .operators import Operator, Slot, Type
from .program import Program, nodes_of, walk


def _is_of_text(node: Node) -> bool:
    return not node.source.cells if isinstance(node.source, Turn) else bool(node.word)


def _is_in_ones(node: Node, nodes: Sequence[Node], *, is_ratio: bool) -> bool:
    """Whether a number without a scale counts ones, and not whatever its neighbours count."""
    if node.unit is Scale.NONE:
        return is_ratio  # Income over shares. An amount over a price per share keeps its scale.
    if node.unit is not None or not node.number:
        return False
    # Beside "$1.5k" in the same table or text, "$800" is no thousands. Nor is "300,000 people"
    # millions beside "1.2 million".
    if not (node.number.currency or (node.passage.prose and not node.number.may_be_year)):
        return False
    neighbours = (other.number for other in nodes if _is_of_text(other) == _is_of_text(node))
    return any(number and number.scale in FACTORS for number in neighbours)


def amounts_of(program: Program) -> Iterator[Node]:
    """The operands of a calculation. A range is stood for by its anchor, and a count has none."""
    if isinstance(program, Node):
        yield program
    elif program.operator.definition.operands[:1] != (Slot.RANGE,):
        for operand in program.operands:
            yield from amounts_of(operand)
    elif program.operator.definition.result is Type.NUMBER:
        yield nodes_of(program)[0]


def stated_unit(nodes: Iterable[Node]) -> Scale:
    """The multiple that the document states for every one of these figures, if there is one."""
    unit, *others = {node.unit for node in nodes} or {None}
    return unit if unit in FACTORS and not others else Scale.NONE


def conversions(program: Program, scale: Scale) -> tuple[dict[Node, float], Scale]:
    """The factor by which to multiply each operand that needs one, and the answer's scale."""
    symbols = list(walk(program))
    nodes = sorted(amounts_of(program), key=_is_of_text)
    units = [node.unit for node in nodes if node.unit in FACTORS]
    # The model's choice of scale knows nothing of a figure that was restated from crores.
    is_amount = symbols.count(Operator.DIVIDE) == symbols.count(Operator.AVG)
    is_restated = any(node.number and node.number.multiple for node in nodes)
    if units and is_restated and is_amount and scale is not Scale.PERCENT:
        scale = max(units, key=FACTORS.__getitem__)
    is_ratio = (
        scale not in FACTORS and Operator.DIVIDE in symbols and Operator.MULTIPLY not in symbols
    )
    sizes = {node: FACTORS[node.unit] for node in nodes if node.unit in FACTORS}
    sizes |= {node: 1.0 for node in nodes if _is_in_ones(node, nodes, is_ratio=is_ratio)}
    if len(set(sizes.values())) < 2:
        return {}, scale
    unit = scale if scale in units else units[0]
    factors = {node: size / FACTORS[unit] for node, size in sizes.items() if size != FACTORS[unit]}
    return factors, unit if scale in FACTORS else scale


def in_ones(program: Program) -> dict[Node, float]:
    """The factors that bring the figures of a text to ones, where their multiples differ."""
    figures = (node for node in nodes_of(program) if node.number and not node.is_given)
    factors = {node: FACTORS.get(node.unit or Scale.NONE, 1.0) for node in figures}
    return factors if len(set(factors.values())) > 1 else {}


def threshold_factor(limit: Number, unit: Scale | None, values: Sequence[float]) -> float:
    """The factor that brings a threshold, such as "$1 million", to the unit of some figures."""
    typical = median(map(abs, values))
    if unit in FACTORS and not limit.scale:
        # "$50,000" against a table in thousands counts ones, if that brings it nearer.
        is_ones = abs(limit.value) > max(typical * math.sqrt(FACTORS[unit]), FACTORS[unit] - 1)
        return 1 / FACTORS[unit] if is_ones else 1.0
    if limit.scale not in FACTORS or unit is Scale.PERCENT:
        return 1.0
    if unit is not None:
        return FACTORS[limit.scale] / FACTORS.get(unit, 1.0)
    # The figures state no unit. They are ones, or in the threshold's: whichever is nearer to it.
    return (
        FACTORS[limit.scale]
        if typical > abs(limit.value) * math.sqrt(FACTORS[limit.scale])
        else 1.0
    )
