"""An answer as a turn of a conversation, on which later questions may build."""

from collections.abc import Sequence
from dataclasses import replace

from ..graphs.graph import Node, NodeType, Turn
from ..text.numerals import Number
from ..text.scales import FACTORS, Scale
from .answers import Candidate
from .evaluation import figure_of
from .executor import Result
from .operators import Operator
from .program import nodes_of, walk
from .steps import literal

_QUOTED = 8  # labels of an answer that a follow-up may refer to


def to_turn(candidate: Candidate) -> Turn:
    graph, result, score, _ = candidate
    symbols = list(walk(result.program)) if result.program else []
    leaves = tuple(dict.fromkeys(nodes_of(result.program))) if result.program else ()
    cells = tuple(dict.fromkeys(cell for leaf in leaves for cell in _cells_of(leaf)))
    operators = tuple(symbol.value for symbol in symbols if isinstance(symbol, Operator))
    turn = Turn(graph.question.text, score, operators, leaves, cells)
    quoted = [span.first for span in result.spans[:_QUOTED]]
    if result.value is None or (result.type == "span" and _is_label(quoted[0])):
        return replace(turn, quoted=tuple(quoted))
    periods = {cell.period for cell in cells if cell.type is NodeType.CELL}
    turn = replace(turn, period=periods.pop() if len(periods) == 1 else None)
    if result.type == "span" and (figure := quoted[0]).number:
        return replace(turn, number=figure.number, unit=figure.unit, working=figure_of(figure))
    assert result.working
    number, unit = _amount(result, leaves)
    is_ratio = result.working.is_ratio and not result.scale
    working = replace(result.working, value=number.value, is_ratio=is_ratio)
    if not (working.operator and working.inputs) or result.type == "span":
        working = literal(number.value)
    return replace(turn, number=number, unit=unit, working=working)


def _amount(result: Result, leaves: Sequence[Node]) -> tuple[Number, Scale | None]:
    """A computed figure as its operands were written, and its unit unless that is a guess."""
    value, scale = float(result.value or 0), result.scale
    if result.type == "count":
        return Number(value), Scale.NONE
    if scale not in FACTORS:
        return Number(value, scale), scale or None
    written = [leaf.number for leaf in leaves if leaf.number and leaf.number.scale in FACTORS]
    if written:
        return written[0]._replace(value=value, scale=scale), scale
    return Number(value), scale if any(leaf.unit in FACTORS for leaf in leaves) else None


def _cells_of(leaf: Node) -> tuple[Node, ...]:
    if isinstance(leaf.source, Turn):
        return leaf.source.cells
    return (leaf,) if leaf.exhibit and leaf.passage.cell else ()


def _is_label(node: Node) -> bool:
    """A year or a store's number names something, and is no amount."""
    is_heading = node.type in (NodeType.TIME, NodeType.ROW_HEADER, NodeType.COLUMN_HEADER)
    return is_heading or bool(node.number and node.number.may_be_year)
