"""Gold programs for spans, lists of spans, counts and comparisons (Appendix C)."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, islice, product

from ...errors import ExecutionError
from ...graphs.graph import Graph, NodeType
from ...graphs.links import Links
from ...text.numerals import parse_number
from ...text.scales import Scale
from ..answers import span_key
from ..executor import execute
from ..operators import Operator
from ..program import Program, apply, chain, nodes_of, walk
from .ranking import likeliest, plausibility

_PLACES = 5  # tried for each span
_BINDINGS = 400  # tried for each list of spans
_SHORTEST_PART = 4  # characters, of an answer that starts or ends inside a word
_FILTERS = (Operator.ABOVE, Operator.BELOW)
_EXTREMES = (Operator.ARGMIN, Operator.ARGMAX)


def _key(text: str) -> str:
    return span_key(unicodedata.normalize("NFKC", text))


def word_ranges(
    text: str, graph: Graph, *, whole_words: bool = True, question: bool = False
) -> Iterator[Program]:
    """Each run of words that reads as `text`: in the document or, if asked, the question too."""
    runs, key = graph.runs(), _key(text)
    words = [n for n in graph.nodes if key and n.word and (question or runs[n.index] >= 0)]
    for _, group in groupby(words, key=lambda node: runs[node.index]):
        run = list(group)
        keys = [_key(node.text) for node in run]
        ends = list(accumulate(map(len, keys)))
        joined, at = "".join(keys), -1
        while (at := joined.find(key, at + 1)) >= 0:
            first = next(i for i, end in enumerate(ends) if end > at)
            last = next(i for i, end in enumerate(ends) if end >= at + len(key))
            is_whole = ends[first] - len(keys[first]) == at and ends[last] == at + len(key)
            if is_whole or not whole_words:
                yield run[first] if first == last else apply(Operator.SPAN, run[first], run[last])


def _places(text: str, source: str, graph: Graph, links: Links) -> list[Program]:
    """Where a span stands in the document, the likeliest place first."""
    key, number = _key(text), parse_number(text)
    cells = [cell for cell in graph.cells if not cell.is_blank]
    whole = [cell for cell in cells if (_key(cell.text) == key if key else cell.text == text)]
    equal = [c for c in cells if number and c.number and c.number.value == number.value]
    if number and not number.scale:
        whole = equal or whole
    owners = {cell.index for cell in whole}
    found: list[Program] = [*whole]
    found += [p for p in word_ranges(text, graph) if nodes_of(p)[0].owner not in owners]
    if not found and number:
        found = [*equal] or [
            node
            for node in graph.nodes
            if node.type is NodeType.TEXT_WORD and node.number and node.number.value == number.value
        ]
    if not found and len(key) >= _SHORTEST_PART:
        found = list(word_ranges(text, graph, whole_words=False))
        found += [cell for cell in cells if key in _key(cell.text) and not found]
    if source:
        in_text = source == "text"
        found = [p for p in found if (nodes_of(p)[0].passage.cell is None) == in_text] or found
    return sorted(found, key=lambda program: -plausibility(program, links))[:_PLACES]


def join_spans(places: Sequence[Sequence[Program]]) -> list[Program]:
    """The ways to take a place of its own for each span, joined in reading order."""
    return [
        chain(Operator.JOIN, sorted(binding, key=lambda program: nodes_of(program)[0].index))
        for binding in islice(product(*places), _BINDINGS)
        if len(set(binding)) == len(binding)
    ]


def _lists(items: Sequence[str], source: str, graph: Graph, links: Links) -> list[Program]:
    places = [_places(item.strip(), source, graph, links) for item in items]
    return likeliest(join_spans(places), links)


def _comparisons(items: Sequence[str], graph: Graph, links: Links) -> list[Program]:
    """Operations on the row or column that the question names, which pick out these labels."""
    words = graph.words_of(graph.nodes[0])
    numbers = [node for node in words if node.number and not node.number.may_be_year]
    amounts = [node for node in numbers if node.unit or (node.number and node.number.currency)]
    lines = list(_named_lines(graph, links))
    filters = [apply(op, line, n) for line in lines for op in _FILTERS for n in amounts or numbers]
    extremes = [apply(op, line) for line in lines for op in _EXTREMES if len(items) == 1]
    for candidates in (filters, [] if amounts else extremes):
        if found := [program for program in candidates if _gives(program, items, graph)]:
            return list(found)
    return []


def _named_lines(graph: Graph, links: Links) -> Iterator[Program]:
    """Each distinct range through the row, and the column, that best match the question."""
    for part, line in product(graph.parts, (Operator.ROW, Operator.COLUMN)):
        seen = set()
        for cell, node in part.cells.items():
            if node.is_figure and links.get(node, f"{line}.best") and cell not in seen:
                cells = line.definition.run(node).line
                seen.update(cells)
                # "2018 or 2019?" asks of two columns, which a longer row answers only by chance.
                if len(cells) > 1 and not 1 < len(set(graph.query.years)) < len(cells):
                    yield apply(line, node)


def _gives(program: Program, items: Sequence[str], graph: Graph) -> bool:
    try:
        found = execute(program, Scale.NONE, graph).spans
    except ExecutionError:
        return False
    return sorted(_key(span.text) for span in found) == sorted(map(_key, items))


def spans(
    items: Sequence[str], source: str, compares: bool, graph: Graph, links: Links
) -> list[Program]:
    """Programs that extract `items`. `compares` says that they were found by comparing figures."""
    return (compares and _comparisons(items, graph, links)) or _lists(items, source, graph, links)


def counts(
    derivation: str, answer: Sequence[str], source: str, graph: Graph, links: Links
) -> list[Program]:
    """Programs that count the items of a derivation such as `2019##2018`."""
    items = [item for item in derivation.split("##") if item.strip()]
    if [str(len(items))] != list(answer):
        return []
    filters = [p for p in _comparisons(items, graph, links) if next(walk(p)) in _FILTERS]
    return [apply(Operator.COUNT, p) for p in filters or _lists(items, source, graph, links)]
