"""Programs as text, in prefix order: `divide subtract r3c1 r3c2 r3c2`. All places count from 0.

    r3c1, t5r3c1       a cell of the first table as given, or of any table as repaired
    p1w4, p1@17        a word of a paragraph's first sentence, or the one at a character
    p1@17-42           its words between two characters, or where a number is wanted their first
    q5, q@17           a word of the question
    d:gross_margin:c2  a derived figure, by the column (or row) of the figures that it comes from
    e1, k0             the latest figure among the earlier answers; the first operand kept from the
                       question before
    ?                  a cell that the document lacks

A cell that stands for a row, a column or a value may be any that would do. The first of them that
the model reads takes its place. ` | ` parts programs that are equally right.
"""

import re
from collections.abc import Iterator, Sequence

from ...documents.exhibit import Exhibit
from ...documents.values import value_key
from ...graphs.derived import Derived
from ...graphs.graph import Graph, Node
from ...tables.structure import Cell
from ..operators import Operator, Slot
from ..program import MAY_BE_MISSING, MISSING, Program, Tree, slots_of


def cell_symbol(cell: Cell) -> str:
    return f"r{cell[0]}c{cell[1]}"


def read_programs(text: str, graph: Graph) -> list[Program]:
    """The programs that `text` spells, less those that the model cannot write or does not read."""
    programs = []
    for spelling in text.split(" | "):
        try:
            programs.append(_read(iter(spelling.split()), None, Slot.EXTRACTION, graph))
        except LookupError:
            continue
    return list(dict.fromkeys(programs))


def _read(tokens: Iterator[str], parent: Operator | None, slot: Slot, graph: Graph) -> Program:
    token = next(tokens)
    if token == "?" and slot in MAY_BE_MISSING:
        return graph.nodes[MISSING]
    if not re.match(r"[trpqek][\d@]|d:|\?", token):
        operator = Operator(token)
        if parent and not operator.fits(slot):
            raise LookupError(token)
        operands = tuple(_read(tokens, operator, s, graph) for s in operator.definition.operands)
        is_derived = any(isinstance(getattr(node, "exhibit", None), Derived) for node in operands)
        return Tree(
            Operator.ROW if operator is Operator.COLUMN and is_derived else operator, operands
        )
    nodes = _nodes(token, parent, slot, graph)
    if "-" in token and token[0] == "p" and len(nodes) > 1 and Operator.SPAN.fits(slot):
        return Tree(Operator.SPAN, (nodes[0], nodes[-1]))
    for node in nodes:
        if slot in slots_of(node):
            return node
    raise LookupError(token)


def _nodes(token: str, parent: Operator | None, slot: Slot, graph: Graph) -> list[Node]:
    if match := re.fullmatch(r"(?:t(\d+))?r(\d+)c(\d+)", token):
        exhibits, cell = graph.document.exhibits, (int(match[2]), int(match[3]))
        exhibit, cell = (exhibits[int(match[1])], cell) if match[1] else _repaired(exhibits, cell)
        return _cells(exhibit, cell, parent, slot, graph)
    if match := re.fullmatch(r"d:(.+):([rc])(\d+)", token):
        name, axis, place = match[1].replace("_", " "), match[2] == "c", int(match[3])
        return [
            node
            for part in graph.parts
            if isinstance(metric := part.exhibit, Derived) and metric.entry.name == name
            for (row, column), node in part.cells.items()
            if row
            and column
            and (slot is Slot.ANCHOR or metric.origins[column].cell[axis] == place)
        ]
    if match := re.fullmatch(r"p(\d+)([w@])(\d+)(?:-(\d+))?", token):
        words, start = _words(int(match[1]), graph), int(match[3])
        if match[4]:
            return _between(words, start, int(match[4]), graph)
        return _at(words, start) if match[2] == "@" else [words[start]]
    if token == "?":
        return []
    if token[0] in "ek":
        kept = [node for node in graph.earlier if node.is_given == (token[0] == "k")]
        return [kept[int(token[1:]) * (1 if token[0] == "k" else -1)]]
    words = graph.words_of(graph.nodes[0])
    found = _at(words, int(token[2:])) if token[1] == "@" else [words[int(token[1:])]]
    inside = (n.words for n in graph.names.periods for word in found if word.offset in n.words)
    return [*found, *(words[period.start] for period in inside)]


def _words(paragraph: int, graph: Graph) -> list[Node]:
    sentences = (node for node in graph.sentences if node.passage.paragraph == paragraph)
    return [word for sentence in sentences for word in graph.words_of(sentence)]


def _between(words: list[Node], start: int, end: int, graph: Graph) -> list[Node]:
    """The words of a quotation, but only if all of it is read."""
    inside = [n for n in words if n.word and start < n.word.end and n.word.start < end]
    first, last, runs = inside[0], inside[-1], graph.runs()
    assert first.word and last.word
    source = first.passage.source
    unread = source[start : first.word.start] + source[last.word.end : end]
    is_whole = runs[first.index] == runs[last.index] and not any(map(str.isalnum, unread))
    return inside if is_whole else []


def _repaired(exhibits: Sequence[Exhibit], cell: Cell) -> tuple[Exhibit, Cell]:
    """Where a cell of the first table as given stands after its repairs."""
    if not exhibits[0].table.origins:
        return exhibits[0], cell
    given = exhibits[0].table.origin(0).table
    for exhibit in exhibits:
        for row, origin in enumerate(exhibit.table.origins):
            if origin.row == cell[0] and origin.table is given:
                for column in exhibit.structure.filled[row]:
                    if origin.column(column) == cell[1]:
                        return exhibit, (row, column)
    raise LookupError(cell)


def _at(words: list[Node], offset: int) -> list[Node]:
    """The word at a character. Its bracket or currency sign may have been trimmed off."""
    near = (n for n in words if n.word and n.word.start - 1 <= offset < n.word.end)
    return list(near)[:1]


def _cells(
    exhibit: Exhibit, cell: Cell, parent: Operator | None, slot: Slot, graph: Graph
) -> list[Node]:
    read = next((part.cells for part in graph.parts if part.exhibit is exhibit), {})
    structure = exhibit.structure
    if slot is Slot.ANCHOR:
        if not (
            cell[0] in structure.labels
            and cell[1] in structure.figure_columns
            and structure.number(cell)
        ):
            return []
        line = exhibit.row if parent is Operator.ROW else exhibit.column
        return [read[other] for other in line(cell) if other in read]
    if slot in (Slot.CONDITION, Slot.MOMENT) and cell[0] in structure.labels:
        key = value_key(structure.text(cell))
        alike = (c for c in read if c[1] == cell[1] and c[0] in structure.labels)
        return [read[other] for other in alike if value_key(structure.text(other)) == key]
    return [read[cell]]
