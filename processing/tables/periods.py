"""The period of each cell, from its headers, its row and the table's title."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypeVar

from ..text.periods import Basis, Calendar, Grain, Period, find_periods
from ..text.periods.forms import NUMERIC_DATE
from .roles import RowKind
from .structure import Cell, Structure

_T = TypeVar("_T")

_SAMPLE = 60  # cells, by which a column is judged
_MAX_LABEL = 160  # characters; a longer text is prose
_CHANGE = re.compile(
    r"""\b(?:changes?|chg|variance|var|(?:in|de)crease|inc|growth|diff(?:erence)?|movement)\b
    (?![\s)]+(?:in|of)\b)(?<!\w\sinc)|\b(?:vs|versus|compared|yoy|qoq|y/y|q/q)\b|\+/-|[Δ∆]""",
    re.I | re.X,
)
_NAME = re.compile(r"\b(?:notes?|bonds?|debentures?|plans?|programs?|act|ASU|facility)\b", re.I)
_RANGE = re.compile(r"\s*(?:[-–—]|to|through)\s*", re.I)
_IDLE = re.compile(
    r"\(\w{1,2}\)|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|\b(?:for|the|at|year|utc)\b|\W", re.I
)
_NUMBERED = re.compile(r"\W*(?:fiscal )?(month|quarter|qtr)(?: (?:no|num|number))?\W*", re.I)
_DATE_HEADER = re.compile(r"date|day|month|period|year|\bfy\b", re.I)
_YEAR_MONTH = re.compile(r"\s*(\d{4})[-/](0[1-9]|1[0-2])\s*")


class _Style(NamedTuple):
    """What a row of headers or a column of dates settles for each of its cells."""

    day_first: bool | None = None
    is_monthly: bool = False  # "Mar 24" and "2010-11" are months.
    numbered: int = 0  # A bare number counts periods of so many months.
    first_month: int = 1


class _Reading(NamedTuple):
    period: Period | None
    is_whole: bool = False  # The text says nothing else.
    compares: bool = False  # It names several periods.


class TablePeriods:
    """The periods of one table. Each text is read once, when it is first needed."""

    def __init__(self, structure: Structure, calendar: Calendar) -> None:
        self._structure, self._calendar = structure, calendar
        self._readings: dict[tuple[str, _Style], _Reading] = {}
        self._styles: dict[tuple[int | None, int | None], _Style] = {}
        self._stacks: dict[tuple[tuple[int, ...], int], Period | None] = {}
        self._rows: dict[int, _Reading] = {}

    def of(self, cell: Cell) -> Period | None:
        """The period of a cell of a data row."""
        row, column = cell
        if row not in self._structure.labels:
            return None
        if column in self.date_columns:
            return self.named_by(cell)
        above, beside = self._above(self._structure.header_rows[row], column), self._beside(row)
        period = self._refine(above, beside) if above else beside.period
        if period is None:
            return None if self._has_periods else self._title
        return self._in_context(period, self._structure.header_rows[row])

    def named_by(self, cell: Cell) -> Period | None:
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
            period = _fill(period, self._beside(row).period) or period
        return self._in_context(period, structure.header_rows[row])

    @cached_property
    def date_columns(self) -> list[int]:
        """The columns whose cells are mostly dates, months, quarters or years."""
        structure = self._structure
        columns = sorted({*structure.label_columns, *structure.figure_columns})
        return [column for column in columns if self._holds_dates(column)]

    @cached_property
    def day_first(self) -> bool | None:
        """Whether the table writes 3 April as `03/04/2024`, if a column of dates shows it."""
        orders = (_order(self._texts(column)) for column in self.date_columns)
        return next((order for order in orders if order is not None), None)

    def is_ambiguous(self, column: int) -> bool:
        """Whether a column has dates such as `03/04/2024`, and none that shows which is the day."""
        return column in self._ambiguous_columns

    @cached_property
    def _ambiguous_columns(self) -> set[int]:
        structure = self._structure
        lines = [[(row, column) for row in structure.data_rows] for column in self.date_columns]
        for row in {row for rows in self._header_blocks for row in rows}:
            lines.append([(row, column) for column in structure.filled[row]])
        return {
            cell[1]
            for line in lines
            if _order(map(structure.text, line)) is None
            for cell in _sample(line)
            if (date := NUMERIC_DATE.search(structure.text(cell)))
            and date["mark"] != "."
            and int(date["a"]) != int(date["b"])
        }

    @cached_property
    def _header_blocks(self) -> list[tuple[int, ...]]:
        return list(dict.fromkeys(self._structure.header_rows.values()))

    @cached_property
    def _has_periods(self) -> bool:
        structure = self._structure
        return any(self._beside(row).period for row in _sample(structure.data_rows)) or any(
            self._above(rows, column)
            for rows in self._header_blocks
            for column in structure.figure_columns
        )

    @cached_property
    def _title(self) -> Period | None:
        """The period of the titles and captions, if they name one alone."""
        structure = self._structure
        top = min(
            (*structure.data_rows[:1], *(r for rows in self._header_blocks for r in rows), 99)
        )
        texts = [structure.text((row, c)) for row in range(top)[:8] for c in self._filled(row)]
        for group in (texts, structure.table.notes, [structure.table.sheet or ""]):
            if periods := {self._read_text(text, _Style()).period for text in group} - {None}:
                years = {period.year for period in periods if period and period.year}
                finest = min(filter(None, periods), key=lambda p: (not p.dated, str(p)))
                return finest if len(years) <= 1 else None
        return None

    def _filled(self, row: int) -> list[int]:
        return self._structure.filled[row] if row < len(self._structure.filled) else []

    def _texts(self, column: int) -> Iterable[str]:
        return (self._structure.text((row, column)) for row in self._structure.data_rows)

    def _holds_dates(self, column: int) -> bool:
        structure = self._structure
        rows = [row for row in structure.data_rows if column in structure.filled[row]]
        cells = [(row, column) for row in _sample(rows) if not structure.is_total([(row, column)])]
        if not cells:
            return False
        # Amounts and ids can look like 2024 or 202403, so such a column needs a header to say so.
        is_numeric = all(structure.number(cell) for cell in cells)
        if is_numeric and (column in structure.figure_columns or len(structure.text(cells[0])) > 4):
            headers = structure.headers(cells[0])[-1:]
            if not any(_DATE_HEADER.search(structure.text(header)) for header in headers):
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
            period = None if reading.compares else _narrow(period, reading.period, self._calendar)
        return period

    def _beside(self, row: int) -> _Reading:
        """The period of a row: that of its dates or its label, within that of its section."""
        if row not in self._rows:
            structure = self._structure
            labels = {cell[1]: cell for cell in structure.labels[row]}
            dates = [labels.get(column, (row, column)) for column in self.date_columns]
            own: Period | None = None
            for cell in dates or structure.labels[row][:1]:
                if found := self._read_label(cell):
                    is_finer = own and own.months and own.months > (found.months or 0)
                    is_finer = is_finer and own and found.year in (None, own.year)
                    own = _narrow(own, found, self._calendar) if is_finer else _fill(own, found)
            outer = None
            for cell in structure.parents[row]:
                if structure.kinds[cell[0]] is not RowKind.HEADER and self._heads_rows(cell):
                    outer = _narrow(outer, self._read_label(cell), self._calendar)
            is_whole = bool(dates) or not own or self._read(structure.labels[row][0]).is_whole
            self._rows[row] = _Reading(_narrow(outer, own, self._calendar), is_whole)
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

    def _refine(self, above: Period, beside: _Reading) -> Period:
        """Years across and months down name a month. Otherwise the column's period holds."""
        if beside.period and beside.is_whole and not (above.year and beside.period.year):
            outer, inner = (above, beside.period) if above.year else (beside.period, above)
            return above.combine(beside.period) or _narrow(outer, inner, self._calendar) or above
        return above

    def _in_context(self, period: Period, rows: tuple[int, ...]) -> Period:
        """A period with what the corner ("Year ended June 30") and the title add to it."""
        corner = self._above(rows, min(self._structure.label_columns, default=0))
        for outer in (corner, self._title):
            if outer is None:
                continue
            if not period.year and outer.year and period.month:
                period = _in_year(period, outer, self._calendar)
            elif period.is_named_year and outer.months and not outer.is_named_year:
                if outer is corner or (outer.day and outer.months == 12):
                    period = outer.in_year_of(period)
            elif period.months == 0 and period.day and outer.months and not outer.month:
                period = replace(period, months=outer.months)
        return period

    def _read(self, cell: Cell) -> _Reading:
        structure, (row, column) = self._structure, cell
        line = (row, None) if structure.kinds[row] is RowKind.HEADER else (None, column)
        if line not in self._styles:
            if line[0] is None:
                headers = (
                    structure.headers((structure.data_rows[0], column))
                    if structure.data_rows
                    else ()
                )
                name = structure.text(headers[-1]) if headers else ""
                self._styles[line] = self._find_style(list(self._texts(column)), name)
            else:
                texts = [structure.text((row, c)) for c in structure.filled[row]]
                self._styles[line] = self._find_style(texts, "")
        return self._read_text(structure.text(cell), self._styles[line])

    def _find_style(self, texts: list[str], name: str) -> _Style:
        numbered = _NUMBERED.fullmatch(name)
        style = _Style(numbered=0 if not numbered else 1 if numbered[1][0] in "mM" else 3)
        readings = [self._read_text(text, style) for text in texts[:_SAMPLE]]
        periods = [reading.period for reading in readings if reading.period]
        if not periods:
            return style
        months = list(dict.fromkeys(p.month for p in periods if p.dated and not p.year))
        days = {p.day for p in periods if p.dated and not p.year}
        is_monthly = any(p.months == 1 and p.year for p in periods) or (
            len(months) > 2 and 0 < max(days) - min(days) + 1 <= 3 and 12 < min(days) < 28
        )
        runs_on = len(months) > 2 and all((b - a) % 12 in (1, 3) for a, b in pairwise(months))
        wraps = runs_on and months != sorted(months)
        return style._replace(
            day_first=_order(texts), is_monthly=is_monthly, first_month=months[0] if wraps else 1
        )

    def _read_text(self, text: str, style: _Style) -> _Reading:
        if (text, style) not in self._readings:
            self._readings[text, style] = _read(text, style)
        return self._readings[text, style]


def _read(text: str, style: _Style) -> _Reading:
    if style.numbered and text.strip().isdecimal() and len(text) < 3:
        month = int(text) * style.numbered
        period = Period(style.numbered, None, month, dated=style.numbered == 1)
        return _Reading(period, True) if 1 <= month <= 12 else _Reading(None)
    if style.is_monthly and (match := _YEAR_MONTH.fullmatch(text)):
        return _Reading(Period(1, int(match[1]), int(match[2]), dated=True), True)
    mentions = find_periods(text, style.day_first) if len(text) <= _MAX_LABEL else []
    if not mentions:
        return _Reading(None)
    first, last = mentions[0], mentions[-1]
    found: Period | None = first.period
    if len(mentions) == 2 and _RANGE.fullmatch(text, first.end, last.start):
        found = _through(first.period, last.period)
    else:
        for mention in mentions[1:]:
            found = found and (found if found == mention.period else found.combine(mention.period))
    if found is None:
        return _Reading(None, compares=True)
    if found.dated and not found.year:
        if style.is_monthly and found.months == 0 and found.day:
            found = Period(1, 2000 + found.day, found.month, dated=True)
        elif style.first_month > 1:
            found = replace(found, first_month=style.first_month)
    return _Reading(found, not _IDLE.sub("", f"{text[: first.start]} {text[last.end :]}"))


def _through(first: Period, last: Period) -> Period | None:
    """The one period of "Jan-Mar", "April 1 to June 30" or "2026-2028"."""
    if first.dated and last.dated:
        months = (last.year or 0) * 12 - (first.year or 0) * 12 + last.month - first.month
        months = months if last.year else months % 12
        months += round(((last.day or 30) - (first.day or 1)) / 30)
        return replace(last, months=months) if months > 0 and first.months in (0, 1) else None
    if first.is_named_year and last.is_named_year and (last.year or 0) > (first.year or 0) + 1:
        return replace(last, months=12 * ((last.year or 0) - (first.year or 0) + 1))
    return None


def _narrow(outer: Period | None, inner: Period | None, calendar: Calendar) -> Period | None:
    """The period that `inner` names where it stands under `outer`."""
    if not (outer and inner):
        return outer or inner
    if inner.is_named_year and outer.day and outer.year:
        return outer.in_year_of(inner)
    if outer.is_named_year and not inner.year:
        return _in_year(inner, outer, calendar)
    if whole := outer.combine(inner):
        return whole
    if inner.is_named_year and inner.year == outer.year:
        return outer
    if outer.day and outer.months and inner.day and inner.months == 0 and inner.year:
        return replace(inner, months=outer.months)
    return inner if inner.year or not outer.year else _in_year(inner, outer, calendar)


def _fill(period: Period | None, other: Period | None) -> Period | None:
    """`period`, in the year of `other` if it has none."""
    if period and other and other.year and not period.year:
        return period.in_year_of(other)
    return period or other


def _in_year(period: Period, outer: Period, calendar: Calendar) -> Period:
    """A month, day or quarter without a year, within a period that has one."""
    assert outer.year
    if not period.dated:
        name = outer.containing(Grain.YEAR, calendar) if outer.dated else outer
        return replace(period, month=period.month or 12 * (period.months == 12)).in_year_of(
            name or outer
        )
    if outer.dated:
        is_earlier = outer.months not in (0, 1) and period.month > outer.month
        return replace(period, year=outer.year - is_earlier, first_month=1)
    if period.first_month > 1:  # A run from October begins in "2024", and ends in "FY24".
        is_fiscal = outer.basis in (Basis.FISCAL, Basis.SPLIT) or calendar.end_month != 12
        by_end = is_fiscal and (outer.basis is Basis.SPLIT or not calendar.named_by_start)
        year = outer.year + (period.month < period.first_month) - by_end
        return replace(period, year=year, first_month=1)
    if outer.basis in (Basis.FISCAL, Basis.SPLIT):
        return calendar.date(period.in_year_of(outer))
    return period.in_year_of(outer)


def _order(texts: Iterable[str]) -> bool | None:
    """Whether the day comes first, by the first date that can be read in one way only."""
    for text in texts:
        if (date := NUMERIC_DATE.match(text.strip())) and max(int(date["a"]), int(date["b"])) > 12:
            return int(date["a"]) > 12
    return None


def _sample(items: Sequence[_T]) -> Sequence[_T]:
    return items[:: 1 + len(items) // _SAMPLE]
