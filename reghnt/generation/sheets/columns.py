"""The cells of one column of a list, drawn for a field."""

import dataclasses
import datetime
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from .keeper import Keeper, renamed
from .sheet import Cell, Column, Value
from .themes import Field
from .wording import MONTHS, noun, spoken

_DATE_FORMS = {
    True: ("{Y}-{m:02}-{d:02}", "{d:02}/{m:02}/{Y}") * 4
    + ("{d} {b} {Y}", "{d:02}-{b}-{y}", "{d:02}-{b}-{Y}", "{d}/{m}/{y}", "{d:02}.{m:02}.{Y}")
    + ("{d} {B} {Y}", "{a} {d} {b} {Y}", "{d:02}-{m:02}-{Y}", "{d:02}/{m:02}/{Y} {t}"),
    False: ("{Y}-{m:02}-{d:02}", "{Y}-{m:02}-{d:02}", "{m:02}/{d:02}/{Y}", "{m}/{d}/{Y}") * 2
    + ("{b} {d}, {Y}", "{m}/{d}/{y}", "{d}-{b}-{y}", "{B} {d}, {Y}", "{Y}/{m:02}/{d:02}")
    + ("{Y}-{m:02}-{d:02} {t}:00", "{m}/{d}/{Y} {t}", "{a}, {b} {d}, {Y}"),
}
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


@dataclass(eq=False)
class Filling:
    """A `Column` that has no place yet."""

    field: Field
    label: str
    names: tuple[str, ...]
    cells: list[str] = dataclasses.field(default_factory=list)
    adjectives: dict[str, tuple[str, ...]] = dataclasses.field(default_factory=dict)
    dates: Sequence[datetime.date | None] = ()
    figures: Sequence[float] = ()

    @classmethod
    def headed(cls, keeper: Keeper, field: Field) -> "Filling":
        label, names = keeper.name(field)
        if field.kind == "flag" and keeper.chance(0.25):
            label += "?"
        return cls(field, keeper.header(label, field.measure), names)

    def cell(self, position: int) -> str:
        """Its text in a row. A row of totals comes after the last, and has none."""
        return self.cells[position] if position < len(self.cells) else ""

    def column(self, header: Cell, rows: Sequence[int]) -> Column:
        field, places = self.field, defaultdict(list)
        has_values = field.role in ("category", "name", "flag")
        for text, row in zip(self.cells, rows, strict=True):
            if text and has_values:
                places[text].append(row)
        values = [Value(t, tuple(r), self.adjectives.get(t, ())) for t, r in places.items()]
        return Column(
            header,
            field.role,
            self.names,
            plurals=tuple(noun(name).many for name in self.names if has_values),
            values=tuple(sorted(values, key=lambda value: -len(value.rows))),
            phrases=field.phrases,
            is_attributive=field.role == "category" or field.pool == "companies",
            is_person=field.kind == "person" or field.pool == "people",
            measure=renamed(field.measure, self.names),
            dates=tuple(self.dates),
            verbs=field.verbs,
        )


def fill_text(keeper: Keeper, filling: Filling, count: int) -> None:
    rng, field = keeper.rng, filling.field
    if field.kind == "id":
        prefix = rng.choice(field.values[0])
        form = rng.choice(["{p}-{n}", "{p}-{n}", "{p}{n}", "{p}-{n:05}", "{n}", "{p}-{y}-{n:03}"])
        start = rng.choice([1001, rng.randint(3000, 90000), 1 if "{n:" in form else 101])
        filling.cells = [form.format(p=prefix, n=start + i, y=keeper.year) for i in range(count)]
        return
    if field.kind == "key":
        filling.cells = [value[0] for value in keeper.draw(field, count)]
        return
    if field.kind == "step":
        length = min(len(field.values), rng.randint(3, max(3, count // 4)))
        first = rng.randint(0, len(field.values) - length)
        filling.cells = [field.values[first + i * length // count][0] for i in range(count)]
        return
    if field.kind == "flag":
        texts: Sequence[str] = keeper.yes_no
        filling.adjectives = dict(zip(texts, field.values, strict=True))
        share = rng.uniform(0.15, 0.8)
        weights = [share, 1 - share]
    else:
        most = rng.choice([8, 12, 25]) if field.role == "name" else 7
        values = keeper.draw(field, rng.randint(3, max(3, min(most, count // 2))))
        rng.shuffle(values)
        texts = [value[0] for value in values]
        if field.kind == "status":
            filling.adjectives = {value[0]: (spoken(value[0]), *value[1:]) for value in values}
        skew = rng.uniform(0.2, 1.1)
        weights = [(rank + 1) ** -skew for rank in range(len(texts))]
    filling.cells = rng.choices(texts, weights, k=count)
    if field.kind == "text" and keeper.chance(0.5):
        filling.cells = [text * keeper.chance(0.35) for text in filling.cells]


def fill_figures(keeper: Keeper, filling: Filling, figures: Sequence[float]) -> None:
    decimals = keeper.decimals(filling.field)
    filling.figures = [round(figure, decimals) for figure in figures]
    filling.cells = [keeper.figure(figure, filling.field) for figure in filling.figures]


def date_form(keeper: Keeper) -> str:
    return keeper.rng.choice(_DATE_FORMS[keeper.is_british])


def fill_dates(
    keeper: Keeper, filling: Filling, dates: Sequence[datetime.date | None], form: str
) -> None:
    def write(day: datetime.date) -> str:
        month, minute = MONTHS[day.month - 1], keeper.rng.randrange(8 * 60, 19 * 60)
        words = {"a": _WEEKDAYS[day.weekday()], "b": month[:3], "B": month}
        time = f"{minute // 60:02}:{minute % 60:02}"
        return form.format(Y=day.year, y=day.year % 100, m=day.month, d=day.day, t=time, **words)

    filling.dates = dates
    filling.cells = [write(day) if day else "" for day in dates]
