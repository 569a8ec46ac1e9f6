"""What a grid's figures are set out by: a run of periods, or a budget beside what happened."""

import calendar
from dataclasses import dataclass

import numpy as np

from .draft import Entry, Series
from .keeper import Keeper
from .sheet import Grain, Period, Scenario
from .themes import Field
from .wording import MONTHS

_PER_YEAR = {"year": 1, "half": 2, "quarter": 4, "month": 12}
_LENGTHS = {
    "year": (2, 2, 2, 3, 3, 3, 4, 5, 5),
    "half": (2, 4, 4),
    "quarter": (4, 4, 4, 4, 4, 2, 3, 5, 6, 8, 8),
    "month": (12, 12, 12, 12, 6, 6, 6, 3, 4, 5, 7, 8, 9),
}
# A line break parts a header that is stacked beneath its year.
_SPELLINGS = {
    "year": ("{Y}",) * 12
    + ("FY{y}", "FY{y}", "FY{Y}", "FY{Y}", "FY {Y}", "{Y}A", "Fiscal {Y}", "{span}")
    + ("FY'{y}", "CY{Y}", "{Y} Actual", "Year {Y}"),
    "half": ("H{n} {Y}", "H{n} {Y}", "H{n}-{y}", "{n}H{y}", "H{n} FY{y}", "{Y} H{n}", "{Y}\nH{n}"),
    "quarter": ("Q{n} {Y}", "Q{n}") * 4
    + ("Q{n}-{y}", "Q{n} {y}", "{Y} Q{n}", "{Y}-Q{n}", "{n}Q{y}", "Q{n}'{y}", "Q{n} FY{y}")
    + ("Qtr {n}", "Quarter {n}", "{Y}\nQ{n}", "Q{n}/{Y}", "{Y}Q{n}", "FY{y} Q{n}"),
    "month": ("{b}", "{b}", "{b}-{y}", "{b} {Y}") * 3
    + ("{B}", "{B}", "{B} {Y}", "{Y}-{n:02}", "{Y}-{n:02}", "{n:02}/{Y}", "{b} '{y}", "{b}-{Y}")
    + ("{Y}-{n:02}-01", "{Y}\n{b}", "{b} {y}", "{d} {b} {Y}", "{Y}-{n:02}-{d}", "{Y} {b}"),
}
_YEAR_ENDS = {
    True: ("{d} {b} {Y}", "{d} {B} {Y}", "{d}-{b}-{y}", "{d}/{n:02}/{Y}", "{at} {d} {B}\n{Y}"),
    False: ("{b} {d}, {Y}", "{B} {d}, {Y}", "{n}/{d}/{Y}", "{Y}-{n:02}-{d}", "{at} {B} {d},\n{Y}"),
}
_SCENARIOS: dict[Scenario, Field] = {
    "budget": Field.parse("text", "Budget|Budget|Budgeted*|Plan|Planned*; budgeted amount"),
    "actual": Field.parse("text", "Actual|Actual|Actuals; actual amount|actual figure"),
    "forecast": Field.parse("text", "Forecast|Reforecast|Latest estimate; projection"),
    "prior": Field.parse("text", "Prior year|Last year|PY|Previous year|LY"),
    "variance": Field.parse("text", "Variance|Variance|Var|Difference|Diff"),
    "variance_percent": Field.parse(
        "percent", "Variance %*|Var %*|Variance (%)*; percentage variance|variance percentage"
    ),
}
_TARGET = Field.parse("text", "Target|Target|Goal|Quota|Budget|Plan")


@dataclass
class Facets:
    entries: list[Entry]
    trend: Series  # the size of the business in each, about 1
    per_year: int
    caption: str  # what a title says of them: "2024"


def periods(
    keeper: Keeper, grain: Grain, *, count: int = 0, as_at: bool = False, across: bool = True
) -> Facets:
    rng, per_year = keeper.rng, _PER_YEAR[grain]
    count = count or rng.choice(_LENGTHS[grain])
    start = 0 if keeper.chance(0.75) else rng.randrange(per_year)
    first = max(keeper.year - (start + count - 1) // per_year, 2012) * per_year + start
    spelling = rng.choice(_SPELLINGS[grain])
    end = 0
    if grain == "year" and across and keeper.chance(0.45 if as_at else 0.08):
        spelling, end = rng.choice(_YEAR_ENDS[keeper.is_british]), rng.choice([12, 12, 12, 3, 6, 9])
    prints_year = grain == "year" or "{y}" in spelling.lower()
    if not prints_year and start + count > per_year and (count > per_year or keeper.chance(0.7)):
        spelling, prints_year = spelling + " {Y}", True
    if not across:
        spelling = " ".join(reversed(spelling.split("\n")))
    is_fiscal = any(mark in spelling for mark in ("FY", "Fiscal", "{span}"))

    entries = []
    for position in range(first, first + count):
        year, number = position // per_year, position % per_year + 1
        month = end or number
        over, _, label = spelling.format(
            Y=year,
            y=f"{year % 100:02}",
            span=f"{year - 1}/{year % 100:02}",
            n=month,
            b=MONTHS[month - 1][:3],
            B=MONTHS[month - 1],
            d=calendar.monthrange(year, month)[1],
            at="As at" if as_at else "Year ended",
        ).rpartition("\n")
        name = f"{label} {over}" if over.isdigit() else label
        period = Period(year, grain, number, prints_year, is_fiscal)
        entries.append(Entry(label, (name,), period=period, over=over))

    growth, swing = rng.gauss(0.05, 0.09) / per_year, rng.uniform(0.03, 0.14)
    trend = np.exp([growth * step + rng.gauss(0, swing) for step in range(count)])
    if keeper.chance({"year": 0.45 if across else 0.15, "month": 0.03}.get(grain, 0.1)):
        entries, trend = entries[::-1], trend[::-1]
    years = sorted({position // per_year for position in (first, first + count - 1)})
    return Facets(entries, trend, per_year, "-".join(map(str, years)))


def scenarios(keeper: Keeper, *, is_target: bool = False) -> Facets:
    """A budget and the actual figures, perhaps with a forecast or the year before."""
    rng = keeper.rng
    kinds: list[Scenario] = ["budget", "actual"]
    if keeper.chance(0.3):
        kinds.reverse()
    if keeper.chance(0.12):
        kinds.append("forecast")
    if keeper.chance(0.3):
        kinds.insert(rng.choice([0, len(kinds), len(kinds)]), "prior")
    entries = [scenario(keeper, kind, is_target=is_target) for kind in kinds]
    trend = np.array([rng.gauss(0.93 if kind == "prior" else 1, 0.02) for kind in kinds])
    per_year, caption = rng.choice(
        [
            (1, str(keeper.year)),
            (1, f"FY{keeper.year % 100}"),
            (4, f"Q{rng.randint(1, 4)} {keeper.year}"),
            (12, f"{rng.choice(MONTHS)} {keeper.year}"),
        ]
    )
    form = rng.choice(["{}"] * 8 + ["{} YTD", "YTD {}", "{1} {0}", "{0} {1}"])
    for entry in entries:
        if entry.scenario != "prior":
            entry.label = form.format(entry.label, caption)
    return Facets(entries, trend, per_year, caption)


def scenario(keeper: Keeper, kind: Scenario, *, is_target: bool = False) -> Entry:
    field = _TARGET if is_target and kind == "budget" else _SCENARIOS[kind]
    return Entry(*keeper.name(field), field if field.measure else None, scenario=kind)
