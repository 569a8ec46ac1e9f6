"""What the kinds of question may draw from a filing: figures, and words for them."""

import re
from collections.abc import Sequence

from ..questions.sources import Source
from ..questions.speaker import Speaker
from ..questions.subjects import Figure, Subject, require
from ..questions.templates import Wordings
from . import dates
from .library import Filing
from .series import Series
from .tags import Place, When

_GROUPS = {
    "known": 34,
    "metric": 22,
    "segment": 14,
    "main": 10,
    "note": 9,
    "prose": 6,
    "untagged": 5,
}
# The entries that are asked about far more often than the rest.
_FAVOURITES = re.compile(
    r"revenue|(net|operating) (income|cash flow)|(gross|operating|net) margin|current ratio"
    r"|free cash flow|return on (equity|assets)|debt to equity|effective tax rate|working capital"
    r"|diluted earnings per share|total assets|capital expenditure"
)
_EARNINGS = re.compile("revenue|gross profit|(net|operating) income|(operating|free) cash flow")
_REPORTS = ("filing", "report", "financial statements", "SEC filing", "attached document")
_STATEMENTS = {
    "balance sheet": ("balance sheet", "statement of financial position"),
    "cash flow": ("cash flow statement", "statement of cash flows"),
    "statements? of (income|operations|earnings)": (
        "income statement",
        "P&L",
        "statement of income",
        "statement of operations",
    ),
}
_LEAP = (1, 1, 2, 3, -4, -5, -7)  # years by which a question may miss the filing's


class FilingSource(Source):
    """The draws for one question.

    Attributes:
        places: For the symbol of each figure that was drawn, all the places that print it.
        drawn: The series of those figures.
        foreign: Lists of names from other filings.
        when: The period of a metric that the question defines.
        is_unanswerable: Whether to name periods that the filing does not cover.
    """

    def __init__(
        self,
        speaker: Speaker,
        filing: Filing,
        wordings: Wordings,
        foreign: Sequence[Sequence[str]],
        *,
        is_unanswerable: bool,
    ) -> None:
        super().__init__(speaker)
        self.filing, self.is_unanswerable, self._wordings = filing, is_unanswerable, wordings
        self.places: dict[str, list[Place]] = {}
        self.drawn: list[Series] = []
        self.foreign = foreign
        self.when: When | None = None
        self._leap = speaker.pick(_LEAP) * is_unanswerable

    def phrase(self, kind: str, guards: Sequence[str] | set[str] = (), /, **slots: str) -> str:
        """One of the wordings for filings. Each uses only some of the slots."""
        text = self._wordings.fill(self.speaker.rng, kind, {}, guards=guards, is_phrase=True)
        return re.sub(r"‹(\w+)›", lambda slot: slots[slot[1]], text)

    def figure(self) -> Subject:
        series = self.any_series()
        when = self.any_when([series])
        return self._subject([(series, when)], x=self.name(series), at=self.at(when, may_omit=True))

    def change(self, *, steps: int = 1, to_latest: bool = False) -> Subject:
        series = self.any_series()
        new = self.any_when([series])
        earlier = [
            when
            for when in sorted(series.readings, reverse=True)
            if when.months == new.months
            and new.quarter - when.quarter >= (4 * steps if steps > 1 else 1)
            and (when.number == new.number or not new.months)
        ]
        old = self.speaker.pick(earlier[:1] * 3 + earlier)
        p, q = dates.bare(self.speaker, [self._asked(old), self._asked(new)])
        if new.quarter - old.quarter == 4 and self.speaker.chance(0.3):
            span = self.phrase("year_on_year", q=q)
        else:
            span = self.speaker.phrase("span", p=p, q=q)
        pairs = [(series, old), (series, new)]
        subject = self._subject(pairs, x=self.name(series), at="", span=span, kind="year")
        subject.steps = (new.quarter - old.quarter) // 4
        return subject

    def items(self, count: int, *, alike: bool = False) -> Subject:
        groups = self.filing.groups
        pool = [s for s in groups.get("known", []) + groups.get("main", []) if s.unit == "money"]
        first = self.speaker.pick([series for series in pool if series.entry])
        if alike or self.speaker.chance(0.5):
            pool = [series for series in pool if series.place.exhibit is first.place.exhibit]
        others = [s for s in pool if s is not first and (s.entry or self.speaker.chance(0.3))]
        chosen = [first, *self.speaker.some(others, count - 1)]
        when = self.any_when(chosen)
        subject = self._subject([(series, when) for series in chosen], at=self.at(when))
        subject.names, subject.adds_up = [self.name(s, is_plain=True) for s in chosen], True
        return subject

    def member(self) -> Subject:
        part, whole, when = self._part_and_whole()
        slots = {"x": self.speaker.name(part.names), "a": " ".join(self.filing.members[part])}
        return self._subject([(part, when), (whole, when)], **slots, at=self.at(when))

    def part(self, *, of_profit: bool = False) -> Subject:
        """A segment and the company, or an item and the revenue or the assets."""
        if self.speaker.chance(0.3):
            part, whole, when = self._part_and_whole()
            y = f"total {self.speaker.name(part.names)}"
        else:
            part = self.any_series(("known", "known", "main", "note"))
            name = "total assets" if part.is_balance else "revenue"
            require(name in self.filing.known and part.unit == "money")
            whole = self.filing.known[name]
            when, y = self.any_when([part, whole]), self.name(whole, is_plain=True)
        slots = {"x": self.name(part, is_plain=True), "y": y, "at": self.at(when)}
        return self._subject([(part, when), (whole, when)], **slots)

    def peers(self, count: int, *, timeless: bool = False) -> Subject:
        first = self.any_series(("segment",))
        alike = [
            series
            for series in self.filing.groups["segment"]
            if (series.concept, series.place.exhibit) == (first.concept, first.place.exhibit)
        ]
        chosen = self.speaker.some(alike, count)
        when = self.any_when(chosen)
        slots = {"x": self.speaker.name(first.names), "at": self.at(when)}
        subject = self._subject([(series, when) for series in chosen], **slots)
        subject.names = [" ".join(self.filing.members[series]) for series in chosen]
        require(len(set(subject.names)) == count)
        subject.adds_up = first.unit == "money"
        subject.guards.add("thing")
        return subject

    def any_series(self, groups: Sequence[str] = ()) -> Series:
        rng = self.speaker.rng
        [group] = rng.choices(groups) if groups else rng.choices([*_GROUPS], [*_GROUPS.values()])
        found = self.filing.groups.get(group, [])
        require(found)
        return rng.choices(found, [*map(_weight, found)])[0]

    def any_when(self, chosen: Sequence[Series]) -> When:
        """A period for which all have a figure, mostly the latest. A balance closes a period."""
        lead = min(chosen, key=lambda series: series.is_balance)
        whens = [w for w in sorted(lead.readings) if all(_own(series, w) for series in chosen)]
        require(whens)
        latest = [when for when in whens if when.quarter == whens[-1].quarter]
        return self.speaker.pick(latest if self.speaker.chance(0.5) else whens)

    def name(self, series: Series, *, is_plain: bool = False) -> str:
        speaker = self.speaker
        is_usual = series.entry and speaker.chance(0.35)
        usual = [n for n in series.names if series.entry and n in series.entry.names[:4]]
        name = speaker.pick(usual) if is_usual and usual else speaker.name(series.names)
        if series.members:
            return self.phrase("part", a=" ".join(self.filing.members[series]), x=name)
        is_amount = series.is_main and series.entry and series.unit == "money"
        if is_amount and "total" not in name and speaker.chance(0.15):
            name = self.phrase("whole", x=name)
        elif series.is_balance and series.unit == "money" and series.concept[:1].isupper():
            name = self.phrase("held", x=name) if speaker.chance(0.08) else name
        if not is_plain and speaker.chance(0.35):
            return self.phrase("owned", company=self.company(), x=name)
        return name

    def company(self) -> str:
        short, full = self.filing.company
        return self.speaker.pick((short, short, short, full, "the company"))

    def where(self, chosen: Sequence[Series]) -> str:
        """The statements that print some series, or the report as a whole."""
        speaker, exhibits = self.speaker, [series.place.exhibit for series in chosen]
        titles = dict.fromkeys((exhibit and exhibit.title) or "" for exhibit in exhibits)
        named = [
            speaker.pick(names)
            for title in titles
            for pattern, names in _STATEMENTS.items()
            if re.search(pattern, title, re.I)
        ]
        if len(named) == len(titles) > 0 and speaker.chance(0.75):
            return " and the ".join(named)
        forms = ("10-K", "annual report") if self.filing.latest.months == 12 else ("10-Q",)
        return speaker.pick(forms * 2 + _REPORTS + ("notes",) * 3 * (not named))

    def at(self, when: When, *, may_omit: bool = False) -> str:
        latest = self.filing.latest
        is_latest = when.quarter == latest.quarter and when.months in (0, latest.months)
        if is_latest and not self.is_unanswerable and self.speaker.chance(0.14):
            kind = {0: "latest_date", 3: "latest_quarter", 12: "latest_year"}[when.months]
            return "" if may_omit and self.speaker.chance(0.5) else self.phrase(kind)
        return dates.at(self.speaker, self._asked(when))

    def figure_of(self, series: Series, when: When) -> Figure:
        own = _own(series, when)
        require(own)
        reading = series.readings[own or when]
        first = reading.places[0]
        self.places[first.symbol] = reading.places
        self.drawn.append(series)
        return Figure(first.symbol, first.value, reading.scale, first.value < 0 < reading.value)

    def _asked(self, when: When) -> When:
        asked = dates.years_on(when, self._leap) if self._leap else when
        if self._leap and asked.quarter not in {held.quarter for held in self.filing.whens}:
            self.speaker.named_something_missing = True
        return asked

    def _part_and_whole(self) -> tuple[Series, Series, When]:
        part = self.any_series(("segment",))
        whole = self.filing.wholes[part.concept]
        require(part.unit == "money" and len(part.members) == 1)
        return part, whole, self.any_when([part, whole])

    def _subject(self, pairs: Sequence[tuple[Series, When]], **slots: str) -> Subject:
        figures = [self.figure_of(*pair) for pair in pairs]
        require(len({figure.scale for figure in figures}) == 1)
        series, guards = pairs[0][0], set()
        if series.unit == "money":
            guards.add("money")
            if series.entry and series.entry.is_cost:
                guards.add("cost")
            elif series.entry and _EARNINGS.fullmatch(series.entry.name):
                guards |= {"income", "good"}
        return Subject(slots, None, figures, guards=guards)


def _weight(series: Series) -> int:
    """Outflows in brackets are few, and need a care with their sign that must be learnt."""
    if not series.entry:
        return 1
    is_bracketed = series.entry.is_cost and series.place.value < 0
    return (6 if _FAVOURITES.fullmatch(series.entry.name) else 1) + 5 * is_bracketed


def _own(series: Series, when: When) -> When | None:
    return next((w for w in (when, when._replace(months=0)) if w in series.readings), None)
