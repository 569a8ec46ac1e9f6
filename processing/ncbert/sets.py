"""Programs over a set of spans, which the set head chooses all at once, and not one by one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import ExecutionError
from ..graphs.graph import Graph, Node
from ..programs.answers import span_key
from ..programs.executor import Result, execute
from ..programs.operators import RANKS_OF_SET, Operator
from ..programs.program import Program, Tree, apply, chain, nodes_of, unchain
from ..programs.spans import Span
from ..tensors.batch import IGNORE
from ..text.scales import Scale

MAX_MEMBERS = 12
_SIZES_TRIED = 3
_LEAST_PROBABILITY = 0.005
_GUESSED = 0.15  # A count with a member less likely than this rests on no words in particular.


class SetKind(IntEnum):
    """What is made of a set. The order is that of the head's weights."""

    LIST = 0
    COUNT = 1
    SUM = 2
    LARGEST = 3
    SECOND_LARGEST = 4
    THIRD_LARGEST = 5
    SMALLEST = 6
    SECOND_SMALLEST = 7


_RANKS = {
    SetKind.LARGEST: (Operator.LARGEST, Operator.ONE),
    SetKind.SECOND_LARGEST: (Operator.LARGEST, Operator.TWO),
    SetKind.THIRD_LARGEST: (Operator.LARGEST, Operator.THREE),
    SetKind.SMALLEST: (Operator.SMALLEST, Operator.ONE),
    SetKind.SECOND_SMALLEST: (Operator.SMALLEST, Operator.TWO),
}


@dataclass(frozen=True)
class SetResult(Result):
    certainty: float = 1.0  # the probability of the least likely member


def set_program(kind: SetKind, members: Sequence[Program]) -> Program:
    if kind is SetKind.SUM:
        return chain(Operator.ADD, members)
    items = chain(Operator.JOIN, members)
    if kind in _RANKS:
        return apply(_RANKS[kind][0], items, Tree(_RANKS[kind][1]))
    return apply(Operator.COUNT, items) if kind is SetKind.COUNT else items


def as_set(program: Program) -> tuple[SetKind, list[Program]] | None:
    """The inverse of `set_program`, for a program of that form that the head could give."""
    if isinstance(program, Node) or any(node.is_given for node in nodes_of(program)):
        return None
    found = _unfold(program)
    return found if found and len(found[1]) <= MAX_MEMBERS else None


def _unfold(program: Tree) -> tuple[SetKind, list[Program]] | None:
    operator, operands = program.operator, program.operands
    if operator is Operator.ADD:
        terms = unchain(Operator.ADD, program)
        is_plain = all(isinstance(term, Node) for term in terms) and len(set(terms)) == len(terms)
        return (SetKind.SUM, terms) if is_plain else None
    if operator is Operator.JOIN:
        return SetKind.LIST, unchain(Operator.JOIN, program)
    if operator is Operator.COUNT:
        return SetKind.COUNT, unchain(Operator.JOIN, operands[0])
    for kind, (ranking, place) in _RANKS.items() if operator in RANKS_OF_SET else ():
        if operator is ranking and operands[1] == Tree(place):
            return kind, unchain(Operator.JOIN, operands[0])
    return None


def set_labels(
    programs: Sequence[Program], members: Sequence[Program], count: int | None
) -> dict[str, NDArray[np.int64]]:
    """The tensors of the model's `SetLabels`, for one question."""
    sets = list(filter(None, map(as_set, programs)))
    spans = np.full((max(len(sets), 1), MAX_MEMBERS, 2), IGNORE)
    for row, (_, own) in zip(spans, sets, strict=False):
        row[: len(own)] = [(nodes[0].index, nodes[-1].index) for nodes in map(nodes_of, own)]
    return {
        "set_labels": spans,
        "set_kind_labels": np.array([kind.value for kind, _ in sets] or [IGNORE]),
        "count_labels": np.array(IGNORE if count is None else count),
        "member_labels": np.array([nodes_of(member)[0].index for member in members] or [IGNORE]),
    }


def set_results(
    predictions: Mapping[str, Any], index: int, graph: Graph
) -> Iterator[tuple[Result, float]]:
    """For each likely kind and size of set, what its likeliest members give."""
    names = ("set_spans", "set_members", "set_sizes", "set_kinds")
    spans, members, sizes, kinds = (predictions[name][index].tolist() for name in names)
    for kind, chance in zip(SetKind, kinds, strict=True):
        row = int(kind is SetKind.LIST)
        least = {SetKind.COUNT: 0, SetKind.LIST: 2, SetKind.SUM: 2}.get(kind, 1)
        allowed = {n: p for n, p in enumerate(sizes[row]) if n >= least}
        for size in sorted(allowed, key=lambda n: -allowed[n])[:_SIZES_TRIED]:
            probability = chance * allowed[size] / max(sum(allowed.values()), 0.3)
            if probability < _LEAST_PROBABILITY:
                continue
            certainty = members[row][size - 1] if size else 1.0
            if kind is SetKind.COUNT and (not size or certainty < _GUESSED):
                yield SetResult("count", value=size, certainty=certainty), probability
                continue
            chosen = [Span(graph.nodes[a], graph.nodes[b]) for a, b in spans[row][:size]]
            try:
                result = _execute(kind, chosen, graph)
            except ExecutionError:
                continue
            yield SetResult(**vars(result), certainty=certainty), probability


def _execute(kind: SetKind, spans: Sequence[Span], graph: Graph) -> Result:
    """`spans` come likeliest first. Each ends before the next begins."""
    if kind is SetKind.LIST:  # A name that comes twice is listed once.
        spans = list({span_key(span.text): span for span in reversed(spans)}.values())
    elif kind is not SetKind.COUNT:
        spans = [Span(span.first, span.first) for span in spans]
        if not all(span.first.number for span in spans):
            raise ExecutionError("a word among the numbers")
    members: list[Program] = []
    for first, last in sorted(spans, key=lambda span: span.first.index):
        if members and first.index <= nodes_of(members[-1])[-1].index:
            if kind is SetKind.LIST:
                continue
            members[-1] = nodes_of(members[-1])[0]
        members.append(first if first is last else apply(Operator.SPAN, first, last))
    scale = spans[0].first.unit if kind is SetKind.SUM else None
    return execute(set_program(kind, members), scale or Scale.NONE, graph)
