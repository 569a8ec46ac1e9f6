"""Which rows of a grid are titles, headers, sections or data, and which columns hold figures."""

import re
from collections import Counter
from enum import Enum, auto
from functools import cached_property
from itertools import chain, pairwise

from ..text.numerals import (
    DecimalMark,
    Number,
    detect_decimal,
    has_debits,
    is_blank,
    parse_dash,
    parse_number,
)
from ..text.scales import label_units, names_percent
from ..text.terms import find_years
from .table import Table

_MAX_HEADER_ROWS = 8
_YEAR_MONTH = re.compile(r"20\d\d(?:0[1-9]|1[0-2])")
_PERIOD = re.compile(r"\b(?:years?|fiscal|ended|as (?:of|at)|[23][01])\b|^\W*[$€£%]", re.I)
_CODE = re.compile(r"\s*(?:[A-Z]{1,3}-?)?\d{2,}(?:[-./]\d+)*\s*")
_DIGITS = re.compile(r"[A-Z]{0,3}\d+")
_IDENTIFIER = re.compile(
    r"(?:.*(?:[\W_]|(?-i:(?<=[a-z])(?=[A-Z]))))?"
    r"(?:id|code|ref|reference|sku|zip|postcode|phone|ean|upc|isbn|cik)[\W_]*",
    re.I,
)
# "Order no." names an order, but "Staff number" may count the staff.
_NUMBERING = re.compile(r".*\w[\W_]*(?:[\W_](?:no|nr|num|number)|#)\W*|account|invoice|order", re.I)
_SHORT_SCALE = re.compile(r"\s*(-?[\d.,]+)([BT])\s*")
_SCALED = re.compile(r"\s*-?[\d,]+\.\d+[MB]\s*")
_SAMPLE = 1000  # rows, by which the columns of a long table are judged


class RowKind(Enum):
    EMPTY = auto()
    NOTE = auto()  # a title above the table or a note below it
    HEADER = auto()
    SECTION = auto()  # a label without figures, which holds for the rows beneath it
    DATA = auto()


class Roles:
    """The role of each row and column.

    Attributes:
        decimal: The decimal mark of the table.
        filled: For each row, the columns whose cells are not blank.
        kinds: The kind of each row.
        figure_columns: The columns that mostly hold amounts.
        label_columns: The columns that say what a row is about.
        code_column: A first column that gives each row a code of its own, before its name.
    """

    def __init__(self, table: Table) -> None:
        self._rows = table.rows
        cells = chain.from_iterable(table.rows)
        self.decimal: DecimalMark = table.decimal or detect_decimal(cells) or "."
        self._numbers: dict[str, Number | None] = {}
        self.filled = [
            [c for c, cell in enumerate(row) if cell and (cell[-1].isdigit() or not is_blank(cell))]
            for row in table.rows
        ]
        asides = {row: self.filled[row] for row in table.asides if self.filled[row]}
        for row in asides:
            self.filled[row] = []
        wide = [columns for columns in self.filled if len(columns) > 1]
        self._is_list = not wide
        self._first_column = min((row[0] for row in wide or self.filled if row), default=0)
        self.code_column, self._name_column = self._find_codes()

        top, body = self._find_header(table.name_rows)
        self._header_texts = {self._rows[r][c] for r in range(top, body) for c in self.filled[r]}
        self._header_years = {year for text in self._header_texts for year in find_years(text)}
        self.figure_columns, self.label_columns = self._sort_columns(top, body)
        self._figure_columns = set(self.figure_columns)
        self.kinds = [self._kind(row, top, body) for row in range(len(table.rows))]
        self._mark_closing_notes()
        for row, columns in asides.items():
            self.filled[row], self.kinds[row] = columns, RowKind.NOTE

    def number(self, row: int, column: int) -> Number | None:
        """The number in a cell. Most cells of a long table are never asked for."""
        text = self._rows[row][column]
        if text not in self._numbers:
            number = parse_number(text, self.decimal) or parse_dash(text)
            if number and number.multiple and self._is_ledger:
                number = parse_number(text, self.decimal, is_ledger=True)
            if not number and (short := _SHORT_SCALE.fullmatch(text)) and self._has_short_scales:
                word = "billion" if short[2] == "B" else "trillion"
                number = parse_number(f"{short[1]} {word}", self.decimal)
            self._numbers[text] = number
        return self._numbers[text]

    @cached_property
    def _has_short_scales(self) -> bool:
        """Whether "7B" is seven billion here, as it is beside "1.25B", and no name."""
        cells = chain.from_iterable(row[1:] for row in self._rows[:_SAMPLE])
        return any(map(_SCALED.fullmatch, cells))

    @cached_property
    def _is_ledger(self) -> bool:
        return has_debits(chain.from_iterable(self._rows))

    def _find_codes(self) -> tuple[int | None, int]:
        """The column of codes, if there is one, and the column of the rows' names."""
        first = self._first_column
        rows = [(r, c) for r, c in enumerate(self.filled[:_SAMPLE]) if len(c) > 2 and c[0] == first]
        coded = [
            (self._rows[row][first], columns[1])
            for row, columns in rows
            if _CODE.fullmatch(self._rows[row][first]) and not self.number(row, columns[1])
        ]
        codes = {code for code, _ in coded}
        is_dated = all(map(find_years, codes))
        if len(codes) < max(2, 0.6 * len(rows), len(coded)) or is_dated:
            return None, first
        return first, min(column for _, column in coded)

    def _is_lone_label(self, row: int) -> bool:
        columns = self.filled[row]
        return len(columns) == 1 and columns[0] <= self._name_column and not self._is_list

    def _is_rule(self, row: int) -> bool:
        """Whether a row has nothing but dashes."""
        return all(parse_dash(self._rows[row][column]) for column in self.filled[row])

    def _has_amount(self, row: int) -> bool:
        for column in self.filled[row]:
            number = (column > self._first_column or self._is_list) and self.number(row, column)
            if number and not number.may_be_year:
                return bool(number.value) or self._is_list or not self._is_rule(row)
        return False

    def _find_header(self, name_rows: int) -> tuple[int, int]:
        """The first row after the titles, and the first row of data."""
        rows = [
            r for r, columns in enumerate(self.filled) if columns and not self._is_lone_label(r)
        ]
        if not rows:
            return 0, 0
        top = 0 if name_rows else rows[0]
        if name_rows or (len(rows) > 1 and self.filled[rows[0]][0] > self._first_column):
            # Column names, and a first row with an empty corner, are headers whatever they hold.
            rows = [row for row in rows if row >= (name_rows or top + 1)]
            lowest = name_rows or top + 1
        else:
            lowest = top + (len(rows) > 1)
        for row, following in pairwise([*rows[: _MAX_HEADER_ROWS + 1], None]):
            assert row is not None
            if self._has_amount(row):
                if row >= lowest or not self._names_columns(row, following):
                    return top, row
            elif row >= lowest and self._is_data_of_years(row):
                return top, row
        return top, lowest

    def _names_columns(self, row: int, following: int | None) -> bool:
        """Whether the numbers of a first row are headers: 1, 2, 3; 202411; 30 days, 60 days."""
        cells = {c: number for c in self.filled[row][1:] if (number := self.number(row, c))}
        texts = [self._rows[row][column].strip() for column in cells]
        steps = {later.value - earlier.value for earlier, later in pairwise(cells.values())}
        if (len(cells) > 2 and steps == {1}) or (texts and all(map(_YEAR_MONTH.fullmatch, texts))):
            return True
        below = [self._rows[following][column].strip() for column in cells if following]
        return bool(below) and all(
            text[-1].isalpha() and not under[-1:].isalpha()
            for text, under in zip(texts, below, strict=True)
        )

    def _heads_years(self, row: int) -> bool:
        """Whether a row's first cell is one that stands beside years: empty, a unit or a date."""
        first = self.filled[row][0]
        label = self._rows[row][first]
        return first > self._first_column or any(label_units(label)) or bool(_PERIOD.search(label))

    def _is_data_of_years(self, row: int) -> bool:
        """Whether a row beneath a header holds amounts, such as 2050 and 1990, and not years."""
        columns = self.filled[row][not self._is_list :]
        numbers = [self.number(row, column) for column in columns]
        years = [int(number.value) for number in numbers if number and number.may_be_year]
        if not years or len(years) < len(numbers) or (self._heads_years(row) and not self._is_list):
            return False
        above = {y for cells in self._rows[:row] for c in columns for y in find_years(cells[c])}
        if above:
            return above.isdisjoint(years)
        return not 0 < max(years) - min(years) <= 2 * len(years)

    def _sort_columns(self, top: int, body: int) -> tuple[list[int], list[int]]:
        dated = {
            c for r in range(top, body) for c in self.filled[r] if find_years(self._rows[r][c])
        }
        amounts, others = Counter[int](), Counter[int]()
        rows = range(body, len(self._rows), 1 + len(self._rows) // _SAMPLE)
        for row in [r for r in rows if self._has_amount(r)] or rows:
            for column in self.filled[row]:
                number = self.number(row, column)
                is_dated_figure = column in dated and column > self._first_column
                is_amount = number and (is_dated_figure or not number.may_be_year)
                (amounts if is_amount else others)[column] += 1
        used = sorted({column for row in self.filled[top:] for column in row})
        # A few amounts show that a column of "years" such as 1950 and 2010 holds figures.
        figures = [
            c
            for c in used
            if amounts[c] >= others[c] * (1 if c <= self._first_column else 0.25)
            and (amounts[c] or c > self._first_column)
        ]
        if figures[1:] and figures[0] == used[0] and used[0] not in dated:
            has_label = used[1] not in figures
            figures = figures[self._counts_rows(used[0], body, has_label=has_label) :]
        figures = [c for c in figures if not self._identifies(c, top, body, used[0])] or figures
        labels = sorted(set(used) - set(figures))
        return figures, labels or ([] if self._is_list else used[:1])

    def _identifies(self, column: int, top: int, body: int, first: int) -> bool:
        """Whether a column of digits holds ids, by its header or the letters before them."""
        name = " ".join(self._rows[row][column] for row in range(top, body)).strip()
        is_named = _IDENTIFIER.fullmatch(name[-60:])
        if not (is_named or column == first or _NUMBERING.fullmatch(name[-60:])):
            return False
        cells = (row[column].strip() for row in self._rows[body : body + _SAMPLE])
        texts = [text for text in cells if any(map(str.isdigit, text))]
        if not (texts and all(map(_DIGITS.fullmatch, texts))):
            return False
        is_even = len(set(map(len, texts))) == 1 and len(texts[0]) > 2
        is_lettered = column == first and texts[0][0].isalpha()
        return bool(is_named or (is_even and (is_lettered or _NUMBERING.fullmatch(name[-60:]))))

    def _counts_rows(self, column: int, body: int, *, has_label: bool) -> bool:
        """Whether a first column holds line numbers or ids, not amounts."""
        rows = range(body, len(self._rows))[:_SAMPLE]
        numbers = [number for row in rows if (number := self.number(row, column))]
        if any(n.currency or n.scale or not n.value.is_integer() for n in numbers):
            return False
        values = [number.value for number in numbers]
        if has_label and len(set(values)) == len(values) > 1 and min(values) > 99:
            widths = {len(self._rows[row][column].strip()) for row in rows} - {0}
            if widths == {len(f"{values[0]:.0f}")}:
                return True  # codes of one width, in any order
        steps = [later - earlier for earlier, later in pairwise(values)]
        return bool(steps) and all(step > 0 if has_label else step == 1 for step in steps)

    def _kind(self, row: int, top: int, body: int) -> RowKind:
        if row >= body and self._has_amount(row):
            return RowKind.DATA
        if not self.filled[row] or (not self._is_list and self._is_rule(row)):
            return RowKind.EMPTY
        if row < top:
            return RowKind.NOTE
        if self._is_lone_label(row):
            number = self.number(row, self.filled[row][0])
            is_figure = number and self.filled[row][0] in self._figure_columns
            # A row of "n/a" has a value in name only, and labels nothing beneath it.
            is_void = sum(bool(cell.strip()) for cell in self._rows[row]) > 1
            return RowKind.DATA if row >= body and (is_figure or is_void) else RowKind.SECTION
        return RowKind.HEADER if row < body or self._is_inner_header(row) else RowKind.DATA

    def _is_inner_header(self, row: int) -> bool:
        """Whether a row without amounts heads a further block of the table."""
        columns = [column for column in self.filled[row] if column in self._figure_columns]
        texts = [self._rows[row][column] for column in columns]
        if not texts:
            return False
        if all(self.number(row, column) for column in columns):
            years = {year for text in texts for year in find_years(text)}
            is_near = any(abs(year - known) <= 1 for year in years for known in self._header_years)
            return is_near and (self._heads_years(row) or years <= self._header_years)
        follows_gap = not self.filled[row - 1] and not any(self.number(row, c) for c in columns)
        return (
            follows_gap
            or self.filled[row][0] > self._first_column
            or any(
                text in self._header_texts
                or find_years(text)
                or any(label_units(text))
                or names_percent(text)
                for text in texts
            )
        )

    def _mark_closing_notes(self) -> None:
        for row in reversed(range(len(self.kinds))):
            if self.kinds[row] is RowKind.SECTION:
                self.kinds[row] = RowKind.NOTE
            elif self.kinds[row] is not RowKind.EMPTY:
                break
