"""Labels that a page's width has wrapped, or a database has run together."""

import re
from collections.abc import Sequence
from operator import itemgetter

from ..structure import Cell
from ..table import Table
from .grid import SAMPLE, Row, amounts, filled, header_of, is_words, rewrite

_GOES_ON = re.compile(
    r"\s*(?!of which|thereof|including|less\b|plus\b|add\b|[ivx]+\b|[a-z]\W)[a-z]+(?![\w.)-])"
)
_BREAKS_OFF = re.compile(r"(?:,|\s(?:and|or|&))\s*$")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_NAME = re.compile(r"[A-Za-z][A-Za-z\d]*")
# With one of these, the names are a database's fields, and no brands such as "PayPal".
_FIELD = re.compile(
    r"\b(?:total|net|gross|revenues?|sales|costs?|income|expenses?|profit|assets|cash|price|amount"
    r"|date|name|id|count|rate|value|of|and|per)\b",
    re.I,
)


def join_wrapped_labels(table: Table) -> Table:
    """A label on two or three rows goes whole to the one that has the figures."""
    rows = table.rows
    if "" not in map(itemgetter(-1), rows) or not (header := header_of(rows)):
        return table
    column = min(filled(row)[0] for row in rows[header.start :][:SAMPLE] if filled(row))
    texts: dict[Cell, str] = {}
    end = header.stop
    while (start := end) < len(rows):
        end += 1
        while end < len(rows) and _runs_on(rows, start, end, column):
            end += 1
        if end - start == 1:
            continue
        own = [n for n in range(start, end) if len(filled(rows[n])) > 1]
        # Several rows of figures that go on from one label stand under a heading.
        if len(own) == 1 and amounts(rows[own[0]]) and not rows[end - 1][column].endswith(":"):
            first, *rest = (rows[n][column].rstrip() for n in range(start, end))
            texts |= {(n, column): "" for n in range(start, end)}
            texts[own[0], column] = " ".join([first, *map(str.strip, rest)])
    return rewrite(table, texts)


def _runs_on(rows: Sequence[Row], start: int, row: int, column: int) -> bool:
    above, own = rows[row - 1][column], rows[row][column]
    if not (own and rows[start][column].lstrip()[:1].isupper()) or above.rstrip()[-1:] in ":.":
        return False
    return bool(_GOES_ON.match(own) or (_BREAKS_OFF.search(above) and is_words(own)))


def part_camel_case(table: Table) -> Table:
    """`CostOfRevenue` as words, in a header or a first column that is mostly written so."""
    rows = table.rows
    top = next((n for n, row in enumerate(rows[:SAMPLE]) if len(filled(row)) > 1), 0)
    cells = []
    if _are_fields(rows[top]):
        cells += [(top, column) for column in filled(rows[top])]
    if _are_fields([row[0] for row in rows[top + 1 : top + SAMPLE]]):
        cells += [(row, 0) for row in range(top + 1, len(rows))]
    names = {(r, c): rows[r][c] for r, c in cells if _NAME.fullmatch(rows[r][c].strip())}
    return rewrite(table, {c: _HUMP.sub(" ", t) for c, t in names.items() if _HUMP.search(t)})


def _are_fields(texts: Sequence[str]) -> bool:
    names = [text.strip() for text in texts if text.strip()[:1].isalpha()]
    humped = [
        _HUMP.sub(" ", name) for name in names if _NAME.fullmatch(name) and _HUMP.search(name)
    ]
    spaced = sum(" " in name for name in names)
    return len(humped) > spaced and any(map(_FIELD.search, humped))
