"""How well a label or a sentence matches a question."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .passage import Passage


class TermIndex:
    """Finds the rows, columns or sentences that hold a term."""

    def __init__(self, entries: Iterable[Iterable[str]]) -> None:
        self._holders: dict[str, list[int]] = defaultdict(list)
        lengths = []
        for index, entry in enumerate(entries):
            terms = set(entry)
            lengths.append(len(terms))
            for term in terms:
                self._holders[term].append(index)
        self._lengths = np.array(lengths, dtype=np.float64)

    def __contains__(self, term: str) -> bool:
        return term in self._holders

    def __iter__(self) -> Iterator[str]:
        return iter(self._holders)

    def weight(self, term: str) -> float:
        """A term's inverse document frequency."""
        return math.log(1 + len(self._lengths) / (len(self._holders.get(term, ())) or 1))

    def scores(self, terms: Iterable[str]) -> NDArray[np.float64]:
        """The weight of the terms that each entry holds. Of two equals the shorter wins."""
        scores = np.zeros(len(self._lengths))
        for term in sorted(set(terms)):
            scores[self._holders.get(term, [])] += self.weight(term)
        return scores * (1 + 0.3 / np.sqrt(1 + self._lengths))


class Overlap(NamedTuple):
    """How a run of terms overlaps with the question. Each part lies between 0 and 1."""

    recall: float = 0.0  # the share of the question that it holds
    precision: float = 0.0  # the share of it that the question holds
    bigrams: float = 0.0  # the share of the question's word pairs that it holds
    exact: float = 0.0  # whether all of it stands in the question, in order
    position: float = 0.0  # where the question first mentions it

    @property
    def strength(self) -> float:
        return self.recall * (1 + self.precision) + 0.5 * self.bigrams


class Query:
    """A question, ready to be matched."""

    def __init__(self, question: Passage) -> None:
        self.terms = question.terms
        self.years = question.years
        self.bigrams = set(pairwise(self.terms))
        self.positions = {
            t: (i + 1) / len(self.terms) for i, t in reversed([*enumerate(self.terms)])
        }
        self.amounts = [
            word.number for word in question.words if word.number and not word.number.may_be_year
        ]
        self._overlaps: dict[tuple[str, ...], Overlap] = {}

    def overlap(self, terms: tuple[str, ...]) -> Overlap:
        if terms not in self._overlaps:
            shared = self.positions.keys() & terms
            self._overlaps[terms] = (
                Overlap(
                    len(shared) / len(self.positions),
                    len(shared) / len(set(terms)),
                    len(self.bigrams & set(pairwise(terms))) / max(len(self.bigrams), 1),
                    float(is_run_of(terms, self.terms)),
                    min(self.positions[term] for term in shared),
                )
                if shared
                else Overlap()
            )
        return self._overlaps[terms]


def is_run_of(part: Sequence[str], whole: Sequence[str]) -> bool:
    """Whether `part` stands in `whole` unbroken."""
    return 0 < len(part) <= len(whole) and f" {' '.join(part)} " in f" {' '.join(whole)} "
