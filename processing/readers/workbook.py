"""What all workbooks share, whichever format holds them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..errors import InputError
from ..tables.table import Merge
from .blocks import File
from .cells import INDENT, is_blank, make_table
from .choice import choose
from .limits import check_cells
from .source import Source

_DEEPEST_INDENT = 15


class Grid(NamedTuple):
    """A sheet's rows, each up to its last filled cell, and its merged ranges as declared."""

    rows: list[list[str]]
    merges: Sequence[Merge] = ()


class Sheet(NamedTuple):
    name: str
    hidden: bool
    load: Callable[[], Grid]


def read_sheets(sheets: Sequence[Sheet], source: Source) -> File:
    """The sheet that was asked for, or else all that are visible and hold something."""
    chosen = choose([sheet.name for sheet in sheets], source)
    tables, cells = [], 0
    for place, sheet in enumerate(sheets):
        if place == chosen or (chosen is None and not sheet.hidden):
            grid = sheet.load()
            merges = _apply_merges(grid.rows, grid.merges)
            table = make_table(grid.rows, source.decimal, merges=merges, sheet=sheet.name)
            check_cells(cells := cells + sum(map(len, table.rows)))
            if not is_blank(table):
                tables.append(replace(table, index=place if len(sheets) > 1 else None))
            elif place == chosen:
                raise InputError(f"sheet {sheet.name!r} is empty")
    return File(None, tuple(tables))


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
