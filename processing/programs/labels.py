"""What the items of a range are called."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from ..graphs.graph import Node, NodeType, cell_node
from ..tables.structure import Cell, Structure
from ..text.periods import Period
from ..text.terms import PART_OF_YEAR, find_years
from .ranges import Range, period_node, place_of

_SAMPLE = 100


def labels_of(found: Range, asked: Collection[str]) -> list[Node]:
    """For each item, the header or label that tells it from the others of its row or column.

    Of several label columns, one whose header has a term in `asked` comes first.
    """
    if found.is_grouped or not found.items:
        return [item.group for item in found.items if item.group]
    structure = found.exhibit.structure
    columns = () if found.is_row else _label_columns(structure, found.line, asked)
    names = {
        cell: structure.headers(cell)[::-1]
        if found.is_row
        else [label for label in structure.labels[cell[0]] if label[1] in columns]
        for cell in found.line
    }
    uses = Counter(structure.text(name) for some in names.values() for name in some)
    years = Counter(structure.year_of(some[::-1]) for some in names.values())
    firsts = [structure.passage(some[0]) for some in names.values() if some and not found.is_row]
    are_named = len({first.text for first in firsts if not first.years}) == len(names)
    by_year = None not in years and max(years.values()) == 1 and not are_named
    labels = []
    for item in found.items:
        telling = [n for n in names[item.cell] if not by_year or structure.passage(n).years]
        name = min(telling, key=lambda n: uses[structure.text(n)], default=item.cell)
        node = cell_node(found.exhibit, name)
        if found.is_row and uses[structure.text(name)] > 1 and not node.passage.years:
            node = _with_year(node, found.exhibit.period(item.cell))
        labels.append(_year_word(node) if by_year and _is_date(node) else node)
    return labels


def _label_columns(structure: Structure, line: Sequence[Cell], asked: Collection[str]) -> list[int]:
    """The label columns that the question names, or else those nearest to the left of a line.

    A column that repeats a few values tells no row from the others. It is named as a filter. Nor
    does it begin a panel of its own after other figures, and neither does a column of dates.
    """
    cell, sample = line[0], line[:_SAMPLE]

    def tells_apart(column: int) -> bool:
        return 2 * len({structure.text((row, column)) for row, _ in sample}) > min(len(sample), 12)

    named = [
        column
        for column in structure.label_columns
        for header in structure.headers((cell[0], column))[-1:]
        if any(term in asked for term in structure.passage(header).terms) and tells_apart(column)
    ]
    left = [column for column in structure.label_columns if column < cell[1]]
    keys = [c for c in left if tells_apart(c) and not structure.passage((cell[0], c)).years]
    start = max((c for c in structure.figure_columns if keys and c < keys[-1]), default=-1)
    return named or [column for column in left if column > start] or structure.label_columns


def _with_year(header: Node, period: Period | None) -> Node:
    """An "H1" that stands under several years, as "H1 2024"."""
    if not (period and period.year and PART_OF_YEAR.fullmatch(header.text)):
        return header
    return period_node(*place_of(header), period)


def _is_date(node: Node) -> bool:
    return len(node.passage.years) == 1 and not re.search(r"\b[QH]\d", node.text)


def _year_word(node: Node) -> Node:
    words = node.passage.words
    offset = next((i for i, word in enumerate(words) if find_years(word.text)), None)
    if offset is None or len(words) == 1:
        return node
    return Node(NodeType.CELL_WORD, node.passage, offset=offset, number=words[offset].number)
