"""Finds the cells of a sheet by their text. "Costs > Other" is the "Other" after "Costs"."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from processing_reghnt.text.numerals import parse_number

from ..sheets.sheet import Cell

ROW, COLUMN = 0, 1


class FormulaError(ValueError):
    """A formula that is malformed, or names something that its sheet or question lacks."""


class Places:
    """The cells of a sheet, and the paragraphs beside it.

    Attributes:
        header: The row that labels the columns, which is the first that is all but full.
    """

    def __init__(self, rows: Sequence[Sequence[str]], paragraphs: Sequence[str]) -> None:
        self.rows, self._paragraphs = rows, paragraphs
        self._cells = defaultdict(list)
        for row, texts in enumerate(rows):
            for column, text in enumerate(texts):
                self._cells[text.strip()].append((row, column))
        filled = [sum(map(bool, texts)) for texts in rows]
        self.header = next(row for row, count in enumerate(filled) if count >= max(filled) - 1)

    def text(self, cell: Cell) -> str:
        return self.rows[cell[ROW]][cell[COLUMN]].strip()

    def labels(self, path: str, axis: int) -> list[Cell]:
        """The cells that end a path along the rows or the columns."""
        *parents, name = [path] if path in self._cells else path.split(" > ")
        found = self.holding(name)
        for parent in parents:
            starts = {cell[axis] for cell in self.holding(parent)}
            after = [cell for cell in found if cell[axis] > min(starts)]
            found = [cell for cell in found if cell[axis] in starts] or after
        if parents and found and found[0][axis] not in starts:
            return [min(found, key=lambda cell: cell[axis])]
        return found

    def holding(self, text: str) -> list[Cell]:
        if not text or text not in self._cells:
            raise FormulaError(f"no cell reads {text!r}")
        return self._cells[text]

    def crossing(self, row: str, column: str) -> tuple[Cell, Cell]:
        """The label of a row and that of a column, which meet in one cell."""
        found = {
            (label[ROW], header[COLUMN]): (label, header)
            for label in self.labels(row, ROW)
            for header in self.labels(column, COLUMN)
            if header[ROW] < label[ROW] and header[COLUMN] != label[COLUMN]
        }
        if len(found) != 1:
            raise FormulaError(f"{row!r} and {column!r} meet in {len(found)} cells")
        return found.popitem()[1]

    def line(self, path: str, axis: int) -> tuple[Cell, Cell]:
        """The label of a row or column, and its first figure."""
        found = {}
        for label in self.labels(path, axis):
            row, column = label
            right = ((row, other) for other in range(column + 1, len(self.rows[row])))
            below = ((other, column) for other in range(row + 1, len(self.rows)))
            if figure := self._first_figure(below if axis == COLUMN else right):
                found[label[axis]] = label, figure
        if len(found) != 1:
            raise FormulaError(f"{path!r} labels {len(found)} {('rows', 'columns')[axis]}")
        return found.popitem()[1]

    def quotation(self, words: str, before: str = "") -> tuple[int, int, int]:
        """The paragraph, start and end of some words. " … " skips as few as it can."""
        first, *rest = (re.escape(part.strip()) for part in words.split(" … "))
        lead = rf"{re.escape(before)}\W*?" if before else ""
        parts = first + "".join(rf"(?:(?!\b{first}).)*?{part}" for part in rest)
        pattern = re.compile(rf"{lead}(?<!\w)(?<!\d[.,])({parts})(?!\w|[.,]\d)")
        found = [
            (number, *match.span(1))
            for number, paragraph in enumerate(self._paragraphs)
            for match in pattern.finditer(paragraph)
        ]
        if len(found) != 1:
            raise FormulaError(f"the text has {words!r} {len(found)} times")
        return found[0]

    def _first_figure(self, cells: Iterable[Cell]) -> Cell | None:
        body = (cell for cell in cells if cell[ROW] > self.header)
        return next((cell for cell in body if parse_number(self.text(cell))), None)
