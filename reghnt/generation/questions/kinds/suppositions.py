"""Questions about what a figure would be if something were otherwise.

Each function is named for its kind in the catalogue of wordings.
"""

from ..grids import GridSource
from ..sources import Source
from ..subjects import Asked, Figure, Subject, ask, require
from .figures import amount, near, without_at

_ONE = Figure("1", 1)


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
