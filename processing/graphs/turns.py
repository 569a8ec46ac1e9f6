"""What a follow-up takes from the turns before it: figures to point at, and a subject to read."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

import numpy as np

from ..documents.document import Document
from ..documents.values import value_key
from ..text.passage import Passage
from .derived import Derived
from .graph import Graph, Node, NodeType, Turn
from .names import NamedPeriod, Names
from .ranking import Ranking

REMEMBERED_TURNS = 6

_SUBJECT_TURNS = 3  # whose words help to choose what is read
_SUBJECT_WORDS = 60  # of each
_KEPT_SCORE = 0.5  # of what the last turn used, among the ranker's scores


def latest_labels(turns: Sequence[Turn]) -> tuple[Node, ...]:
    """Those of the last answer or, past "how much was it?", of the one before."""
    return next((turn.quoted for turn in reversed(turns[-2:]) if turn.quoted), ())


def subject_of(question: Passage, turns: Sequence[Turn]) -> Passage:
    """The question with the last few before it, and the names of what the last one used."""
    labels = [node.text for node in latest_labels(turns)]
    for node in turns[-1].cells:
        assert node.exhibit and node.passage.cell
        structure, cell = node.exhibit.structure, node.passage.cell
        names = (*structure.labels.get(cell[0], ())[:1], *structure.headers(cell)[-1:])
        labels += map(structure.text, names) if node.type is NodeType.CELL else [node.text]
    asked = [turn.question for turn in reversed(turns[-_SUBJECT_TURNS:])]
    parts = dict.fromkeys([*labels, *asked])
    shortened = (" ".join(part.split()[:_SUBJECT_WORDS]) for part in parts)
    return Passage.whole("; ".join([question.text, *shortened]))


def with_periods(names: Names, turn: Turn) -> Names:
    """Also those of a turn's figures, so that their neighbours in time are read."""
    periods = dict.fromkeys(filter(None, (node.period for node in turn.cells)))
    return replace(names, periods=names.periods + [NamedPeriod(p, range(0)) for p in periods])


def with_rows(ranking: Ranking, document: Document, turn: Turn) -> Ranking:
    """A ranking in which the rows and sentences that a turn used are among the first."""
    rows = {exhibit: scores.copy() for exhibit, scores in ranking.rows.items()}
    for node in (*turn.cells, *turn.quoted):
        exhibit, cell = node.exhibit, node.passage.cell
        if exhibit in document.exhibits and exhibit and cell and not exhibit.is_list:
            data_rows = exhibit.structure.data_rows
            scores = rows.setdefault(exhibit, np.zeros(len(data_rows)))
            np.maximum(scores, _KEPT_SCORE * np.equal(data_rows, cell[0]), out=scores)
        elif exhibit in document.exhibits and exhibit:
            scores = rows.setdefault(exhibit, np.zeros(len(exhibit.structure.data_rows)))
            scores[:1] = np.maximum(scores[:1], _KEPT_SCORE * (len(document.exhibits) > 1))
    order = sorted(rows, key=lambda exhibit: -rows[exhibit].max(initial=0.0))
    sentences, used = ranking.sentences, {node.passage for node in turn.leaves}
    if sentences is not None:
        sentences = np.maximum(sentences, [_KEPT_SCORE * (s in used) for s in document.sentences])
    return Ranking({exhibit: rows[exhibit] for exhibit in order}, sentences)


def add_turns(graph: Graph, turns: Sequence[Turn]) -> None:
    """End a graph with the earlier answers, and the operands that the last question gave."""
    graph.turns = turns
    for turn in turns:
        if turn.number:
            figure = Node(NodeType.EARLIER_ANSWER, Passage.whole("#"), source=turn)
            _append(graph, replace(figure, number=turn.number, unit=turn.unit))
    for leaf in turns[-1].leaves if turns else ():
        if leaf.is_given:
            passage = Passage.whole(" to ".join(map(str, leaf.periods)) or leaf.text)
            word = replace(leaf, type=NodeType.EARLIER_WORD, passage=passage, offset=-1)
            _append(graph, replace(word, source=leaf))


def _append(graph: Graph, node: Node) -> None:
    node.index = node.owner = len(graph.nodes)
    graph.nodes.append(node)
    graph.earlier.append(node)


def identity_of(node: Node) -> Hashable:
    """What a node shares with the one for the same thing in another turn's graph."""
    if node.source:
        return node.source
    if node.is_given or not (cell := node.passage.cell):
        return node if node.is_given else (node.passage, node.offset)
    is_value = node.type is NodeType.ROW_HEADER and not node.word
    return _table_of(node), (value_key(node.text) if is_value else cell[0]), cell[1], node.offset


def _table_of(node: Node) -> Hashable:
    """A derived row is worked out anew for each question."""
    return node.exhibit.entry.name if isinstance(node.exhibit, Derived) else node.exhibit


def line_of(node: Node, axis: int) -> Hashable:
    """Its row (0) or its column (1). A sentence is the row of its words."""
    if cell := node.passage.cell:
        return _table_of(node), cell[axis]
    return node if axis else node.passage
