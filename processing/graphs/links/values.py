"""The link features of the labels, values and headers that a question spells out.

A program's first tokens already say how many conditions or terms it has, so every node is told how
many the question names.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...documents.values import value_key
from ...tables.roles import RowKind
from ...tables.structure import Cell
from ..graph import NodeType, Part
from .features import Links

_YES, _NO = {"yes", "y", "true"}, {"no", "n", "false"}
_FLAGS = _YES | _NO


class _Named(NamedTuple):
    """A cell whose text or meaning the question has, and the words that say it."""

    part: Part
    cell: Cell
    words: frozenset[int]

    @property
    def is_header(self) -> bool:
        return self.part.exhibit.structure.kinds[self.cell[0]] is RowKind.HEADER


def link_values(links: Links) -> None:
    graph = links.graph
    named = _find_named(links)
    rows = np.zeros((len(graph.question.words), 3))
    for one in named:
        is_category = not one.is_header and one.part.exhibit.values.is_category(one.cell[1])
        words = list(one.words)
        rows[words] = np.maximum(rows[words], (not one.is_header, is_category, one.is_header))
    links.set("named_value", slice(1, 1 + len(rows)), rows)
    for part in graph.parts:
        _link_part(links, part, [one for one in named if one.part is part], named)


def _find_named(links: Links) -> list[_Named]:
    """Of "sales" and "cost of sales" in the same words, only the longer is named."""
    graph, found = links.graph, []
    owners = [place for place, word in enumerate(graph.question.words) for _ in word.terms]
    terms = tuple(term for word in graph.question.words for term in word.terms)
    for part in graph.parts:
        for cell, node in part.cells.items():
            if node.type in (NodeType.CELL, NodeType.TIME):
                continue
            own = node.terms
            start = next(
                (
                    i
                    for i, t in enumerate(terms)
                    if own and t == own[0] and terms[i : i + len(own)] == own
                ),
                None,
            )
            words = set(owners[start : start + len(own)]) if start is not None else set()
            if not words and links.get(node, "term.own") >= 0.8 and graph.names.items:
                entries = graph.names.items.read(part.exhibit, cell)
                meant = [term for term in graph.names.terms if term.entry.name in entries][:1]
                words = {w for term in meant for w in range(term.first_word, term.last_word + 1)}
            if words:
                found.append(_Named(part, cell, frozenset(words)))
    return [one for one in found if not any(one.words < other.words for other in found)]


def _link_part(links: Links, part: Part, own: list[_Named], named: list[_Named]) -> None:
    structure, values = part.exhibit.structure, part.exhibit.values
    cells = {one.cell: one for one in own if not one.is_header}
    headers = {one.cell[1]: one for one in own if one.is_header}
    flags = {
        c
        for c in headers
        if values.of(c) and all(value_key(structure.text(v)) in _FLAGS for v in values.of(c)[:3])
    }
    columns = {column for _, column in cells}
    hits = Counter(row for row, _ in cells)
    starts = sorted({min(one.words) for one in named if not one.is_header})
    measures = {c: one for c, one in headers.items() if c in structure.figure_columns}
    row_starts = {row: min(one.words) for (row, _), one in cells.items()}
    rows = [
        (
            cell in cells,
            values.uses(cell) == 1,
            hits[cell[0]] / max(len(columns), 1),
            cell[1] in flags,
        )
        for cell in part.cells
    ]
    links.set("value", part.indices, rows)
    keys = [value_key(node.text) if c in flags else "" for (_, c), node in part.cells.items()]
    links.set("flag", part.indices, [(key in _YES, key in _NO) for key in keys])
    links.set("row_mention", part.indices, _orders(part, 0, row_starts, starts))
    starts = sorted({min(one.words) for one in measures.values()})
    column_starts = {column: min(one.words) for column, one in measures.items()}
    links.set("column_mention", part.indices, _orders(part, 1, column_starts, starts))
    if part is links.graph.parts[0]:
        spans = {(cell[1], one.words) for cell, one in cells.items()}
        is_dated = bool(part.exhibit.periods.date_columns and links.graph.names.periods)
        filters = {cell[1] for cell in cells if values.uses(cell) > 1} | flags
        for group, count in (
            ("filters", len(filters) + is_dated),
            ("rivals", max(Counter(column for column, _ in spans).values(), default=0)),
            ("measures", len(starts)),
        ):
            links.set(group, slice(None), (count == 1, count == 2, count == 3, count > 3))
        links.set("rows", slice(None), (any(values.uses(cell) == 1 for cell in cells), is_dated))


def _orders(part: Part, axis: int, lines: dict[int, int], starts: list[int]) -> NDArray[np.bool_]:
    """Whether each cell's row or column is the first, second, third or last that is named."""
    ranks = [some[0] if some else -1 for some in (starts, starts[1:], starts[2:], starts[-1:])]
    return np.equal.outer([lines.get(cell[axis], np.nan) for cell in part.cells], ranks)
