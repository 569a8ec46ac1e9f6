"""What a grid holds, and the words for its items, periods and sections."""

from collections.abc import Mapping
from typing import Any

from processing_reghnt.documents.glossary import Glossary

from ..sheets.sheet import Grid, Line, Noun, Section
from ..sheets.wording import noun
from .calendars import Calendar
from .cells import Cells
from .metrics import Accounts
from .sources import Source
from .speaker import Cut, Speaker, joined, sort_of
from .subjects import (
    Subject,
    guards_of,
)


class GridWords(Source):
    def __init__(self, speaker: Speaker, grid: Grid, glossary: Glossary) -> None:
        super().__init__(speaker)
        self._grid, self._accounts = grid, Accounts(glossary, grid)
        self._synonyms = self._accounts.synonyms()
        self._cells = Cells(speaker, grid, self._accounts)
        self._has_members = not grid.items[0].measure
        self._scenarios = {facet.scenario: facet for facet in grid.facets if facet.scenario}
        self._dated = {
            facet.period: facet for facet in grid.facets if facet.period and not facet.is_total
        }
        self._facets = [
            facet
            for facet in grid.facets
            if not facet.is_total and facet.scenario not in ("variance", "variance_percent")
        ]
        self._items = [item for item in grid.items if not (self._has_members and item.is_total)]
        self._wholes = list(self._cells.totals.values())
        if self._dated:
            cuts = {
                p: self._cut(line)._replace(label=line.names[0]) for p, line in self._dated.items()
            }
            self._calendar = Calendar(speaker, cuts, whole=True)

    def _subject(
        self, item: Line | None, facet: Line | None, when: str = "", **fields: Any
    ) -> Subject:
        """The words for an item, a facet or both. What is not given is compared or ranged over."""
        speaker, x, where = self.speaker, self._x(item, facet), ""
        if item and self._has_members:
            if len(self._wholes) == 1 and item is self._wholes[0]:
                x = f"total {x}" if speaker.chance(0.6) else x
            elif speaker.chance(0.25):
                x = f"{self._member(item)} {x}"
            else:
                where = self._where(item)
        places = [where, when or self._when(facet)]
        at = joined(*reversed(places) if speaker.chance(0.15) else places)
        return Subject({"x": x, "at": at}, self._cells.measure(item, facet), **fields)

    def _of_section(self, section: Section, facet: Line | None, x: str) -> Subject:
        speaker, first = self.speaker, section.members[0]
        measure = self._cells.measure(first, facet)
        if self._has_members:
            subject = self._subject(None, facet, guards=self._sort())
            if len(self._wholes) > 1:
                where = f"{speaker.pick(['in', 'for', 'within'])} {speaker.name(section.names)}"
                subject.slots["at"] = joined(where, subject.slots["at"])
        else:
            general = ["spend", "spending", "cost"] if measure.is_cost else ["value"]
            general += ["income", "revenue"] * ("income" in guards_of(measure, ""))
            x = self._in_scenario(x or speaker.pick(["amount", *general]), facet)
            subject = Subject({"x": x, "at": self._when(facet)}, measure, guards={"thing"})
            subject.one_of = ("kind", "kinds") if x.split()[-1] in ("amount", *general) else ()
        subject.slots |= self._nouns(section)
        subject.adds_up = measure.sums_over_members
        subject.is_plain = self._grid.by != "measure" and (
            facet is None or facet.scenario in (None, "actual")
        )
        if measure.verbs and self._has_members:
            verb = speaker.pick(measure.verbs)
            subject.slots |= {"verb": verb.base, "verbed": verb.past}
        return subject

    def _nouns(self, section: Section) -> Mapping[str, str]:
        options, first = section.nouns, section.members[0]
        if first.measure and len(self._items) > len(section.members) + 1:
            options = tuple(one for one in options if one.one != "line item")
            others = (
                item for item in self._items if item not in section.members and not item.is_total
            )
            if first.measure.is_cost and any(
                item.measure and item.measure.is_cost for item in others
            ):
                # "The largest expense" could as well be the cost of sales, which stands outside.
                options = tuple(noun(name[:-1]) for name in section.names if name.endswith("s"))
        one: Noun = self.speaker.name(options)
        return {"kind": one.one, "kinds": one.many}

    def _x(self, item: Line | None, facet: Line | None) -> str:
        line = next((line for line in (facet, item) if line and line.measure), None)
        name = (
            self._name(line) if line else self.speaker.name(self._cells.measure(item, facet).names)
        )
        return self._in_scenario(name, facet)

    def _in_scenario(self, x: str, facet: Line | None) -> str:
        speaker = self.speaker
        if facet is None or facet.scenario in (None, "prior"):
            return x
        if facet.scenario == "actual":
            return speaker.pick([x, x, f"actual {x}", f"actual {x}", f"{x} actuals"])
        name = self._base_name(facet)
        speaker.cuts.append(self._cut(facet))
        participle = {"budget": "budgeted", "plan": "planned"}.get(name, name)
        return speaker.pick([f"{participle} {x}", f"{x} {name}", f"{name} for {x}"])

    def _base_name(self, base: Line) -> str:
        return self.speaker.name([n for n in base.names if " " not in n and not n.endswith("ed")])

    def _name(self, line: Line) -> str:
        speaker, name = self.speaker, self.speaker.name(line.names)
        if line.index in self._cells.metrics:
            if speaker.years_off and speaker.chance(0.5):
                speaker.named_something_missing, name = True, speaker.pick(self._accounts.foreign())
                speaker.years_off = 0
            return speaker.marked(line.index, name)
        if line.measure and line.measure.term and speaker.chance(0.3):
            name = speaker.pick(self._synonyms.get(line.index) or [name])
        if not self._accounts.is_implied(line):
            speaker.cuts.append(self._cut(line))
        return name

    def _member(self, item: Line) -> str:
        sections = (s for s in self._grid.sections if self._cells.totals[id(s)] is item)
        section = next(sections, None)
        return self.speaker.name(section.names) if section else self._name(item)

    def _where(self, item: Line) -> str:
        speaker, guards = self.speaker, self._sort()
        if len(self._wholes) == 1 and item is self._wholes[0]:
            return speaker.phrase("at_all", guards, **self._nouns(self._grid.sections[0]))
        if item.is_total or speaker.chance(0.88):
            return speaker.phrase("at_value", guards, a=self._member(item))
        key = self._nouns(self._grid.sections[0])["kind"]
        return speaker.phrase("at_keyed", guards, key=key, a=self._name(item))

    def _when(self, facet: Line | None) -> str:
        if facet and facet.scenario == "prior":
            self.speaker.cuts.append(self._cut(facet))
            return self.speaker.pick(
                ["last year", "last year", "in the prior year", "in the previous year"]
            )
        return self._calendar.at(facet.period) if facet and facet.period else ""

    def _sort(self) -> set[str]:
        names = [one.one for one in self._grid.sections[0].nouns]
        return sort_of(names, next(iter(self._grid.columns), None))

    def _cut(self, line: Line) -> Cut:
        is_row = any(line is item for item in self._grid.items) == self._grid.items_are_rows
        return Cut([line.index] * is_row, [line.index] * (not is_row), self._cells.label(line))
