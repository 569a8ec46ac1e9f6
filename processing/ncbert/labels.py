"""An example's answer, and the programs or spans that NC-BERT is trained to give for it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..base import Example
from ..graphs.graph import Graph
from ..graphs.links import Links
from ..programs.gold import Gold, find_gold
from ..programs.gold.extraction import word_ranges
from ..programs.program import Program, nodes_of
from ..text.numerals import Number, parse_number, write_number
from ..text.scales import Scale
from .links import ProseLinks
from .search import Search

_SPANS_PER_SOURCE = 6


class GoldAnswer(NamedTuple):
    """`number` is set if the answer is one, and `texts` then holds it in plain digits."""

    texts: list[str]
    type: str
    number: Number | None = None


def read_answer(example: Example) -> GoldAnswer:
    texts, type_ = example.get("answer") or [], example.get("answer_type") or ""
    if type_ == "arithmetic" and not example.get("derivation"):
        type_ = "number"  # as in DROP: stated, computed or counted
    is_numeric = len(texts) == 1 and type_ in ("number", "arithmetic", "count")
    if not (number := parse_number(texts[0]) if is_numeric else None):
        return GoldAnswer(texts, type_)
    number = number._replace(scale=Scale(example.get("scale") or number.scale))
    return GoldAnswer([write_number(number.in_ones)], type_, number)


def find_programs(
    example: Example, answer: GoldAnswer, prose: ProseLinks, links: Links
) -> Iterator[list[Gold]]:
    """The ways to reach an answer, the surest first."""
    search, texts = Search(prose, prose.relevance(links)), answer.texts
    if example.get("derivation"):
        yield [find_gold(example, prose.graph, links)]
    if texts and not answer.number:
        yield search.spans(texts)
    if texts and answer.type == "date":  # DROP writes the day first, and many texts the month.
        yield search.spans([re.sub(r"^(\d+) ([A-Za-z]+)", r"\2 \1", texts[0])])
    is_figure = len(texts) == 1 and answer.type == "span"
    if number := answer.number or (parse_number(texts[0]) if is_figure else None):
        yield search.numbers(number, answer.type)
        # Ratios and products are rare in DROP, where one that fits is mostly a coincidence.
        if example.get("metric") != "drop":
            yield [find_gold(example, prose.graph, links)]


def single_spans(answer: GoldAnswer, graph: Graph) -> list[Gold]:
    """GenBERT's labels: where any one of the answer's spans stands, in passage or question."""
    places = [place for text in answer.texts for place in word_ranges(text, graph, question=True)]
    if number := answer.number:
        places += [n for n in graph.nodes if n.number and n.number.value == number.value]
    sources: tuple[list[Program], list[Program]] = [], []
    for place in dict.fromkeys(places):
        sources[nodes_of(place)[0].owner == 0].append(place)
    return [Gold(own[:_SPANS_PER_SOURCE], Scale.NONE) for own in sources]
