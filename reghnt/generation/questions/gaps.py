"""A sheet less the very thing that a question needs, which makes for a hard negative."""

import re
from collections.abc import Collection

from ..sheets.sheet import Cell, Sheet
from .speaker import Speaker
from .subjects import require

_CELL = re.compile(r"\br(\d+)c(\d+)")
_RANGE = re.compile(r"\b(?:row|column|records)\b|\|")
_FEWEST_ROWS = 3


def blanked(sheet: Sheet, cells: Collection[Cell]) -> list[list[str]]:
    rows = [list(row) for row in sheet.rows]
    for row, column in cells:
        rows[row][column] = ""
    return rows


def without_an_operand(speaker: Speaker, program: str) -> list[list[str]]:
    """The table with one of the program's cells left blank. A range would do without it."""
    require(not _RANGE.search(program))
    row, column = speaker.pick(_CELL.findall(program))
    return blanked(speaker.sheet, [(int(row), int(column))])


def without_something_named(speaker: Speaker) -> list[list[str]]:
    """The table without an item, a period, a value or a column that the question names."""
    sheet, cut = speaker.sheet, speaker.pick(speaker.cuts)
    rows = [
        [text for column, text in enumerate(row) if column not in cut.columns]
        for index, row in enumerate(sheet.rows)
        if index not in cut.rows
    ]
    require(len(rows) - sheet.header_rows[-1] > _FEWEST_ROWS and len(rows[0]) > 1)
    require(not cut.label or all(text.strip() != cut.label for row in rows for text in row))
    return rows
