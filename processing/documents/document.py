"""A table and its text, analysed once for any number of questions."""

from collections.abc import Sequence
from functools import cached_property

from ..tables.roles import RowKind
from ..tables.structure import Cell, Structure, first_units
from ..tables.table import Table
from ..text.matching import TermIndex
from ..text.passage import Passage, split_sentences
from ..text.scales import FACTORS, Scale, Units, stated_units
from ..text.terms import find_terms


class Document:
    """Everything about the input that does not depend on the question.

    The titles and notes of the table are read as text. Those that stand outside its grid count as
    paragraphs that follow the caller's own.
    """

    def __init__(
        self, table: Table | None, paragraphs: Sequence[str], *, prose: bool = False
    ) -> None:
        self.table = table or Table(())
        self.structure = Structure(self.table)
        decimal = self.structure.decimal
        in_grid = [
            sentence
            for cell in self.structure.cells(RowKind.NOTE)
            for sentence in split_sentences(self.structure.text(cell), cell=cell, decimal=decimal)
        ]
        self.sentences: list[Passage] = in_grid + [
            sentence
            for index, paragraph in enumerate((*paragraphs, *self.table.notes))
            for sentence in split_sentences(paragraph, index, decimal=decimal, prose=prose)
        ]
        self.statements = [stated_units(sentence.text) for sentence in self.sentences]
        is_own = [s.paragraph is None or s.paragraph >= len(paragraphs) for s in self.sentences]
        own = [units for units, own in zip(self.statements, is_own, strict=True) if own]
        self.units: Units = first_units(own + self.statements)
        self._units: dict[Cell, Scale | None] = {}

    def unit(self, cell: Cell) -> Scale | None:
        """The scale of a figure in the table, or `None` if nothing states it."""
        if cell not in self._units:
            self._units[cell] = self.structure.unit(cell, self.units)
        return self._units[cell]

    @cached_property
    def mentioned_scales(self) -> list[Scale]:
        """The scale words that occur anywhere in the text."""
        return [scale for scale in FACTORS if scale.value in self.sentence_index]

    @cached_property
    def sentence_index(self) -> TermIndex:
        return TermIndex(sentence.terms for sentence in self.sentences)

    @cached_property
    def row_index(self) -> TermIndex:
        """The terms of each data row's labels and sections."""
        structure = self.structure
        return TermIndex(
            [term for cell in self._naming_cells(row) for term in find_terms(structure.text(cell))]
            for row in structure.data_rows
        )

    @cached_property
    def column_index(self) -> TermIndex:
        """The terms of each column's headers."""
        structure = self.structure
        rows = tuple(sorted({row for rows in set(structure.header_rows.values()) for row in rows}))
        return TermIndex(
            [
                term
                for cell in structure.headers_in(rows, column)
                for term in structure.passage(cell).terms
            ]
            for column in range(len(self.table.rows[0]) if self.table.rows else 0)
        )

    def _naming_cells(self, row: int) -> set[Cell]:
        # A first column of numbers often holds codes by which a row is asked for.
        first = (row, self.structure.filled[row][0])
        return {first, *self.structure.labels[row], *self.structure.parents[row]}
