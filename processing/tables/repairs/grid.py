"""A quick look at a grid, and the two ways to change one that keep track of its cells."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ...text.numerals import is_blank, parse_number, split_figures
from ...text.periods import find_periods
from ..table import Merge, Origin, Table

Row = tuple[str, ...]

TOP = 16  # rows, among which the titles and headers are looked for
SAMPLE = 60  # rows, by which a column is judged

_LONGEST_DATE = 50
_DIGIT = re.compile(r"\d")
_WORDS = re.compile(r"[^\W\d]{2}")


def is_amount(text: str) -> bool:
    number = _DIGIT.search(text) and parse_number(text)
    return bool(number and not number.may_be_year)


def is_words(text: str) -> bool:
    return bool(_WORDS.search(text)) and not is_blank(text) and not is_amount(text)


def is_dated(text: str) -> bool:
    """Whether a text is mostly a period."""
    found = find_periods(text) if len(text) < _LONGEST_DATE and _DIGIT.search(text) else []
    return sum(mention.end - mention.start for mention in found) > len(text.strip()) / 2


def filled(row: Row) -> list[int]:
    return [column for column, text in enumerate(row) if text and not text.isspace()]


def amounts(row: Row) -> list[int]:
    """The columns of a row's amounts. The first cell is its label, whatever it holds."""
    return [column for column in filled(row) if column and is_amount(row[column])]


def _has_figures(row: Row) -> bool:
    texts = (text for text in row[1:] if _DIGIT.search(text))
    return any(is_amount(part) for text in texts for part in split_figures(text))


def header_of(rows: Sequence[Row]) -> range:
    """The rows between the titles and the first amounts. Empty, if there are none of either."""
    top = [filled(row) for row in rows[:TOP]]
    body = next((n for n, columns in enumerate(top) if columns[1:] and _has_figures(rows[n])), 0)
    above = [n for n, columns in enumerate(top[:body]) if columns and columns[-1] > top[body][0]]
    # A title may be centred, so a lone cell heads columns only from just above the others.
    while above[1:] and len(top[above[0]]) == 1 and above[1] > above[0] + 1:
        del above[0]
    return range(above[0], above[-1] + 1) if above else range(0)


def rewrite(
    table: Table, texts: Mapping[tuple[int, int], str], moved: Mapping[tuple[int, int], int] = {}
) -> Table:
    """The table with new texts in some cells. `moved` gives the column that a text came from."""
    if not texts:
        return table
    changed: dict[int, list[str]] = {}
    for (row, column), text in texts.items():
        if row not in changed:
            changed[row] = list(table.rows[row])
        changed[row][column] = text
    rows = tuple(tuple(changed[n]) if n in changed else row for n, row in enumerate(table.rows))
    origins = list(map(table.origin, range(len(rows))))
    for (row, column), source in moved.items():
        columns = list(origins[row].columns or range(len(rows[row])))
        columns[column] = table.origin(row).column(source)
        origins[row] = origins[row]._replace(columns=tuple(columns))
    return replace(table, rows=rows, origins=tuple(origins), boxes=())


def blank(table: Table, rows: Iterable[int]) -> Table:
    return rewrite(table, {(row, column): "" for row in rows for column in filled(table.rows[row])})


def assemble(table: Table, pieces: Iterable[tuple[Table, int, Row]]) -> Table:
    """A table like this one of other rows, each given with the table and row that it is from."""
    rows: list[Row] = []
    origins: list[Origin] = []
    places: dict[tuple[int, int], int] = {}
    sources: dict[int, Table] = {}
    for source, number, texts in pieces:
        sources[id(source)] = source
        places.setdefault((id(source), number), len(rows))
        rows.append(texts)
        origins.append(source.origin(number))
    merges = tuple(
        Merge(first, merge.column, places.get((key, merge.last_row), first), merge.last_column)
        for key, source in sources.items()
        for merge in source.merges
        if (first := places.get((key, merge.row))) is not None
    )
    names = sum((id(table), number) in places for number in range(table.name_rows))
    return replace(
        table, rows=tuple(rows), origins=tuple(origins), merges=merges, name_rows=names, boxes=()
    )
