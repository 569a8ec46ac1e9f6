"""The single records of a list: how people name them, and their cells."""

import re
from collections.abc import Sequence

from ..sheets.sheet import Column, Ledger
from .filters import Filters
from .speaker import Cut, Speaker
from .subjects import Figure, Subject, require, scale_of, symbol

_COST = re.compile(r"cost|buy|purchase|wholesale|trade", re.I)
_PRICE = re.compile(r"price|RRP", re.I)


class Entries:
    def __init__(self, speaker: Speaker, ledger: Ledger, filters: Filters) -> None:
        self._speaker, self._ledger, self._filters = speaker, ledger, filters
        self.prices = [
            c
            for c in filters.measures
            if c.measure and c.measure.unit == "money" and not c.measure.sums_over_members
        ]

    def draw(self, count: int) -> tuple[Column, list[int], list[str]]:
        """A column that tells the records apart, some of their rows, and the names of those."""
        speaker, ledger = self._speaker, self._ledger
        key, rows = speaker.pick(self._filters.keys), speaker.some(ledger.records, count)
        names = [ledger.rows[row][key.index] for row in rows]
        require(all(names))
        speaker.cuts += [Cut([row], label=name) for row, name in zip(rows, names, strict=True)]
        if key.role == "id" and (names[0].isdigit() or speaker.chance(0.5)):
            sign = speaker.pick(["", "", "#", "no. "]) * names[0].isdigit()
            noun = speaker.name(ledger.nouns).one
            names = [f"{noun} {sign}{name}" for name in names]
        return key, rows, names

    def figure(self, column: Column, row: int) -> Figure:
        assert column.measure
        figures = self._filters.figures[column.index]
        require(row in figures)
        scale = scale_of(column.measure, self._ledger)
        return Figure(symbol((row, column.index)), figures[row], scale)

    def peers(self, column: Column, count: int) -> Subject:
        """The figures of some named records in one column `x`."""
        assert column.measure
        _, rows, names = self.draw(count)
        return Subject(
            {"x": self._filters.name(column), "at": ""},
            column.measure,
            [self.figure(column, row) for row in rows],
            names=names,
            guards={"thing"},
            adds_up=column.measure.sums_over_members,
        )

    def across(self, columns: Sequence[Column]) -> Subject:
        """The figures in some named columns of the record that `at` names."""
        _, [row], [name] = self.draw(1)
        slots = {"at": f"{self._speaker.pick(['for', 'for', 'for', 'on'])} {name}"}
        figures = [self.figure(column, row) for column in columns]
        return Subject(slots, None, figures, names=[*map(self._filters.name, columns)])

    def price_and_cost(self) -> tuple[Column, Column]:
        """What one unit sells for and what it costs, where no column gives the margin."""
        costs = [column for column in self.prices if _COST.search(column.names[0])]
        prices = [c for c in self.prices if c not in costs and _PRICE.search(c.names[0])]
        names = " ".join(name for column in self._filters.measures for name in column.names)
        require(len(prices) == len(costs) == 1 and not re.search("margin|mark-?up|profit", names))
        return prices[0], costs[0]
