"""Questions about one figure or a few: look-ups, changes, shares, yes or no.

Each function is named for its kind in the catalogue of wordings.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from ...sheets.sheet import Grid, Measure
from ..filters import Threshold
from ..grids import GridSource
from ..ledgers import LedgerSource
from ..sources import Source
from ..subjects import Asked, Figure, Spans, Subject, ask, counted_unit, require

_ZERO = Figure("0", 0)
_COMPARISONS = {
    "over": "greater",
    "under": "less",
    "at_least": "not_less",
    "at_most": "not_greater",
}


def lookup(source: Source) -> Asked:
    subject = source.figure()
    return ask(subject, subject.figures[0])


def lookup_of(source: Source) -> Asked:
    if isinstance(source, LedgerSource) and source.speaker.chance(0.7):
        return ask(*source.record(text=False))
    subject = source.peers(1, timeless=True)
    return ask(subject, subject.figures[0], a=subject.names[0])


def lookup_by_verb(source: Source) -> Asked:
    subject, sheet = source.peers(1, timeless=True), source.speaker.sheet
    measure, lines = subject.measure, sheet.facets if isinstance(sheet, Grid) else ()
    require(measure and subject.slots.pop("x") in measure.names and subject.adds_up)
    assert measure
    verb, is_money = source.speaker.pick(measure.verbs), measure.unit == "money"
    measures = [line.measure for line in (*lines, *getattr(sheet, "columns", ())) if line.measure]
    require(sum(verb in m.verbs and (m.unit == "money") == is_money for m in measures) <= 1)
    subject.guards |= {"count"} if measure.unit == "count" else set()
    return ask(
        subject, subject.figures[0], a=subject.names[0], verb=verb.base, verbed=verb.participle
    )


def lookup_several(source: Source) -> Asked:
    subject = source.items(source.speaker.pick((2, 2, 3)))
    cells = [figure.program for figure in subject.figures]
    require(all(cell[0] == "r" and " " not in cell for cell in cells))
    program = " ".join([*(f"join {cell}" for cell in cells[:-1]), cells[-1]])
    answer = Spans(
        program, [str(figure.value) for figure in subject.figures], subject.figures[0].scale
    )
    return ask(subject, answer, xs=source.speaker.listed(subject.names))


def change(source: Source) -> Asked:
    old, new = (subject := source.change()).figures
    require(old.is_negated == new.is_negated)
    return ask(subject, new.size - old.size)  # A cost that grew has risen, however it is printed.


def rise(source: Source) -> Asked:
    old, new = (subject := source.change()).figures
    return ask(subject, *_gap(new, old))


def growth(source: Source) -> Asked:
    old, new = (subject := source.change()).figures
    return ask(subject, _relative(new - old, new, old))


def rise_percent(source: Source) -> Asked:
    old, new = (subject := source.change()).figures
    return ask(subject, *_gap_percent(new, old))


def gap(source: Source) -> Asked:
    subject = _named(source.peers(2), "a", "b")
    return ask(subject, *_gap(*subject.figures))


def gap_percent(source: Source) -> Asked:
    subject = _named(source.peers(2), "a", "b")
    return ask(subject, *_gap_percent(*subject.figures))


def gap_between(source: Source) -> Asked:
    a, b = (subject := _named(source.peers(2, timeless=True), "a", "b")).figures
    return ask(subject, abs(a - b))


def difference(source: Source) -> Asked:
    subject = source.items(2)
    answer, up = _gap(*subject.figures)
    return ask(_named(subject, *("xy" if up else "yx")), answer)


def variance(source: Source) -> Asked:
    actual, base, *printed = (subject := source.budget()).figures
    require(not actual.is_negated)
    return ask(subject, _or_printed(actual - base, printed))


def variance_percent(source: Source) -> Asked:
    actual, base, *printed = (subject := source.budget()).figures
    return ask(subject, _or_printed(_relative(actual - base, actual, base), printed))


def overrun(source: Source) -> Asked:
    actual, base, *printed = (subject := source.budget()).figures
    answer, up = _gap(actual, base)
    return ask(subject, _or_printed(answer, printed), up)


def overrun_percent(source: Source) -> Asked:
    actual, base, *_ = (subject := source.budget()).figures
    return ask(subject, *_gap_percent(actual, base))


def attainment(source: Source) -> Asked:
    actual, base, *_ = (subject := source.budget()).figures
    return ask(subject, _relative(actual, actual, base))


def share(source: Source) -> Asked:
    draw = source.speaker.rng.random()
    if draw < 0.45 and isinstance(source, GridSource):
        subject = source.of_revenue()
    else:
        subject = source.part() if draw < 0.85 else _named(source.items(2), "x", "y")
    part, whole = _signed_alike(*subject.figures)
    require(0 < part.value / (whole.value or 1) < 1)
    return ask(subject, _relative(part, part, whole))


def share_of_total(source: Source) -> Asked:
    part, whole = (subject := source.member()).figures
    require(subject.measure and subject.measure.sums_over_members and part.value != whole.value)
    return ask(subject, _relative(part, part, whole))


def ratio(source: Source) -> Asked:
    subject = _named(source.items(2), "x", "y")
    return ask(subject, _ratio(*subject.figures))


def ratio_between(source: Source) -> Asked:
    subject = _named(source.peers(2), "a", "b")
    return ask(subject, _ratio(*subject.figures))


def per_unit(source: Source) -> Asked:
    money, count = (subject := source.rate()).figures
    return ask(subject, money.size / count)


def sum_items(source: Source) -> Asked:
    subject = source.items(source.speaker.pick((2, 2, 2, 3, 3, 4)), alike=True)
    require(subject.adds_up)
    return ask(subject, _sum(subject.figures), xs=source.speaker.listed(subject.names))


def sum_members(source: Source) -> Asked:
    subject = source.peers(source.speaker.pick((2, 2, 2, 3, 3, 4)))
    require(subject.adds_up)
    answer = subject.ranges[0].total() if subject.ranges else _sum(subject.figures)
    return ask(subject, answer, True, **{"as": source.speaker.listed(subject.names)})


def mean_members(source: Source) -> Asked:
    subject = source.peers(source.speaker.pick((2, 2, 3, 3, 4)))
    require(all(" " not in figure.program for figure in subject.figures))
    answer = _sum(subject.figures) / Figure("avg", len(subject.figures))
    return ask(subject, answer, True, **{"as": source.speaker.listed(subject.names)})


def points(source: GridSource) -> Asked:
    old, new = (subject := source.change_of_percentage()).figures
    return ask(subject, new - old)


def rise_points(source: GridSource) -> Asked:
    old, new = (subject := source.change_of_percentage()).figures
    return ask(subject, *_gap(new, old))


def cagr(source: Source) -> Asked:
    subject = source.change(steps=2)
    asked = _compounded(subject)
    if subject.slots["kind"] == "year":
        return asked
    subject.slots["period"] = subject.slots["kind"]
    subject.guards |= {subject.slots["kind"]}
    return asked._replace(wording="compound_rate")


def cagr_of_length(source: GridSource) -> Asked:
    return _compounded(source.stretch())


def at_price(source: Source) -> Asked:
    subject, figure = amount(source)
    require(
        subject.measure
        and subject.measure.unit in ("count", "number")
        and subject.measure.sums_over_members
    )
    require(not source.speaker.sheet.scale)
    price = source.speaker.rng.lognormvariate(3, 1)
    words, rate = source.speaker.amount(price, Measure((), sums_over_members=False))
    if (unit := counted_unit(subject.slots["x"])) and source.speaker.chance(0.6):
        return ask(subject, figure * rate, rate=words, unit=unit)._replace(wording="at_rate")
    require(subject.measure and subject.measure.unit == "count")
    return ask(subject, figure * rate, rate=words)


def to_target(source: Source) -> Asked:
    subject, figure = amount(source)
    words, limit = near(source, subject, figure, 0.6, 1.5)
    return ask(subject, *_gap(figure, limit), limit=words)


def did_rise(source: Source) -> Asked:
    old, new = (subject := source.change()).figures
    return _compared(source, subject, new, old)


def is_ahead(source: Source) -> Asked:
    subject = _named(source.peers(2), "a", "b")
    return _compared(source, subject, *subject.figures)


def is_larger(source: Source) -> Asked:
    subject = _named(source.items(2), "x", "y")
    return _compared(source, subject, *subject.figures)


def is_passing(source: Source) -> Asked:
    speaker = source.speaker
    if speaker.sheet.kind == "budget" and speaker.chance(0.8):
        subject = source.budget()
        asked = _compared(source, subject, *subject.figures[:2])
        test = speaker.phrase("over", (), asked.up, limit=subject.slots.pop("base"))
        return ask(subject, asked.answer, test=test)
    figure = (subject := source.figure()).figures[0].size
    assert subject.measure
    passing = Threshold.near(
        speaker, [figure.value * speaker.rng.uniform(0.7, 1.3)], subject.measure
    )
    program = f"{_COMPARISONS[passing.operator]} {figure.program} {passing.limit.program}"
    return ask(subject, yes_or_no(program, passing.passes(figure.value)), test=passing.words)


def did_reach(source: Source) -> Asked:
    speaker = source.speaker
    if speaker.sheet.kind == "budget" and speaker.chance(0.8):
        subject = source.budget()
        figure, limit = (one.size for one in subject.figures[:2])
        words = subject.slots.pop("base")
    else:
        subject, figure = amount(source)
        words, limit = near(source, subject, figure, 0.7, 1.3)
    up = speaker.chance(0.25 if subject.measure and subject.measure.is_cost else 0.9)
    program = f"{'not_less' if up else 'not_greater'} {figure.program} {limit.program}"
    holds = figure.value >= limit.value if up else figure.value <= limit.value
    return ask(subject, yes_or_no(program, holds), up, limit=words)


def is_profit(source: Source) -> Asked:
    subject = source.profit()
    source.speaker.cuts.clear()
    return _compared(source, subject, subject.figures[0], _ZERO)


def beyond(source: Source) -> Asked:
    return ask(source.figure(), None)


def forecast(source: Source) -> Asked:
    subject = source.figure()
    require(source.speaker.sheet.kind != "budget")
    return ask(replace(subject, slots={"x": subject.slots["x"]}), None)


def off_topic(_: Source) -> Asked:
    return ask(Subject({}), None)


def yes_or_no(program: str, holds: bool) -> Spans:
    return Spans(program, ["yes" if holds else "no"])


def _named(subject: Subject, *slots: str) -> Subject:
    subject.slots |= dict(zip(slots, subject.names, strict=True))
    return subject


def without_at(subject: Subject) -> Subject:
    subject.slots["x"] += f" {subject.slots.pop('at')}"
    return subject


def amount(source: Source) -> tuple[Subject, Figure]:
    """A figure that it makes sense to scale: above nothing, and no percentage."""
    figure = (subject := source.figure()).figures[0].size
    require(figure.value > 0 and figure.scale != "percent")
    return subject, figure


def near(
    source: Source, subject: Subject, figure: Figure, low: float, high: float
) -> tuple[str, Figure]:
    assert subject.measure
    return source.speaker.amount(
        figure.value * source.speaker.rng.uniform(low, high), subject.measure
    )


def _compounded(subject: Subject) -> Asked:
    old, new = subject.figures
    require(min(old.size.value, new.size.value) > 0 and old.scale != "percent")
    require(" " not in old.program and old.is_negated == new.is_negated)
    rate = (new.value / old.value) ** (1 / subject.steps) - 1
    return ask(without_at(subject), Figure(f"cagr {old.program} {new.program}", rate).as_percent())


def _gap(a: Figure, b: Figure) -> tuple[Figure, bool]:
    """How far apart two figures are, and whether the first is the larger."""
    a, b = a.size, b.size
    require(a.value != b.value)
    return (a - b, True) if a.value > b.value else (b - a, False)


def _gap_percent(a: Figure, b: Figure) -> tuple[Figure, bool]:
    up = _gap(a, b)[1]
    return _relative(a - b if up else b - a, a, b), up


def _relative(part: Figure, a: Figure, base: Figure) -> Figure:
    """A part of `base` in percent. That means little across a change of sign, or of percentages."""
    require(a.size.value > 0 and base.size.value > 0 and base.scale != "percent")
    return (part / base).as_percent()


def _ratio(a: Figure, b: Figure) -> Figure:
    require(a.size.value > 0 and b.size.value > 0 and a.scale != "percent")
    a, b = _signed_alike(a, b)
    return (a / b).as_ratio()


def _signed_alike(a: Figure, b: Figure) -> tuple[Figure, Figure]:
    return (a, b) if a.is_negated == b.is_negated else (a.size, b.size)


def _sum(figures: Sequence[Figure]) -> Figure:
    require(len({figure.is_negated for figure in figures}) == 1)
    ordered = sorted(figures, key=lambda figure: (len(figure.program), figure.program))
    return reduce(lambda rest, figure: figure + rest, reversed(ordered))


def _or_printed(answer: Figure, printed: Sequence[Figure]) -> Figure:
    """The answer, with the cell that prints it as another way to it."""
    same = (f for f in printed if f.scale == answer.scale and abs(f.value - answer.value) < 0.006)
    return replace(answer, also=next((figure.program for figure in same), ""))


def _compared(source: Source, subject: Subject, a: Figure, b: Figure) -> Asked:
    is_above, up = _gap(a, b)[1], source.speaker.chance(0.65)
    program = f"{'greater' if up else 'less'} {a.size.program} {b.size.program}"
    return ask(subject, yes_or_no(program, is_above == up), up)
