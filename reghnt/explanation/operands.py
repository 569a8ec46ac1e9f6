"""An answer's evidence, numbered and traced back to the cells and words that it stands for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from processing_reghnt.documents.exhibit import Exhibit
from processing_reghnt.programs.answers import Answer
from processing_reghnt.tables.structure import Cell
from processing_reghnt.tables.table import Table
from processing_reghnt.text.numerals import parse_number

Evidence = Mapping[str, Any]


@dataclass(frozen=True)
class Operand:
    """One piece of evidence.

    Attributes:
        number: The number that it is shown with, from 1.
        place: Where a person finds it: `B3`, `row 1, column 0` or `paragraph 2`.
        value: The number that it writes, if it writes one.
        cells: Its cells in the table's grid.
        paragraph, start, end: Its place in the text.
    """

    number: int
    text: str
    place: str
    value: float | None = None
    cells: Sequence[Cell] = ()
    is_range: bool = False
    paragraph: int | None = None
    start: int = 0
    end: int = 0


def read_operands(answer: Answer, document: Exhibit | None) -> list[Operand]:
    evidence = answer["evidence"]
    if answer["type"] == "count":  # The range goes before what was counted, which may be thousands.
        start = next((i for i, item in enumerate(evidence) if "last_row" in item), 0)
        evidence = evidence[start:] + evidence[:start]
    return [_operand(number, item, document) for number, item in enumerate(evidence, 1)]


def _operand(number: int, item: Evidence, document: Exhibit | None) -> Operand:
    text = item["text"]
    parsed = parse_number(text, document.structure.decimal if document else ".")
    value = parsed.value if parsed else None
    if "paragraph" in item:
        bounds = {key: item[key] for key in ("paragraph", "start", "end")}
        return Operand(number, text, f"paragraph {item['paragraph'] + 1}", value, **bounds)
    assert document
    first = _cell(document.table, item["row"], item["column"], text)
    if "last_row" not in item:
        return Operand(number, text, _place(item), value, [first])
    last = _cell(document.table, item["last_row"], item["last_column"], text)
    return Operand(number, text, _place(item), None, _members(document, first, last), is_range=True)


def _place(item: Evidence) -> str:
    if "cell" in item:
        return item["cell"]
    parts = []
    for axis, outside in (("row", "header"), ("column", "index")):
        first, last = item[axis], item.get(f"last_{axis}", item[axis])
        if first is None:
            parts.append(outside)
        else:
            parts.append(f"{axis} {first}" if first == last else f"{axis}s {first}–{last}")
    return ", ".join(parts)


def _cell(table: Table, row: int | None, column: int | None, text: str) -> Cell:
    """The inverse of `Table.position`. Of several levels of names, the innermost with the text."""
    rows = range(table.name_rows)[::-1] if row is None else [row + table.name_rows]
    columns = range(table.name_columns)[::-1] if column is None else [column + table.name_columns]
    cells = list(product(rows, columns))
    return next(((r, c) for r, c in cells if text in table.rows[r][c]), cells[0])


def _members(document: Exhibit, first: Cell, last: Cell) -> Sequence[Cell]:
    """The cells of a range. Evidence gives only its ends, and totals between them do not count."""
    if first == last:
        return [first]
    find = document.row if first[0] == last[0] else document.column
    if document.structure.number(first) and first[0] in document.structure.header_rows:
        cells = find(first)
        if cells[:1] == [first] and cells[-1] == last:
            return cells
    return list(product(range(first[0], last[0] + 1), range(first[1], last[1] + 1)))
