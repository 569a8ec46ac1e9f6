"""A merged cell that a converter has written into each of its columns."""

import re
from collections import Counter
from collections.abc import Sequence

from ...text.currencies import CURRENCY
from ..structure import Cell
from ..table import Table
from .grid import Row, is_words, rewrite

_OPENER = re.compile(rf"\(?{CURRENCY} ?\(?|\(")
_CLOSER = re.compile(r"\) ?%?|% ?\)?")
_LONG_TITLE = 25  # characters, from which two cells alike are no chance


def drop_repeated_titles(table: Table) -> Table:
    """A title or section label that fills its whole row."""
    width = len(table.rows[0])
    rows = [
        number
        for number, row in enumerate(table.rows)
        if row[0] == row[-1] and row[0] and row.count(row[0]) == width
        if is_words(row[0]) and (width > 2 or len(row[0]) >= _LONG_TITLE)
    ]
    return rewrite(table, {(row, column): "" for row in rows for column in range(1, width)})


def drop_repeated_columns(table: Table) -> Table:
    """Neighbours that are the same from the header down, but for signs, are one column."""
    rows = table.rows
    groups = [[0]]
    for column in range(1, len(rows[0])):
        if _are_twins(rows, groups[-1], column):
            groups[-1].append(column)
        else:
            groups.append([column])
    texts: dict[Cell, str] = {}
    moved: dict[Cell, int] = {}
    for group in (group for group in groups if len(group) > 1):
        uses = Counter(c for row in rows for c in group if _is_value(row[c]))
        target = max(group, key=uses.__getitem__)
        for number, row in enumerate(rows):
            texts |= {(number, column): "" for column in group}
            texts[number, target] = _joined([row[column] for column in group])
            source = max((target, *group), key=lambda c: (_is_value(row[c]), bool(row[c].strip())))
            if source != target:
                moved[number, target] = source
    return rewrite(table, texts, moved)


def _is_value(text: str) -> bool:
    text = text.strip()
    return bool(text) and not (
        len(text) < 7 and (_OPENER.fullmatch(text) or _CLOSER.fullmatch(text))
    )


def _are_twins(rows: Sequence[Row], group: list[int], column: int) -> bool:
    alike = signed = 0
    for row in rows:
        own, other = row[column], row[group[-1]]
        if own and own == other:
            alike += 1
        elif own and _is_value(own):
            if any(row[c] != own and _is_value(row[c]) for c in group):
                return False
            # Under one header, two columns may take turns, as debits and credits do.
            signed += 1 if other.strip() else -len(rows) * bool(alike)
        elif own.strip() and other.strip():
            signed += 1
    return alike > 0 and alike + signed > 1


def _joined(texts: list[str]) -> str:
    value = next(filter(_is_value, texts), None)
    if value is None:
        return next(filter(str.strip, texts), "")
    place = texts.index(value)
    signs = (
        [t.strip() for t in dict.fromkeys(some) if t != value]
        for some in (texts[:place], texts[place:])
    )
    return value.join(map("".join, signs))
