"""An unfinished program: its tokens so far, and the places in its tree that are still open."""

from collections.abc import Sequence
from typing import NamedTuple

from processing_reghnt.programs.operators import Slot


class Prefix(NamedTuple):
    """Positions count from 1, and 0 stands for no node.

    Attributes:
        row: The graph of the batch that the program is for.
        open: Each open place, the next one last: what it takes, its parent, and which child it is.
        family: For each token, the positions of its parent, left child and right child.
        nodes: The graph nodes among the tokens.
    """

    row: int
    open: tuple[tuple[Slot, int, int], ...]
    tokens: tuple[int, ...] = ()
    family: tuple[tuple[int, ...], ...] = ()
    nodes: tuple[int, ...] = ()

    @classmethod
    def root(cls, row: int, slot: Slot) -> "Prefix":
        return cls(row, ((slot, 0, 0),))

    def extend(self, token: int, operands: Sequence[tuple[Slot, ...]]) -> "Prefix":
        """Fill the next place. `operands` gives the places that each operator opens."""
        _, parent, side = self.open[-1]
        position = len(self.tokens) + 1
        family = [*self.family, (parent, 0, 0)]
        if parent:
            links = family[parent - 1]
            family[parent - 1] = (*links[: side + 1], position, *links[side + 2 :])
        node = token - len(operands)
        slots = operands[token] if node < 0 else ()
        opened = [(slot, position, side) for side, slot in enumerate(slots)]
        return Prefix(
            self.row,
            (*self.open[:-1], *reversed(opened)),
            (*self.tokens, token),
            tuple(family),
            self.nodes if node < 0 else (*self.nodes, node),
        )
