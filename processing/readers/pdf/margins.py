"""Running heads, running feet and page numbers: the lines that nearby pages repeat at an edge."""

import re
from collections import defaultdict
from collections.abc import Sequence

from ...text.scales import label_units
from .page import Line, Tolerances, is_bold
from .phrases import Kind, find_phrases

_DEPTH = 4  # lines from an edge
_WINDOW = 4  # pages either way; left and right pages may differ
_PAGE_NUMBER = re.compile(
    r"(?:page )?[-–—]? ?(?:(?:[A-Z]-)?\d{1,3}|[ivx]{1,5})\.? ?[-–—]?(?: ?(?:of|/) ?\d{1,4})?", re.I
)
# Titles that count up with the pages, where each page has one.
_NUMBERED = re.compile(r"^(?:note|table|schedule|statement|exhibit|figure|appendix) $", re.I)
_INTEGER = re.compile(r"(?<![\d,.])\d{1,4}(?![,.]?\d)")

Key = tuple[bool, str, int]  # at the top; the text; a number in it, less that of the page


def strip_margins(pages: Sequence[tuple[int, list[Line]]], near: Tolerances) -> list[list[Line]]:
    """The content of each numbered page."""
    seen: dict[Key, set[int]] = defaultdict(set)
    for number, lines in pages:
        for is_top, edge in ((True, lines), (False, lines[::-1])):
            for line in edge[:_DEPTH]:
                for key in _keys(line, is_top, number):
                    seen[key].add(number)
    count = len({number for number, _ in pages})

    def is_running(line: Line, is_top: bool, number: int) -> bool:
        window = range(number - _WINDOW, number + _WINDOW + 1)
        same, *counting = (seen[key] for key in _keys(line, is_top, number))
        phrases = find_phrases(line, near)
        if len(phrases) <= 3 and any(len(found.intersection(window)) > 1 for found in counting):
            return not any(
                phrase.kind is Kind.AMOUNT and not phrase.text.isdigit() for phrase in phrases
            )
        repeats = same.intersection(window)
        # A table that runs over pages repeats its title, its unit and its header.
        is_title = is_top and number == min(repeats) and is_bold(line.words)
        is_header = len(phrases) > 2 or any(phrase.kind is not Kind.TEXT for phrase in phrases[1:])
        return len(repeats) >= max(min(count, 3), 2) and not (
            is_title or is_header or any(label_units(line.text))
        )

    contents = []
    for number, lines in pages:
        for is_top in (False, True):
            lines = lines[::-1]  # the edge comes first
            cut = 0
            for depth, line in enumerate(lines[:_DEPTH], 1):
                is_number = depth == 1 and _PAGE_NUMBER.fullmatch(line.text)
                if not (is_number or is_running(line, is_top, number)):
                    break
                gap = abs(lines[depth].base - line.base) if lines[depth:] else float("inf")
                if gap > near.margin_gap * line.size or (
                    depth == 1 and not is_top and len(line.words) > 2 and gap > line.size
                ):
                    cut = depth
            lines = lines[cut:]
        contents.append(lines)
    return contents


def _keys(line: Line, is_top: bool, page: int) -> list[Key]:
    """What another page must share with a line: its text, or all but a number that counts pages."""
    text = line.text[:300]
    counting = (
        (is_top, f"{text[: found.start()]}#{text[found.end() :]}", int(found[0]) - page)
        for found in _INTEGER.finditer(text)
        if not _NUMBERED.search(text, 0, found.start())
    )
    return [(is_top, text, 0), *counting]
