"""Rows and columns as operands. A range runs over the whole table, read by the model or not."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache

from .document import Document
from .graph import Node, NodeType, cell_node
from .layout import Cell, Layout
from .scales import FACTORS, Scale
from .terms import PART_OF_YEAR, find_years
from .totals import has_grand_total, without_total_columns, without_total_rows

_DERIVED = re.compile(
    r"\b(?:change|var(?:iance)?|increase|decrease|growth|diff\w*|vs|notes?|[yq]td|full year)\b"
    r"|^\W*(?:average|avg|mean|cumulative|fy)\W*$",
    re.I,
)
_MAX_MEASURES = 3


@dataclass(frozen=True)
class Range:
    """The like figures of one row or column, without its totals, and the unit of their values."""

    document: Document
    cells: list[Cell]
    is_row: bool
    unit: Scale | None

    @cached_property
    def values(self) -> list[float]:
        """The figures, with those that write a scale of their own brought to the range's."""
        layout = self.document.layout
        numbers = [number for cell in self.cells if (number := layout.number(cell))]
        if not any(number.scale in FACTORS for number in numbers):
            return [number.value for number in numbers]
        sizes = [FACTORS.get(self.document.unit(cell) or Scale.NONE, 1.0) for cell in self.cells]
        target = FACTORS.get(self.unit or Scale.NONE, 1.0)
        return [n.value * size / target for n, size in zip(numbers, sizes, strict=True)]

    @property
    def name(self) -> str:
        """What the row or column is called."""
        layout, first = self.document.layout, self.cells[0]
        names = layout.labels[first[0]] if self.is_row else layout.headers(first)
        words = " ".join(layout.text(cell) for cell in names).split()
        return " ".join(words) or ("row" if self.is_row else "column")

    def labels(self, chosen: list[Cell], asked: Collection[str]) -> list[Node]:
        """For some cells of the range, the header or label that tells each from the others.

        Of several label columns, one whose header has a term in `asked` comes first.
        """
        layout = self.document.layout
        columns = () if self.is_row else _label_columns(layout, self.cells[0], asked)
        names = {
            cell: layout.headers(cell)[::-1]
            if self.is_row
            else [label for label in layout.labels[cell[0]] if label[1] in columns]
            for cell in self.cells
        }
        uses = Counter(layout.text(name) for found in names.values() for name in found)
        years = Counter(layout.year_of(found[::-1]) for found in names.values())
        by_year = None not in years and max(years.values()) == 1
        labels = []
        for cell in chosen:
            found = [n for n in names[cell] if layout.passage(n).years or not by_year]
            name = min(found, key=lambda n: uses[layout.text(n)], default=cell)
            node = cell_node(self.document, name)
            labels.append(_year_word(node) if by_year and _is_date(node) else node)
        return labels


def _label_columns(layout: Layout, cell: Cell, asked: Collection[str]) -> list[int]:
    """The label columns that the question names, or else those nearest to the left of a cell."""
    named = [
        column
        for column in layout.label_columns
        for header in layout.headers((cell[0], column))[-1:]
        if any(term in asked for term in layout.passage(header).terms)
    ]
    left = [column for column in layout.label_columns if column < cell[1]]
    start = max((c for c in layout.figure_columns if left and c < left[-1]), default=-1)
    return named or [column for column in left if column > start] or layout.label_columns


def _is_date(node: Node) -> bool:
    return len(node.passage.years) == 1 and not re.search(r"\b[QH]\d", node.text)


def _year_word(node: Node) -> Node:
    words = node.passage.words
    offset = next((i for i, word in enumerate(words) if find_years(word.text)), None)
    if offset is None or len(words) == 1:
        return node
    return Node(NodeType.CELL_WORD, node.passage, offset=offset, number=words[offset].number)


def row_range(document: Document, anchor: Cell) -> Range:
    """The figures of a row that measure what the anchor does: no totals, changes or shares."""
    layout = document.layout

    def kind(cell: Cell) -> tuple[bool, bool]:
        headers = layout.headers(cell)[-1:]
        is_derived = layout.is_total(headers) or any(
            _DERIVED.search(layout.text(h)) for h in headers
        )
        return is_derived, document.unit(cell) is Scale.PERCENT

    def measure(cell: Cell) -> tuple[str, ...]:
        headers = (layout.passage(header) for header in layout.headers(cell))
        undated = (h for h in headers if not (h.years or PART_OF_YEAR.fullmatch(h.text)))
        return tuple(term for header in undated for term in header.terms)

    row, own = [(anchor[0], column) for column in layout.figure_columns], kind(anchor)
    measures = {cell: measure(cell) for cell in row if layout.number(cell) and kind(cell) == own}
    cells = [cell for cell in measures if measures[cell] == measures[anchor]]
    # Under "Amount" and "Share" for each year, the anchor picks one. Under regions it cannot.
    if len(cells) < 2 or len(set(measures.values())) > _MAX_MEASURES:
        cells = list(measures)
    return Range(document, without_total_columns(layout, cells), True, document.unit(anchor))


# One answer runs several programs, in several scales, over the same long column.
@lru_cache(maxsize=2)
def column_range(document: Document, anchor: Cell) -> Range:
    """The figures of a column within the anchor's section, without totals and subtotals."""
    layout = document.layout
    row, column = anchor
    cells = [(r, column) for r in layout.data_rows if layout.number((r, column))]
    headers = {rows: layout.headers_in(rows, column) for rows in set(layout.header_rows.values())}
    titles = {rows: [layout.text(cell) for cell in found] for rows, found in headers.items()}
    cells = [
        c for c in cells if titles[layout.header_rows[c[0]]] == titles[layout.header_rows[row]]
    ]
    if _has_sections(layout, cells):
        cells = _section(layout, cells, row)
    if (
        len({(number := layout.number(cell)) and number.scale is Scale.PERCENT for cell in cells})
        > 1
    ):
        is_percent = document.unit(anchor) is Scale.PERCENT
        cells = [cell for cell in cells if (document.unit(cell) is Scale.PERCENT) == is_percent]
    return Range(document, without_total_rows(layout, cells), False, document.unit(anchor))


def _has_sections(layout: Layout, cells: list[Cell]) -> bool:
    """Whether labels without a figure divide a column. In a plain list they only lack one."""
    starts = sorted({layout.sections[row] for row, _ in cells})
    if len(starts) < 2:
        return False
    openers = [c for start in starts for c in layout.parents.get(start, ()) if layout.is_section(c)]
    return (
        any(cell[0] < cells[0][0] or layout.text(cell).rstrip().endswith(":") for cell in openers)
        or any(layout.is_total(layout.labels[row][:1]) for row, _ in cells)
    ) and not has_grand_total(layout, cells)


def _section(layout: Layout, cells: list[Cell], row: int) -> list[Cell]:
    section = [cell for cell in cells if layout.sections[cell[0]] == layout.sections[row]]
    if len(section) > 1:
        return section
    label = [layout.text(cell) for cell in layout.labels[row]]
    namesakes = [c for c in cells if [layout.text(n) for n in layout.labels[c[0]]] == label]
    return namesakes if len(namesakes) > 1 else cells
