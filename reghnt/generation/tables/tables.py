"""A table laid out anew, in the forms that spreadsheets and statistics take."""

import calendar
import random
from collections.abc import Sequence

from processing_reghnt.readers import as_table
from processing_reghnt.tables.structure import Structure
from processing_reghnt.tables.table import Table

from .facts import Facts

Rows = list[list[str]]

_UNIT_LINES = (
    "(in {}s)",
    "In {}s, except per share data",
    "$ in {}s",
    "USD {}",
    "Amounts in {}s of dollars",
    "[Figures in {}s]",
    "EUR {}s",
)
_TITLES = ("Summary", "Key figures", "Table 1", "Results of operations", "Annual data")
_MEASURES = ("Headcount", "Output", "Exports", "Spending", "Visitors", "Turnover", "Enrolment")
_PANELS = (
    ("Actual", "Budget"),
    ("Group", "Company"),
    ("Domestic", "Foreign"),
    ("Three Months Ended", "Nine Months Ended"),
    ("Quarter ended", "Twelve months ended"),
)
_CORNERS = ("", "", "Item", "Category", "Name", "Segment")


def mirror(rows: Sequence[Sequence[str]]) -> Rows | None:
    """The table with its figure columns reversed, if each is headed by a year of its own."""
    table = as_table(rows)
    if not isinstance(table, Table) or not (structure := Structure(table)).data_rows:
        return None
    columns, first = structure.figure_columns, structure.data_rows[0]
    years = {structure.year_of(structure.headers((first, column))) for column in columns}
    if len(columns) < 2 or None in years or len(years) < len(columns):
        return None
    source = dict(zip(columns, reversed(columns), strict=True))
    return [[row[source.get(c, c)] for c in range(len(row))] for row in table.rows]


def _periods(rng: random.Random) -> tuple[str, list[str]]:
    """A kind of period, and a run of them in the order of time."""
    count = rng.choice((2, 2, 3, 3, 3, 4, 5, 6, 12, 40))
    last = rng.randint(2012, 2030)
    kind = rng.choice(("Year",) * 5 + ("Quarter", "Month"))
    if kind == "Year":
        form = rng.choice(("{}",) * 6 + ("FY{}", "Dec 31, {}", "June 30, {}"))
        return kind, [form.format(year) for year in range(last - count + 1, last + 1)]
    names = [f"Q{n}" for n in range(1, 5)] if kind == "Quarter" else calendar.month_abbr[1:]
    start = rng.randrange(len(names))
    steps = (divmod(start + step, len(names)) for step in range(count))
    return kind, [f"{names[within]} {last + year}" for year, within in steps]


def _header(kind: str, periods: list[str], rng: random.Random) -> Rows:
    """The periods in one row, or in two: under their years, or repeated under two measures."""
    if kind != "Year" and rng.random() < 0.4:
        parts, years = zip(*(period.split() for period in periods), strict=True)
        return [list(years), list(parts)]
    if len(periods) <= 3 and rng.random() < 0.3:
        gap = [""] * (len(periods) - 1)
        return [[cell for name in rng.choice(_PANELS) for cell in (name, *gap)], periods * 2]
    return [periods]


def _body(sizes: dict[str, float], width: int, rng: random.Random, *, may_nest: bool) -> Rows:
    """Rows of random figures: a plain list, one with a total, or the same few in each section."""
    form = rng.choice(("{:.0f}", "{:.0f}", "{:,.0f}", "${:,.0f}", "{:,.1f}"))

    def draw(name: str) -> list[int]:
        size = sizes[name] if abs(sizes[name]) > 20 else rng.uniform(20, 900)
        return [round(size * rng.uniform(0.6, 1.4)) for _ in range(width)]

    names = list(sizes)
    lines = [(name, draw(name)) for name in names]
    if may_nest and len(names) > 3 and rng.random() < 0.25:
        lines = [
            line
            for section in names[2:6]
            for line in [(f"{section}:", []), *((name, draw(name)) for name in names[:2])]
        ]
    elif rng.random() < 0.2:
        columns = zip(*(figures for _, figures in lines), strict=True)
        lines.append(("Total", [sum(column) for column in columns]))
    return [[name, *map(form.format, figures)] for name, figures in lines]


def redraw(facts: Facts, rng: random.Random) -> Rows | None:
    """A table of some of the subjects, with new periods and figures of the same size."""
    sizes = {
        str(subject): facts.value(next(iter(cells.values())))
        for subject, cells in facts.series.items()
        if not str(subject).lower().startswith("total")
    }
    names = list(sizes)
    if len(names) < 2:
        return None
    kind, periods = _periods(rng)
    if kind == "Year" and rng.random() < 0.5:
        periods.reverse()
    is_tall, is_undated = rng.random() < 0.3, len(names) > 3 and rng.random() < 0.2
    header = [periods] if is_tall else _header(kind, periods, rng)
    if is_undated:
        header, names = [names[:2]], names[2:]
    count = min(rng.randint(2, 5 if is_tall or len(periods) > 6 else 10), len(names))
    start = rng.randint(0, len(names) - count)
    chosen = {name: sizes[name] for name in names[start : start + count]}

    rows = [["", *row] for row in header]
    rows[-1][0] = kind if is_tall and not is_undated else rng.choice(_CORNERS)
    rows += _body(chosen, len(header[-1]), rng, may_nest=not (is_tall or is_undated))
    if is_tall and not is_undated:
        rows = [list(row) for row in zip(*rows, strict=True)]

    titles = [rng.choice((*_TITLES, *_MEASURES))] * (rng.random() < 0.4)
    if rng.random() < 0.5:
        scale = rng.choice(("thousand", "thousand", "million", "million", "billion"))
        line = rng.choice(_UNIT_LINES).format(scale)
        if rng.random() < 0.3:
            rows[0][0] = line
        else:
            titles.append(line)
        if not is_tall and rng.random() < 0.3:
            rows.append(["Earnings per share", *(f"{rng.uniform(0.1, 9):.2f}" for _ in header[-1])])
    return [[title] for title in titles] + rows
