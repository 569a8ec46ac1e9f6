"""Conditions on the items of a range. Each says, for every item, whether it is kept."""

from collections.abc import Callable, Collection, Sequence
from itertools import compress

from ..documents.values import value_key
from ..errors import ExecutionError
from ..graphs.graph import Node
from ..text.periods import Period, relate
from .ranges import Range, place_of

Condition = Callable[[Range], list[bool]]

BEFORE, WITHIN, AFTER = -1, 0, 1


def named(node: Node) -> Condition:
    """The items that have a cell's text, or that lie in a question's period."""
    return between(node, node) if node.periods else lambda found: _labelled(node, found)


def among(kept: Range) -> Condition:
    """The items that stand beside those of another range."""

    def test(found: Range) -> list[bool]:
        if (found.exhibit, found.is_row) != (kept.exhibit, kept.is_row):
            raise ExecutionError("two ranges that do not line up")
        places = set(kept.places)
        return [place in places for place in found.places]

    return test


def negation(condition: Condition) -> Condition:
    return lambda found: [not kept for kept in condition(found)]


def either(one: Condition, other: Condition) -> Condition:
    return lambda found: list(map(bool.__or__, one(found), other(found)))


def lying(sides: Collection[int], node: Node, which: int = 0) -> Condition:
    """The items on some sides of a period or label. One word may name two periods."""
    return lambda found: [side in sides for side in _sides(node, which, found)]


def between(first: Node, last: Node) -> Condition:
    """Without years, "November to February" runs on over the year's end."""
    since, until = lying((WITHIN, AFTER), first), lying((BEFORE, WITHIN), last, -1)
    ends = [period for period in (*first.periods[:1], *last.periods[-1:]) if not period.year]

    def test(found: Range) -> list[bool]:
        if len(ends) == 2 and relate(ends[0], ends[1], found.exhibit.calendar).before:
            return _over_year_ends(_periods(found), since(found), until(found))
        return list(map(bool.__and__, since(found), until(found)))

    return test


def _over_year_ends(
    periods: Sequence[Period | None], late: list[bool], early: list[bool]
) -> list[bool]:
    """The late items of a year, with the early ones of the next. Without years, all of both."""
    years = [period.year if period else None for period in periods]
    ending, starting = set(compress(years, late)), set(compress(years, early))
    return [
        (is_late and (not year or year + 1 in starting))
        or (is_early and (not year or year - 1 in ending))
        for year, is_late, is_early in zip(years, late, early, strict=True)
    ]


def _periods(found: Range) -> list[Period | None]:
    """A maturity does not date its row's figures, but in an undated list a filter can mean it."""
    dated = found.exhibit.periods
    if any(found.periods) or found.is_row or found.is_grouped or not dated.date_columns:
        return found.periods
    return [dated.named_by((item.cell[0], dated.date_columns[0])) for item in found.items]


def _labelled(node: Node, found: Range) -> list[bool]:
    exhibit, (row, column) = place_of(node)
    structure, key = found.exhibit.structure, value_key(node.text)

    def has_value(text: str) -> bool:
        if text not in known:
            known[text] = value_key(text.strip(" .")) == key or value_key(text) == key
        return known[text]

    known: dict[str, bool] = {}
    if found.is_grouped:
        return [bool(item.group and has_value(item.group.text)) for item in found.items]
    is_in_column = exhibit is found.exhibit and row in structure.labels and not found.is_row
    kept = []
    for _, cell, _ in found.items:
        if is_in_column:
            names = [
                *filter(None, [exhibit.values.at(cell[0], column)]),
                *structure.parents[cell[0]],
            ]
        elif found.is_row:
            names = [*structure.headers(cell)]
        else:
            names = [*structure.parents[cell[0]], *structure.labels[cell[0]]]
        kept.append(any(has_value(structure.text(name)) for name in names))
    return kept


def _sides(node: Node, which: int, found: Range) -> list[int | None]:
    if not node.periods:
        places = [place for place, kept in enumerate(_labelled(node, found)) if kept]
        if not places:
            raise ExecutionError("a label that the range lacks")
        return [(i > places[-1]) - (i < places[0]) for i in range(len(found.items))]
    sides: dict[Period | None, int | None] = dict.fromkeys(periods := _periods(found))
    for held in filter(None, sides):
        r = relate(node.periods[which], held, found.exhibit.calendar)
        is_within = r.inside or (r.ends_alike and node.periods[which].months == 0)  # "end of 2021"
        sides[held] = WITHIN if is_within else BEFORE if r.before else AFTER if r.after else None
    return [sides[period] for period in periods]
