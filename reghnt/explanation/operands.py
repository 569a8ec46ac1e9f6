"""An answer's evidence, numbered, with where a person finds each piece."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from processing_reghnt.documents.document import Document, Paragraph
from processing_reghnt.documents.exhibit import Exhibit
from processing_reghnt.programs.answers import Candidate
from processing_reghnt.programs.evidence import Cells, Evidence, describe, evidence_of, key_of
from processing_reghnt.tables.structure import Cell


class Origin(NamedTuple):
    """A table, under its printed title, or a stretch of prose."""

    title: str | None = None
    file: str | None = None
    sheet: str | None = None
    page: int | None = None

    @classmethod
    def of(cls, exhibit: Exhibit) -> "Origin":
        return cls(exhibit.title, exhibit.table.source, exhibit.table.sheet, exhibit.table.page)

    @property
    def whereabouts(self) -> str:
        parts = self.file, self.sheet and f"sheet {self.sheet}", self.page and f"page {self.page}"
        return ", ".join(str(part) for part in parts if part)

    def __str__(self) -> str:
        if self.title and self.whereabouts:
            return f"{self.title} ({self.whereabouts})"
        return self.title or self.whereabouts


@dataclass(frozen=True)
class Operand:
    """One piece of evidence.

    Attributes:
        number: The number that it is shown with, from 1.
        place: Where a person finds it: `B3`, `row 1, column 0` or `paragraph 2`.
        value: The number that it writes, if it writes one.
        cells, exhibit: The cells that were used, and their table.
        paragraph, prose: The number that evidence gives its paragraph, and that paragraph.
        start, end: Its characters in its paragraph or cell. Both are 0 for the whole of a cell.
        label, header, period: What a figure is, as printed.
    """

    number: int
    text: str
    place: str
    value: float | None = None
    cells: Sequence[Cell] = ()
    is_range: bool = False
    paragraph: int | None = None
    start: int = 0
    end: int = 0
    exhibit: Exhibit | None = None
    prose: Paragraph | None = None
    origin: Origin = field(default_factory=Origin)
    label: str | None = None
    header: str | None = None
    period: str | None = None

    @property
    def name(self) -> str:
        """Such as `Service revenue, 2024`, or of a range `4 cells`."""
        if self.is_range:
            return f"{len(self.cells):,} cell{'s' * (len(self.cells) > 1)}"
        return ", ".join(filter(None, (self.label, self.header, self.period)))


def number_operands(candidate: Candidate) -> dict[Hashable, Operand]:
    """The operands by their keys. Those of the working go before the labels that it picked."""
    document, result = candidate.graph.document, candidate.result
    worked = evidence_of(result.working) if result.working else []
    # A breakdown shows its labels itself.
    evidence = {
        key_of(item): item for item in (*worked, *(() if result.items else result.evidence))
    }
    operands: dict[Hashable, Operand] = {}
    for key, item in evidence.items():
        if entry := describe(item, document):
            operands[key] = _operand(len(operands) + 1, item, entry, document)
    return operands


def _operand(number: int, item: Evidence, entry: Mapping[str, Any], document: Document) -> Operand:
    shown = number, entry["text"], _place(entry)
    known: dict[str, Any] = {key: entry.get(key) for key in ("label", "header", "period")}
    if isinstance(item, Cells):
        exhibit = item.exhibit
        known |= {"cells": item.cells, "is_range": True}
    else:
        passage, (start, end) = item.first.passage, item.bounds
        known["value"] = item.number.value if item.number else None
        if passage.paragraph is not None:
            prose = document.paragraphs[passage.paragraph]
            heading = next(reversed(prose.headings), None)
            known |= {"paragraph": prose.number, "prose": prose, "start": start, "end": end}
            return Operand(*shown, origin=Origin(heading, prose.file, page=prose.page), **known)
        assert item.first.exhibit and passage.cell
        exhibit, known["cells"] = item.first.exhibit, [passage.cell]
        # The name of a group, such as a month, is not its cell's own text.
        if passage.source == exhibit.structure.text(passage.cell):
            known |= {"start": start, "end": end}
    origin = Origin.of(exhibit)._replace(page=entry.get("page"))
    return Operand(*shown, exhibit=exhibit, origin=origin, **known)


def _place(entry: Mapping[str, Any]) -> str:
    if "paragraph" in entry:
        return f"paragraph {entry['paragraph'] + 1}"
    if "cell" in entry:
        return ":".join(dict.fromkeys(entry["cell"].split(":")))
    parts = []
    for axis, outside in (("row", "header"), ("column", "index")):
        first, last = entry[axis], entry.get(f"last_{axis}", entry[axis])
        if first is None:
            parts.append(outside)
        else:
            parts.append(f"{axis} {first}" if first == last else f"{axis}s {first}–{last}")
    return ", ".join(parts)


def by_origin(operands: Sequence[Operand]) -> dict[Origin, list[Operand]]:
    groups: dict[Origin, list[Operand]] = {}
    for operand in operands:
        groups.setdefault(operand.origin, []).append(operand)
    return groups
