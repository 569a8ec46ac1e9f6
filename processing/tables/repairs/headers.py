"""What stands among the headers and heads nothing: filler, column numbers and metadata."""

import re
from dataclasses import replace

from ...text.scales import label_units, names_percent
from ...text.terms import find_years
from ..table import Table
from .grid import SAMPLE, TOP, Row, amounts, blank, filled, is_amount, is_dated, is_words, rewrite

_UNNAMED = re.compile(r"Unnamed: \d+(?:_level_\d+)?")
_FLOAT_YEAR = re.compile(r"(?:19|20)\d\d\.0")
_NUMBERED_COPY = re.compile(r"(.*[^\W\d].*|(?:19|20)\d\d)\.[1-9]")
_COLUMN_NUMBER = re.compile(r"\s*(?:\((\d{1,3})\)|\[(\d{1,3})\]|-?(\d{1,3}))\s*")
_CODE = re.compile(r"(?=.*[A-Z])[A-Z\d._]{4,}")
_LEAST_METADATA = 3  # rows


def drop_frame_filler(table: Table) -> Table:
    """What a trip through pandas leaves: `Unnamed: 3`, row numbers, `2023.0` and `2023.1`."""
    rows, first = table.rows, table.rows[0]
    top = [(r, c, text) for r, row in enumerate(rows[:TOP]) for c, text in enumerate(row) if text]
    texts = {(r, c): "" for r, c, text in top if _UNNAMED.fullmatch(text)}
    # Unnamed columns show that the real header is further down, beside a row number.
    is_numbered = any(column for _, column in texts) and (not first[0] or (0, 0) in texts)
    if is_numbered and all(row[0] == str(n) for n, row in enumerate(rows[1:])):
        texts |= {(row, 0): "" for row in range(len(rows))}
    for column, text in enumerate(first):
        if text[-2:-1] == "." and (copy := _NUMBERED_COPY.fullmatch(text)) and copy[1] in first:
            texts[0, column] = copy[1]
    if years := [(r, c) for r, c, text in top if _FLOAT_YEAR.fullmatch(text)]:
        texts |= {(r, c): rows[r][c][:-2] for r, c in _true_years(rows, years)}
    return rewrite(table, texts)


def _true_years(rows: tuple[Row, ...], cells: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """A first row of numbers that are all such years, or else a column of them."""
    top, left = cells[0]
    across = [column for row, column in cells if row == top]
    is_first = not any(
        amounts(row) or find_years(" ".join(row[left:]))
        for row in rows[:top]
        if len(filled(row)) > 1
    )
    years = [int(rows[top][column][:4]) for column in across]
    is_run = len(years) > 1 and 0 < max(years) - min(years) <= 10 * len(years)
    if is_first and is_run and set(amounts(rows[top])) <= set(across):
        return [(top, column) for column in across]
    down = [(row, left) for row in range(top, len(rows)) if is_amount(rows[row][left])]
    is_named = not left or any("year" in row[left].lower() for row in rows[:top])
    return down if is_named and all(_FLOAT_YEAR.fullmatch(rows[r][c]) for r, c in down) else []


def drop_column_numbers(table: Table) -> Table:
    """A row of 1, 2, 3 under the headers, as statistical offices print, or 0, 1, 2 above them."""
    rows = table.rows
    for number, row in enumerate(rows[: min(TOP, len(rows) - 1)]):
        if _numbers_columns(rows, number) and number >= table.name_rows:
            return blank(table, [number])
        if amounts(row):
            break
    return table


def _numbers_columns(rows: tuple[Row, ...], number: int) -> bool:
    row, below = rows[number], rows[number + 1]
    columns = [c for c in filled(row) if c or row[c].strip("() ") not in ("A", "a")]
    matches = [_COLUMN_NUMBER.fullmatch(row[column]) for column in columns]
    values = [int(match[match.lastindex or 0]) for match in matches if match]
    if len(columns) < 3 or len(values) < len(columns) or values[0] > 2:
        return False
    if values != list(range(values[0], values[0] + len(values))):
        return False
    if number == 0:
        return columns == values and len(filled(below)) > 1 and not amounts(below)
    heads = {tuple(above[column] for above in rows[:number]) for column in columns}
    # In a list of small numbers, it is only the first record.
    is_record = not columns[0] and row[0].strip().isdigit() and is_amount(below[0])
    return len(heads) == len(columns) and not is_record


def set_metadata_aside(table: Table) -> Table:
    """Above a time series, the rows of codes, release dates and counts are notes, not headers."""
    rows = table.rows
    if len(rows) < _LEAST_METADATA + 3 or not any(is_dated(row[0]) for row in rows[-TOP:]):
        return table
    top = next((n for n, row in enumerate(rows[:TOP]) if any(row[1:])), len(rows))
    body = next((n for n in range(top + 1, len(rows))[: 2 * TOP] if is_dated(rows[n][0])), top)
    keyed = [n for n in range(top + 1, body) if is_words(rows[n][0])]
    wordy = [n for n in keyed if any(rows[n][1:]) and not amounts(rows[n])]
    if len(keyed) < _LEAST_METADATA or len(wordy) < 2:
        return table
    series = [is_dated(row[0]) for row in rows[body : body + SAMPLE] if amounts(row)]
    if len(series) < 2 or sum(series) < 0.9 * len(series):
        return table
    asides = frozenset(n for n in keyed if not _heads_columns(rows[n]))
    return replace(table, asides=asides) if asides else table


def _heads_columns(row: Row) -> bool:
    texts = {text.strip() for text in row[1:]} - {""}
    if any(any(label_units(text)) or names_percent(text) for text in texts):
        return True
    names = [text for text in texts if is_words(text) and not is_dated(text)]
    return len(texts) > 1 and not all(map(_CODE.fullmatch, names))
