"""What the numbers of a text count, and the dates that its words fall under."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..graphs.graph import Graph
from ..text.dates import month_of
from ..text.passage import Passage, Word
from ..text.scales import SCALE_WORDS, Scale

YEAR, DAY = "<year>", "<day>"
_PAUSES = frozenset(",;:()")
_HYPHENS = ("-", "–", "−")
_CONJUNCTIONS = frozenset(("and", "while", "but", "followed"))


class Sentence(NamedTuple):
    """For each word of a sentence: its clause, the kind of its number, and its part of a date."""

    clauses: list[int]
    kinds: list[str | None]
    dates: list[tuple[int, int, int]]  # year, month and day, or 0 where the word does not give it


def _kind(before: Word | None, word: Word, after: Word | None, source: str) -> str | None:
    if not (number := word.number):
        return None
    is_by_month = month_of(before) or month_of(after)
    if 1 <= number.value <= 31 and number.value.is_integer() and is_by_month:
        return DAY
    if 1000 <= number.value <= 2100 and word.text.removesuffix("s").isdigit():
        return YEAR
    if number.scale is Scale.PERCENT or source.startswith(" per cent", word.end):
        return "%"
    joins_next = bool(after) and source[word.end : word.end + 1] in _HYPHENS
    joins_last = before and source[before.end : word.start] in _HYPHENS
    if (joins_next and after and after.number) or (joins_last and before and before.number):
        return "-"  # a score or a range
    if after and after.terms and after.text.lower() not in SCALE_WORDS:
        return after.terms[0] if joins_next or after.terms[0] in ("yard", "yd") else ""
    return ""


def analyse(passage: Passage) -> Sentence:
    words, source = passage.words, passage.source
    sentence, clause = Sentence([], [], []), 0
    for before, word, after in zip((None, *words), words, (*words[1:], None), strict=False):
        pauses = before and not _PAUSES.isdisjoint(source[before.end : word.start])
        clause += bool(pauses or word.text in _CONJUNCTIONS)
        kind = _kind(before, word, after, source)
        value = int(word.number.value) if word.number else 0
        sentence.clauses.append(clause)
        sentence.kinds.append(kind)
        sentence.dates.append((value * (kind == YEAR), month_of(word), value * (kind == DAY)))
    return sentence


class Quantities:
    """Arrays with an entry for each node of a graph. A missing value is NaN.

    Attributes:
        clauses: The clause of each word, numbered through the graph.
        values: The size of each number.
        kinds: Numbers of one kind, such as years or percentages, have the same id. Else -1.
        amounts: For each word of the text, the nearest number of its sentence that is no part of
            a date, within its own clause if possible. Else -1.
        amount_values: Its size.
        limits: The sizes of the question's numbers, one entry for each.
        dates: For each word of the text, in days, the nearest date of its sentence or else the
            last one before it.
    """

    def __init__(self, graph: Graph) -> None:
        nodes = graph.nodes
        self.in_text = np.array([node.offset >= 0 and node.owner > 0 for node in nodes])
        self.owners = np.array([node.owner for node in nodes])
        self.values = np.array([n.number.in_ones if n.number else np.nan for n in nodes])
        self.clauses, self.kinds = np.full(len(nodes), -1), np.full(len(nodes), -1)
        parts = np.zeros((len(nodes), 3), dtype=int)
        ids: dict[str | None, int] = {None: -1, YEAR: 0, DAY: 1}
        for owner in (nodes[0], *graph.sentences):
            sentence = analyse(owner.passage)
            words = slice(owner.index + 1, owner.index + 1 + len(sentence.kinds))
            self.clauses[words] = np.add(sentence.clauses, owner.index)
            self.kinds[words] = [ids.setdefault(kind, len(ids) - 1) for kind in sentence.kinds]
            parts[words] = sentence.dates
        self.is_year, self.is_day = self.kinds == ids[YEAR], self.kinds == ids[DAY]
        self.is_amount = (self.kinds > ids[DAY]) & self.in_text
        self.is_yards = np.isin(self.kinds, [ids.get(unit, -2) for unit in ("yard", "yd")])
        self.is_score = self.kinds == ids.get("-", -2)
        self.amounts = self.nearest(self.is_amount)
        self.amount_values = np.append(self.values, np.nan)[self.amounts]
        self.limits = self.values[(self.owners == 0) & (self.kinds >= 0)]
        self.dates = self._date(parts * self.in_text[:, None])

    def nearest(self, marked: NDArray[np.bool_]) -> NDArray[np.int64]:
        """For each word of the text, the nearest marked one of its clause or sentence, or -1."""
        targets = np.flatnonzero(marked)
        if not len(targets):
            return np.full(len(marked), -1)
        distances = np.abs(np.arange(len(marked))[:, None] - targets - 0.1)
        distances += 100 * (self.clauses[:, None] != self.clauses[targets])
        nearest = targets[
            np.where(self.owners[:, None] == self.owners[targets], distances, 1e6).argmin(1)
        ]
        return np.where(self.in_text & (self.owners[nearest] == self.owners), nearest, -1)

    def _date(self, parts: NDArray[np.int64]) -> NDArray[np.float64]:
        is_dated = parts.sum(1) > 0
        days = np.full(len(parts) + 1, np.nan)
        year = next((year for year in parts[:, 0] if year), 0)
        # Words in a row are one date, unless a part repeats. One without a year takes the last.
        runs: list[list[int]] = []
        for node in np.flatnonzero(is_dated).tolist():
            if runs and runs[-1][-1] == node - 1 and not (parts[runs[-1]] * parts[node]).any():
                runs[-1].append(node)
            else:
                runs.append([node])
        for run in runs:
            own, month, day = parts[run].max(0)
            year = own or year
            days[run] = year * 403 + month * 31 + day
        nearest = self.nearest(is_dated)
        last = np.maximum.accumulate(np.where(is_dated, np.arange(len(parts)), -1))
        return np.where(self.in_text, days[np.where(nearest >= 0, nearest, last)], np.nan)
