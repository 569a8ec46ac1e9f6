"""A generated spreadsheet, and what each of its cells means to the person who keeps it.

    themes = Themes.load()           # once for a stream of sheets
    sheet = make_sheet(rng, themes)  # a Grid or a Ledger

Positions count from 0 in `rows` as given, titles and blank rows included. Every tuple of names
holds noun phrases as they stand in mid-sentence, without an article; the first is the nearest to
what the sheet prints. A phrase that takes a value has `{v}` in its place.
"""

import datetime
from dataclasses import dataclass
from typing import Literal, NamedTuple

Cell = tuple[int, int]  # (row, column)
Scale = Literal["", "thousand", "million", "billion"]
Grain = Literal["year", "half", "quarter", "month"]
Unit = Literal["money", "count", "percent", "number"]
Scenario = Literal["budget", "actual", "forecast", "prior", "variance", "variance_percent"]
Kind = Literal[
    "income",
    "balance",
    "cash_flow",
    "key_figures",
    "budget",
    "breakdown",
    "statistics",
    "kpis",
    "ledger",
]
Role = Literal[
    "id", "date", "category", "name", "flag", "amount", "quantity", "price", "number", "text"
]


class Noun(NamedTuple):
    one: str
    many: str


class Verb(NamedTuple):
    base: str  # "how much did we spend"
    past: str  # "who spent the most"
    participle: str  # "how much was spent"


@dataclass(frozen=True)
class Period:
    year: int
    grain: Grain
    number: int = 1  # of the half, quarter or month within its year
    prints_year: bool = True  # false for a bare "Jan", even under a title that gives the year
    fiscal: bool = False  # printed as "FY24" or "Q1 FY24"


@dataclass(frozen=True)
class Measure:
    """What a figure measures."""

    names: tuple[str, ...]  # ("cost of sales", "COGS", "direct costs")
    unit: Unit = "money"
    term: str | None = None  # its name in the glossary, if it is a line item of accounts
    is_cost: bool = False
    sums_over_time: bool = True  # false for a balance, a headcount, a price or a rate
    sums_over_members: bool = True  # false for a price, a rate or a score
    verbs: tuple[Verb, ...] = ()  # what is done to it: sold, spent


@dataclass(frozen=True)
class Line:
    """A row or a column of a grid."""

    index: int  # of the row or column
    label: Cell  # where its label stands: of stacked headers, the lowest
    names: tuple[str, ...]
    measure: Measure | None = None  # none for a member, a period or a scenario
    period: Period | None = None
    scenario: Scenario | None = None
    is_total: bool = False  # a total or subtotal of other lines, or a result such as gross profit
    is_negated: bool = False  # a cost or outflow that is printed in brackets or with a minus


@dataclass(frozen=True)
class Section:
    """A run of like items, which it makes sense to rank, add up or average."""

    members: tuple[Line, ...]
    nouns: tuple[Noun, ...]  # what one member is called: branch, store; expense, cost line
    names: tuple[str, ...] = ()  # of the members together: "operating expenses"
    heading: Cell | None = None
    total: Line | None = None  # where the sheet prints one


@dataclass(frozen=True)
class Value:
    """One value of a column of text."""

    text: str  # as printed
    rows: tuple[int, ...]  # all that hold it
    adjectives: tuple[str, ...] = ()  # what such a record is: "unpaid" for the No under Paid


@dataclass(frozen=True)
class Column:
    """A column of a ledger, or a column of text in a grid."""

    header: Cell
    role: Role
    names: tuple[str, ...]
    plurals: tuple[str, ...] = ()  # of a category or name, one for each of `names`
    values: tuple[Value, ...] = ()  # of a category, name or flag, commonest first
    phrases: tuple[str, ...] = ()  # that follow a record's noun: "in {v}", "handled by {v}"
    is_attributive: bool = False  # whether a value may also stand before the noun: "Leeds orders"
    is_person: bool = False  # whether "who" asks for it
    measure: Measure | None = None  # of an amount, quantity, price or other number
    dates: tuple[datetime.date | None, ...] = ()  # of a date, one for each record
    verbs: tuple[Verb, ...] = ()  # of a date: what was done on that day (ordered, shipped)

    @property
    def index(self) -> int:
        return self.header[1]


@dataclass(frozen=True)
class Sheet:
    rows: list[list[str]]  # all of one length
    text: list[str]  # paragraphs beside the table; mostly none
    scale: Scale  # of its money, as a unit line states it
    currency: str  # the sign that its keeper would use, printed or not: "$", "£" or "€"
    owner: str  # a made-up name of the organisation, printed or not
    theme: str
    kind: Kind
    header_rows: tuple[int, ...]  # those that label the columns, without titles and unit lines


@dataclass(frozen=True)
class Grid(Sheet):
    """Figures by item and by facet.

    An item is a line item ("Rent", with a `measure`) or a member ("Leeds", without). A facet is a
    period, a scenario or a measure, as `by` says; it may also be the total of the others.
    `measure_of` says what a figure is.
    """

    by: Literal["period", "scenario", "measure"]
    items: tuple[Line, ...]  # in the sheet's order, totals included, headings not
    facets: tuple[Line, ...]  # in the sheet's order, which need not be that of time
    items_are_rows: bool  # false where periods or measures run down the side
    sections: tuple[Section, ...]  # an item such as net income is in none
    subject: Measure | None = None  # what every figure is, where members meet periods or scenarios
    columns: tuple[Column, ...] = ()  # of text, where members are rows: their labels, then others

    def cell(self, item: Line, facet: Line) -> Cell:
        return (item.index, facet.index) if self.items_are_rows else (facet.index, item.index)

    def measure_of(self, item: Line, facet: Line) -> Measure:
        measure = facet.measure or item.measure or self.subject
        assert measure is not None
        return measure


@dataclass(frozen=True)
class Ledger(Sheet):
    """A list of records, one a row. A few of its cells may be blank."""

    nouns: tuple[Noun, ...]  # what a record is called: invoice, bill
    verbs: tuple[Verb, ...]  # what is done to a record: raised, issued
    columns: tuple[Column, ...]  # in the sheet's order
    records: tuple[int, ...]  # their rows
    total_row: int | None = None
