"""Which figures of a row or column are alike, so that a person would add or compare them."""

import re
from collections.abc import Callable

from ..text.scales import Scale
from ..text.terms import PART_OF_YEAR
from .structure import Cell, Structure
from .totals import Series, has_grand_total, row_adds_up, without_total_columns, without_total_rows

Unit = Callable[[Cell], Scale | None]

_DERIVED = re.compile(
    r"\b(?:change|var(?:iance)?|increase|decrease|growth|diff\w*|vs|notes?|[yq]td|full year)\b"
    r"|^\W*(?:average|avg|mean|cumulative|fy)\W*$",
    re.I,
)
# A line of a statement that follows from those above it, without being called a total.
_RESULT = re.compile(
    r"\s*(?:(?:gross|operating|net|pre-?tax|trading) (?:profit|income|margin|earnings|loss|surplus)"
    r"|ebit(?:da)?\b|pbt\b|(?:net )?(?:surplus|deficit)"
    r"|(?:profit|income|earnings|loss) (?:before|after|from operations|for the))",
    re.I,
)
_MAX_MEASURES = 3
_LONGEST_STATEMENT = 120  # rows


def row_cells(structure: Structure, unit: Unit, anchor: Cell) -> Series:
    """The figures of a row that measure what the anchor does: no totals, changes or shares."""

    def kind(cell: Cell) -> tuple[bool, bool]:
        headers = structure.headers(cell)[-1:]
        is_derived = structure.is_total(headers) or any(
            _DERIVED.search(structure.text(h)) for h in headers
        )
        return is_derived, unit(cell) is Scale.PERCENT

    def measure(cell: Cell) -> tuple[str, ...]:
        headers = (structure.passage(header) for header in structure.headers(cell))
        undated = (h for h in headers if not (h.years or PART_OF_YEAR.fullmatch(h.text)))
        return tuple(term for header in undated for term in header.terms)

    row, own = [(anchor[0], column) for column in structure.figure_columns], kind(anchor)
    measures = {cell: measure(cell) for cell in row if structure.number(cell) and kind(cell) == own}
    cells = [cell for cell in measures if measures[cell] == measures[anchor]]
    # Under "Amount" and "Share" for each year, the anchor picks one. Under regions it cannot.
    if len(cells) < 2 or len(set(measures.values())) > _MAX_MEASURES:
        cells = list(measures)
    return without_total_columns(structure, cells)


def column_cells(structure: Structure, unit: Unit, anchor: Cell) -> Series:
    """The figures of a column within the anchor's section, without totals and subtotals."""
    row, column = anchor
    cells = [(r, column) for r in structure.data_rows if structure.number((r, column))]
    headers = {
        rows: structure.headers_in(rows, column) for rows in set(structure.header_rows.values())
    }
    titles = {rows: [structure.text(cell) for cell in found] for rows, found in headers.items()}
    cells = [
        c
        for c in cells
        if titles[structure.header_rows[c[0]]] == titles[structure.header_rows[row]]
    ]
    if run := _run_in_statement(structure, cells, row):
        return Series(run)
    if _has_sections(structure, cells):
        cells = _section(structure, cells, row)
    if (
        len(
            {(number := structure.number(cell)) and number.scale is Scale.PERCENT for cell in cells}
        )
        > 1
    ):
        is_percent = unit(anchor) is Scale.PERCENT
        cells = [cell for cell in cells if (unit(cell) is Scale.PERCENT) == is_percent]
    return without_total_rows(structure, cells)


def _run_in_statement(structure: Structure, cells: list[Cell], row: int) -> list[Cell]:
    """The lines around a row between a statement's results, totals and headings, if it is one."""

    def closes(cell: Cell) -> bool:
        labels = structure.labels[cell[0]][:1]
        return structure.is_total(labels) or any(_RESULT.match(structure.text(c)) for c in labels)

    if len(cells) > _LONGEST_STATEMENT or not any(map(closes, cells[1:-1])):
        return []
    run: list[Cell] = []
    for cell in cells:
        if closes(cell) or (run and structure.sections[cell[0]] != structure.sections[run[0][0]]):
            if run and run[-1][0] >= row:
                break
            run = []
        if not closes(cell):
            run.append(cell)
    if closes(cell):
        # Without headings, only the sum tells the cost of sales from the expenses after it.
        parts = (run[start:] for start in range(len(run) - 1))
        run = next((some for some in parts if row_adds_up(structure, cell, some)), run)
    is_inside = len(run) > 1 and run[0][0] <= row <= run[-1][0]
    return run if is_inside and not has_grand_total(structure, cells) else []


def _has_sections(structure: Structure, cells: list[Cell]) -> bool:
    """Whether labels without a figure divide a column. In a plain list they only lack one."""
    starts = sorted({structure.sections[row] for row, _ in cells})
    if len(starts) < 2:
        return False
    openers = [
        c for start in starts for c in structure.parents.get(start, ()) if structure.is_section(c)
    ]
    return (
        any(
            cell[0] < cells[0][0] or structure.text(cell).rstrip().endswith(":") for cell in openers
        )
        or any(structure.is_total(structure.labels[row][:1]) for row, _ in cells)
    ) and not has_grand_total(structure, cells)


def _section(structure: Structure, cells: list[Cell], row: int) -> list[Cell]:
    section = [cell for cell in cells if structure.sections[cell[0]] == structure.sections[row]]
    if len(section) > 1:
        return section
    label = [structure.text(cell) for cell in structure.labels[row]]
    namesakes = [c for c in cells if [structure.text(n) for n in structure.labels[c[0]]] == label]
    return namesakes if len(namesakes) > 1 else cells
