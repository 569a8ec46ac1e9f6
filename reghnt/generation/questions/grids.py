"""The subjects of a grid: its cells, rows and columns, and the totals and metrics it implies."""

from dataclasses import replace

from ..sheets.sheet import Grain, Line, Measure, Period, Section
from .calendars import months, nouns
from .grid_words import GridWords
from .sources import Use
from .speaker import joined
from .subjects import (
    Subject,
    counted_unit,
    require,
    symbol,
)

# How often a run of periods is narrowed to some of them.
_NARROWED = {"sum": 0.8, "figures": 0.55, "labels": 0.25, "items": 0.25, "time": 0}
_BEFORE_TAX = ("EBITDA", "operating income", "income before tax", "surplus")


class GridSource(GridWords):
    def figure(self) -> Subject:
        item = self._any_item()
        facet = self._any_facet(item)
        return self._subject(item, facet, figures=[self._cells.figure(item, facet)])

    def peers(self, count: int, *, timeless: bool = False) -> Subject:
        speaker = self.speaker
        if self._has_members and (timeless or not self._dated or speaker.chance(0.6)):
            facet, members = self._any_facet(), speaker.some(self._items, count)
            subject = self._subject(
                None, facet, figures=[self._cells.figure(m, facet) for m in members]
            )
            subject.names, subject.guards = [self._name(m) for m in members], self._sort()
            subject.adds_up = self._cells.measure(members[0], facet).sums_over_members
            return subject
        require(self._dated and not timeless)
        item = self._any_item()
        periods = speaker.some(self._calendar.periods[self._calendar.grain], count)
        if count > 2 or speaker.chance(0.5):
            periods.sort(key=lambda period: months(period).start)
        figures = [self._cells.figure(item, self._dated[period]) for period in periods]
        subject = self._subject(item, None, figures=figures)
        subject.names, subject.guards = self._calendar.names(periods), {"time"}
        subject.adds_up = self._cells.measure(item, self._facets[0]).sums_over_time
        return subject

    def items(self, count: int, *, alike: bool = False) -> Subject:
        speaker, grid = self.speaker, self._grid
        if grid.by == "measure":
            item, lines = self._any_item(), speaker.some(self._facets, count)
            figures, at = [self._cells.figure(item, facet) for facet in lines], self._where(item)
        else:
            require(not self._has_members)
            in_section = grid.sections and (alike or speaker.chance(0.4))
            lines = speaker.some(
                speaker.pick(grid.sections).members if in_section else self._items, count
            )
            facet = self._any_facet(actual=True)
            figures, at = [self._cells.figure(item, facet) for item in lines], self._when(facet)
        measures = [line.measure for line in lines if line.measure]
        require(len({(m.unit, m.sums_over_members) for m in measures}) == 1)
        require(measures[0].sums_over_members or measures[0].unit != "number")
        is_one_sort = len({(m.is_cost, m.sums_over_time) for m in measures}) == 1
        adds_up = is_one_sort and measures[0].sums_over_members
        adds_up &= not any(line.is_total for line in lines)
        measure = measures[0] if is_one_sort else Measure((), measures[0].unit, "mixed")
        names = [self._name(line) for line in lines]
        return Subject({"at": at}, measure, figures, names=names, adds_up=adds_up)

    def change(self, *, steps: int = 1, to_latest: bool = False) -> Subject:
        return self._change(self._any_item(), steps, to_latest)

    def change_of_percentage(self) -> Subject:
        items = [item for item in self._items if _is_percent(item.measure or self._grid.subject)]
        metrics = [
            line for line in map(self._metric, self._cells.metrics) if _is_percent(line.measure)
        ]
        return self._change(self.speaker.pick(items * 3 + metrics[:3]), 1, False)

    def stretch(self) -> Subject:
        """Two figures `n` periods apart, of which `end` names the later unless it is the latest."""
        require(self._dated)
        speaker, calendar, item = self.speaker, self._calendar, self._any_item()
        periods = calendar.periods[calendar.grain]
        steps = speaker.pick([n for n in (2, 3, 3, 4, 5, 5, 6) if n < len(periods)])
        end = speaker.pick([len(periods) - 1, speaker.rng.randrange(steps, len(periods))])
        old, new = periods[end - steps], periods[end]
        require(calendar.grain == "year" and new.year - old.year == steps)
        figures = [self._cells.figure(item, self._dated[period]) for period in (old, new)]
        subject = self._subject(item, None, figures=figures, steps=steps)
        subject.slots |= {"n": speaker.count(steps)[0], "end": ""}
        if new != periods[-1] or speaker.chance(0.7):
            subject.slots["end"] = speaker.phrase("span_ending", q=calendar.names([new])[0])
        return subject

    def latest(self) -> Subject:
        """A figure of the latest period, and the words for the `next`."""
        require(self._dated)
        speaker, calendar, item = self.speaker, self._calendar, self._any_item()
        last, kind = calendar.periods[calendar.grain][-1], nouns(calendar.grain)
        subject = self._subject(item, None, figures=[self._cells.figure(item, self._dated[last])])
        subject.slots["next"] = speaker.phrase("at_coming", **kind)
        if last.grain == "year" and speaker.chance(0.5):
            [name] = calendar.names([replace(last, year=last.year + 1)], needed=False)
            subject.slots["next"] = f"in {name}"
        return subject

    def period_name(self, period: Period) -> str:
        return self._calendar.names([period])[0]

    def _change(self, item: Line, steps: int, to_latest: bool) -> Subject:
        old, new, span = self._span(item, steps, to_latest)
        subject = self._subject(
            item, None, figures=[self._cells.figure(item, f) for f in (old, new)]
        )
        subject.slots |= {"span": span, **nouns(new.period.grain if new.period else "year")}
        if old.period and new.period:
            subject.periods = old.period, new.period
            subject.steps = (months(new.period).start - months(old.period).start) // len(
                months(old.period)
            )
        return subject

    def member(self) -> Subject:
        speaker, grid = self.speaker, self._grid
        if self._dated and self._calendar.grain != "year" and speaker.chance(0.15):
            item, period = self._any_item(), speaker.pick(list(self._dated))
            require(len({period.year for period in self._dated}) == 1)
            require(self._cells.measure(item, self._facets[0]).sums_over_time)
            figures = [self._cells.figure(item, self._dated[period]), self._cells.row(item).total()]
            subject = self._subject(item, None, figures=figures, guards={"time"})
            subject.slots["a"] = self.period_name(period)
            return subject
        section, facet = speaker.pick(grid.sections), self._any_facet(actual=True)
        member = speaker.pick(section.members)
        figures = [
            self._cells.figure(line, facet) for line in (member, self._cells.totals[id(section)])
        ]
        subject = self._of_section(section, facet, speaker.name(section.names or [""]))
        subject.figures, subject.slots["a"] = figures, self._name(member)
        return subject

    def part(self, *, of_profit: bool = False) -> Subject:
        speaker, grid, facet = self.speaker, self._grid, self._any_facet(actual=True)
        section = speaker.pick(grid.sections)
        part, whole = speaker.pick(section.members), self._cells.totals[id(section)]
        if self._has_members:
            require(not of_profit and len(grid.sections) == 1)
            x = self._x(part, facet)
            slots = {"x": f"{self._name(part)} {x}", "y": f"total {x}"}
        else:
            if of_profit:
                costs = [i for i in self._items if i.measure and i.measure.is_cost]
                costs = [i for i in costs if not i.is_total or speaker.chance(0.5)]
                part = speaker.pick(costs + self._with_term("revenue"))
                terms = (
                    _BEFORE_TAX if self._with_term("income tax") else (*_BEFORE_TAX, "net income")
                )
                profits = self._with_term("gross profit", *terms)
                whole = speaker.pick([p for p in profits if p.index > part.index])
            slots = {"x": self._name(part), "y": self._name(whole)}
        figures = [self._cells.figure(line, facet) for line in (part, whole)]
        return Subject(slots | {"at": self._when(facet)}, self._cells.measure(part, facet), figures)

    def of_revenue(self) -> Subject:
        """Any amount `x` of a statement, and its revenue `y`."""
        revenue = self.speaker.pick(self._with_term("revenue", "total income"))
        item, facet = self.speaker.pick(self._items), self._any_facet(actual=True)
        require(item is not revenue and item.measure and item.measure.sums_over_time)
        slots = {"x": self._name(item), "y": self._name(revenue), "at": self._when(facet)}
        return Subject(
            slots, item.measure, [self._cells.figure(line, facet) for line in (item, revenue)]
        )

    def rate(self) -> Subject:
        speaker, by_measure = self.speaker, self._grid.by == "measure"
        lines = [
            (line, line.measure)
            for line in (self._facets if by_measure else self._items)
            if line.measure and line.measure.sums_over_members
        ]
        counted = speaker.pick([line for line, measure in lines if measure.unit == "count"])
        money = speaker.pick([line for line, m in lines if m.unit == "money" and m.sums_over_time])
        unit = speaker.pick([*filter(None, map(counted_unit, counted.names))])
        other = self._any_item() if by_measure else self._any_facet()
        pairs = [(other, line) if by_measure else (line, other) for line in (money, counted)]
        subject = self._subject(*pairs[0], figures=[self._cells.figure(*pair) for pair in pairs])
        subject.slots["unit"] = unit
        return subject

    def budget(self) -> Subject:
        base, item = self._base(), self._any_item()
        figures = [self._cells.figure(item, facet) for facet in (self._scenarios["actual"], base)]
        if item.index >= 0 and base.scenario == "budget":
            printed = [facet for facet in self._grid.facets if facet not in self._facets]
            figures += [self._cells.figure(item, facet) for facet in printed]
        subject = self._subject(item, None, figures=figures)
        if self._has_members and item in self._items and self.speaker.chance(0.5):
            subject.slots = {"x": self.speaker.name(item.names), "at": ""}
        subject.slots["base"] = self._base_name(base)
        return subject

    def profit(self) -> Subject:
        item = self.speaker.pick(self._with_term("net income", "surplus"))
        facet = self._any_facet(actual=True)
        return Subject({"at": self._when(facet)}, item.measure, [self._cells.figure(item, facet)])

    def series(self, use: Use) -> Subject:
        speaker, sections = self.speaker, self._grid.sections
        if self._dated and (use == "time" or not sections or speaker.chance(0.55)):
            return self._over_time(use)
        require(use != "time")
        section, facet = speaker.pick(sections), self._any_facet()
        x = speaker.name(section.names) if use == "sum" and section.names else ""
        subject = self._of_section(section, facet, x)
        subject.ranges = [self._cells.column(section, facet)]
        if self._has_members and use in ("sum", "figures") and speaker.chance(0.3):
            across = speaker.phrase(
                "at_all", subject.guards, kind=subject.slots["kind"], kinds=subject.slots["kinds"]
            )
            subject.slots["at"] = joined(across, subject.slots["at"])
        elif self._has_members and len(section.members) > 3 and speaker.chance(0.08):
            self._leave_one_out(subject, section)
        return subject

    def changes(self) -> Subject:
        section = self.speaker.pick(self._grid.sections)
        old, new, span = self._span(None, 1, False)
        subject = self._of_section(section, None, "")
        subject.ranges = [self._cells.column(section, facet) for facet in (old, new)]
        subject.slots["span"] = span
        return subject

    def budgets(self) -> Subject:
        base, section = self._base(), self.speaker.pick(self._grid.sections)
        subject = self._of_section(section, None, "")
        subject.ranges = [self._cells.column(section, f) for f in (self._scenarios["actual"], base)]
        subject.slots["base"] = self._base_name(base)
        return subject

    # Drawing lines

    def _any_item(self) -> Line:
        speaker = self.speaker
        weights = self._accounts.implied.values()
        if speaker.chance(min(sum(weights) / 60, 0.36)):
            [index] = speaker.rng.choices(list(self._cells.metrics), list(weights))
            return self._metric(index)
        if self._wholes and speaker.chance(0.15):
            return speaker.pick(self._wholes)
        if (negated := [item for item in self._items if item.is_negated]) and speaker.chance(0.3):
            return speaker.pick(negated)
        headline = self._with_term("revenue", "net income", "operating income", "gross profit")
        return speaker.pick(headline if headline and speaker.chance(0.2) else self._items)

    def _metric(self, index: int) -> Line:
        measure = self._accounts.measure(self._cells.metrics[index])
        return Line(index, (0, 0), measure.names, measure)

    def _any_facet(self, item: Line | None = None, *, actual: bool = False) -> Line:
        """A printed facet, or for a given item perhaps a period that several make up."""
        speaker = self.speaker
        if self._scenarios and (actual or speaker.chance(0.5)):
            return self._scenarios["actual"]
        if item and self._dated and (grain := self._grain(item, 1)) != self._calendar.grain:
            return Line(-1, (0, 0), (), period=speaker.pick(self._calendar.periods[grain]))
        return speaker.pick(self._facets)

    def _grain(self, item: Line | None, least: int) -> Grain:
        adds_up = (
            item and item.index >= 0 and self._cells.measure(item, self._facets[0]).sums_over_time
        )
        return self._calendar.any_grain(0.28 if adds_up else 0, least)

    def _span(self, item: Line | None, steps: int, to_latest: bool) -> tuple[Line, Line, str]:
        if "prior" in self._scenarios and steps == 1:
            words = self.speaker.phrase("span_latest", {"year"}, **nouns("year"))
            return self._scenarios["prior"], self._scenarios["actual"], words
        require(self._dated)
        *periods, words = self._calendar.span(
            self._grain(item, 2) if steps == 1 else self._calendar.grain,
            steps=steps,
            to_latest=to_latest,
        )
        old, new = (self._dated.get(p) or Line(-1, (0, 0), (), period=p) for p in periods)
        return old, new, words

    def _base(self) -> Line:
        require(self._scenarios)
        is_forecast = "forecast" in self._scenarios and self.speaker.chance(0.3)
        return self._scenarios["forecast" if is_forecast else "budget"]

    def _with_term(self, *terms: str) -> list[Line]:
        return [item for item in self._items if item.measure and item.measure.term in terms]

    # Ranges

    def _over_time(self, use: Use) -> Subject:
        speaker, calendar, item = self.speaker, self._calendar, self._any_item()
        series, kind, when = self._cells.row(item), nouns(calendar.grain), ""
        length, narrows, draw = len(series.items), _NARROWED[use], speaker.rng.random()
        if length > 3 and draw < narrows * 0.3:
            count = speaker.pick([n for n in (2, 3, 3, 3, 4, 5, 6, 6) if n < length])
            up = speaker.chance(0.65)
            n, leaf = speaker.count(count)
            items = series.items[-count:] if up else series.items[:count]
            program = f"{'last' if up else 'first'} {series.program} {leaf}"
            series = replace(series, program=program, items=items, printed_total="")
            when = speaker.phrase("at_last", (), up, n=n, **kind)
        elif length > 2 and draw < narrows:
            grain = calendar.any_grain(0.55)
            is_run = grain == calendar.grain
            stretch = (
                calendar.run(grain)
                if is_run
                else calendar.inside(speaker.pick(calendar.periods[grain]))
            )
            series, when = (
                self._cells.within(series, stretch.condition, stretch.months),
                stretch.words,
            )
        elif use in ("sum", "figures") and calendar.is_one_year and speaker.chance(0.25):
            when = speaker.phrase("at_so_far")
        elif use in ("sum", "figures") and speaker.chance(0.25):
            when = speaker.phrase("at_all", {"time"}, **kind)
        elif use == "sum" and (calendar.grain == "year" or item.is_total or speaker.chance(0.3)):
            # "Total revenue" alone would be the name of a line, in no period.
            is_a_year = len({m // 12 for p in self._dated for m in months(p)}) == 1
            is_a_year &= len(months(next(iter(self._dated)))) * length == 12
            year = [
                "for the year",
                "for the whole year",
                "for the full year",
                "over the year",
                "this year",
            ]
            when = speaker.pick(year) if is_a_year else speaker.phrase("at_all", {"time"}, **kind)
        require(len(series.items) > 1)
        subject = self._subject(item, None, when, ranges=[series], guards={"time"})
        subject.slots |= kind
        subject.adds_up = self._cells.measure(item, None).sums_over_time
        subject.is_plain = self._has_members and item in self._wholes
        if subject.is_plain and use != "sum":
            subject.one_of = ("kind", "kinds")  # "The average" could as well be that of a member.
        return subject

    def _leave_one_out(self, subject: Subject, section: Section) -> None:
        [series], member = subject.ranges, self.speaker.pick(section.members)
        items = [item for item in series.items if item.label != self._cells.label(member)]
        program = f"where {series.program} not {symbol(member.label)}"
        subject.ranges = [replace(series, program=program, items=items, printed_total="")]
        words = self.speaker.phrase("at_not", subject.guards, a=self.speaker.name(member.names))
        subject.slots["at"] = joined(subject.slots["at"], words)


def _is_percent(measure: Measure | None) -> bool:
    return measure is not None and measure.unit == "percent"
