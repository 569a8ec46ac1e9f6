"""What stands on a page, and how near things must be to belong together.

Places are in points from the left and downwards, as the text is read.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ...tables.table import Box

BULLET = "[•·●▪◦■○‰]"  # The last is how some fonts of symbols give theirs.
SOFT_HYPHEN = "\u00ad"
_ASCENT, _DESCENT = 0.85, 0.2  # ems


@dataclass(frozen=True)
class Tolerances:
    """Lengths are in ems of the text concerned, and shares run from 0 to 1."""

    same_line: float = 0.35  # between the baselines of one line
    touching: float = 0.12  # between the pieces of one word
    space: float = 0.42  # the widest ordinary space of a proportional font
    cell_gap: float = 0.7  # words further apart are in different cells
    stretched_space: float = 1.8  # the widest space of a justified line
    mark_size: float = 0.88  # a footnote mark's size, as a share of its word's
    mark_rise: tuple[float, float] = (0.15, 0.7)
    aligned: float = 0.6  # between edges or centres that line up
    off_centre: float = 1.5  # between the centres of a header and of the columns that it spans
    gutter: float = 0.8  # the narrowest space between two columns of a page
    column_share: float = 0.18  # the narrowest column of a page, as a share of its text's width
    full_line: float = 0.8  # the share of its column that a line of prose fills
    leading: float = 1.6  # between the baselines of a wrapped cell
    tight_share: float = 0.93  # of the gap between rows, that between the lines of a cell
    column_slack: tuple[float, float] = (3, 7)  # left by a full label; more if its lines are tight
    row_gap: float = 4.5  # between the baselines of neighbouring rows
    header_gap: float = 2.8  # between the baselines of header lines
    margin_gap: float = 1.7  # between the baselines of a running head and of the content
    rule_drop: float = 1.0  # from a baseline to the rule that underlines it
    indent: float = 0.4  # the step that one leading space stands for
    heading_sizes: tuple[float, float] = (1.5, 1.14)  # of levels 1 and 2, in ems of the body


class Extent(Protocol):
    @property
    def left(self) -> float: ...
    @property
    def right(self) -> float: ...


class Word(NamedTuple):
    """A word, or a piece of one. `spaced` says that a space was typed before it."""

    text: str
    left: float
    right: float
    base: float
    size: float
    bold: bool = False
    spaced: bool = True


class Rule(NamedTuple):
    """A horizontal line."""

    y: float
    left: float
    right: float


class Line(NamedTuple):
    """Words on one baseline, from left to right, and the size that most of them have."""

    words: list[Word]
    base: float
    size: float

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class View(NamedTuple):
    """The visible part of a page, and by how many quarter turns a viewer tilts its text."""

    left: float
    top: float
    width: float
    height: float
    turn: int


class Page(NamedTuple):
    """The text of a page that runs in one direction, and its rules from the top down."""

    number: int | None
    words: list[Word]
    rules: list[Rule]
    view: View | None = None

    def box(self, words: list[Word]) -> Box | None:
        """Where a viewer shows these words."""
        if not (self.number and (view := self.view)):
            return None
        left = (min(word.left for word in words) - view.left) / view.width
        right = (max(word.right for word in words) - view.left) / view.width
        top = (min(word.base - _ASCENT * word.size for word in words) - view.top) / view.height
        bottom = (max(word.base + _DESCENT * word.size for word in words) - view.top) / view.height
        for _ in range(view.turn):
            left, top, right, bottom = top, 1 - right, bottom, 1 - left
        return Box(self.number, *(round(side, 4) for side in (left, top, right, bottom)))


def overlap(one: Extent, other: Extent) -> float:
    """The width that two things share. It is negative where they stand apart."""
    return min(one.right, other.right) - max(one.left, other.left)


def centre(extent: Extent) -> float:
    return (extent.left + extent.right) / 2


def is_bold(words: Iterable[Word]) -> bool:
    """Signs and marks are often set in another font, and do not count."""
    return all(word.bold or not any(map(str.isalnum, word.text)) for word in words)


def unwrap(lines: Iterable[str]) -> str:
    """The lines of a paragraph or a cell as one, with the words that they broke made whole."""
    pieces = (
        line
        if line[-1] == SOFT_HYPHEN or (line[-1] == "-" and line[-2:-1].isalnum())
        else line + " "
        for line in lines
        if line
    )
    return "".join(pieces).replace(SOFT_HYPHEN, "").rstrip()
