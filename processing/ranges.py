"""Rows and columns as operands. A range runs over the whole table, read by the model or not."""

import math
import re
from collections import Counter
from dataclasses import dataclass

from .document import Document
from .graph import Node, NodeType, cell_node
from .layout import Cell, Layout
from .scales import Scale
from .terms import find_terms, find_years

_DERIVED = re.compile(r"\b(?:change|variance|increase|decrease|growth|diff\w*|vs|notes?)\b", re.I)


@dataclass(frozen=True)
class Range:
    """The like figures of one row or column, without its totals."""

    document: Document
    cells: list[Cell]
    is_row: bool
    unit: Scale | None

    @property
    def values(self) -> list[float]:
        return [_value(self.document.layout, cell) for cell in self.cells]

    @property
    def name(self) -> str:
        """What the row or column is called."""
        layout, first = self.document.layout, self.cells[0]
        names = layout.labels[first[0]] if self.is_row else layout.headers(first)
        words = " ".join(layout.text(cell) for cell in names).split()
        return " ".join(words) or ("row" if self.is_row else "column")

    def labels(self, chosen: list[Cell]) -> list[Node]:
        """For some cells of the range, the header or label that tells each from the others."""
        layout = self.document.layout
        names = {
            cell: layout.headers(cell) if self.is_row else layout.labels[cell[0]][::-1]
            for cell in self.cells
        }
        uses = Counter(layout.text(name) for found in names.values() for name in found)
        years = Counter(layout.year_of(found) for found in names.values())
        by_year = None not in years and max(years.values()) == 1
        labels = []
        for cell in chosen:
            found = [n for n in names[cell] if layout.passage(n).years or not by_year]
            name = min(reversed(found), key=lambda n: uses[layout.text(n)], default=cell)
            node = cell_node(self.document, name)
            labels.append(_year_word(node) if by_year and _is_date(node) else node)
        return labels


def _is_date(node: Node) -> bool:
    return len(node.passage.years) == 1 and not re.search(r"\b[QH]\d", node.text)


def _year_word(node: Node) -> Node:
    words = node.passage.words
    offset = next((i for i, word in enumerate(words) if find_years(word.text)), None)
    if offset is None or len(words) == 1:
        return node
    return Node(NodeType.CELL_WORD, node.passage, offset=offset, number=words[offset].number)


def _value(layout: Layout, cell: Cell) -> float:
    number = layout.number(cell)
    return number.value if number else 0.0


def row_range(document: Document, anchor: Cell) -> Range:
    """The figures of a row that measure what the anchor does: no totals, changes or shares."""
    layout = document.layout
    is_percent = document.unit(anchor) is Scale.PERCENT
    cells = [(anchor[0], column) for column in layout.figure_columns]
    cells = [
        cell
        for cell in cells
        if layout.number(cell) and (document.unit(cell) is Scale.PERCENT) == is_percent
    ]

    def is_derived(cell: Cell) -> bool:
        headers = layout.headers(cell)[-1:]
        return layout.is_total(headers) or any(_DERIVED.search(layout.text(h)) for h in headers)

    def measure(cell: Cell) -> tuple[str, ...]:
        undated = [header for header in layout.headers(cell) if not layout.passage(header).years]
        return tuple(term for header in undated for term in find_terms(layout.text(header)))

    plain = [cell for cell in cells if is_derived(cell) == is_derived(anchor)]
    measures = {cell: measure(cell) for cell in plain}
    alike = [cell for cell in plain if measures[cell] == measures[anchor]]
    # Under "Amount" and "Share" for each year, the anchor picks one. Under months it cannot.
    if len(alike) > 1 and len(set(measures.values())) <= 3:
        plain = alike
    return Range(document, plain, True, document.unit(anchor))


def column_range(document: Document, anchor: Cell) -> Range:
    """The figures of a column within the anchor's section, without totals and subtotals."""
    layout = document.layout
    row, column = anchor
    cells = [(r, column) for r in layout.data_rows if layout.number((r, column))]
    section = [cell for cell in cells if layout.sections[cell[0]] == layout.sections[row]]
    # Sections that each end in a subtotal are parts of one whole if a grand total follows.
    if len(section) > 1 and not _has_grand_total(layout, cells):
        cells = section
    elif len(section) == 1:
        label = [layout.text(cell) for cell in layout.labels[row]]
        same = [c for c in cells if [layout.text(n) for n in layout.labels[c[0]]] == label]
        cells = same if len(same) > 1 else cells
    is_percent = document.unit(anchor) is Scale.PERCENT
    has_marks = {bool((n := layout.number(c)) and n.scale is Scale.PERCENT) for c in cells}
    if len(has_marks) > 1:
        cells = [cell for cell in cells if (document.unit(cell) is Scale.PERCENT) == is_percent]
    return Range(document, _without_totals(layout, cells) or [anchor], False, document.unit(anchor))


def _is_sum(layout: Layout, total: float, parts: list[Cell]) -> bool:
    return len(parts) > 1 and _equal(total, math.fsum(_value(layout, cell) for cell in parts))


def _equal(total: float, running: float) -> bool:
    return total != 0 and math.isclose(total, running, rel_tol=1e-9)


def _has_grand_total(layout: Layout, cells: list[Cell]) -> bool:
    *rest, last = cells
    return layout.is_total(layout.labels[last[0]]) and _is_sum(
        layout, _value(layout, last), _without_totals(layout, rest)
    )


def _without_totals(layout: Layout, cells: list[Cell]) -> list[Cell]:
    """Leave out rows that are called totals, or that add up the rows above or beneath them.

    An unnamed total must add up in several columns, and not be the third of 10, 20, 30.
    """
    parents = {parent for cell in cells for parent in layout.parents[cell[0]]}
    kept: list[Cell] = []
    since, running, overall = 0, 0.0, 0.0
    for cell in cells:
        labels, value = layout.labels[cell[0]], _value(layout, cell)
        if (
            layout.is_total(labels)
            or (_equal(value, running) and _adds_up(layout, cell, kept[since:]))
            or (_equal(value, overall) and _adds_up(layout, cell, kept))
        ):
            since, running = len(kept), 0.0
        elif not parents.intersection(labels):
            kept.append(cell)
            running, overall = running + value, overall + value
    if (
        kept
        and _equal(2 * _value(layout, kept[0]), overall)
        and _adds_up(layout, kept[0], kept[1:])
    ):
        return kept[1:]
    return kept


def _adds_up(layout: Layout, total: Cell, parts: list[Cell]) -> bool:
    if len(parts) == 2 and _value(layout, parts[1]) == 2 * _value(layout, parts[0]):
        return False
    columns = [c for c in layout.figure_columns if _value(layout, (total[0], c))]
    matching = sum(
        _is_sum(layout, _value(layout, (total[0], c)), [(row, c) for row, _ in parts])
        for c in columns
    )
    is_unlabelled = bool(layout.label_columns) and not layout.labels[total[0]]
    return matching >= (1 if is_unlabelled else max(2, len(columns) / 2))
