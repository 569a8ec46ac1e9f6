"""The rows and columns that the model reads of a table that is too large to read whole."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..documents.exhibit import Exhibit
from ..tables.roles import RowKind
from ..tables.structure import Cell
from ..text.matching import Query, TermIndex
from ..text.periods import Period, relate
from .names import Names

_MIN_ROWS = 12  # A table is narrowed before it is cut to fewer rows than this.
_MAX_ROWS = 16
_MAX_LABEL_COLUMNS = 4
_MAX_COLUMNS = 16
_RECORDS = 4  # rows that stand for all of a list's
_NAMED_VALUES = 8
_MAX_VALUES = 32
_MAX_DATED_ROWS = 2000
_MAX_BLANK_SHARE = 0.25  # of the figures. In a sparser table, a blank is no gap.

Scores = NDArray[np.float64]


class Excerpt(NamedTuple):
    """Some rows and columns of a table. Of a list, `cells` also has values from other rows."""

    exhibit: Exhibit
    rows: list[int]
    columns: list[int]
    cells: list[Cell]


def size_of(exhibit: Exhibit) -> int:
    rows = zip(exhibit.structure.kinds, exhibit.structure.filled, strict=True)
    return sum(len(columns) for kind, columns in rows if kind is not RowKind.NOTE)


def columns_of(exhibit: Exhibit) -> list[int]:
    return sorted({*exhibit.structure.label_columns, *exhibit.structure.figure_columns})


def whole(exhibit: Exhibit) -> Excerpt:
    structure, kinds = exhibit.structure, (RowKind.HEADER, RowKind.SECTION, RowKind.DATA)
    cells = sorted(cell for kind in kinds for cell in structure.cells(kind))
    return Excerpt(exhibit, structure.data_rows, columns_of(exhibit), cells)


def by_words(exhibit: Exhibit, query: Query, room: int) -> Excerpt:
    """The rows and columns that share most with the question."""
    count = max(room // min(len(exhibit.structure.data_rows) + 1, _MIN_ROWS), 3)
    columns = _choose_columns(exhibit, _rank(exhibit.column_index, query), count)
    return _fill(exhibit, _rank(exhibit.row_index, query)[:_MAX_ROWS], columns, room)


def by_names(exhibit: Exhibit, query: Query, names: Names, room: int, ranked: Scores) -> Excerpt:
    """Also by periods and synonyms, and with the values of a list. `ranked` scores the rows."""
    structure, rows = exhibit.structure, exhibit.structure.data_rows
    columns = _named_columns(exhibit, query, names, room)
    scores = 8 * ranked + 0.01 * np.array([structure.sections[row] == row for row in rows])
    if len(rows) <= _MAX_DATED_ROWS:
        figure = (structure.figure_columns or columns)[0]
        if names.periods and exhibit.periods.date_columns:
            scores += _nearness(exhibit, names, [exhibit.period((row, figure)) for row in rows])
        if names.terms:
            scores += [_closeness(exhibit, names, structure.labels[row][:1]) for row in rows]
    order = _rank(exhibit.row_index, query, scores)
    if not exhibit.is_list:
        return _fill(exhibit, order, columns, room)
    # Each column needs a figure to be pointed at, and some cells of a list are blank.
    sample = rows[:_MAX_ROWS]
    fullest = max(range(len(sample)), key=lambda index: len(structure.filled[sample[index]]))
    excerpt = _fill(exhibit, dict.fromkeys([fullest, *order[:_RECORDS]]), columns, room)
    return excerpt._replace(cells=sorted({*excerpt.cells, *_values(excerpt, query)}))


def of_rows(exhibit: Exhibit, query: Query, names: Names, room: int, rows: list[int]) -> Excerpt:
    """Some data rows, by their place among them, with the columns that the question may need."""
    return _fill(exhibit, rows, _named_columns(exhibit, query, names, room), room)


def blanks_of(excerpt: Excerpt) -> dict[Cell, Cell]:
    """The gaps among its figures, each with the nearest figure of its column."""
    structure = excerpt.exhibit.structure
    columns = [column for column in excerpt.columns if column in structure.figure_columns]
    gaps = [(r, c) for r in excerpt.rows for c in columns if c not in structure.filled[r]]
    if len(gaps) > _MAX_BLANK_SHARE * len(excerpt.rows) * len(columns):
        return {}
    return {
        (row, column): (min(rows, key=lambda other: abs(other - row)), column)
        for row, column in gaps
        if (rows := [other for other in excerpt.rows if structure.number((other, column))])
    }


def _rank(index: TermIndex, query: Query, extra: Scores | float = 0.0) -> list[int]:
    """Rows or columns by falling score, after the best one for each term of the question.

    A line borrows a little from its neighbours, so that "the year before" is read too, and ties
    go to the two ends of the table, where totals and the latest period stand.
    """
    scores = index.scores(query.terms) + extra
    if query.years and max(query.years) - min(query.years) < _MIN_ROWS:
        scores += 0.5 * index.scores(map(str, range(min(query.years) + 1, max(query.years))))
    padded, places = np.pad(scores, 1), np.arange(len(scores))
    from_end = np.minimum(places, places[::-1]) / max(len(scores), 1)
    scores += 0.05 * np.maximum(padded[:-2], padded[2:]) - 1e-6 * from_end
    order = np.argsort(-scores, kind="stable").tolist()
    holders = [index.scores([term]) > 0 for term in query.positions if term in index]
    firsts = [int(np.argmax(np.where(held, scores, -1))) for held in holders]
    return list(dict.fromkeys(order[:1] + firsts + order))


def _choose_columns(exhibit: Exhibit, ranking: list[int], count: int) -> list[int]:
    labels = exhibit.structure.label_columns[: min(_MAX_LABEL_COLUMNS, count // 2)]
    used = set(columns_of(exhibit))
    others = [column for column in ranking if column in used and column not in labels]
    return sorted(labels + others[: count - len(labels)])


def _named_columns(exhibit: Exhibit, query: Query, names: Names, room: int) -> list[int]:
    """Of many periods, a few will do: a range runs over all of them, whichever are read."""
    structure, columns = exhibit.structure, range(len(exhibit.table.rows[0]))
    stacks = [exhibit.column_headers(column) for column in columns]
    periods = [exhibit.period(stack[-1]) if stack else None for stack in stacks]
    scores = np.array([0.5 * (period is None) for period in periods])
    scores += _nearness(exhibit, names, periods) + [_closeness(exhibit, names, s) for s in stacks]
    undated = sum(periods[column] is None for column in columns_of(exhibit))
    count = max(room // (len(structure.data_rows) + 1), undated + 4 + len(names.periods))
    ranking = _rank(exhibit.column_index, query, scores)
    return _choose_columns(exhibit, ranking, min(count, _MAX_COLUMNS))


def _nearness(exhibit: Exhibit, names: Names, periods: Sequence[Period | None]) -> Scores:
    """How near each period is to one that the question names."""
    scores: dict[Period | None, float] = dict.fromkeys(periods, 0.0)
    for held in filter(None, scores):
        for asked, _ in names.periods:
            r = relate(asked, held, exhibit.calendar)
            score = 4 * r.equal + r.overlaps + r.ends_alike + 1.5 * (r.just_before or r.year_before)
            scores[held] = max(scores[held], score + r.just_after)
    return np.array([scores[period] for period in periods])


def _closeness(exhibit: Exhibit, names: Names, cells: Iterable[Cell]) -> float:
    readings = [names.items.read(exhibit, cell) for cell in cells if names.items and names.terms]
    return 3 * max((r.get(t.entry.name, 0.0) for r in readings for t in names.terms), default=0.0)


def _fill(exhibit: Exhibit, order: Iterable[int], columns: list[int], room: int) -> Excerpt:
    structure = exhibit.structure
    rows: list[int] = []
    cells: set[Cell] = set()
    for index in order:
        row = structure.data_rows[index]
        own = [(row, column) for column in columns if column in structure.filled[row]]
        headers = [cell for c in columns for cell in structure.headers((row, c))]
        needed = cells.union(own, headers, structure.labels[row], structure.parents[row])
        if len(needed) > room and len(rows) >= 2:
            break
        rows.append(row)
        cells = needed
    return Excerpt(exhibit, sorted(rows), columns, sorted(cells))


def _values(excerpt: Excerpt, query: Query) -> list[Cell]:
    """The values that the question names, and all those of a column that has few."""
    values = excerpt.exhibit.values
    few = [c for column in excerpt.columns if values.is_category(column) for c in values.of(column)]
    shown = set(map(values.first_of, excerpt.cells))
    wanted = dict.fromkeys((*values.named(query.terms, _NAMED_VALUES), *few))
    cells = [cell for cell in wanted if cell not in shown][:_MAX_VALUES]
    return [*cells, *(h for cell in cells for h in excerpt.exhibit.structure.headers(cell))]
