"""Programs as text, in prefix order: `divide subtract r3c1 r3c2 r3c2`.

`r3c1` is a cell, `q5` a word of the question, and `p1w4` a word of a paragraph's first sentence.
All count from 0.
"""

import re

from ...graphs.graph import Graph, Node
from ...tables.structure import Cell
from ..program import Operator, Program, assemble


def cell_symbol(cell: Cell) -> str:
    return f"r{cell[0]}c{cell[1]}"


def _symbol(token: str, graph: Graph) -> Operator | Node | None:
    if match := re.fullmatch(r"r(\d+)c(\d+)", token):
        return graph.cells.get((int(match[1]), int(match[2])))
    if match := re.fullmatch(r"p(\d+)w(\d+)", token):
        sentences = (node for node in graph.sentences if node.passage.paragraph == int(match[1]))
        return next((graph.words_of(node)[int(match[2])] for node in sentences), None)
    if match := re.fullmatch(r"q(\d+)", token):
        return graph.nodes[1 + int(match[1])]
    return Operator(token)


def read_program(text: str, graph: Graph) -> Program | None:
    """The program that `text` spells, or `None` if it needs a cell that the model does not read."""
    symbols = [_symbol(token, graph) for token in text.split()]
    found = [symbol for symbol in symbols if symbol is not None]
    return assemble(iter(found)) if len(found) == len(symbols) else None
