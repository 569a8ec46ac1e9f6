"""The parts of a table to one grid of text, with its indentation and each cell's box."""

from collections.abc import Sequence

from ...tables.table import Box, Merge, Table
from ...text.numerals import DecimalMark
from ..cells import make_table
from .page import Tolerances, unwrap
from .phrases import Kind
from .rows import Part

_DEEPEST_INDENT = 24


def build_table(parts: Sequence[Part], decimal: DecimalMark | None, near: Tolerances) -> Table:
    """The first part's header, above the rows of them all."""
    first, width = parts[0], len(parts[0].columns)
    records = [(part, record) for part in parts for record in part.records]
    depth = max((head.level + 1 for head in first.heads), default=0)
    grid = [[""] * width for _ in range(depth + len(records))]
    boxes: list[list[Box | None]] = [[None] * width for _ in grid]
    merges = []
    for head in first.heads:
        row, column = depth - 1 - head.level, head.span[0]
        grid[row][column], boxes[row][column] = head.text, first.box(head.phrases)
        if len(head.span) > 1:
            merges.append(Merge(row, column, row, head.span[-1]))
    margin = min(
        (r.cells[0][0].left - part.shift for part, r in records if 0 in r.cells), default=0
    )
    step = near.indent * first.records[-1].row.line.size
    for row, (part, record) in enumerate(records, depth):
        # A lone phrase above the figures names the panel beneath it.
        is_panel = not record.has_figures and len(record.cells) == 1 and width > 2
        for place, lines in record.cells.items():
            text, column = unwrap(phrase.text for phrase in lines), 0 if is_panel else place
            if place == 0 and lines[0].kind is Kind.TEXT:
                indent = round((lines[0].left - part.shift - margin) / step)
                text = " " * min(indent, _DEEPEST_INDENT) + text
            grid[row][column], boxes[row][column] = text, part.box(lines)
    return make_table(
        grid,
        decimal,
        merges=tuple(sorted(merges)),
        page=first.page.number,
        boxes=tuple(map(tuple, boxes)) if first.page.view else (),
    )
