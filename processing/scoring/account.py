"""Which of the things that a question names a working accounts for, and which it leaves out."""

from collections.abc import Iterator
from functools import cached_property

from ..documents.exhibit import Exhibit
from ..documents.glossary import Mention
from ..graphs.derived import Derived
from ..graphs.graph import Graph, Node, NodeType, Turn
from ..graphs.names import NamedPeriod
from ..programs.evidence import Cells
from ..programs.executor import Result
from ..programs.program import nodes_of
from ..tables.structure import Cell
from ..text.matching import is_run_of
from ..text.periods import Period, Relation, relate
from .foundations import foundations

Place = tuple[Exhibit, Cell]

CLOSE = 0.9  # how near words must come to a glossary's entry to be sure of it
_MAX_MEMBERS = 24  # of a range whose labels and periods are looked at one by one


class Account:
    """One result, set against the question.

    Attributes:
        nodes: The leaves of its program.
        figures: The single cells among them.
        steps: All those of its working.
        foundations: The earlier turns that it builds on.
    """

    def __init__(self, graph: Graph, result: Result) -> None:
        self.graph, self.result = graph, result
        self.nodes = nodes_of(result.program) if result.program else []
        self.words = graph.words_of(graph.nodes[0])
        self.steps = list(result.working.walk()) if result.working else []
        anchors = {step.node for step in self.steps if step.operator}
        self.figures = [n for n in self.nodes if n.type is NodeType.CELL and n not in anchors]
        self.foundations = foundations(graph, self.nodes)
        self.metrics = [*{n.exhibit: None for n in self.nodes if isinstance(n.exhibit, Derived)}]

    @cached_property
    def places(self) -> list[Place]:
        """The cells that were pointed at, and some of each range's."""
        anchors = {n for n in self.nodes if n.type is NodeType.CELL} - set(self.figures)
        nodes = [*self.nodes, *(span.first for span in self.result.spans[:_MAX_MEMBERS])]
        nodes += [c for n in self.nodes if isinstance(n.source, Turn) for c in n.source.cells]
        places = [
            (node.exhibit, node.passage.cell)
            for node in nodes
            if node.exhibit and node.passage.cell
            if node not in anchors or isinstance(node.exhibit, Derived)
        ]
        for item in self.result.evidence:
            if isinstance(item, Cells):
                places += [(item.exhibit, cell) for cell in item.cells[:_MAX_MEMBERS]]
        return places

    @cached_property
    def names(self) -> set[Place]:
        """The labels and headers that say what those cells are."""
        return {
            (exhibit, name) for exhibit, cell in self.places for name in self._names(exhibit, cell)
        }

    @cached_property
    def _looked_up(self) -> set[Cell | None]:
        quoted = (span.first for span in self.result.spans if span.first in self.nodes)
        return {node.passage.cell for node in (*self.figures, *quoted)}

    def _names(self, exhibit: Exhibit, cell: Cell) -> Iterator[Cell]:
        structure = exhibit.structure
        yield from (cell, *structure.headers(cell), *structure.parents.get(cell[0], ()))
        # The labels of a list's records are accounted for by a condition, not by being summed.
        labels = structure.labels.get(cell[0], ())
        if len(labels) == 1 or cell in self._looked_up:
            yield from (name for label in labels for name in (label, *structure.headers(label)))

    @cached_property
    def terms(self) -> set[str]:
        terms = {term for exhibit, cell in self.names for term in exhibit.structure.terms(cell)}
        terms.update(term for exhibit, _ in self.places for term in exhibit.title_terms)
        return terms.union(*(n.passage.terms for n in self.nodes if n.type is NodeType.TEXT_WORD))

    @cached_property
    def entries(self) -> set[str]:
        items = self.graph.names.items
        return {name for place in self.names if items for name in items.read(*place)}

    @cached_property
    def used_words(self) -> set[int]:
        """The question's words that are operands, or that name something which was used."""
        used = {node.offset for node in self.nodes if node.type is NodeType.QUESTION_WORD}
        used.update(w.offset for w in self.words if w.terms and self.terms.issuperset(w.terms))
        for term in self.graph.names.terms:
            if term.entry.name in self.entries:
                used.update(range(term.first_word, term.last_word + 1))
        for named in self.graph.names.periods:
            if named not in self.unused_periods:
                used.update(named.words)
        return used

    @cached_property
    def undated_words(self) -> list[Node]:
        dated = {word for named in self.graph.names.periods for word in named.words}
        return [word for word in self.words if word.offset not in dated]

    @cached_property
    def unused_periods(self) -> list[NamedPeriod]:
        pointed = {node.offset for node in self.nodes if node.periods and not node.source}
        years = {y for n in self.nodes if n.type is NodeType.TEXT_WORD for y in n.passage.years}
        held = {(exhibit, exhibit.period(cell)) for exhibit, cell in self.places}
        return [
            named
            for named in self.graph.names.periods
            if named.words.start not in pointed
            and named.period.year not in years
            and not any(_fits(_relate(named.period, *one)) for one in held)
        ]

    @cached_property
    def absent_periods(self) -> list[NamedPeriod]:
        """The unused periods that no table which was read has, nor any part of."""
        held = [(part.exhibit, period) for part in self.graph.parts for period in part.periods]
        return [
            named
            for named in self.unused_periods
            if held and not any(_fits(_relate(named.period, *one)) for one in held)
        ]

    @cached_property
    def unasked_figures(self) -> list[Node]:
        """The figures of a period that the question neither names nor follows on from."""
        asked = [named.period for named in self.graph.names.periods]

        def is_asked(exhibit: Exhibit, held: Period) -> bool:
            found = [relate(period, held, exhibit.calendar) for period in asked]
            is_between = any(r.after for r in found) and any(r.before for r in found)
            return is_between or any(_fits(r) or r.just_before or r.year_before for r in found)

        return [
            node
            for node in (self.figures if asked else ())
            if node.exhibit and node.passage.cell
            if (held := node.exhibit.period(node.passage.cell)) and not is_asked(node.exhibit, held)
        ]

    @cached_property
    def unused_labels(self) -> list[Node]:
        """The labels, values and headers that the question spells out, and the working ignores."""
        left = {term for w in self.words if w.offset not in self.used_words for term in w.terms}
        named = {
            node.terms: node
            for node in reversed(self.graph.cells)
            if node.type in (NodeType.ROW_HEADER, NodeType.COLUMN_HEADER)
            and left.intersection(node.terms)
            and is_run_of(node.terms, self.graph.query.terms)
        }
        return list(named.values())[::-1]

    @cached_property
    def unused_terms(self) -> list[Mention]:
        return [
            term
            for term in self.graph.names.terms
            if not self.used_words.issuperset(range(term.first_word, term.last_word + 1))
        ]

    @cached_property
    def unused_numbers(self) -> list[Node]:
        """Amounts, counts and ranks. A constant of the same value stands for one."""
        constants = {step.value for step in self.steps if step.is_constant and not step.inputs}
        return [
            word
            for word in self.undated_words
            if (word.number or word.count) and word.count not in constants
            if word.offset not in self.used_words
        ]

    @cached_property
    def blank_cells(self) -> list[Place]:
        blanks = dict.fromkeys(node for node in self.nodes if node.is_blank)
        return [(n.exhibit, n.passage.cell) for n in blanks if n.exhibit and n.passage.cell]


def _relate(asked: Period, exhibit: Exhibit, held: Period | None) -> Relation | None:
    return relate(asked, held, exhibit.calendar) if held else None


def _fits(relation: Relation | None) -> bool:
    return bool(relation and (relation.inside or relation.ends_alike))
