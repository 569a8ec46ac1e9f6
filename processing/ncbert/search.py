"""Programs found from an answer alone. Some give it by chance, so the loss sums over them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ..errors import ExecutionError
from ..graphs.graph import Graph, Node
from ..programs.executor import execute
from ..programs.gold import Gold
from ..programs.gold.arithmetic import Target
from ..programs.gold.extraction import join_spans, word_ranges
from ..programs.operators import Operator
from ..programs.program import Program, Tree, apply, chain, nodes_of, walk
from ..text.numerals import Number
from ..text.scales import FACTORS, Scale
from . import cues
from .bindings import SAME
from .links import Array, ProseLinks
from .options import chosen_option, find_options

Candidate = tuple[Program, Scale]

_MAX_PROGRAMS = 6
_MAX_COUNTS = 2
_MAX_COUNTED = 9
_MARGIN = 1.2  # of relevance, behind the best program
_PAIRED_NUMBERS, _TRIPLED_NUMBERS = 48, 16
_PLACES, _BINDINGS, _EXECUTED = 4, 256, 8
_KEY_MARGIN = 0.25  # of fit, behind the best way to give each option its number or date
_MAX_CHOICES = 3
_PAIRED_DATES = 24
_HUNDRED, _AVG = Tree(Operator.HUNDRED), Tree(Operator.AVG)


def _add(*terms: Node) -> Program:
    return chain(Operator.ADD, sorted(terms, key=lambda node: node.index))


def _in_time(node: Node) -> tuple[int, ...]:
    date = node.date
    return (date.year, date.month, date.day) if date and date.year else (0, node.index)


def _subtract(left: Program, right: Program) -> Program:
    return apply(Operator.SUBTRACT, left, right)


# Each shape is what it computes and how it is written. Later groups are tried if the earlier fail.
_Shape = tuple[int, Callable[..., Array], Callable[..., Program]]
_SHAPES: tuple[tuple[_Shape, ...], ...] = (
    (
        (1, lambda a: 100 - a, lambda a: _subtract(_HUNDRED, a)),
        (2, lambda a, b: a - b, _subtract),
        (2, lambda a, b: a + b, _add),
    ),
    (
        (2, lambda a, b: 100 - a - b, lambda a, b: _subtract(_HUNDRED, _add(a, b))),
        (3, lambda a, b, c: a + b + c, _add),
    ),
    (
        (3, lambda a, b, c: a + b - c, lambda a, b, c: _subtract(_add(a, b), c)),
        (3, lambda a, b, c: a - b - c, lambda a, b, c: _subtract(a, _add(b, c))),
        (4, lambda a, b, c, d: a + b + c + d, _add),
        (2, lambda a, b: (a + b) / 2, lambda *ab: apply(Operator.DIVIDE, _add(*ab), _AVG)),
        (3, lambda a, b, c: (a + b + c) / 3, lambda *abc: apply(Operator.DIVIDE, _add(*abc), _AVG)),
    ),
)


class Search:
    def __init__(self, prose: ProseLinks, relevance: Array) -> None:
        self.graph: Graph = prose.graph
        self.prose, self.quantities, self.relevance = prose, prose.quantities, relevance

    def _plausibility(self, program: Program) -> float:
        nodes = [node.index for node in nodes_of(program)]
        owners = self.quantities.owners[nodes]
        return float(self.relevance[nodes].mean() + 0.5 * (owners == owners[0]).all())

    def _likeliest(self, candidates: Sequence[Candidate], most: int) -> list[Gold]:
        scores = {candidate: self._plausibility(candidate[0]) for candidate in candidates}
        ranked = sorted(scores, key=lambda candidate: -scores[candidate])[:most]
        best = max(scores.values(), default=0.0)
        return [Gold([c[0]], c[1]) for c in ranked if scores[c] >= best - _MARGIN]

    def spans(self, texts: Sequence[str]) -> list[Gold]:
        """A span, or a list of them. Only a span by itself may quote the question."""
        places = [
            list(word_ranges(text, self.graph, question=len(texts) == 1))
            or list(word_ranges(f"{text}'s", self.graph))
            for text in texts
        ]
        if len(texts) > 1:
            places = [sorted(own, key=self._plausibility, reverse=True)[:_PLACES] for own in places]
        lists = join_spans(places)
        return self._likeliest([(program, Scale.NONE) for program in lists], _MAX_PROGRAMS)

    def _gives(self, program: Program) -> tuple[float | None, list[Node]]:
        """Its value, and the first word of each span that it extracts."""
        try:
            result = execute(program, Scale.NONE, self.graph)
        except ExecutionError:
            return None, []
        return result.value, [span.first for span in result.spans]

    def _options(self, text: str) -> tuple[list[Program], Node] | None:
        """The question's options as spans, and the first word of the one that the answer is."""
        nodes, options = self.graph.nodes, list(self.prose.bindings.options)
        if (winner := chosen_option(self.graph.question, text)) is None:
            return None
        for place in map(nodes_of, word_ranges(text, self.graph, question=True)):
            own = range(place[0].index, place[-1].index + 1)
            if [bool(set(own) & set(option)) for option in options] == [
                option is options[winner] for option in options
            ]:  # The answer knows best where its option begins and ends.
                options[winner] = own[1:] if len(own) > 1 and place[0].text == "the" else own
                break
        spans = [
            apply(Operator.SPAN, nodes[own[0]], nodes[own[-1]]) if len(own) > 1 else nodes[own[0]]
            for own in options
        ]
        return spans, nodes[options[winner][0]]

    def choices(self, text: str) -> list[Gold]:
        """Comparisons of the question's options, by the numbers or dates that fit them best."""
        question = self.graph.question
        asked = cues.direction(question, find_options(question))
        if not (asked and (offered := self._options(text))):
            return []
        (options, winner), dated = offered, asked.operator in (Operator.EARLIEST, Operator.LATEST)
        ways, found = self.prose.bindings.keys(dated=dated), []
        # Who kicked more field goals is not told by their lengths.
        is_count = question.words[asked.word].text in ("more", "fewer", "less", "most", "least")
        is_count = is_count and "yard" not in self.graph.query.terms
        for fit, keys in ways:
            by = [self.graph.nodes[key] for key in keys]
            pairs = map(apply, [Operator.DATED if dated else Operator.SIZED] * len(by), options, by)
            program = chain(asked.operator, list(pairs))
            is_likely = fit >= ways[0][0] - _KEY_MARGIN
            is_likely = is_likely and not (is_count and self.quantities.is_yards[list(keys)].any())
            if is_likely and self._gives(program)[1] == [winner]:
                found.append(Gold([program], Scale.NONE))
        return found[:_MAX_CHOICES]

    def durations(self, unit: Operator, length: float) -> list[Gold]:
        """Pairs of dates that lie so far apart, the earlier first."""
        dated = sorted((n for n in self.graph.nodes if n.date), key=self._plausibility)
        found = []
        for pair in combinations(sorted(dated[-_PAIRED_DATES:], key=_in_time), 2):
            with suppress(ExecutionError):
                if unit.definition.run(*(node.date for node in pair)) == length:
                    found.append((apply(unit, *pair), Scale.NONE))
        return self._likeliest(found, _MAX_CHOICES)

    def ranks(self, value: float) -> list[Gold]:
        """The largest, smallest or n-th of the numbers that the question is most likely about."""
        if not (rank := cues.rank(self.graph.question.text)):
            return []
        asked, programs = self.prose.asked, []
        for kind in np.unique(asked[asked >= 0]):
            members = [self.graph.nodes[index] for index in np.flatnonzero(asked == kind)]
            place = Tree(Operator(str(rank[1])))
            program = apply(rank[0], chain(Operator.JOIN, members), place)
            if len(members) > 1 and self._gives(program)[0] == value:
                programs.append(Gold([program], Scale.NONE))
        return programs

    def could_count(self, program: Program) -> bool:
        """Whether it is a stated number of things, or a sum of some."""
        found, nodes = self.quantities, [node.index for node in nodes_of(program)]
        is_measure = found.is_yards | found.is_score | found.is_day | found.is_year
        operators = {symbol for symbol in walk(program) if isinstance(symbol, Operator)}
        return operators <= {Operator.ADD} and not is_measure[nodes].any()

    def numbers(self, answer: Number, answer_type: str | None) -> list[Gold]:
        """Every way to a number that its type allows. DROP's type, `number`, allows them all."""
        may_be_count = answer_type in ("count", "number")
        counts = self._likeliest(self._counts(answer.value), _MAX_COUNTS) if may_be_count else []
        if answer_type == "count":
            return counts
        found: list[Candidate] = [
            (node, node.unit or answer.scale)
            for node in self.graph.nodes
            if node.number
            and (node.number.value == answer.value or node.number.in_ones == answer.in_ones)
        ]
        for shapes in _SHAPES:
            if shapes is _SHAPES[0] or not found:
                found += [c for shape in shapes for c in self._calculations(shape, answer)]
        return self._likeliest(found, _MAX_PROGRAMS - len(counts)) + counts

    def _calculations(self, shape: _Shape, answer: Number) -> Iterator[Candidate]:
        arity, compute, write = shape
        found = self.quantities
        numbers = np.flatnonzero((found.kinds >= 0) & (found.values != 0))
        numbers = numbers[np.argsort(-self.relevance[numbers], kind="stable")]
        numbers = numbers[: _PAIRED_NUMBERS if arity < 3 else _TRIPLED_NUMBERS]
        # "How many million more?" is answered in millions, and "how many more?" in ones.
        written = np.array([(self.graph.nodes[i].number or answer).value for i in numbers])
        hits = np.zeros((len(numbers),) * arity, dtype=bool)
        for values, wanted in ((found.values[numbers], answer.in_ones), (written, answer.value)):
            hits |= np.abs(compute(*np.ix_(*[values] * arity)) - wanted) < 0.0051
        programs: dict[Program, None] = {}
        for indices in numbers[np.argwhere(hits)[:_BINDINGS]].tolist():
            # A year goes only with a year, and a day with a day.
            kinds = {min(kind, 2) for kind in found.kinds[indices]}
            if len(set(indices)) == arity and len(kinds) == 1:
                programs[write(*(self.graph.nodes[index] for index in indices))] = None
        for program in sorted(programs, key=self._plausibility, reverse=True)[:_EXECUTED]:
            if (scale := self._scale(program, answer)) is not None:
                yield program, scale

    def _scale(self, program: Program, answer: Number) -> Scale | None:
        """The scale in which a program gives the answer."""
        units = [node.unit for node in nodes_of(program) if node.unit]
        targets = [Target(answer.in_ones / FACTORS.get(unit, 1), unit) for unit in units[:1]]
        met = (
            t
            for t in (*targets, Target(answer.value, answer.scale))
            if t.is_met_by(program, self.graph)
        )
        return next((target.scale for target in met), None)

    def _counts(self, count: float) -> list[Candidate]:
        """The mentions of a word of the question: all, or those that one or two conditions pick."""
        if not 1 <= count <= _MAX_COUNTED:
            return []
        graph, found = self.graph, self.quantities
        mentions: dict[str, list[int]] = defaultdict(list)
        for node in graph.nodes:
            if found.in_text[node.index] and node.terms and not node.number:
                mentions[SAME.get(node.terms[0], node.terms[0])].append(node.index)
        terms = dict.fromkeys(SAME.get(term, term) for term in graph.query.terms)
        asked = [term for term in terms if term in mentions]
        conditions = list(self._conditions([mentions[term] for term in asked]))
        either = [(), *combinations(conditions, 1), *combinations(conditions, 2)]
        countable = [np.array(mentions[term]) for term in asked if self._is_plural(term)]
        for held in either:
            for nodes in countable:
                kept = nodes[np.all([np.ones(len(nodes), bool), *(c[nodes] for c in held)], 0)]
                if len(kept) == count and len(nodes) > 1:
                    items = chain(Operator.JOIN, [graph.nodes[index] for index in kept])
                    return [(apply(Operator.COUNT, items), Scale.NONE)]
        return []

    def _is_plural(self, term: str) -> bool:
        """Whether the question has this term as a plural, which is what it would count."""
        words = self.graph.question.words
        plurals = (
            w.terms[0]
            for w in words
            if w.terms and w.text.endswith("s") and (w.text[0].islower() or w.text[:-1].isupper())
        )
        return any(SAME.get(plural, plural) == term for plural in plurals)

    def _conditions(self, mentions: Sequence[list[int]]) -> Iterator[NDArray[np.bool_]]:
        """Being near another word of the question, or past one of its numbers."""
        found = self.quantities
        for nodes in mentions:
            yield np.isin(found.clauses, found.clauses[nodes])
            yield np.isin(found.owners, found.owners[nodes])
        amounts = found.amount_values
        for limit in found.limits[:2]:
            yield from (amounts > limit, amounts < limit, amounts >= limit, amounts <= limit)
