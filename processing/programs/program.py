"""Programs: typed trees whose leaves are graph nodes. One form serves labels and predictions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from functools import cache

from ..graphs.graph import Graph, Node, NodeType


class Operator(StrEnum):
    """The decoder's vocabulary. A constant is an operator without operands."""

    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    DIVIDE = auto()
    NEGATE = auto()
    AVG = auto()  # as a divisor: how many terms the sum before it has
    JOIN = auto()  # Appendix C's "+": several spans
    SPAN = auto()  # Appendix C's "×": the words from one node to another
    COUNT = auto()  # Appendix C's "C", as a unary root so that it can count one span
    ROW = auto()  # the figures of a cell's row
    COLUMN = auto()
    SUM = auto()
    MEAN = auto()
    MIN = auto()
    MAX = auto()
    ARGMIN = auto()  # the label of a range's smallest figure
    ARGMAX = auto()
    ABOVE = auto()  # the labels of a range's figures that exceed a number
    BELOW = auto()
    ZERO = "0"
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    TWELVE = "12"
    HUNDRED = "100"
    THOUSAND = "1000"


class Slot(IntEnum):
    """What a place in a tree takes. The first two are the roots of the two question classes."""

    ARITHMETIC = 0
    EXTRACTION = 1
    NUMBER = 2
    DIVISOR = 3
    ITEMS = 4
    ITEM = 5
    START = 6
    END = 7
    RANGE = 8
    ANCHOR = 9


MAX_PROGRAM_LENGTH = 31
ROOTS = (Slot.ARITHMETIC, Slot.EXTRACTION)
UNANSWERABLE = len(ROOTS)  # the question classifier's third class

CONSTANTS = {operator: float(operator) for operator in Operator if operator.isdigit()}
AGGREGATES = (Operator.SUM, Operator.MEAN, Operator.MIN, Operator.MAX)
EXTREMES = (Operator.ARGMIN, Operator.ARGMAX)
FILTERS = (Operator.ABOVE, Operator.BELOW)

OPERANDS: dict[Operator, tuple[Slot, ...]] = {
    Operator.ADD: (Slot.NUMBER, Slot.NUMBER),
    Operator.SUBTRACT: (Slot.NUMBER, Slot.NUMBER),
    Operator.MULTIPLY: (Slot.NUMBER, Slot.NUMBER),
    Operator.DIVIDE: (Slot.NUMBER, Slot.DIVISOR),
    Operator.NEGATE: (Slot.NUMBER,),
    Operator.JOIN: (Slot.ITEM, Slot.ITEMS),
    Operator.SPAN: (Slot.START, Slot.END),
    Operator.COUNT: (Slot.ITEMS,),
    Operator.ROW: (Slot.ANCHOR,),
    Operator.COLUMN: (Slot.ANCHOR,),
    **dict.fromkeys((*AGGREGATES, *EXTREMES), (Slot.RANGE,)),
    **dict.fromkeys(FILTERS, (Slot.RANGE, Slot.NUMBER)),
    **dict.fromkeys((Operator.AVG, *CONSTANTS), ()),
}

_CALCULATIONS = {
    *(Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE, Operator.NEGATE),
    *AGGREGATES,
}
_LISTS = {Operator.SPAN, Operator.JOIN, *FILTERS}
ALLOWED_OPERATORS: dict[Slot, set[Operator]] = {
    Slot.ARITHMETIC: _CALCULATIONS,
    Slot.EXTRACTION: {*_LISTS, *EXTREMES, Operator.COUNT},
    Slot.NUMBER: {*_CALCULATIONS, *CONSTANTS},
    Slot.DIVISOR: {*_CALCULATIONS, *CONSTANTS, Operator.AVG},
    Slot.ITEMS: _LISTS,
    Slot.ITEM: {Operator.SPAN},
    Slot.START: set(),
    Slot.END: set(),
    Slot.RANGE: {Operator.ROW, Operator.COLUMN},
    Slot.ANCHOR: set(),
}


@cache
def allowed_slots(type_: NodeType, is_number: bool, prose: bool = False) -> tuple[bool, ...]:
    """For each slot, whether a node may stand in it. Of prose, the question is quoted too."""
    if prose and type_ is NodeType.QUESTION_WORD:
        type_ = NodeType.TEXT_WORD
    slots = {Slot.NUMBER, Slot.DIVISOR} if is_number else set()
    if type_ not in (NodeType.QUESTION, NodeType.QUESTION_WORD, NodeType.SENTENCE):
        slots |= {Slot.EXTRACTION, Slot.ITEMS, Slot.ITEM}
    if type_ in (NodeType.TEXT_WORD, NodeType.CELL_WORD):
        slots |= {Slot.START, Slot.END}
    if type_ is NodeType.CELL and is_number:
        slots.add(Slot.ANCHOR)
    return tuple(slot in slots for slot in Slot)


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
    is_calculation = isinstance(program, Tree) and program.operator in _CALCULATIONS
    return Slot.ARITHMETIC if is_calculation else Slot.EXTRACTION


def assemble(symbols: Iterator[Operator | Node]) -> Program:
    """The program whose prefix form `symbols` begins with."""
    symbol = next(symbols)
    if isinstance(symbol, Node):
        return symbol
    return Tree(symbol, tuple([assemble(symbols) for _ in OPERANDS[symbol]]))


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
