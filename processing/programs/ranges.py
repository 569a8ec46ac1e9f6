"""Ranges: labelled series of figures. They run over the whole table, read by the model or not."""

import operator
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress, pairwise
from typing import NamedTuple

from ..documents.exhibit import Exhibit
from ..documents.values import value_key
from ..errors import ExecutionError
from ..graphs.graph import Node, NodeType, cell_node
from ..tables.structure import Cell, Structure
from ..tables.totals import Series
from ..text.passage import Passage
from ..text.periods import Grain, Period
from ..text.scales import FACTORS, Scale

Comparison = Callable[[float, float], bool]


class Item(NamedTuple):
    """A figure and its cell. That of a group is its first member's, and `group` names it."""

    value: float
    cell: Cell
    group: Node | None = None


class Grouping(NamedTuple):
    """A column's values or, with a `grain`, the months, quarters or years of its dates."""

    header: Node
    grain: Grain | None = None


@dataclass(frozen=True, eq=False)
class Range:
    """Some items, the `line` of like figures that they come from, and the unit of their values."""

    exhibit: Exhibit
    items: Sequence[Item]
    line: Series
    is_row: bool
    unit: Scale | None
    is_grouped: bool = False

    @cached_property
    def values(self) -> list[float]:
        if not self.items:
            raise ExecutionError("nothing meets the condition")
        return [item.value for item in self.items]

    @cached_property
    def places(self) -> list[Hashable]:
        """What pairs each item with one of another range: its column, its row or its group."""
        return [i.group.text if i.group else i.cell[self.is_row] for i in self.items]

    @cached_property
    def periods(self) -> list[Period | None]:
        if self.is_grouped:
            return [next(iter(i.group.periods), None) if i.group else None for i in self.items]
        return [self.exhibit.period(item.cell) for item in self.items]

    @property
    def name(self) -> str:
        """What the row or column is called."""
        structure, first = self.exhibit.structure, self.line[0]
        names = structure.labels[first[0]] if self.is_row else structure.headers(first)
        words = " ".join(structure.text(cell) for cell in names).split()
        return " ".join(words) or ("row" if self.is_row else "column")

    def of(self, items: Iterable[Item]) -> "Range":
        return replace(self, items=list(items))

    def keep(self, kept: Iterable[bool]) -> "Range":
        return self.of(compress(self.items, kept))

    def __truediv__(self, divisor: float) -> "Range":
        """Its figures without their unit, as percentages are once they are divided by 100."""
        items = [item._replace(value=item.value / divisor) for item in self.items]
        return replace(self, items=items, unit=Scale.NONE)


def place_of(node: Node) -> tuple[Exhibit, Cell]:
    if not (node.exhibit and node.passage.cell):
        raise ExecutionError("an operand that is not in a table")
    return node.exhibit, node.passage.cell


def line(anchor: Node, *, is_row: bool) -> Range:
    """The figures of a row or column. Those that write a scale of their own take the anchor's."""
    exhibit, cell = place_of(anchor)
    cells, unit = (exhibit.row if is_row else exhibit.column)(cell), exhibit.unit(cell)
    numbers = [number for cell in cells if (number := exhibit.structure.number(cell))]
    values = [number.value for number in numbers]
    if any(number.scale in FACTORS for number in numbers):
        target = FACTORS.get(unit or Scale.NONE, 1.0)
        sizes = (FACTORS.get(exhibit.unit(cell) or Scale.NONE, 1.0) for cell in cells)
        values = [value * size / target for value, size in zip(values, sizes, strict=True)]
    return Range(exhibit, list(map(Item, values, cells)), cells, is_row, unit)


def records(header: Node) -> Range:
    """The rows of a list, without its totals. Each counts as one."""
    exhibit, (top, column) = place_of(header)
    structure, column = exhibit.structure, (*exhibit.periods.date_columns, column)[0]
    cells = [
        (row, column)
        for row in structure.data_rows
        if top in structure.header_rows[row] and not _is_bare_total(structure, row)
    ]
    if not cells:
        raise ExecutionError("a header without rows")
    return Range(exhibit, [Item(1.0, cell) for cell in cells], Series(cells), False, Scale.NONE)


def _is_bare_total(structure: Structure, row: int) -> bool:
    """A customer called "Total Wine & More" is a record."""
    labels = structure.labels[row][:1]
    return structure.is_total(labels) and len(structure.terms(*labels)) < 3


def pair(left: Range, right: Range) -> list[tuple[Item, float]]:
    """The items of one range, each with the value that stands beside it in another."""
    if left.line is right.line and left.items == right.items:
        raise ExecutionError("a range set against itself")
    if left.exhibit is right.exhibit and left.is_row == right.is_row:
        values = dict(zip(right.places, right.values, strict=True))
        found = zip(left.items, left.places, strict=True)
        if pairs := [(item, values[place]) for item, place in found if place in values]:
            return pairs
    if len(left.items) != len(right.items):
        raise ExecutionError("two ranges that do not line up")
    return list(zip(left.items, right.values, strict=True))


def item_by_item(function: Callable[[float, float], float], left: Range, right: Range) -> Range:
    """An item without a result, such as growth from 0, is left out."""
    items = []
    for item, other in pair(left, right):
        try:
            items.append(item._replace(value=function(item.value, other)))
        except ZeroDivisionError:
            continue
    return left.of(items)


def difference(left: Range, right: Range) -> Range:
    return item_by_item(operator.sub, left, right)


def product(left: Range, right: Range) -> Range:
    return replace(item_by_item(operator.mul, left, right), unit=left.unit or right.unit)


def quotient(left: Range, right: Range) -> Range:
    unit = Scale.NONE if right.unit is Scale.PERCENT else left.unit
    return replace(item_by_item(operator.truediv, left, right), unit=unit)


def passing(test: Comparison, found: Range, limit: "Range | float") -> Range:
    if isinstance(limit, Range):
        return found.of(item for item, other in pair(found, limit) if test(item.value, other))
    return found.keep(test(item.value, limit) for item in found.items)


def extremes(choose: Callable[[list[float]], float], found: Range) -> Range:
    """The items that have the chosen value: several, if they tie."""
    best = choose(found.values)
    return found.keep(value == best for value in found.values)


def ranked(found: Range, count: int, *, falling: bool) -> Range:
    return _take(found, sorted(found.items, key=lambda item: item.value, reverse=falling), count)


def nth(found: Range, rank: int, *, falling: bool) -> float:
    return ranked(found, rank, falling=falling).values[-1]


def in_time(found: Range) -> list[Item]:
    """The items in the order of their periods if they all have one, and else as printed."""
    keys = [period.sort_key for period in found.periods if period]
    if len(keys) < len(found.items):
        return list(found.items)
    return [found.items[index] for index in sorted(range(len(keys)), key=keys.__getitem__)]


def ends(found: Range, count: int, *, last: bool) -> Range:
    items = in_time(found)
    kept = {item.cell for item in _take(found, items[::-1] if last else items, count).items}
    return found.keep(item.cell in kept for item in found.items)


def steps(found: Range) -> Range:
    return found.of(b._replace(value=b.value - a.value) for a, b in pairwise(in_time(found)))


def _take(found: Range, items: list[Item], count: int) -> Range:
    if not 0 < count <= len(items):
        raise ExecutionError("fewer items than are asked for")
    return found.of(items[:count])


def beside(found: Range, header: Node) -> list[Cell | None]:
    """For each item, the cell of its row under a header."""
    exhibit, (_, column) = place_of(header)
    if found.is_row or found.is_grouped or exhibit is not found.exhibit:
        raise ExecutionError("a column of another range")
    return [exhibit.values.at(item.cell[0], column) for item in found.items]


def grouped(total: Callable[[list[float]], float], found: Range, by: Grouping) -> Range:
    """One item for each group, in the order of time or else of first appearance."""
    exhibit = found.exhibit
    groups: dict[Hashable, tuple[Cell, Cell, list[float]]] = {}
    keys: dict[str, Hashable] = {}
    for item, cell in zip(found.items, beside(found, by.header), strict=True):
        if cell and (text := exhibit.structure.text(cell)) not in keys:
            period = by.grain and exhibit.periods.named_by(cell)
            keys[text] = value_key(text)
            if by.grain:
                keys[text] = period and period.containing(by.grain, exhibit.calendar)
        if cell and keys[text]:
            groups.setdefault(keys[text], (item.cell, cell, []))[2].append(item.value)
    items = [
        Item(total(values), first, _group_node(exhibit, cell, key))
        for key, (first, cell, values) in groups.items()
    ]
    result = replace(found, items=items, is_grouped=True)
    return result.of(in_time(result))


def period_node(exhibit: Exhibit, cell: Cell, period: Period) -> Node:
    """A period that a cell stands for, and does not spell out."""
    return Node(NodeType.TIME, Passage.whole(str(period), cell), exhibit=exhibit, periods=(period,))


def _group_node(exhibit: Exhibit, cell: Cell, key: Hashable) -> Node:
    if isinstance(key, Period):
        return period_node(exhibit, cell, key)
    node = cell_node(exhibit, cell)
    if cell[1] in exhibit.periods.date_columns and (period := exhibit.periods.named_by(cell)):
        node.periods = (period,)
    return node
