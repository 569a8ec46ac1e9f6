"""The cells and words that a working rests on, and where a person finds them."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from ..documents.document import Document
from ..documents.exhibit import Exhibit
from ..graphs.derived import Derived, figures_of
from ..graphs.graph import cell_node
from ..tables.structure import Cell
from ..text.dates import Date
from .operators import LINES, RANKS_OF_SET, Operator
from .ranges import Range
from .spans import Span
from .steps import Step


class Cells(NamedTuple):
    """The cells of one row or column that were used."""

    exhibit: Exhibit
    name: str
    cells: tuple[Cell, ...]


Evidence = Span | Cells


def evidence_of(step: Step) -> list[Evidence]:
    """The operands and ranges of a working, each once, in the order of first use."""
    found: dict[Hashable, Evidence] = {}
    for _, item in sources_of(step):
        found.setdefault(key_of(item), item)
    return list(found.values())


def key_of(item: Evidence) -> Hashable:
    return (item.first.passage, item.bounds) if isinstance(item, Span) else item


def sources_of(step: Step, kept: Collection[Hashable] = ()) -> Iterator[tuple[Step, Evidence]]:
    """Each leaf with what it read. Of a range, that is what the filters above it `kept`."""
    if step.operator in LINES and isinstance(step.value, Range):
        yield from ((step, item) for item in _line(step, kept))
    elif not step.operator and step.node and isinstance(step.value, float):
        yield step, Span(step.node, step.node)
    elif step.node and isinstance(step.value, Date):
        yield step, Span(step.node, replace(step.node, offset=step.value.words[-1]))
    elif step.operator in RANKS_OF_SET:
        yield from ((s, Span(s.node, s.node)) for s in step.inputs[0].walk() if s.node)
    elif step.operator:
        found = step.value
        if not step.is_range or step.operator is Operator.STEPS:
            kept = ()
        elif isinstance(found, Range) and not found.is_grouped:
            kept = (set(kept).intersection(found.places) if kept else None) or set(found.places)
        for inner in step.inputs:
            yield from sources_of(inner, kept)


def _line(step: Step, kept: Collection[Hashable]) -> Iterator[Evidence]:
    found = step.value
    cells = [cell for cell in found.line if cell[found.is_row] in kept] or found.line
    if isinstance(found.exhibit, Derived):
        for figure in (f for cell in cells for f in figures_of(found.exhibit.derivations[cell])):
            yield Span(node := cell_node(*figure), node)
    else:
        yield Cells(found.exhibit, step.text, tuple(cells))


def in_document(spans: Iterable[Span]) -> list[Evidence]:
    """Spans as evidence. Those of a derived row give way to the cells that they come from."""
    found: list[Evidence] = []
    for span in spans:
        exhibit, cell = span.first.exhibit, span.first.passage.cell
        if not (isinstance(exhibit, Derived) and cell):
            found.append(span)
        elif cell[1]:
            figures = (
                figures_of(exhibit.derivations[cell]) if cell[0] else [exhibit.header(cell[1])]
            )
            found += [Span(node := cell_node(*figure), node) for figure in figures]
    return found


def exhibit_of(item: Evidence, document: Document) -> Exhibit | None:
    """The table that holds a piece of evidence, or whose note does."""
    if isinstance(item, Cells):
        return item.exhibit
    paragraph = item.first.passage.paragraph
    return item.first.exhibit if paragraph is None else document.paragraphs[paragraph].exhibit


def describe(item: Evidence, document: Document) -> dict[str, Any] | None:
    """An entry of an answer's `evidence`. A part of the question, or a guess, has none."""
    exhibit = exhibit_of(item, document)
    if isinstance(item, Cells):
        table = item.exhibit.table
        first, last = table.locate(*item.cells[0]), table.locate(*item.cells[-1])
        upper, lower = (table.origin(item.cells[n][0]).table for n in (0, -1))
        if "cell" in first:
            first["cell"] += f":{last['cell']}"
        place = {"text": item.name, **first, "last_row": last["row"], "last_column": last["column"]}
        more = _known(last_table=None if lower is upper else lower.index)
        return place | _whereabouts(item.exhibit, item.cells[0]) | more
    passage = item.first.passage
    if passage.cell and exhibit:
        place = {"text": item.text, **exhibit.table.locate(*passage.cell)}
        return place | _whereabouts(exhibit, passage.cell) | _names(exhibit, passage.cell)
    if passage.paragraph is None:
        return None
    (start, end), paragraph = item.bounds, document.paragraphs[passage.paragraph]
    place = {"text": item.text, "paragraph": paragraph.number, "start": start, "end": end}
    return place | _known(table=paragraph.table, file=paragraph.file, page=paragraph.page)


def _whereabouts(exhibit: Exhibit, cell: Cell) -> dict[str, Any]:
    table = exhibit.table.origin(cell[0]).table
    return _known(table=table.index, file=table.source, title=exhibit.title)


def _names(exhibit: Exhibit, cell: Cell) -> dict[str, Any]:
    """A figure's label and period as printed, and its column's header if that is neither."""
    structure = exhibit.structure
    if cell[0] not in structure.labels or cell[1] not in structure.figure_columns:
        return {}
    labels, headers = structure.labels[cell[0]], structure.headers(cell)
    dated = [c for c in (*headers, *structure.parents[cell[0]], *labels) if exhibit.period(c)]
    undated = [c for c in labels if c not in dated][:1]
    undated += [c for c in headers[-1:] if c not in dated]
    label, header, period = (
        " ".join(" ".join(map(structure.text, cells)).split()) or None
        for cells in (undated[:1], undated[1:], dated)
    )
    return _known(label=label, header=header, period=period)


def _known(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}
