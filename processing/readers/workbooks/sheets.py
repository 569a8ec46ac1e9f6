"""What all workbooks share, whichever format holds them."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...errors import InputError
from ...tables.table import Merge, Table
from ...text.numerals import parse_number
from ..blocks import File
from ..cells import INDENT, is_blank, make_table
from ..choice import choose
from ..limits import check_cells
from ..source import Source
from .number_formats import Format, general

_DEEPEST_INDENT = 15
_RECALCULATE = "open the workbook in a spreadsheet, recalculate and save it"


class Style(NamedTuple):
    """How a cell writes a number, and what stands before its text."""

    write: Format = general
    indent: str = ""


class Grid:
    """What a sheet holds.

    Attributes:
        rows: Each row's cells, up to the last that has text.
        merges: The merged ranges as declared.
        uncalculated: The row and column of each formula that has no stored result.
    """

    def __init__(self) -> None:
        self.rows: list[list[str]] = []
        self.merges: list[Merge] = []
        self.uncalculated: list[tuple[int, int]] = []
        self._width = 0

    def put(self, row: int, column: int, text: str) -> None:
        rows = self.rows
        if row >= len(rows) or column >= self._width:
            self._width = max(self._width, column + 1)
            check_cells(max(len(rows), row + 1) * self._width)
            while row >= len(rows):
                rows.append([])
        cells = rows[row]
        if column == len(cells):
            cells.append(text)
        else:
            cells += [""] * (column + 1 - len(cells))
            cells[column] = text


class Sheet(NamedTuple):
    name: str
    hidden: bool
    load: Callable[[], Grid]


def read_sheets(sheets: Sequence[Sheet], source: Source) -> File:
    """The sheet that was asked for, or else all that are visible and hold something.

    A formula without a stored result is an empty cell. A sheet that is mostly such is not read.
    """
    chosen = choose([sheet.name for sheet in sheets], source)
    tables, cells = [], 0
    gaps: list[str] = []
    for place, sheet in enumerate(sheets):
        if place == chosen or (chosen is None and not sheet.hidden):
            grid = sheet.load()
            merges = _apply_merges(grid.rows, grid.merges)
            table = make_table(grid.rows, source.decimal, merges=merges, sheet=sheet.name)
            check_cells(cells := cells + sum(map(len, table.rows)))
            if grid.uncalculated:
                needs_them = len(grid.uncalculated) > _count_amounts(table)
                gaps.append(_describe_gap(table, grid.uncalculated, needs_them))
                if needs_them:
                    continue
            if not is_blank(table):
                tables.append(replace(table, index=place if len(sheets) > 1 else None))
            elif place == chosen:
                raise InputError(f"sheet {sheet.name!r} is empty")
    if gaps and not any(map(_count_amounts, tables)):
        raise InputError(f"{gaps[0]}; {_RECALCULATE}")
    if gaps:
        warnings.warn(f"{'; '.join(gaps)}; {_RECALCULATE}", stacklevel=2)
    return File(None, tuple(tables))


def _count_amounts(table: Table) -> int:
    numbers = (parse_number(cell, table.decimal or ".") for row in table.rows for cell in row)
    return sum(not number.may_be_year for number in numbers if number)


def _describe_gap(table: Table, formulas: Sequence[tuple[int, int]], is_needed: bool) -> str:
    more = f" and {len(formulas) - 1} more" * (len(formulas) > 1)
    outcome = "so the sheet cannot be read" if is_needed else "which is read as empty"
    return (
        f"sheet {table.sheet!r} has no stored value for the formula in cell "
        f"{table.address(*formulas[0])}{more}, {outcome}"
    )


def indent(level: int) -> str:
    return INDENT * min(level, _DEEPEST_INDENT)


def _apply_merges(rows: list[list[str]], merges: Sequence[Merge]) -> tuple[Merge, ...]:
    """Cut the merges to the grid, and empty the cells that they hide."""
    last_row, last_column = len(rows) - 1, max(map(len, rows), default=0) - 1
    inside = tuple(
        Merge(top, left, min(bottom, last_row), min(right, last_column))
        for top, left, bottom, right in merges
        if 0 <= top <= min(bottom, last_row) and left <= min(right, last_column)
    )
    check_cells(sum((m.last_row - m.row + 1) * (m.last_column - m.column + 1) for m in inside))
    for merge in inside:
        for row in range(merge.row, merge.last_row + 1):
            hidden = slice(merge.column + (row == merge.row), merge.last_column + 1)
            rows[row][hidden] = [""] * len(rows[row][hidden])
    return inside
