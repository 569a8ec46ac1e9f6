"""The tables of an HTML page, told apart from those that only lay the page out."""

import re
from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass

from ...tables.table import Merge, Table
from ...text.numerals import DecimalMark, parse_dash, parse_number
from ..cells import is_blank, make_table, unwrapped
from ..limits import check_cells
from .css import Styles
from .page import Element, indentation, lines_of, text_of

_OPENER = re.compile(r"\(? ?(?:[A-Z]{0,2}\$|[€£¥₹]) ?\(?|\(")
_CLOSER = re.compile(r"\) ?%?|% ?\)?")
_SPAN = re.compile(r"\s*([0-9]{1,18})")
_LIST_MARK = re.compile(r"[(\[]\w{1,2}[)\]]|[*†‡•·●▪◦]+")


@dataclass(slots=True)
class _Cell:
    text: str
    indent: int
    row: int
    column: int
    last_row: int
    last_column: int


def find_tables(root: Element, styles: Styles, decimal: DecimalMark | None) -> dict[Element, Table]:
    """The tables that hold data or, on a page without any, all that hold something."""
    tables: dict[Element, Table] = {}
    lesser: dict[Element, Table] = {}
    holders: set[Element] = set()
    cells = 0
    # Inner tables first: whether they hold data decides how the outer one is read.
    for element in reversed(list(root.iter("table"))):
        table = _read_table(element, tables, styles, decimal)
        cells += sum(map(len, table.rows))
        check_cells(cells)
        if _holds_data(table, needs_numbers=element in holders):
            tables[element] = table
            holders.update(element.iterancestors("table"))
        elif not is_blank(table) and element.find(".//table") is None:
            lesser[element] = table
    return tables or lesser


def _holds_data(table: Table, needs_numbers: bool) -> bool:
    """Whether a table is a grid of its own, and not a frame, a list or a set of footnotes."""
    filled = ([cell for cell in row if cell] for row in table.rows)
    rows = [row for row in filled if len(row) > 1]
    if all(len(row) == 2 and _LIST_MARK.fullmatch(row[0].strip()) for row in rows):
        return False
    if len(rows) > 1 and not needs_numbers:
        return True
    return len(table.rows) > 1 and any(parse_number(cell) for row in rows for cell in row[1:])


def _read_table(
    element: Element, inner: Container[Element], styles: Styles, decimal: DecimalMark | None
) -> Table:
    rows = _place_cells(element, inner, styles)
    _join_signs(rows)
    cells = [cell for row in rows for cell in row if cell.text]
    margins: dict[int, int] = {}
    for cell in cells:
        margins[cell.column] = min(cell.indent, margins.get(cell.column, cell.indent))
    width = max((row[-1].last_column + 1 for row in rows if row), default=0)
    grid = [[""] * width for _ in rows]
    for cell in cells:
        grid[cell.row][cell.column] = " " * (cell.indent - margins[cell.column]) + cell.text
    merges = tuple(
        Merge(cell.row, cell.column, cell.last_row, cell.last_column)
        for cell in cells
        if cell.last_row > cell.row or cell.last_column > cell.column
    )
    captions = filter(None, map(text_of, element.iterchildren("caption")))
    return make_table(grid, decimal, merges=merges, notes=tuple(captions))


def _place_cells(table: Element, inner: Container[Element], styles: Styles) -> list[list[_Cell]]:
    """Each row's cells, moved past those that reach down from the rows above."""
    lines = [line for line in table.iter("tr") if next(line.iterancestors("table")) is table]
    # A footer is shown last and a head first, wherever they are written.
    lines.sort(key=lambda line: {"thead": 0, "tfoot": 2}.get(line.getparent().tag, 1))
    rows: list[list[_Cell]] = []
    taken_until: dict[int, int] = {}
    for number, line in enumerate(lines):
        rows.append([])
        column = 0
        for element in line.iterchildren("td", "th"):
            while taken_until.get(column, -1) >= number:
                column += 1
            end = column + (_span(element, "colspan") or 1)
            check_cells(end * len(lines))
            last_row = min(number + (_span(element, "rowspan") or len(lines)), len(lines)) - 1
            if last_row > number:
                taken_until.update(dict.fromkeys(range(column, end), last_row))
            text = lines_of(element, inner)
            # Padding beside a figure aligns it, and says nothing about its rank.
            is_label = text and (not column or any(map(str.isalpha, text)))
            indent = indentation(element, styles) if is_label else 0
            rows[-1].append(_Cell(text, indent, number, column, last_row, end - 1))
            column = end
        for cell, text in zip(rows[-1], unwrapped([cell.text for cell in rows[-1]]), strict=True):
            cell.text = text
    return rows


def _span(cell: Element, name: str) -> int:
    digits = (value := cell.get(name)) and _SPAN.match(value)
    return int(digits[1]) if digits else 1


def _join_signs(rows: list[list[_Cell]]) -> None:
    """Give each figure the `$`, `)` and `%` that filings set in cells of their own."""
    by_column: dict[int, list[_Cell]] = defaultdict(list)
    for cell in (cell for row in rows for cell in row if cell.text):
        by_column[cell.column].append(cell)
    # A `%` above figures of its own is their heading.
    has_figures = {n for n, cells in by_column.items() if any(_is_figure(c.text) for c in cells)}
    vacated: dict[int, int] = {}
    for row in rows:
        filled = [cell for cell in row if cell.text]
        figure = None
        for cell in filled:
            if not (figure and _CLOSER.fullmatch(cell.text)):
                figure = cell
            elif (")" in cell.text or cell.column not in has_figures) and _is_figure(figure.text):
                figure.text, cell.text = figure.text + cell.text, ""
        figure = None
        for cell in reversed(filled):
            if figure and _OPENER.fullmatch(cell.text) and _is_figure(figure.text):
                figure.text, cell.text = cell.text + figure.text, ""
                vacated[cell.column] = figure.column
            elif cell.text:
                figure = cell
    # Headings and figures without a sign span its column too. They move to that of the figures.
    for column, target in vacated.items():
        for cell in by_column[column]:
            if cell.last_column >= target:
                cell.column = target


def _is_figure(text: str) -> bool:
    text = text.strip("() ")
    return bool(parse_number(text) or parse_dash(text))
