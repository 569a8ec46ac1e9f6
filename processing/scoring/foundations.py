"""The earlier turns of a conversation that a working builds on."""

from collections.abc import Sequence

from ..graphs.graph import Graph, Node, NodeType, Turn
from ..graphs.turns import identity_of, latest_labels, line_of
from ..text.periods import relate

_SAID = 0.5  # the share of a label's terms that a question has, if it names it


def foundations(graph: Graph, nodes: Sequence[Node]) -> list[Turn]:
    """Those whose answers are among the operands, or that alone name one of them."""
    if not graph.turns:
        return []
    found, last = [n.source for n in nodes if isinstance(n.source, Turn)], graph.turns[-1]
    unsaid = [node for node in nodes if not (node.source or _is_named(graph, node))]
    looked_up = {identity_of(t.leaves[0]): t for t in graph.turns if t.leaves and not t.operators}
    if len(nodes) > 1:
        found += filter(None, (looked_up.get(identity_of(node)) for node in unsaid))
    rows = {line_of(node, 0) for node in (*last.cells, *last.leaves)}
    labels = [label for label in latest_labels(graph.turns) if not _is_named(graph, label)]
    axes = {label: int(_heads_a_column(label)) for label in labels}
    lines = {(axis, line_of(label, axis)) for label, axis in axes.items()}
    values = set(map(identity_of, (*last.cells, *labels)))
    if (
        any(node.type is NodeType.EARLIER_WORD for node in nodes)
        or any(line_of(node, 0) in rows or identity_of(node) in values for node in unsaid)
        or any((axis, line_of(node, axis)) in lines for node in nodes for axis in (0, 1))
    ):
        found.append(last)
    return list(dict.fromkeys(found))


def _heads_a_column(node: Node) -> bool:
    cell = node.passage.cell
    return bool(node.exhibit and cell and cell[0] not in node.exhibit.structure.labels)


def _is_named(graph: Graph, node: Node) -> bool:
    """Whether the question has words for a label, or for what a figure is, its period apart."""
    if node.is_given:
        return True
    if not ((exhibit := node.exhibit) and (cell := node.passage.cell)):
        return any(t.isalpha() and t in graph.query.positions for t in node.passage.terms)
    if node.type is not NodeType.CELL and (held := node.period):
        return any(relate(asked, held, exhibit.calendar).equal for asked, _ in graph.names.periods)
    structure, items = exhibit.structure, graph.names.items
    names = [cell]
    if node.type is NodeType.CELL:
        names = [*structure.labels.get(cell[0], ()), *structure.headers(cell)]
    asked = {term.entry.name for term in graph.names.terms}
    return any(
        graph.query.overlap(structure.terms(name)).precision >= _SAID
        or bool(items and asked.intersection(items.read(exhibit, name)))
        for name in names
        if not exhibit.period(name)
    )
