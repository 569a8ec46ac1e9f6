"""Which numbers and dates of the text go with which words of the question."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from ..graphs.graph import Graph
from ..graphs.relations import Edges, Relation
from .options import find_options
from .quantities import Quantities

Array = NDArray[np.float64]

_TIES = ("before", "after", "own", "date")  # where a figure stands, seen from a word
_RELATIONS = (
    Relation.NUMBER_BEFORE_MENTION,
    Relation.NUMBER_AFTER_MENTION,
    Relation.NUMBER_OF_MENTION,
    Relation.DATE_OF_MENTION,
)
BINDING_GROUPS = {
    **{f"bound_{tie}": ("recall", "relative", "rarest", "position") for tie in _TIES},
    "mention": ("weight", "phrase"),
    "calendar": ("start", "day", "month"),
    "choice": ("inside", "start", "end", "fit", "key"),
}
SAME = {"td": "touchdown", "tds": "touchdown", "fg": "goal", "fgs": "goal", "yd": "yard"}
_STEM = 5  # letters, in which "German" and "Germany" agree
_REACH = 8  # words, over which a tie falls to a half
_KEYS = 4  # tried for each option


def _stem(terms: tuple[str, ...]) -> str:
    term = SAME.get(terms[0], terms[0]) if terms else ""
    return term[:_STEM] if term.isalpha() else term


class Bindings:
    """For Q words of the question and N nodes.

    Attributes:
        mentions: [Q, N] the words of the text that are like each.
        weights: [Q] the fewer its mentions, the more a word says.
        ties: [ties, Q, N] how closely a number, or a date's first word, goes with a mention.
        options: The nodes of each thing that the question offers to choose from.
        relevance: [N] for a number or a date, how well it is tied, from 0 to 1.
    """

    def __init__(self, graph: Graph, found: Quantities) -> None:
        self.graph, self.found = graph, found
        ids: dict[str, int] = {"": 0}
        stems = [_stem(node.terms) if node.word else "" for node in graph.nodes]
        self.stems = np.array([ids.setdefault(stem, len(ids)) for stem in stems])
        asked = self.stems[1 : 1 + len(graph.question.words), None]
        self.mentions = (asked == self.stems) & (asked > 0) & found.in_text
        counts = self.mentions.sum(1)
        self.weights = (counts > 0) / np.sqrt(np.maximum(counts, 1)) / (asked == asked.T).sum(1)
        # For each word of a date in the text, the first one. Else -1.
        self.dates = np.full(len(stems), -1)
        for node in graph.nodes:
            if node.date and node.owner:
                self.dates[node.index : node.index + len(node.date.words)] = node.index
        self.ties = self._ties()
        self.options = [range(o.start + 1, o.stop + 1) for o in find_options(graph.question)]
        self._amounts = (self.ties[:3] * np.array([0.6, 0.7, 1])[:, None, None]).max(0)
        fits = self.weights @ self._amounts, self._of_dates(self.weights @ self.ties[3])
        self.relevance = np.max([fit / (fit.max() or 1) for fit in fits], 0)

    def _of_dates(self, values: Array) -> Array:
        """What each date's first word has, for all its words."""
        return (values[self.dates].T * (self.dates >= 0)).T

    def _ties(self) -> Array:
        found, size = self.found, len(self.stems)
        words, amounts = np.flatnonzero(self.mentions.any(0)), np.flatnonzero(found.is_amount)
        ties = np.zeros((len(_TIES), len(words), size))
        gaps = amounts - words[:, None]
        closeness = (found.owners[words, None] == found.owners[amounts]) / (1 + abs(gaps) / _REACH)
        # Of each kind of number, only the nearest on either side is tied to a word.
        alike = found.kinds[amounts, None] == found.kinds[amounts]
        later = np.triu(alike, 1).astype(float)
        ties[0][:, amounts] = closeness * ((gaps < 0) & ((gaps < 0) @ later.T == 0))
        ties[1][:, amounts] = closeness * ((gaps > 0) & ((gaps > 0) @ later == 0))
        ties[2] = np.maximum(ties[0], ties[1]) * (found.clauses[words, None] == found.clauses)

        # A word falls under the dates on either side in its sentence, or else the last one before.
        is_start = self.dates == np.arange(size)
        last = np.maximum.accumulate(np.where(is_start, np.arange(size), -1))
        following = np.minimum.accumulate(np.where(is_start, np.arange(size), size - 1)[::-1])[::-1]
        nearest, rows = found.nearest(is_start)[words], np.arange(len(words))
        for dates in (last[words], following[words], nearest):
            is_beside = is_start[dates] & (found.owners[dates] == found.owners[words])
            ties[3, rows, dates] = is_beside * np.where(dates == nearest, 1, 0.7)
        undated = (nearest < 0) & (last[words] >= 0)
        ties[3, rows[undated], last[words][undated]] = 0.5
        own = self.mentions[:, words]
        return np.stack([ties[:, row].max(1, initial=0) for row in own], 1)

    def fits(self, *, dated: bool) -> Array:
        """[options, N] how well each number or date would serve as each option's."""
        ties = self.ties[3] if dated else self._amounts
        members = np.zeros((len(self.options), len(self.weights)), dtype=bool)
        for row, option in zip(members, self.options, strict=True):
            row[option.start - 1 : option.stop - 1] = True
        stems = self.stems[1 : 1 + len(self.weights)]
        is_shared = (members @ (stems[:, None] == stems)).sum(0) > 1
        own = (members * self.weights * np.where(is_shared, 0.2, 1)) @ ties
        context = (self.weights * ~members.any(0)) @ ties
        fits = own * (1 + 0.3 * np.minimum(context, 1))
        if not dated:  # The 18 of "18 to 24" names a group, and is not its size.
            fits *= ~self.mentions[members.any(0)].any(0)
        return fits / np.maximum(fits.max(1, keepdims=True, initial=0), 1e-9)

    def keys(self, *, dated: bool) -> list[tuple[float, tuple[int, ...]]]:
        """The ways to give each option a number or a date of its own, the best fit first."""
        fits, kinds = self.fits(dated=dated), self.found.kinds
        best = [[i for i in np.argsort(-fit)[:_KEYS].tolist() if fit[i] > 0] for fit in fits]
        ways = []
        for nodes in product(*best) if 0 < len(best) <= _KEYS else ():
            if len(set(nodes)) == len(nodes):
                is_alike = not dated and len(set(kinds[list(nodes)])) == 1
                is_near = len(set(self.found.owners[list(nodes)])) == 1 and not dated
                fit = fits[range(len(nodes)), nodes].mean() + 0.3 * is_alike + 0.1 * is_near
                ways.append((float(fit), nodes))
        return sorted(ways, reverse=True)

    def _best_keys(self) -> list[tuple[range, int]]:
        ways = (way for dated in (False, True) for _, way in self.keys(dated=dated)[:1])
        return [pair for way in ways for pair in zip(self.options, way, strict=True)]

    def features(self) -> Array:
        """[N, features], in the order of `BINDING_GROUPS`."""
        nodes, groups = self.graph.nodes, []
        places = np.linspace(0, 1, len(self.weights))
        for tie in self.ties * self.weights[:, None]:
            recall = tie.sum(0)
            shares = recall / (self.weights.sum() or 1), recall / (recall.max() or 1)
            position = places @ tie / np.maximum(recall, 1e-9)
            groups.append(np.stack([*shares, tie.max(0), position], 1))
        groups[-1] = self._of_dates(groups[-1])

        weight = (self.mentions * self.weights[:, None]).max(0)
        weight[1 : 1 + len(self.weights)] = self.weights
        pairs = (self.mentions[:-1, :-1] & self.mentions[1:, 1:]).any(0)
        groups.append(np.stack([weight, np.append(pairs, 0) | np.append(0, pairs)], 1))
        dates = [(1, n.date.day > 0, n.date.month > 0) if n.date else (0, 0, 0) for n in nodes]

        choice = np.zeros((len(nodes), len(BINDING_GROUPS["choice"])))
        for option in self.options:
            choice[option, 0] = choice[option[0], 1] = choice[option[-1], 2] = 1
        if self.options:
            choice[:, 3] = np.maximum(self.fits(dated=False), self.fits(dated=True)).max(0)
            choice[[node for _, node in self._best_keys()], 4] = 1
        return np.hstack([*groups, np.array(dates), choice])

    def draw(self, edges: Edges) -> None:
        for relation, tie in zip(_RELATIONS, self.ties, strict=True):
            words, figures = ((tie > 0) & ~self.mentions).nonzero()
            edges.draw(relation, words + 1, figures)
        for option, node in self._best_keys() if self.options else ():
            edges.draw(Relation.KEY_OF_OPTION, list(option), node)
