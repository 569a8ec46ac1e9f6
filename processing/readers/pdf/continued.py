"""A table that runs on to the next page or column, with or without its header, made one."""

import re
from collections.abc import Iterable
from dataclasses import replace

from .finder import Row
from .page import Line, Tolerances, overlap
from .phrases import as_phrase
from .prose import Text
from .rows import Part, Record

Piece = Text | list[Part]

_CONTINUED = re.compile(r"\W*\b(?:continued|cont['’]?d|cont\.)(?!\w)\W*", re.I)
_TITLE_LINES = 6
_SECTION_LINES = 3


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
    if part.heads:
        # Under a title of its own, the same header starts another table.
        if (
            foot
            or top
            or _header(part) != _header(first)
            or len(part.columns) != len(first.columns)
        ):
            return None
        return [*parts, replace(part, shift=part.columns[-1].right - first.columns[-1].right)]
    size = part.records[0].row.line.size
    if len(foot + top) > _SECTION_LINES or not (fitted := _fit(part, first, near)):
        return None
    for lines, owner in ((foot, last), (top, fitted)):
        edge = first.columns[1].left + owner.shift
        if any(
            line.right > edge or line.text[-1] == "." or line.size > near.heading_sizes[1] * size
            for line in lines
        ):
            return None
    return [
        *parts[:-1],
        replace(last, records=last.records + _sections(foot)),
        replace(fitted, records=_sections(top) + fitted.records),
    ]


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


def _sections(lines: list[Line]) -> list[Record]:
    rows = (Row(line, [as_phrase(line.words)]) for line in lines)
    return [Record({0: row.phrases}, row, has_figures=False) for row in rows]
