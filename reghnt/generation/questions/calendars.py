"""The periods of a sheet, and the ways in which people name one, two or a run of them."""

import datetime
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..sheets.sheet import Grain, Period
from ..sheets.wording import MONTHS
from .speaker import Cut, Speaker
from .subjects import require

_LENGTHS: dict[Grain, int] = {"month": 1, "quarter": 3, "half": 6, "year": 12}
_ORDINALS = (("first", "1st"), ("second", "2nd"), ("third", "3rd"), ("fourth", "4th"))
# A mention starts after "the", which is left outside its mark.
_WITHOUT_YEAR = {
    "month": ("{B}",) * 5 + ("{b}", "{b}", "the month of {B}"),
    "quarter": ("Q{n}",) * 8 + ("the {nth} quarter",) * 3 + ("quarter {n}", "the {th} quarter"),
    "half": ("H{n}", "H{n}", "the {nth} half", "the {nth} half of the year"),
}
_WITH_YEAR = {
    "month": ("{B} {Y}",) * 8
    + ("{b} {Y}",) * 3
    + ("{B} of {Y}", "{b}-{y}", "{b} '{y}", "{B}, {Y}"),
    "quarter": ("Q{n} {Y}",) * 8
    + ("the {nth} quarter of {Y}",) * 3
    + ("Q{n} of {Y}", "{Y} Q{n}", "Q{n} '{y}", "{n}Q{y}", "Q{n}-{Y}", "the {th} quarter of {Y}"),
    "half": ("H{n} {Y}",) * 3 + ("the {nth} half of {Y}",) * 2 + ("{n}H{y}", "{Y} H{n}"),
    "year": ("{Y}",) * 30 + ("the year {Y}", "FY{y}", "FY{Y}", "fiscal {Y}"),
}
_FISCAL = {
    "quarter": ("Q{n} FY{y}",) * 3 + ("Q{n} FY{Y}", "Q{n} {Y}", "the {nth} quarter of FY{y}"),
    "half": ("H{n} FY{y}", "H{n} FY{y}", "H{n} {Y}", "the {nth} half of FY{y}"),
    "year": ("FY{y}", "FY{Y}", "{Y}") * 2 + ("FY {Y}", "fiscal {Y}", "fiscal year {Y}", "FY {y}"),
}
_DAYS = ("{d} {B} {Y}", "{B} {d}, {Y}", "{d} {b} {Y}", "{b} {d} {Y}", "{Y}-{m:02}-{d:02}")
_DAYS_WITHOUT_YEAR = ("{d} {B}", "{B} {d}", "{b} {d}", "{d}{th} {B}", "{B} {d}{th}")
_LEAD = re.compile(r"(the (?:month of |year )?)?(.*)")
_TWO_YEARS = re.compile(r"\d{4}/\d\d$")
_FULL_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def months(period: Period) -> range:
    """A period's months, counted from the year 0."""
    length = _LENGTHS[period.grain]
    start = period.year * 12 + (period.number - 1) * length
    return range(start, start + length)


def around(period: Period, grain: Grain) -> Period:
    """The period of a coarser grain that holds this one."""
    return replace(period, grain=grain, number=months(period).start % 12 // _LENGTHS[grain] + 1)


def nouns(grain: Grain) -> dict[str, str]:
    name = "half-year" if grain == "half" else grain
    return {"kind": name, "kinds": f"{name}s"}


class Stretch(NamedTuple):
    """A condition on time."""

    words: str
    condition: str
    months: range


class Calendar:
    """The periods of a sheet's own grain, and the longer ones that they make up.

    Args:
        cuts: For each period of the sheet's own grain, where it stands and how it is printed.
        whole: Whether a longer period counts only if the sheet has all of it.
    """

    def __init__(self, speaker: Speaker, cuts: Mapping[Period, Cut], *, whole: bool) -> None:
        self._speaker, self._cuts = speaker, cuts
        own = sorted(cuts, key=lambda period: months(period).start)
        self.grain = own[0].grain
        self.periods = {self.grain: own}
        self._years = {period.year for period in own}
        self.is_one_year = len(self._years) == own[0].number == 1 and self.grain != "year"
        for grain, length in _LENGTHS.items():
            if length > _LENGTHS[self.grain] and (grain != "year" or own[0].prints_year):
                longer = [around(period, grain) for period in own]
                least = length // _LENGTHS[self.grain] if whole else 1
                if found := [p for p in dict.fromkeys(longer) if longer.count(p) >= least]:
                    self.periods[grain] = found

    def any_grain(self, longer: float, least: int = 1) -> Grain:
        """The sheet's own grain, or with some probability a longer one of so many periods."""
        grains = [g for g, found in self.periods.items() if g != self.grain and len(found) >= least]
        grains += [grain for grain in grains if grain != "half"] * 3
        return self._speaker.pick(grains) if grains and self._speaker.chance(longer) else self.grain

    def names(self, periods: Sequence[Period], *, needed: bool = True) -> list[str]:
        """Periods of one grain, all spelt alike.

        Args:
            needed: Whether the question has no answer on a sheet without them.
        """
        speaker, first = self._speaker, periods[0]
        off = speaker.years_off if needed and first.prints_year else 0
        if off:
            speaker.named_something_missing |= any(p.year + off not in self._years for p in periods)
        elif needed:
            speaker.cuts += [self._cuts[p]._replace(label="") for p in periods if p in self._cuts]

        printed = [self._cuts[period].label if period in self._cuts else "" for period in periods]
        is_usable = all(printed) and not off and not _FULL_DATE.fullmatch(printed[0])
        if is_usable and speaker.chance(0.8 if _TWO_YEARS.match(printed[0]) else 0.2):
            return [speaker.marked(*pair) for pair in zip(periods, printed, strict=True)]
        numbers = [period.number for period in {around(own, first.grain) for own in self._cuts}]
        is_clear = first.grain != "year" and all(numbers.count(p.number) == 1 for p in periods)
        # Over two years, "after April" could be the April that the sheet lacks.
        may_omit = is_clear and not off and (needed or len(self._years) == 1)
        if not first.prints_year or (may_omit and speaker.chance(0.65)):
            require(is_clear)
            form = speaker.pick(_WITHOUT_YEAR[first.grain])
        else:
            form = speaker.pick((_FISCAL if first.fiscal else _WITH_YEAR)[first.grain])
        require("{b}-" not in form or first.year < 2027)  # "Jun-30" is a day
        return [self._spelt(form, period, period.year + off) for period in periods]

    def at(self, period: Period) -> str:
        """In a period: "in March", "in the latest month", "in the month before April"."""
        speaker, periods = self._speaker, self.periods[period.grain]
        place, kind = periods.index(period), nouns(period.grain)
        if place in (0, len(periods) - 1) and speaker.chance(0.12 if place else 0.03):
            return speaker.phrase("at_latest", (), place > 0, **kind)
        other = place + speaker.pick((-1, 1, 1))
        if 0 <= other < len(periods) and speaker.chance(0.025):
            [name] = self.names([periods[other]], needed=False)
            return speaker.phrase("at_next", (), other < place, q=name, **kind)
        return speaker.phrase("at_period", p=self.names([period])[0])

    def span(
        self, grain: Grain, *, steps: int = 1, to_latest: bool = False
    ) -> tuple[Period, Period, str]:
        """The two periods of a change, at least so many steps apart, and the words for them."""
        speaker, periods, kind = self._speaker, self.periods[grain], nouns(grain)
        last = len(periods) - 1
        require(last >= steps)
        end = last if to_latest or speaker.chance(0.4) else speaker.rng.randint(steps, last)
        start = speaker.pick([end - steps] * 3 + [0, speaker.rng.randint(0, end - steps)])
        old, new = periods[start], periods[end]
        year_before = replace(new, year=new.year - 1)
        if steps == 1 and year_before in periods and grain != "year" and speaker.chance(0.4):
            old, start = year_before, periods.index(year_before)
        is_a_year_on = old == year_before and grain != "year"
        is_step = months(old).stop == months(new).start
        if is_step and end == last and speaker.chance(0.2):
            words = speaker.phrase("span_latest", {grain}, **kind)
        elif is_step and speaker.chance(0.3):
            words = speaker.phrase("span_into", {grain}, q=self.names([new])[0], **kind)
        elif is_a_year_on and speaker.chance(0.6):
            words = speaker.phrase("span_year_on", q=self.names([new])[0], **kind)
        elif end - start == last > 1 and speaker.chance(0.25):
            words = speaker.phrase("span_whole", **kind)
        else:
            p, q = self.names([old, new])
            words = speaker.phrase("span", p=p, q=q)
        return old, new, words

    def inside(self, period: Period) -> Stretch:
        words = self._speaker.phrase("at_period", p=self.names([period])[0])
        return Stretch(words, self._speaker.pointer(period), months(period))

    def run(self, grain: Grain) -> Stretch:
        """Several periods in a row: between two, or on one side of one."""
        speaker, periods = self._speaker, self.periods[grain]
        require(len(periods) > 2)
        if self.is_one_year and speaker.chance(0.2):
            last = speaker.pick(periods[1:-1])
            words = speaker.phrase("at_to_date", p=self.names([last], needed=False)[0])
            span = range(months(periods[0]).start, months(last).stop)
            return Stretch(words, f"until {speaker.pointer(last)}", span)
        if speaker.chance(0.5):
            first, last = (periods[i] for i in sorted(speaker.some(range(len(periods)), 2)))
            p, q = self.names([first, last], needed=False)
            condition = f"between {speaker.pointer(first)} {speaker.pointer(last)}"
            span = range(months(first).start, months(last).stop)
            return Stretch(speaker.phrase("at_through", p=p, q=q), condition, span)
        period = speaker.pick(periods[1:-1])
        own, start, stop = months(period), months(periods[0]).start, months(periods[-1]).stop
        kind, up, operator, span = speaker.pick(
            [
                ("at_since", True, "since", range(own.start, stop)),
                ("at_since", False, "until", range(start, own.stop)),
                ("at_after", True, "after", range(own.stop, stop)),
                ("at_after", False, "before", range(start, own.start)),
            ]
        )
        words = speaker.phrase(kind, (), up, p=self.names([period], needed=False)[0])
        return Stretch(words, f"{operator} {speaker.pointer(period)}", span)

    def day(self, day: datetime.date) -> str:
        speaker, month = self._speaker, MONTHS[day.month - 1]
        forms = _DAYS_WITHOUT_YEAR if len(self._years) == 1 and speaker.chance(0.6) else _DAYS
        ending = {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10 * (day.day // 10 != 1), "th")
        parts = {"d": day.day, "th": ending, "m": day.month, "b": month[:3], "B": month}
        return speaker.marked(day, speaker.pick(forms).format(Y=day.year, **parts))

    def _spelt(self, form: str, period: Period, year: int) -> str:
        month, (nth, th) = MONTHS[period.number - 1], _ORDINALS[(period.number - 1) % 4]
        parts = {"n": period.number, "B": month, "b": month[:3], "nth": nth, "th": th}
        lead, words = _LEAD.findall(form.format(Y=year, y=f"{year % 100:02}", **parts))[0]
        return lead + self._speaker.marked(period, words)
