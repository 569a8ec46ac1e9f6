"""The choice among rival quotations, which mostly differ in where they start and end."""

from collections.abc import Sequence

from ..graphs.graph import NodeType
from ..programs.executor import Result


def is_quotation(result: Result) -> bool:
    return bool(result.spans) and all(s.first.type is NodeType.TEXT_WORD for s in result.spans)


def agreement(result: Result, ranked: Sequence[tuple[Result, float]]) -> float:
    """The F1 that its words can expect, if the results are right with these probabilities."""
    own = _words(result)
    others = ((_words(other), probability) for other, probability in ranked)
    return sum(p * 2 * len(own & words) / (len(own) + len(words)) for words, p in others if words)


def _words(result: Result) -> set[int]:
    return {index for first, last in result.spans for index in range(first.index, last.index + 1)}
