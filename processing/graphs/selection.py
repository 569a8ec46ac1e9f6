"""The choice of tables, rows and sentences that the model reads for one question."""

from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..documents.document import Document
from ..documents.exhibit import Exhibit
from ..text.matching import Query
from ..text.scales import FACTORS, Scale
from . import excerpts
from .derived import Derived, derive
from .excerpts import Excerpt, Scores
from .names import Names
from .ranking import Ranking

_SHORT_SENTENCE = 40
_REMOTE_SENTENCES = 2  # that may be read from beyond the chosen tables
_OTHER_ROWS = 8  # that are read from beyond the best table
_LEAST_ROW_SCORE = 0.06
_LEAST_SENTENCE_SCORE = 0.1
_RANKED_SENTENCES = 3
_OTHER_TABLES = 4
_REPORT_TABLES = 12


class Budget(NamedTuple):
    """How much of a document the model reads."""

    cells: int
    text_words: int


@dataclass(frozen=True)
class Selection:
    """What the model reads, and how much it does not.

    Attributes:
        excerpts: Of the best table, then of others, and then the derived rows.
        sentences: Their places in the document, in order.
        mentioned_scales: The scale words in the text of those tables, or in the caller's.
    """

    excerpts: list[Excerpt]
    ranking: Ranking
    sentences: list[int]
    sentence_scores: Scores
    mentioned_scales: list[Scale]
    omitted: dict[str, int]


def select(
    document: Document, query: Query, names: Names, ranking: Ranking, budget: Budget
) -> Selection:
    read = _choose_tables(document, query, names, ranking, budget.cells)
    best = read[0].exhibit if read else None
    is_near = _nearness(document, best)
    if (scores := ranking.sentences) is None:
        scores = _score_sentences(document, query, is_near)
        sentences = _choose_sentences(document, scores, is_near, budget.text_words)
    else:
        sentences = _ranked_sentences(document, scores, is_near, budget.text_words)
    rows = sum(len(exhibit.structure.data_rows) for exhibit in document.exhibits)
    omitted = {
        "rows": rows - sum(len(excerpt.rows) for excerpt in read),
        "columns": sum(len(excerpts.columns_of(e.exhibit)) - len(e.columns) for e in read),
        "sentences": len(document.sentences) - len(sentences),
    }
    if document.omitted_pages is not None:
        omitted["pages"] = document.omitted_pages
    scales = [s for s in FACTORS if document.sentence_index.scores([s.value])[is_near].any()]
    derived = derive(names, best, [excerpt.exhibit for excerpt in read])
    read += [_of_metric(metric, query, names) for metric in derived]
    return Selection(read, ranking, sentences, scores, scales, omitted)


def _choose_tables(
    document: Document, query: Query, names: Names, ranking: Ranking, cells: int
) -> list[Excerpt]:
    if not ranking.rows:
        return []
    (best, scores), *others = ranking.rows.items()
    rivals = sorted(
        (-rows[index], number, index)
        for number, (_, rows) in enumerate(others[:_OTHER_TABLES])
        for index in np.flatnonzero(rows >= _LEAST_ROW_SCORE).tolist()
    )[:_OTHER_ROWS]
    # A report is asked about a few rows, which the ranker finds. A sheet may be asked about all.
    is_report = len(document.exhibits) >= _REPORT_TABLES and not best.table.sheet
    shares = (3, 4) if is_report and ranking.sentences is not None else (1, 2)
    if excerpts.size_of(best) <= cells // shares[0] and not (names.items and best.is_list):
        first = excerpts.whole(best)
    # Half the budget makes a table of the size that the model mostly saw in training.
    elif names.items:
        first = excerpts.by_names(best, query, names, cells // shares[1], scores)
    else:
        first = excerpts.by_words(best, query, cells // 2)
    return [first] + [
        excerpts.of_rows(exhibit, query, names, cells // 8, rows)
        for number, (exhibit, _) in enumerate(others)
        if (rows := [index for _, table, index in rivals if table == number])
    ]


def _of_metric(metric: Derived, query: Query, names: Names) -> Excerpt:
    return excerpts.of_rows(metric, query, names, 32, [0])


def _nearness(document: Document, best: Exhibit | None) -> NDArray[np.bool_]:
    """For each sentence, whether it goes with the best table or with none in particular."""
    return np.array(
        [
            owner is best if owner else not document.paragraphs[sentence.paragraph or 0].is_remote
            for sentence, owner in zip(document.sentences, document.owners, strict=True)
        ],
        dtype=bool,
    ) | (best is None or len(document.exhibits) == 1)


def _score_sentences(document: Document, query: Query, is_near: NDArray[np.bool_]) -> Scores:
    scores = document.sentence_index.scores(query.terms)
    remote = np.argsort(-np.where(is_near, -1, scores), kind="stable")[_REMOTE_SENTENCES:]
    scores[remote[~is_near[remote]]] = 0
    return scores / max(scores.max(initial=0.0), 1e-9)


def _ranked_sentences(
    document: Document, scores: Scores, is_near: NDArray[np.bool_], room: int
) -> list[int]:
    """The few that the ranker favours, and the one that gives the best table its unit."""
    sentences, order = document.sentences, np.argsort(-scores, kind="stable")[:_RANKED_SENTENCES]
    near = (i for i in is_near.nonzero()[0].tolist() if len(sentences[i].words) <= _SHORT_SENTENCE)
    stating = islice((i for i in near if any(sentences[i].units)), 1)
    chosen: list[int] = []
    for index in dict.fromkeys([*order[scores[order] >= _LEAST_SENTENCE_SCORE].tolist(), *stating]):
        length = len(sentences[index].words)
        if length <= room or (room > 0 and not chosen):
            chosen.append(index)
            room -= length
    return sorted(chosen)


def _choose_sentences(
    document: Document, scores: Scores, is_near: NDArray[np.bool_], room: int
) -> list[int]:
    sentences = document.sentences
    # An answer often follows the sentence or heading that names its subject.
    padded = np.concatenate([[0.0], scores, [0.0]])
    priority = scores + 0.3 * padded[:-2] + 0.1 * padded[2:]
    stating = [i for i in is_near.nonzero()[0].tolist() if any(sentences[i].units)][:2]
    priority[[i for i in stating if len(sentences[i].words) <= _SHORT_SENTENCE]] += 0.3
    priority[np.argsort(-scores, kind="stable")[:1]] += 1
    order = np.argsort(-priority, kind="stable")
    chosen: list[int] = []
    for index in order[(is_near | (scores > 0))[order]][: max(room, 0)].tolist():
        length = len(sentences[index].words)
        if length <= room or not chosen:
            chosen.append(index)
            room -= length
    return sorted(chosen)
