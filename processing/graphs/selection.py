"""The choice of rows, columns and sentences that the model reads for one question."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..documents.document import Document
from ..tables.roles import RowKind
from ..tables.structure import Cell
from ..text.matching import Query, TermIndex
from ..text.passage import Passage

_MIN_ROWS = 12  # A table is narrowed before it is cut to fewer rows than this.
_MAX_ROWS = 16
_MAX_LABEL_COLUMNS = 4
_SHORT_SENTENCE = 40


class Budget(NamedTuple):
    """How much of a document the model reads."""

    cells: int
    text_words: int


@dataclass(frozen=True)
class Selection:
    """What the model reads, in the order of the document, and how much it does not."""

    cells: list[Cell]
    rows: list[int]
    sentences: list[int]
    sentence_scores: NDArray[np.float64]
    omitted: dict[str, int]


def choose_document(documents: Sequence[Document], question: Passage) -> Document:
    """The table of a file whose labels, headers and name hold most of the question."""
    if len(documents) == 1:
        return documents[0]
    query = Query(question)

    def fit(document: Document) -> tuple[float, float]:
        table = document.table
        names = Passage.whole(" ".join((table.sheet or "", *table.notes))).terms
        titles = {term for s in document.sentences if s.cell for term in s.terms}.union(names)
        held = sum(
            1.0 if term in document.row_index or term in document.column_index else 0.8
            for term in query.positions
            if term in document.row_index or term in document.column_index or term in titles
        )
        structure = document.structure
        best = np.argsort(-document.row_index.scores(query.terms), kind="stable")[:5]
        labels = [cell for index in best for cell in structure.labels[structure.data_rows[index]]]
        match = max(
            (query.overlap(structure.passage(c).terms).strength for c in labels), default=0.0
        )
        return held + match, len(structure.figure_columns) > 0

    return max(documents, key=fit)


def select(document: Document, query: Query, budget: Budget) -> Selection:
    structure = document.structure
    columns = sorted({*structure.label_columns, *structure.figure_columns})
    all_columns, rows = len(columns), structure.data_rows
    if _size(document) <= budget.cells:
        kinds = (RowKind.HEADER, RowKind.SECTION, RowKind.DATA)
        cells = sorted(cell for kind in kinds for cell in structure.cells(kind))
    else:
        # Half the budget makes a table of the size that the model mostly saw in training.
        room = budget.cells // 2
        columns = _choose_columns(document, query, max(room // min(len(rows) + 1, _MIN_ROWS), 3))
        rows, cells = _choose_rows(document, query, columns, room)
    scores = _score_sentences(document, query)
    sentences = _choose_sentences(document, scores, budget.text_words)
    omitted = {
        "rows": len(structure.data_rows) - len(rows),
        "columns": all_columns - len(columns),
        "sentences": len(document.sentences) - len(sentences),
    }
    return Selection(cells, rows, sentences, scores, omitted)


def _size(document: Document) -> int:
    structure = document.structure
    rows = zip(structure.kinds, structure.filled, strict=True)
    return sum(len(columns) for kind, columns in rows if kind is not RowKind.NOTE)


def _rank(index: TermIndex, query: Query) -> list[int]:
    """Rows or columns by falling score, after the best one for each term of the question.

    A line borrows a little from its neighbours, so that "the year before" is read too, and ties
    go to the two ends of the table, where totals and the latest period stand.
    """
    scores = index.scores(query.terms)
    if query.years and max(query.years) - min(query.years) < _MIN_ROWS:
        scores += 0.5 * index.scores(map(str, range(min(query.years) + 1, max(query.years))))
    padded, places = np.pad(scores, 1), np.arange(len(scores))
    from_end = np.minimum(places, places[::-1]) / max(len(scores), 1)
    scores += 0.05 * np.maximum(padded[:-2], padded[2:]) - 1e-6 * from_end
    order = np.argsort(-scores, kind="stable").tolist()
    holders = [index.scores([term]) > 0 for term in query.positions if term in index]
    firsts = [int(np.argmax(np.where(held, scores, -1))) for held in holders]
    return list(dict.fromkeys(order[:1] + firsts + order))


def _choose_columns(document: Document, query: Query, count: int) -> list[int]:
    structure = document.structure
    ranking = _rank(document.column_index, query)
    labels = structure.label_columns[: min(_MAX_LABEL_COLUMNS, count // 2)]
    used = {*structure.label_columns, *structure.figure_columns}
    others = [column for column in ranking if column in used and column not in labels]
    return sorted(labels + others[: count - len(labels)])


def _choose_rows(
    document: Document, query: Query, columns: list[int], room: int
) -> tuple[list[int], list[Cell]]:
    structure = document.structure
    rows: list[int] = []
    cells: set[Cell] = set()
    for index in _rank(document.row_index, query):
        row = structure.data_rows[index]
        own = [(row, column) for column in columns if column in structure.filled[row]]
        headers = [cell for c in columns for cell in structure.headers((row, c))]
        needed = cells.union(own, headers, structure.labels[row], structure.parents[row])
        if len(rows) >= _MAX_ROWS or (len(needed) > room and len(rows) >= 2):
            break
        rows.append(row)
        cells = needed
    return sorted(rows), sorted(cells)


def _score_sentences(document: Document, query: Query) -> NDArray[np.float64]:
    scores = document.sentence_index.scores(query.terms)
    return scores / max(scores.max(initial=0.0), 1e-9)


def _choose_sentences(document: Document, scores: NDArray[np.float64], room: int) -> list[int]:
    sentences = document.sentences
    # An answer often follows the sentence or heading that names its subject.
    padded = np.pad(scores, 1)
    priority = scores + 0.3 * padded[:-2] + 0.1 * padded[2:]
    stating = [i for i, units in enumerate(document.statements) if any(units)][:2]
    priority[[i for i in stating if len(sentences[i].words) <= _SHORT_SENTENCE]] += 0.3
    priority[np.argsort(-scores, kind="stable")[:1]] += 1
    chosen: list[int] = []
    for index in np.argsort(-priority, kind="stable")[: max(room, 0)].tolist():
        length = len(sentences[index].words)
        if length <= room or not chosen:
            chosen.append(index)
            room -= length
    return sorted(chosen)
