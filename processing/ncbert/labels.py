"""An example's answer, and the programs or spans that NC-BERT is trained to give for it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..base import Example
from ..graphs.graph import Graph
from ..graphs.links import Links
from ..programs.gold import Gold, find_gold
from ..programs.gold.extraction import word_ranges
from ..programs.gold.notation import read_programs
from ..programs.operators import Operator
from ..programs.program import Program, nodes_of, unchain
from ..text.numerals import Number, parse_number, write_number
from ..text.scales import Scale
from . import cues
from .links import ProseLinks
from .search import Search

_SPANS_PER_SOURCE = 6
_MAX_COUNT = 9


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


def read_count(answer: GoldAnswer, question: str) -> int | None:
    """The answer, if it may be the size of a set."""
    is_counted = answer.type == "count" or (answer.type == "number" and cues.may_count(question))
    value = answer.number.in_ones if answer.number else -1
    return int(value) if is_counted and value in range(_MAX_COUNT + 1) else None


def read_members(example: Example, graph: Graph) -> list[Program]:
    """The things that a generated question is about, where its answer does not show them."""
    programs = read_programs(example["members"], graph) if example.get("members") else []
    return unchain(Operator.JOIN, programs[0]) if programs else []


def is_cut_off(example: Example, graph: Graph) -> bool:
    """Whether an example's own program may rest on sentences that are not read."""
    return bool(example.get("program") and graph.selection.omitted["sentences"])


def find_programs(
    example: Example, answer: GoldAnswer, prose: ProseLinks, links: Links, *, sets: bool
) -> Iterator[list[Gold]]:
    """The ways to reach an answer, the surest first. With `sets`, no count is searched for."""
    search, texts = Search(prose, prose.relevance(links)), answer.texts
    question = prose.graph.question.text
    if example.get("derivation") or example.get("program"):
        yield [find_gold(example, prose.graph, links)]
    if is_cut_off(example, prose.graph):
        return
    if len(texts) == 1:
        yield search.choices(texts[0])
    if texts and not answer.number:
        yield search.spans(texts)
    if texts and answer.type == "date":  # DROP writes the day first, and many texts the month.
        yield search.spans([re.sub(r"^(\d+) ([A-Za-z]+)", r"\2 \1", texts[0])])
    is_figure = len(texts) == 1 and answer.type == "span"
    if number := answer.number or (parse_number(texts[0]) if is_figure else None):
        if sets and read_count(answer, question) is not None:
            stated = search.numbers(number, None) if answer.type != "count" else []
            yield [gold for gold in stated if search.could_count(gold.programs[0])]
            return
        found = search.numbers(number, None if sets else answer.type)
        if unit := cues.duration(question):
            # A stated length of time, or a difference of two years, needs no calendar.
            is_year, stated, by_year = prose.quantities.is_year, [], []
            for gold in found:
                nodes = [node.index for node in nodes_of(gold.programs[0])]
                if len(nodes) == 1 and prose.quantities.is_amount[nodes[0]]:
                    stated.append(gold)
                elif unit is Operator.YEARS and len(nodes) == 2 and is_year[nodes].all():
                    by_year.append(gold)
            yield stated + (by_year or search.durations(unit, number.value))
        yield found + (search.ranks(number.value) if sets else [])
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
