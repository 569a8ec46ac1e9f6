"""An answer as a turn of a conversation, on which later questions may build."""

from dataclasses import replace

from ..graphs.graph import Node, NodeType, Turn
from ..text.numerals import Number
from ..text.scales import Scale
from .answers import Candidate
from .evaluation import figure_of
from .executor import Result
from .operators import Operator
from .program import nodes_of, walk
from .steps import Step, literal

_QUOTED = 8  # labels of an answer that a follow-up may refer to


def to_turn(candidate: Candidate) -> Turn:
    graph, result, score, _ = candidate
    symbols = list(walk(result.program)) if result.program else []
    leaves = tuple(dict.fromkeys(nodes_of(result.program))) if result.program else ()
    cells = tuple(dict.fromkeys(cell for leaf in leaves for cell in _cells_of(leaf)))
    operators = tuple(symbol.value for symbol in symbols if isinstance(symbol, Operator))
    turn = Turn(graph.question.text, score, operators, leaves, cells)
    if result.value is None or (result.spans and _is_year(result.spans[0].first)):
        return replace(turn, quoted=tuple(span.first for span in result.spans[:_QUOTED]))
    # A bare figure is in whatever unit the figures that it meets are in.
    is_in_ones = result.type == "count" or (len(symbols) == 1 and leaves[0].unit is Scale.NONE)
    periods = {cell.period for cell in cells if cell.type is NodeType.CELL}
    return replace(
        turn,
        number=Number(float(result.value), result.scale),
        unit=result.scale or (Scale.NONE if is_in_ones else None),
        period=periods.pop() if len(periods) == 1 else None,
        working=_working(result),
    )


def _cells_of(leaf: Node) -> tuple[Node, ...]:
    if isinstance(leaf.source, Turn):
        return leaf.source.cells
    return (leaf,) if leaf.exhibit and leaf.passage.cell else ()


def _is_year(node: Node) -> bool:
    return node.type is NodeType.TIME or bool(node.number and node.number.may_be_year)


def _working(result: Result) -> Step:
    """The step that gives a result's number, as an operand of a later calculation."""
    assert result.working and result.value is not None
    if result.type == "span" and result.spans[0].first.number:
        return figure_of(result.spans[0].first)
    if isinstance(result.working.value, float):
        return replace(result.working, is_ratio=result.working.is_ratio and not result.scale)
    return literal(float(result.value))
