"""From a formula, which names cells by their labels, to a program. `docs/training.md` has both.

The program takes the form that generated questions give it, so that the two teach one habit.
"""

import ast
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from processing_reghnt.programs.operators import Operator, Slot, Type
from processing_reghnt.programs.program import ROOTS

from ..questions.speaker import Cut
from ..questions.subjects import symbol
from ..sheets.sheet import Cell
from .places import COLUMN, ROW, FormulaError, Places

# Each sign between numbers, and between ranges.
_SIGNS: dict[type, tuple[str, str]] = {
    ast.Add: ("add", ""),
    ast.Sub: ("subtract", "minus"),
    ast.Mult: ("multiply", "times"),
    ast.Div: ("divide", "per"),
    ast.Gt: ("greater", "over"),
    ast.Lt: ("less", "under"),
    ast.GtE: ("not_less", "at_least"),
    ast.LtE: ("not_greater", "at_most"),
    ast.Eq: ("equal", "exactly"),
}
_TESTS = ("over", "under", "at_least", "at_most", "exactly")
_FORGIVING = ("not", "either", "any", "between")  # which do without one of their operands
_OPERATORS = {operator.value for operator in Operator}
_RANGES = {operator.value for operator in Operator if operator.definition.result is Type.RANGE}


class Term(NamedTuple):
    """A program. The token of a leaf is a cell, a constant, or words of the text or question."""

    token: str
    operands: tuple["Term", ...] = ()
    cell: Cell | None = None  # of the text, its paragraph and offset
    is_quoted: bool = False
    cuts: tuple[Cut, ...] = ()  # the parts of the sheet that it cannot do without

    def walk(self) -> Iterator["Term"]:
        yield self
        for operand in self.operands:
            yield from operand.walk()

    def fits(self, slot: Slot) -> bool:
        """Whether a leaf does is known only in a graph, except that none is a range."""
        is_leaf = self.is_quoted or self.token not in _OPERATORS
        return slot is not Slot.RANGE if is_leaf else Operator(self.token).fits(slot)

    def needs(self) -> list[Cut]:
        operands = () if self.token in _FORGIVING else self.operands
        return [*self.cuts, *(cut for operand in operands for cut in operand.needs())]


def read_formula(text: str, places: Places) -> list[Term]:
    """The programs of a formula. Commas part those that are equally right."""
    try:
        tree = ast.parse(text, mode="eval").body
    except SyntaxError as error:
        raise FormulaError(error.msg) from None
    options = tree.elts if isinstance(tree, ast.Tuple) else [tree]
    terms = [_Reader(places).term(option) for option in options]
    for term in terms:
        if not any(map(term.fits, ROOTS)):
            raise FormulaError(f"{term.token} gives no answer by itself")
    return terms


class _Reader:
    def __init__(self, places: Places) -> None:
        self._places = places

    def term(self, node: ast.expr) -> Term:
        match node:
            case ast.Constant(str(text)):
                return self._label(self._places.holding(text))
            case ast.Constant(int(number)):
                return _apply(str(number))
            case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
                return _signed(type(sign), self.term(left), self.term(right))
            case ast.UnaryOp(ast.USub() | ast.Not() as sign, operand):
                return _apply("not" if isinstance(sign, ast.Not) else "negate", self.term(operand))
            case ast.BoolOp(ast.Or(), options):
                return _chain("either", [*map(self.term, options)])
            case ast.Call(ast.Name(name), arguments, []):
                values = [a.value for a in arguments if isinstance(a, ast.Constant)]
                leaf = len(values) == len(arguments) and self._leaf(name, [*map(str, values)])
                return leaf or _call(name, [*map(self.term, arguments)])
        raise FormulaError(f"{ast.unparse(node)} is no part of a formula")

    def _leaf(self, name: str, texts: Sequence[str]) -> Term | None:
        places = self._places
        match name, *texts:
            case "q", words:
                return Term(words, is_quoted=True)
            case "text", words, *before if len(before) < 2:
                paragraph, start, end = places.quotation(words, *before)
                return Term(f"p{paragraph}@{start}-{end}", cell=(paragraph, start))
            case "answer", back:
                return Term(f"e{back}")
            case "cell", row, column:
                label, header = places.crossing(row, column)
                return _at((label[ROW], header[COLUMN]), *map(self._cut, (label, header), (0, 1)))
            case "value", column, text:
                under = {cell[COLUMN] for cell in places.labels(column, COLUMN)}
                return self._label([c for c in places.holding(text) if c[COLUMN] in under])
            case ("row", row, column) | ("column", column, row):
                label, header = places.crossing(row, column)
                cut = self._cut(label, ROW) if name == "row" else self._cut(header, COLUMN)
                return _apply(name, _at((label[ROW], header[COLUMN]), cut))
            case "row" | "column", path:
                label, figure = places.line(path, axis := int(name == "column"))
                return _apply(name, _at(figure, self._cut(label, axis)))
            case ("rows",):
                first = next(c for c, text in enumerate(places.rows[places.header]) if text)
                return _apply("records", _at((places.header, first)))
        return None

    def _label(self, cells: Sequence[Cell]) -> Term:
        """A header, or a value that some records share."""
        if cells and cells[0][ROW] <= self._places.header:
            return _at(cells[0], self._cut(cells[0], COLUMN))
        if len(columns := {cell[COLUMN] for cell in cells}) != 1:
            raise FormulaError(f"a value stands in {len(columns)} columns; name one with value()")
        text, rows = self._places.text(cells[0]), [cell[ROW] for cell in cells]
        return _at(cells[0], Cut(rows, label=text), Cut((), columns, text))

    def _cut(self, label: Cell, axis: int) -> Cut:
        text = self._places.text(label)
        return Cut((), [label[COLUMN]], text) if axis == COLUMN else Cut([label[ROW]], (), text)


def _at(cell: Cell, *cuts: Cut) -> Term:
    return Term(symbol(cell), cell=cell, cuts=cuts)


def _apply(name: str, *operands: Term) -> Term:
    try:
        slots = Operator(name).definition.operands
    except ValueError:
        raise FormulaError(f"there is no function or constant {name}") from None
    if len(slots) != len(operands):
        raise FormulaError(f"{name} takes {len(slots)} operands")
    for slot, operand in zip(slots, operands, strict=True):
        if not operand.fits(slot):
            raise FormulaError(f"{name} needs a {slot.name.lower()} where it has {operand.token}")
    return Term(name, operands)


def _call(name: str, operands: Sequence[Term]) -> Term:
    if name == "where" and operands:
        return _where(*operands)
    if name == "join" and operands:
        return _chain(name, _in_order(operands))
    if name == "average" and operands:
        has_sums = any(operand.token == "add" for operand in operands)  # `avg` counts their terms.
        return _apply("divide", _sum(operands), _apply(str(len(operands)) if has_sums else "avg"))
    if name == "growth" and len(operands) == 2 and operands[0].token not in _RANGES:
        earlier, later = operands
        return _apply("divide", _apply("subtract", later, earlier), earlier)
    return _apply("size" if name == "count" else name, *operands)


def _signed(sign: type, left: Term, right: Term) -> Term:
    name = _SIGNS.get(sign, ("", ""))[left.token in _RANGES]
    if not name:
        raise FormulaError(f"{sign.__name__} does not apply to {left.token}")
    if name == "multiply" and _is_given(left) and not _is_given(right):
        left, right = right, left
    return _sum([left, right]) if name == "add" else _apply(name, left, right)


def _is_given(term: Term) -> bool:
    return not any(part.cell for part in term.walk())


def _chain(name: str, operands: Sequence[Term]) -> Term:
    return reduce(lambda rest, operand: _apply(name, operand, rest), reversed(operands))


def _addends(term: Term) -> list[Term]:
    return [a for one in term.operands for a in _addends(one)] if term.token == "add" else [term]


def _sum(operands: Sequence[Term]) -> Term:
    return _chain("add", _in_order([term for one in operands for term in _addends(one)]))


def _in_order(terms: Sequence[Term]) -> Sequence[Term]:
    return sorted(terms, key=lambda term: term.cell or ()) if all(t.cell for t in terms) else terms


def _where(whole: Term, *conditions: Term) -> Term:
    """Conditions nest in the order of their columns. A test on the range's own figures is last."""
    tests = [c for c in conditions if c.token in _TESTS]
    if tests and whole.token == "records":
        whole = tests[0].operands[0]
    own = next((test for test in tests if test.operands[0] == whole), None)

    def place(condition: Term) -> float:
        return next((t.cell[COLUMN] for t in condition.walk() if t.cell), float("inf"))

    for condition in sorted((c for c in conditions if c is not own), key=place):
        whole = _apply("where", whole, condition)
    return _apply(own.token, whole, own.operands[1]) if own else whole
