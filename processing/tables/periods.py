"""The period of each cell, from its headers, its row and the table's title."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from ..memo import Memo
from ..text.periods import Calendar, Period
from ..text.periods.nesting import between, fill, narrow, place_in_year
from .lines import DayOrder, Line, Reading, sample
from .roles import RowKind
from .structure import Cell, Structure

_MAX_TITLE_ROWS = 8
_CHANGE = re.compile(
    r"""\b(?:changes?|chg|variance|var|(?:in|de)crease|inc|growth|diff(?:erence)?|movement)\b
    (?![\s)]+(?:in|of)\b)(?<!\w\sinc)|\b(?:vs|versus|compared|yoy|qoq|y/y|q/q)\b|\+/-|[Δ∆]""",
    re.I | re.X,
)
_NAME = re.compile(
    r"\b(?:notes?(?! \d)|bonds?|debentures?|plans?|programs?|act|ASU|facility)\b", re.I
)
_DATE_HEADER = re.compile(r"date|day|month|period|year|quarter|qtr|\bfy\b", re.I)
_ID_HEADER = re.compile(r"#|\b(?:inv(?:oice)?|order|job|ticket|no|number|id|ref|code)\b", re.I)
_DEADLINE = re.compile(r"\b(?:due|deadline|matur|expir)", re.I)
_TERM = re.compile(r"matur|expir", re.I)
_BALANCE = re.compile(r"\bbalances?\b|^\W*(?:as )?(?:at|of)\b", re.I)
_REMEMBERED_LABELS = 256


class TablePeriods:
    """The periods of one table. Each text is read once, when it is first needed."""

    def __init__(self, structure: Structure, calendar: Calendar) -> None:
        self._structure, self._calendar = structure, calendar
        self._header_lines: dict[int, Line] = {}
        self._column_lines: dict[int, Line] = {}
        self._stacks: dict[tuple[tuple[int, ...], int], Period | None] = {}
        self._rows: dict[int, Reading] = {}
        self.named_by = Memo(self._named_by, _REMEMBERED_LABELS)

    def of(self, cell: Cell) -> Period | None:
        """The period of a cell of a data row."""
        row, column = cell
        if row not in self._structure.labels:
            return None
        if column in self.date_columns:
            return self.named_by(cell)
        rows = self._structure.header_rows[row]
        above, beside = self._above(rows, column), self._beside(row)
        period = self._refine(above, beside) if above else beside.period
        if period:
            return self._in_context(period, rows)
        if self._has_dated_columns:
            return None
        if row in self._movements:
            return self._movements[row]
        if (corner := self._corner(rows)) and corner.year:
            return corner
        return None if self._has_dated_rows else self._title

    def _named_by(self, cell: Cell) -> Period | None:
        """The period that a header, label or date names, with what stands around it."""
        structure, (row, column) = self._structure, cell
        period = self._read(cell).period
        if period is None:
            return None
        if structure.kinds[row] is RowKind.HEADER:
            rows = next((rows for rows in self._header_blocks if row in rows), (row,))
            # A header over one column names all of that column's period: "June 28," over "2025".
            under = [c for c in structure.figure_columns if cell in structure.headers_in(rows, c)]
            found = {self._above(rows, c) for c in under} - {None}
            if under and not found:
                return None
            if len(found) != 1:
                found = {self._stack(c for c in structure.headers_in(rows, column) if c <= cell)}
            return self._in_context(found.pop() or period, rows)
        if row not in structure.labels:
            return self._in_context(period, ())
        if not (period.year and period.month):
            period = fill(period, self._beside(row).period) or period
        return self._in_context(period, structure.header_rows[row])

    @cached_property
    def date_columns(self) -> list[int]:
        """The columns whose cells are mostly dates, months, quarters or years."""
        structure = self._structure
        columns = sorted({*structure.label_columns, *structure.figure_columns})
        return [column for column in columns if self._holds_dates(column)]

    @cached_property
    def day_first(self) -> bool | None:
        """Whether the table writes 3 April as `03/04/2024`, if its dates show it and agree."""
        orders = {order.day_first for order, _ in self._orders if not order.is_open} - {None}
        return orders.pop() if len(orders) == 1 else None

    def is_ambiguous(self, column: int) -> bool:
        """Whether a column has dates such as `03/04/2024`, and nothing shows which is the day."""
        is_open = any(order.is_open and column in columns for order, columns in self._orders)
        return is_open and self.day_first is None

    @cached_property
    def _orders(self) -> list[tuple[DayOrder, list[int]]]:
        """What each column of labels and row of headers says of it, and the columns it dates."""
        structure = self._structure
        orders = [(DayOrder.of(self._texts(c)), [c]) for c in structure.label_columns]
        for row in sorted({row for rows in self._header_blocks for row in rows}):
            dated = [
                column
                for column in structure.figure_columns
                for header in structure.headers_in((row,), column)
                if DayOrder.of([structure.text(header)]).is_open
            ]
            orders.append((DayOrder.of(self._row_texts(row)), dated))
        return orders

    @cached_property
    def _dating_columns(self) -> list[int]:
        """The date columns that date their rows, the best first. A maturity dates none."""
        columns = [c for c in self.date_columns if c == 0 or not _TERM.search(self._name(c))]
        return sorted(columns, key=lambda column: bool(_DEADLINE.search(self._name(column))))

    @cached_property
    def _movements(self) -> dict[int, Period]:
        """For each row between two dated balances, the period that leads from one to the other."""
        structure = self._structure
        balances = [
            (row, period)
            for row, labels in structure.labels.items()
            if labels and _BALANCE.search(structure.text(labels[0]))
            if (period := self._read(labels[0]).period) and period.year and period.months == 0
        ]
        return {
            row: period
            for (top, opening), (bottom, closing) in pairwise(balances)
            if (period := between(opening, closing))
            for row in range(top + 1, bottom)
        }

    @cached_property
    def _header_blocks(self) -> list[tuple[int, ...]]:
        return list(dict.fromkeys(self._structure.header_rows.values()))

    @cached_property
    def _has_dated_columns(self) -> bool:
        columns = self._structure.figure_columns
        return any(self._above(rows, column) for rows in self._header_blocks for column in columns)

    @cached_property
    def _has_dated_rows(self) -> bool:
        return any(self._beside(row).period for row in sample(self._structure.data_rows))

    @cached_property
    def _title(self) -> Period | None:
        """The period of the titles and captions, if they name one alone."""
        structure = self._structure
        body = (*structure.data_rows[:1], *(r for rows in self._header_blocks for r in rows))
        rows = range(min(body, default=len(structure.kinds)))[:_MAX_TITLE_ROWS]
        titles = [text for row in rows for text in self._row_texts(row)]
        line = Line(())
        for texts in (titles, structure.table.notes, [structure.table.sheet or ""]):
            if periods := [period for text in texts if (period := line.read(text).period)]:
                finest = min(periods, key=lambda period: (not period.dated, not period.year))
                years = {period.year for period in periods} - {None}
                return finest if len(years) <= 1 else None
        return None

    def _corner(self, rows: tuple[int, ...]) -> Period | None:
        return self._above(rows, min(self._structure.label_columns, default=0))

    def _texts(self, column: int) -> list[str]:
        rows = self._structure.table.rows
        return [text for row in self._structure.data_rows if (text := rows[row][column])]

    def _row_texts(self, row: int) -> list[str]:
        return [self._structure.text((row, column)) for column in self._structure.filled[row]]

    def _name(self, column: int) -> str:
        """A column's lowest header."""
        headers = self._structure.headers_in(next(iter(self._header_blocks), ()), column)
        return self._structure.text(headers[-1]) if headers else ""

    def _holds_dates(self, column: int) -> bool:
        structure = self._structure
        rows = [row for row in structure.data_rows if column in structure.filled[row]]
        cells = [(row, column) for row in sample(rows) if not structure.is_total([(row, column)])]
        if not cells:
            return False
        # Amounts and ids can look like 2024 or 202403, so such a column needs a header to say so.
        is_amount = column in structure.figure_columns or len(structure.text(cells[0])) > 4
        name = self._name(column)
        is_doubtful = (is_amount or _ID_HEADER.search(name)) and not _DATE_HEADER.search(name)
        if is_doubtful and all(structure.number(cell) for cell in cells):
            return False
        return 3 * sum(self._read(cell).is_whole for cell in cells) >= 2 * len(cells)

    def _above(self, rows: tuple[int, ...], column: int) -> Period | None:
        if (rows, column) not in self._stacks:
            self._stacks[rows, column] = self._stack(self._structure.headers_in(rows, column))
        return self._stacks[rows, column]

    def _stack(self, headers: Iterable[Cell]) -> Period | None:
        """The period of headers that stand one over another. A change between periods has none."""
        period = None
        for cell in headers:
            reading = self._read(cell)
            if _CHANGE.search(self._structure.text(cell)):
                return None
            period = None if reading.compares else narrow(period, reading.period, self._calendar)
        return period

    def _beside(self, row: int) -> Reading:
        """The period of a row: that of its dates or its label, within that of its section."""
        if row not in self._rows:
            structure = self._structure
            labels = {cell[1]: cell for cell in structure.labels[row]}
            dates = [labels.get(column, (row, column)) for column in self._dating_columns]
            own: Period | None = None
            for cell in dates or [
                c for c in structure.labels[row][:1] if c[1] not in self.date_columns
            ]:
                if found := self._read_label(cell):
                    is_finer = own and own.months and own.months > (found.months or 0)
                    is_finer = is_finer and own and found.year in (None, own.year)
                    own = narrow(own, found, self._calendar) if is_finer else fill(own, found)
            outer = None
            for cell in structure.parents[row]:
                if structure.kinds[cell[0]] is not RowKind.HEADER and self._heads_rows(cell):
                    outer = narrow(outer, self._read_label(cell), self._calendar)
            is_whole = bool(dates) or not own or self._read(structure.labels[row][0]).is_whole
            self._rows[row] = Reading(narrow(outer, own, self._calendar), is_whole)
        return self._rows[row]

    def _heads_rows(self, cell: Cell) -> bool:
        """An opening balance does not date the movements that are indented beneath it."""
        return self._structure.is_section(cell) or self._read(cell).is_whole

    def _read_label(self, cell: Cell) -> Period | None:
        """The period of a row's label. "Notes due 2030" and "end of year" are not the row's."""
        period, is_whole, _ = self._read(cell)
        if period and not is_whole:
            is_name = not period.day and _NAME.search(self._structure.text(cell))
            return None if is_name or not (period.year or period.day) else period
        return period

    def _refine(self, above: Period, beside: Reading) -> Period:
        """Years across and months down name a month. Otherwise the column's period holds."""
        if beside.period and beside.is_whole and not (above.year and beside.period.year):
            outer, inner = (above, beside.period) if above.year else (beside.period, above)
            return above.combine(beside.period) or narrow(outer, inner, self._calendar) or above
        return above

    def _in_context(self, period: Period, rows: tuple[int, ...]) -> Period:
        """A period with what the corner ("Year ended June 30") and the title add to it."""
        corner = self._corner(rows)
        for outer in (corner, self._title):
            if outer is None:
                continue
            if not period.year and outer.year and period.month:
                period = place_in_year(period, outer, self._calendar)
            elif period.is_named_year and outer.months and not outer.is_named_year:
                if outer is corner or (outer.day and outer.months == 12):
                    period = outer.in_year_of(period)
            elif period.months == 0 and period.day and outer.months and not outer.month:
                period = replace(period, months=outer.months)
        return period

    def _read(self, cell: Cell) -> Reading:
        structure, (row, column) = self._structure, cell
        if structure.kinds[row] is RowKind.HEADER:
            if row not in self._header_lines:
                self._header_lines[row] = self._line(self._row_texts(row))
            return self._header_lines[row].read(structure.text(cell))
        if column not in self._column_lines:
            self._column_lines[column] = self._line(self._texts(column), self._name(column))
        return self._column_lines[column].read(structure.text(cell))

    def _line(self, texts: list[str], name: str = "") -> Line:
        order = DayOrder.of(texts)
        follows_table = order.is_open and self.day_first is not None
        return Line(texts, name, self.day_first if follows_table else order.day_first)
