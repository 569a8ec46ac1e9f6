"""A page cut into the regions that are read one after another: its columns, and what spans them.

White space alone does not show a gutter, since every table has such channels. Each side must
also be whole in itself: lines of prose, or labels with their own figures.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from math import inf
from operator import attrgetter
from typing import NamedTuple

from .lines import find_lines
from .page import Line, Rule, Tolerances, Word
from .phrases import Kind, find_phrases

_CANDIDATES = 6
_MAX_CUTS = 5
_FEWEST_LINES = 3
_OVERHANG = 4.0  # points by which prose may start left of the labels in its column
_REACH = 36  # points left of a column, which its own rules do not reach


class _Cut(NamedTuple):
    """A gutter beside the lines from `start` to `end`, and how many whole lines speak for it."""

    support: int
    start: int
    end: int
    x: float


def find_regions(
    lines: list[Line], rules: list[Rule], near: Tolerances, cuts: int = _MAX_CUTS
) -> list[list[Line]]:
    edges = _edges(lines, near) if cuts else []
    found = (
        cut for x in edges for cut in _cuts(lines, x, near) if not _is_ruled(cut, lines, rules)
    )
    if not (cut := max(found, default=None)):
        return [lines] if lines else []
    words = [word for line in lines[cut.start : cut.end] for word in line.words]
    parts = (
        lines[: cut.start],
        find_lines((word for word in words if word.left < cut.x), near),
        find_lines((word for word in words if word.left >= cut.x), near),
        lines[cut.end :],
    )
    return [region for part in parts for region in find_regions(part, rules, near, cuts - 1)]


def _edges(lines: list[Line], near: Tolerances) -> list[float]:
    """Just left of the places, well inside the page, where text most often starts after a gap."""
    if not lines:
        return []
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    margin = near.column_share * (right - left)
    starts = Counter(
        round(word.left)
        for line in lines
        for end, word in zip([-inf, *(w.right for w in line.words)], line.words, strict=False)
        if word.left - end >= near.gutter * word.size
        and left + margin < word.left < right - margin
        and not word.text[-1].isdigit()
    )
    return [x - _OVERHANG for x, count in starts.most_common(_CANDIDATES) if count > 1]


def _cuts(lines: list[Line], x: float, near: Tolerances) -> Iterator[_Cut]:
    sides = [_sides(line, x) for line in lines]
    clear = [_is_clear(*pair, x, near) for pair in sides]
    across = [ok and _is_row(*pair, near) for ok, pair in zip(clear, sides, strict=True)]
    # One such line may be chance: the end of a paragraph, beside a total without a label.
    rows = {n for k in range(len(lines) - 1) if across[k] and across[k + 1] for n in (k, k + 1)}
    for is_open, group in groupby(range(len(lines)), lambda n: clear[n] and n not in rows):
        run = list(group)
        own = [n for n in run if (right := sides[n][1]) and right.left < x + 2 * right.size]
        if not (is_open and own):
            continue
        start, end = run[0], run[-1] + 1
        # A table across the page keeps its header and its notes.
        if start - 1 in rows:
            start = _widest_gap(lines, range(start, own[0] + 1))
        if end in rows:
            end = _widest_gap(lines, range(own[-1] + 1, end + 1))
        lefts = [left for left, _ in sides[start:end] if left]
        rights = [right for _, right in sides[start:end] if right]
        support = _support(lefts, rights, near)
        if support and sum(_is_label(*pair, near) for pair in sides[start:end]) < len(lefts) / 4:
            yield _Cut(support, start, end, x)


def _is_ruled(cut: _Cut, lines: list[Line], rules: list[Rule]) -> bool:
    """Whether the rules of a table run across what looks like a gutter."""
    top, bottom = lines[cut.start].base, lines[cut.end - 1].base
    crossing = sum(
        top < y < bottom and left < cut.x - _REACH < cut.x < right for y, left, right in rules
    )
    return crossing >= _FEWEST_LINES


def _sides(line: Line, x: float) -> tuple[Line | None, Line | None]:
    def part(words: list[Word]) -> Line | None:
        return Line(words, words[0].base, words[0].size) if words else None

    place = bisect_left(line.words, x, key=attrgetter("left"))
    return part(line.words[:place]), part(line.words[place:])


def _is_clear(left: Line | None, right: Line | None, x: float, near: Tolerances) -> bool:
    if left and right and right.left - left.right < near.gutter * min(left.size, right.size):
        return False
    return not left or left.right < x


def _is_row(left: Line | None, right: Line | None, near: Tolerances) -> bool:
    """Whether the right side holds nothing but figures, for the left side's label."""
    if not (left and right) or right.words[0].text[:4].isalpha():
        return False
    first, *rest = (phrase.kind for phrase in find_phrases(right, near))
    if first is not Kind.AMOUNT or Kind.TEXT in rest or Kind.YEAR in rest:
        return False
    # One number beside a row that has its own figures may be on the axis of a chart.
    return bool(rest) or find_phrases(left, near)[-1].kind is not Kind.AMOUNT


def _is_label(left: Line | None, right: Line | None, near: Tolerances) -> bool:
    """Whether text on the left runs straight on to a figure, whatever follows that."""
    if not (left and right):
        return False
    last, first = find_phrases(left, near)[-1], find_phrases(right, near)[0]
    return last.kind is Kind.TEXT and first.kind is Kind.AMOUNT


def _widest_gap(lines: list[Line], places: range) -> int:
    return max(places, key=lambda place: lines[place].base - lines[place - 1].base)


def _support(lefts: list[Line], rights: list[Line], near: Tolerances) -> int:
    if len(lefts) < _FEWEST_LINES or len(rights) < 2:
        return 0
    widths = [max(n.right for n in side) - min(n.left for n in side) for side in (lefts, rights)]
    if min(widths) < near.column_share * sum(widths):
        return 0
    left_prose, left_rows = _whole_lines(lefts, near)
    right_prose, right_rows = _whole_lines(rights, near)
    on_left, on_right = left_prose + left_rows, right_prose + right_rows
    if on_left < max(_FEWEST_LINES, len(lefts) / 3) or on_right < max(2, len(rights) / 3):
        return 0
    # Where the two sides keep in step, they may be one table with a second column of text.
    bases = {round(line.base) for line in lefts}
    in_step = sum(round(line.base) in bases for line in rights) >= 0.9 * len(rights)
    if in_step and right_prose < _FEWEST_LINES:
        is_even = min(widths) >= near.full_line * max(widths)
        flush = min(line.left for line in rights) + 3 * rights[0].size
        labels = {find_phrases(line, near)[0].text for line in rights if line.left < flush}
        if not (
            (is_even and left_rows and len(labels) > len(rights) / 2)
            or (left_prose >= 0.6 * len(lefts) and len(lefts) > len(rights))
        ):
            return 0
    return on_left + on_right


def _whole_lines(lines: list[Line], near: Tolerances) -> tuple[int, int]:
    """How many lines are prose that fills its measure, and how many are a label with figures."""
    left = min(line.left for line in lines)
    cut = [find_phrases(line, near) for line in lines]
    measure = max(phrases[0].right for phrases in cut) - left
    prose = rows = 0
    for first, *rest in cut:
        if rest and rest[-1].kind is Kind.AMOUNT:
            rows += first.kind in (Kind.TEXT, Kind.YEAR)
        elif len(first.words) > 3:
            prose += first.right - left >= near.full_line * measure
    # Long labels fill their measure too, but each starts anew.
    runs_on = sum(line.words[0].text[0].islower() for line in lines)
    return min(prose, 4 * runs_on), rows
