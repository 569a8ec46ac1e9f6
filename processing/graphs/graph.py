"""Graph construction (section 3.1): the nodes for one question about one document."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..documents.document import Document
from ..documents.exhibit import Exhibit
from ..tables.roles import RowKind
from ..tables.structure import Cell
from ..text.dates import Date
from ..text.matching import Query
from ..text.numerals import Number
from ..text.passage import Passage, Word
from ..text.periods import Period, Relation, relate
from ..text.scales import Scale
from .excerpts import blanks_of
from .names import Names
from .ranking import Ranking
from .selection import Budget, Selection, select

Value = TypeVar("Value")

_MAX_CELL_WORD_NODES = 24


class NodeType(StrEnum):
    """The seven types of Appendix A, then those that this package adds."""

    QUESTION_WORD = auto()
    ROW_HEADER = auto()
    COLUMN_HEADER = auto()
    CELL = auto()
    TIME = auto()
    TEXT_WORD = auto()
    SENTENCE = auto()
    QUESTION = auto()  # the paper's <CLS>
    CELL_WORD = auto()  # lets an answer be part of a cell: the year of "June 30, 2019"
    EARLIER_ANSWER = auto()  # the figure that an earlier turn of a conversation gave
    EARLIER_WORD = auto()  # an operand that the question before gave


_GIVEN = (NodeType.QUESTION_WORD, NodeType.EARLIER_WORD)


@dataclass(eq=False, slots=True)
class Node:
    """A whole passage, or one word of it.

    Attributes:
        index: Its place in the graph, or -1 for a cell that only a range operation reaches.
        owner: The index of the node that stands for its whole passage.
        offset: Which word of the passage it is, or -1.
        unit: The scale of its number, where the document states one.
        exhibit: The table in whose grid it stands.
        periods, count: What a word of the question names.
        date: In prose, the date that begins with this word.
        source: What a node of a conversation stands for: a turn, or a word of the last question.
        is_blank: Whether it is a gap in a table. It borrows a neighbour's number, so that the model
            points at it when it is asked for, and not at the next best figure.
    """

    type: NodeType
    passage: Passage
    index: int = -1
    owner: int = -1
    offset: int = -1
    number: Number | None = None
    unit: Scale | None = None
    exhibit: Exhibit | None = None
    periods: tuple[Period, ...] = ()
    count: int | None = None
    source: "Turn | Node | None" = None
    date: Date | None = None
    is_blank: bool = False
    word: Word | None = field(init=False)

    def __post_init__(self) -> None:
        self.word = self.passage.words[self.offset] if self.offset >= 0 else None

    @property
    def terms(self) -> tuple[str, ...]:
        return (self.word or self.passage).terms

    @property
    def text(self) -> str:
        return (self.word or self.passage).text

    @property
    def is_figure(self) -> bool:
        """Whether it is a cell with a number of its own."""
        return self.type is NodeType.CELL and self.number is not None and not self.is_blank

    @property
    def is_given(self) -> bool:
        """Whether it comes from a question, and not from the document."""
        return self.type in _GIVEN

    @property
    def period(self) -> Period | None:
        """That of a cell."""
        cell = self.passage.cell
        return self.exhibit.period(cell) if self.exhibit and cell else None


@dataclass(frozen=True, eq=False)
class Turn:
    """An earlier question of a conversation, and how it was answered.

    Attributes:
        operators, leaves: Those of its program, in prefix order.
        cells: The cells among the leaves, and those behind any earlier answer among them.
        quoted: The labels that are its answer.
        number, unit, period: Of the figure that is its answer.
        working: The executor's step that gives that figure.
    """

    question: str
    score: float
    operators: tuple[str, ...]
    leaves: tuple[Node, ...]
    cells: tuple[Node, ...]
    quoted: tuple[Node, ...] = ()
    number: Number | None = None
    unit: Scale | None = None
    period: Period | None = None
    working: Any = None


@dataclass(eq=False)
class Part:
    """The nodes of one table, and the rows that are read across."""

    exhibit: Exhibit
    rows: list[int]
    cells: dict[Cell, Node] = field(default_factory=dict)

    @cached_property
    def indices(self) -> NDArray[np.intp]:
        """Those of the cells' nodes."""
        return np.array([node.index for node in self.cells.values()], dtype=np.intp)

    def once(self, find: Callable[..., Value], *arguments: Hashable) -> Value:
        """`find(self, *arguments)`, which is kept for other questions that read the same cells.

        It must not depend on the question, and so not on the indices of nodes.
        """
        findings = self.exhibit.findings(self._contents, *arguments)
        if find not in findings:
            findings[find] = find(self, *arguments)
        return findings[find]

    @cached_property
    def _contents(self) -> Hashable:
        numbers = tuple(node.number for node in self.cells.values())  # A blank borrows its own.
        return tuple(self.rows), tuple(self.cells), numbers

    @cached_property
    def periods(self) -> dict[Period, list[int]]:
        """The indices of the nodes that are of each period, or name it."""
        return {held: self.indices[own].tolist() for held, own in self.once(_by_period).items()}


def _by_period(part: Part) -> dict[Period, list[int]]:
    places: dict[Period, list[int]] = {}
    for place, cell in enumerate(part.cells):
        if period := part.exhibit.period(cell):
            places.setdefault(period, []).append(place)
    return places


@dataclass(eq=False)
class Graph:
    """Nodes in reading order: the question, the tables, the text, and those of earlier turns.

    A passage precedes its words.
    """

    document: Document
    question: Passage
    query: Query
    names: Names
    selection: Selection
    nodes: list[Node] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    sentences: list[Node] = field(default_factory=list)
    turns: Sequence[Turn] = ()
    earlier: list[Node] = field(default_factory=list)

    @cached_property
    def cells(self) -> list[Node]:
        """The nodes of whole cells, of all the tables."""
        return [node for part in self.parts for node in part.cells.values()]

    @cached_property
    def text_words(self) -> list[Node]:
        return [word for sentence in self.sentences for word in self.words_of(sentence)]

    @cached_property
    def period_relations(self) -> dict[Part, list[list[Relation]]]:
        """How each period of each table stands to each that the question names."""
        asked = [named.period for named in self.names.periods]
        return {
            part: [[relate(p, held, part.exhibit.calendar) for p in asked] for held in part.periods]
            for part in self.parts
        }

    def words_of(self, owner: Node) -> list[Node]:
        """The word nodes of a passage's node."""
        first = owner.index + 1
        has_words = first < len(self.nodes) and self.nodes[first].owner == owner.index
        return self.nodes[first : first + len(owner.passage.words)] if has_words else []

    def anchors(self) -> list[int]:
        """For each node, the one that says what it is about: a row label, or its own passage."""
        anchors = [node.owner for node in self.nodes]
        for part in self.parts:
            for (row, _), node in part.cells.items():
                if node.type is NodeType.CELL:
                    labels = filter(None, map(part.cells.get, part.exhibit.structure.labels[row]))
                    anchors[node.index] = next(labels, node).index
        return anchors

    def runs(self) -> list[int]:
        """For each node, the unbroken stretch of words within which a span may run, or -1."""
        run_of = {node.index: node.index for node in self.cells}
        previous = None
        for number, node in zip(self.selection.sentences, self.sentences, strict=True):
            place = (node.passage.paragraph, node.passage.cell, node.exhibit)
            follows = previous is not None and previous[:2] == (number - 1, place)
            run_of[node.index] = previous[2] if previous and follows else node.index
            previous = (number, place, run_of[node.index])
        return [run_of.get(node.owner, -1) if node.word else -1 for node in self.nodes]


def cell_node(exhibit: Exhibit, cell: Cell, index: int = -1) -> Node:
    """The node of a table cell."""
    structure = exhibit.structure
    passage, number = structure.passage(cell), structure.number(cell)
    kind = structure.kinds[cell[0]]
    if kind is RowKind.DATA and cell[1] in structure.figure_columns:
        number = number and number._replace(may_be_year=False)
        unit = number and exhibit.unit(cell)
        return Node(NodeType.CELL, passage, index, index, number=number, unit=unit, exhibit=exhibit)
    if passage.years:
        type_ = NodeType.TIME
    else:
        type_ = NodeType.COLUMN_HEADER if kind is RowKind.HEADER else NodeType.ROW_HEADER
    return Node(type_, passage, index, index, number=number, exhibit=exhibit)


def _has_parts(node: Node) -> bool:
    """Whether an answer is likely to be a part of this cell: a year, or a number among words."""
    if node.number:
        return False
    words = node.passage.words
    return 1 < len(words) <= _MAX_CELL_WORD_NODES and (
        node.type is NodeType.CELL or bool(node.passage.years) or any(w.number for w in words)
    )


def build_graph(
    document: Document,
    question: Passage,
    names: Names,
    ranking: Ranking,
    budget: Budget,
    subject: tuple[Passage, Names] | None = None,
) -> Graph:
    """What is read is chosen by the question or, for a follow-up, by its wider `subject`."""
    words, named = subject or (question, names)
    selection = select(document, Query(words), named, ranking, budget)
    graph = Graph(document, question, Query(question), names, selection)

    def add(node: Node, word_type: NodeType, *, with_words: bool = True) -> Node:
        graph.nodes.append(node)
        for offset, word in enumerate(node.passage.words if with_words else ()):
            place = len(graph.nodes), node.index, offset
            unit = (word.number and word.number.scale) or None
            graph.nodes.append(
                Node(word_type, node.passage, *place, word.number, unit, node.exhibit)
            )
        return node

    for node in graph.words_of(
        add(Node(NodeType.QUESTION, question, 0, 0), NodeType.QUESTION_WORD)
    ):
        if amount := names.amounts.get(node.offset):
            node.number, node.unit = amount, amount.scale or None
        node.periods = names.periods_at(node.offset)
        node.count = names.counts[node.offset].value if node.offset in names.counts else None
    for excerpt in selection.excerpts:
        graph.parts.append(part := Part(exhibit := excerpt.exhibit, excerpt.rows))
        blanks = blanks_of(excerpt) if names.items else {}
        for cell in sorted({*excerpt.cells, *blanks}):
            node = cell_node(exhibit, blanks.get(cell, cell), len(graph.nodes))
            if cell in blanks:
                node.passage, node.is_blank = exhibit.structure.passage(cell), True
            # The dates of a list are asked for whole, and their words would double its graph.
            with_words = _has_parts(node) and not (names.items and _is_in_list(exhibit, cell))
            part.cells[cell] = add(node, NodeType.CELL_WORD, with_words=with_words)
    for number in selection.sentences:
        index, sentence = len(graph.nodes), document.sentences[number]
        in_grid = document.owners[number] if sentence.cell else None
        node = Node(NodeType.SENTENCE, sentence, index, index, exhibit=in_grid)
        graph.sentences.append(add(node, NodeType.TEXT_WORD))
    return graph


def _is_in_list(exhibit: Exhibit, cell: Cell) -> bool:
    structure = exhibit.structure
    return cell[0] in structure.labels and len(structure.label_columns) > 1
