"""The lines of a table to its rows, with wrapped cells made whole."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from ...tables.table import Box
from ...text.scales import label_units
from .columns import Column, find_columns, place_cells
from .finder import Row, has_figures
from .headers import Head, add_empty_columns, find_heads
from .page import SOFT_HYPHEN, Page, Rule, Tolerances, is_bold, overlap
from .phrases import Kind, Phrase

_OPEN_END = re.compile(
    rf"(?:[,&/{SOFT_HYPHEN}]|\w-|\b(?:and|or|of|to|for|from|in|on|at|by|the|with|before|under))$"
)
_COUNT = re.compile(r"\d,\d{3}")
_DATED_SECTION = re.compile(
    r"(?:as (?:of|at)|at|for the|fiscal|\w+ (?:\w+ )?ended) .{0,30}\d{4}", re.I
)


@dataclass
class Record:
    """A row of the grid: the lines of each of its cells, and its last line on the page."""

    cells: dict[int, list[Phrase]]
    row: Row
    has_figures: bool


@dataclass
class Part:
    """As much of a table as one page or column holds.

    Attributes:
        shift: How far it stands to the right of the table's first part.
        top: Lines above this were brought over from the foot of the page or column before.
    """

    rows: list[Row]
    heads: list[Head]
    columns: list[Column]
    records: list[Record]
    page: Page
    shift: float = 0.0
    top: float = -inf

    def box(self, phrases: list[Phrase]) -> Box | None:
        words = [word for phrase in phrases for word in phrase.words if word.base >= self.top]
        return self.page.box(words) if words else None


def read_part(header: Sequence[Row], body: Sequence[Row], page: Page, near: Tolerances) -> Part:
    columns = find_columns([row for row in body if has_figures(row)], near)
    labels = [row.line for row in body if row.line.right < columns[0].left]
    if columns[0].holds_figures and labels:  # Every label stands on a line of its own.
        columns.insert(0, Column(min(n.left for n in labels), max(n.right for n in labels)))
    columns = add_empty_columns(columns, header)
    heads = find_heads(header, columns, page.rules, near)
    return Part(
        [*header, *body], heads, columns, find_records(body, columns, page.rules, near), page
    )


def find_records(
    body: Sequence[Row], columns: list[Column], rules: list[Rule], near: Tolerances
) -> list[Record]:
    records: list[Record] = []
    tight = _tight_gap(body, near)
    placed = [place_cells(row, columns, near) for row in body]
    for number, (row, cells) in enumerate(zip(body, placed, strict=True)):
        figured = any(n and p.kind is not Kind.TEXT for n, p in cells.items()) or has_figures(row)
        record = Record({place: [phrase] for place, phrase in cells.items()}, row, figured)
        following = placed[number + 1].get(0) if placed[number + 1 :] else None
        if records and _wraps(records[-1], record, following, columns, rules, tight, near):
            last = records[-1]
            for place, lines in record.cells.items():
                last.cells.setdefault(place, []).extend(lines)
            last.row, last.has_figures = row, last.has_figures or figured
        else:
            records.append(record)
    return records


def _tight_gap(body: Sequence[Row], near: Tolerances) -> float | None:
    """The widest gap within a cell, in a table whose rows stand further apart than their lines."""
    pitches, wraps = [], []
    for upper, lower in pairwise(body):
        gap = (lower.line.base - upper.line.base) / lower.line.size
        if has_figures(upper) and has_figures(lower):
            pitches.append(gap)
        elif len(upper.phrases) == 1 and _is_lower(lower.line.text):
            wraps.append(gap)
    tight = near.tight_share * min(pitches, default=0)
    return tight if wraps and max(wraps) < tight else None


def _wraps(
    upper: Record,
    lower: Record,
    following: Phrase | None,
    columns: list[Column],
    rules: list[Rule],
    tight: float | None,
    near: Tolerances,
) -> bool:
    """Whether two lines are one row. `following` is the label of the line after them."""
    above, below = upper.row.line, lower.row.line
    gap = (below.base - above.base) / below.size
    shared = upper.cells.keys() & lower.cells.keys()
    if gap > near.leading or any(columns[place].holds_figures for place in shared - {0}):
        return False
    if upper.has_figures and lower.has_figures:
        return gap < 0.8 and not shared
    if gap < 0.8:
        return True  # figures that are set halfway between the lines of their label
    if 0 not in lower.cells:
        return lower.has_figures or not any(columns[n].holds_figures for n in lower.cells)
    if 0 not in upper.cells:
        return False
    last, label = upper.cells[0][-1], lower.cells[0][0]
    if tight and gap >= tight:
        return False
    if last.text.endswith(":") or any(
        above.base + 1 < rule.y < below.base - below.size / 2
        and overlap(rule, label) > 0
        and rule.right > last.right + below.size
        for rule in rules
    ):
        return False
    if _OPEN_END.search(last.text) or last.text.count("(") > last.text.count(")"):
        return True
    if is_bold(last.words) != is_bold(label.words):
        return False
    is_continued = _is_lower(label.text) and not _is_lower(upper.cells[0][0].text)
    if upper.has_figures:
        # "Authorized 1,000,000 shares" is set in under its item, and heads nothing below it.
        if label.left > upper.cells[0][0].left + 1 and _COUNT.search(label.text):
            return not label.text.endswith(":")
        return (
            is_continued
            and not label.text.endswith(":")
            and not (following and _is_lower(following.text))
        )
    edge = next((column.left for column in columns[1:]), below.right)
    first = label.words[0]
    slack = near.column_slack[bool(tight) and lower.has_figures] * below.size
    is_full = last.right + (first.right - first.left) + slack > edge
    states_unit = last.text.endswith(")") and any(label_units(last.text))
    if states_unit or _DATED_SECTION.fullmatch(last.text):
        return is_continued
    return is_continued or (is_full and len(last.words) > 2 and label.left > last.left - 1)


def _is_lower(text: str) -> bool:
    """Whether text starts as no label does. `iPhone` is a name."""
    return text.lstrip("(").split(" ")[0].islower() and not re.match(r"\(?\w{1,3}\) ", text)
