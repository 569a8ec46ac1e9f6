"""The columns of a table's body: the stretches of the page that its cells share."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from .finder import Row
from .page import Extent, Tolerances, overlap
from .phrases import Kind, Phrase, as_phrase


@dataclass
class Column:
    left: float
    right: float
    rows: set[int] = field(default_factory=set)
    figures: int = 0

    @property
    def holds_figures(self) -> bool:
        return 2 * self.figures > len(self.rows)


def find_columns(rows: Sequence[Row], near: Tolerances) -> list[Column]:
    """The fullest rows go first, so that a cell across two columns cannot make them one."""
    columns: list[Column] = []
    for number, row in sorted(enumerate(rows), key=lambda item: -len(item[1].phrases)):
        for phrase in row.phrases:
            touched = [column for column in columns if overlap(column, phrase) > 0]
            if not touched:
                columns.append(column := Column(phrase.left, phrase.right))
            elif len(touched) == 1:
                [column] = touched
                column.left, column.right = (
                    min(column.left, phrase.left),
                    max(column.right, phrase.right),
                )
            else:
                continue
            column.rows.add(number)
            column.figures += phrase.kind is not Kind.TEXT
    columns.sort(key=lambda column: column.left)
    return _join_halves(columns, near.off_centre * rows[0].line.size)


def _join_halves(columns: list[Column], reach: float) -> list[Column]:
    """Join neighbours that no row fills both of: an indented label, or a dash set in the middle."""
    joined = columns[:1]
    for column in columns[1:]:
        last = joined[-1]
        are_labels = len(joined) == 1 and not column.holds_figures
        is_close = (
            column.left - last.right < reach
            and min(c.right - c.left for c in (last, column)) < reach
        )
        if last.rows.isdisjoint(column.rows) and (are_labels or is_close):
            joined[-1] = Column(
                last.left, column.right, last.rows | column.rows, last.figures + column.figures
            )
        else:
            joined.append(column)
    return joined


def nearest(extent: Extent, columns: Sequence[Column]) -> int:
    return max(range(len(columns)), key=lambda place: overlap(extent, columns[place]))


def place_cells(row: Row, columns: Sequence[Column], near: Tolerances) -> dict[int, Phrase]:
    """A row's phrases by their columns. Text belongs to the first column that it reaches."""
    cells: dict[int, Phrase] = {}
    for phrase in (part for whole in row.phrases for part in _part(whole, columns, near)):
        touched = (n for n, column in enumerate(columns) if overlap(column, phrase) > 0)
        place = nearest(phrase, columns)
        if phrase.kind is Kind.TEXT:
            place = next(touched, place if len(row.phrases) > 1 else 0)
        cells[place] = as_phrase(cells[place].words + phrase.words) if place in cells else phrase
    return cells


def _part(phrase: Phrase, columns: Sequence[Column], near: Tolerances) -> list[Phrase]:
    """A long label may come within a space of its figures, which still end with their columns."""
    words, figures = list(phrase.words), []
    while len(words) > 1 and overlap(words[0], column := columns[nearest(words[-1], columns)]) < 0:
        last = as_phrase(words[-1:])
        is_aligned = abs(last.right - column.right) <= near.aligned * words[-1].size
        if not (last.kind is Kind.AMOUNT and column.holds_figures and is_aligned):
            break
        figures.append(last)
        words.pop()
    return [as_phrase(words), *reversed(figures)] if figures else [phrase]
