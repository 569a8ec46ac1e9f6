"""Where a document prints the entries of a glossary."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ..tables.structure import Cell, Structure
from ..text.terms import find_terms
from .exhibit import Exhibit
from .glossary import Entry, Glossary
from .statements import statement_titled

_MAX_ROWS = 400  # A longer table is a list of records, and its rows are no line items.
_LEAST_ITEMS = 4  # of a main statement
_ALIKE = 0.7  # the share of their terms that a name and a label have in common
_FILLERS = frozenset(find_terms("total net expense cost"))
_DETAILS = re.compile(r"\(.*|, (?:including|at|net of|par)\b.*|\bless\b.*")
USABLE = 0.75  # the closeness from which a line may stand for an entry in a formula
_COST = re.compile(r"\s*costs? of\b", re.I)


class Line(NamedTuple):
    """A row or a column, and how close its label is to an entry's names."""

    exhibit: Exhibit
    is_row: bool
    place: int
    closeness: float

    @property
    def cells(self) -> list[Cell]:
        structure = self.exhibit.structure
        if self.is_row:
            cells = [(self.place, column) for column in structure.figure_columns]
        else:
            cells = [(row, self.place) for row in structure.data_rows[:_MAX_ROWS]]
        return [cell for cell in cells if structure.number(cell)]


class Items:
    """The labels and headers of some tables, as a glossary reads them."""

    def __init__(self, exhibits: Sequence[Exhibit], glossary: Glossary) -> None:
        self._exhibits, self.glossary = exhibits, glossary
        self._readings: dict[tuple[str, ...], dict[str, float]] = {}

    def read(self, exhibit: Exhibit, cell: Cell) -> dict[str, float]:
        """The closeness of a label or header to each entry that it may be, by the entry's name."""
        structure = exhibit.structure
        texts = tuple(map(structure.text, (*_open_sections(structure, cell[0]), cell)))
        if texts not in self._readings:
            found = self.glossary.read_label(texts[-1], texts[:-1])
            self._readings[texts] = {entry.name: closeness for entry, closeness in found}
        return self._readings[texts]

    def lines(self, entry: Entry) -> list[Line]:
        """The rows and columns with figures that may print an entry."""
        return self._lines.get(entry.name, [])

    def alike(self, entry: Entry) -> list[Line]:
        """The rows of the main statements whose labels have nearly the words of an entry's name."""
        asked, found = set(find_terms(entry.name)) - _FILLERS, []
        for exhibit in self.statements:
            for row, labels in exhibit.structure.labels.items():
                text = _DETAILS.sub("", " ".join(map(exhibit.structure.text, labels[:1])))
                own = set(find_terms(text)) - _FILLERS
                shared = 2 * len(asked & own) / (len(asked) + len(own) or 1)
                if shared >= _ALIKE and (line := Line(exhibit, True, row, 0.65 + shared / 5)).cells:
                    found.append(line)
        return found

    @cached_property
    def statements(self) -> dict[Exhibit, str]:
        """The tables that bear the title of a main statement, and which each is."""
        titled = {e: statement_titled(e.title) for e in self._exhibits if e.title}
        return {e: kind for e, kind in titled.items() if kind and self.richness[e] >= _LEAST_ITEMS}

    @cached_property
    def richness(self) -> Counter[Exhibit]:
        """How many entries each table prints. The main statements print the most."""
        return Counter(
            exhibit
            for lines in self._lines.values()
            for exhibit in {line.exhibit for line in lines if line.closeness == 1}
        )

    @cached_property
    def balances(self) -> Counter[Exhibit]:
        """How many of those are held at a date."""
        return Counter(
            exhibit
            for name, lines in self._lines.items()
            if self.glossary[name].is_balance
            for exhibit in {line.exhibit for line in lines if line.closeness == 1}
        )

    @cached_property
    def known_rows(self) -> set[tuple[Exhibit, int]]:
        """The rows that bear the very name of an entry."""
        lines = (line for found in self._lines.values() for line in found)
        return {(n.exhibit, n.place) for n in lines if n.is_row and n.closeness == 1}

    @cached_property
    def _lines(self) -> dict[str, list[Line]]:
        lines: dict[str, list[Line]] = {}
        for exhibit in self._exhibits:
            for is_row, place, cell in _names(exhibit):
                for name, closeness in self.read(exhibit, cell).items():
                    if (line := Line(exhibit, is_row, place, closeness)).cells:
                        lines.setdefault(name, []).append(line)
            for row, name, closeness in self._implied(exhibit):
                if (line := Line(exhibit, True, row, closeness)).cells:
                    lines.setdefault(name, []).append(line)
        return lines

    def _implied(self, exhibit: Exhibit) -> Iterator[tuple[int, str, float]]:
        """A main statement's bare sum that closes a section, and its only cost of anything."""
        if not (exhibit.title and statement_titled(exhibit.title)):
            return
        structure, costs = exhibit.structure, []
        for row in structure.data_rows[:_MAX_ROWS]:
            sections = [*map(structure.text, structure.parents[row])]
            if not structure.labels[row] and sections:
                yield from ((row, e.name, n) for e, n in self.glossary.read_label("", sections))
            costs += [
                cell for cell in structure.labels[row][:1] if _COST.match(structure.text(cell))
            ]
        if len(costs) == 1 and "cost of products" in self.read(exhibit, costs[0]):
            yield costs[0][0], "cost of sales", 0.9


def _open_sections(structure: Structure, row: int) -> Iterator[Cell]:
    """What a row stands under. "Total current liabilities" heads nothing, however it is set in."""
    return (
        cell
        for cell in structure.parents.get(row, ())
        if not (cell[0] in structure.labels and structure.is_total([cell]))
    )


def _names(exhibit: Exhibit) -> Iterator[tuple[bool, int, Cell]]:
    structure = exhibit.structure
    for row in structure.data_rows if len(structure.data_rows) <= _MAX_ROWS else ():
        yield from ((True, row, label) for label in structure.labels[row][:1])
    for column in structure.figure_columns:
        yield from ((False, column, header) for header in exhibit.column_headers(column)[-1:])
