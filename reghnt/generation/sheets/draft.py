"""A grid's lines and figures before they have places, and how they are set out on the sheet."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np
import numpy.typing as npt

from .columns import Filling
from .keeper import Keeper, renamed
from .sheet import Cell, Column, Grid, Kind, Line, Noun, Period, Scenario, Section
from .themes import Field
from .wording import unambiguous

Series = npt.NDArray[np.float64]  # a figure for each facet

_REMARKS = Field.parse(
    "text",
    "Notes|Comments|Explanation",
    [
        "Timing",
        "One-off",
        "Price rise",
        "Under review",
        "Invoice due",
        "As expected",
        "New contract",
    ],
)


@dataclass(eq=False)
class Entry:
    """A `Line` that has no place yet."""

    label: str
    names: tuple[str, ...]
    field: Field | None = None
    values: Series = dataclasses.field(default_factory=lambda: np.zeros(0))
    period: Period | None = None
    scenario: Scenario | None = None
    is_total: bool = False
    is_negated: bool = False
    over: str = ""  # a header above its own, which its neighbours may share


@dataclass
class Block:
    """Items that stand together. They make a `Section` if they are alike, and so have nouns."""

    members: list[Entry]
    nouns: tuple[Noun, ...] = ()
    names: tuple[str, ...] = ()
    heading: str = ""
    total: Entry | None = None

    def __iter__(self) -> Iterator[Entry]:
        yield from self.members
        if self.total:
            yield self.total


@dataclass
class Draft:
    kind: Kind
    by: Literal["period", "scenario", "measure"]
    title: str
    blocks: list[Block]
    facets: list[Entry]
    corner: str = ""
    items_are_rows: bool = True
    subject: Field | None = None
    texts: Sequence[Filling] = ()  # the members' own labels, then other columns of text

    @property
    def items(self) -> list[Entry]:
        return [entry for block in self.blocks for entry in block]


class Layout:
    """A draft set out in rows, under its titles and unit."""

    def __init__(self, keeper: Keeper, draft: Draft) -> None:
        self._keeper, self._draft = keeper, draft
        self._rows: list[list[str]] = []
        self._text: list[str] = []
        self._labels: dict[Entry, Cell] = {}
        self._headings: dict[int, Cell] = {}

        across = draft.facets if draft.items_are_rows else draft.items
        slots: list[Entry | Filling] = [*draft.texts[1:], *across]
        if len(draft.texts) > 1 and keeper.chance(0.2):
            slots.append(slots.pop(0))
        if draft.kind == "budget" and keeper.chance(0.15):
            slots.append(Filling.headed(keeper, _REMARKS))
        self._slots = slots
        self._margin = 0  # the columns before that of the labels
        self._header_rows = self._write_head()
        self._write_body()
        if keeper.chance(0.04):
            notes = ["Unaudited", "Source: management records", "Draft, subject to review"]
            self._add()
            self._add(keeper.rng.choice(notes))
        if draft.kind in ("income", "balance", "budget") and not draft.texts:
            if keeper.chance(0.02 if keeper.scale else 0.14):
                self._number_accounts()
        elif keeper.chance(0.04):
            self._add_margin([""] * len(self._rows))

    def grid(self) -> Grid:
        keeper, draft = self._keeper, self._draft
        lines = self._lines(draft.items, 0 if draft.items_are_rows else 1)
        facets = self._lines(draft.facets, 1 if draft.items_are_rows else 0)
        sections = tuple(
            Section(
                tuple(lines[member] for member in block.members),
                block.nouns,
                block.names,
                self._headings.get(number),
                lines[block.total] if block.total else None,
            )
            for number, block in enumerate(draft.blocks)
            if block.nouns
        )
        return Grid(
            rows=self._rows,
            text=self._text,
            scale=keeper.scale,
            currency=keeper.currency,
            owner=keeper.owner,
            theme=keeper.theme.name,
            kind=draft.kind,
            header_rows=self._header_rows,
            by=draft.by,
            items=tuple(lines.values()),
            facets=tuple(facets.values()),
            items_are_rows=draft.items_are_rows,
            sections=sections,
            subject=draft.subject.measure if draft.subject else None,
            columns=self._columns([lines[m].index for b in draft.blocks for m in b.members]),
        )

    def _add(self, *cells: str) -> int:
        self._rows.append([*cells, *[""] * (1 + len(self._slots) - len(cells))])
        return len(self._rows) - 1

    def _write_head(self) -> tuple[int, ...]:
        keeper, draft = self._keeper, self._draft
        # Members by period need a title to say what their figures are. Only money goes unsaid.
        often = 0.4 if not draft.subject else 0.75 if draft.subject.role == "amount" else 1
        titles = keeper.titles(draft.title, often=often)
        corner, labels = draft.corner, [slot.label for slot in self._slots]
        units: list[str] = []
        if keeper.scale:
            places = ["corner"] * 4 + ["line"] * 3 + ["title", "text"]
            if draft.items_are_rows and all(_is_money(entry) for entry in draft.items):
                places += ["beneath", "beside"]
            place, mark = keeper.rng.choice(places), keeper.unit_mark()
            is_marked = [isinstance(slot, Entry) and not slot.field for slot in self._slots]
            if place == "corner":
                corner = f"{corner} ({mark})" if corner else keeper.rng.choice([mark, f"({mark})"])
            elif place == "title":
                titles = [*titles[:-1], f"{draft.title} ({mark})"]
            elif place == "text":
                self._text.append(f"{draft.title}. All amounts are in {keeper.scale}s.")
            elif place == "line":
                titles.append(keeper.unit_line())
            elif place == "beneath":
                units = [mark * marked for marked in is_marked]
            else:
                labels = [a + f" ({mark})" * b for a, b in zip(labels, is_marked, strict=True)]
        for title in titles:
            self._add(title)
        if titles and keeper.chance(0.55):
            self._add()

        top = len(self._rows)
        overs = [slot.over if isinstance(slot, Entry) else "" for slot in self._slots]
        if any(overs):
            self._add("", *(over * (over != left) for left, over in pairwise(["", *overs])))
        self._label_row = self._add(corner, *labels)
        for column, slot in enumerate(self._slots, 1):
            if isinstance(slot, Entry):
                self._labels[slot] = (self._label_row, column)
        if units:
            self._add("", *units)
        return tuple(range(top, len(self._rows)))

    def _write_body(self) -> None:
        keeper, draft = self._keeper, self._draft
        if not draft.items_are_rows:
            items = draft.items
            for position, facet in enumerate(draft.facets):
                figures = [self._figure(item, position) for item in items]
                self._labels[facet] = (self._add(facet.label, *figures), 0)
            return
        indent = keeper.rng.choice(["", "", "", "  ", "    "])
        has_gaps, colon = keeper.chance(0.25), ":" * keeper.chance(0.15)
        heading_case = keeper.rng.choice(["given"] * 4 + ["upper"])
        total_case = keeper.rng.choice(["given", heading_case])
        for number, block in enumerate(draft.blocks):
            if has_gaps and number and (block.heading or draft.blocks[number - 1].total):
                self._add()
            if block.heading:
                row = self._add(keeper.cased(block.heading, heading_case) + colon)
                self._headings[number] = (row, 0)
            for position, item in enumerate(block):
                is_member = item is not block.total
                figures = [self._figure(item, facet) for facet in range(len(draft.facets))]
                cells = [
                    figures.pop(0) if isinstance(slot, Entry) else self._words(slot, position)
                    for slot in self._slots
                ]
                label = indent * (is_member and bool(block.heading)) + item.label
                label = keeper.cased(label, total_case) if item.is_total else label
                self._labels[item] = (self._add(label, *cells), 0)

    def _words(self, filling: Filling, position: int) -> str:
        if filling.field is not _REMARKS:
            return filling.cell(position)
        return self._keeper.rng.choice(_REMARKS.values)[0] * self._keeper.chance(0.3)

    def _number_accounts(self) -> None:
        """Give each account a code, before its label or in a column of its own."""
        rng, codes = self._keeper.rng, [""] * len(self._rows)
        start, step = rng.choice([1, 4, 4]), rng.choice([1, 5, 10, 10, 20])
        for group, block in enumerate(self._draft.blocks, start):
            for place, item in enumerate(block.members):
                if not item.is_total:
                    codes[self._labels[item][0]] = str(group * 1000 + place * step)
        if self._keeper.chance(0.5):
            form = rng.choice(["{} {}", "{} - {}", "{} · {}", "{1} ({0})"])
            for code, row in zip(codes, self._rows, strict=True):
                label = row[0].lstrip()
                row[0] = row[0].replace(label, form.format(code, label)) if code else row[0]
            return
        codes[self._label_row] = rng.choice(["Code", "Account no.", "GL code", "Nominal", "Acct #"])
        self._add_margin(codes)
        for row in self._rows[: self._header_rows[0]]:
            row[:2] = row[1], ""

    def _add_margin(self, cells: Sequence[str]) -> None:
        self._margin = 1
        self._rows = [[cell, *row] for cell, row in zip(cells, self._rows, strict=True)]
        self._labels = {entry: (r, c + 1) for entry, (r, c) in self._labels.items()}
        self._headings = {block: (r, c + 1) for block, (r, c) in self._headings.items()}

    def _figure(self, item: Entry, position: int) -> str:
        facet, value = self._draft.facets[position], float(item.values[position])
        field = facet.field or item.field or self._draft.subject
        assert field is not None
        if np.isnan(value):
            return ""
        return self._keeper.figure(-value if item.is_negated and not facet.field else value, field)

    def _lines(self, entries: list[Entry], axis: int) -> dict[Entry, Line]:
        return {
            entry: Line(
                self._labels[entry][axis],
                self._labels[entry],
                names,
                renamed(entry.field.measure, names) if entry.field else None,
                entry.period,
                entry.scenario,
                entry.is_total,
                entry.is_negated,
            )
            for entry, names in zip(entries, unambiguous([e.names for e in entries]), strict=True)
        }

    def _columns(self, rows: list[int]) -> tuple[Column, ...]:
        places = {slot: column for column, slot in enumerate(self._slots, 1)}
        return tuple(
            text.column((self._label_row, self._margin + places.get(text, 0)), rows)
            for text in self._draft.texts
        )


def _is_money(entry: Entry) -> bool:
    return not entry.field or entry.field.role == "amount"
