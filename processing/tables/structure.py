"""A table as a person reads it: the headers, labels, year and unit that hold for each cell."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice

from ..memo import Memo
from ..text.currencies import CURRENCY
from ..text.numerals import Number
from ..text.passage import Passage
from ..text.scales import Scale, Units, label_units, names_percent
from ..text.terms import find_terms, find_years
from .roles import Roles, RowKind
from .table import Merge, Table

Cell = tuple[int, int]

_REMEMBERED_LABELS = 512
_MAX_CONTEXT = 6  # header rows, or enclosing sections, that hold for one row
_MAX_COUNTS = 20  # lines, by which a table is seen to hold nothing but counts
_TOTAL = re.compile(
    r"\W*(?:grand |sub-? ?)?totals?\b|.{0,40}\b(?:sub-?)?total\W*$|\W*(?:sum|overall|all \w+s)\W*$"
    r"(?<!others)",
    re.I,
)
_SHARES = re.compile(
    r"(?<!purchase of )(?<!issue of )(?<!issuance of )\bshares\b|\bshare count", re.I
)
_PER_UNIT = re.compile(r"\bper[ -](?:\w+ ){0,3}(?:share|unit|ADS)\b|\b[DE]PS\b|\(in \w*s\)", re.I)
_COUNT = re.compile(
    r"\W*(?:(?:total|average|avg\.?|closing|year.end|full.time|part.time) )*"
    r"(?:(?:number|no\.?|#) of "
    r"(?!.*\b(?:share|stock|option|unit|award|warrant|right|[RP]SU|AD[SR]))"
    r"|(?:\w+ )?(?:head ?count|FTEs?)\b(?! (?:cost|expense|related|reduction))|full.time equivalent"
    r"|(?:employee|staff|store|branch|customer|order) (?:count|numbers)\b"
    r"|employees(?: \(.*\)|,? at .*)?\W*$)",
    re.I,
)
_MONEY = re.compile(
    rf"{CURRENCY}|(?i:dollar|euro\b|pound|\bcosts?\b|expense|payable|\bdue\b|compensation|\bpaid\b)"
)


class Structure:
    """The structure of a table.

    Attributes:
        data_rows: The rows that hold data, in order.
        labels: For each data row, the cells that name it.
        parents: For each data row, the section labels, less indented labels and corner cells that
            hold for it, the outermost first.
        header_rows: For each data row, the header rows that hold for it.
        sections: For each data row, the row at which its section or block begins.
        restated: The figures that are printed in lakhs, crores or trillions, in the scale below.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        roles = Roles(table)
        self.kinds, self.filled, self._number = roles.kinds, roles.filled, roles.number
        self.decimal = roles.decimal
        self.figure_columns, self.label_columns = roles.figure_columns, roles.label_columns
        self._code_column = roles.code_column
        self.data_rows = [row for row, kind in enumerate(self.kinds) if kind is RowKind.DATA]
        self.labels: dict[int, tuple[Cell, ...]] = {}
        self.parents: dict[int, tuple[Cell, ...]] = {}
        self.header_rows: dict[int, tuple[int, ...]] = {}
        self.sections: dict[int, int] = {}
        self.restated: dict[Cell, Number] = {}
        self._money_sections: dict[int, list[Cell]] = {}
        self._spreads: dict[int, dict[int, Cell]] = {}
        self._headers: dict[tuple[tuple[int, ...], int], tuple[Cell, ...]] = {}
        self._passages: dict[Cell, Passage] = {}
        self._terms: dict[str, tuple[str, ...]] = {}
        self._units_in = Memo(label_units, _REMEMBERED_LABELS)
        self._names_percent = Memo(names_percent, _REMEMBERED_LABELS)
        self._find_labels()
        self._find_context()

    def text(self, cell: Cell) -> str:
        return self.table.rows[cell[0]][cell[1]]

    def number(self, cell: Cell) -> Number | None:
        return self.restated.get(cell) or self._number(*cell)

    def passage(self, cell: Cell) -> Passage:
        if cell not in self._passages:
            self._passages[cell] = Passage.whole(self.text(cell), cell)
        return self._passages[cell]

    def terms(self, cell: Cell) -> tuple[str, ...]:
        """A cell's terms. A long list repeats its texts, so each is read once."""
        if (text := self.text(cell)) not in self._terms:
            self._terms[text] = find_terms(text)
        return self._terms[text]

    def cells(self, kind: RowKind) -> list[Cell]:
        """The filled cells of the rows of one kind."""
        return [(r, c) for r, k in enumerate(self.kinds) if k is kind for c in self.filled[r]]

    def headers(self, cell: Cell) -> tuple[Cell, ...]:
        """The column headers of a data cell, from the top down."""
        return self.headers_in(self.header_rows.get(cell[0], ()), cell[1])

    def headers_in(self, rows: tuple[int, ...], column: int) -> tuple[Cell, ...]:
        """The cells of these header rows that stand over a column."""
        if (rows, column) not in self._headers:
            found = (self._spread(row).get(column) for row in rows)
            self._headers[rows, column] = tuple(dict.fromkeys(cell for cell in found if cell))
        return self._headers[rows, column]

    def year_of(self, cells: Sequence[Cell]) -> int | None:
        """The year that the innermost dated one of these labels or headers names."""
        for cell in reversed(cells):
            if years := self.passage(cell).years:
                return max(years)
        return None

    def is_section(self, cell: Cell) -> bool:
        return self.kinds[cell[0]] is RowKind.SECTION

    def is_total(self, cells: Iterable[Cell]) -> bool:
        """Whether one of these labels or headers calls its line a total."""
        return any(self.is_total_name(self.text(cell)) for cell in cells)

    @staticmethod
    def is_total_name(text: str) -> bool:
        return bool(_TOTAL.match(text))

    def unit(self, cell: Cell, default: Units) -> Scale | None:
        """The scale of a figure, by the nearest statement of it, or `None` if there is none."""
        number = self.number(cell)
        if number and number.scale:
            return number.scale
        row = cell[0]
        above = sorted({*self.parents[row], *self._money_sections.get(row, ())}, reverse=True)
        near = [*self.labels[row], *reversed(self.headers(cell)), *above]
        texts = [self.text(label) for label in near]
        if not (number and number.currency) and any(
            self._names_percent(text) and not any(self._units_in(text)) for text in texts
        ):
            return Scale.PERCENT
        if number and not number.currency and number.value.is_integer() and self._counts(cell):
            return Scale.NONE
        counts_shares = False
        for text in texts:
            stated = self._units_in(text)
            counts_shares |= not any(stated) and bool(_SHARES.search(text))
            if stated.amounts or stated.shares is not None:
                if counts_shares and stated.shares is not None:
                    return stated.shares
                if stated.amounts or stated.shares:
                    return stated.amounts or stated.shares
            elif not counts_shares and _PER_UNIT.search(text):
                return Scale.NONE
        shares = self.units.shares if self.units.shares is not None else default.shares
        if counts_shares and shares is not None:
            return shares
        # Where only shares have a unit, a figure without a currency sign counts them.
        is_count = number and not number.currency and number.value.is_integer()
        return self.units.amounts or default.amounts or (shares if is_count else None)

    def _counts(self, cell: Cell) -> bool:
        """Whether a figure counts people or things, in a table whose unit is for its money."""
        row, headers = cell[0], self.headers(cell)
        sections = [parent for parent in self.parents[row] if self.is_section(parent)]
        if self._names_count(self.labels[row][:1]):
            own, lines = self.labels[row], (self.labels[r][:1] for r in self.data_rows)
        elif self._names_count(headers):
            own, lines = headers, (self.headers((row, c)) for c in self.figure_columns)
        else:
            return False
        if any(any(self._units_in(self.text(name))) for name in own):
            return False
        for text in map(self.text, sections):
            # "Employees" under "Costs" is money, and "Users (millions)" gives counts a unit.
            if bool(_MONEY.search(text)) != any(self._units_in(text)):
                return False
        return not all(map(self._names_count, islice(lines, _MAX_COUNTS)))

    def _names_count(self, names: Iterable[Cell]) -> bool:
        return any(_COUNT.match(self.text(name)) for name in names)

    @cached_property
    def units(self) -> Units:
        """The units that the headers give the table as a whole."""
        first = self.data_rows[0] if self.data_rows else len(self.kinds)
        rows = [r for r in range(first) if self.kinds[r] in (RowKind.HEADER, RowKind.SECTION)]
        figures = set(self.figure_columns)
        cells = [
            (row, column)
            for row in rows
            for column in self.filled[row]
            if column not in figures or len(self.filled[row]) == 1
        ]
        return first_units(label_units(self.text(cell)) for cell in cells)

    def _find_labels(self) -> None:
        """A blank outer label means the same as the one above, where an inner label follows."""
        label_columns = self.label_columns[:_MAX_CONTEXT]
        nested = [c for c in label_columns if not self.figure_columns or c < self.figure_columns[0]]
        latest: dict[int, Cell] = {}
        for row in self.data_rows:
            if len(label_columns) == 1:
                self.labels[row] = tuple((row, c) for c in label_columns if c in self.filled[row])
                continue
            own = {column: (row, column) for column in label_columns if column in self.filled[row]}
            innermost = max((column for column in nested if column in own), default=-1)
            inherited = {
                c: cell for c, cell in latest.items() if self._code_column != c < innermost
            }
            latest = dict(sorted((inherited | own).items()))
            cells = tuple(latest.values())
            # Words say more than a line number, so they come first.
            is_numbered = len(cells) > 1 and self.number(cells[0]) is not None
            self.labels[row] = (*cells[1:], cells[0]) if is_numbered else cells

    def _find_context(self) -> None:
        headers: tuple[int, ...] = ()
        sections: tuple[Cell, ...] = ()
        corners: tuple[Cell, ...] = ()
        new_headers: list[int] = []
        new_sections: list[Cell] = []
        indented: list[tuple[int, Cell]] = []
        of_money: list[Cell] = []  # "($ in billions)" holds past a subtotal, to the next section.
        start = 0
        for row, kind in enumerate(self.kinds):
            if kind is RowKind.HEADER:
                new_headers.append(row)
            elif kind is RowKind.SECTION:
                new_sections.append((row, self.filled[row][0]))
            elif kind is RowKind.DATA:
                if new_headers:
                    headers, sections = self._replace_headers(headers, new_headers), ()
                    corner = self.label_columns[:1]
                    corners = tuple((r, c) for r in headers for c in corner if c in self.filled[r])
                if new_headers or new_sections:
                    sections = self._replace_sections(sections, new_sections)
                    of_money = [cell for cell in new_sections if self._states_money(cell)]
                    new_headers, new_sections, indented, start = [], [], [], row
                elif self._leaves_section(row, sections, start):
                    sections, start = sections[:-1], row
                outer = self._outer_labels(row, indented)
                self.header_rows[row], self.sections[row] = headers, start
                self.parents[row] = (*corners, *sections, *outer)
                if of_money:
                    self._money_sections[row] = of_money
                if sections and self.is_total(self.labels[row][:1]):
                    if not self.year_of(sections[-1:]):
                        sections = sections[:-1]
                    start = row + 1

    def _states_money(self, cell: Cell) -> bool:
        return bool(_MONEY.search(text := self.text(cell)) and self._units_in(text).amounts)

    def _indent(self, cell: Cell) -> int:
        text = self.text(cell)
        return len(text) - len(text.lstrip(" \u00a0\u2003\t."))

    def _leaves_section(self, row: int, sections: tuple[Cell, ...], start: int) -> bool:
        """Whether a row steps back out from under a section whose rows are indented."""
        if not (sections and self.labels[row] and self.labels.get(start)):
            return False
        first, own = self._indent(self.labels[start][0]), self._indent(self.labels[row][0])
        return first > self._indent(sections[-1]) >= own

    def _outer_labels(self, row: int, indented: list[tuple[int, Cell]]) -> list[Cell]:
        """The labels above a row that are less indented. `indented` is the stack of them."""
        if not self.labels[row]:
            return []
        label = self.labels[row][0]
        indent = self._indent(label)
        while indented and indented[-1][0] >= indent:
            indented.pop()
        indented.append((indent, label))
        return [cell for _, cell in indented[-_MAX_CONTEXT:-1]]

    def _replace_headers(self, old: tuple[int, ...], new: list[int]) -> tuple[int, ...]:
        """A later block's header replaces the rows that say the same kind of thing."""

        def sort_of(row: int) -> tuple[bool, bool]:
            texts = [self.text((row, column)) for column in self.filled[row]]
            return any(map(find_years, texts)), any(any(label_units(text)) for text in texts)

        replaced = {sort_of(row) for row in new}
        rows = (*(row for row in old if sort_of(row) not in replaced), *new)
        return rows[-_MAX_CONTEXT:] if old else rows

    def _replace_sections(self, old: tuple[Cell, ...], new: list[Cell]) -> tuple[Cell, ...]:
        """A run of section labels replaces as many of the innermost. A year ends only a year."""
        dated = [] if self.year_of(new) else [cell for cell in old if self.year_of([cell])]
        outer = [cell for cell in old[: -len(new) or None] if not self.year_of([cell])]
        return (*sorted(dated + outer), *new)[-_MAX_CONTEXT:]

    def _spread(self, row: int) -> dict[int, Cell]:
        """For each column, the cell of a header row that stands over it."""
        if row not in self._spreads:
            self._spreads[row] = self._declared_spread(row) or self._guessed_spread(row)
        return self._spreads[row]

    @cached_property
    def _header_merges(self) -> dict[int, list[Merge]]:
        """The filled merged cells that reach into each row that may be a header."""
        merges: dict[int, list[Merge]] = {}
        for merge in self.table.merges:
            if self.kinds[merge.row] is RowKind.HEADER and self.text(merge[:2]).strip():
                for row in range(merge.row, merge.last_row + 1)[: 2 * _MAX_CONTEXT]:
                    merges.setdefault(row, []).append(merge)
        return merges

    def _declared_spread(self, row: int) -> dict[int, Cell]:
        merged = {
            column: (merge.row, merge.column)
            for merge in self._header_merges.get(row, ())
            for column in range(merge.column, merge.last_column + 1)
        }
        return merged and {column: (row, column) for column in self.filled[row]} | merged

    def _guessed_spread(self, row: int) -> dict[int, Cell]:
        """Without merges, a header over several columns stands in the first or a middle one."""
        spread = {column: (row, column) for column in self.filled[row]}
        columns = self.figure_columns
        heads = [column for column in columns if column in spread]
        is_lowest = self.kinds[row + 1 : row + 2] != [RowKind.HEADER]
        if not heads or 2 * len(heads) > len(columns) + (not is_lowest):
            return spread
        size, rest = divmod(len(columns), len(heads))
        groups = [columns[i * size : (i + 1) * size] for i in range(len(heads))]
        if not rest and all(head in group for head, group in zip(heads, groups, strict=True)):
            return spread | {c: (row, h) for h, g in zip(heads, groups, strict=True) for c in g}
        head, own = heads[0] if len(heads) == 1 else None, set(heads)
        for column in columns:
            head = column if column in own else head
            if head is not None:
                spread[column] = (row, head)
        return spread


def first_units(statements: Iterable[Units]) -> Units:
    """The first thing that these statements say of amounts, and the first of shares."""
    found = list(statements)
    return Units(
        next((units.amounts for units in found if units.amounts), None),
        next((units.shares for units in found if units.shares is not None), None),
    )
