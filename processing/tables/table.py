"""A table as its reader found it: a grid of text, before any meaning is given to its cells."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..text.numerals import DecimalMark


class Merge(NamedTuple):
    """A block of cells shown as one. Its text stands in the first cell, and the rest are empty."""

    row: int
    column: int
    last_row: int
    last_column: int


class Box(NamedTuple):
    """Where a cell is printed, in shares of the page's width and height from its top left."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


class Origin(NamedTuple):
    """The table and row of the input that a repaired row is from, and its columns if they moved."""

    table: "Table"
    row: int
    columns: tuple[int, ...] = ()

    def column(self, column: int) -> int:
        return self.columns[column] if self.columns else column


@dataclass(frozen=True)
class Table:
    """A rectangular grid that keeps the positions of its source, empty rows and columns included.

    Attributes:
        rows: The text of each cell. Leading spaces are the cell's indentation.
        merges: The merged cells.
        notes: Captions and prose that stand outside the grid.
        decimal: The decimal mark, where the source or the caller settles it.
        name_rows: How many rows of column names were put above a data frame's own rows.
        name_columns: How many columns of index labels were put before its own columns.
        source: The name of the file that the table was read from.
        sheet: The name of its worksheet.
        index: Its place among the tables of a file that holds several.
        page: The page that it starts on, from 1.
        boxes: Where each filled cell of a PDF's table is printed, which may be on a later page.
        origins: For each row of a repaired table, where it stands in the input.
        asides: The rows that a repair has found to be notes, however many cells they fill.
    """

    rows: tuple[tuple[str, ...], ...] = field(repr=False)
    merges: tuple[Merge, ...] = field(default=(), repr=False)
    notes: tuple[str, ...] = field(default=(), repr=False)
    decimal: DecimalMark | None = None
    name_rows: int = 0
    name_columns: int = 0
    source: str | None = None
    sheet: str | None = None
    index: int | None = None
    page: int | None = None
    boxes: tuple[tuple[Box | None, ...], ...] = field(default=(), repr=False)
    origins: tuple[Origin, ...] = field(default=(), repr=False, compare=False)
    asides: frozenset[int] = field(default=frozenset(), repr=False)

    def origin(self, row: int) -> Origin:
        return self.origins[row] if self.origins else Origin(self, row)

    def given(self, row: int, column: int) -> tuple["Table", int, int]:
        """A cell's table, row and column before any repair."""
        origin = self.origin(row)
        return origin.table, origin.row, origin.column(column)

    def position(self, row: int, column: int) -> tuple[int | None, int | None]:
        """A cell's position in the input as given. Column names and index labels lack one part."""
        table, row, column = self.given(row, column)
        row, column = row - table.name_rows, column - table.name_columns
        return row if row >= 0 else None, column if column >= 0 else None

    def column_name(self, column: int) -> str:
        """A column's letters in a spreadsheet."""
        letters, rest = "", column + 1
        while rest:
            rest, letter = divmod(rest - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return letters

    def address(self, row: int, column: int) -> str:
        """A cell's name in a spreadsheet, such as `C14`."""
        _, row, column = self.given(row, column)
        return f"{self.column_name(column)}{row + 1}"

    def locate(self, row: int, column: int) -> dict[str, Any]:
        """The keys by which evidence names a cell."""
        if self.origins:
            table, row, column = self.given(row, column)
            return table.locate(row, column)
        place: dict[str, Any] = dict(
            zip(("row", "column"), self.position(row, column), strict=True)
        )
        if self.source is not None:
            place["cell"] = self.address(row, column)
        if self.sheet is not None:
            place["sheet"] = self.sheet
        if self.page is not None:
            place["page"] = self.page
        if self.boxes and (box := self.boxes[row][column]):
            place["page"], place["box"] = box.page, list(box[1:])
        return place
