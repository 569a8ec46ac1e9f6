"""Questions about a whole range: statistics, extremes, ranks, breakdowns and tests.

Each function is named for its kind in the catalogue of wordings.
"""

import statistics
from dataclasses import replace
from itertools import pairwise
from operator import sub

from ..filters import Threshold
from ..ledgers import LedgerSource
from ..sources import Source, Use
from ..speaker import joined
from ..subjects import Asked, Figure, Item, Series, Spans, Subject, ask, require
from ..templates import UNSAID


def total(source: Source) -> Asked:
    subject = source.series("sum")
    require(subject.adds_up)
    return ask(subject, subject.ranges[0].total())


def mean(source: Source) -> Asked:
    return ask(subject := source.series("figures"), subject.ranges[0].mean())


def median(source: Source) -> Asked:
    [series] = (subject := source.series("figures")).ranges
    require(len(series.items) > 2)
    return ask(subject, _of(series, f"median {series.program}", statistics.median(series.values)))


def extreme(source: Source) -> Asked:
    [series], up = (subject := source.series("figures")).ranges, _end(source)
    return ask(subject, series.extreme(up), up)


def spread(source: Source) -> Asked:
    [series] = (subject := source.series("figures")).ranges
    program = f"subtract max {series.program} min {series.program}"
    return ask(subject, _of(series, program, max(series.values) - min(series.values)))


def passing(source: Source) -> Asked:
    subject, program, labels = _passing(source, "labels")
    require(0 < len(labels) <= 12 and subject.has_labels)
    return ask(subject, Spans(f"labels {program}", labels))


def count_passing(source: Source) -> Asked:
    subject, program, labels = _passing(source, "items")
    return ask(subject, Figure(f"size {program}", len(labels)))


def which(source: Source) -> Asked:
    return leader(source, subject := source.series("labels"), subject.ranges[0])


def which_plain(source: Source) -> Asked:
    subject = source.series("labels")
    require(subject.is_plain and subject.adds_up)
    del subject.slots["x"]
    return leader(source, subject, subject.ranges[0])


def which_nth(source: Source) -> Asked:
    [series], up = (subject := _plainly(source, source.series("labels"), 0.3)).ranges, _end(source)
    rank = source.speaker.pick((2, 2, 2, 2, 3, 3, 4, 5))
    nth, leaf = source.speaker.rank(rank)
    label = series.leaders(up, rank)[-1].label
    return ask(
        subject, Spans(f"{series.by(up, 'arglarge', 'argsmall')} {leaf}", [label]), up, nth=nth
    )


def runner_up(source: Source) -> Asked:
    [series] = (subject := source.series("labels")).ranges
    label = series.leaders(True, 2)[-1].label
    return ask(subject, Spans(f"{series.by(True, 'arglarge', 'argsmall')} 2", [label]))


def nth_figure(source: Source) -> Asked:
    [series], up = (subject := source.series("figures")).ranges, _end(source)
    rank = source.speaker.pick((2, 2, 2, 3, 3, 4))
    nth, leaf = source.speaker.rank(rank)
    value = series.leaders(up, rank)[-1].value
    return ask(
        subject, _of(series, f"{series.by(up, 'large', 'small')} {leaf}", value), up, nth=nth
    )


def top(source: Source) -> Asked:
    series, up = _top(source, subject := _plainly(source, source.series("labels"), 0.4))
    return ask(subject, listing(series), up)


def top_total(source: Source) -> Asked:
    series, up = _top(source, subject := source.series("items"))
    require(subject.adds_up)
    subject.one_of = ("kind", "kinds") if "_by" in series.program else subject.one_of
    return ask(subject, series.total(), up)


def breakdown(source: Source) -> Asked:
    [series] = (subject := source.series("labels")).ranges
    require(len(series.items) <= 25)
    subject.one_of = ("kind", "kinds")
    return ask(subject, listing(series))


def which_rose(source: Source) -> Asked:
    old, new = (subject := _of_change(source)).ranges
    return _furthest(source, subject, new.paired("minus", old, sub))


def which_grew(source: Source) -> Asked:
    old, new = (subject := _of_change(source)).ranges
    require(min(old.values + new.values) > 0 and old.scale != "percent")
    return _furthest(source, subject, old.paired("growth", new, lambda a, b: b / a - 1))


def which_step(source: Source) -> Asked:
    [series] = (subject := source.series("time")).ranges
    items = [Item(new.label, new.value - old.value) for old, new in pairwise(series.items)]
    return _furthest(
        source, subject, replace(series, program=f"steps {series.program}", items=items)
    )


def which_overrun(source: Source) -> Asked:
    actual, base = (subject := source.budgets()).ranges
    require(subject.is_plain and subject.has_labels)
    del subject.slots["x"]
    return _furthest(source, subject, actual.paired("minus", base, sub))


def leader(source: Source, subject: Subject, series: Series) -> Asked:
    up = _end(source)
    return ask(
        subject, Spans(series.by(up, "argmax", "argmin"), [series.leaders(up, 1)[0].label]), up
    )


def listing(series: Series) -> Spans:
    return Spans(f"items {series.program}", [item.label for item in series.items], series.scale)


def _end(source: Source) -> bool:
    return source.speaker.chance(0.58)


def _of(series: Series, program: str, value: float) -> Figure:
    return Figure(program, value, series.scale)


def _plainly(source: Source, subject: Subject, often: float) -> Subject:
    """Now and then without its measure, where there is only one: "the top three expenses"."""
    if subject.is_plain and subject.adds_up and source.speaker.chance(often):
        subject.slots["x"], subject.one_of = UNSAID, ("kind", "kinds")
        source.speaker.cuts.clear()
    return subject


def _top(source: Source, subject: Subject) -> tuple[Series, bool]:
    [series], count = subject.ranges, source.speaker.pick((2, 2, 3, 3, 3, 3, 3, 4, 5, 5, 5, 10))
    (subject.slots["n"], leaf), up = source.speaker.count(count), source.speaker.chance(0.78)
    program = f"{series.by(up, 'top', 'bottom')} {leaf}"
    return replace(series, program=program, items=series.leaders(up, count), printed_total=""), up


def _passing(source: Source, use: Use) -> tuple[Subject, str, list[str]]:
    speaker = source.speaker
    is_list = isinstance(source, LedgerSource)
    if speaker.chance(0.8 if speaker.sheet.kind == "budget" else 0.5 * is_list):
        (actual, base), up = (subject := source.budgets()).ranges, speaker.chance(0.6)
        subject.slots["test"] = speaker.phrase("over", (), up, limit=subject.slots.pop("base"))
        sign = 1 if up != actual.is_negated else -1
        gaps = actual.paired("minus", base, sub).items
        labels = [label for label, gap in gaps if sign * gap > 0]
        return (
            _plainly(source, subject, 0.7),
            f"{actual.by(up, 'over', 'under')} {base.program}",
            labels,
        )
    [series] = (subject := source.series(use)).ranges
    assert subject.measure
    require(not series.is_negated)
    test = Threshold.near(speaker, series.values, subject.measure)
    subject.slots["test"] = test.words
    labels = [label for label, value in series.items if test.passes(value)]
    require(len(labels) < len(series.items))
    return (
        _plainly(source, subject, 0.2),
        f"{test.operator} {series.program} {test.limit.program}",
        labels,
    )


def _of_change(source: Source) -> Subject:
    subject = source.changes()
    is_unsaid = subject.is_plain and source.speaker.chance(0.6)
    subject.slots["x"] = joined(
        "" if is_unsaid else f"in {subject.slots['x']}", subject.slots.pop("at")
    )
    if is_unsaid:
        source.speaker.cuts.clear()
    return subject


def _furthest(source: Source, subject: Subject, moves: Series) -> Asked:
    """Which moved most in a direction, provided that it did move that way."""
    asked = leader(source, subject, moves)
    require((moves.leaders(asked.up, 1)[0].value > 0) == (asked.up != moves.is_negated))
    return asked
