"""A sheet less the very thing that a question needs, which makes for a hard negative."""

import re
from collections.abc import Collection

from processing_reghnt.base import Example
from processing_reghnt.text.numerals import parse_number

from ..sheets.sheet import Cell, Sheet
from .speaker import Cut, Speaker
from .subjects import require

_CELL = re.compile(r"\br(\d+)c(\d+)")
_OPERAND = re.compile(rf"(\b(?:row|column|records) )?{_CELL.pattern}")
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


def without_something_named(speaker: Speaker, program: str) -> Example:
    """The `table` without an item, period, value or column that is named, and what is `lacking`."""
    sheet, cut = speaker.sheet, speaker.pick(speaker.cuts)
    rows = [
        [text for column, text in enumerate(row) if column not in cut.columns]
        for index, row in enumerate(sheet.rows)
        if index not in cut.rows
    ]
    require(len(rows) - sheet.header_rows[-1] > _FEWEST_ROWS and len(rows[0]) > 1)
    require(not cut.label or all(text.strip() != cut.label for row in rows for text in row))
    return {"table": rows, "lacking": lacking(program, sheet, cut, is_removed=True)}


def lacking(program: str, sheet: Sheet, cut: Cut, *, is_removed: bool) -> str:
    """Those of the programs that lose a cell, with `?` for it. A cut may only change a label."""

    def moved(match: re.Match[str]) -> str:
        line, row, column = match[1] or "", int(match[2]), int(match[3])
        if row in cut.rows and not parse_number(text := sheet.rows[row][column]):
            alike = (r for r, texts in enumerate(sheet.rows) if texts[column] == text)
            row = next((other for other in alike if other not in cut.rows), row)
        # A cell that only stands for its line passes that to its neighbour.
        if row in cut.rows and line != "column ":
            return f"{line}?"
        if column in cut.columns and line in ("", "column "):
            return f"{line}?"
        if is_removed:
            row -= sum(other < row for other in cut.rows)
            column -= sum(other < column for other in cut.columns)
        return f"{line}r{row}c{column}"

    spellings = (_OPERAND.sub(moved, one) for one in program.split(" | ") if "d:" not in one)
    return " | ".join(one for one in spellings if "?" in one)
