"""The table of operators. The grammar, the executor, the expression and the explanation read it."""

import math
import operator as op
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, StrEnum, auto
from functools import partial
from statistics import fmean, median
from typing import Any, Self

from ..errors import ExecutionError
from ..graphs.graph import Node, cell_node
from ..text.periods import Grain, Period
from ..text.scales import Scale
from . import conditions, prose, ranges
from .conditions import AFTER, BEFORE, WITHIN
from .ranges import Grouping, Range
from .spans import Span


class Type(Enum):
    """What an operator gives."""

    NUMBER = auto()  # in the unit of its operands
    TALLY = auto()  # how many
    CONSTANT = auto()
    TERMS = auto()  # how many terms the sum beside it has
    TRUTH = auto()
    SPAN = auto()
    LIST = auto()  # spans, or a range that stands for its labels
    CHOICE = auto()  # the same, as a whole answer only
    LENGTH = auto()  # a list, which is counted
    BREAKDOWN = auto()  # a range that stands for its labels and figures
    RANGE = auto()
    CONDITION = auto()
    GROUPING = auto()
    SIZED = auto()  # an option with its number
    DATED = auto()  # an option with its date
    BY_SIZE = auto()  # the one of two such options that wins
    BY_DATE = auto()


class Slot(IntEnum):
    """What a place in a tree takes. The first two are the roots of the two question classes."""

    ARITHMETIC = 0
    EXTRACTION = 1
    NUMBER = 2
    DIVISOR = 3
    ITEMS = 4
    ITEM = 5
    START = 6
    END = 7
    RANGE = 8
    ANCHOR = 9  # a figure, which stands for its row or column
    CONDITION = 10
    MOMENT = 11  # a period or label, on one side of which items lie
    HEADER = 12
    GROUPING = 13
    COUNT = 14
    LIMIT = 15  # a number, or a range that is compared item by item
    SIZED = 16
    DATED = 17


_NUMBERS = {Type.NUMBER, Type.TALLY, Type.CONSTANT}
CHOSEN = (Type.BY_SIZE, Type.BY_DATE)
# The operators that fit each slot. `slots_of` gives the nodes that do.
ACCEPTED: dict[Slot, set[Type]] = {slot: set() for slot in Slot} | {
    Slot.ARITHMETIC: {Type.NUMBER, Type.TALLY, Type.TRUTH},
    Slot.EXTRACTION: {Type.SPAN, Type.LIST, Type.CHOICE, Type.LENGTH, Type.BREAKDOWN, *CHOSEN},
    Slot.NUMBER: _NUMBERS,
    Slot.DIVISOR: {*_NUMBERS, Type.TERMS},
    Slot.ITEMS: {Type.SPAN, Type.LIST},
    Slot.ITEM: {Type.SPAN},
    Slot.RANGE: {Type.RANGE},
    Slot.CONDITION: {Type.CONDITION, Type.RANGE},
    Slot.GROUPING: {Type.GROUPING},
    Slot.COUNT: {Type.CONSTANT},
    Slot.LIMIT: {*_NUMBERS, Type.RANGE},
    Slot.SIZED: {Type.SIZED, Type.BY_SIZE},
    Slot.DATED: {Type.DATED, Type.BY_DATE},
}


class Binding(IntEnum):
    """How tightly an expression holds together. A looser operand is put in brackets."""

    ANY = auto()
    PHRASE = auto()
    SUM = auto()
    PRODUCT = auto()
    ATOM = auto()


@dataclass(frozen=True)
class Definition:
    """One operator.

    Attributes:
        operands: At most two, as the tree decoder knows a left and a right child.
        run: Its result, from the values of its operands.
        form: How it is written, with `{0}` for its first operand. A line is written as its name.
        binding, needs: How tightly it binds, and how tightly each operand must.
        sign: What a drawing of the working calls it, if not its name.
        like_units: Whether a number in the question is taken in the unit of the other operand.
        is_ratio: Whether its result has no unit, and may be shown as a percentage.
        implied: A last operand that follows from the periods of the others.
    """

    result: Type
    operands: tuple[Slot, ...]
    run: Callable[..., Any]
    form: str = ""
    binding: Binding = Binding.ATOM
    needs: tuple[Binding, ...] = ()
    sign: str = ""
    like_units: bool = False
    is_ratio: bool = False
    implied: Callable[..., float] | None = None


_N, _R = Slot.NUMBER, Slot.RANGE
Function = Callable[..., Any]


def _infix(run: Function, symbol: str, binding: Binding, sign: str, **more: Any) -> Definition:
    needs = binding, Binding(binding + (run is not op.add))
    form, like_units = f"{{0}} {symbol} {{1}}", binding < Binding.PRODUCT
    found = Definition(Type.NUMBER, (_N, _N), run, form, binding, needs, sign, like_units)
    return replace(found, **more)


def _comparison(run: Function, symbol: str, sign: str = "") -> Definition:
    return _infix(run, symbol, Binding.PHRASE, sign or symbol, result=Type.TRUTH)


def _filter(test: Function, symbol: str, sign: str = "", result: Type = Type.RANGE) -> Definition:
    found = _comparison(partial(ranges.passing, test), symbol, sign)
    return replace(found, result=result, operands=(_R, Slot.LIMIT if result is Type.RANGE else _N))


def _by_item(run: Function, symbol: str, binding: Binding, sign: str, **more: Any) -> Definition:
    return _infix(run, symbol, binding, sign, result=Type.RANGE, operands=(_R, _R), **more)


def _aggregate(function: Function, name: str) -> Definition:
    return Definition(Type.NUMBER, (_R,), lambda found: function(found.values), f"{name}({{0}})")


def _phrase(result: Type, operands: tuple[Slot, ...], run: Function, form: str) -> Definition:
    needs = (Binding.PHRASE,) * len(operands)
    return Definition(result, operands, run, form, Binding.PHRASE, needs)


def _part(run: Function, word: str) -> Definition:
    return _phrase(Type.RANGE, (_R, Slot.COUNT), run, f"{word} {{1}} of {{0}}")


def _by_group(total: Function, name: str) -> Definition:
    form = f"{name}({{0}}) by {{1}}"
    return _phrase(Type.RANGE, (_R, Slot.GROUPING), partial(ranges.grouped, total), form)


def _by_date(grain: Grain) -> Definition:
    run = partial(Grouping, grain=grain)
    return Definition(Type.GROUPING, (Slot.HEADER,), run, f"{grain} of {{0}}")


def _lying(word: str, *sides: int) -> Definition:
    run = partial(conditions.lying, sides)
    return _phrase(Type.CONDITION, (Slot.MOMENT,), run, f"{word} {{0}}")


def _nth(name: str, *, falling: bool) -> Definition:
    run = partial(ranges.nth, falling=falling)
    return Definition(Type.NUMBER, (_R, Slot.COUNT), run, f"{name}({{0}}, {{1}})")


def _nth_label(name: str, *, falling: bool) -> Definition:
    def run(found: Range, rank: int) -> Range:
        return ranges.extremes(lambda _: ranges.nth(found, rank, falling=falling), found)

    return Definition(Type.CHOICE, (_R, Slot.COUNT), run, f"{name}({{0}}, {{1}})")


def _duration(run: Function) -> Definition:
    return Definition(Type.NUMBER, (Slot.MOMENT,) * 2, run, f"{run.__name__}({{0}}, {{1}})")


def _choice(wins: Function, name: str, result: Type) -> Definition:
    operands = (Slot.SIZED if result is Type.BY_SIZE else Slot.DATED,) * 2
    return Definition(result, operands, partial(prose.choose, wins), f"{name}({{0}}, {{1}})")


def _nth_of_set(name: str, *, falling: bool) -> Definition:
    run = partial(prose.nth, falling=falling)
    return Definition(Type.CHOICE, (Slot.ITEMS, Slot.COUNT), run, f"{name}([{{0}}], {{1}})")


def _constant(value: float) -> tuple[str, Definition]:
    return str(value), Definition(Type.CONSTANT, (), lambda: float(value), str(value))


def _growth(earlier: Range, later: Range) -> Range:
    found = ranges.item_by_item(lambda a, b: (b - a) / abs(a) * 100, earlier, later)
    return replace(found, unit=Scale.PERCENT)


def _compound(first: float, last: float, periods: float) -> float:
    if first * last <= 0:  # Two costs in brackets grow as their magnitudes do.
        raise ExecutionError("compound growth from or through zero")
    return math.pow(last / first, 1 / periods) - 1


def _periods(first: Period | None, last: Period | None) -> float:
    """How many months, quarters or halves lie between two such, and else how many years.

    From December 2022 to December 2024 it is years too, as such headers mostly name year ends.
    """
    if not (first and last and (years := last.years_since(first)) > 0):
        raise ExecutionError("compound growth without an earlier and a later period")
    are_anniversaries = years > 1 and years == round(years)
    if last.months and last.months < 12 and last.months == first.months and not are_anniversaries:
        return round(years * 12 / last.months)
    return years


def _cells(header: Node, found: Range) -> Sequence[Span]:
    nodes = (cell_node(found.exhibit, cell) for cell in ranges.beside(found, header) if cell)
    return [Span(node, node) for node in nodes]


def _same(value: Any) -> Any:
    return value


class Operator(StrEnum):
    """The decoder's vocabulary: each name with its definition. A constant has no operands."""

    definition: Definition

    def __new__(cls, name: str, definition: Any = None) -> Self:
        member = str.__new__(cls, name)
        member._value_, member.definition = name, definition
        return member

    ADD = "add", _infix(op.add, "+", Binding.SUM, "+")
    SUBTRACT = "subtract", _infix(op.sub, "-", Binding.SUM, "−")
    MULTIPLY = "multiply", _infix(op.mul, "*", Binding.PRODUCT, "×")
    DIVIDE = (
        "divide",
        _infix(op.truediv, "/", Binding.PRODUCT, "÷", operands=(_N, Slot.DIVISOR), is_ratio=True),
    )
    NEGATE = (
        "negate",
        Definition(Type.NUMBER, (_N,), op.neg, "-{0}", needs=(Binding.ATOM,), sign="−"),
    )
    AVG = "avg", Definition(Type.TERMS, (), float)
    # Appendix C's "+", "×" and "C". The last is a unary root, so that it can count one span.
    JOIN = "join", Definition(Type.LIST, (Slot.ITEM, Slot.ITEMS), op.add, "{0}, {1}")
    SPAN = (
        "span",
        Definition(Type.SPAN, (Slot.START, Slot.END), lambda a, b: [Span(a, b)], "{0} … {1}"),
    )
    COUNT = "count", Definition(Type.LENGTH, (Slot.ITEMS,), _same, "count({0})")
    ROW = "row", Definition(Type.RANGE, (Slot.ANCHOR,), partial(ranges.line, is_row=True))
    COLUMN = "column", Definition(Type.RANGE, (Slot.ANCHOR,), partial(ranges.line, is_row=False))
    SUM = "sum", _aggregate(math.fsum, "sum")
    MEAN = "mean", _aggregate(fmean, "mean")
    MIN = "min", _aggregate(min, "min")
    MAX = "max", _aggregate(max, "max")
    ARGMIN = "argmin", Definition(Type.CHOICE, (_R,), partial(ranges.extremes, min), "argmin({0})")
    ARGMAX = "argmax", Definition(Type.CHOICE, (_R,), partial(ranges.extremes, max), "argmax({0})")
    ABOVE = "above", _filter(op.gt, ">", result=Type.LIST)
    BELOW = "below", _filter(op.lt, "<", result=Type.LIST)
    ZERO, ONE, TWO, THREE = _constant(0), _constant(1), _constant(2), _constant(3)
    FOUR, FIVE, TWELVE = _constant(4), _constant(5), _constant(12)
    HUNDRED, THOUSAND = _constant(100), _constant(1000)
    WEEKS_A_YEAR, DAYS_A_YEAR = _constant(52), _constant(365)

    ABS = "abs", Definition(Type.NUMBER, (_N,), abs, "abs({0})")
    CAGR = (
        "cagr",
        Definition(
            Type.NUMBER,
            (_N, _N),
            _compound,
            "({1} / {0}) ** (1 / {2}) - 1",
            Binding.SUM,
            needs=(Binding.ATOM,) * 3,
            sign="compound growth",
            is_ratio=True,
            implied=_periods,
        ),
    )
    MEDIAN = "median", _aggregate(median, "median")
    LARGE = "large", _nth("large", falling=True)
    SMALL = "small", _nth("small", falling=False)
    SIZE = "size", Definition(Type.TALLY, (_R,), lambda r: len(r.items), "count({0})", sign="count")
    DISTINCT = (
        "distinct",
        Definition(
            Type.TALLY,
            (_R, Slot.GROUPING),
            lambda r, by: len(ranges.grouped(len, r, by).items),
            "count(distinct {1} of {0})",
        ),
    )

    RECORDS = "records", Definition(Type.RANGE, (Slot.HEADER,), ranges.records, "rows")
    WHERE = (
        "where",
        _phrase(Type.RANGE, (_R, Slot.CONDITION), lambda r, test: r.keep(test(r)), "{0} where {1}"),
    )
    OVER = "over", _filter(op.gt, ">")
    UNDER = "under", _filter(op.lt, "<")
    AT_LEAST = "at_least", _filter(op.ge, ">=", "≥")
    AT_MOST = "at_most", _filter(op.le, "<=", "≤")
    EXACTLY = "exactly", _filter(math.isclose, "==", "=")
    FIRST = "first", _part(partial(ranges.ends, last=False), "first")
    LAST = "last", _part(partial(ranges.ends, last=True), "last")
    TOP = "top", _part(partial(ranges.ranked, falling=True), "top")
    BOTTOM = "bottom", _part(partial(ranges.ranked, falling=False), "bottom")
    SUM_BY = "sum_by", _by_group(math.fsum, "sum")
    MEAN_BY = "mean_by", _by_group(fmean, "mean")
    COUNT_BY = "count_by", _by_group(len, "count")
    MONTHLY = "monthly", _by_date(Grain.MONTH)
    QUARTERLY = "quarterly", _by_date(Grain.QUARTER)
    YEARLY = "yearly", _by_date(Grain.YEAR)
    MINUS = "minus", _by_item(ranges.difference, "-", Binding.SUM, "−")
    TIMES = "times", _by_item(ranges.product, "*", Binding.PRODUCT, "×")
    PER = "per", _by_item(ranges.quotient, "/", Binding.PRODUCT, "÷", is_ratio=True)
    GROWTH = "growth", Definition(Type.RANGE, (_R, _R), _growth, "growth({0} to {1})")
    STEPS = "steps", Definition(Type.RANGE, (_R,), ranges.steps, "change({0})", sign="change")

    NOT = "not", Definition(Type.CONDITION, (Slot.CONDITION,), conditions.negation, "not ({0})")
    EITHER = (
        "either",
        Definition(
            Type.CONDITION, (Slot.CONDITION,) * 2, conditions.either, "({0} or {1})", sign="or"
        ),
    )
    BETWEEN = (
        "between",
        _phrase(Type.CONDITION, (Slot.MOMENT,) * 2, conditions.between, "from {0} to {1}"),
    )
    SINCE = "since", _lying("from", WITHIN, AFTER)
    UNTIL = "until", _lying("up to", BEFORE, WITHIN)
    LATER = "after", _lying("after", AFTER)
    EARLIER = "before", _lying("before", BEFORE)

    ARGLARGE = "arglarge", _nth_label("arglarge", falling=True)
    ARGSMALL = "argsmall", _nth_label("argsmall", falling=False)
    LABELS = "labels", Definition(Type.CHOICE, (_R,), _same, "{0}")
    ITEMS = "items", Definition(Type.BREAKDOWN, (_R,), _same, "{0}")
    CELLS = "cells", Definition(Type.CHOICE, (Slot.HEADER, _R), _cells, "{0} of {1}")

    GREATER = "greater", _comparison(op.gt, ">")
    LESS = "less", _comparison(op.lt, "<")
    NOT_LESS = "not_less", _comparison(op.ge, ">=", "≥")
    NOT_GREATER = "not_greater", _comparison(op.le, "<=", "≤")
    EQUAL = "equal", _comparison(math.isclose, "==", "=")
    ANY = "any", Definition(Type.TRUTH, (_R,), lambda r: bool(r.items), "count({0}) > 0")

    # For NC-BERT alone
    DAYS = "days", _duration(prose.days)
    MONTHS = "months", _duration(prose.months)
    YEARS = "years", _duration(prose.years)
    SIZED = "sized", Definition(Type.SIZED, (Slot.ITEM, _N), prose.Option, "{0}: {1}", sign="has")
    DATED = "dated", Definition(Type.DATED, (Slot.ITEM, Slot.MOMENT), prose.Option, "{0}: {1}")
    LARGER = "larger", _choice(op.gt, "larger", Type.BY_SIZE)
    SMALLER = "smaller", _choice(op.lt, "smaller", Type.BY_SIZE)
    EARLIEST = "earliest", _choice(op.lt, "earliest", Type.BY_DATE)
    LATEST = "latest", _choice(op.gt, "latest", Type.BY_DATE)
    LARGEST = "largest", _nth_of_set("large", falling=True)
    SMALLEST = "smallest", _nth_of_set("small", falling=False)

    def fits(self, slot: Slot) -> bool:
        return self.definition.result in ACCEPTED[slot]


CONSTANTS = {o: float(o) for o in Operator if o.definition.result is Type.CONSTANT}
LINES = (Operator.ROW, Operator.COLUMN, Operator.RECORDS)
PROSE_OPERATORS = list(Operator)[list(Operator).index(Operator.DAYS) :]
RANKS_OF_SET = (Operator.LARGEST, Operator.SMALLEST)
