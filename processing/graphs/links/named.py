"""The link features of what a question names: periods, counts, glossary terms and values."""

from collections import Counter
from collections.abc import Iterable

from ...documents.values import value_key
from ...tables.structure import Cell
from ...text.periods import Grain, Relation, relate
from ..derived import Derived
from ..graph import Part
from .features import Links

_UNRELATED = Relation(*[False] * len(Relation._fields))
_MAX_CHECKED_ROWS = 60  # of a table whose totals are told from their parts


def link_named_cells(links: Links) -> None:
    for part in links.graph.parts:
        _link_periods(links, part)
        _link_terms(links, part)
        _link_kinds(links, part)
        _link_places(links, part)
        _link_table(links, part)


def _link_periods(links: Links, part: Part) -> None:
    asked = [named.period for named in links.graph.names.periods]
    by_time = sorted(range(len(asked)), key=lambda index: asked[index].sort_key)
    for held, nodes in part.periods.items():
        alike = sorted({p.sort_key for p in part.periods if p.months == held.months}, reverse=True)
        found = [relate(period, held, part.exhibit.calendar) for period in asked] or [_UNRELATED]
        fits = [r.inside or r.ends_alike for r in found]
        first, last = (by_time[0], by_time[-1]) if asked else (0, 0)
        row = (
            *(True, *([held.sort_key] == some for some in (alike[:1], alike[1:2], alike[-1:]))),
            *(held.grain is grain for grain in Grain),
            *map(any, zip(*found, strict=True)),
            *(fits[0], fits[last], fits[first], found[first].after and found[last].before),
            bool(asked) and not any(r.overlaps or r.ends_alike for r in found),
        )
        links.set("period", nodes, row)


def _link_terms(links: Links, part: Part) -> None:
    names, structure = links.graph.names, part.exhibit.structure
    assert names.items
    worded = [cell for cell, node in part.cells.items() if not node.number]
    readings = {cell: names.items.read(part.exhibit, cell) for cell in worded}
    named = {term.entry.name: term.closeness for term in names.terms}
    closeness = {
        cell: max((named.get(name, 0) * own for name, own in reading.items()), default=0.0)
        for cell, reading in readings.items()
    }
    glossary = names.items.glossary
    costs = {c for c, found in readings.items() if any(glossary[name].is_cost for name in found)}

    def best(cells: Iterable[Cell]) -> float:
        return max((closeness.get(cell, 0.0) for cell in cells), default=0.0)

    rows = []
    for cell in part.cells:
        labels, headers = structure.labels.get(cell[0], ()), structure.headers(cell)
        parents = structure.parents.get(cell[0], ())
        is_cost = not costs.isdisjoint((cell, *labels[:1], *headers, *parents))
        rows.append((best([cell]), best(labels), best(headers), best(parents), is_cost))
    links.set("term", [node.index for node in part.cells.values()], rows)


def _link_kinds(links: Links, part: Part) -> None:
    """What a column holds, and how its header matches, for its header and all of its cells."""
    exhibit, structure = part.exhibit, part.exhibit.structure
    money = {c for (_, c), node in part.cells.items() if node.number and node.number.currency}
    kinds, matches = {}, {}
    for column in {column for _, column in part.cells}:
        kinds[column] = (
            column in exhibit.periods.date_columns,
            exhibit.values.is_category(column),
            len(exhibit.values.of(column)) == len(structure.data_rows),
            column in structure.figure_columns,
            column in money,
            money == {column},
            [column] == structure.figure_columns[-1:],
        )
        headers = exhibit.column_headers(column)[-1:]
        overlap = links.graph.query.overlap(structure.terms(*headers) if headers else ())
        matches[column] = overlap.recall, overlap.precision, overlap.exact
    nodes = [node.index for node in part.cells.values()]
    links.set("kind", nodes, [kinds[column] for _, column in part.cells])
    links.set("header", nodes, [matches[column] for _, column in part.cells])


def _link_places(links: Links, part: Part) -> None:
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
    links.set("place", [node.index for node in part.cells.values()], rows)


def _link_table(links: Links, part: Part) -> None:
    graph, exhibit = links.graph, part.exhibit
    rows, ranking = exhibit.structure.data_rows, graph.selection.ranking.rows
    best = max((scores.max(initial=0.0) for scores in ranking.values()), default=0.0)
    scores = dict(zip(rows, ranking[exhibit], strict=True)) if best and exhibit in ranking else {}
    shared = (
        *(part is graph.parts[0], exhibit.is_list, isinstance(exhibit, Derived)),
        *(len(graph.document.exhibits) > 1, len(part.rows) < len(rows)),
    )
    nodes = [node.index for node in part.cells.values()]
    own = [(*shared, scores.get(row, 0.0), scores.get(row) == best) for row, _ in part.cells]
    links.set("table", nodes, own)
    overlap = graph.query.overlap(exhibit.title_terms)
    links.set("title", nodes, (overlap.recall, overlap.precision))


def link_named_words(links: Links) -> None:
    graph, names = links.graph, links.graph.names
    assert names.items
    keys = sorted(named.period.sort_key for named in names.periods)
    for asked, words in names.periods:
        found = [
            relate(asked, held, part.exhibit.calendar)
            for part in graph.parts
            for held in part.periods
        ]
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
