"""Several tables on one sheet, side by side or one under another."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from ...text.numerals import is_blank
from ...text.scales import stated_units
from ...text.terms import find_years
from ..table import Table
from .grid import (
    SAMPLE,
    TOP,
    Row,
    amounts,
    assemble,
    filled,
    header_of,
    is_amount,
    is_dated,
    is_words,
)

_SUBTITLE = re.compile(r"\s*(?:\(|(?:in|all|amounts|figures|for the|as (?:of|at))\b)", re.I)
_FOOTNOTE = re.compile(r"\s*(?:[*†]|\(\w\)|(?:notes?|sources?)\b)", re.I)
_LONGEST_UNIT = 3  # words


def split_sheet(table: Table) -> list[Table]:
    """Each table with its own titles, and those of the whole sheet."""
    bands = (band for part in _side_by_side(table) for band in _stacked(part))
    return [part for band in bands for part in ([band] if band is table else _side_by_side(band))]


def _side_by_side(table: Table) -> list[Table]:
    rows = table.rows
    blocks = _apart(rows) or _abutting(rows)
    if not blocks:
        return [table]
    cuts = [[row[block.start : block.stop] for row in rows] for block in blocks]
    headers = [header_of(cut) for cut in cuts]
    heads = [cut[header.start : header.stop] for cut, header in zip(cuts, headers, strict=True)]
    has_titles = any(
        any(map(any, cut[: h.start])) for cut, h in zip(cuts[1:], headers[1:], strict=True)
    )
    if not has_titles and heads.count(heads[0]) == len(heads) and _are_distinct(cuts):
        return [_snaking(table, blocks, headers[0].stop)]
    # A title above them all is the sheet's, unless it sits on the first table as the others' do.
    shared = min(headers[0].start - has_titles, *(_first_row(cut) for cut in cuts[1:]))
    parts = []
    for block, cut in zip(blocks, cuts, strict=True):
        left, right = ("",) * block.start, ("",) * (len(rows[0]) - block.stop)
        own = [left + row + right for row in cut]
        own[: max(shared, 0)] = rows[: max(shared, 0)]
        parts.append(assemble(table, ((table, number, row) for number, row in enumerate(own))))
    return parts


def _first_row(rows: Sequence[Row]) -> int:
    return next(number for number, row in enumerate(rows) if any(row))


def _apart(rows: Sequence[Row]) -> list[range]:
    """The runs of columns between empty ones, if there are several and each is a table."""
    width = len(rows[0])
    gaps = {c for c in range(width) if not any(row[c].strip() for row in rows)}
    runs = [list(run) for is_gap, run in groupby(range(width), gaps.__contains__) if not is_gap]
    blocks = [range(run[0], run[-1] + 1) for run in runs]
    return blocks if len(blocks) > 1 and all(_is_table(rows, block) for block in blocks) else []


def _abutting(rows: Sequence[Row]) -> list[range]:
    """Without a gap, equal runs of columns that have the same headers beside their labels."""
    width = len(rows[0])
    top = next((row for row in rows[:TOP] if all(row)), None)
    for size in range(2, width // 2 + 1) if top else ():
        assert top
        blocks = [range(start, start + size) for start in range(0, width, size)]
        if not width % size and len({top[b.start + 1 : b.stop] for b in blocks}) == 1:
            is_headed = rows.index(top) == header_of(rows).start
            return blocks if is_headed and all(_is_table(rows, b) for b in blocks) else []
    return []


def _is_table(rows: Sequence[Row], block: range) -> bool:
    """Whether some columns have headers, labels and figures of their own."""
    cut = [row[block.start : block.stop] for row in rows[:SAMPLE]]
    if len(block) < 2 or not (header := header_of(cut)):
        return False
    labels = [row[0] for row in cut[header.stop :] if amounts(row)]
    named = {
        text for text in labels if is_words(text) or (find_years(text) and not is_amount(text))
    }
    return len(named) > 1 and 2 * len(named) > len(labels)


def _are_distinct(cuts: Sequence[Sequence[Row]]) -> bool:
    labels = [{row[0] for row in cut[:SAMPLE] if amounts(row)} for cut in cuts]
    return all(left.isdisjoint(right) for left, right in pairwise(labels))


def _snaking(table: Table, blocks: list[range], body: int) -> Table:
    """One list that is set in several columns to save paper."""
    places = [
        (number, block)
        for block in blocks
        for number in range(0 if block is blocks[0] else body, len(table.rows))
    ]
    whole = assemble(table, ((table, n, table.rows[n][b.start : b.stop]) for n, b in places))
    origins = (
        origin._replace(columns=tuple(map(origin.column, block)))
        for origin, (_, block) in zip(whole.origins, places, strict=True)
    )
    return replace(whole, origins=tuple(origins), merges=())


def _stacked(table: Table) -> list[Table]:
    rows = table.rows
    if all(map(any, rows)) or not (header := header_of(rows)):
        return [table]
    starts = list(_starts(rows, header))
    if not starts:
        return [table]
    titles = [n for n in range(header.start) if any(rows[n])]
    shared = range(_own_title(rows, titles, starts[0]))
    spans = [range(start, end) for start, end in pairwise([0, *starts, len(rows)])]
    return [
        assemble(table, ((table, n, rows[n]) for n in (*(shared if span.start else ()), *span)))
        for span in spans
    ]


def _starts(rows: Sequence[Row], header: range) -> Iterator[int]:
    """The rows at which further tables begin: after a gap, with a title or unlike headers."""
    upper, body = rows[header.start : header.stop], header.stop
    for start in range(body + 1, len(rows) - 1):
        if start <= body or any(rows[start - 1]) or not any(rows[start]):
            continue
        below = rows[start : start + TOP]
        if _FOOTNOTE.match("".join(below[0])) or not (own := header_of(below)):
            continue
        lower = below[own.start : own.stop]
        figures = next(columns for row in below[own.stop :] if len(columns := filled(row)) > 1)
        if all(is_blank(row[c]) for row in lower for c in figures[1:]) or not _has_records(
            rows[body:start]
        ):
            continue
        # Under a date, the same headers start the same table's next period.
        titles = ["".join(row) for row in below[: own.start] if any(row)]
        is_titled = bool(titles) and not (lower == upper and all(map(is_dated, titles)))
        if is_titled or _are_unlike(upper, lower):
            yield start
            upper, body = lower, start + own.stop


def _has_records(rows: Sequence[Row]) -> bool:
    """Whether these are rows of a table, and no preamble such as "Invoice no: 1042"."""
    return any(amounts(row) and not row[filled(row)[0]].rstrip().endswith(":") for row in rows)


def _are_unlike(upper: Sequence[Row], lower: Sequence[Row]) -> bool:
    old, new = ({row[c] for row in rows for c in filled(row) if c} for rows in (upper, lower))
    is_dated = all(any(map(find_years, texts)) for texts in (old, new))
    return bool(lower[-1][filled(upper[-1])[0]]) and old.isdisjoint(new) and not is_dated


def _own_title(rows: Sequence[Row], titles: list[int], second: int) -> int:
    """Where the first table's own title begins. It has as many lines as the second's."""

    def is_name(number: int) -> bool:
        text = "".join(rows[number])
        is_unit = len(text.split()) <= _LONGEST_UNIT and "(" not in text and any(stated_units(text))
        return bool(text) and not (is_unit or _SUBTITLE.match(text))

    own = header_of(rows[second : second + TOP]).start
    count = max(sum(map(is_name, range(second, second + own))), 1)
    return next(iter([number for number in titles if is_name(number)][-count:]), 0)
