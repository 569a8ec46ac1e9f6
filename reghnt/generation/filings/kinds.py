"""The kinds of question that are asked of a filing, and how often. Most suit a sheet too."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from processing_reghnt.text.passage import Passage
from processing_reghnt.text.terms import find_terms

from ..questions.kinds import figures
from ..questions.subjects import Asked, ask, require
from .definitions import defined
from .source import FilingSource


def share_of_total(source: FilingSource) -> Asked:
    part, whole = (subject := source.member()).figures
    require(0 < part.value < whole.value)
    return ask(subject, (part / whole).as_percent())


def share(source: FilingSource) -> Asked:
    subject = source.part()
    part, whole = (figure.size for figure in subject.figures)
    require(0 < part.value < whole.value)
    return ask(subject, (part / whole).as_percent())


def absent(source: FilingSource) -> Asked:
    """An item or a segment that other companies report, of which this filing says nothing."""
    name, subject = source.speaker.pick(source.speaker.pick(source.foreign)), source.figure()
    document, terms = source.filing.document, set(find_terms(name))
    held = [document.sentence_index.scores([term]) > 0 for term in terms]
    require(terms - set(document.vocabulary) and np.sum(held, axis=0).max() < len(terms) * 0.7)
    items, asked = document.items(source.filing.glossary), Passage.whole(name)
    for entry, first, last, _ in source.filing.glossary.mentions(asked):
        rest = (word for word in asked.words[:first] + asked.words[last + 1 :] if word.terms)
        is_told_apart = any(word.terms[0] not in document.vocabulary for word in rest)
        require(is_told_apart or not (items.lines(entry) or entry.name in source.filing.known))
    if source.speaker.chance(0.35):
        name = source.phrase("owned", company=source.company(), x=name)
    return ask(subject, None, x=name)


KINDS: Mapping[Callable[[Any], Asked], float] = {
    figures.lookup: 46,
    figures.change: 7,
    figures.rise: 3,
    figures.growth: 9,
    figures.rise_percent: 3,
    share: 7,
    share_of_total: 4,
    figures.ratio: 4,
    figures.difference: 1,
    figures.sum_items: 1.5,
    figures.sum_members: 0.7,
    figures.gap: 1,
    figures.is_ahead: 0.5,
    figures.did_rise: 1.5,
    figures.cagr: 1,
    defined: 15,
    absent: 5,
}
