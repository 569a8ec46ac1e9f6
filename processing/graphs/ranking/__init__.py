"""Which of a document's tables, rows and sentences a question is about."""

from .ranker import Ranker
from .words import Ranking, rank_by_words

__all__ = ["Ranker", "Ranking", "rank_by_words"]
