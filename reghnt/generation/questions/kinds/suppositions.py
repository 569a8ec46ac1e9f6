"""Questions about what a figure would be if something were otherwise.

Each function is named for its kind in the catalogue of wordings.
"""

from dataclasses import replace

from ..grids import GridSource
from ..sources import Source
from ..speaker import joined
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
        return self._with(subject, place, self._of_member(subject, when))

    def peers(self, count: int, *, timeless: bool = False) -> Subject:
        subject = self._source.peers(count, timeless=timeless)
        place = self.speaker.rng.randrange(count)
        return self._with(subject, place, self._of_member(subject, subject.names[place]))

    def items(self, count: int, *, alike: bool = False) -> Subject:
        subject, place = self._source.items(count, alike=alike), self.speaker.rng.randrange(count)
        return self._with(subject, place, subject.names[place])

    def _of_member(self, subject: Subject, name: str) -> str:
        x = self.speaker.pick([subject.slots["x"]] * 3 + ["the figure", "the amount", "the value"])
        return self.speaker.pick(
            [joined(x, "for", name), joined(x, "in", name), f"{name} {subject.slots['x']}"]
        )

    def _with(self, subject: Subject, place: int, name: str) -> Subject:
        old = subject.figures[place]
        require(subject.measure and " " not in old.program and old.value > 0)
        to, new = near(self, subject, old, 0.6, 1.5)
        changed = [new if i == place else figure for i, figure in enumerate(subject.figures)]
        clause = self.speaker.phrase("were", x=name, to=to)
        return replace(subject, figures=changed, ranges=(), supposition=clause)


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
