"""Every row and sentence of a document, indexed so that a question is matched with all at once."""

import math
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..tables.structure import Cell
from ..text.passage import Passage
from ..text.periods import Calendar, Period
from ..text.scales import FACTORS, Scale
from ..text.terms import find_terms
from .exhibit import Exhibit

if TYPE_CHECKING:
    from .document import Document

Column = NDArray[np.float64]  # a value for each entry
Terms = tuple[str, ...]

_MAX_ROWS = 400  # A longer table is one entry, as a list is.
_MAX_HEADING_WORDS = 10
_MAX_LABEL_TERMS = 24
_TELLING = 100  # A smaller whole figure recurs by chance.
_OPENING = frozenset(("begin", "open", "start"))
_MONEY = re.compile(r"[$€£¥]\s?\(?\d")
_COUNT = re.compile(r"\d,\d{3}|\d (?:[mb]illion|thousand)")
_RATE = re.compile(r"\d ?(?:%|percent)")


class Field:
    """A set of keys for each entry."""

    def __init__(self, entries: Sequence[Iterable[Hashable]]) -> None:
        holders: dict[Any, list[int]] = defaultdict(list)
        for index, entry in enumerate(entries):
            for key in dict.fromkeys(entry):
                holders[key].append(index)
        self.holders, self._size = dict(holders), len(entries)
        self._flat = np.array([index for found in holders.values() for index in found], dtype=int)
        self._counts = np.array([len(found) for found in holders.values()], dtype=int)
        self.sizes = np.bincount(self._flat, minlength=self._size)

    def holds(self, key: Hashable) -> Column:
        found = np.zeros(self._size)
        found[self.holders.get(key, [])] = 1
        return found

    def mass(self, weights: Sequence[float] | Column) -> Column:
        """For each entry, the sum of its keys' weights, given in the order of `holders`."""
        return np.bincount(self._flat, np.repeat(weights, self._counts), self._size).astype(float)


class _Entry(NamedTuple):
    label: Terms  # or a whole sentence
    section: Terms  # or the sentence before
    title: Terms
    lead: Terms  # the sentence that leads up to a table
    headers: Terms
    periods: list[tuple[Period, Calendar]]
    traits: dict[str, float]


class Catalogue:
    """The entries are the rows of each table in turn, and then the sentences.

    Attributes:
        spans: The entries of each table. A list has one for all of its rows.
        tables: For each entry, the number of its table. Sentences have the number after the last.
        columns: The terms of each column's headers, and `column_tables` the number of its table.
        traits: What is known of each entry, whatever the question. All lie between 0 and 1.
    """

    def __init__(self, document: "Document") -> None:
        entries: list[_Entry] = []
        self.spans: dict[Exhibit, range] = {}
        title: Terms = ()
        for exhibit in document.exhibits:
            # A table that follows another with nothing between them goes on under its title.
            is_continued = not (exhibit.introduction or exhibit.table.sheet) and title
            title = (*exhibit.title_terms, *(title[:_MAX_LABEL_TERMS] if is_continued else ()))
            start = len(entries)
            entries += _rows(exhibit, title)
            self.spans[exhibit] = range(start, len(entries))
        self.rows = len(entries)
        entries += _sentences(document)
        counts = [*map(len, self.spans.values()), len(entries) - self.rows]
        self.tables = np.repeat(np.arange(len(counts)), counts)
        self.labels, self.sections, self.titles, self.leads, self.headers, self.periods = (
            Field([entry[part] for entry in entries])  # type: ignore[misc]
            for part in range(6)
        )
        self.pairs = Field([pairwise(entry.label) for entry in entries])
        self.pair_counts = np.array([len(set(pairwise(entry.label))) for entry in entries])
        self.row_labels = Field([entry.label for entry in entries[: self.rows]])
        columns = [
            (number, _terms(exhibit, [header]))
            for number, exhibit in enumerate(document.exhibits)
            for header in {
                h for c in exhibit.structure.figure_columns for h in exhibit.column_headers(c)
            }
            if not exhibit.period(header)
        ]
        self.column_tables = np.array([number for number, _ in columns], dtype=int)
        self.columns = Field([terms for _, terms in columns])
        _compare_rows(entries[: self.rows], self.tables)
        names = {name for entry in entries for name in entry.traits}
        self.traits = {n: np.array([e.traits.get(n, 0.0) for e in entries], float) for n in names}

    def __len__(self) -> int:
        return len(self.tables)

    def entry(self, exhibit: Exhibit, row: int) -> int:
        """The entry of a data row."""
        span = self.spans[exhibit]
        return span[bisect_left(exhibit.structure.data_rows, row) if len(span) > 1 else 0]

    def rarity(self, term: Hashable) -> float:
        """An inverse frequency among the labels and sentences, from 0 to 1."""
        return 1 - math.log(1 + len(self.labels.holders.get(term, ()))) / math.log(len(self) + 50)


def is_one_entry(exhibit: Exhibit) -> bool:
    return exhibit.is_list or len(exhibit.structure.data_rows) > _MAX_ROWS


def _terms(exhibit: Exhibit, cells: Iterable[Cell]) -> Terms:
    return tuple(term for cell in cells for term in exhibit.structure.terms(cell))


def _rows(exhibit: Exhibit, title: Terms) -> Iterator[_Entry]:
    structure, rows = exhibit.structure, exhibit.structure.data_rows
    lead = find_terms(" ".join(line[-200:] for line in exhibit.introduction[-2:]))
    headers = tuple(exhibit.column_index)
    tops = [exhibit.column_headers(column) for column in structure.figure_columns]
    undated = sum(not (top and exhibit.period(top[-1])) for top in tops)
    shared = {
        "rows": min(math.log1p(len(rows)) / 5, 1),
        "columns": min(len(tops) / 10, 1),
        "undated_columns": undated / max(len(tops), 1),
        "of_cash_flows": {"cash", "flow"} <= set(title),
    }

    def periods(cells: Iterable[Cell]) -> list[tuple[Period, Calendar]]:
        return [(period, exhibit.calendar) for cell in cells if (period := exhibit.period(cell))]

    if is_one_entry(exhibit):
        sample = rows[:: 1 + len(rows) // _MAX_ROWS]
        dated = periods((row, column) for row in sample for column in structure.figure_columns[:1])
        values = (*exhibit.row_index, *exhibit.values.index)
        yield _Entry((), values, title, lead, headers, dated, shared | {"list": 1, "figures": 1})
        return
    for place, row in enumerate(rows):
        cells = [(row, c) for c in structure.figure_columns if structure.number((row, c))]
        numbers = [number for cell in cells if (number := structure.number(cell))]
        unit, dated = exhibit.unit(cells[0]) if cells else None, periods(cells)
        sizes = [abs(number.value) for number in numbers]
        label = _terms(exhibit, structure.labels[row])[:_MAX_LABEL_TERMS]
        parents = structure.parents[row]
        # A sum is often set in further than the figure above it, and is no part of that one.
        is_sum = structure.is_total(structure.labels[row][:1])
        parents = tuple(cell for cell in parents if not (is_sum and cell[0] in structure.labels))
        traits = shared | {
            "figures": bool(cells),
            "filled": len(cells) / max(len(tops), 1),
            "dated": min(len(set(dated)) / 4, 1),
            "dated_once": bool(dated) and len(set(dated)) == len(cells),
            "balance": any(period.months == 0 for period, _ in dated),
            "total": is_sum,
            "unlabelled": not structure.labels[row],
            "depth": min(len(structure.parents[row]) / 3, 1),
            "under_figure": any(cell[0] in structure.labels for cell in parents[-1:]),
            "opening": not _OPENING.isdisjoint(label),
            "first": place == 0,
            "last": place == len(rows) - 1,
            "percent": unit is Scale.PERCENT,
            "scaled": unit in FACTORS,
            "fractional": any(not size.is_integer() for size in sizes[:1]),
            "negative": sum(number.value < 0 for number in numbers) / max(len(numbers), 1),
            "size": max(sizes, default=0.0),
            "recurs": next((s for s in sizes if s >= _TELLING or not s.is_integer()), 0.0),
        }
        yield _Entry(label, _terms(exhibit, parents), title, lead, headers, dated, traits)


def _compare_rows(rows: Sequence[_Entry], tables: NDArray[np.int_]) -> None:
    """Put each row's `size`, and the figure under `recurs`, in relation to the other rows'."""
    keys = [frozenset(row.label) - {"total"} for row in rows]
    sizes = [row.traits.pop("size", 0.0) for row in rows]
    figures = Counter(row.traits.get("recurs") for row in rows)
    alike, near = Counter(keys), Counter(zip(keys, tables, strict=False))
    largest: dict[Hashable, float] = defaultdict(lambda: 1e-9)
    for key, table, size in zip(keys, tables, sizes, strict=False):
        largest[key], largest[table] = max(largest[key], size), max(largest[table], size)
    for index, (row, key, table, size) in enumerate(zip(rows, keys, tables, sizes, strict=False)):
        figure = row.traits.get("recurs")
        row.traits.update(
            recurs=min(math.log(figures[figure]) / 2, 1) if figure else 0,
            namesakes=min(math.log(alike[key]) / 3, 1),
            namesakes_in_table=min(math.log(near[key, table]) / 2, 1),
            # Of the rows that bear one label, the company's is mostly larger than its parts'.
            size_among_namesakes=size / largest[key],
            size_in_table=size / largest[table],
            place=index / len(rows),
        )


def _sentences(document: "Document") -> Iterator[_Entry]:
    heading: Terms = ()
    previous: Passage | None = None
    for sentence in document.sentences:
        text = sentence.text
        follows = (
            previous and sentence.paragraph is not None and previous.paragraph == sentence.paragraph
        )
        is_heading = text.count(" ") < _MAX_HEADING_WORDS and not text.endswith((".", ":"))
        traits = {
            "sentence": 1.0,
            "heading": is_heading,
            "lead_in": text.endswith(":"),
            "money": bool(_MONEY.search(text)),
            "figures": bool(_COUNT.search(text)),
            "percent": bool(_RATE.search(text)),
            "dated": min(len(sentence.years) / 3, 1),
            "first": not follows,
        }
        before = previous.terms if previous and follows else ()
        yield _Entry(sentence.terms, before, heading, (), (), [], traits)
        heading, previous = sentence.terms if is_heading else heading, sentence
