"""The names of the link features, and the array that holds them."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ...text.matching import Overlap
from ...text.periods import Grain, Relation
from ...text.scales import Scale
from ..graph import Graph, Node, NodeType

Key = TypeVar("Key", bound=Hashable)

_SCALES = tuple(scale.name.lower() for scale in Scale)
_MATCH = (*Overlap._fields, "best", "relative")
_YEAR = (
    *("known", "latest", "second_latest", "earliest", "asked", "not_asked", "latest_asked"),
    *("earliest_asked", "first_asked", "before_asked", "between_asked"),
)
_RANK = ("largest", "smallest", "largest_asked", "smallest_asked", "above", "below")
_ORDER = ("first", "second", "third", "last")
_HOW_MANY = ("one", "two", "three", "more")
_BESIDE = ("row", "column", "header", "period", "just_before", "year_before", "just_after")
# The operators of its last program that a follow-up is told of. It sees others by their leaves.
FOLLOWED_OPERATORS = (
    *("add", "subtract", "multiply", "divide", "avg", "abs", "cagr", "greater", "less", "row"),
    *("column", "records", "sum", "mean", "median", "min", "max", "size", "distinct", "argmin"),
    *("argmax", "arglarge", "argsmall", "top", "bottom", "where", "over", "under", "at_least"),
    *("at_most", "first", "last", "between", "sum_by", "mean_by", "count_by", "monthly"),
    *("quarterly", "minus", "times", "growth", "labels", "items", "cells"),
)

# A group's features are set together, in this order.
_GROUPS = {
    "form": ("stop", "capital", "first", "last", "comma_after", "bracket_before", "bracket_after"),
    "word": ("asked", "bigram_asked", "asked_before", "asked_after"),
    "found": ("in_labels", "in_headers", "in_text", "in_best_row", "in_best_sentence", "nowhere"),
    "number": ("present", "year", "currency", "negative", "zero", "whole", "size", "repeated"),
    "unit": (*_SCALES, "written"),
    "own": _MATCH,
    "row": _MATCH,
    "section": _MATCH,
    "column": _MATCH,
    "row_place": ("total", "first", "last", "starts_section", "unlabelled"),
    "column_place": ("total", "first", "last"),
    "sentence": ("score", "previous_score", "starts_paragraph", "short", "in_table"),
    "year": _YEAR,
    "row_year": _YEAR,
    "in_row": _RANK,
    "in_column": _RANK,
    "line": _RANK,
    "table_unit": _SCALES[1:4],
    "text_unit": _SCALES[1:4],
    "text_mentions": _SCALES[1:4],
    "question_unit": _SCALES[1:],
    "question": (
        *("one_year", "two_years", "more_years", "absent_year", "amount"),
        *("row_match", "text_match"),
    ),
    # What the question names, and how the tables stand to it.
    "period": (
        *("known", "latest", "second_latest", "earliest", *Grain),
        *(*Relation._fields, "first_named", "latest_named", "earliest_named", "between", "apart"),
    ),
    "named_period": ("part", "start", "earliest", "latest", "printed", "wider", "absent"),
    "named_count": ("present", "rank"),
    "named_term": ("part", "printed", "derived", "absent"),
    "named_value": ("whole", "repeated", "header"),
    "term": ("own", "row", "column", "section", "cost"),
    "kind": ("date", "category", "unique", "figures", "money", "sole_money", "last_figures"),
    "header": ("recall", "precision", "exact"),
    "place": ("first_of_value", "repeated_value", "first_of_row", "first_of_column", "summed"),
    "table": ("best", "list", "derived", "one_of_many", "cut", "row_score", "best_row"),
    "title": ("recall", "precision"),
    "names": ("one_period", "two_periods", "more_periods", "absent_period", "count", "derived"),
    "value": ("named", "single", "row_fits", "flag"),
    "row_mention": _ORDER,
    "column_mention": _ORDER,
    "filters": _HOW_MANY,
    "rivals": _HOW_MANY,
    "measures": _HOW_MANY,
    "rows": ("one_fits", "dated"),
    "flag": ("yes", "no"),
    # How a node stands to the turns of a conversation before this one.
    "last_use": (
        *("first", "second", "third", "later", "rivalled", "quoted", "quoted_row"),
        *("quoted_column", "older", "older_row"),
    ),
    "last_first": _BESIDE,
    "last_second": _BESIDE,
    "earlier": (
        *("first", "second", "third", "older", "last_turn", "computed", "difference", "sum"),
        *("quotient", "later", "sooner", "larger"),
    ),
    "last": (
        *("present", "figure", "labels", "two_figures", *_HOW_MANY),
        *("two_filters", "more_filters", "percent"),
    ),
    "last_root": FOLLOWED_OPERATORS,
    "last_uses": FOLLOWED_OPERATORS,
}
LINK_FEATURES = tuple(f"{group}.{name}" for group, names in _GROUPS.items() for name in names)
_COLUMNS = {name: column for column, name in enumerate(LINK_FEATURES)}
_SLICES = {
    group: slice(start := _COLUMNS[f"{group}.{names[0]}"], start + len(names))
    for group, names in _GROUPS.items()
}


class Links:
    """The link features of a graph: `values` has a row for each node."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.values = np.zeros((len(graph.nodes), len(LINK_FEATURES)), dtype=np.float32)
        dated = (node for node in graph.cells if node.type is NodeType.TIME)
        self.table_years = sorted({max(node.passage.years) for node in dated}, reverse=True)

    def set(self, group: str, nodes: Sequence[int] | NDArray | slice, rows: Any) -> None:
        """Give some nodes a row each of a group's features, or all the same row."""
        if len(rows):
            self.values[nodes, _SLICES[group]] = rows

    def feature(self, name: str) -> NDArray[np.float32]:
        return self.values[:, _COLUMNS[name]]

    def get(self, node: Node, name: str) -> float:
        return float(self.values[node.index, _COLUMNS[name]])

    def to_array(self, names: Sequence[str]) -> NDArray[np.float16]:
        """The features that a checkpoint was trained on, in its order."""
        chosen = self.values
        if tuple(names) != LINK_FEATURES:
            chosen = chosen.take([_COLUMNS[name] for name in names], axis=1)
        # Most are zero, and NumPy rounds one number at a time.
        halves, places = np.zeros(chosen.shape, dtype=np.float16), np.flatnonzero(chosen != 0)
        halves.put(places, chosen.take(places).astype(np.float16))
        return halves

    def relevance(self, node: Node) -> float:
        """A rough guess at whether the question is about a node, to rank equal values."""
        return (
            2 * self.get(node, "row.relative")
            + self.get(node, "column.relative")
            + 0.5 * self.get(node, "section.relative")
            + max(self.get(node, "year.asked"), self.get(node, "row_year.asked"))
            + 2 * self.get(node, "sentence.score")
            + self.get(node, "word.asked_before")
            + self.get(node, "last_first.row")
            + 5 * (node.type is NodeType.EARLIER_ANSWER)
        )

    def year_features(self, year: int | None) -> tuple[bool, ...]:
        known, asked = self.table_years, self.graph.query.years
        if year is None:
            return (False,) * len(_YEAR)
        in_table = (True, [year] == known[:1], [year] == known[1:2], [year] == known[-1:])
        if not asked:
            return in_table + (False,) * (len(_YEAR) - len(in_table))
        latest, earliest = max(asked), min(asked)
        return (
            *(*in_table, year in asked, year not in asked, year == latest, year == earliest),
            *(year == asked[0], year == earliest - 1, earliest < year < latest),
        )


def match_features(overlaps: Mapping[Key, Overlap]) -> dict[Key, tuple[float, ...]]:
    """The features of rival rows, columns or passages, from their overlaps with the question."""
    best = max((overlap.strength for overlap in overlaps.values()), default=0.0) or 1.0
    return {
        key: (*overlap, overlap.strength == best, overlap.strength / best)
        for key, overlap in overlaps.items()
    }
