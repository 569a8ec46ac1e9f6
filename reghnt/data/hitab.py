"""HiTab (Cheng et al., 2022): tables with nested headers, as plain rows without their merges."""

import ast
import re
from collections.abc import Sequence
from decimal import Decimal

from processing_reghnt.programs.gold.notation import cell_symbol
from processing_reghnt.tables.structure import Cell
from processing_reghnt.text.numerals import parse_number

from . import fields
from .programs import Ways, cells_with, chained, each, first_that_fits, listed, number_in
from .schema import Example, document_id
from .tables import Tables

_OPERATORS = {ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply", ast.Div: "divide"}
_PAIRS = {
    "pair-argmax": "argmax",
    "greater_than": "argmax",
    "pair-argmin": "argmin",
    "less_than": "argmin",
}
_RANKS = {
    "argmax": "argmax {}",
    "argmin": "argmin {}",
    "kth-argmax": "arglarge {} {}",
    "kth-argmin": "argsmall {} {}",
    "topk-argmax": "labels top {} {}",
    "topk-argmin": "labels bottom {} {}",
}
_AGGREGATES = {"sum": "sum", "average": "mean", "max": "max", "min": "min"}
# HiTab gives a share as a fraction. These tell it from a multiple, which has no scale.
_MULTIPLE = re.compile(r"\btimes\b|\bratio\b|\bfold\b|\bmultiple|\bper\b(?! ?cent)")


def read_question(record: fields.Record, tables: Tables) -> Example:
    source = tables.of(record, "table_id")
    table, text = fields.grid(source, "texts"), fields.strings(source, "title")
    question, answer = (
        fields.string(record, "question", required=True),
        fields.answer(record, "answer"),
    )
    formula, scale = fields.string(record, "derived_formula"), ""
    operations = fields.strings(record, "aggregation")
    programs = _programs(_Links(record, table), question, answer, operations, formula)
    number = parse_number(answer[0]) if len(answer) == 1 else None
    if number and "div" in operations and not _MULTIPLE.search(question):
        answer, scale = [fields.plain(Decimal(str(number.value)) * 100)], "percent"
    is_worked_out = number and not {"none", *_PAIRS, *_RANKS} >= set(operations)
    return Example(
        id=fields.string(record, "id", required=True),
        question=question,
        table=table,
        text=text,
        answer=answer,
        scale=scale,
        answer_type="arithmetic" if is_worked_out else "multi-span" if answer[1:] else "span",
        answer_from="table",
        program=first_that_fits(programs),
        context=document_id(table, text),
    )


class _Links:
    """The cells that the annotators linked to a question: headers, labels and figures."""

    def __init__(self, record: fields.Record, table: list[list[str]]) -> None:
        self.table = table
        links = record.get("linked_cells") or {}
        entities = links.get("entity_link") or {}
        self.top, self.left = (
            [cell for cells in (entities.get(side) or {}).values() for cell in self._cells(cells)]
            for side in ("top", "left")
        )
        self.figures = self._cells((links.get("quantity_link") or {}).get("[ANSWER]") or {})

    def _cells(self, names: fields.Record) -> list[Cell]:
        places = (re.fullmatch(r"\((\d+), (\d+)\)", name) for name in names)
        cells = ((int(place[1]), int(place[2])) for place in places if place)
        return [(r, c) for r, c in cells if r < len(self.table) and c < len(self.table[r])]

    def cell_of(self, answer: str) -> Cell | None:
        if linked := cells_with(answer, self.table, (*self.figures, *self.left, *self.top)):
            return linked[0]
        found = cells_with(answer, self.table)
        return found[0] if len(found) == 1 else None

    def ranges(self, label: Cell) -> Ways:
        """The linked rows or columns in which a header or a row's label has a figure."""
        if label in self.top:
            rows = sorted({row for row, _ in self.left}, reverse=True)
            line, cells = "row", [(row, label[1]) for row in rows]
        else:
            columns = (column for _, column in sorted(self.top, reverse=True))
            line, cells = "column", [(label[0], column) for column in dict.fromkeys(columns)]
        cells = [(r, c) for r, c in cells if any(map(parse_number, self.table[r][c : c + 1]))]
        return [f"{line} {cell_symbol(cell)}" for cell in cells]

    def rivals(self, label: Cell) -> list[Cell]:
        """The linked labels that stand in line with one."""
        side, axis = (self.top, 0) if label in self.top else (self.left, 1)
        return [cell for cell in dict.fromkeys(side) if cell != label and cell[axis] == label[axis]]


def _programs(
    links: _Links, question: str, answer: list[str], operations: list[str], formula: str
) -> Ways:
    operation = operations[0] if len(operations) == 1 else ""
    labels = [cell for item in answer if (cell := links.cell_of(item))]
    look_up = listed(labels) if len(set(labels)) == len(answer) else []
    if operation in _PAIRS and look_up and len(labels) == 1:
        pairs = [sorted([*labels, rival]) for rival in links.rivals(labels[0])]
        either = [f"either {cell_symbol(a)} {cell_symbol(b)}" for a, b in pairs]
        form = f"{_PAIRS[operation]} where {{}} {{}}"
        return each(form, links.ranges(labels[0]), either) + look_up
    if operation in _RANKS and look_up:
        counts = [len(labels)] if operation.startswith("top") else range(2, 11)
        count = [way for k in counts for way in number_in(question, k) if "@" in way or labels[1:]]
        operands = links.ranges(labels[0]), count
        return each(_RANKS[operation], *operands[: _RANKS[operation].count("{}")]) + look_up
    ways = _over_range(_AGGREGATES[operation], links.figures) if operation in _AGGREGATES else []
    return ways + _formula(formula, question) + look_up * (operation in ("none", "max", "min"))


def _over_range(function: str, figures: Sequence[Cell]) -> Ways:
    """A whole row or column, where that may be what the linked figures are."""
    if not figures or (len(figures) < 3 and function in ("sum", "mean")):
        return []
    rows, columns = ({cell[axis] for cell in figures} for axis in (0, 1))
    lines = ["column"] * (len(columns) == 1) + ["row"] * (len(rows) == 1)
    return [f"{function} {line} {cell_symbol(min(figures))}" for line in lines]


def _formula(formula: str, question: str) -> Ways:
    """The program of a formula such as `([3,2]-[3,1])/[3,1]`."""

    def terms(node: ast.expr) -> list[ast.expr]:
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
            return terms(node.left) + terms(node.right)
        return [node]

    def write(node: ast.expr) -> Ways:
        match node:
            case ast.List([ast.Constant(int(row)), ast.Constant(int(column))]):
                return [cell_symbol((row, column))]
            case ast.Constant(int(value) | float(value)):
                return number_in(question, value)
            case ast.UnaryOp(ast.USub(), operand):
                return each("negate {}", write(operand))
            case ast.BinOp(_, ast.Add(), _):
                return chained("add", sorted(map(write, terms(node)), key=_place))
            case ast.BinOp(left, ast.Div(), ast.Constant(count)) if count == len(terms(left)) > 1:
                return each("divide {} avg", write(left))
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                return each(f"{_OPERATORS[type(operator)]} {{}} {{}}", write(left), write(right))
        return []

    try:
        return write(ast.parse(formula, mode="eval").body)
    except SyntaxError:
        return []


def _place(ways: Ways) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", "".join(ways[:1]))]
