"""A ranking, and the one that needs no training."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...documents.document import Document
from ...documents.exhibit import Exhibit
from ...text.matching import Query
from ...text.passage import Passage
from ..names import Names


class Ranking(NamedTuple):
    """Scores from 0 to 1.

    Attributes:
        rows: For each data row of some tables. The best table comes first.
        sentences: For each sentence of the document, if they were ranked with the rows.
    """

    rows: dict[Exhibit, NDArray[np.float64]]
    sentences: NDArray[np.float64] | None = None


def rank_by_words(document: Document, question: Passage, _: Names) -> Ranking:
    """The one table whose labels, headers and notes hold most of the question."""
    tables = document.exhibits
    tables = [_best_table(tables, Query(question))] if tables[1:] else tables
    return Ranking({table: np.zeros(len(table.structure.data_rows)) for table in tables})


def _best_table(exhibits: Sequence[Exhibit], query: Query) -> Exhibit:
    def fit(exhibit: Exhibit) -> tuple[float, float]:
        rows, columns, structure = exhibit.row_index, exhibit.column_index, exhibit.structure
        titles = {term for sentence in exhibit.sentences for term in sentence.terms}
        titles.update(exhibit.title_terms)
        held = sum(
            1.0 if term in rows or term in columns else 0.8
            for term in query.positions
            if term in rows or term in columns or term in titles
        )
        best = np.argsort(-rows.scores(query.terms), kind="stable")[:5]
        labels = [cell for index in best for cell in structure.labels[structure.data_rows[index]]]
        match = max(
            (query.overlap(structure.passage(c).terms).strength for c in labels), default=0.0
        )
        return held + match, len(structure.figure_columns) > 0

    return max(exhibits, key=fit)
