"""What a list holds, and the words for its measures, keys and records."""

import re
from collections.abc import Callable, Sequence

from ..sheets.sheet import Column, Ledger, Measure
from .columns import Grouping, Ranges
from .entries import Entries
from .filters import Filter, Filters, Selection
from .sources import Source
from .speaker import Cut, Speaker, sort_of
from .subjects import Figure, Series, Subject, counted_unit, require, symbol

LIMITS = re.compile("reorder|limit|target|budget")


class LedgerWords(Source):
    def __init__(self, speaker: Speaker, ledger: Ledger) -> None:
        super().__init__(speaker)
        self.ledger, self.filters = ledger, Filters(speaker, ledger)
        self._measures = self.filters.measures
        self._additive = [c for c in self._measures if c.measure and c.measure.sums_over_members]
        self._amounts = [column for column in self._measures if column.role == "amount"]
        self._ranges = Ranges(ledger, self.filters)
        self.entries = Entries(speaker, ledger, self.filters)
        self._is_keyed = ledger.columns[0] in self.filters.keys
        moneys = [c for c in self._measures if c.measure and c.measure.unit == "money"]
        counts = [c for c in self._additive if c not in moneys and not LIMITS.search(c.names[0])]
        self._has_one_product = len(moneys) == len(counts) == 1
        self._has_course = bool(self.filters.date) and not self.filters.are_start_dates

    def _subject(
        self,
        column: Column | None,
        selection: Selection,
        *,
        figures: Sequence[Figure] = (),
        ranges: Sequence[Series] = (),
        before: float = 0.2,
    ) -> Subject:
        speaker, record = self.speaker, self.speaker.name(self.ledger.nouns)
        slots = {"row": record.one, "rows": record.many}
        if column is None:
            slots["at"] = selection.words(speaker)[1]
            return Subject(slots, None, figures, ranges, selection=selection)
        assert column.measure
        x, at = selection.words(speaker, self.filters.name(column), before)
        subject = Subject(
            slots | {"x": x, "at": at} | self._verbs(column), column.measure, figures, ranges
        )
        subject.selection, subject.column = selection, column
        subject.adds_up = column.measure.sums_over_members
        subject.is_plain = (
            self._amounts == [column] and x in column.names and self.ledger.kind == "ledger"
        )
        return subject

    def _by_key(self, subject: Subject, key: Column, *, always: bool = False) -> Subject:
        kind, kinds = self.speaker.name([*zip(key.names, key.plurals, strict=True)])
        subject.slots |= {"kind": kind, "kinds": kinds}
        subject.guards = sort_of(key.names, key)
        # "Who" and "where" will do if only one column could be meant.
        rivals = [
            c for c in self.ledger.columns if c.values and sort_of(c.names, c) == subject.guards
        ]
        if always or len(rivals) > 1 or subject.guards == {"thing"}:
            subject.one_of = ("kind", "kinds")
        self.speaker.cuts += [Cut(columns=[key.index])] * (
            len(rivals) == 1 or "people" not in subject.guards
        )
        return subject

    def _of_records(self, subject: Subject, *, named: bool = True) -> Subject:
        subject.slots |= {"kind": subject.slots["row"], "kinds": subject.slots["rows"]}
        subject.guards, subject.one_of = {"thing"}, ("kind", "kinds") * named
        return subject

    def _by_record(self, subject: Subject, column: Column, selection: Selection) -> Subject:
        """Records named as groups of one, since any of a list's columns could be its labels."""
        keys, rows = self.filters.keys, self.ledger.rows
        key = self.speaker.pick([key for key in keys if key.values] or keys)
        groups = [(rows[row][key.index], [row]) for row in selection.rows]
        require(all(label for label, _ in groups))
        how: Grouping = "sum_by" if subject.adds_up else "mean_by"
        subject.ranges = [self._ranges.reduced(how, column, selection, symbol(key.header), groups)]
        people = [column for column in self.ledger.columns if column.is_person]
        subject.one_of = () if people == [key] else ("kind", "kinds")
        subject.guards = sort_of(key.names, key)
        return subject

    def _verbs(self, column: Column) -> dict[str, str]:
        if not column.measure or not column.measure.verbs:
            return {}
        verb = self.speaker.pick(column.measure.verbs)
        return {"verb": verb.base, "verbed": verb.participle}

    # Drawing columns

    def _column(self, *, adds_up: bool) -> Column:
        columns = self._additive if adds_up else self._measures
        return self.speaker.pick(columns + [c for c in self._amounts[:1] if c in columns] * 2)

    def _summed(self, counted: float) -> Column | None:
        """A column to add up, or with some probability none, so that records are counted."""
        is_counted = self.ledger.kind == "ledger" and self.speaker.chance(counted)
        return None if is_counted else self._column(adds_up=True)

    def _is_of_records(self, probability: float) -> bool:
        return bool(self.filters.keys) and self.speaker.chance(probability)

    def _rate(self) -> tuple[Column, Column, str]:
        money, counted = self.speaker.pick(self._amounts), self.speaker.pick(self._additive)
        require(counted.measure and counted.measure.unit != "money")
        return money, counted, self.speaker.pick([*filter(None, map(counted_unit, counted.names))])

    def _key(self) -> Column:
        return self.speaker.pick([key for key in self.filters.groups if key.role != "flag"])

    def _value(self, fits: Callable[[Column], bool] = bool) -> tuple[Column, str, Filter]:
        filters = self.filters
        key = self.speaker.pick([key for key in filters.groups if key.role != "flag" and fits(key)])
        value = self.speaker.pick([value for value in key.values if filters.is_unique(key, value)])
        return key, filters.say(key, value), filters.is_value(key, value)

    # Figures under several filters

    def _total(self, column: Column | None, selection: Selection) -> Figure:
        if column is None:
            return self._ranges.size(selection)
        return self._ranges.figures(column, selection).total()

    def _totals(self, column: Column | None, shared: Selection, by: Sequence[Filter]) -> Subject:
        """A column's sum, or the number of records, under each of several filters."""
        speaker, figures = self.speaker, [self._total(column, shared.narrowed(one)) for one in by]
        if column:
            return self._subject(column, shared, figures=figures)
        require(all(figure.value for figure in figures))
        rows, at = shared.words(speaker, speaker.name(self.ledger.nouns).many, 0.4)
        names = [f"number of {rows}"] * 4 + [f"count of {rows}", rows, rows, rows]
        if not shared.filters:
            one = speaker.name(self.ledger.nouns).one
            names += [f"{one} {word}" for word in ("count", "numbers", "volume")]
        x = speaker.pick(names)
        return Subject({"x": x, "at": at}, Measure((x,), "count"), figures)

    def _means(self, column: Column, shared: Selection, by: Sequence[Filter]) -> Subject:
        """A column's average under each of several filters."""
        ranges = [self._ranges.figures(column, shared.narrowed(one)) for one in by]
        subject = self._subject(column, shared, figures=[one.mean() for one in ranges], before=0)
        word = self.speaker.pick(["average"] * 5 + ["mean", "avg", "typical"])
        subject.slots["x"], subject.adds_up = f"{word} {subject.slots['x']}", False
        return subject
