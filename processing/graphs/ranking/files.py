"""Which of several files a question names, by a word of the file's name or of its first lines."""

import numpy as np

from ...documents.catalogue import Column
from ...documents.document import Document
from ...text.passage import Passage

# What the logit of a file that is not named loses. Next year's report prints this year's too.
_BY_WORD, _BY_YEAR = 6.0, 1.5


def file_penalties(document: Document, question: Passage) -> Column:
    """For each entry of the catalogue, how far its file falls behind the one that is named."""
    catalogue, covers = document.catalogue, document.covers
    if len(covers) < 2:
        return np.zeros(len(catalogue))
    files = [
        exhibit.table.source for exhibit in document.exhibits for _ in catalogue.spans[exhibit]
    ]
    files += [
        owner.table.source if owner else document.paragraphs[sentence.paragraph or 0].file
        for sentence, owner in zip(document.sentences, document.owners, strict=True)
    ]
    names = np.array([name or "" for name in files])
    penalties, years = np.zeros(len(catalogue)), set(map(str, question.years))
    for terms, penalty in ((years, _BY_YEAR), (set(filter(str.isalpha, question.terms)), _BY_WORD)):
        named = set()
        for term in terms:
            bearers = [name for name, cover in covers.items() if term in cover]
            # A word that the other files use as much is no name.
            uses = np.isin(names[catalogue.labels.holders.get(term, [])], bearers)
            if len(bearers) < len(covers) and (term in years or 10 * (~uses).sum() <= len(uses)):
                named.update(bearers)
        if named:
            penalties += penalty * ~np.isin(names, [*named, ""])
    return penalties
