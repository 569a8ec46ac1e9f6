"""The ways in which analysts name a filing's periods."""

from collections.abc import Sequence

from ..questions.speaker import Speaker
from .tags import When

_ORDINALS = ("first", "second", "third", "fourth")
_LENGTHS = {3: "three", 6: "six", 9: "nine"}
_YEARS = ("{Y}",) * 6 + ("fiscal {Y}", "FY{Y}") * 2 + ("FY{y}", "fiscal year {Y}", "FY {Y}")
_QUARTERS = (
    *("Q{n} {Y}", "the {nth} quarter of {Y}") * 2,
    *("Q{n} FY{y}", "Q{n} FY{Y}", "Q{n} of fiscal {Y}", "the {nth} quarter of fiscal {Y}"),
)
_FORMS = {
    12: (*_YEARS, *_YEARS, "the year ended {date}", "the fiscal year ended {date}"),
    3: (*_QUARTERS, *("the three months ended {date}", "the quarter ended {date}") * 3),
    6: ("the first half of {Y}", "H1 {Y}", "the first half of fiscal {Y}"),
    9: (),
}
_TO_DATE = (
    *("the {length} months ended {date}",) * 4,
    *("the first {length} months of {Y}", "the first {length} months of fiscal {Y}"),
    *("the {length}-month period ended {date}", "the year to date {Y}"),
)
_DATES = ("{0:%B} {0.day}, {0.year}",) * 6 + ("{0.day} {0:%B} {0.year}", "{0:%b} {0.day}, {0.year}")


def bare(speaker: Speaker, whens: Sequence[When]) -> list[str]:
    """Periods of one length, spelt alike and without a preposition."""
    months = whens[0].months
    if months:
        forms = _FORMS[months] + _TO_DATE * (months in (6, 9))
    elif all(when.number == 4 for when in whens):
        forms = (
            *_YEARS * 2,
            *("{date}",) * 5,
            "the end of {Y}",
            "the end of fiscal {Y}",
            "year-end {Y}",
        )
    else:
        forms = ("{date}",) * 5 + ("the end of Q{n} {Y}",)
    return _spelt(speaker, forms, whens)


def at(speaker: Speaker, when: When) -> str:
    """A period with its preposition."""
    if when.months:
        return (
            f"{speaker.pick(('in', 'in', 'in', 'for', 'for', 'during'))} {bare(speaker, [when])[0]}"
        )
    forms = ("as of {date}", "as of {date}", "at {date}", "on {date}", "as at {date}")
    names = _YEARS if when.number == 4 else _QUARTERS
    ends = [f"{lead} {speaker.pick(names)}" for lead in ("at the end of", "at the end of", "in")]
    if speaker.chance(0.3):  # as if it were a flow
        return _spelt(speaker, [f"{speaker.pick(('in', 'for'))} {n}" for n in names], [when])[0]
    if when.number == 4:
        ends += ["at year end {Y}", "at {Y} year-end", "as of fiscal year-end {Y}", "for FY{Y}"]
    return _spelt(speaker, (*forms, *ends), [when])[0]


def _spelt(speaker: Speaker, forms: Sequence[str], whens: Sequence[When]) -> list[str]:
    form, day = speaker.pick(forms), speaker.pick(_DATES)
    return [
        form.format(
            Y=when.year,
            y=f"{when.year % 100:02d}",
            n=when.number,
            nth=_ORDINALS[when.number - 1],
            length=_LENGTHS.get(when.months),
            date=day.format(when.end),
        )
        for when in whens
    ]


def years_on(when: When, years: int) -> When:
    end = when.end.replace(year=when.end.year + years, day=when.end.day - (when.end.day == 29))
    return When(when.quarter + 4 * years, when.months, end)
