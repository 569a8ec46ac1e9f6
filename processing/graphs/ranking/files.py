"""Where a question says to look: in a statement, or in a file that it names by its cover."""

import numpy as np

from ...documents.catalogue import Catalogue, Column
from ...documents.document import Document
from ...documents.items import Items
from ...documents.statements import statements_in
from ...text.passage import Passage
from ...text.terms import find_terms

# What the logit of a file that is not named loses. Next year's report prints this year's too.
_BY_WORD, _BY_YEAR = 6.0, 1.5
_BY_STATEMENT = 3.0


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
    # A brief may name its company in a sentence that is passed over.
    words = set(filter(str.isalpha, (*question.terms, *find_terms(question.text))))
    for terms, penalty in ((years, _BY_YEAR), (words, _BY_WORD)):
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


def statement_penalties(catalogue: Catalogue, items: Items, question: Passage) -> Column:
    """What every entry loses that is outside the statements which the question says to use."""
    named, penalties = statements_in(question.text), np.zeros(len(catalogue))
    spans = [catalogue.spans[e] for e, kind in items.statements.items() if kind in named]
    if spans:
        penalties += _BY_STATEMENT
    for span in spans:
        penalties[span.start : span.stop] = 0
    return penalties
