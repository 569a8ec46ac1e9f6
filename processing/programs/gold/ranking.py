"""Which of several places an operand most likely came from."""

from collections.abc import Iterable
from itertools import combinations

from ...graphs.graph import Node
from ...graphs.links import Links
from ..program import Program, nodes_of

_MARGIN = 0.9


def _in_line(first: Node, second: Node) -> bool:
    if first.source or second.source:
        return True
    a, b = first.passage.cell, second.passage.cell
    if a and b:
        return (a[0] == b[0] or a[1] == b[1]) and (first.offset < 0) == (second.offset < 0)
    return first.passage is second.passage


def plausibility(program: Program, links: Links) -> float:
    """Operands that match the question, and share a row, column or sentence, are likelier."""
    nodes = list(dict.fromkeys(nodes_of(program)))
    pairs = list(combinations(nodes, 2))
    coherence = sum(_in_line(*pair) for pair in pairs) / len(pairs) if pairs else 1.0
    return sum(map(links.relevance, nodes)) / max(len(nodes), 1) + 2 * coherence


def likeliest(programs: Iterable[Program], links: Links) -> list[Program]:
    """The distinct programs that are about as plausible as the best, the best first."""
    scores = {program: plausibility(program, links) for program in programs}
    best = max(scores.values(), default=0.0)
    ranked = sorted(scores, key=lambda program: -scores[program])
    return [program for program in ranked if scores[program] >= best - _MARGIN]
