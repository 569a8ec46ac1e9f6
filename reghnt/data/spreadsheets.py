"""Questions as people keep them: one to a row of a CSV file or workbook, under a header."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from processing_reghnt.errors import InputError
from processing_reghnt.readers import read_table
from processing_reghnt.tables.table import Table
from processing_reghnt.text.numerals import parse_number

from .schema import UNSTATED

SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")

_LISTS = frozenset({"answer", "document"})
_ALIASES = {"file": "document", "file name": "document", "filename": "document"}


def read_rows(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """The records of the first table, each with its row's number. A list has an item to a line."""
    table = read_table(path, index=0)
    assert isinstance(table, Table)
    keys = [[" ".join(cell.casefold().split()) for cell in row] for row in table.rows[:10]]
    top = next((place for place, row in enumerate(keys) if "question" in row), None)
    if top is None:
        raise InputError(f"{path}: no column is headed 'question'")
    names = [_ALIASES.get(key, key) for key in keys[top]]
    for place, row in enumerate(table.rows[top + 1 :], top + 1):
        cells = {name: cell.strip() for name, cell in zip(names, row, strict=False) if cell.strip()}
        if cells:
            yield place + 1, _record(cells)


def _record(cells: dict[str, str]) -> dict[str, Any]:
    """People copy a figure as it is printed, and seldom add its scale."""
    lists = {name: text.splitlines() for name, text in cells.items() if name in _LISTS}
    number = parse_number(cells.get("answer", ""))
    implied = {"answer_type": "arithmetic"} if number and not number.may_be_year else {}
    return {"scale": UNSTATED, **implied, **cells, **lists}
