"""The edges of the graph (Table 7)."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..tables.roles import RowKind
from ..text.matching import is_run_of
from .graph import Graph, Node, NodeType, Part, Turn
from .turns import identity_of

UNRELATED, SELF = 0, 1


class Relation(StrEnum):
    """A relation from x to y. Each has an inverse, from y to x."""

    # Table 7, intra-relations
    ROW_CONTAINS = auto()
    COLUMN_CONTAINS = auto()
    TIME_CONTAINS = auto()
    SENTENCE_CONTAINS = auto()
    NEXT_QUESTION_WORD = auto()
    NEXT_TEXT_WORD = auto()
    SAME_ROW = auto()  # y is to the right of x
    SAME_COLUMN = auto()  # y is below x
    # Table 7, inter-relations
    QUESTION_PARTIAL_MATCH = auto()
    QUESTION_EXACT_MATCH = auto()
    SENTENCE_CONTAINS_QUESTION_WORD = auto()
    SENTENCE_CONTAINS_HEADER = auto()
    TEXT_PARTIAL_MATCH = auto()
    TEXT_EXACT_MATCH = auto()
    SAME_WORD = auto()
    # Beyond the paper
    SECTION_CONTAINS = auto()
    NEXT_IN_ROW = auto()
    NEXT_IN_COLUMN = auto()
    HEADER_ABOVE = auto()
    SAME_HEADER_ROW = auto()
    SAME_LABEL_COLUMN = auto()
    CELL_CONTAINS = auto()
    SECOND_NEXT_WORD = auto()
    NEARBY_WORD = auto()
    LATER_WORD = auto()
    NEXT_SENTENCE = auto()
    QUESTION_TO_TABLE = auto()
    QUESTION_TO_TEXT = auto()
    SAME_VALUE = auto()
    # From the words that name a period or a glossary term
    NAMES_PERIOD = auto()
    PERIOD_HOLDS = auto()
    PERIOD_FOLLOWS = auto()  # y is of the period before, or of the same one a year earlier
    NAMES_TERM = auto()
    # From an earlier answer to the cells and the answers that it was worked out from
    ANSWER_USES = auto()
    # Drawn for NC-BERT's program head alone
    REPEATED_WORD = auto()
    EQUAL_NUMBER = auto()
    LARGER_NUMBER = auto()
    LARGER_OF_KIND = auto()  # as of two years, or two numbers of yards
    # From a word of the question to what stands by its mentions in the text
    NUMBER_BEFORE_MENTION = auto()
    NUMBER_AFTER_MENTION = auto()
    NUMBER_OF_MENTION = auto()  # in the same clause
    DATE_OF_MENTION = auto()
    KEY_OF_OPTION = auto()  # the number or date that best fits one side of an "or"


PROSE_RELATIONS = (
    Relation.REPEATED_WORD,
    Relation.EQUAL_NUMBER,
    Relation.LARGER_NUMBER,
    Relation.LARGER_OF_KIND,
    Relation.NUMBER_BEFORE_MENTION,
    Relation.NUMBER_AFTER_MENTION,
    Relation.NUMBER_OF_MENTION,
    Relation.DATE_OF_MENTION,
    Relation.KEY_OF_OPTION,
)

_Pairs = dict[Relation, list[tuple[int, int]]]


def relation_count(names: Sequence[str]) -> int:
    """How many edge ids a list of relations gives: two each, `UNRELATED` and `SELF`."""
    return 2 + 2 * len(names)


def edge_id(names: Sequence[str], relation: str, *, inverse: bool = False) -> int:
    return 2 + 2 * names.index(relation) + inverse


class Edges:
    """`ids[y, x]` is the edge from x to y. A relation drawn later replaces an earlier one."""

    def __init__(self, size: int, names: Sequence[str]) -> None:
        self.ids = np.full((size, size), UNRELATED, dtype=np.uint8)
        self._names = names

    def draw(self, relation: Relation, x: Any, y: Any) -> None:
        if relation in self._names:
            forward = edge_id(self._names, relation)
            self.ids[y, x], self.ids[x, y] = forward, forward + 1

    def draw_pairs(self, relation: Relation, pairs: list[tuple[int, int]]) -> None:
        if pairs:
            self.draw(relation, *np.array(pairs).T)

    def draw_where(self, relation: Relation, nodes: NDArray, holds: NDArray[np.bool_]) -> None:
        x, y = holds.nonzero()
        self.draw(relation, nodes[x], nodes[y])


def draw_edges(graph: Graph, names: Sequence[str]) -> Edges:
    """The edge of each pair of nodes. Only the relations in `names` are drawn."""
    edges = Edges(len(graph.nodes), names)
    question = slice(0, 1 + len(graph.question.words))
    text_start = next((node.index for node in graph.sentences + graph.earlier), len(graph.nodes))
    edges.draw(Relation.QUESTION_TO_TABLE, question, slice(question.stop, text_start))
    edges.draw(Relation.QUESTION_TO_TEXT, question, slice(text_start, None))
    for part in graph.parts:
        edges.ids[np.ix_(part.indices, part.indices)] = part.once(_table_edges, tuple(names))
        _draw_names(edges, graph, part)
    # The words of a cell stand where their cell stands.
    owners, nodes = np.array([node.owner for node in graph.nodes]), np.arange(len(graph.nodes))
    in_table = (question.stop <= nodes) & (nodes < text_start)
    place = np.where(in_table, owners, nodes)
    edges.ids = edges.ids.take(place, 0).take(place, 1)
    _draw_passages(edges, graph, owners, in_table)
    _draw_matches(edges, graph)
    _draw_answers(edges, graph)
    np.fill_diagonal(edges.ids, SELF)
    return edges


def _table_edges(part: Part, names: Sequence[str]) -> NDArray[np.uint8]:
    """The edges among the cells of a table, in their order."""
    edges, structure = Edges(len(part.cells), names), part.exhibit.structure
    if not part.cells:
        return edges.ids
    rows, columns = (np.unique(line, return_inverse=True)[1] for line in zip(*part.cells))  # noqa: B905
    down, right = rows - rows[:, None], columns - columns[:, None]
    is_cell = np.array([node.type is NodeType.CELL for node in part.cells.values()])
    is_header = np.array([structure.kinds[row] is RowKind.HEADER for row, _ in part.cells])
    cells, headers = np.outer(is_cell, is_cell), np.outer(is_header, is_header)
    labels = np.outer(~is_cell & ~is_header, ~is_cell & ~is_header)
    in_row, in_column = (down == 0) & (right > 0), (right == 0) & (down > 0)
    for relation, holds in (
        (Relation.SAME_ROW, (cells | labels) & in_row),
        (Relation.SAME_COLUMN, cells & in_column),
        (Relation.NEXT_IN_ROW, cells & in_row & (right == 1)),
        (Relation.NEXT_IN_COLUMN, cells & in_column & (down == 1)),
        (Relation.SAME_HEADER_ROW, headers & in_row),
        (Relation.SAME_LABEL_COLUMN, labels & in_column),
    ):
        edges.draw(relation, *holds.nonzero())

    places = {cell: place for place, cell in enumerate(part.cells)}
    pairs: _Pairs = defaultdict(list)
    for cell, node in part.cells.items():
        if structure.kinds[cell[0]] is not RowKind.DATA:
            continue
        stack = [places[head] for head in structure.headers(cell) if head in places]
        pairs[Relation.HEADER_ABOVE] += [(upper, stack[-1]) for upper in stack[:-1]]
        for relation, heads in (
            (Relation.SECTION_CONTAINS, structure.parents[cell[0]]),
            (Relation.COLUMN_CONTAINS, structure.headers(cell)),
            (
                Relation.ROW_CONTAINS,
                structure.labels[cell[0]] if node.type is NodeType.CELL else (),
            ),
        ):
            for head in filter(places.__contains__, heads):
                dates = part.cells[head].type is NodeType.TIME and node.type is NodeType.CELL
                pair = places[head], places[cell]
                pairs[Relation.TIME_CONTAINS if dates else relation].append(pair)
    for relation in filter(pairs.get, Relation):
        edges.draw_pairs(relation, pairs[relation])
    return edges.ids


def _draw_names(edges: Edges, graph: Graph, part: Part) -> None:
    names, exhibit = graph.names, part.exhibit
    pairs: _Pairs = defaultdict(list)
    for (held, nodes), each in zip(part.periods.items(), graph.period_relations[part], strict=True):
        for (asked, words), found in zip(names.periods, each, strict=True):
            if found.equal or (found.ends_alike and 0 in (asked.months, held.months)):
                relation = Relation.NAMES_PERIOD
            elif found.inside:
                relation = Relation.PERIOD_HOLDS
            elif found.just_before or found.year_before:
                relation = Relation.PERIOD_FOLLOWS
            else:
                continue
            pairs[relation] += product([1 + word for word in words], nodes)
    for cell, node in part.cells.items() if names.items and names.terms else ():
        if names.items and not node.number:
            entries = names.items.read(exhibit, cell)
            for entry, first, last, _ in names.terms:
                if entry.name in entries:
                    pairs[Relation.NAMES_TERM] += product(range(1 + first, 2 + last), [node.index])
    for relation in sorted(pairs, key=list(Relation).index, reverse=True):
        edges.draw_pairs(relation, pairs[relation])


def _draw_passages(edges: Edges, graph: Graph, owners: NDArray, in_table: NDArray) -> None:
    for first, second in zip(graph.sentences, graph.sentences[1:], strict=False):
        end = second.index + len(second.passage.words) + 1
        edges.draw(
            Relation.NEXT_SENTENCE, slice(first.index, second.index), slice(second.index, end)
        )
    # Each node y, with each x that comes before it in its passage.
    nodes = np.arange(len(owners))
    counts = nodes - owners
    y = nodes.repeat(counts)
    gaps = counts.cumsum()[y] - np.arange(len(y))
    x = y - gaps
    is_word, in_question, in_cell = counts[x] > 0, owners[x] == 0, in_table[y]
    for relation, holds in (
        (Relation.SENTENCE_CONTAINS, ~is_word & ~in_cell),
        (Relation.CELL_CONTAINS, ~is_word & in_cell),
        (Relation.LATER_WORD, is_word),
        (Relation.NEARBY_WORD, is_word & (gaps <= 6)),
        (Relation.SECOND_NEXT_WORD, is_word & (gaps == 2)),
        (Relation.NEXT_QUESTION_WORD, is_word & (gaps == 1) & in_question),
        (Relation.NEXT_TEXT_WORD, is_word & (gaps == 1) & ~in_question),
    ):
        edges.draw(relation, x[holds], y[holds])


def _draw_answers(edges: Edges, graph: Graph) -> None:
    places = {identity_of(node): node.index for node in graph.nodes if graph.earlier}
    pairs = [
        (node.index, places[key])
        for node in graph.earlier
        if isinstance(node.source, Turn)
        for key in map(identity_of, (*node.source.leaves, *node.source.cells))
        if key in places
    ]
    edges.draw_pairs(Relation.ANSWER_USES, pairs)


def _by_term(nodes: list[Node]) -> dict[str, list[Node]]:
    holders: dict[str, list[Node]] = {}
    for node in nodes:
        for term in dict.fromkeys(node.terms):
            holders.setdefault(term, []).append(node)
    return holders


def _draw_matches(edges: Edges, graph: Graph) -> None:
    question_words = graph.words_of(graph.nodes[0])
    in_question = _by_term(question_words)
    in_headers = _by_term([n for n in graph.cells if not (n.type is NodeType.CELL and n.number)])
    pairs: _Pairs = defaultdict(list)

    for term, words in in_question.items():
        for header in in_headers.get(term, ()):
            exact = is_run_of(header.passage.terms, graph.question.terms)
            relation = Relation.QUESTION_EXACT_MATCH if exact else Relation.QUESTION_PARTIAL_MATCH
            pairs[relation] += [(word.index, header.index) for word in words]
    for term, words in _by_term(graph.text_words).items():
        for word in words:
            for asked in in_question.get(term, ()):
                pairs[Relation.SAME_WORD].append((word.index, asked.index))
                pairs[Relation.SENTENCE_CONTAINS_QUESTION_WORD].append((word.owner, asked.index))
            for header in in_headers.get(term, ()):
                exact = is_run_of(header.passage.terms, word.passage.terms)
                relation = Relation.TEXT_EXACT_MATCH if exact else Relation.TEXT_PARTIAL_MATCH
                pairs[relation].append((word.index, header.index))
                if exact:
                    pairs[Relation.SENTENCE_CONTAINS_HEADER].append((word.owner, header.index))

    amounts: dict[float, list[int]] = {}
    for node in graph.cells:
        if node.type is NodeType.CELL and node.number and node.number.value:
            amounts.setdefault(abs(node.number.value), []).append(node.index)
    pairs[Relation.SAME_VALUE] = [
        (word.index, cell)
        for word in question_words + graph.text_words
        if word.number
        for cell in amounts.get(abs(word.number.value), ())
    ]
    for relation in filter(pairs.get, Relation):
        edges.draw_pairs(relation, pairs[relation])
