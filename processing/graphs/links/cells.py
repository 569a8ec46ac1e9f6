"""The link features of table cells."""

from collections.abc import Iterable, Mapping

from ...tables.structure import Cell
from ...text.matching import Overlap
from ...text.scales import Scale, convert
from ..graph import Node, NodeType
from .features import Links, match_features


def link_cells(links: Links) -> None:
    graph = links.graph
    structure = graph.document.structure
    _link_rows(links)

    figures = {cell: node for cell, node in graph.cells.items() if node.type is NodeType.CELL}
    stacks = [structure.headers(cell) for cell in figures]
    matches = match_features({stack: _overlap(links, stack) for stack in set(stacks)})
    years = {stack: links.year_features(structure.year_of(stack)) for stack in matches}
    totals = {stack: structure.is_total(stack) for stack in matches}
    nodes = [node.index for node in figures.values()]
    links.set("column", nodes, [matches[stack] for stack in stacks])
    links.set("year", nodes, [years[stack] for stack in stacks])
    ends = structure.figure_columns[:1], structure.figure_columns[-1:]
    places = [
        (totals.get(structure.headers(cell), False), [cell[1]] == ends[0], [cell[1]] == ends[1])
        for cell in graph.cells
    ]
    links.set("column_place", [node.index for node in graph.cells.values()], places)

    worded = [node for cell, node in graph.cells.items() if not (cell in figures and node.number)]
    own = match_features({node.index: graph.query.overlap(node.terms) for node in worded})
    links.set("own", list(own), list(own.values()))
    dated = [node for node in worded if node.type is NodeType.TIME]
    own_years = [links.year_features(max(node.passage.years)) for node in dated]
    links.set("year", [node.index for node in dated], own_years)

    for axis in (0, 1):
        _rank_lines(links, {cell: node for cell, node in figures.items() if node.number}, axis)


def _overlap(links: Links, cells: Iterable[Cell]) -> Overlap:
    structure = links.graph.document.structure
    return links.graph.query.overlap(
        tuple(t for cell in cells for t in structure.passage(cell).terms)
    )


def _label_overlap(links: Links, labels: tuple[Cell, ...]) -> Overlap:
    """A further label, such as a note number, must not dilute the one that matches."""
    overlaps = [_overlap(links, [label]) for label in labels]
    best = max(overlaps, key=lambda overlap: overlap.strength, default=Overlap())
    return best._replace(recall=_overlap(links, labels).recall) if len(labels) > 1 else best


def _link_rows(links: Links) -> None:
    graph = links.graph
    structure, rows = graph.document.structure, graph.selection.rows
    groups: dict[str, Mapping[int, tuple[float, ...]]] = {
        "row": match_features({row: _label_overlap(links, structure.labels[row]) for row in rows}),
        "section": match_features({row: _overlap(links, structure.parents[row]) for row in rows}),
        "row_year": {
            row: links.year_features(
                structure.year_of(structure.parents[row] + structure.labels[row])
            )
            for row in rows
        },
        "row_place": {
            row: (
                structure.is_total(structure.labels[row]),
                row == structure.data_rows[0],
                row == structure.data_rows[-1],
                row == structure.sections[row],
                not structure.labels[row],
            )
            for row in rows
        },
    }
    members = [(node.index, row) for (row, _), node in graph.cells.items() if row in groups["row"]]
    for group, features in groups.items():
        links.set(group, [index for index, _ in members], [features[row] for _, row in members])


def _rank_lines(links: Links, figures: dict[Cell, Node], axis: int) -> None:
    """Rank each figure in its row (axis 0) or column, and tell its labels of the likeliest one."""
    line_name, across = ("row", "column") if axis == 0 else ("column", "row")
    structure, cells = links.graph.document.structure, links.graph.cells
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
    ranks = {}
    for cell, value in values.items():
        limit = value
        if amounts := links.graph.query.amounts:
            limit = convert(amounts[-1].value, amounts[-1].scale, line[cell].unit)
        ranks[cell] = (
            *(value == e for e in extremes + extremes_asked),
            value > limit,
            value < limit,
        )
    return ranks
