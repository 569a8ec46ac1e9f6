"""Which lines of a region are tables: a run of rows with figures, and the header above it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...text.scales import label_units
from .page import Line, Tolerances, centre, overlap
from .phrases import Kind, Phrase

_MAX_BETWEEN = 8  # lines without figures between two rows
_MAX_HEADER = 14  # lines
_RECENT = 12  # rows, by which the next one is judged
_SENTENCE = re.compile(r"[a-z)]{4}\.$|\b(?:follows|following|below)\b.*:$|^The following\b")


class Row(NamedTuple):
    """A line and its phrases."""

    line: Line
    phrases: list[Phrase]


class Found(NamedTuple):
    """Where a table's header starts, where its body starts, and where it ends."""

    start: int
    body: int
    end: int


def find_tables(rows: Sequence[Row], near: Tolerances) -> Iterator[Found]:
    floor = 0
    for run in _runs(rows, near):
        figured = [rows[n] for n in run]
        figures = _figures(figured)
        start, body = _header(rows, floor, run[0], figures, near)
        end = run[-1] + 1
        while (
            end < len(rows)
            and not has_figures(rows[end])
            and _trails(rows[end - 1], rows[end], figures, near)
        ):
            end += 1
        if _is_table(figured, has_header=start < body):
            yield Found(start, body, end)
            floor = end


def has_figures(row: Row) -> bool:
    """Whether a line reads as data. Headers hold numbers too: years, durations, `(1)`."""
    first, *rest = row.phrases
    kinds = [phrase.kind for phrase in rest]
    amounts = kinds.count(Kind.AMOUNT)
    if amounts and rest[-1].kind is Kind.TEXT and len(rest[-1].words) > 6 and amounts < 2:
        return first.kind is Kind.TEXT and rest[0].left - first.right > row.line.size
    if amounts:
        return kinds.count(Kind.YEAR) < max(2, amounts + 1) or not _are_periods(rest)
    if first.kind is not Kind.TEXT or any(label_units(first.text)) or Kind.TEXT in kinds:
        return False
    if Kind.YEAR in kinds:
        return not _are_periods(rest)
    return bool(rest) and not any(phrase.text[:2] in ("19", "20") for phrase in rest)


def _are_periods(phrases: list[Phrase], step: int = 10) -> bool:
    """Whether the years among these follow each other, as amounts such as 1950 and 2087 do not."""
    years = sorted(int(re.sub(r"\D", "", p.text)[:4]) for p in phrases if p.kind is Kind.YEAR)
    return all(later - earlier <= step for earlier, later in pairwise(years))


def _figures(rows: Sequence[Row]) -> list[Phrase]:
    return [
        p for row in rows for p in row.phrases[len(row.phrases) > 1 :] if p.kind is not Kind.TEXT
    ]


def _over(row: Row, figures: list[Phrase]) -> list[Phrase]:
    return [p for p in row.phrases if any(overlap(p, figure) > 0 for figure in figures)]


def _gap(upper: Row, lower: Row) -> float:
    return (lower.line.base - upper.line.base) / max(upper.line.size, lower.line.size)


def _runs(rows: Sequence[Row], near: Tolerances) -> list[list[int]]:
    """The places of the rows with figures, table by table."""
    runs: list[list[int]] = []
    for place, row in enumerate(rows):
        is_total = len(row.phrases) == 1 and row.phrases[0].kind is Kind.AMOUNT
        if not (is_total or has_figures(row)):
            continue
        figures = _figures([rows[n] for n in runs[-1][-_RECENT:]]) if runs else []
        if runs and _continues(rows[runs[-1][-1] : place + 1], figures, near):
            runs[-1].append(place)
        elif not is_total:
            runs.append([place])
    return runs


def _continues(stretch: Sequence[Row], figures: list[Phrase], near: Tolerances) -> bool:
    """Whether the last of these lines is a further row of the table that has the first."""
    last, *between, row = stretch
    if len(between) > _MAX_BETWEEN:
        return False
    gaps = [_gap(*pair) for pair in pairwise(stretch)]
    if max(gaps) > near.row_gap:
        return False
    if not _over(row, figures) and (len(row.phrases) == 1 or max(gaps) > near.header_gap):
        return False
    if (
        sum(
            len(n.phrases) == 1 and len(n.line.words) > 6 and bool(_over(n, figures))
            for n in between
        )
        > 2
    ):
        return False  # a paragraph
    edge = min(figure.left for figure in figures)
    for place, other in enumerate(between):
        over = _over(other, figures)
        if (
            other.line.size > near.heading_sizes[1] * max(last.line.size, row.line.size)
            and max(gaps) > near.header_gap
        ):
            return False
        if (
            len(other.phrases) == 1
            and len(other.line.words) > 5
            and _SENTENCE.search(other.line.text)
        ):
            return False
        if (over and over[0].left >= edge - 4 * other.line.size) or len(over) > 1:
            if _is_header(other, over, figures, gaps[place], near):
                return False
        elif over and min(gaps[place : place + 2]) > near.leading and len(other.line.words) > 8:
            return False
    return True


def _is_header(
    row: Row, over: list[Phrase], figures: list[Phrase], gap: float, near: Tolerances
) -> bool:
    """Whether text above figures names their columns anew. One phrase only names a panel."""
    if len(over) == 1 and not all(overlap(over[0], figure) > 0 for figure in figures[-4:]):
        return False
    if gap <= near.leading and all(phrase.kind is Kind.OTHER for phrase in over):
        return False  # the second line of each cell
    has_label = row.phrases[0] is not over[0] and not any(label_units(row.phrases[0].text))
    is_dated = all(re.search(r"(?:19|20)\d\d", phrase.text) for phrase in over[:2])
    if has_label and all(phrase.kind is Kind.YEAR for phrase in over):
        return _are_periods(over, step=1) or gap > near.header_gap  # or amounts, as 2004 and 2001
    return not has_label or is_dated or gap > near.header_gap - 0.8


def _header(
    rows: Sequence[Row], floor: int, first: int, figures: list[Phrase], near: Tolerances
) -> tuple[int, int]:
    """Where the header above the row `first` starts and ends. Labels may stand between the two."""
    edge = min(figure.left for figure in figures)
    left = min(row.line.left for row in rows)
    right = max(row.line.right for row in rows)
    start = body = labels = first
    for place in range(first - 1, max(floor, first - _MAX_HEADER) - 1, -1):
        row, has_header = rows[place], start < body
        line, last = row.line, row.phrases[-1]
        gap = _gap(row, rows[place + 1])
        if gap > (near.header_gap if has_header else near.row_gap):
            break
        is_alone = len(row.phrases) == 1
        is_centred = (
            is_alone
            and abs(centre(line) - (left + right) / 2) < line.size
            and line.left > left + 3 * line.size
        )
        if is_alone and (
            centre(last) < edge - line.size
            or last.left < edge - 8 * line.size
            or line.left < rows[first].line.left + line.size < edge
        ):
            # It stands among the labels: a section, a line of the corner cell, or prose.
            is_prose = last.right > edge and (has_header or gap > near.leading)
            if is_prose or (len(line.words) > 5 and _SENTENCE.search(line.text)):
                break
            if has_header and (gap > near.leading or start - place > 2):
                break
            if labels == place + 1 and gap <= near.leading and not is_centred:
                labels = place
        elif (
            has_figures(row)
            or (is_centred and has_header and gap > near.leading - 0.2)
            or any(
                len(p.words) > 7 and p.left < edge - 8 * line.size and p.right > edge
                for p in row.phrases
            )
        ):
            break
        else:
            start, body = place, body if has_header else place + 1
    if start == body:
        # Without a header, only the line just above can be told from a title.
        is_label = labels < first and (
            rows[first - 1].line.text.endswith(":") or rows[first].line.text[0].islower()
        )
        return first - is_label, first - is_label
    return start, body


def _trails(last: Row, row: Row, figures: list[Phrase], near: Tolerances) -> bool:
    """Whether a line under the last figures is the rest of their label."""
    if _gap(last, row) > near.leading or _over(row, figures):
        return False
    is_halfway = last.phrases[0].kind is not Kind.TEXT and _gap(last, row) < 1
    return is_halfway or row.line.text[0].islower()


def _is_table(rows: list[Row], has_header: bool) -> bool:
    """The scattered numbers of a chart have no labels, and a number in prose has no header."""
    firsts = [row.phrases[0] for row in rows]
    labelled = sum(
        first.kind is Kind.YEAR or (first.kind is not Kind.AMOUNT and not first.text.isdigit())
        for first in firsts
    )
    widths = [len(row.phrases) for row in rows]
    is_grid = widths.count(max(widths)) >= 0.7 * len(rows)
    if len(rows) == 1:
        return has_header
    return labelled >= len(rows) / 3 or is_grid
