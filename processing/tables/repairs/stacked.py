"""Several figures in one cell: of several rows, or of neighbouring columns."""

import re
from itertools import chain

from ...text.numerals import parse_dash, split_figures
from ..structure import Cell
from ..table import Table
from .grid import SAMPLE, Row, amounts, assemble, filled, header_of, is_amount, rewrite

_SPACED = re.compile(r"\d{1,3}(?: \d{3})+")
_GROUPED = re.compile(r"\d,\d{3}\b(?!,\d\d\b)")
_NEIGHBOURS = re.compile(r"\d[)%]? +[-−($€£]{0,2}\d")
_LONGEST = 2000  # rows. A longer table is an export, and no converter has guessed at its cells.


def part_figures(table: Table) -> Table:
    """Figures with a space between them go to the empty columns beside them, or else to lines."""
    rows = table.rows
    if len(rows) > _LONGEST or not _NEIGHBOURS.search("\t".join(chain.from_iterable(rows))):
        return table
    if not (header := header_of(rows) or range(len(filled(rows[0])) > 1)):
        return table
    body = range(header.stop, len(rows))
    cells = [(r, c) for r in body for c in filled(rows[r]) if c and _NEIGHBOURS.search(rows[r][c])]
    figures = [rows[r][c] for r in body[:SAMPLE] for c in amounts(rows[r])]
    # "125 340" is one number, unless the table groups its thousands with commas.
    spaced = sum(bool(_SPACED.search(text)) for text in figures)
    has_commas = table.decimal != "," and sum(bool(_GROUPED.search(t)) for t in figures) > spaced
    headed = [c for c in range(1, len(rows[0])) if any(rows[r][c].strip() for r in header)]
    texts: dict[Cell, str] = {}
    moved: dict[Cell, int] = {}
    for row, column in cells:
        text = rows[row][column].strip()
        parts = text.split() if has_commas and _SPACED.fullmatch(text) else split_figures(text)
        if len(parts) < 2 or "\n" in text:
            continue
        free = [c for c in headed if c == column or not (rows[row][c].strip() or (row, c) in texts)]
        is_together = column in free and free == [c for c in headed if free[0] <= c <= free[-1]]
        if is_together and len(free) == len(parts):
            texts |= {(row, c): part for c, part in zip(free, parts, strict=True)}
            moved |= {(row, c): column for c in free}
        elif _SPACED.fullmatch(text):
            texts[row, column] = "\n".join(parts)
    return rewrite(table, texts, moved)


def unstack_rows(table: Table) -> Table:
    """A row whose cells each have a line for several items becomes a row for each."""
    if "\n" not in "".join(chain.from_iterable(table.rows)):
        return table
    parts = [_unstacked(row) for row in table.rows]
    if all(len(rows) == 1 for rows in parts):
        return table
    return assemble(table, ((table, n, row) for n, rows in enumerate(parts) for row in rows))


def is_stack(text: str) -> bool:
    """Whether each of a cell's several lines is a figure."""
    lines = [line for line in text.split("\n") if line.strip()] if "\n" in text else []
    is_figures = len(lines) > 1 and all(len(split_figures(t)) == 1 or parse_dash(t) for t in lines)
    return is_figures and any(map(is_amount, lines))


def _unstacked(row: Row) -> list[Row]:
    stacks = [column for column, text in enumerate(row) if is_stack(text)]
    if not stacks:
        return [row]
    cells = [[line.rstrip() for line in text.strip("\r\n").split("\n")] for text in row]
    label = next((c for c in filled(row)[:2] if c < stacks[0] and len(cells[c]) > 1), None)
    if label is None:
        return [row]
    count = len(cells[stacks[0]])
    # Headings among the labels have no line of figures.
    places = [n for n, line in enumerate(cells[label]) if not line.endswith(":")]
    places = places if len(places) == count else list(range(len(cells[label])))
    figures = [c for c in filled(row) if c > label and (c in stacks or is_amount(row[c]))]
    if any(len(cells[column]) != len(places) for column in figures):
        return [row]
    rows = [[""] * len(row) for _ in cells[label]]
    for column, lines in enumerate(cells):
        if len(lines) not in (len(rows), len(places)):
            lines = [" ".join(row[column].split())] * len(places)
        for place, line in zip(
            places if len(lines) < len(rows) else range(len(rows)), lines, strict=True
        ):
            rows[place][column] = line
    return list(map(tuple, rows))
