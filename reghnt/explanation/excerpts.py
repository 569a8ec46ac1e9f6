"""The parts of a table and a text that are worth showing, with the operands marked in them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from processing_reghnt.tables.roles import RowKind
from processing_reghnt.tables.structure import Cell, Structure

from .operands import Operand

_WHOLE_ROWS, _EXCERPT_ROWS = 40, 24
_WHOLE_COLUMNS, _EXCERPT_COLUMNS = 16, 12
_RANGE_ENDS = 3  # cells shown at each end of a long range
_PARAGRAPHS = 6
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


class ShownRow(NamedTuple):
    name: str
    kind: str
    cells: Sequence[ShownCell]


class TableExcerpt(NamedTuple):
    """Among `columns` is `…`, and among `rows` a count, wherever some are left out."""

    columns: Sequence[str]
    rows: Sequence[ShownRow | int]


class ShownParagraph(NamedTuple):
    number: int
    pieces: Sequence[Piece]


def table_excerpt(structure: Structure, operands: Sequence[Operand]) -> TableExcerpt:
    """A small table whole. Of a large one, the operands with their headers and neighbours."""
    marked: dict[Cell, list[Operand]] = defaultdict(list)
    for operand in operands:
        for cell in operand.cells:
            marked[cell].append(operand)
    ends = ((*o.cells[:_RANGE_ENDS], *o.cells[-_RANGE_ENDS:]) for o in operands[:_WHOLE_ROWS])
    wanted = list(dict.fromkeys(chain.from_iterable(ends)))

    rows = [row for row, filled in enumerate(structure.filled) if filled]
    shown_rows = rows
    if len(rows) > _WHOLE_ROWS:
        own = [row for row, _ in wanted]
        above = [header for row in own for header in structure.header_rows.get(row, ())]
        above += [parent for row in own for parent, _ in structure.parents.get(row, ())]
        near = [row + step for row in own for step in (-1, 1)]
        shown_rows = _choose(rows, chain(rows[:3], above[:8], own, near), _EXCERPT_ROWS)
    columns = sorted(set().union(*structure.filled))
    shown_columns = columns
    if len(columns) > _WHOLE_COLUMNS:
        own = [column for _, column in wanted]
        first = chain(structure.label_columns[:2], columns[:2], own)
        near = [column + step for column in own for step in (-1, 1)]
        shown_columns = _choose(columns, chain(first, near), _EXCERPT_COLUMNS)

    slots = [None if gap else column for column, gap in _with_gaps(columns, shown_columns)]
    return TableExcerpt(
        ["…" if column is None else _names(structure, 0, column)[1] for column in slots],
        [gap or _row(structure, row, slots, marked) for row, gap in _with_gaps(rows, shown_rows)],
    )


def text_excerpt(paragraphs: Sequence[str], operands: Sequence[Operand]) -> list[ShownParagraph]:
    """A short text whole. Of a long one, the paragraphs with operands, or else the first."""
    marks: dict[int, list[Mark]] = defaultdict(list)
    for operand in operands:
        if operand.paragraph is not None:
            marks[operand.paragraph].append((operand.start, operand.end, operand))
    shown = [index for index, paragraph in enumerate(paragraphs) if paragraph.strip()]
    if len(shown) > _PARAGRAPHS:
        shown = sorted(marks)[:_WHOLE_ROWS] or shown[:2]
    return [
        ShownParagraph(index + 1, _pieces(paragraphs[index], marks[index], _PARAGRAPH_CHARACTERS))
        for index in shown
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
        return str(row + 1), structure.table.column_name(column)
    row_name, column_name = (
        "" if i is None else str(i) for i in structure.table.position(row, column)
    )
    return row_name, column_name


def _row(
    structure: Structure, row: int, columns: Sequence[int | None], marked: dict[Cell, list[Operand]]
) -> ShownRow:
    kind, filled = structure.kinds[row], structure.filled[row]
    reach = {m.column: m.last_column for m in structure.table.merges if m.row == row}
    if kind in (RowKind.NOTE, RowKind.SECTION) and len(filled) == 1:
        reach[filled[0]] = len(structure.table.rows[row])  # A title runs on, as in a spreadsheet.
    cells: list[ShownCell] = []
    covered = -1
    for column in columns:
        if column is None:
            cells.append(ShownCell([]))
            covered = -1
        elif column <= covered:
            cells[-1] = cells[-1]._replace(width=cells[-1].width + 1)
        else:
            cells.append(_cell(structure, (row, column), marked.get((row, column), ())))
            covered = reach.get(column, -1)
    return ShownRow(_names(structure, row, 0)[0], kind.name.lower(), cells)


def _cell(structure: Structure, cell: Cell, operands: Sequence[Operand]) -> ShownCell:
    source = structure.text(cell)
    text = source.strip()
    marks = []
    for operand in operands:
        start = -1 if operand.is_range else text.find(operand.text.strip())
        length = len(operand.text.strip())
        marks.append((0, len(text), operand) if start < 0 else (start, start + length, operand))
    is_note = structure.kinds[cell[0]] is RowKind.NOTE
    return ShownCell(
        _pieces(text, marks, _PARAGRAPH_CHARACTERS if is_note else _CELL_CHARACTERS),
        indent=min(len(source) - len(source.lstrip()), 8) if text else 0,
        is_figure=cell[1] in structure.figure_columns and not is_note,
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
