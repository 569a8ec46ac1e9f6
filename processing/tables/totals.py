"""Tells the totals of a row or column from the figures that they add up."""

import math
import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from ..text.periods import find_periods
from .structure import Cell, Structure

_MAX_TRIES = 200  # rows that equal a running sum, so that a long column stays quick
_MAX_MEMBERS = 2000  # A longer line is of records, and has no aggregates among them.
_MAX_WITNESSES = 12  # other lines, in which the same sum is tried
# The odds against a sum's being chance, from which it is worth a note, and is taken for a total
# after its parts, or before them.
_NOTABLE, _LIKELY_AFTER, _LIKELY_BEFORE = 50, 100, 1000

_WORLD = re.compile(r"\W*(?:the |whole )?world(?:wide)?\W*(?:\d\W*)?", re.I)
_AGGREGATE = re.compile(
    r"\W*(?:(?:all|whole|entire) (?!other|else|remaining)[a-z ]+|all|consolidated|combined"
    r"|(?:nation|company|group|state|country)[ -]?wide)\W*",
    re.I,
)
# It may be one line among others, but with a sum to show for it, it is their total.
_WHOLE = re.compile(
    r"\W*(?:(?:net|gross|closing|ending) .*|balance (?:at|as|c/?f).*|group|company|global|national"
    r"|(?:operating |current |non-?current |fixed )?(?:revenues?|sales|turnover|income|profit"
    r"|expenses|expenditure|costs|overheads|assets|liabilities|equity)|(?:full )?year|annual)\W*",
    re.I,
)


class Series(list[Cell]):
    """The like figures of a row or column.

    Attributes:
        guesses: The cells, among them or left out, of which only a sum says that they are totals.
    """

    def __init__(self, cells: Iterable[Cell], guesses: Iterable[Cell] = ()) -> None:
        super().__init__(cells)
        self.guesses = tuple(guesses)


class _Verdict(Enum):
    PART = auto()
    LIKELY_PART = auto()
    LIKELY_TOTAL = auto()
    TOTAL = auto()


_GUESSES = (_Verdict.LIKELY_PART, _Verdict.LIKELY_TOTAL)
_TOTALS = (_Verdict.LIKELY_TOTAL, _Verdict.TOTAL)


def value_of(structure: Structure, cell: Cell) -> float:
    number = structure.number(cell)
    return number.value if number else 0.0


def names_of(structure: Structure, cell: Cell, *, in_row: bool) -> list[str]:
    """What tells a figure from the others of its row, or of its column."""
    names = structure.headers(cell)[::-1] if in_row else structure.labels[cell[0]]
    return [structure.text(name).strip() for name in names]


def _equal(total: float, running: float) -> bool:
    return total != 0 and math.isclose(total, running, rel_tol=1e-9)


def _witnesses(structure: Structure, cell: Cell, parts: Sequence[Cell]) -> tuple[int, int]:
    """In how many lines the sum holds, and in how many it fails. Lines in proportion are one."""
    if cell[0] == parts[0][0]:
        rows = {cell[0], *structure.data_rows[:_MAX_WITNESSES]}
        lines = [[(row, column) for _, column in (cell, *parts)] for row in rows]
    else:
        columns = {cell[1], *structure.figure_columns[:_MAX_WITNESSES]}
        lines = [[(row, column) for row, _ in (cell, *parts)] for column in columns]
    shapes, failures = set(), 0
    for line in lines:
        total, *values = (value_of(structure, one) for one in line)
        if _equal(total, math.fsum(values)):
            shapes.add(round(values[0] / total, 9))
        else:
            failures += bool(total)
    return len(shapes), failures


def row_adds_up(structure: Structure, cell: Cell, parts: Sequence[Cell]) -> bool:
    """Whether a row that is known to close some rows is the sum of these."""
    return len(parts) > 1 and _witnesses(structure, cell, parts)[0] >= (1 if len(parts) > 3 else 2)


def _odds(values: Sequence[float]) -> float:
    """Among how many figures as round as these, one is their sum: 10 for 10, 20, 30 and 40."""
    hundredths = [round(100 * value) for value in values]
    return abs(sum(hundredths)) / (math.gcd(*hundredths) or 1)


def _are_dated_alike(names: Sequence[Sequence[str]]) -> bool:
    """Whether lines are each of a day, or each of a month, so that none holds the others."""
    lengths = [{m.period.months for text in one for m in find_periods(text)} for one in names]
    periods = {tuple(m.period for text in one for m in find_periods(text)) for one in names}
    return bool(lengths[0]) and len(periods) > 1 and all(one == lengths[0] for one in lengths)


def _judge(structure: Structure, cell: Cell, parts: Sequence[Cell]) -> _Verdict:
    """Whether a cell is the total of some others. A sum alone is no proof."""
    values = [value_of(structure, part) for part in parts]
    if len(parts) < 2:
        return _Verdict.PART
    holds, fails = _witnesses(structure, cell, parts)
    if not holds:
        return _Verdict.PART
    in_row = cell[0] == parts[0][0]
    own, *others = (names_of(structure, c, in_row=in_row) for c in (cell, *parts[:2], parts[-1]))
    if any(structure.is_total_name(name) for name in own) or (not own and all(others)):
        return _Verdict.TOTAL
    if _are_dated_alike([own, *others]):
        return _Verdict.PART
    if holds > 1:
        return _Verdict.TOTAL
    if not _equal(value_of(structure, cell), math.fsum(values)):
        return _Verdict.PART
    if any(map(_WHOLE.fullmatch, own)) and (len(parts) > 3 or not fails):
        return _Verdict.TOTAL
    odds = _odds(values)
    if odds >= (_LIKELY_AFTER if cell > parts[0] else _LIKELY_BEFORE) and len(parts) > 3:
        return _Verdict.LIKELY_TOTAL
    is_record = (
        not in_row
        and len(own) > 1
        and len(structure.filled[cell[0]]) >= len(structure.filled[parts[0][0]])
    )
    if fails or is_record or (len(parts) < 4 and odds < _NOTABLE):
        return _Verdict.PART
    return _Verdict.LIKELY_TOTAL if odds >= _LIKELY_BEFORE else _Verdict.LIKELY_PART


def _without_aggregates(structure: Structure, cells: list[Cell], *, in_row: bool) -> list[Cell]:
    """Less "World" or "All staff", which need not be the sum of the members that are listed."""
    if len(cells) > _MAX_MEMBERS:
        return cells
    values = [value_of(structure, cell) for cell in cells]
    # The world's rate lies among its members' rates, but its count is never below theirs.
    most, are_counts = max(values, default=0.0), all(value.is_integer() for value in values)

    def is_aggregate(cell: Cell) -> bool:
        name = "".join(names_of(structure, cell, in_row=in_row)[:1])
        if value_of(structure, cell) == most:
            return bool(_WORLD.fullmatch(name) or _AGGREGATE.fullmatch(name))
        return not are_counts and bool(_WORLD.fullmatch(name))

    members = [cell for cell in cells if not is_aggregate(cell)]
    return members if len(members) > 1 else cells


def without_total_columns(structure: Structure, cells: list[Cell]) -> Series:
    """The cells of a row, less a first or last column that adds up the others."""
    cells, guesses = _without_aggregates(structure, cells, in_row=True), []
    for total, parts in ((cells[-1], cells[:-1]), (cells[0], cells[1:])):
        verdict = _judge(structure, total, parts)
        guesses += [total] * (verdict in _GUESSES)
        if verdict in _TOTALS:
            return Series(parts, guesses)
    return Series(cells, guesses)


def _is_named_total(structure: Structure, cell: Cell, least: float, most: float) -> bool:
    """A total is no smaller than a positive part, so "Total Wine" among customers is none."""
    labels = structure.labels[cell[0]][:1]
    if not structure.is_total(labels):
        return False
    is_bare = len(structure.passage(labels[0]).words) == 1
    return is_bare or least < 0 or not 0 <= value_of(structure, cell) < most


def without_total_rows(structure: Structure, cells: list[Cell]) -> Series:
    """The cells of a column, less totals, subtotals and rows that have rows indented beneath."""
    parents = {parent for cell in cells for parent in structure.parents[cell[0]]}
    kept: list[Cell] = []
    guesses: list[Cell] = []
    since, tries = 0, 0
    running = overall = least = most = 0.0

    def is_total(cell: Cell, *candidates: Sequence[Cell]) -> bool:
        verdicts = (_judge(structure, cell, parts) for parts in candidates)
        verdict = max(verdicts, key=lambda one: one.value)
        guesses.extend([cell] * (verdict in _GUESSES))
        return verdict in _TOTALS

    for cell in _without_aggregates(structure, cells, in_row=False):
        value = value_of(structure, cell)
        starts = {
            start for start, total in ((since, running), (0, overall)) if _equal(value, total)
        }
        tries += bool(starts)
        if _is_named_total(structure, cell, least, most) or (
            starts and tries <= _MAX_TRIES and is_total(cell, *(kept[s:] for s in starts))
        ):
            since, running, least, most = len(kept), 0.0, 0.0, 0.0
        elif not parents.intersection(structure.labels[cell[0]]):
            kept.append(cell)
            running, overall = running + value, overall + value
            least, most = min(least, value), max(most, value)
    if kept and _equal(2 * value_of(structure, kept[0]), overall) and is_total(kept[0], kept[1:]):
        kept = kept[1:]
    return Series(kept or cells, guesses)


def has_grand_total(structure: Structure, cells: list[Cell]) -> bool:
    """Whether the last cell of a column is called a total, and adds up all the sections."""
    *rest, last = cells
    if not structure.is_total(structure.labels[last[0]][:1]):
        return False
    values = [value_of(structure, cell) for cell in without_total_rows(structure, rest)]
    return len(values) > 1 and _equal(value_of(structure, last), math.fsum(values))
