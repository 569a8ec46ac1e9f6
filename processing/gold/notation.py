"""Programs as text, in prefix order: `divide subtract r3c1 r3c2 r3c2`.

`r3c1` is a cell, `r0c1w2` a word of a cell, and `q5` a word of the question. All count from 0.
"""

import re

from ..graph import Graph, Node
from ..layout import Cell
from ..program import Operator, Program, assemble


def cell_symbol(cell: Cell) -> str:
    return f"r{cell[0]}c{cell[1]}"


def _symbol(token: str, graph: Graph) -> Operator | Node | None:
    if match := re.fullmatch(r"r(\d+)c(\d+)(?:w(\d+))?", token):
        node = graph.cells.get((int(match[1]), int(match[2])))
        words = graph.words_of(node) if node and match[3] else []
        return words[int(match[3])] if words else node
    if match := re.fullmatch(r"q(\d+)", token):
        return graph.nodes[1 + int(match[1])]
    return Operator(token)


def read_program(text: str, graph: Graph) -> Program | None:
    """The program that `text` spells, or `None` if it needs a cell that the model does not read."""
    symbols = [_symbol(token, graph) for token in text.split()]
    found = [symbol for symbol in symbols if symbol is not None]
    return assemble(iter(found)) if len(found) == len(symbols) else None
