"""What questions are about: words, beside the programs that they stand for and their values."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from ..sheets.sheet import Cell, Column, Measure, Period, Sheet

if TYPE_CHECKING:
    from .filters import Selection

_EARNINGS = re.compile(
    "revenue|total income|gross profit|operating income|net income|EBITDA|surplus"
)
_SCORES = re.compile("rating|score|satisfaction|margin|NPS|conversion|attendance")
_PLURAL = re.compile(r"(?!number|no\.|total|average)\S*(?: \S+)?(?<![su])s(?: [a-z]+)?")
_COUNTED = re.compile(r"(?:number of )?(\w+[^s])s(?: sold| served| shipped| worked)?")
_NOT_A_DIGIT = re.compile(r"[^\d.]")


class UnfitError(Exception):
    """What was drawn makes no fair question: it does not suit the sheet, or it is a tie."""


def require(condition: object) -> None:
    if not condition:
        raise UnfitError


@dataclass(frozen=True)
class Figure:
    """A number and its program. Arithmetic on figures writes programs."""

    program: str
    value: float
    scale: str = ""
    is_negated: bool = False  # a cost that is printed in brackets
    also: str = ""  # another program for the same number

    @property
    def size(self) -> "Figure":
        """The figure as people speak of it: a cost is positive, however it is printed."""
        return abs(self) if self.is_negated else self

    def __abs__(self) -> "Figure":
        return Figure(f"abs {self.program}", abs(self.value), self.scale)

    def __add__(self, other: "Figure") -> "Figure":
        return self._with("add", other, self.value + other.value)

    def __sub__(self, other: "Figure") -> "Figure":
        return self._with("subtract", other, self.value - other.value)

    def __mul__(self, other: "Figure") -> "Figure":
        return self._with("multiply", other, self.value * other.value)

    def __truediv__(self, other: "Figure") -> "Figure":
        require(other.value)
        return self._with("divide", other, self.value / other.value)

    def as_ratio(self) -> "Figure":
        return Figure(self.program, self.value)

    def as_percent(self) -> "Figure":
        return Figure(self.program, 100 * self.value, "percent")

    def _with(self, operator: str, other: "Figure", value: float) -> "Figure":
        return Figure(f"{operator} {self.program} {other.program}", value, self.scale)


class Spans(NamedTuple):
    """An answer in words: labels, cells, or yes or no."""

    program: str
    texts: Sequence[str]
    scale: str = ""
    also: str = ""


class Item(NamedTuple):
    label: str
    value: float


@dataclass(frozen=True)
class Series:
    """A range and its program."""

    program: str
    items: Sequence[Item]
    scale: str = ""
    is_negated: bool = False
    printed_total: str = ""  # the cell that holds its sum

    @property
    def values(self) -> list[float]:
        return [item.value for item in self.items]

    def total(self) -> Figure:
        require(self.items)
        figure = Figure(f"sum {self.program}", sum(self.values), self.scale, self.is_negated)
        if self.printed_total:
            return replace(figure, program=self.printed_total, also=figure.program)
        return figure

    def mean(self) -> Figure:
        require(self.items)
        return Figure(f"mean {self.program}", fmean(self.values), self.scale)

    def extreme(self, up: bool) -> Figure:
        require(self.items)
        value = (max if up != self.is_negated else min)(self.values)
        return Figure(self.by(up, "max", "min"), value, self.scale)

    def by(self, up: bool, highest: str, lowest: str) -> str:
        """The operator for one end of the range. The largest cost in brackets is the lowest."""
        return f"{highest if up != self.is_negated else lowest} {self.program}"

    def leaders(self, up: bool, count: int) -> list[Item]:
        """The first items from one end, of which none ties with the next."""
        require(len(self.items) > count)
        ranked = sorted(self.items, key=lambda item: item.value, reverse=up != self.is_negated)
        require(len({round(item.value, 6) for item in ranked[: count + 1]}) > count)
        return ranked[:count]

    def paired(
        self, operator: str, other: "Series", combine: Callable[[float, float], float]
    ) -> "Series":
        values = dict(other.items)
        require(values.keys() == dict(self.items).keys())
        items = [Item(label, combine(value, values[label])) for label, value in self.items]
        program = f"{operator} {self.program} {other.program}"
        return Series(program, items, self.scale, self.is_negated)


@dataclass
class Subject:
    """Some figures or ranges, and the words that fill a template's slots to speak of them."""

    slots: dict[str, str]
    measure: Measure | None = None
    figures: Sequence[Figure] = ()
    ranges: Sequence[Series] = ()
    names: Sequence[str] = ()  # one for each figure, where they are named side by side
    guards: set[str] = field(default_factory=set)  # of what is compared: time, people, place
    one_of: Collection[str] = ()  # the optional slots, if one is needed to make it clear
    adds_up: bool = False  # whether a sum of its figures, or over its range, means anything
    is_plain: bool = False  # whether the measure goes without saying
    has_labels: bool = True  # whether its ranges' items can be named, and not only counted
    steps: int = 1  # of a change: how many periods it spans
    periods: Sequence[Period] = ()  # of a change: those of its figures
    selection: "Selection | None" = None  # of a list: the records that it is about
    column: Column | None = None  # of a list: that of its figures
    supposition: str = ""  # a clause that changes one of its figures: "rent had been 500"

    @property
    def all_guards(self) -> set[str]:
        return self.guards | guards_of(self.measure, self.slots.get("x", ""))


class Asked(NamedTuple):
    """A question before it is worded."""

    subject: Subject
    answer: Figure | Spans | None
    up: bool = True
    wording: str = ""  # another kind, whose wordings it borrows


def ask(subject: Subject, answer: Figure | Spans | None, up: bool = True, **slots: str) -> Asked:
    subject.slots |= slots
    return Asked(subject, answer, up)


def symbol(cell: Cell) -> str:
    return f"r{cell[0]}c{cell[1]}"


def read_figure(text: str) -> float | None:
    digits = _NOT_A_DIGIT.sub("", text)
    if not digits:
        return None
    return -float(digits) if any(sign in text for sign in "(-−") else float(digits)


def scale_of(measure: Measure, sheet: Sheet) -> str:
    if measure.unit == "percent":
        return "percent"
    return sheet.scale if measure.unit == "money" and measure.sums_over_members else ""


def counted_unit(name: str) -> str:
    """What one is of a count: "unit" of "units sold". Nothing, if it is no plain plural."""
    if not (plural := _COUNTED.fullmatch(name)):
        return ""
    return re.sub("ie$", "y", re.sub("(?<=ch|sh|ss)e$", "", plural[1]))


def guards_of(measure: Measure | None, name: str) -> set[str]:
    """The guards that hold of a measure under one of its names."""
    if measure is None:
        return set()
    if measure.unit == "count":
        return {"count"} if _PLURAL.fullmatch(name) else set()
    if measure.unit != "money":
        guards = {"good"} if _SCORES.search(name) else set()
        return guards | {"percent"} if measure.unit == "percent" else guards
    if measure.is_cost:
        return {"money", "cost"}
    is_income = _EARNINGS.fullmatch(measure.term) if measure.term else measure.sums_over_time
    return {"money", "income", "good"} if is_income else {"money"}
