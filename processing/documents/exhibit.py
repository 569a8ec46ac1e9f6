"""One table of a document, with what the text around it says of it."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, partial
from typing import Any

from ..memo import Memo
from ..tables.periods import TablePeriods
from ..tables.roles import RowKind
from ..tables.series import column_cells, row_cells
from ..tables.structure import Cell, Structure, first_units
from ..tables.table import Table
from ..text.matching import TermIndex
from ..text.passage import Passage, split_sentences
from ..text.periods import Calendar, Period
from ..text.scales import Scale, Units, names_percent, states_percent
from .titles import find_title
from .values import Values

_REMEMBERED_LINES = 16  # One answer runs several programs over the same long column.
_REMEMBERED_FINDINGS = 16
_LEAST_RECORDS = 20
_UNIT_LINE = 30  # characters of a line under a title, such as "(in percent)"
_SAMPLE = 60  # rows


def _no_unit() -> None:
    return None


def _no_findings(*key: Hashable) -> dict[Hashable, Any]:
    return {}


class Exhibit:
    """Everything about a table that does not depend on the question.

    Attributes:
        headings: The path of headings under which it stands, the outermost first.
        introduction: The paragraphs that lead up to it.
        sentences: Its own text: the titles and notes in its grid, and then those outside it.
        outer_units: What the caller's text says of units. Its own text comes first.
        usual_unit: The scale that its report's other tables state, for sums that have none.
        findings: What the latest graphs have worked out from its cells, for `Part.once`.
    """

    def __init__(
        self,
        table: Table,
        calendar: Callable[[], Calendar] = Calendar,
        headings: Sequence[str] = (),
        introduction: Sequence[str] = (),
    ) -> None:
        self.table, self.headings, self.introduction = table, headings, introduction
        self.structure = structure = Structure(table)
        self.sentences: list[Passage] = [
            sentence
            for cell in structure.cells(RowKind.NOTE)
            for sentence in split_sentences(structure.text(cell), None, cell, structure.decimal)
        ]
        self.outer_units = Units()
        self.usual_unit: Callable[[], Scale | None] = _no_unit
        self._calendar = calendar
        self._units: dict[Cell, Scale | None] = {}
        self.row = Memo(partial(row_cells, structure, self.unit), _REMEMBERED_LINES)
        self.column = Memo(partial(column_cells, structure, self.unit), _REMEMBERED_LINES)
        self.findings = Memo(_no_findings, _REMEMBERED_FINDINGS)

    @cached_property
    def title(self) -> str | None:
        """Its title as printed."""
        return find_title(self.structure, self.introduction, self.headings)

    @cached_property
    def title_terms(self) -> tuple[str, ...]:
        names = dict.fromkeys(filter(None, (self.title, self.table.sheet)))
        return Passage.whole(" ".join(names)).terms

    @cached_property
    def units(self) -> Units:
        """The units that the text gives it."""
        percent = Units(Scale.PERCENT if self._is_in_percent() else None)
        units = first_units([self.own_units, percent, self.outer_units])
        if units.amounts or self.structure.units.amounts or not self._holds_large_sums():
            return units
        return units._replace(amounts=self.usual_unit())

    @cached_property
    def own_units(self) -> Units:
        return first_units(sentence.units for sentence in self.sentences)

    def _holds_large_sums(self) -> bool:
        """Whether it has whole sums of money, and not only prices or counts."""
        structure = self.structure
        cells = (
            (row, c) for row in structure.data_rows[:_SAMPLE] for c in structure.figure_columns
        )
        numbers = filter(None, map(structure.number, cells))
        return any(n.currency and n.value and n.value.is_integer() and not n.scale for n in numbers)

    def unit(self, cell: Cell) -> Scale | None:
        """The scale of a figure, or `None` if nothing states it."""
        if cell not in self._units:
            self._units[cell] = self.structure.unit(cell, self.units)
        return self._units[cell]

    def _is_in_percent(self) -> bool:
        """Whether its title says "(%)", and nothing in it marks some figures off from the rest."""
        lines = (self.title or "", *(s.text for s in self.sentences if len(s.text) < _UNIT_LINE))
        if not any(map(states_percent, lines)):
            return False
        structure = self.structure
        rows = [r for r, kind in enumerate(structure.kinds[:_SAMPLE]) if kind is not RowKind.NOTE]
        cells = [(row, column) for row in rows for column in structure.filled[row]]
        return not any(
            number.currency or number.scale
            if (number := structure.number(cell))
            else names_percent(structure.text(cell))
            for cell in cells
        )

    @cached_property
    def calendar(self) -> Calendar:
        return self._calendar()

    @cached_property
    def periods(self) -> TablePeriods:
        return TablePeriods(self.structure, self.calendar)

    def period(self, cell: Cell) -> Period | None:
        """The period that a figure is of, or that a header, label or date names."""
        structure = self.structure
        if cell[0] in structure.labels and cell[1] in structure.figure_columns:
            return self.periods.of(cell)
        return self.periods.named_by(cell)

    @cached_property
    def is_list(self) -> bool:
        """Whether its rows are records, which are too many and too alike to be read one by one."""
        structure = self.structure
        return (
            len(structure.data_rows) >= _LEAST_RECORDS
            and len(structure.label_columns) > 1
            and len(set(structure.sections.values())) == 1
        )

    @cached_property
    def values(self) -> Values:
        return Values(self.structure, self.periods.date_columns)

    @cached_property
    def row_index(self) -> TermIndex:
        """The terms of each data row's labels and sections."""
        structure = self.structure
        return TermIndex(
            [term for cell in self._naming_cells(row) for term in structure.terms(cell)]
            for row in structure.data_rows
        )

    @cached_property
    def column_index(self) -> TermIndex:
        """The terms of each column's headers."""
        structure = self.structure
        return TermIndex(
            [term for cell in self.column_headers(column) for term in structure.passage(cell).terms]
            for column in range(len(self.table.rows[0]) if self.table.rows else 0)
        )

    def column_headers(self, column: int) -> tuple[Cell, ...]:
        """The headers over a column, in whichever of the table's blocks."""
        return self.structure.headers_in(self._header_rows, column)

    @cached_property
    def _header_rows(self) -> tuple[int, ...]:
        blocks = set(self.structure.header_rows.values())
        return tuple(sorted({row for rows in blocks for row in rows}))

    def _naming_cells(self, row: int) -> set[Cell]:
        # A first column of numbers often holds codes by which a row is asked for.
        first = (row, self.structure.filled[row][0])
        return {first, *self.structure.labels[row], *self.structure.parents[row]}
