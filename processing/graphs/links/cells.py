"""The link features of table cells."""

from collections.abc import Iterable, Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ...tables.structure import Cell, Structure
from ...text.matching import Overlap
from ...text.scales import Scale, convert
from ..graph import Node, NodeType, Part
from .features import Links, match_features


def link_cells(links: Links) -> None:
    """The rows, columns and labels of all the tables are each other's rivals."""
    graph = links.graph
    _link_rows(links)
    _link_columns(links)
    worded = [node for node in graph.cells if not (node.type is NodeType.CELL and node.number)]
    own = match_features({node.index: graph.query.overlap(node.terms) for node in worded})
    links.set("own", list(own), list(own.values()))
    dated = [node for node in worded if node.type is NodeType.TIME]
    own_years = [links.year_features(max(node.passage.years)) for node in dated]
    links.set("year", [node.index for node in dated], own_years)
    for part, axis in product(graph.parts, (0, 1)):
        _rank_lines(links, part, axis)


def _overlap(links: Links, structure: Structure, cells: Iterable[Cell]) -> Overlap:
    terms = tuple(term for cell in cells for term in structure.passage(cell).terms)
    return links.graph.query.overlap(terms)


def _label_overlap(links: Links, structure: Structure, row: int) -> Overlap:
    """A further label, such as a note number, must not dilute the one that matches."""
    labels = structure.labels[row]
    overlaps = [_overlap(links, structure, [label]) for label in labels]
    best = max(overlaps, key=lambda overlap: overlap.strength, default=Overlap())
    if len(labels) > 1:
        return best._replace(recall=_overlap(links, structure, labels).recall)
    return best


def _link_columns(links: Links) -> None:
    parts = links.graph.parts
    stacks = {
        node.index: (part.exhibit.structure, part.exhibit.structure.headers(cell))
        for part in parts
        for cell, node in part.cells.items()
        if node.type is NodeType.CELL
    }
    matches = match_features({stack: _overlap(links, *stack) for stack in set(stacks.values())})
    years = {(s, stack): links.year_features(s.year_of(stack)) for s, stack in matches}
    links.set("column", list(stacks), [matches[stack] for stack in stacks.values()])
    links.set("year", list(stacks), [years[stack] for stack in stacks.values()])
    for part in parts:
        links.set("column_place", part.indices, part.once(_column_places))


def _column_places(part: Part) -> NDArray[np.bool_]:
    s = part.exhibit.structure
    stacks = {s.headers(cell) for cell, node in part.cells.items() if node.type is NodeType.CELL}
    totals = set(filter(s.is_total, stacks))
    first, last = s.figure_columns[:1], s.figure_columns[-1:]
    return np.array([(s.headers(c) in totals, [c[1]] == first, [c[1]] == last) for c in part.cells])


def _link_rows(links: Links) -> None:
    parts = links.graph.parts
    rows = [(part.exhibit.structure, row) for part in parts for row in part.rows]
    labels = match_features({(s, row): _label_overlap(links, s, row) for s, row in rows})
    sections = match_features({(s, row): _overlap(links, s, s.parents[row]) for s, row in rows})
    groups: dict[str, Sequence[tuple[float, ...]]] = {
        "row": [labels[row] for row in rows],
        "section": [sections[row] for row in rows],
        "row_year": [links.year_features(s.year_of(s.parents[r] + s.labels[r])) for s, r in rows],
        "row_place": [row for part in parts for row in part.once(_row_places)],
    }
    places = {row: place for place, row in enumerate(rows)}
    members = {
        node.index: places[row]
        for part in parts
        for cell, node in part.cells.items()
        if (row := (part.exhibit.structure, cell[0])) in places
    }
    for group, features in groups.items():
        links.set(group, list(members), np.array(features)[list(members.values())])


def _row_places(part: Part) -> list[tuple[bool, ...]]:
    s = part.exhibit.structure
    first, last = s.data_rows[:1], s.data_rows[-1:]
    return [
        (s.is_total(s.labels[r]), [r] == first, [r] == last, r == s.sections[r], not s.labels[r])
        for r in part.rows
    ]


def _rank_lines(links: Links, part: Part, axis: int) -> None:
    """Rank each figure in its row (axis 0) or column, and tell its labels of the likeliest one."""
    line_name, across = ("row", "column") if axis == 0 else ("column", "row")
    structure, cells = part.exhibit.structure, part.cells
    figures = {c: node for c, node in cells.items() if node.is_figure}
    is_total = links.feature(f"{across}_place.total").tolist()
    year = links.feature("year.asked" if axis == 0 else "row_year.asked")
    is_asked = (year + links.feature(f"{across}.exact")).tolist()
    fit = links.feature(f"{line_name}.relative") + 0.3 * (axis == 0) * links.feature(
        "section.relative"
    )

    lines: dict[tuple[int, bool], dict[Cell, Node]] = {}
    for cell, node in figures.items():
        if not is_total[node.index]:
            lines.setdefault((cell[axis], node.unit is Scale.PERCENT), {})[cell] = node
    ranks = {c: r for line in lines.values() for c, r in _ranks(links, line, is_asked).items()}
    links.set(f"in_{line_name}", [figures[cell].index for cell in ranks], list(ranks.values()))

    likeliest = max(
        lines.values(),
        key=lambda line: (fit[next(iter(line.values())).index], len(line)),
        default={},
    )
    told = {
        cells[name].index: ranks[cell]
        for cell in likeliest
        for name in (structure.headers(cell)[-2:] if axis == 0 else structure.labels[cell[0]])
        if name in cells
    }
    links.set("line", list(told), list(told.values()))


def _ranks(
    links: Links, line: dict[Cell, Node], is_asked: list[float]
) -> dict[Cell, tuple[bool, ...]]:
    values = {cell: node.number.value for cell, node in line.items() if node.number}
    asked = [values[cell] for cell, node in line.items() if is_asked[node.index]]
    extremes = (max(values.values()), min(values.values()))
    extremes_asked = (max(asked), min(asked)) if len(asked) > 1 else (None, None)
    ends, ranks = extremes + extremes_asked, {}
    for cell, value in values.items():
        limit = value
        if amounts := links.graph.query.amounts:
            limit = convert(amounts[-1].value, amounts[-1].scale, line[cell].unit)
        ranks[cell] = (*[value == e for e in ends], value > limit, value < limit)
    return ranks
