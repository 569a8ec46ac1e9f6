"""A table that runs on to the next page or column, with or without its header, made one."""

import re
from collections.abc import Iterable
from dataclasses import replace

from .finder import Row, find_tables
from .headers import names_period
from .page import Line, Tolerances, overlap
from .phrases import find_phrases
from .prose import Text
from .rows import Part, find_records, read_part

Piece = Text | list[Part]

_CONTINUED = re.compile(r"\W*\b(?:continued|cont['’]?d|cont\.)(?!\w)\W*", re.I)
_TITLE_LINES = 6
_SECTION_LINES = 5


def join_parts(regions: Iterable[list[Piece]], near: Tolerances) -> list[Piece]:
    """The pieces of all regions, where a table takes in the one that continues it."""
    pieces: list[Piece] = []
    for region in (_share_headers(region, near) for region in regions):
        match pieces[-3:], region:
            case [Text() as title, list(parts), Text() as foot], [Text() as top, [part], *rest]:
                between = _new_lines(foot, title), _new_lines(top, title)
                if joined := _continuation(parts, part, *between, near):
                    pieces[-2:] = [joined, *rest]
                    continue
        match pieces[-1:], region:
            case [Text() as foot], [Text() as top, [part], *rest]:
                if whole := _with_stranded_header(foot, top, part, near):
                    pieces[-1:] = [*whole, *rest]
                    continue
        pieces += region
    return pieces


def _share_headers(region: list[Piece], near: Tolerances) -> list[Piece]:
    """A table without a header, a line or two under one with the same columns, has that one's."""
    for place in range(len(region) - 2):
        match region[place : place + 3]:
            case [[Part() as upper], Text(lines=lines), [Part(heads=[]) as lower]]:
                fitted = _fit(lower, upper, near) if len(lines) <= _SECTION_LINES else None
                if fitted and not fitted.shift and len(lower.columns) == len(upper.columns):
                    region[place + 2] = [replace(lower, heads=upper.heads)]
    return region


def _with_stranded_header(
    foot: Text, top: Text, part: Part, near: Tolerances
) -> list[Piece] | None:
    """The text and the table anew, if its dated header was left at the foot of the last page."""
    if not foot.lines or len(top.lines) > _SECTION_LINES:
        return None
    own = [*_rows(top.lines, near), *part.rows]
    first = own[0].line
    across = top.left - foot.left
    if overlap(top, foot) > 0 and abs(top.right - foot.right - across) > first.size:
        across = 0  # neither the next column nor a facing page
    down = first.base - near.leading * first.size - foot.lines[-1].base
    moved = [_moved(line, across, down) for line in foot.lines[-_TITLE_LINES:]]
    rows = [*_rows(moved, near), *own]
    start, body, end = next(find_tables(rows, near), (0, 0, 0))
    stranded = rows[start : min(body, len(moved))]
    if end < len(rows) or not any(names_period(p) for row in stranded for p in row.phrases):
        return None
    whole = read_part(rows[start:body], rows[body:], part.page, near)
    kept = foot._replace(lines=foot.lines[: start - len(moved)])
    return [kept, [replace(whole, top=first.base - first.size / 2)]]


def _moved(line: Line, across: float, down: float) -> Line:
    words = [
        word._replace(left=word.left + across, right=word.right + across, base=word.base + down)
        for word in line.words
    ]
    return Line(words, line.base + down, line.size)


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, _CONTINUED.sub("", text))).lower()


def _new_lines(text: Text, title: Text) -> list[Line]:
    """The lines that do more than repeat the table's title and say that it goes on."""
    said = {_plain(line.text) for line in title.lines[-_TITLE_LINES:]}
    return [
        line
        for line in text.lines
        if _plain(line.text) not in said
        and not (_CONTINUED.match(line.text) and len(line.words) < 7)
    ]


def _continuation(
    parts: list[Part], part: Part, foot: list[Line], top: list[Line], near: Tolerances
) -> list[Part] | None:
    """The parts with one more, if it continues them past the lines at the break."""
    first, last = parts[0], parts[-1]
    if not (_are_labels(foot, last, near) and _are_labels(top, part, near)):
        return None
    if part.heads:
        # Under a title of its own, the same header starts another table.
        end = last.rows[-1].line
        has_title = top or (foot and foot[0].base - end.base > near.margin_gap * end.size)
        if has_title or _header(part) != _header(first) or len(part.columns) != len(first.columns):
            return None
        joined: Part | None = replace(part, shift=part.columns[-1].right - first.columns[-1].right)
    else:
        # A line above the first figures may be the start of their label.
        records = find_records([*_rows(top, near), *part.rows], part.columns, part.page.rules, near)
        joined = _fit(replace(part, records=records), first, near)
    labels = find_records(_rows(foot, near), last.columns, last.page.rules, near)
    return [*parts[:-1], replace(last, records=last.records + labels), joined] if joined else None


def _are_labels(lines: list[Line], part: Part, near: Tolerances) -> bool:
    """Whether the lines between a part and the break could stand in its first column."""
    edge, size = part.columns[:2][-1].left, part.rows[-1].line.size
    return len(lines) <= _SECTION_LINES and all(
        line.right < edge and line.text[-1] != "." and line.size < near.heading_sizes[1] * size
        for line in lines
    )


def _rows(lines: list[Line], near: Tolerances) -> list[Row]:
    return [Row(line, find_phrases(line, near)) for line in lines]


def _header(part: Part) -> list[tuple[range, str]]:
    return [(head.span, _plain(head.text)) for head in part.heads if head.span[0]]


def _fit(part: Part, first: Part, near: Tolerances) -> Part | None:
    """The part in the first one's columns. Facing pages may set them further left or right."""
    if min(len(part.columns), len(first.columns)) < 2:
        return None
    slack = near.off_centre * part.records[0].row.line.size
    shifts = [0.0]
    if len(part.columns) == len(first.columns):
        shifts.append(part.columns[-1].right - first.columns[-1].right)
    for shift in shifts:
        wanted = [replace(c, left=c.left + shift, right=c.right + shift) for c in first.columns]
        places = [
            next((n for n, other in enumerate(wanted) if overlap(column, other) > 0), -1)
            for column in part.columns
        ]
        is_aligned = all(
            abs(column.right - wanted[place].right) < slack
            for column, place in zip(part.columns, places, strict=True)
            if column.holds_figures and place
        )
        if is_aligned and places[0] == 0 and places == sorted(set(places)):
            records = [
                replace(record, cells={places[n]: cell for n, cell in record.cells.items()})
                for record in part.records
            ]
            return replace(part, records=records, shift=shift)
    return None
