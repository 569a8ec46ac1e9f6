"""Rows and columns as operands. A range runs over the whole table, read by the model or not."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ..documents.document import Document
from ..graphs.graph import Node, NodeType, cell_node
from ..tables.structure import Cell, Structure
from ..tables.totals import has_grand_total, without_total_columns, without_total_rows
from ..text.scales import FACTORS, Scale
from ..text.terms import PART_OF_YEAR, find_years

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
        structure = self.document.structure
        numbers = [number for cell in self.cells if (number := structure.number(cell))]
        if not any(number.scale in FACTORS for number in numbers):
            return [number.value for number in numbers]
        sizes = [FACTORS.get(self.document.unit(cell) or Scale.NONE, 1.0) for cell in self.cells]
        target = FACTORS.get(self.unit or Scale.NONE, 1.0)
        return [n.value * size / target for n, size in zip(numbers, sizes, strict=True)]

    @property
    def name(self) -> str:
        """What the row or column is called."""
        structure, first = self.document.structure, self.cells[0]
        names = structure.labels[first[0]] if self.is_row else structure.headers(first)
        words = " ".join(structure.text(cell) for cell in names).split()
        return " ".join(words) or ("row" if self.is_row else "column")

    def labels(self, chosen: list[Cell], asked: Collection[str]) -> list[Node]:
        """For some cells of the range, the header or label that tells each from the others.

        Of several label columns, one whose header has a term in `asked` comes first.
        """
        structure = self.document.structure
        columns = () if self.is_row else _label_columns(structure, self.cells[0], asked)
        names = {
            cell: structure.headers(cell)[::-1]
            if self.is_row
            else [label for label in structure.labels[cell[0]] if label[1] in columns]
            for cell in self.cells
        }
        uses = Counter(structure.text(name) for found in names.values() for name in found)
        years = Counter(structure.year_of(found[::-1]) for found in names.values())
        by_year = None not in years and max(years.values()) == 1
        labels = []
        for cell in chosen:
            found = [n for n in names[cell] if structure.passage(n).years or not by_year]
            name = min(found, key=lambda n: uses[structure.text(n)], default=cell)
            node = cell_node(self.document, name)
            labels.append(_year_word(node) if by_year and _is_date(node) else node)
        return labels


def _label_columns(structure: Structure, cell: Cell, asked: Collection[str]) -> list[int]:
    """The label columns that the question names, or else those nearest to the left of a cell."""
    named = [
        column
        for column in structure.label_columns
        for header in structure.headers((cell[0], column))[-1:]
        if any(term in asked for term in structure.passage(header).terms)
    ]
    left = [column for column in structure.label_columns if column < cell[1]]
    start = max((c for c in structure.figure_columns if left and c < left[-1]), default=-1)
    return named or [column for column in left if column > start] or structure.label_columns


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
    structure = document.structure

    def kind(cell: Cell) -> tuple[bool, bool]:
        headers = structure.headers(cell)[-1:]
        is_derived = structure.is_total(headers) or any(
            _DERIVED.search(structure.text(h)) for h in headers
        )
        return is_derived, document.unit(cell) is Scale.PERCENT

    def measure(cell: Cell) -> tuple[str, ...]:
        headers = (structure.passage(header) for header in structure.headers(cell))
        undated = (h for h in headers if not (h.years or PART_OF_YEAR.fullmatch(h.text)))
        return tuple(term for header in undated for term in header.terms)

    row, own = [(anchor[0], column) for column in structure.figure_columns], kind(anchor)
    measures = {cell: measure(cell) for cell in row if structure.number(cell) and kind(cell) == own}
    cells = [cell for cell in measures if measures[cell] == measures[anchor]]
    # Under "Amount" and "Share" for each year, the anchor picks one. Under regions it cannot.
    if len(cells) < 2 or len(set(measures.values())) > _MAX_MEASURES:
        cells = list(measures)
    return Range(document, without_total_columns(structure, cells), True, document.unit(anchor))


# One answer runs several programs, in several scales, over the same long column.
@lru_cache(maxsize=2)
def column_range(document: Document, anchor: Cell) -> Range:
    """The figures of a column within the anchor's section, without totals and subtotals."""
    structure = document.structure
    row, column = anchor
    cells = [(r, column) for r in structure.data_rows if structure.number((r, column))]
    headers = {
        rows: structure.headers_in(rows, column) for rows in set(structure.header_rows.values())
    }
    titles = {rows: [structure.text(cell) for cell in found] for rows, found in headers.items()}
    cells = [
        c
        for c in cells
        if titles[structure.header_rows[c[0]]] == titles[structure.header_rows[row]]
    ]
    if _has_sections(structure, cells):
        cells = _section(structure, cells, row)
    if (
        len(
            {(number := structure.number(cell)) and number.scale is Scale.PERCENT for cell in cells}
        )
        > 1
    ):
        is_percent = document.unit(anchor) is Scale.PERCENT
        cells = [cell for cell in cells if (document.unit(cell) is Scale.PERCENT) == is_percent]
    return Range(document, without_total_rows(structure, cells), False, document.unit(anchor))


def _has_sections(structure: Structure, cells: list[Cell]) -> bool:
    """Whether labels without a figure divide a column. In a plain list they only lack one."""
    starts = sorted({structure.sections[row] for row, _ in cells})
    if len(starts) < 2:
        return False
    openers = [
        c for start in starts for c in structure.parents.get(start, ()) if structure.is_section(c)
    ]
    return (
        any(
            cell[0] < cells[0][0] or structure.text(cell).rstrip().endswith(":") for cell in openers
        )
        or any(structure.is_total(structure.labels[row][:1]) for row, _ in cells)
    ) and not has_grand_total(structure, cells)


def _section(structure: Structure, cells: list[Cell], row: int) -> list[Cell]:
    section = [cell for cell in cells if structure.sections[cell[0]] == structure.sections[row]]
    if len(section) > 1:
        return section
    label = [structure.text(cell) for cell in structure.labels[row]]
    namesakes = [c for c in cells if [structure.text(n) for n in structure.labels[c[0]]] == label]
    return namesakes if len(namesakes) > 1 else cells
