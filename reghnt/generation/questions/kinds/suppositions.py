"""Questions about what a figure would be if something were otherwise.

Each function is named for its kind in the catalogue of wordings.
"""

from dataclasses import replace

from ...sheets.sheet import Measure
from ..grids import GridSource
from ..sources import Source
from ..speaker import Speaker, joined
from ..subjects import Asked, Figure, Subject, UnfitError, ask, require
from . import figures
from .figures import amount, near, without_at

_ONE = Figure("1", 1)
_CALCULATIONS = (
    *(figures.change, figures.growth) * 4,
    *(figures.sum_members, figures.mean_members, figures.mean_members, figures.gap_between),
    *(figures.sum_items, figures.difference, figures.ratio, figures.ratio, figures.ratio_between),
)


class _Supposing(Source):
    """A source whose subjects have one figure replaced by a number that the question gives."""

    def __init__(self, source: Source) -> None:
        super().__init__(source.speaker)
        self._source = source

    def change(self, *, steps: int = 1, to_latest: bool = False) -> Subject:
        if not isinstance(source := self._source, GridSource):
            raise UnfitError
        subject, place = source.change(), self.speaker.pick((0, 1, 1))
        when = source.period_name(self.speaker.pick(subject.periods[place : place + 1]))
        return self._with(subject, place, member_name(self.speaker, subject.slots["x"], when))

    def peers(self, count: int, *, timeless: bool = False) -> Subject:
        subject = self._source.peers(count, timeless=timeless)
        place = self.speaker.rng.randrange(count)
        name = member_name(self.speaker, subject.slots["x"], subject.names[place])
        return self._with(subject, place, name)

    def items(self, count: int, *, alike: bool = False) -> Subject:
        subject, place = self._source.items(count, alike=alike), self.speaker.rng.randrange(count)
        return self._with(subject, place, subject.names[place])

    def _with(self, subject: Subject, place: int, name: str) -> Subject:
        old = subject.figures[place]
        require(subject.measure and " " not in old.program and old.value > 0)
        assert subject.measure
        clause, new = otherwise(self.speaker, name, old, subject.measure)
        changed = [new if i == place else figure for i, figure in enumerate(subject.figures)]
        return replace(subject, figures=changed, ranges=(), supposition=clause)


def member_name(speaker: Speaker, x: str, member: str, *, is_alone: bool = True) -> str:
    """The words for a member's or a period's `x`, which may go unsaid if it `is_alone`."""
    words = speaker.pick([x] * 3 + ["the figure", "the amount", "the value"] * is_alone)
    return speaker.pick(
        [joined(words, "for", member), joined(words, "in", member), f"{member} {x}"]
    )


def otherwise(speaker: Speaker, name: str, old: Figure, measure: Measure) -> tuple[str, Figure]:
    """A clause that gives a figure another value, and that value."""
    draw, up = speaker.rng.random(), speaker.chance(0.55)
    if draw < 0.75 or measure.unit == "percent":
        to, new = speaker.amount(old.value * speaker.rng.uniform(0.6, 1.5), measure)
        return speaker.phrase("were", x=name, to=to), new
    if draw < 0.87:
        by, rate = speaker.percentage()
        new = old * (_ONE + rate if up else _ONE - rate)
    else:
        by, step = speaker.amount(old.value * speaker.rng.uniform(0.03, 0.3), measure)
        new = old + step if up else old - step
    return speaker.phrase("were_changed", (), up, x=name, by=by), new


def if_operand_set(source: Source) -> Asked:
    """Any calculation, with one of its figures otherwise."""
    kind = source.speaker.pick(_CALCULATIONS)
    return kind(_Supposing(source))._replace(wording=kind.__name__)


def if_changed(source: Source) -> Asked:
    subject, figure = amount(source)
    up = source.speaker.chance(0.6)
    if source.speaker.chance(0.75):
        by, rate = source.speaker.percentage()
        return ask(subject, figure * (_ONE + rate if up else _ONE - rate), up, by=by)
    by, step = near(source, subject, figure, 0.03, 0.3)
    return ask(subject, figure + step if up else figure - step, up, by=by)


def if_extra(source: Source) -> Asked:
    (subject, figure), (pct, rate) = amount(source), source.speaker.percentage()
    return ask(subject, figure * rate, source.speaker.chance(0.5), pct=pct)


def portion(source: Source) -> Asked:
    return if_extra(source)


def if_part_changed(source: Source) -> Asked:
    speaker, up = source.speaker, source.speaker.chance(0.55)
    subject, part, whole, adds = _part(source)
    if speaker.chance(0.75):
        by, rate = speaker.percentage()
        step = part * rate
    else:
        by, step = near(source, subject, part, 0.05, 0.4)
    return ask(subject, whole + step if up == adds else whole - step, up, by=by)


def if_part_set(source: Source) -> Asked:
    subject, part, whole, adds = _part(source)
    to, new = near(source, subject, part, 0.6, 1.5)
    return ask(subject, whole - part + new if adds else whole + part - new, to=to)


def if_part_removed(source: Source) -> Asked:
    subject, part, whole, adds = _part(source)
    require(part.value < whole.value or not adds)
    return ask(subject, whole - part if adds else whole + part)


def if_next(source: GridSource) -> Asked:
    [figure], up = (subject := source.latest()).figures, source.speaker.chance(0.75)
    require(figure.size.value > 0 and figure.scale != "percent")
    by, rate = source.speaker.percentage()
    return ask(without_at(subject), figure.size * (_ONE + rate if up else _ONE - rate), up, by=by)


def if_again(source: Source) -> Asked:
    old, new = (subject := source.change(to_latest=True)).figures
    require(min(old.value, new.value) > 0 and old.scale != "percent" and subject.steps == 1)
    return ask(without_at(subject), new * (new / old))


def _part(source: Source) -> tuple[Subject, Figure, Figure, bool]:
    """A part, a total or a profit, and whether the part adds to it."""
    of_profit = isinstance(source, GridSource) and source.speaker.chance(0.55)
    subject = source.part(of_profit=of_profit)
    part, whole = (figure.size for figure in subject.figures)
    require(part.value > 0 and subject.measure and subject.measure.sums_over_members)
    return subject, part, whole, not (of_profit and subject.measure and subject.measure.is_cost)
