"""Each kind of grid: which lines it has, and what they are set out by."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .columns import Filling, fill_text
from .draft import Block, Draft, Entry, Series
from .facets import Facets, periods, scenario, scenarios
from .keeper import Keeper, capitalised, round_figure
from .sheet import Grain
from .statements import Books
from .themes import Field, some
from .wording import noun, spoken

_CORNERS = ("", "", "", "", "Item", "Line item", "Account", "Description")
_TOTALS = ("Total", "Total", "Total", "TOTAL", "Grand Total", "Totals")
_CELLS = 100  # about as many figures as most grids are kept to


def income(keeper: Keeper) -> Draft:
    facets = periods(keeper, _grain(keeper, year=10, half=1, quarter=5, month=4))
    books = Books(keeper, facets, scaled=0.6 if facets.per_year < 12 else 0.1)
    most = 7 if len(facets.entries) < 7 or keeper.chance(0.2) else keeper.rng.randint(2, 4)
    if facets.per_year > 1 and keeper.chance(0.3):
        title, blocks = "Expenses", [replace(books.spending(most + 3), heading="")]
    else:
        titles = ["Income statement", "Profit and loss", "P&L", "Statement of operations"]
        is_business = keeper.theme.sector == "business"
        title = keeper.rng.choice(titles) if is_business else "Income and expenditure"
        blocks = books.income(most=most)
    draft = Draft(
        "income",
        "period",
        _title(keeper, title, facets),
        blocks,
        facets.entries,
        keeper.rng.choice(_CORNERS),
    )
    _add_total_facet(keeper, draft)
    return draft


def balance(keeper: Keeper) -> Draft:
    grain = _grain(keeper, year=8, quarter=1, month=1)
    facets = periods(keeper, grain, count=keeper.rng.choice([2, 2, 2, 3, 3, 4]), as_at=True)
    blocks = Books(keeper, facets, scaled=0.6).balance_sheet()
    title = keeper.rng.choice(["Balance sheet", "Balance Sheet", "Statement of financial position"])
    return Draft("balance", "period", title, blocks, facets.entries, keeper.rng.choice(_CORNERS))


def cash_flow(keeper: Keeper) -> Draft:
    facets = periods(keeper, _grain(keeper, year=4, quarter=1), count=keeper.rng.randint(2, 4))
    times = [(e.period.year, e.period.number) for e in facets.entries if e.period]
    blocks = Books(keeper, facets, scaled=0.7).cash_flow(
        sorted(range(len(times)), key=times.__getitem__)
    )
    title = keeper.rng.choice(["Cash flow statement", "Statement of cash flows", "Cash Flow"])
    return Draft("cash_flow", "period", title, blocks, facets.entries, keeper.rng.choice(_CORNERS))


def key_figures(keeper: Keeper) -> Draft:
    rng, across = keeper.rng, keeper.chance(0.75)
    grain = _grain(keeper, year=5, quarter=1)
    facets = periods(keeper, grain, count=0 if across else rng.randint(4, 8), across=across)
    blocks = Books(keeper, facets, scaled=0.7).key_figures(
        rng.randint(7, 16) if across else rng.randint(4, 8)
    )
    title = rng.choice(["Key figures", "Financial summary", "Financial highlights", "Financials"])
    corner = rng.choice([*_CORNERS, "Metric"]) if across else _time_header(keeper, grain)
    return Draft("key_figures", "period", title, blocks, facets.entries, corner, across)


def budget(keeper: Keeper) -> Draft:
    rng, form = keeper.rng, keeper.rng.random()
    if form < 0.35:
        table = _table(keeper)
        field = rng.choice([f for f in table if _adds_up(f)] or _figures(table))
        facets = scenarios(keeper, is_target=field.kind != "cost")
        draft = _by_member(keeper, table[0], field, facets, rng.randint(4, 12))
        draft = replace(draft, kind="budget", by="scenario")
    else:
        facets = scenarios(keeper)
        books = Books(keeper, facets, scaled=0.2)
        if form < 0.6:
            blocks = [replace(books.spending(rng.randint(6, 14)), heading="")]
        else:
            blocks = books.income_and_spending(9) if form < 0.85 else books.income()
        title = rng.choice(["Budget vs actual", "Budget report", "Management accounts", "Budget"])
        corner = rng.choice([*_CORNERS, "Category", "Category", "Budget line"])
        draft = Draft(
            "budget", "scenario", f"{title} {facets.caption}", blocks, facets.entries, corner
        )
    _add_variances(keeper, draft)
    return draft


def breakdown(keeper: Keeper) -> Draft:
    """One measure, by product, channel or region and by period."""
    rng, table, across = keeper.rng, _table(keeper), keeper.chance(0.75)
    field = rng.choices(
        *zip(*((f, 4 if _adds_up(f) else 1) for f in _figures(table)), strict=True)
    )[0]
    grain = _grain(keeper, year=4, half=0.3, quarter=6, month=9)
    facets = periods(keeper, grain, count=_length(keeper, grain) * (not across), across=across)
    room = _CELLS * (2 if keeper.chance(0.15) else 1) // len(facets.entries)
    count = rng.randint(3, max(4, min(room, 14 if across else 6)))
    draft = _by_member(keeper, table[0], field, facets, count)
    if not across:
        draft = replace(draft, items_are_rows=False, corner=_time_header(keeper, grain), texts=())
    elif len(facets.entries) < 5 and not facets.entries[0].over and keeper.chance(0.15):
        assert draft.subject is not None
        form, what = rng.choice(["{} {}", "{1} {0}"]), capitalised(draft.subject.names[0])
        for facet in draft.facets:
            facet.label = form.format(facet.label, what)
    elif count > 5 and keeper.chance(0.2):
        _divide(keeper, draft)
    _add_total_facet(keeper, draft)
    return draft


def statistics(keeper: Keeper) -> Draft:
    """Several measures over time."""
    rng, across = keeper.rng, keeper.chance(0.35)
    grain = _grain(keeper, year=4, quarter=2, month=5)
    facets = periods(keeper, grain, count=_length(keeper, grain) * (not across), across=across)
    items = []
    for field in some(rng, _figures(_table(keeper)), rng.randint(3, 6)):
        label, names = keeper.name(field)
        values = _series(keeper, field, facets.trend, size=4)
        items.append(
            Entry(label if across else keeper.header(label, field.measure), names, field, values)
        )
    title = rng.choice(["Key statistics", "Performance summary", "KPIs", "Activity report"])
    corner = rng.choice(["", "Metric", "KPI", "Measure"]) if across else _time_header(keeper, grain)
    draft = Draft(
        "statistics",
        "period",
        _title(keeper, title, facets),
        [Block(items)],
        facets.entries,
        corner,
        across,
    )
    _add_total_facet(keeper, draft)
    return draft


def kpis(keeper: Keeper) -> Draft:
    """Several measures of each branch, team or product. Stock and price lists are such tables."""
    rng, table = keeper.rng, _table(keeper)
    members = _members(keeper, table[0], rng.randint(4, 22 if keeper.chance(0.25) else 12))
    fields = some(rng, _figures(table), rng.randint(2, 6))
    if any(field.role == "amount" and field.high < 5000 for field in fields):
        keeper.money_decimals = rng.choice([0, 2])
    facets = []
    for field in fields:
        label, names = keeper.name(field)
        facets.append(Entry(keeper.header(label, field.measure), names, field))
    for member in members.members:
        size = rng.random()  # a large branch has more of everything that adds up
        member.values = np.array([_of_size(keeper, field, size) for field in fields])
    adds_up = np.array([bool(f.measure and f.measure.sums_over_members) for f in fields])
    if adds_up.any() and keeper.chance(0.25):
        total = np.sum([member.values for member in members.members], axis=0)
        members.total = _total(keeper, np.where(adds_up, total, np.nan))

    texts = [_labels(keeper, table[0], members)]
    title = capitalised(texts[0].names[0]) + rng.choice(
        [" summary", " report", " overview", " list"]
    )
    draft = Draft(
        "kpis",
        "measure",
        title + rng.choice(["", f" {keeper.year}"]),
        [members],
        facets,
        texts[0].label,
    )
    if len(members.members) < 7 and keeper.chance(0.15):
        return replace(draft, items_are_rows=False, corner=rng.choice(["", "Metric"]))
    for field in table[1:]:
        if not field.measure and keeper.chance(0.6):
            texts.append(Filling.headed(keeper, field))
            fill_text(keeper, texts[-1], len(members.members))
    return replace(draft, texts=texts)


def _grain(keeper: Keeper, **weights: float) -> Grain:
    grains: list[Grain] = ["year", "half", "quarter", "month"]
    return keeper.rng.choices(grains, [weights.get(grain, 0) for grain in grains])[0]


def _length(keeper: Keeper, grain: Grain) -> int:
    """How many periods run down the side, where there is room for more than across."""
    lengths = {"year": range(4, 13), "month": (6, 9, 12, 12, 12, 12, 15, 18, 24)}
    return keeper.rng.choice(lengths.get(grain, (4, 6, 8, 8, 12)))


def _time_header(keeper: Keeper, grain: Grain) -> str:
    return keeper.header(keeper.rng.choice([capitalised(grain)] * 6 + ["Period"]))


def _title(keeper: Keeper, title: str, facets: Facets) -> str:
    return f"{title} {facets.caption}" if keeper.chance(0.5) else title


def _table(keeper: Keeper) -> tuple[Field, ...]:
    is_general = keeper.theme.sector == "business" and keeper.chance(0.2)
    return keeper.rng.choice((keeper.themes.office if is_general else keeper.theme).tables)


def _figures(table: Sequence[Field]) -> list[Field]:
    return [field for field in table if field.measure]


def _adds_up(field: Field | None) -> bool:
    return bool(field and field.measure and field.measure.sums_over_time)


def _members(keeper: Keeper, field: Field, count: int) -> Block:
    values = keeper.draw(field, count)
    if keeper.chance(0.5):
        keeper.rng.shuffle(values)
    is_proper = field.pool not in ("", "income", "costs")
    members = [
        Entry(label, tuple(dict.fromkeys([label, label if is_proper else spoken(label), *others])))
        for label, *others in values
    ]
    return Block(members, tuple(map(noun, field.names)))


def _labels(keeper: Keeper, field: Field, members: Block) -> Filling:
    """The column that names the members, whose header says what they are to be called first."""
    labels = Filling.headed(keeper, field)
    labels.cells = [member.label for member in members.members]
    members.nouns = tuple(map(noun, labels.names))
    return labels


def _total(keeper: Keeper, values: Series) -> Entry:
    return Entry(keeper.rng.choice(_TOTALS), ("total",), values=values, is_total=True)


def _of_size(keeper: Keeper, field: Field, size: float) -> float:
    assert field.measure is not None
    value = keeper.between(field.low, field.high)
    if field.measure.sums_over_members:
        value = (value + field.low + size * (field.high - field.low)) / 2
    return round(value, keeper.decimals(field))


def _series(keeper: Keeper, field: Field, trend: Series, size: float = 1) -> Series:
    """A measure's course: one that adds up follows the trend, and a rate keeps to its range."""
    assert field.measure is not None
    rng, level = keeper.rng, keeper.between(field.low, field.high)
    noise = np.array([rng.gauss(0, 1) for _ in trend])
    if field.measure.sums_over_members:
        level = max(level, field.high / 12) * size
        values = level * trend * np.exp(noise * rng.uniform(0.04, 0.2))
    else:
        spread = min((field.high - field.low) / 7, abs(level) / 6 + 0.1)
        values = level + noise * spread
        values = field.high - abs(field.high - values)
        values = field.low + abs(values - field.low)
    return values.round(keeper.decimals(field))


def _by_member(keeper: Keeper, key: Field, field: Field, facets: Facets, count: int) -> Draft:
    assert field.measure is not None
    label, names = keeper.name(field)
    size = 1.0
    if field.role == "amount" and field.high >= 50_000 and keeper.chance(0.25):
        keeper.scale = "thousand" if keeper.chance(0.7) else "million"
        keeper.money_decimals = int(keeper.scale == "million" or keeper.chance(0.2))
        size = keeper.between(150, 3000) / field.high
    members = _members(keeper, key, count)
    for member in members.members:
        member.values = _series(keeper, field, facets.trend, size)
        for position, facet in enumerate(facets.entries):
            if facet.scenario == "budget" and field.measure.sums_over_members:
                figure = round_figure(member.values[position])
                member.values[position] = round(figure, keeper.decimals(field))
    if field.measure.sums_over_members and keeper.chance(0.5):
        members.total = _total(keeper, np.sum([m.values for m in members.members], axis=0))
    labels = _labels(keeper, key, members)
    title = keeper.rng.choice([f"{label} by {labels.names[0]}"] * 3 + [label])
    return Draft(
        "breakdown",
        "period",
        _title(keeper, title, facets),
        [members],
        facets.entries,
        keeper.rng.choice([labels.label] * 7 + ["", label, label]),
        subject=replace(field, names=names, measure=replace(field.measure, names=names)),
        texts=[labels],
    )


def _divide(keeper: Keeper, draft: Draft) -> None:
    """Put the members under two or three headings, each with its subtotal if there is a total."""
    [whole] = draft.blocks
    pool = keeper.themes.pools[keeper.rng.choice(["groups", "compass"])]
    taken = {member.label for member in whole.members}
    headings = some(keeper.rng, [name for name in pool if name not in taken], len(taken) // 3)
    if len(headings) < 2:
        return
    draft.blocks, draft.texts = [], ()
    for number, heading in enumerate(headings):
        block = Block(whole.members[number :: len(headings)], whole.nouns, (heading,), heading)
        if whole.total:
            label = keeper.rng.choice([f"Total {heading}", f"{heading} total"])
            values = np.sum([member.values for member in block.members], axis=0)
            block.total = Entry(label, (f"{heading} total", heading), values=values, is_total=True)
        draft.blocks.append(block)
    if whole.total:
        draft.blocks.append(Block([whole.total]))


def _add_total_facet(keeper: Keeper, draft: Draft) -> None:
    times = [facet.period for facet in draft.facets if facet.period]
    if times[0].grain == "year" or not keeper.chance(0.4):
        return
    if not all(_adds_up(item.field or draft.subject) for item in draft.items):
        return
    labels = ["Total"] * 5 + ["TOTAL"]
    if len({time.year for time in times}) == 1 and times[0].number == 1:
        is_whole = len(times) == {"half": 2, "quarter": 4, "month": 12}[times[0].grain]
        labels += ["Full year", "Year total", "FY"] if is_whole else ["YTD", "Year to date"]
    label = keeper.rng.choice(labels)
    names = tuple(dict.fromkeys([spoken(label.replace("TOTAL", "Total")), "total"]))
    draft.facets.append(Entry(label, names, is_total=True))
    for item in draft.items:
        item.values = np.append(item.values, item.values.sum())


def _add_variances(keeper: Keeper, draft: Draft) -> None:
    """Actual less budget, or the reverse, as an amount and perhaps as a percentage."""
    if not keeper.chance(0.45):
        return
    kinds = [facet.scenario for facet in draft.facets]
    planned, actual = kinds.index("budget"), kinds.index("actual")
    place = max(planned, actual) + 1 if keeper.chance(0.5) else len(kinds)
    sign = -1 if keeper.chance(0.3) else 1
    added = [scenario(keeper, "variance")]
    if keeper.chance(0.4):
        added.append(scenario(keeper, "variance_percent"))
    draft.facets[place:place] = added
    for item in draft.items:
        gap, base = sign * (item.values[actual] - item.values[planned]), abs(item.values[planned])
        figures = [gap, 100 * gap / base if base else np.nan]
        item.values = np.insert(item.values, place, figures[: len(added)])
