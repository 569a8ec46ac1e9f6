"""Follow-ups on a list, which keep the last question's records or change them by one filter."""

import re
from typing import NamedTuple

from ..questions.filters import Filter, Selection
from ..questions.kinds import figures, ranges, records
from ..questions.ledgers import LedgerSource
from ..questions.speaker import sort_of
from ..questions.subjects import Asked, Figure, UnfitError, require
from ..sheets.sheet import Column
from .talk import Draw, Kind, Talk
from .variations import bare

_SUMS = (ranges.total, records.total_money, records.total_by, figures.lookup)
_STATISTICS: tuple[Kind, ...] = (ranges.total, ranges.mean, ranges.extreme, records.count)
_CELL = re.compile(r"r(\d+)c(\d+)")


class _Scope(NamedTuple):
    """A statistic of some records. A count has no column."""

    source: LedgerSource
    selection: Selection
    kind: Kind
    column: Column | None
    up: bool = True

    def draw(self) -> Draw:
        source, selection, kind, column, up = self
        require(selection.rows)
        if column is None:
            subject = source.counted(selection)
            answer = subject.figures[0]
        else:
            [series] = (subject := source.measured(column, selection)).ranges
            require(subject.adds_up if kind is ranges.total else len(series.items) > 1)
            ways = {ranges.total: series.total, ranges.mean: series.mean}
            answer = ways[kind]() if kind in ways else series.extreme(up)
        return Draw(kind, (), Asked(subject, answer, up), answer, source.speaker.marks)

    def without(self, dropped: Filter) -> "_Scope":
        selection = Selection(self.source.ledger.records)
        for by in self.selection.filters:
            selection = selection if by is dropped else selection.narrowed(by)
        return self._replace(selection=selection)

    def narrowed(self, by: Filter) -> "_Scope":
        return self._replace(selection=self.selection.narrowed(by))


def _source(talk: Talk) -> LedgerSource:
    if not isinstance(talk.source, LedgerSource):
        raise UnfitError
    return talk.source


def _scope(talk: Talk) -> _Scope:
    """That of the last turn, whose marked words keep their marks."""
    source, last = _source(talk), talk.last
    subject, kind = last.asked.subject, ranges.total if last.kind in _SUMS else last.kind
    if subject.selection is None or kind not in _STATISTICS:
        raise UnfitError
    talk.speaker.begin(marks=last.marks)
    scope = _Scope(source, subject.selection, kind, subject.column, last.asked.up)
    require(scope.draw().answer.program == last.answer.program)
    return scope


def _any_statistic(source: LedgerSource, selection: Selection) -> _Scope:
    speaker = source.speaker
    kind = speaker.pick([ranges.total] * 3 + [records.count] * 2 + [*_STATISTICS])
    column = None if kind is records.count else speaker.pick(source.filters.measures)
    return _Scope(source, selection, kind, column, speaker.chance(0.7))


def of_some_records(talk: Talk) -> None:
    """An opening that leaves room for more filters."""
    source = _source(talk)
    talk.speaker.begin()
    draw = _any_statistic(source, source.filters.select((12, 68, 20), tests=0.05)).draw()
    talk.say("new_subject", talk.in_full(draw), draw.answer, draw)


def narrowed(talk: Talk) -> None:
    """The same, of those that pass one more filter."""
    scope, speaker = _scope(talk), talk.speaker
    require(len(scope.selection.filters) < 3)
    by = scope.source.filters.further(scope.selection, (), speaker.chance(0.15), 0.08)
    draw = (narrower := scope.narrowed(by)).draw()
    require(len(narrower.selection.rows) < len(scope.selection.rows))
    is_plain = bool(by.adjective) and speaker.chance(0.6)
    wording = "only_such" if is_plain else "only"
    if scope.kind in (records.count, ranges.total) and speaker.chance(0.35):
        wording = "how_many_of_them" if scope.kind is records.count else "how_much_of_it"
    rows = speaker.name(scope.source.ledger.nouns).many
    text = talk.phrase(wording, y=by.adjective if is_plain else by.words, rows=rows)
    talk.say("narrowed", text, draw.answer, draw)
    if scope.kind in (records.count, ranges.total) and speaker.chance(0.25):
        whole, part = talk.figures(2)
        talk.say("combined", talk.phrase("of_those", rows=rows), (part / whole).as_percent())


def swapped(talk: Talk) -> None:
    """The same, with another value in the place of one that was asked for."""
    scope, speaker = _scope(talk), talk.speaker
    filters = scope.source.filters
    pairs = [
        (by, c) for by in scope.selection.filters for c in filters.groups if c.index == by.column
    ]
    old, column = speaker.pick(pairs)
    rest = scope.without(old)
    by = filters.by_text(column, rest.selection)
    require(by.condition != old.condition)
    draw = rest.narrowed(by).draw()
    value = speaker.pick([value for value in column.values if value.rows[0] in by.rows])
    if set(value.rows) == by.rows and filters.is_unique(column, value) and speaker.chance(0.7):
        name = f"the {by.adjective} ones" if value.adjectives else filters.say(column, value)
        require(by.adjective or not value.adjectives)
        text = talk.phrase("again", y=name)
    else:
        text = talk.phrase("again_at" if bare(by.words) != by.words else "again", y=by.words)
    talk.say("swapped", text, draw.answer, draw, is_alike=True)


def widened(talk: Talk) -> None:
    """The same, without one of two filters."""
    scope = _scope(talk)
    require(len(scope.selection.filters) > 1)
    groups = [column for column in scope.source.filters.groups if column.plurals]
    pairs = [(by, c) for by in scope.selection.filters for c in groups if c.index == by.column]
    by, column = talk.speaker.pick(pairs)
    draw = scope.without(by).draw()
    kind, kinds = talk.speaker.name([*zip(column.names, column.plurals, strict=True)])
    talk.say("widened", talk.phrase("again_any", kind=kind, kinds=kinds), draw.answer, draw)


def of_the_same_records(talk: Talk) -> None:
    """Another statistic, or another column."""
    last = _scope(talk)
    require(last.selection.filters)
    scope = _any_statistic(last.source, last.selection)
    require(scope.column is not last.column)
    draw, rows = scope.draw(), talk.speaker.name(last.source.ledger.nouns).many
    slots = {"x": last.source.filters.name(scope.column)} if scope.column else {}
    if talk.speaker.chance(0.6):
        text = talk.phrase(f"their_{scope.kind.__name__}", scope.up, rows=rows, **slots)
    else:
        text = talk.in_full(draw, **slots, rows=rows, at=talk.phrase("among_them", rows=rows))
    talk.say("of_the_same_records", text, draw.answer, draw)


def leader_among_them(talk: Talk) -> None:
    source, selection, kind, column, _ = _scope(talk)
    require(selection.filters and kind in (ranges.total, records.count))
    used = {by.column for by in selection.filters}
    keys = source.filters.groups + [key for key in source.filters.keys if column and key.values]
    key = talk.speaker.pick([key for key in keys if key.index not in used and key.plurals])
    subject = source.grouped(column, selection, key)
    asked = ranges.leader(source, subject, subject.ranges[0])
    assert asked.answer
    draw = Draw(ranges.which if column else records.which_count, (), asked, asked.answer)
    if talk.speaker.chance(0.5):
        text = talk.phrase("their_leader", asked.up, y=subject.slots["kind"])
    else:
        slots = {"x": source.filters.name(column)} if column else {}
        text = talk.in_full(draw, **slots, at=talk.phrase("among_them", rows=subject.slots["rows"]))
    talk.say("leader_among_them", text, draw.answer, draw)


def share_of_all(talk: Talk) -> None:
    scope = _scope(talk)
    require(scope.selection.filters and scope.kind in (ranges.total, records.count))
    whole = scope._replace(selection=Selection(scope.source.ledger.records)).draw()
    assert isinstance(whole.answer, Figure)
    if talk.speaker.chance(0.5):
        text = talk.phrase("of_total")
    else:
        all_of = talk.speaker.pick(
            ("all", "all the", "all our") + ("total", "overall") * bool(scope.column)
        )
        text = talk.phrase("share", y=f"{all_of} {whole.slots['x' if scope.column else 'rows']}")
    talk.say("on_that", text, (talk.figures(1)[0] / whole.answer).as_percent())


def of_one_record(talk: Talk) -> None:
    """An opening that looks a record up."""
    _source(talk)
    draw = talk.draw(talk.speaker.pick((records.lookup_text, figures.lookup_of)))
    talk.say("new_subject", talk.in_full(draw), draw.answer, draw)


def of_the_record(talk: Talk) -> None:
    """Another cell of the record that was looked up, or that was the answer."""
    source, speaker, answer = _source(talk), talk.speaker, talk.turns[-1].answer
    ledger, keys = source.ledger, source.filters.keys
    if cell := _CELL.fullmatch(answer.program):
        row, key, asked = int(cell[1]), speaker.pick(keys), int(cell[2])
    else:
        label = talk.label()
        found = [
            (r, key) for key in keys for r in ledger.records if ledger.rows[r][key.index] == label
        ]
        row, key = speaker.pick(found)
        asked = key.index
    column = speaker.pick([c for c in ledger.columns if c.index not in (asked, key.index)])
    speaker.begin()
    pronoun = talk.phrase("that_one", kind=speaker.name(ledger.nouns).one)
    subject, answer = source.cell(row, column, key, pronoun)
    kind = figures.lookup_of if column.measure else records.lookup_text
    if speaker.chance(0.6):
        text = talk.phrase("its_cell", y=subject.slots["x" if column.measure else "key"])
    else:
        text = talk.in_full(Draw(kind, (), Asked(subject, answer), answer))
    talk.say("of_the_record", text, answer)


def of_the_value(talk: Talk) -> None:
    """A statistic of all the records that have the value which was the answer."""
    source, speaker, label = _source(talk), talk.speaker, talk.label()
    filters = source.filters
    found = [(c, v) for c in filters.groups for v in c.values if v.text == label and c.plurals]
    require(len(found) == 1)
    [(column, value)] = found
    speaker.begin()
    pronoun = talk.phrase("that_one", kind=speaker.name(column.names))
    words = speaker.phrase("at_value", sort_of(column.names, column), a=pronoun)
    by = filters.is_value(column, value)._replace(words=words)
    draw = _any_statistic(source, Selection(source.ledger.records).narrowed(by)).draw()
    talk.say("of_the_label", talk.in_full(draw), draw.answer, draw)
