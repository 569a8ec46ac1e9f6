"""The verifier: a small network that says how likely a result is to answer its question.

It sees how sure the decoder was, what kind of program it wrote, how well the cells' names match
the question, and what in the question the working leaves unaccounted for.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..documents.exhibit import Exhibit
from ..graphs.graph import Graph, Node, NodeType
from ..programs.answers import log_odds
from ..programs.evidence import Cells
from ..programs.operators import Operator
from ..programs.program import walk
from ..tables.structure import Cell
from ..text.scales import FACTORS, Scale
from .account import CLOSE, Account
from .strangers import is_listed, is_proper, is_qualifier, strangers

# Each of `inputs`, by name, with its weights; then `bias` and `output`. The first unit is linear.
Weights = Mapping[str, Any]

_TYPES = ("arithmetic", "span", "multi-span", "count", "boolean")


def observe(account: Account, probability: float, rivals: Sequence[float]) -> dict[str, float]:
    """The verifier's inputs. `rivals` are the probabilities of all the results, the best first."""
    graph, result, nodes = account.graph, account.result, account.nodes
    symbols = list(walk(result.program)) if result.program else []
    content = [word for word in account.words if word.terms]
    left = [word for word in content if word.offset not in account.used_words]
    printed = {term for node in graph.cells if not node.number for term in node.terms}
    in_text = {term for sentence in graph.sentences for term in sentence.terms}
    unknown = [word for word in left if printed.isdisjoint(word.terms)]
    labels = account.unused_labels
    sure_terms = [term for term in account.unused_terms if term.closeness >= CLOSE]
    items = graph.names.items
    fits, strange = _label_fits(account), strangers(account)
    unnamed, header_fit = 1 - min(fits, default=1.0), min(_header_fits(account), default=1.0)
    is_term_absent = any(items and not items.lines(term.entry) for term in sure_terms)
    cells = [
        (n.exhibit.structure, c) for n in account.figures if n.exhibit and (c := n.passage.cell)
    ]
    units = {node.unit for node in nodes if node.type is NodeType.CELL and node.unit in FACTORS}
    is_amount = (result.value is not None or bool(result.items)) and result.type != "count"
    is_ratio = bool(result.working and result.working.is_ratio)
    return {
        "log_odds": log_odds(probability) / 4,
        "log_share": math.log(max(probability / sum(rivals), 1e-6)) / 4,
        "answerable": log_odds(sum(rivals)) / 4,
        "best": probability == rivals[0],
        **{f"type.{name}": result.type == name for name in _TYPES},
        "length": min(len(symbols), 15) / 8,
        "range": any(isinstance(item, Cells) for item in result.evidence),
        "filter": Operator.WHERE in symbols,
        "zero": result.value == 0,
        "from_text": any(node.type is NodeType.TEXT_WORD for node in nodes),
        "quoted_words": min(sum(len(span.text.split()) for span in result.spans), 30) / 15,
        "derived": bool(account.metrics),
        "has_text": len(graph.sentences) > 2,
        "many_tables": len(graph.document.exhibits) > 1,
        "other_table": any(n.exhibit is p.exhibit for n in nodes for p in graph.parts[1:]),
        "stated_scale": result.scale in units,
        "other_scale": bool(units)
        and is_amount
        and not is_ratio
        and result.scale not in (*units, Scale.PERCENT),
        "unstated_scale": not units and result.scale in FACTORS,
        "scaled_ratio": is_ratio and result.scale in FACTORS,
        "unused.share": len(left) / max(len(content), 1),
        "unused.printed": min(len(left) - len(unknown), 4) / 2,
        "unused.unknown": min(sum(in_text.isdisjoint(word.terms) for word in unknown), 6) / 3,
        "unused.proper": any(map(is_proper, strange)),
        "unused.listed": any(is_listed(word, account) for word in strange),
        "unused.qualifier": any(is_qualifier(word, account) for word in strange),
        "unused.period": bool(account.unused_periods),
        "unused.absent_period": bool(account.absent_periods),
        "unused.value": any(node.type is NodeType.ROW_HEADER for node in labels),
        "unused.header": any(node.type is NodeType.COLUMN_HEADER for node in labels),
        "unused.amount": any(not word.count for word in account.unused_numbers),
        "unused.count": any(word.count for word in account.unused_numbers),
        "unused.term": bool(sure_terms),
        "unused.absent_term": is_term_absent,
        "instead.period": bool(account.unused_periods and account.unasked_figures),
        "instead.label": unnamed * bool(strange),
        "instead.term": unnamed * is_term_absent,
        "instead.name": unnamed * any(map(is_proper, strange)),
        "instead.header": (1 - header_fit) * bool(strange),
        "unasked_period": bool(account.unasked_figures),
        "follow_up": bool(graph.turns),
        "builds_on": bool(account.foundations),
        "earlier_answer": any(node.type is NodeType.EARLIER_ANSWER for node in nodes),
        "label.least_fit": min(fits, default=1.0),
        "label.best_fit": max(fits, default=1.0),
        "label.header_fit": header_fit,
        "label.total": any(s.is_total(s.labels[cell[0]]) for s, cell in cells),
        "list": any(node.exhibit and node.exhibit.is_list for node in nodes),
    }


def _label_fits(account: Account) -> list[float]:
    """For each figure or value that was pointed at, how much of its name the question has."""
    fits = []
    values = [node for node in account.nodes if _is_condition(node, account)]
    for node in account.figures + values:
        assert node.exhibit and node.passage.cell
        exhibit, structure, cell = node.exhibit, node.exhibit.structure, node.passage.cell
        names = [cell] if node in values else [*structure.labels[cell[0]], *structure.headers(cell)]
        undated = (name for name in names if not exhibit.period(name))
        fits.append(max((_fit(account.graph, exhibit, name) for name in undated), default=0.0))
    return fits


def _header_fits(account: Account) -> list[float]:
    """The same of the header alone, for each figure or range under one that is no period."""
    return [
        _fit(account.graph, node.exhibit, header)
        for node in account.nodes
        if node.type is NodeType.CELL and node.exhibit and node.passage.cell
        for header in node.exhibit.structure.headers(node.passage.cell)[-1:]
        if not node.exhibit.period(header)
    ]


def _fit(graph: Graph, exhibit: Exhibit, name: Cell) -> float:
    """By its words, or by the glossary's entry that it is."""
    named = {term.entry.name: term.closeness for term in graph.names.terms}
    entries = graph.names.items.read(exhibit, name) if graph.names.items else {}
    by_terms = (named.get(entry, 0.0) * closeness for entry, closeness in entries.items())
    return max([graph.query.overlap(exhibit.structure.terms(name)).precision, *by_terms])


def _is_condition(node: Node, account: Account) -> bool:
    return node.type is NodeType.ROW_HEADER and all(
        s.first is not node for s in account.result.spans
    )


def verify(weights: Weights, seen: Mapping[str, float]) -> float:
    inputs = weights["inputs"]
    hidden = np.array([float(seen[name]) for name in inputs]) @ np.array(list(inputs.values()))
    hidden += weights["bias"]
    hidden[1:] = np.tanh(hidden[1:])
    return float(1 / (1 + np.exp(-hidden @ weights["output"])))
