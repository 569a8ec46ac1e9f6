"""The link features of sentences, words and the question."""

import math
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from ...tables.roles import RowKind
from ...text.matching import Query
from ...text.passage import Passage
from ...text.scales import FACTORS, SCALE_WORDS, Scale, names_percent
from ..graph import NodeType
from .dating import date_amounts, named_years
from .features import Links, match_features

_WINDOW = 6
_SHORT_SENTENCE = 8


def link_sentences(links: Links) -> None:
    graph = links.graph
    scores = graph.selection.sentence_scores
    own = match_features({node.index: graph.query.overlap(node.terms) for node in graph.sentences})
    links.set("own", list(own), list(own.values()))
    passages = zip(graph.selection.sentences, (n.passage for n in graph.sentences), strict=True)
    rows = [
        (
            scores[number],
            scores[number - 1] if number else 0.0,
            not passage.source[max(passage.start - 4, 0) : passage.start].strip(),
            len(passage.words) < _SHORT_SENTENCE,
            passage.cell is not None,
        )
        for number, passage in passages
    ]
    links.set("sentence", list(own), rows)


def link_words(links: Links) -> None:
    """A word has the features of its cell or sentence, and some of its own."""
    graph = links.graph
    places = _places(links)
    links.values = links.values[[node.owner for node in graph.nodes]]
    years: dict[int, int] = {}
    for owner in (graph.nodes[0], *graph.cells, *graph.sentences):
        if not (words := graph.words_of(owner)):
            continue
        nodes = slice(words[0].index, words[-1].index + 1)
        years |= {words[i].index: year for i, year in owner.passage.once(named_years).items()}
        if owner.type is NodeType.QUESTION:
            links.set("form", nodes, _form(owner.passage, is_question=True))
            found = [[bool(place.intersection(word.terms)) for place in places] for word in words]
            rows = [
                (*row, bool(w.terms) and not any(row)) for w, row in zip(words, found, strict=True)
            ]
            links.set("found", nodes, rows)
        else:
            links.set("form", nodes, owner.passage.once(_form))
            links.set("word", nodes, _matches(owner.passage, graph.query))
    in_text = [(node.index, terms[-1]) for node in graph.text_words if (terms := node.terms)]
    for name, place in zip(("found.in_labels", "found.in_headers"), places, strict=False):
        links.feature(name)[[index for index, term in in_text if term in place]] = 1

    links.set("year", list(years), [links.year_features(year) for year in years.values()])
    # An amount in a sentence has a year as a figure in a dated row has.
    dated = {
        sentence.index + 1 + place: year
        for sentence in graph.sentences
        for place, year in sentence.passage.once(date_amounts).items()
    }
    links.set("row_year", list(dated), [links.year_features(year) for year in dated.values()])
    _link_numbers(links)


def _places(links: Links) -> list[set[str]]:
    """The terms of the labels, the headers, the text, the best row and the best sentence."""
    graph = links.graph
    labels, headers, text, best_row, best_sentence = places = [set[str]() for _ in range(5)]
    for part in graph.parts:
        for (row, _), node in part.cells.items():
            if not (node.type is NodeType.CELL and node.number):
                is_header = part.exhibit.structure.kinds[row] is RowKind.HEADER
                (headers if is_header else labels).update(node.terms)
                best_row.update(node.terms if links.get(node, "row.best") else ())
    for node in graph.sentences:
        text.update(node.terms)
        best_sentence.update(node.terms if links.get(node, "own.best") else ())
    return places


def _form(passage: Passage, is_question: bool = False) -> NDArray[np.bool_]:
    """How each word is written. How a question is typed must not matter."""
    source, last = passage.source, len(passage.words) - 1
    return np.array(
        [
            (
                not word.terms,
                not is_question and i > 0 and word.text[0].isupper(),
                i == 0,
                i == last,
                not is_question and source.startswith((",", ";", ":", "),"), word.end),
                source[word.start - 1 : word.start] == "(",
                source.startswith(")", word.end),
            )
            for i, word in enumerate(passage.words)
        ]
    )


def _matches(passage: Passage, query: Query) -> NDArray[np.float64]:
    terms = [word.terms for word in passage.words]
    matches = np.zeros((len(terms), 4))
    if query.positions.keys().isdisjoint(chain.from_iterable(terms)):
        return matches
    asked = matches[:, 0]
    asked[:] = [not query.positions.keys().isdisjoint(own) for own in terms]
    for i, j in pairwise(i for i, own in enumerate(terms) if own):
        if (terms[i][-1], terms[j][0]) in query.bigrams:
            matches[i, 1] = matches[j, 1] = 1
    windows = np.convolve(asked, np.full(_WINDOW, 1 / _WINDOW))
    matches[1:, 2] = windows[: len(terms) - 1]
    matches[:-1, 3] = windows[_WINDOW:]
    return matches


def _link_numbers(links: Links) -> None:
    numbers = [(node, node.number) for node in links.graph.nodes if node.number]
    in_table = {abs(number.value) for node, number in numbers if node.type is NodeType.CELL}
    in_text = {abs(number.value) for node, number in numbers if node.type is NodeType.TEXT_WORD}
    nodes = [node.index for node, _ in numbers]
    rows = [
        (
            *(True, number.may_be_year, number.currency, number.value < 0, number.value == 0),
            number.value.is_integer(),
            min(math.log10(1 + abs(number.value)) / 7, 1.0),
            abs(number.value) in (in_text if node.type is NodeType.CELL else in_table),
        )
        for node, number in numbers
    ]
    links.set("number", nodes, rows)
    flags = {unit: [unit is scale for scale in Scale] for unit in {n.unit for n, _ in numbers}}
    units = [[*flags[node.unit], bool(number.scale)] for node, number in numbers]
    links.set("unit", nodes, units)


def link_question(links: Links) -> None:
    """The features that all nodes share."""
    graph, everywhere = links.graph, slice(None)
    years, tables = set(graph.query.years), [part.exhibit for part in graph.parts[:1]]
    named = [SCALE_WORDS.get(word.text.lower()) for word in graph.question.words]
    for group, scales in (
        ("table_unit", [table.structure.units.amounts for table in tables]),
        ("text_unit", [table.units.amounts for table in tables] or [graph.document.units.amounts]),
        ("text_mentions", graph.selection.mentioned_scales),
    ):
        links.set(group, everywhere, [scale in scales for scale in FACTORS])
    says_percent = names_percent(graph.question.text)
    links.set("question_unit", everywhere, [*(scale in named for scale in FACTORS), says_percent])
    summary = (
        *(len(years) == 1, len(years) == 2, len(years) > 2),
        bool(links.table_years) and not years.issubset(links.table_years),
        bool(graph.query.amounts),
        links.feature("row.recall").max(),
        links.feature("own.recall")[[node.index for node in graph.sentences]].max(initial=0),
    )
    links.set("question", everywhere, summary)
