"""Programs: typed trees whose leaves are graph nodes. One form serves labels and predictions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..graphs.graph import Graph, Node, NodeType
from ..tables.roles import RowKind
from .operators import Operator, Slot

MAX_PROGRAM_LENGTH = 31
ROOTS = (Slot.ARITHMETIC, Slot.EXTRACTION)
UNANSWERABLE = len(ROOTS)  # the question classifier's third class

_QUOTABLE = (Slot.EXTRACTION, Slot.ITEMS, Slot.ITEM)
_SPANNING = (*_QUOTABLE, Slot.START, Slot.END)
_NUMERIC = (Slot.NUMBER, Slot.DIVISOR, Slot.LIMIT)
_NAMING = (Slot.ANCHOR, Slot.CONDITION, Slot.MOMENT, Slot.HEADER, Slot.GROUPING)

# In training, the question's node stands for a cell that the document lacks, wherever a cell may.
MISSING = 0
MAY_BE_MISSING = (*_QUOTABLE, *_NUMERIC, *_NAMING)


def slots_of(node: Node) -> list[Slot]:
    """The slots in which a node may stand. Of prose, the question is quoted too."""
    slots = [*_NUMERIC] if node.number else []
    if node.is_given and not node.passage.prose:
        slots += [Slot.CONDITION, Slot.MOMENT] if node.periods else []
        return [*slots, Slot.COUNT] if node.count else slots
    if node.word:
        slots += [Slot.MOMENT] if node.date else []
        return [*slots, *_SPANNING]
    if node.type in (NodeType.QUESTION, NodeType.SENTENCE, NodeType.EARLIER_ANSWER):
        return slots
    if node.is_blank:
        return [*slots, *_QUOTABLE]
    slots += [*_QUOTABLE, Slot.CONDITION]
    if node.type is NodeType.CELL:
        return [*slots, Slot.ANCHOR] if node.number else slots
    assert node.exhibit and node.passage.cell
    if node.exhibit.structure.kinds[node.passage.cell[0]] is RowKind.HEADER:
        slots += [Slot.HEADER, Slot.GROUPING]
    return [*slots, Slot.MOMENT]


@dataclass(frozen=True, slots=True)
class Tree:
    operator: Operator
    operands: tuple["Program", ...] = ()


Program = Tree | Node


def apply(operator: Operator, *operands: Program) -> Tree:
    return Tree(operator, operands)


def chain(operator: Operator, operands: Sequence[Program]) -> Program:
    """Operands under a binary operator, nested to the right so that a decoder can stop at any."""
    first, *rest = operands
    return apply(operator, first, chain(operator, rest)) if rest else first


def unchain(operator: Operator, program: Program) -> list[Program]:
    """The operands of a chain, however it is nested."""
    if isinstance(program, Tree) and program.operator is operator:
        return [part for operand in program.operands for part in unchain(operator, operand)]
    return [program]


def walk(program: Program) -> Iterator[Operator | Node]:
    """A program in prefix order."""
    if isinstance(program, Node):
        yield program
        return
    yield program.operator
    for operand in program.operands:
        yield from walk(operand)


def nodes_of(program: Program) -> list[Node]:
    """The graph nodes of a program, in prefix order."""
    return [symbol for symbol in walk(program) if isinstance(symbol, Node)]


def root_of(program: Program) -> Slot:
    is_calculation = isinstance(program, Tree) and program.operator.fits(Slot.ARITHMETIC)
    return Slot.ARITHMETIC if is_calculation else Slot.EXTRACTION


def assemble(symbols: Iterator[Operator | Node]) -> Program:
    """The program whose prefix form `symbols` begins with."""
    symbol = next(symbols)
    if isinstance(symbol, Node):
        return symbol
    return Tree(symbol, tuple([assemble(symbols) for _ in symbol.definition.operands]))


def to_tokens(program: Program, operators: Sequence[str]) -> list[int]:
    """The decoder's ids for a program: first come the operators, then the nodes."""
    return [
        len(operators) + symbol.index if isinstance(symbol, Node) else operators.index(symbol)
        for symbol in walk(program)
    ]


def from_tokens(tokens: Sequence[int], operators: Sequence[str], graph: Graph) -> Program:
    count = len(operators)
    return assemble(
        graph.nodes[t - count] if t >= count else Operator(operators[t]) for t in tokens
    )
