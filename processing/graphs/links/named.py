"""The link features of what a question names: periods, counts, glossary terms and values."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from ...documents.items import Items
from ...documents.values import value_key
from ...tables.structure import Cell
from ...text.periods import Grain, Relation
from ..derived import Derived
from ..graph import Part
from .features import Links

_UNRELATED = Relation(*[False] * len(Relation._fields))
_MAX_CHECKED_ROWS = 60  # of a table whose totals are told from their parts


def link_named_cells(links: Links) -> None:
    for part in links.graph.parts:
        _link_periods(links, part)
        _link_terms(links, part)
        links.set("kind", part.indices, part.once(_kinds))
        links.set("place", part.indices, part.once(_places))
        _link_headers(links, part)
        _link_table(links, part)


def _link_periods(links: Links, part: Part) -> None:
    asked = [named.period for named in links.graph.names.periods]
    by_time = sorted(range(len(asked)), key=lambda index: asked[index].sort_key)
    relations = links.graph.period_relations[part]
    for nodes, own, each in zip(part.periods.values(), part.once(_periods), relations, strict=True):
        found = each or [_UNRELATED]
        fits = [r.inside or r.ends_alike for r in found]
        first, last = (by_time[0], by_time[-1]) if asked else (0, 0)
        row = (
            *own,
            *map(any, zip(*found, strict=True)),
            *(fits[0], fits[last], fits[first], found[first].after and found[last].before),
            bool(asked) and not any(r.overlaps or r.ends_alike for r in found),
        )
        links.set("period", nodes, row)


def _periods(part: Part) -> list[tuple[bool, ...]]:
    """Each period's rank among those of its length, and its grain."""
    rows = []
    for held in part.periods:
        alike = sorted({p.sort_key for p in part.periods if p.months == held.months}, reverse=True)
        ranks = ([held.sort_key] == some for some in (alike[:1], alike[1:2], alike[-1:]))
        rows.append((True, *ranks, *(held.grain is grain for grain in Grain)))
    return rows


def _link_terms(links: Links, part: Part) -> None:
    names = links.graph.names
    entries, costs = part.once(_entries, names.items)
    rows = np.zeros((len(part.cells), 4))
    for name, closeness in {term.entry.name: term.closeness for term in names.terms}.items():
        if name in entries:
            rows = np.maximum(rows, closeness * entries[name])
    links.set("term", part.indices, np.column_stack([rows, costs]))


def _entries(part: Part, items: Items) -> tuple[dict[str, NDArray[np.float64]], list[bool]]:
    """Each entry's closeness to a cell, its labels, headers and sections, and which are costs."""
    structure = part.exhibit.structure
    worded = [cell for cell, node in part.cells.items() if not node.number]
    readings = {cell: found for cell in worded if (found := items.read(part.exhibit, cell))}
    costly = {c for c, found in readings.items() if any(items.glossary[n].is_cost for n in found)}
    entries = {name: np.zeros((len(part.cells), 4)) for name in set().union(*readings.values())}
    costs = []
    for place, cell in enumerate(part.cells):
        labels, headers = structure.labels.get(cell[0], ()), structure.headers(cell)
        parents = structure.parents.get(cell[0], ())
        costs.append(not costly.isdisjoint((cell, *labels[:1], *headers, *parents)))
        for kind, cells in enumerate(([cell], labels, headers, parents)):
            for found in filter(None, map(readings.get, cells)):
                for name, closeness in found.items():
                    entries[name][place, kind] = max(entries[name][place, kind], closeness)
    return entries, costs


def _kinds(part: Part) -> NDArray[np.bool_]:
    """What a column holds, for its header and all of its cells."""
    exhibit, structure = part.exhibit, part.exhibit.structure
    money = {c for (_, c), node in part.cells.items() if node.number and node.number.currency}
    kinds = {
        column: (
            column in exhibit.periods.date_columns,
            exhibit.values.is_category(column),
            len(exhibit.values.of(column)) == len(structure.data_rows),
            column in structure.figure_columns,
            column in money,
            money == {column},
            [column] == structure.figure_columns[-1:],
        )
        for column in {column for _, column in part.cells}
    }
    return np.array([kinds[column] for _, column in part.cells])


def _link_headers(links: Links, part: Part) -> None:
    exhibit, matches = part.exhibit, {}
    for column in {column for _, column in part.cells}:
        headers = exhibit.column_headers(column)[-1:]
        overlap = links.graph.query.overlap(exhibit.structure.terms(*headers) if headers else ())
        matches[column] = overlap.recall, overlap.precision, overlap.exact
    links.set("header", part.indices, [matches[column] for _, column in part.cells])


def _places(part: Part) -> NDArray[np.bool_]:
    """A value, a row and a column are each pointed at through the first of their cells."""
    exhibit, structure = part.exhibit, part.exhibit.structure
    figures = [c for c, node in part.cells.items() if node.is_figure]
    in_rows = {row: (row, column) for row, column in reversed(figures)}
    summed, in_columns = set[Cell](), set[Cell]()
    for cell in figures:
        if len(structure.data_rows) > _MAX_CHECKED_ROWS:
            members = [other for other in figures if other[1] == cell[1]]
        else:
            members = [] if cell in summed else exhibit.column(cell)
        if cell in members and cell not in summed:
            in_columns.add(cell)
            summed.update(members)
    keys = {cell: (cell[1], value_key(node.text)) for cell, node in part.cells.items()}
    firsts, uses = {key: cell for cell, key in reversed(keys.items())}, Counter(keys.values())
    rows = [
        (firsts[key] == c, uses[key] > 1, in_rows.get(c[0]) == c, c in in_columns, c in summed)
        for c, key in keys.items()
    ]
    return np.array(rows)


def _link_table(links: Links, part: Part) -> None:
    graph, exhibit = links.graph, part.exhibit
    rows, ranking = exhibit.structure.data_rows, graph.selection.ranking.rows
    best = max((scores.max(initial=0.0) for scores in ranking.values()), default=0.0)
    scores = dict(zip(rows, ranking[exhibit], strict=True)) if best and exhibit in ranking else {}
    shared = (
        *(part is graph.parts[0], exhibit.is_list, isinstance(exhibit, Derived)),
        *(len(graph.document.exhibits) > 1, len(part.rows) < len(rows)),
    )
    own = [(*shared, scores.get(row, 0.0), scores.get(row) == best) for row, _ in part.cells]
    links.set("table", part.indices, own)
    overlap = graph.query.overlap(exhibit.title_terms)
    links.set("title", part.indices, (overlap.recall, overlap.precision))


def link_named_words(links: Links) -> None:
    graph, names = links.graph, links.graph.names
    assert names.items
    keys = sorted(named.period.sort_key for named in names.periods)
    for number, (asked, words) in enumerate(names.periods):
        found = [each[number] for table in graph.period_relations.values() for each in table]
        is_printed = any(r.equal or r.ends_alike for r in found)
        is_wider = any(r.inside and not r.equal for r in found)
        is_absent = bool(found) and not any(r.overlaps or r.ends_alike for r in found)
        ends = asked.sort_key == keys[0], asked.sort_key == keys[-1]
        rows = [(True, w == words[0], *ends, is_printed, is_wider, is_absent) for w in words]
        links.set("named_period", [1 + word for word in words], rows)
    counts = [(True, count.is_rank) for count in names.counts.values()]
    links.set("named_count", [1 + word for word in names.counts], counts)
    derived = {p.exhibit.entry.name for p in graph.parts if isinstance(p.exhibit, Derived)}
    for entry, first, last, sureness in sorted(names.terms, key=lambda term: term.closeness):
        closeness = max((line.closeness for line in names.items.lines(entry)), default=0.0)
        is_derived = entry.name in derived
        row = sureness, closeness, is_derived, not (closeness or is_derived)
        links.set("named_term", slice(1 + first, 2 + last), row)
    count = len(names.periods)
    summary = (
        *(count == 1, count == 2, count > 2, links.feature("named_period.absent").any()),
        *(bool(names.counts), bool(derived)),
    )
    links.set("names", slice(None), summary)
