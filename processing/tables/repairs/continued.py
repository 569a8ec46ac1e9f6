"""A table that goes on past a page's end, with or without its header."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import chain

from ..structure import Structure
from ..table import Table
from .grid import SAMPLE, TOP, Row, amounts, assemble, blank, filled, header_of

_CONTINUED = re.compile(
    r"\W*(?:table \w+\W+)?\b(?:continued|cont['’]?d|cont\.)(?: (?:on|from|overleaf)\b.*)?\W*", re.I
)
_PAGE = re.compile(r"\W*(?:page ?)?(?:[A-Z]-)?\d{1,3}(?: ?(?:of|/) ?\d+)?\W*|\W*", re.I)
_MARGIN_LINES = 10
_PAGE_SHEET = re.compile(r"page\W*\d+", re.I)


def continues(
    upper: Table, latest: Table, lower: Table, between: Sequence[str], said: Collection[str]
) -> bool:
    """Whether a table is the rest of the one before it.

    Args:
        upper, latest: The first part of that table, and the last so far.
        between: The paragraphs that stand between them.
        said: What may be printed again on a new page: the first one's title, and running heads.
    """
    if upper.boxes or not (upper.rows and lower.rows) or len(upper.rows[0]) != len(lower.rows[0]):
        return False  # The PDF reader has joined its own, by where their columns stand.
    if lower.sheet is not None and not _PAGE_SHEET.fullmatch(lower.sheet):
        return False
    lines = [*between, *lower.notes]
    if len(lines) > _MARGIN_LINES:
        return False
    known = {_plain(text) for text in (*said, *upper.notes)}
    if not all(_is_margin(line, known) for line in lines) or not header_of(upper.rows):
        return False
    start = _resumes_at(upper, lower)
    if start is None:
        return False
    if any(map(_CONTINUED.search, chain(lines, *lower.rows[:start]))):
        return True
    last = next(row for row in reversed(latest.rows) if filled(row))
    if not start and any(map(_is_grand_total, last)) and latest.page == lower.page and not lines:
        return False
    if start and any(map(Structure.is_total_name, last)):
        return False
    # The same labels again are another period's or another company's. A list's repeat anyway.
    old = {_label(row) for row in latest.rows[-SAMPLE:] if amounts(row)}
    new = [_label(row) for row in lower.rows[start:][:SAMPLE] if amounts(row)]
    return bool(new) and (
        3 * len(set(new)) <= len(new) or 2 * len(old.intersection(new)) < len(new)
    )


def join(parts: Sequence[Table]) -> Table:
    """One table of the parts that `continues` has found, with the header once."""
    first = parts[0]
    if len(parts) == 1:
        return first
    starts = [0, *(_resumes_at(first, part) or 0 for part in parts[1:])]
    pieces = (
        (part, number, part.rows[number])
        for part, start in zip(parts, starts, strict=True)
        for number in range(start, len(part.rows))
    )
    return replace(
        assemble(first, pieces), decimal=next((p.decimal for p in parts if p.decimal), None)
    )


def drop_repeated_headers(table: Table) -> Table:
    """Within one grid, the header and page number that each printed page has left."""
    rows = table.rows
    top = next((row for row in rows[:TOP] if len(filled(row)) > 1), None)
    if top is None or rows.count(top) < 2 or not (header := header_of(rows)):
        return table
    known = {_plain(text) for row in rows[: header.start] for text in row}
    dropped: list[int] = []
    for start in (n for n in range(header.stop, len(rows)) if rows[n] == top):
        end = start + len(header)
        if rows[start:end] != rows[header.start : header.stop] or end == len(rows):
            continue
        while len(filled(rows[start - 1])) < 2 and _is_margin("".join(rows[start - 1]), known):
            start -= 1
        is_open = not any(map(Structure.is_total_name, rows[start - 1]))
        if is_open and amounts(rows[start - 1]) and amounts(rows[end]):
            dropped += range(start, end)
    return blank(table, dropped)


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, _CONTINUED.sub("", text))).lower()


def _is_margin(line: str, known: Collection[str]) -> bool:
    return len(line) < 300 and (bool(_PAGE.fullmatch(line)) or _plain(line) in {"", *known})


def _is_grand_total(text: str) -> bool:
    return text.strip().lower() in ("total", "grand total")


def _label(row: Row) -> Row:
    return row[: amounts(row)[0]]


def _resumes_at(upper: Table, lower: Table) -> int | None:
    """The first row of the lower table that is new, if its columns are the upper one's."""
    own, first = header_of(lower.rows), header_of(upper.rows)
    if own:
        above = [
            [list(map(_plain, t.rows[n])) for n in h] for t, h in ((lower, own), (upper, first))
        ]
        titles = {_plain(text) for row in upper.rows[: first.start] for text in row}
        is_same = all(_is_margin("".join(row), titles) for row in lower.rows[: own.start])
        return own.stop if is_same and above[0] == above[1] else None
    used = [{c for row in t.rows[:SAMPLE] for c in amounts(row)} for t in (lower, upper)]
    return 0 if used[0] and used[0] <= used[1] and 2 * len(used[0]) > len(used[1]) else None
