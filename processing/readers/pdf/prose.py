"""The lines outside tables to paragraphs and headings."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..blocks import Block, Prose
from .page import BULLET, SOFT_HYPHEN, Line, Page, Tolerances, is_bold, unwrap

_ITEM = re.compile(BULLET + r"|(?:\(\w{1,3}\)|\d{1,2}\.|[*†‡–]) [A-Z]")
_SENTENCE_END = re.compile(r"(?<=[.!?])[\"”’)]? (?=[A-Z“])")
_LONGEST_HEADING = 160
_CELL_GAP = 4  # ems


class Text(NamedTuple):
    """A run of lines outside tables, and the edges of their column."""

    lines: list[Line]
    left: float
    right: float
    page: int | None


def body_size(pages: Sequence[Page]) -> float:
    """The size that most of a document's words have."""
    sizes = Counter(round(word.size, 1) for page in pages for word in page.words[::7])
    return max(sizes, key=sizes.__getitem__, default=1.0)


def soften_hyphens(pages: Sequence[Page]) -> None:
    """Mark the hyphens that only break a word, judging by how the document spells it elsewhere."""
    known = {word.text.lower().strip(".,;:()") for page in pages for word in page.words}
    for page in pages:
        for place, (word, rest) in enumerate(pairwise(page.words)):
            if word.text[-1] == "-" and word.text[-2:-1].isalpha() and rest.base > word.base + 1:
                start, end = word.text[:-1].lower(), rest.text.strip(".,;:()")
                is_compound = f"{start}-{end}" in known or start in known
                if end.islower() and (start + end in known or not is_compound):
                    page.words[place] = word._replace(text=word.text[:-1] + SOFT_HYPHEN)


def find_prose(run: Text, body: float, near: Tolerances) -> Iterator[Prose]:
    lines, _, right, page = run
    gaps = sorted((b.base - a.base) / b.size for a, b in pairwise(lines))
    leading = (
        1.15 * min(max(gaps[len(gaps) // 4], 1.15), 2.4 if len(gaps) > 8 else near.leading)
        if gaps
        else 0
    )
    groups: list[list[Line]] = []
    for line in lines:
        if groups and _continues(groups[-1][-1], line, right, leading):
            groups[-1].append(line)
        else:
            groups.append([line])
    for group in groups:
        text = unwrap(line.text for line in group)
        yield Prose(text, _level(text, group, body, near), page)


def _continues(last: Line, line: Line, right: float, leading: float) -> bool:
    if line.base - last.base > leading * line.size or abs(line.size - last.size) > line.size / 10:
        return False
    text = line.text
    if _ITEM.match(text) or _has_cells(line):
        return False
    if text[0].islower():
        return True
    if is_bold(last.words) != is_bold(line.words):
        return False
    first = line.words[0]
    is_indented = line.left > last.left + line.size / 2 and last.text[-1] in ".:"
    return last.right + (first.right - first.left) + 2 * line.size > right and not is_indented


def _has_cells(line: Line) -> bool:
    """Whether a line is a row of a table of words, which is read as a paragraph."""
    return any(
        word.left - last.right > _CELL_GAP * line.size for last, word in pairwise(line.words)
    )


def _level(text: str, lines: list[Line], body: float, near: Tolerances) -> int:
    """1 and 2 for large type, 3 for bold capitals, 4 for other bold type, and 0 for prose."""
    if len(text) > _LONGEST_HEADING or text[0] in "(•" or not re.search(r"[^\W\d]{3}", text):
        return 0
    if text[-1] in ".," and len(text) > _LONGEST_HEADING / 2:
        return 0
    for level, size in enumerate(near.heading_sizes, 1):
        if lines[0].size >= size * body and text[-1] not in ".:":
            return level
    if all(is_bold(line.words) for line in lines):
        return 3 if text.isupper() else 4
    return 0


def append_prose(blocks: list[Block], region: list[Prose]) -> None:
    """Add a column's prose. A sentence that it finishes stays on the page where it began."""
    last, first = blocks[-1] if blocks else None, region[0] if region else None
    if (
        isinstance(last, Prose)
        and isinstance(first, Prose)
        and not (last.level or first.level or last.text[-1] in ".:;!?")
        and (
            first.text[0].islower() or (last.text.rsplit(" ")[-1].islower() and len(last.text) > 80)
        )
    ):
        ending, *rest = (
            [first.text] if first.page == last.page else _SENTENCE_END.split(first.text, 1)
        )
        blocks[-1] = last._replace(text=unwrap([last.text, ending]))
        region = [*(first._replace(text=text) for text in rest), *region[1:]]
    blocks.extend(region)
