"""The parts of the tables and text that are worth showing, with the operands marked in them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, groupby, islice, pairwise
from typing import NamedTuple

from processing_reghnt.documents.document import Paragraph
from processing_reghnt.documents.exhibit import Exhibit
from processing_reghnt.tables.roles import RowKind
from processing_reghnt.tables.structure import Cell, Structure
from processing_reghnt.tables.table import Box
from processing_reghnt.text.scales import stated_units

from .operands import Operand, Origin

_ROWS = 24
_WHOLE_COLUMNS, _EXCERPT_COLUMNS = 16, 12
_RANGE_ENDS = 6  # cells shown at each end of a long range
_PARAGRAPHS = 40
_CELL_CHARACTERS = 120
_PARAGRAPH_CHARACTERS = 600
_MARKS_IN_PARAGRAPH = 50

Mark = tuple[int, int, Operand]


class Piece(NamedTuple):
    """A run of text, and the operands that it is part of."""

    text: str
    operands: Sequence[Operand] = ()


class ShownCell(NamedTuple):
    pieces: Sequence[Piece]
    width: int = 1
    indent: int = 0
    is_figure: bool = False
    is_label: bool = False


class ShownRow(NamedTuple):
    name: str
    kind: str
    cells: Sequence[ShownCell]


class Grid(NamedTuple):
    """Among `columns` is `…`, and among `rows` a count, wherever some are left out."""

    columns: Sequence[str]
    rows: Sequence[ShownRow | int]


class Picture(NamedTuple):
    """A part of a printed page, as a `data:` address. The boxes are in shares of that part."""

    exhibit: Exhibit
    page: int
    image: str
    marks: Sequence[tuple[Box, Operand]]


class TableExcerpt(NamedTuple):
    """A table as it is shown.

    Attributes:
        unit: The line outside its grid that gives its unit, if its headers give none.
        narrow: Only its labels and the marked columns, for a screen that has no room for `grid`.
    """

    exhibit: Exhibit
    origin: Origin
    unit: str | None
    grid: Grid
    narrow: Grid | None


class ShownParagraph(NamedTuple):
    paragraph: Paragraph
    pieces: Sequence[Piece]


def table_excerpts(operands: Sequence[Operand]) -> list[TableExcerpt]:
    """Each table that holds an operand, in the order of first use."""
    tables = dict.fromkeys(operand.exhibit for operand in operands if operand.exhibit)
    return [table_excerpt(one, [o for o in operands if o.exhibit is one]) for one in tables]


def table_excerpt(
    exhibit: Exhibit, operands: Sequence[Operand], most_rows: int = _ROWS
) -> TableExcerpt:
    """A small table whole. Of a large one, the operands with their headers and neighbours."""
    structure = exhibit.structure
    marked: dict[Cell, list[Operand]] = defaultdict(list)
    for operand in operands:
        for cell in operand.cells:
            marked[cell].append(operand)
    ends = ((*o.cells[:_RANGE_ENDS], *o.cells[-_RANGE_ENDS:]) for o in operands[:most_rows])
    wanted = list(dict.fromkeys(chain.from_iterable(ends)))

    rows = [row for row, filled in enumerate(structure.filled) if filled]
    shown_rows = rows
    if len(rows) > most_rows:
        own = [row for row, _ in wanted]
        above = [header for row in own for header in structure.header_rows.get(row, ())]
        above += [parent for row in own for parent, _ in structure.parents.get(row, ())]
        near = [row + step for row in own for step in (-1, 1)]
        shown_rows = _choose(rows, chain(rows[:3], above[:8], own, near), most_rows)
    columns = sorted(set().union(*structure.filled))
    own = [column for _, column in wanted]
    needed = [*(structure.label_columns or columns)[:2], *own]
    shown_columns = columns
    if len(columns) > _WHOLE_COLUMNS:
        near = [column + step for column in own for step in (-1, 1)]
        shown_columns = _choose(columns, chain(needed, columns[:2], near), _EXCERPT_COLUMNS)

    def grid(slots: Sequence[int | None]) -> Grid:
        gaps = _with_gaps(rows, shown_rows)
        return Grid(
            ["…" if column is None else _names(structure, 0, column)[1] for column in slots],
            [gap or _row(structure, row, slots, marked) for row, gap in gaps],
        )

    slots = [None if gap else column for column, gap in _with_gaps(columns, shown_columns)]
    few = [column for column in shown_columns if column in needed]
    narrow = grid(few) if own and len(few) < len(slots) else None
    outside = (s.text for s in exhibit.sentences if not s.cell and not structure.units.amounts)
    unit = next((t for t in outside if t != exhibit.title and any(stated_units(t))), None)
    origin = operands[0].origin if operands else Origin.of(exhibit)
    return TableExcerpt(exhibit, origin, unit, grid(slots), narrow)


def text_excerpt(operands: Sequence[Operand]) -> list[ShownParagraph]:
    """The paragraphs that hold operands."""
    marks: dict[Paragraph, list[Mark]] = defaultdict(list)
    for operand in operands:
        if operand.prose:
            marks[operand.prose].append((operand.start, operand.end, operand))
    return [
        ShownParagraph(paragraph, _pieces(paragraph.text, found, _PARAGRAPH_CHARACTERS))
        for paragraph, found in islice(marks.items(), _PARAGRAPHS)
    ]


def _choose(every: Sequence[int], wanted: Iterable[int], limit: int) -> list[int]:
    """Those that are wanted most, and the first ones to fill half of the room."""
    known = set(every)
    chosen = dict.fromkeys(islice(dict.fromkeys(i for i in wanted if i in known), limit))
    for index in every:
        if len(chosen) >= limit // 2:
            break
        chosen[index] = None
    return sorted(chosen)


def _with_gaps(every: Sequence[int], shown: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Each shown index with 0, and each run of the others as its first index and its length."""
    places = {index: place for place, index in enumerate(every)}
    for before, place in pairwise([-1, *map(places.__getitem__, shown), len(every)]):
        if place > before + 1:
            yield every[before + 1], place - before - 1
        if place < len(every):
            yield every[place], 0


def _names(structure: Structure, row: int, column: int) -> tuple[str, str]:
    """What evidence calls a row and a column: `3` and `B` in a file, else positions from 0."""
    if structure.table.source is not None:
        table, row, column = structure.table.given(row, column)
        return str(row + 1), table.column_name(column)
    row_name, column_name = (
        "" if i is None else str(i) for i in structure.table.position(row, column)
    )
    return row_name, column_name


def _row(
    structure: Structure,
    row: int,
    columns: Sequence[int | None],
    marked: Mapping[Cell, Sequence[Operand]],
) -> ShownRow:
    """A cell that covers several columns is shown over whichever of them are."""
    kind, filled = structure.kinds[row], structure.filled[row]
    merges = [merge for merge in structure.table.merges if merge.row == row]

    def covering(column: int | None) -> int | None:
        if column is None:
            return None
        if kind in (RowKind.NOTE, RowKind.SECTION) and len(filled) == 1:
            return filled[0]  # A title runs on, as in a spreadsheet.
        if kind is RowKind.HEADER:
            return next((c for r, c in structure.headers_in((row,), column) if r == row), column)
        return next((m.column for m in merges if m.column <= column <= m.last_column), column)

    cells = [
        ShownCell([])
        if column is None
        else _cell(structure, (row, column), marked.get((row, column), ()), len(list(run)))
        for column, run in groupby(columns, covering)
    ]
    return ShownRow(_names(structure, row, 0)[0], kind.name.lower(), cells)


def _cell(structure: Structure, cell: Cell, operands: Sequence[Operand], width: int) -> ShownCell:
    source = structure.text(cell)
    text = source.strip()
    indent = len(source) - len(source.lstrip()) if text else 0
    marks = [
        (max(o.start - indent, 0), o.end - indent if o.end else len(text), o) for o in operands
    ]
    is_note = structure.kinds[cell[0]] is RowKind.NOTE
    return ShownCell(
        _pieces(text, marks, _PARAGRAPH_CHARACTERS if is_note else _CELL_CHARACTERS),
        width,
        min(indent, 8),
        is_figure=cell[1] in structure.figure_columns and not is_note,
        is_label=width == 1 and cell[1] in structure.label_columns[:1],
    )


def _pieces(text: str, marks: Sequence[Mark], limit: int) -> list[Piece]:
    """A text cut at the ends of its marks, which may overlap. Long unmarked runs are shortened."""
    marks = marks[:_MARKS_IN_PARAGRAPH]
    cuts = sorted({0, len(text), *(bound for start, end, _ in marks for bound in (start, end))})
    pieces = []
    for start, end in pairwise(cuts):
        operands = [operand for first, last, operand in marks if first <= start and end <= last]
        run = text[start:end]
        if len(run) > limit and not operands:
            head = run[: limit // 2].rsplit(" ", 1)[0] if start or not marks else ""
            tail = run[-limit // 2 :].split(" ", 1)[-1] if end < len(text) else ""
            run = f"{head} … {tail}"
        pieces.append(Piece(run, operands))
    return pieces
