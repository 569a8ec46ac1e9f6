"""The link features of a follow-up: how each node stands to the working of the turns before."""

from collections.abc import Sequence

from ...documents.values import value_key
from ...text.periods import relate
from ...text.scales import Scale
from ..graph import Node, NodeType, Turn
from ..turns import identity_of, latest_labels, line_of
from .features import FOLLOWED_OPERATORS, Links


def link_turns(links: Links) -> None:
    graph, (*older, last) = links.graph, links.graph.turns
    first = 1 + len(graph.question.words)
    nodes, beyond_question = graph.nodes[first:], slice(first, None)
    # An operand of the last question is known by its node there, and an earlier answer by its turn.
    leaves = [leaf if leaf.is_given else identity_of(leaf) for leaf in last.leaves]
    places = {leaf: min(place, 3) for place, leaf in reversed([*enumerate(leaves)])}
    labels = latest_labels(graph.turns)
    quoted, rows = set(map(identity_of, labels)), {line_of(node, 0) for node in labels}
    columns = {line_of(node, 1) for node in labels}
    used = [leaf for turn in older for leaf in turn.leaves]
    used_leaves, used_rows = set(map(identity_of, used)), {line_of(leaf, 0) for leaf in used}
    named = {line_of(n, 1) for n in graph.cells if links.get(n, "value.named")}
    found = []
    for node in nodes:
        key, row, column = identity_of(node), line_of(node, 0), line_of(node, 1)
        is_rivalled = bool(node.periods and graph.names.periods) or column in named
        found.append(
            (
                *(places.get(key) == place for place in range(4)),
                key in places and is_rivalled and not links.get(node, "value.named"),
                *(key in quoted, row in rows, column in columns),
                *(key in used_leaves, row in used_rows),
            )
        )
    links.set("last_use", beyond_question, found)
    figures = [node for node in last.cells if node.type is NodeType.CELL]
    figures = figures or [node for node in last.leaves if node.type is NodeType.TEXT_WORD]
    for group, figure in zip(("last_first", "last_second"), figures, strict=False):
        links.set(group, beyond_question, [_beside(node, figure) for node in nodes])
    _link_answers(links, graph.turns)
    _link_shape(links, last)


def _beside(node: Node, figure: Node) -> tuple[bool, ...]:
    lines = tuple(line_of(node, axis) == line_of(figure, axis) for axis in (0, 1))
    labels = _label_of(node) == _label_of(figure) != ""
    if not (node.exhibit and (held := node.period) and (before := figure.period)):
        return *lines, labels, False, False, False, False
    found = relate(before, held, node.exhibit.calendar)
    return *lines, labels, found.equal, found.just_before, found.year_before, found.just_after


def _label_of(node: Node) -> str:
    """The lowest header of a figure, which recurs where each period has several columns."""
    if not (node.exhibit and (cell := node.passage.cell)):
        return ""
    structure = node.exhibit.structure
    return "".join(value_key(structure.text(header)) for header in structure.headers(cell)[-1:])


def _link_answers(links: Links, turns: Sequence[Turn]) -> None:
    answers = [(n, n.source) for n in links.graph.earlier if isinstance(n.source, Turn)][::-1]
    times = [turn.period.sort_key for _, turn in answers[:2] if turn.period]
    sizes = [abs(turn.number.in_ones) for _, turn in answers[:2] if turn.number]
    for age, (node, turn) in enumerate(answers):
        time = turn.period.sort_key if turn.period and len(set(times)) > 1 else None
        size = abs(turn.number.in_ones) if turn.number and len(set(sizes)) > 1 else None
        row = (
            *(min(age, 3) == place for place in range(4)),
            *(turn is turns[-1], bool(turn.operators), "subtract" in turn.operators[:1]),
            *("add" in turn.operators[:1], "divide" in turn.operators[:1]),
            *(time is not None and time == end(times) for end in (max, min)),
            size is not None and size == max(sizes),
        )
        links.set("earlier", [node.index], row)


def _link_shape(links: Links, last: Turn) -> None:
    """Every node is told the operators of the last program, which a follow-up mostly repeats."""
    everywhere, count, filters = slice(None), len(last.leaves), last.operators.count("where")
    figures = sum(bool(turn.number) for turn in links.graph.turns)
    summary = (
        *(True, bool(last.number), bool(last.quoted), figures > 1),
        *(count == 1, count == 2, count == 3, count > 3, filters == 2, filters > 2),
        last.unit is Scale.PERCENT,
    )
    links.set("last", everywhere, summary)
    links.set("last_root", everywhere, [n in last.operators[:1] for n in FOLLOWED_OPERATORS])
    links.set("last_uses", everywhere, [name in last.operators for name in FOLLOWED_OPERATORS])
