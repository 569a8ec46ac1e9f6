"""Where a document prints the entries of a glossary."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ..tables.structure import Cell
from .exhibit import Exhibit
from .glossary import Entry, Glossary

_MAX_ROWS = 400  # A longer table is a list of records, and its rows are no line items.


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
        texts = tuple(map(structure.text, (*structure.parents.get(cell[0], ()), cell)))
        if texts not in self._readings:
            found = self.glossary.read_label(texts[-1], texts[:-1])
            self._readings[texts] = {entry.name: closeness for entry, closeness in found}
        return self._readings[texts]

    def lines(self, entry: Entry) -> list[Line]:
        """The rows and columns with figures that may print an entry."""
        return self._lines.get(entry.name, [])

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
        return lines


def _names(exhibit: Exhibit) -> Iterator[tuple[bool, int, Cell]]:
    structure = exhibit.structure
    for row in structure.data_rows if len(structure.data_rows) <= _MAX_ROWS else ():
        yield from ((True, row, label) for label in structure.labels[row][:1])
    for column in structure.figure_columns:
        yield from ((False, column, header) for header in exhibit.column_headers(column)[-1:])
