"""Link features and relations for prose: how its numbers and dates compare with one another."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..graphs.graph import Graph
from ..graphs.links import LINK_FEATURES, Links
from ..graphs.relations import Relation, draw_edges
from .bindings import BINDING_GROUPS, Bindings
from .quantities import Quantities
from .quarters import QUARTER_FEATURES, quarter_features

Array = NDArray[np.float64]

_ORDER = ("known", "rank", "largest", "second_largest", "smallest", "second_smallest")
_GROUPS = {
    "place": ("in_question", "position", "entity", "hyphen_after", "spelt_out", "year", "day"),
    "clause": ("recall", "relative", "best", "position"),
    "of_kind": _ORDER,  # a number among those of its kind; a word takes its nearest amount's
    "of_asked": (*_ORDER, "first", "last"),  # among those whose next words match the question best
    "limit": ("above", "below"),  # against the numbers of the question
    "date": _ORDER,
    "option": ("named", "matched", "first", "earlier", "later", "larger", "smaller"),
    **BINDING_GROUPS,
    "quarter": QUARTER_FEATURES,
}
# The groups of RegHNT's features that prose has too
_OF_TEXT = (
    *("form", "word", "found", "number", "unit", "own", "sentence", "year", "row_year"),
    *("text_mentions", "question_unit", "question"),
)
_SHARED = [
    name
    for name in LINK_FEATURES
    if name.partition(".")[0] in _OF_TEXT
    and name != "sentence.starts_paragraph"  # How a text is divided must not matter.
]
PROSE_FEATURES = [*_SHARED, *(f"{g}.{name}" for g, names in _GROUPS.items() for name in names)]
_COLUMNS = {name: column for column, name in enumerate(PROSE_FEATURES)}
_FOLLOWING = 4  # words that say what a number counts


def _order(values: Array, groups: NDArray[np.int64]) -> Array:
    """Where each value stands among the distinct ones of its group. Group -1 is none."""
    features = np.zeros((len(values), len(_ORDER)))
    for group in np.unique(groups[groups >= 0]):
        distinct, ranks = np.unique(values[groups == group], return_inverse=True)
        top = len(distinct) - 1
        ends = (ranks == top, ranks == top - 1, ranks == 0, ranks == 1)
        features[groups == group] = np.stack([ranks >= 0, ranks / max(top, 1), *ends], 1)
    return features


class ProseLinks:
    """The features of one graph. `matches[n, t]` is the weight of question term t in node n."""

    def __init__(self, graph: Graph) -> None:
        self.graph, self.quantities = graph, Quantities(graph)
        self.terms = {term: column for column, term in enumerate(graph.query.positions)}
        self.matches = np.zeros((len(graph.nodes), len(self.terms)))
        for node in graph.nodes:
            for term in self.terms.keys() & node.terms if node.word else ():
                self.matches[node.index, self.terms[term]] = 1
        counts = self.matches[self.quantities.in_text].sum(0)
        self.weights = (counts > 0) / np.sqrt(np.maximum(counts, 1))
        self.clause = self._clauses()
        self.bindings = Bindings(graph, self.quantities)
        # The kind of each number whose next words match the question best, and else -1.
        kinds = np.where(self.quantities.in_text, self.quantities.kinds, -1)
        fit = np.ceil(self._nearby(np.ones(len(self.terms)), 0, _FOLLOWING)) * (kinds >= 0)
        self.asked = np.where((fit == fit.max()) & (fit > 0), kinds, -1)

    def _clauses(self) -> Array:
        found = self.quantities
        held = np.zeros_like(self.matches)
        np.maximum.at(held, found.clauses[found.in_text], self.matches[found.in_text])
        held = held[found.clauses] * self.weights * found.in_text[:, None]
        recall = held.sum(1)
        best = recall.max() or 1.0
        position = held @ list(self.graph.query.positions.values()) / np.maximum(recall, 1e-9)
        whole = self.weights.sum() or 1.0
        return np.stack([recall / whole, recall / best, recall == best, position], 1)

    def _nearby(self, columns: Array, before: int, after: int) -> Array:
        """For each node, the weight of the distinct question terms around it in its sentence."""
        owners, held = self.quantities.owners, np.zeros_like(self.matches)
        for step in range(-before, after + 1):
            others = np.clip(np.arange(len(held)) + step, 0, len(held) - 1)
            fading = (owners[others] == owners) * (1 - 0.02 * abs(step))
            held = np.maximum(held, self.matches[others] * fading[:, None])
        return held @ columns * self.quantities.in_text

    def _numbers(self) -> list[Array]:
        found, count = self.quantities, len(self.matches)
        kinds, asked = np.where(found.in_text, found.kinds, -1), self.asked
        ends = np.zeros((count, 2))
        if len(places := np.flatnonzero(asked >= 0)):
            ends[places[[0, -1]], [0, 1]] = 1
        limits = found.limits
        passes = np.zeros((count, 2))
        if len(limits):
            passes = np.stack([found.values > limits.min(), found.values < limits.max()], 1)
        source = np.where(kinds >= 0, np.arange(count), found.amounts)
        rows = (_order(found.values, kinds), _order(found.values, asked), ends, passes)
        return [features[source] * (source >= 0)[:, None] for features in rows]

    def _alternatives(self) -> list[range]:
        """The words on either side of the question's last "or"."""
        question = self.graph.question
        words = question.words
        middles = [i for i, word in enumerate(words[1:-1], 1) if word.text.lower() == "or"]
        if not middles:
            return []
        middle = middles[-1]
        marks = ["", *(question.source[word.end] for word in words[:-1])]  # before each word
        strong = [i for i in range(middle) if marks[i] in (":", ";", "?")]
        commas = [i for i in range(middle) if marks[i] == ","]
        stop = next((i for i in range(middle + 2, len(words)) if marks[i] in (",", ":")), None)
        if stop and not (strong or commas):  # "Irish or German, which was larger?"
            return [range(1, middle + 1), range(middle + 2, stop + 1)]
        first = (strong[-1:] or commas or [max(2 * middle - len(words) + 1, 1)])[0]
        return [range(first + 1, middle + 1), range(middle + 2, len(words) + 1)]

    def _options(self) -> Array:
        """How the places that two alternatives match compare, by position, date and number."""
        found, features = self.quantities, np.zeros((len(self.matches), len(_GROUPS["option"])))
        sides = self._alternatives()
        named = [self.matches[side].any(0) for side in sides]
        places = []
        for side, own, other in zip(sides, named, named[::-1], strict=True):
            columns = self.weights * own * np.where(other, 0.3, 1)
            fit = self._nearby(columns, 6, 6) * ((self.matches @ (own & ~other)) > 0)
            features[side, 0] = 1
            places.append(int(fit.argmax()))
        if not places or not all(places):
            return features
        for side, own, place, rival in zip(sides, named, places, places[::-1], strict=True):
            around = np.flatnonzero(self.matches @ own * (found.clauses == found.clauses[place]))
            dates, sizes = found.dates[[place, rival]], found.amount_values[[place, rival]]
            features[[*side, *around], 1:] = (
                *(True, place < rival, dates[0] < dates[1], dates[0] > dates[1]),
                *(sizes[0] > sizes[1], sizes[0] < sizes[1]),
            )
        return features

    def features(self, links: Links, entities: NDArray[np.bool_], names: Sequence[str]) -> Array:
        """The features that a checkpoint was trained on, in its order."""
        found, nodes = self.quantities, self.graph.nodes
        asked = found.owners == 0
        position = np.where(asked, asked.cumsum() / asked.sum(), (~asked).cumsum() / (~asked).sum())
        hyphens = [
            bool(n.word and n.passage.source.startswith(("-", "–"), n.word.end)) for n in nodes
        ]
        spelt = [bool(node.number and node.text[0].isalpha()) for node in nodes]
        place = np.stack(
            [asked, position, entities, hyphens, spelt, found.is_year, found.is_day], 1
        )
        dates = _order(found.dates, np.where(np.isnan(found.dates), -1, 0))
        parts = [links.to_array(_SHARED), place, self.clause, *self._numbers(), dates]
        parts += [self._options(), self.bindings.features(), quarter_features(self.graph)]
        return np.hstack(parts)[:, [_COLUMNS[name] for name in names]]

    def relevance(self, links: Links) -> Array:
        """A rough guess at whether the question is about each node, to rank rival programs."""
        named = (self.quantities.owners == 0) * 1.5
        near = 1.5 * self.clause[:, 1] + links.feature("sentence.score")
        return named + near + self.bindings.relevance

    def relations(self, names: Sequence[str]) -> NDArray[np.uint8]:
        """The edge id of each pair of nodes."""
        found, edges = self.quantities, draw_edges(self.graph, names)
        ids: dict[tuple[str, ...], int] = {}
        terms = np.array([ids.setdefault(node.terms, len(ids)) for node in self.graph.nodes])
        words = np.flatnonzero(found.in_text & (terms != ids.get((), -1)))
        repeats = np.triu(terms[words, None] == terms[words], 1)
        edges.draw_where(Relation.REPEATED_WORD, words, repeats)
        numbers = np.flatnonzero(found.kinds >= 0)
        values, kinds = found.values[numbers], found.kinds[numbers]
        larger = values[:, None] < values
        edges.draw_where(Relation.EQUAL_NUMBER, numbers, np.triu(values[:, None] == values, 1))
        edges.draw_where(Relation.LARGER_NUMBER, numbers, larger)
        edges.draw_where(Relation.LARGER_OF_KIND, numbers, larger & (kinds[:, None] == kinds))
        self.bindings.draw(edges)
        return edges.ids
