"""Lists of records: orders, invoices, expenses, tickets, staff."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from .columns import Filling, date_form, fill_dates, fill_figures, fill_text
from .keeper import Keeper, capitalised
from .sheet import Ledger
from .themes import Field, Record, Theme
from .wording import noun, unambiguous, verb

_ENTRIES = tuple(map(noun, ["entry", "row", "record"]))
_ESSENTIAL = 4  # the first fields of a record, which every list of it has
_MOST_KEYS = 36  # people or companies, each on a row of their own


def ledger(keeper: Keeper) -> Ledger:
    rng, theme = keeper.rng, keeper.theme
    is_general = theme.sector != "household" and keeper.chance(0.22)
    source = keeper.themes.office if is_general else theme
    record = _in_long_form(keeper, source) if keeper.chance(0.12) else rng.choice(source.records)
    fields = _choose_fields(keeper, record)
    count = round(keeper.between(80, 320) if keeper.chance(0.06) else keeper.between(12, 80))
    count = min([count, *(len(f.values) or _MOST_KEYS for f in fields if f.kind == "key")])
    is_large = any(field.role == "amount" and field.low >= 1000 for field in fields)
    has_price = any(field.role == "price" and field.low < 300 for field in fields)
    keeper.money_decimals = 2 if has_price or keeper.chance(0.1 if is_large else 0.7) else 0

    fillings = _fill(keeper, fields, count)
    for filling, names in zip(fillings, unambiguous([f.names for f in fillings]), strict=True):
        filling.names = names
    if keeper.chance(0.25):
        _blank_a_few(keeper, fillings)
    fillings = _arrange(keeper, fillings)

    title = capitalised(rng.choice(record.nouns).many) + rng.choice(["", "", f" {keeper.year}"])
    rows = [[line] + [""] * (len(fillings) - 1) for line in keeper.titles(title, often=0.18)]
    if rows and keeper.chance(0.6):
        rows.append([""] * len(fillings))
    header = len(rows)
    rows.append([filling.label for filling in fillings])
    rows += map(list, zip(*(filling.cells for filling in fillings), strict=True))
    records = tuple(range(header + 1, len(rows)))
    totals = [_total(keeper, filling) for filling in fillings]
    has_total = any(totals) and not totals[0] and keeper.chance(0.1)
    if has_total:
        rows.append([rng.choice(["Total", "TOTAL", "Grand Total"]), *totals[1:]])
    return Ledger(
        rows=rows,
        text=[],
        scale="",
        currency=keeper.currency,
        owner=keeper.owner,
        theme=theme.name,
        kind="ledger",
        header_rows=(header,),
        nouns=record.nouns,
        verbs=record.verbs,
        columns=tuple(f.column((header, i), records) for i, f in enumerate(fillings)),
        records=records,
        total_row=len(rows) - 1 if has_total else None,
    )


def _in_long_form(keeper: Keeper, theme: Theme) -> Record:
    """A table kept as a list, in which each row names its time and its member."""
    key, *others = keeper.rng.choice(theme.tables)
    member = replace(key, kind="name") if key.kind == "key" else key
    return Record(
        _ENTRIES, (verb("record"),), (keeper.rng.choice(keeper.themes.times), member, *others)
    )


def _choose_fields(keeper: Keeper, record: Record) -> list[Field]:
    """Four to ten of a record's fields, with its first figure and mostly its first amount."""
    fields = record.fields
    figures = [i for i, field in enumerate(fields) if field.measure]
    amounts = [i for i in figures if fields[i].role == "amount"]
    kept = {*range(_ESSENTIAL), *figures[:1]}
    if keeper.chance(0.9):
        kept.update(amounts[:1])
    if fields[0].kind == "id" and keeper.chance(0.25):
        kept.remove(0)
    spare = [i for i in range(_ESSENTIAL, len(fields)) if i not in kept]
    keeper.rng.shuffle(spare)
    kept.update(spare[: max(0, keeper.rng.choice([4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10]) - len(kept))])
    return [fields[i] for i in sorted(kept)]


def _fill(keeper: Keeper, fields: Sequence[Field], count: int) -> list[Filling]:
    rng, form, days = keeper.rng, date_form(keeper), _days(keeper, count)
    fillings: list[Filling] = []
    for field in fields:
        filling = Filling.headed(keeper, field)
        if field.kind == "date":
            fill_dates(keeper, filling, days, form)
        elif field.kind == "later":
            wait, pending = rng.choice([5, 14, 45]), rng.choice([0, 0, 0.1])
            later = [day + datetime.timedelta(rng.randint(1, wait)) for day in days]
            fill_dates(
                keeper, filling, [None if keeper.chance(pending) else day for day in later], form
            )
        elif field.kind == "start":
            ago = [datetime.timedelta(rng.randrange(4 * 365)) for _ in days]
            fill_dates(
                keeper, filling, [datetime.date(keeper.year, 12, 31) - gap for gap in ago], form
            )
        elif field.measure:
            fill_figures(keeper, filling, _figures(keeper, field, fillings, count))
        else:
            fill_text(keeper, filling, count)
        fillings.append(filling)
    return fillings


def _days(keeper: Keeper, count: int) -> list[datetime.date]:
    rng = keeper.rng
    months = rng.choice([2, 3, 3, 4, 6, 6, 6, 9, 12, 12, 12, 18, 24])
    first = 1 if keeper.chance(0.7) else rng.randint(2, 12)
    start = datetime.date(keeper.year - (first + months > 13), first, 1)
    days = [start + datetime.timedelta(rng.randrange(int(months * 30.4))) for _ in range(count)]
    return days if keeper.chance(0.2) else sorted(days, reverse=keeper.chance(0.12))


def _figures(keeper: Keeper, field: Field, before: Sequence[Filling], count: int) -> list[float]:
    if field.role == "amount" and [f.field.role for f in before[-2:]] == ["quantity", "price"]:
        return [a * b for a, b in zip(before[-2].figures, before[-1].figures, strict=True)]
    kinds = [filling.cells for filling in before if filling.field.kind == "category"]
    if field.role == "price" and kinds and keeper.chance(0.7):
        step, less = keeper.rng.choice([(1, 0.01), (0.5, 0), (0.05, 0), (1, 0)])
        if field.low < 2:
            step, less = 0.01, 0
        prices = {
            kind: round(keeper.between(field.low, field.high) / step) * step - less
            for kind in dict.fromkeys(kinds[0])
        }
        return [prices[kind] for kind in kinds[0]]
    step = 0.0
    if field.role == "amount" and field.low >= 1000:
        step = keeper.rng.choice([0, 50, 100, 500])
    elif field.kind == "volume" and field.high <= 24:
        step = 0.5
    figures = [keeper.between(field.low, field.high) for _ in range(count)]
    return [round(figure / step) * step for figure in figures] if step else figures


def _blank_a_few(keeper: Keeper, fillings: Sequence[Filling]) -> None:
    optional = [f for f in fillings[_ESSENTIAL - 1 :] if f.field.role not in ("date", "amount")]
    for filling in keeper.rng.sample(optional, min(len(optional), keeper.rng.randint(1, 2))):
        for _ in range(keeper.rng.randint(1, 3)):
            filling.cells[keeper.rng.randrange(len(filling.cells))] = ""


def _arrange(keeper: Keeper, fillings: list[Filling]) -> list[Filling]:
    """Mostly the usual order, in which text comes before figures, with a column or two moved."""
    rng, first = keeper.rng, fillings[0]
    order = fillings[1:]
    if keeper.chance(0.6):
        ranks = {"date": 0, "name": 1, "category": 1, "flag": 3, "text": 4}
        order.sort(key=lambda f: 3 if f.field.kind == "status" else ranks.get(f.field.role, 2))
    for _ in range(rng.choice([0, 0, 1, 1, 2, 5])):
        order.insert(rng.randrange(len(order)), order.pop(rng.randrange(len(order))))
    order.insert(1 if not order[0].field.measure and keeper.chance(0.2) else 0, first)
    return order


def _total(keeper: Keeper, filling: Filling) -> str:
    if filling.field.role != "amount":
        return ""
    return keeper.figure(sum(filling.figures), filling.field)
