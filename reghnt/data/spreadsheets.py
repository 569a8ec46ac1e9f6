"""Questions as people keep them: one to a row of a CSV file or workbook, under a header."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from processing_reghnt.errors import InputError
from processing_reghnt.readers import read_table
from processing_reghnt.tables.table import Table
from processing_reghnt.text.numerals import DecimalMark, detect_decimal, parse_number

from .schema import UNSTATED

SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")

_LISTS = frozenset({"answer", "document"})
_ALIASES = {"file": "document", "file name": "document", "filename": "document"}


def read_rows(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """The records of the first table, each with its row's number. A list has an item to a line."""
    table = read_table(path, index=0, decimal=".")  # Only the answers say which mark they have.
    assert isinstance(table, Table)
    keys = [[" ".join(cell.casefold().split()) for cell in row] for row in table.rows[:10]]
    top = next((place for place, row in enumerate(keys) if "question" in row), None)
    if top is None:
        raise InputError(f"{path}: no column is headed 'question'")
    names = [_ALIASES.get(key, key) for key in keys[top]]
    rows = {
        number: {name: cell.strip() for name, cell in zip(names, row, strict=False) if cell.strip()}
        for number, row in enumerate(table.rows[top + 1 :], top + 2)
    }
    decimal = detect_decimal(cells.get("answer", "") for cells in rows.values()) or "."
    yield from ((number, _record(cells, decimal)) for number, cells in rows.items() if cells)


def _record(cells: dict[str, str], decimal: DecimalMark) -> dict[str, Any]:
    """People copy a figure as it is printed, and seldom add its scale."""
    lists = {name: text.splitlines() for name, text in cells.items() if name in _LISTS}
    record = {"scale": UNSTATED, **cells, **lists}
    number = parse_number(cells.get("answer", ""), decimal)
    if not number or number.may_be_year:
        return record
    scale = {"scale": number.scale.value} if number.scale else {}
    return {"answer_type": "arithmetic", **record, **scale, "answer": number.value}
