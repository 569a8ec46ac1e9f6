"""From the SQL of Squall (Shi et al., 2020) to programs.

Squall calls a table `w` and its rows `id`. Its columns are `c1`, `c2` and so on, with readings of
them such as `c2_number` and `c2_year`.
"""

import calendar
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any, NamedTuple

from processing_reghnt.programs.gold.notation import cell_symbol
from processing_reghnt.tables.structure import Cell
from processing_reghnt.text.numerals import parse_number

from . import fields
from .programs import Ways, cells_with, chained, each, listed, number_in

# Words, with a list for whatever stands in brackets.
Sql = list[Any]

_TOKEN = re.compile(r"""'(?:[^']|'')*'|"[^"]*"|\S+""")
_COLUMN = re.compile(r"c(\d+)(\w*)")
_LIMITS = {">": "over", "<": "under", ">=": "at_least", "<=": "at_most"}
_MOMENTS = {">": "after {}", "<": "before {}", ">=": "since {}", "<=": "until {}", "=": "{}"}
_AGGREGATES = {"sum": "sum", "avg": "mean", "max": "max", "min": "min"}
_ARITHMETIC = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}
_ITEM_BY_ITEM = {"-": "minus", "*": "times", "/": "per"}
_TRUTHS = {">": "greater", "<": "less", ">=": "not_less", "<=": "not_greater", "=": "equal"}
_DATES = ("_parsed", "_year", "_month")
# The SQL orders by a column both for "the most goals" and for "the last game".
_IN_ORDER = re.compile(r"\b(?:first|1st|last|earliest|latest|recent\w*|final|newest|bottom)\b")
_BY_SIZE = re.compile(r"\b(?:most(?! recent)|more|least|less|(?!earl|lat|new)\w{3,}est)\b")


class _Query(NamedTuple):
    select: Sql
    where: list[Sql]  # conditions that must all hold
    group: Sql
    having: Sql
    order: Sql
    is_falling: bool
    limit: Sql


def translate(
    sql: str, question: str, answer: list[str], table: list[list[str]], columns: fields.Record
) -> Ways:
    """The programs that may do what a query does. `columns` is Squall's reading of the table."""
    named = {"id", *(match[0] for match in _COLUMN.finditer(sql))}
    data = {
        column["col"]: column["data"]
        for readings in columns["contents"]
        for column in readings
        if column["col"] in named and not column["type"].startswith("LIST")
    }
    if len(data["id"]) != len(table) - 1 or len(columns["contents"]) - 2 != len(table[0]):
        return []
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(f"create table w ({', '.join(data)})")
        marks = ", ".join("?" * len(data))
        database.executemany(f"insert into w values ({marks})", zip(*data.values(), strict=False))
        translator = _Translator(question, table, database)
        return translator.answer(_nested(iter(_TOKEN.findall(sql))), answer)


class _Translator:
    def __init__(self, question: str, table: list[list[str]], database: sqlite3.Connection) -> None:
        self.question, self.table, self.database = question, table, database

    def answer(self, sql: Sql, answer: list[str]) -> Ways:
        query = _query(sql)
        match query.select:
            case [str(name)] | ["distinct", str(name)] | ["distinct", [str(name)]] if _is_column(
                name
            ):
                cells = self._answer_cells(name, sql, answer)
                return self._chosen(name, query, len(answer)) + listed(cells)
            case ["min" | "max" as end, [str(name)]] if self._is_time(name):
                query = query._replace(order=[name], is_falling=end == "max", limit=["1"])
                cells = self._answer_cells(name, sql, answer)
                return self._chosen(name, query, 1) + listed(cells)
            case ["count", [_], ">", "0"] | ["count", [_], ">=", "1"]:
                return each("any {}", self._range([], query.where))
        return self._number(sql)

    def _number(self, sql: Sql) -> Ways:
        if sql[0] == "select":
            query = _query(sql)
            return [] if query.group else self._value(query.select, sql)
        return self._value(sql, ["select", "from", "w"])

    def _value(self, value: Sql, sql: Sql) -> Ways:
        """An expression, within the query whose rows it is about."""
        query = _query(sql)
        for operators in (_TRUTHS, ("+", "-"), ("*", "/")):
            if at := [i for i, token in enumerate(value) if i and token in tuple(operators)]:
                left, right = (
                    self._value(side, sql) for side in (value[: at[-1]], value[at[-1] + 1 :])
                )
                return each(f"{(_TRUTHS | _ARITHMETIC)[value[at[-1]]]} {{}} {{}}", left, right)
        match value:
            case [["select", *_] as inner]:
                return self._number(inner)
            case [list(inner)]:
                return self._value(inner, sql)
            case ["abs", list(inner)]:
                return each(
                    "abs {}",
                    self._value(inner, sql) if inner[0] != "select" else self._number(inner),
                )
            case ["count", ["distinct", str(name)] | ["distinct", [str(name)]]] if _is_column(name):
                return each("distinct {} {}", self._range([], query.where), _header(name))
            case ["count", _]:
                return each("size {}", self._range([], query.where))
            case [str(function), list(inner)] if function in _AGGREGATES:
                ways = each(f"{_AGGREGATES[function]} {{}}", self._range(inner, query.where))
                terms = self._cells(inner[0], sql) if function == "sum" and not inner[1:] else []
                added = chained("add", [[cell_symbol(cell)] for cell in terms[:5]])
                is_named = any("in" in condition for condition in query.where)
                return added + ways if is_named else ways + added * (len(terms) < 5)
            case [str(name)] if _is_column(name):
                end = "max" if query.is_falling else "min"
                is_end = query.order == [name] and not self._is_time(name)
                ways = each(f"{end} {{}}", self._range([name], query.where)) if is_end else []
                return ways + listed(self._cells(name, sql)[:1])
            case [str(literal)] if number := parse_number(literal):
                return number_in(self.question, number.value)
        return []

    def _chosen(self, name: str, query: _Query, answers: int) -> Ways:
        """The cells of a column, in rows that are chosen by more than their names."""
        where, order = query.where, query.order
        extreme, part = ("argmax", "top") if query.is_falling else ("argmin", "bottom")
        if query.group:
            totals = self._groups(name, order or query.having[:2], where)
            if query.having[2:] and query.having[2] in tuple(_LIMITS):
                form = f"labels {_LIMITS[query.having[2]]} {{}} {{}}"
                return each(form, totals, self._number(query.having[3:]))
            return each(f"{extreme} {{}}", totals)
        for condition in where:
            match condition:
                case [key, "=", ["select", "min" | "max" as end, [same], *_]] if key == same:
                    others = [other for other in where if other is not condition]
                    ranked = query._replace(where=others, order=[key], is_falling=end == "max")
                    return self._chosen(name, ranked._replace(limit=["1"]), 1)
        if any(_has_query(condition) and (order or condition[0] == "id") for condition in where):
            return []  # the row before or after another
        if not order:
            if where == [["id", "=", "1"]]:
                return each("cells {} first {} 1", _header(name), self._range([], []))
            if answers == 1 and all(c[1] == "=" and not _is_column(c[2]) for c in where if c[2:]):
                return []
            return self._labelled("labels {}", "{}", name, self._range([], where))
        count = number_in(self.question, answers) if answers > 1 else ["1"]
        is_by_place = order == ["id"] or self._is_time(order[0])
        if is_by_place or (_IN_ORDER.search(self.question) and not _BY_SIZE.search(self.question)):
            form = f"cells {{}} {'last' if query.is_falling else 'first'} {{}} {{}}"
            ends = each(form, _header(name), self._range([], where), count)
            if is_by_place:
                return ends
        else:
            ends = []
        figures = self._range(order, where)
        if _place(order[0]) == _place(name) and not order[1:] and answers == 1:
            return ends + each(f"{extreme[3:]} {{}}", figures)
        if answers > 1:
            return ends + self._labelled(
                "labels {}", "{}", name, each(f"{part} {{}} {{}}", figures, count)
            )
        return ends + self._labelled(f"{extreme} {{}}", f"{part} {{}} 1", name, figures)

    def _labelled(self, by_label: str, rows: str, name: str, ranges: Ways) -> Ways:
        """A range's own labels, or else the cells of the column that is asked for."""
        figures = [way for way in ranges if "records" not in way]
        return each(by_label, figures) + each(f"cells {{}} {rows}", _header(name), ranges)

    def _groups(self, name: str, total: Sql, where: list[Sql]) -> Ways:
        match total:
            case ["count", _]:
                return each("count_by {} {}", self._range([], where), _header(name))
            case ["sum" | "avg" as function, list(figures)]:
                form = f"{_AGGREGATES[function]}_by {{}} {{}}"
                return each(form, self._range(figures, where), _header(name))
        return []

    def _range(self, figures: Sql, where: list[Sql]) -> Ways:
        """The figures of the rows that meet all conditions, or without `figures` their records."""
        limits = [c for c in where if c[2:] and c[1] in tuple(_LIMITS) and not self._is_dated(c)]
        figures = figures or (limits[0][:1] if limits else [])
        headers = [(0, column) for column, text in enumerate(self.table[0]) if text.strip()]
        ways = self._figures(figures) if figures else each("records {}", listed(headers[:1]))
        plain = [c for c in where if c not in limits and c[1:] != ["not", "null"]]
        if not figures and len(where) > len(plain):
            blank = next([c[0], "is", "null"] for c in where if c not in plain)
            ways = self._figures(blank[:1]) + each("where {} not {}", ways, self._condition(blank))
        for condition in sorted(plain, key=lambda c: (self._is_dated(c), _place(c[0]))):
            ways = each("where {} {}", ways, self._condition(condition))
        for name, sign, *limit in limits:
            form, own = f"{_LIMITS[sign]} {{}} {{}}", [name] == figures
            bound = self._figures(limit) if _is_column(limit[0]) else self._number(limit)
            passing = each(form, ways if own else self._figures([name]), bound)
            ways = passing if own else each("where {} {}", ways, passing)
        return ways

    def _figures(self, figures: Sql) -> Ways:
        match figures:
            case [str(name)] if _is_column(name):
                cells = (cell for cell in self._column(name) if parse_number(self._text(cell)))
                return [f"column {cell_symbol(cell)}" for cell in islice(cells, 1)]
            case ["abs", list(inner)] | [list(inner)]:
                return self._figures(inner)
            case [left, str(sign), right] if sign in _ITEM_BY_ITEM:
                sides = self._figures([left]), self._figures([right])
                return each(f"{_ITEM_BY_ITEM[sign]} {{}} {{}}", *sides)
        return []

    def _condition(self, condition: Sql) -> Ways:
        match condition:
            case [name, "!=", *value]:
                return each("not {}", self._condition([name, "=", *value]))
            case [name, "not", "in", values]:
                return each("not {}", self._condition([name, "in", values]))
            case [name, "in", list(values)] if values[0] != "select":
                return chained("either", [self._condition([name, "=", v]) for v in values[::2]])
            case [*_] if "or" in condition:
                return chained(
                    "either", [self._condition(part) for part in _split(condition, "or")]
                )
            case [name, sign, *value] if _is_column(name) and not any(map(_is_column, value)):
                cells = self._cells(name, ["select", "from", "w", "where", *condition])
                alike = listed(cells[:1]) if sign in ("=", "is") else []
                if not self._is_dated(condition):
                    return alike
                return each(_MOMENTS[sign], self._period(name, value[0])) + alike
        return []

    def _period(self, name: str, literal: str) -> Ways:
        """Where the question names a year, a month or a date."""
        parts = [int(part) for part in re.findall(r"\d+", literal)]
        months = parts[:1] if name.endswith("_month") else parts[1:2]
        words = [calendar.month_abbr[month] for month in months if 0 < month <= 12]
        words += [str(part) for part in parts[:1] if part > 999]
        found = (re.search(rf"\b{word}", self.question, re.IGNORECASE) for word in words)
        return [f"q@{match.start()}" for match in found if match][:1]

    def _is_dated(self, condition: Sql) -> bool:
        match condition:
            case [name, str(sign), str(value)]:
                return sign in _MOMENTS and not _is_column(value) and self._is_time(name)
        return False

    def _is_time(self, name: Any) -> bool:
        if not _is_column(name):
            return False
        texts = [self._text(cell) for cell in self._column(name)]
        years = sum(bool(re.match(r"(?:1[5-9]|20)\d\d\b", text)) for text in texts)
        return name.endswith(_DATES) or years > 0.8 * len(texts)

    def _answer_cells(self, name: str, sql: Sql, answer: list[str]) -> list[Cell]:
        """The cells that hold the answer, in the query's own rows or else in just one other."""
        own, column, cells = self._cells(name, sql), self._column(name), []
        for item in answer:
            found = cells_with(item, self.table, own)[:1] or cells_with(item, self.table, column)
            cells += found if len(found) == 1 else []
        return cells if len(cells) == len(answer) else []

    def _column(self, name: str) -> list[Cell]:
        cells = ((row, _place(name)) for row in range(1, len(self.table)))
        return [cell for cell in cells if self._text(cell).strip()]

    def _cells(self, name: Any, sql: Sql) -> list[Cell]:
        """The filled cells of a column, in the rows that a query reads."""
        if not _is_column(name) or "from" not in sql:
            return []
        try:
            rows = self.database.execute(_written(["select", "id", *sql[sql.index("from") :]]))
            cells = [(row, _place(name)) for (row,) in rows]
        except sqlite3.Error:  # It needs a column of lists, which is a table of its own in Squall.
            return []
        return [cell for cell in cells if self._text(cell).strip()]

    def _text(self, cell: Cell) -> str:
        return "".join(self.table[cell[0]][cell[1] : cell[1] + 1])


def _nested(tokens: Iterator[str]) -> Sql:
    found: Sql = []
    for token in tokens:
        if token == ")":
            break
        found.append(_nested(tokens) if token == "(" else token)
    return found


def _written(sql: Sql) -> str:
    return " ".join(token if isinstance(token, str) else f"({_written(token)})" for token in sql)


def _split(sql: Sql, word: str) -> list[Sql]:
    parts: list[Sql] = [[]]
    for token in sql:
        if token == word:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]


def _query(sql: Sql) -> _Query:
    keywords = ("select", "from", "where", "group", "having", "order", "limit")
    clauses: dict[str, Sql] = {keyword: [] for keyword in keywords}
    current = "select"
    for token in sql:
        if token in keywords:
            current = token
        elif token not in ("by", "asc", "desc"):
            clauses[current].append(token)
    select, _, where, group, having, order, limit = clauses.values()
    return _Query(select, _split(where, "and"), group, having, order, "desc" in sql, limit)


def _has_query(condition: Sql) -> bool:
    return any(isinstance(token, list) and "select" in token for token in condition)


def _is_column(token: Any) -> bool:
    return isinstance(token, str) and _COLUMN.fullmatch(token) is not None


def _place(name: Any) -> int:
    match = _COLUMN.fullmatch(name) if isinstance(name, str) else None
    return int(match[1]) - 1 if match else -1


def _header(name: str) -> Ways:
    return [cell_symbol((0, _place(name)))]
