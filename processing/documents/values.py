"""The distinct texts in the columns of a table, by which a question picks out records."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property

import numpy as np

from ..tables.structure import Cell, Structure
from ..text.matching import TermIndex

_FEW = 8


def value_key(text: str) -> str:
    """What two cells share when a person takes them for one value."""
    return " ".join(text.casefold().split())


class Values:
    """For each column of text, its values and the first cell that holds each."""

    def __init__(self, structure: Structure, date_columns: Collection[int]) -> None:
        self._structure = structure
        self._columns: dict[int, dict[str, Cell]] = {}
        self._uses = Counter[Cell]()
        for column in (c for c in structure.label_columns if c not in date_columns):
            firsts = self._columns[column] = {}
            for cell in ((row, column) for row in structure.data_rows):
                if key := value_key(structure.text(cell)):
                    self._uses[firsts.setdefault(key, cell)] += 1
        self._cells = sorted(cell for found in self._columns.values() for cell in found.values())
        self.index = TermIndex(map(structure.terms, self._cells))

    def of(self, column: int) -> list[Cell]:
        return sorted(self._columns.get(column, {}).values())

    def first_of(self, cell: Cell) -> Cell | None:
        """The first cell of a column that has the same value as this one."""
        return self._columns.get(cell[1], {}).get(value_key(self._structure.text(cell)))

    def uses(self, cell: Cell) -> int:
        """How many rows have a cell's value."""
        return self._uses[self.first_of(cell) or cell]

    def at(self, row: int, column: int) -> Cell | None:
        """The cell that gives a row its value. Where most are blank, one holds until the next."""
        if column in self._structure.filled[row]:
            return row, column
        above = (label for label in self._structure.labels[row] if label[1] == column)
        return next(above, None) if column in self._sparse else None

    @cached_property
    def _sparse(self) -> set[int]:
        structure = self._structure
        uses = Counter(column for row in structure.data_rows for column in structure.filled[row])
        return {c for c in structure.label_columns if uses[c] <= 0.7 * len(structure.data_rows)}

    def is_category(self, column: int) -> bool:
        """Whether a column repeats a few values."""
        count = len(self._columns.get(column, ()))
        return 0 < count <= min(_FEW, len(self._structure.data_rows) // 2)

    def named(self, terms: Iterable[str], limit: int) -> list[Cell]:
        """A cell for each of the values that share most with these terms."""
        scores = self.index.scores(terms)
        return [self._cells[i] for i in np.argsort(-scores, kind="stable")[:limit] if scores[i]]
