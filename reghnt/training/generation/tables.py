"""A table laid out anew, in the forms that spreadsheets and statistics take."""

import calendar
import random
from collections.abc import Sequence

from processing_reghnt.layout import Layout
from processing_reghnt.readers import as_table
from processing_reghnt.table import Table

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
_CORNERS = ("", "", "Item", "Category", "Name", "Segment")


def mirror(rows: Sequence[Sequence[str]]) -> Rows | None:
    """The table with its figure columns reversed, if each is headed by a year of its own."""
    table = as_table(rows)
    if not isinstance(table, Table) or not (layout := Layout(table)).data_rows:
        return None
    columns, first = layout.figure_columns, layout.data_rows[0]
    years = {layout.year_of(layout.headers((first, column))) for column in columns}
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


def redraw(facts: Facts, rng: random.Random) -> Rows | None:
    """A plain table of some of the subjects, with new periods and figures of the same size."""
    subjects = [name for name in facts.series if not name.lower().startswith("total")]
    if len(subjects) < 2:
        return None
    kind, periods = _periods(rng)
    is_tall = rng.random() < 0.3
    count = min(rng.randint(2, 5 if is_tall or len(periods) > 6 else 10), len(subjects))
    start = rng.randint(0, len(subjects) - count)
    subjects = subjects[start : start + count]
    if is_undated := rng.random() < 0.15:
        periods, subjects = subjects[:2], subjects[2:] + rng.sample(list(facts.series), 2)
        subjects = [name for name in dict.fromkeys(subjects) if name not in periods]
        if len(subjects) < 2:
            return None
    elif kind == "Year" and rng.random() < 0.5:
        periods.reverse()

    form = rng.choice(("{:.0f}", "{:.0f}", "{:,.0f}", "${:,.0f}", "{:,.1f}"))
    sizes = [facts.value(next(iter(facts.series[name].values()))) for name in subjects]
    sizes = [size if abs(size) > 20 else rng.uniform(20, 900) for size in sizes]
    figures = [[round(size * rng.uniform(0.6, 1.4)) for _ in periods] for size in sizes]
    if rng.random() < 0.2:
        subjects = [*subjects, "Total"]
        figures.append([sum(column) for column in zip(*figures, strict=True)])
    rows = [[rng.choice(_CORNERS), *periods]]
    rows += [[name, *map(form.format, row)] for name, row in zip(subjects, figures, strict=True)]
    if is_tall and not is_undated:
        rows[0][0] = kind
        rows = [list(row) for row in zip(*rows, strict=True)]

    titles = [rng.choice(_TITLES)] * (rng.random() < 0.3)
    if rng.random() < 0.5:
        scale = rng.choice(("thousand", "thousand", "million", "million", "billion"))
        line = rng.choice(_UNIT_LINES).format(scale)
        if rng.random() < 0.3:
            rows[0][0] = line
        else:
            titles.append(line)
        if not is_tall and rng.random() < 0.3:
            rows.append(["Earnings per share", *(f"{rng.uniform(0.1, 9):.2f}" for _ in periods)])
    return [[title] for title in titles] + rows
