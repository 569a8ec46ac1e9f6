"""Running heads, running feet and page numbers, which a filing prints among its paragraphs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby, pairwise

from ...tables.table import Table
from ...text.scales import stated_units
from ..blocks import Block, Prose
from ..pdf.prose import append_prose

_DEPTH = 6  # blocks from an edge
_WINDOW = 4  # pages either way; left and right pages may differ
_LEAST_REPEATS = 3
_LONGEST = 200
_PAGE_NUMBER = re.compile(
    r"(?i:page )?[-–—]? ?(?:(?:[A-Z]{1,3}-)?(\d{1,3})|[ivx]{1,5})\.? ?[-–—]?"
    r"(?: ?(?:of|/) ?\d{1,4})?"
)
_INTEGER = re.compile(r"(?<![\d,.])\d{1,3}(?![,.]?\d)")
_NUMBERED_TITLE = re.compile(r"(?!page)[^\W\d]+ \d+(?:$|[.:])", re.I)  # "Table 2" on page 2

Key = tuple[bool, str, int | None]  # at the top; the text; a number in it, less that of the page


def strip_margins(blocks: Sequence[Block]) -> list[Block]:
    """The content, with each sentence that runs over a page in one piece."""
    if all(block.page is None for block in blocks):
        return _without_counting_lines(blocks)
    # A foot may be set as a table, and the tables after it keep their numbers.
    numbers, is_many = count(), sum(isinstance(block, Table) for block in blocks) > 1
    blocks = [
        replace(block, index=next(numbers)) if is_many and isinstance(block, Table) else block
        for block in blocks
    ]
    pages = [list(page) for _, page in groupby(blocks, lambda block: block.page)]
    seen: dict[Key, list[int]] = defaultdict(list)
    for number, page in enumerate(pages):
        for is_top, edge in ((True, page), (False, page[::-1])):
            for key in {key for block in edge[:_DEPTH] for key in _keys(block, is_top, number)}:
                seen[key].append(number)

    content: list[Block] = []
    for number, page in enumerate(pages):
        margin = dict(_margin(page, number, seen))
        # A foot that says "Amounts in millions" holds for every table on its page.
        units = tuple(text for text in margin.values() if any(stated_units(text)))
        kept = [
            replace(block, notes=(*block.notes, *units)) if isinstance(block, Table) else block
            for place, block in enumerate(page)
            if place not in margin
        ]
        if kept and isinstance(first := kept[0], Prose):
            append_prose(content, [first])
            del kept[0]
        content += kept
    return content


def _margin(
    page: list[Block], number: int, seen: dict[Key, list[int]]
) -> Iterator[tuple[int, str]]:
    """The place and text of each block to leave out. A repeated title is content the first time."""
    for is_top in (True, False):
        for place in range(len(page))[:: 1 if is_top else -1][:_DEPTH]:
            text = _text(page[place])
            repeats = {
                key: near
                for key in _keys(page[place], is_top, number)
                if len(near := [n for n in seen[key] if abs(n - number) <= _WINDOW])
                >= _LEAST_REPEATS
            }
            if not (repeats or _PAGE_NUMBER.fullmatch(text)):
                break
            is_first = repeats.get((is_top, text, None), [None])[0] == number
            if not is_first or "continued" in text.lower() or any(stated_units(text)):
                yield place, text


def _text(block: Block) -> str:
    """A block's text if it is one short line, and otherwise nothing."""
    if isinstance(block, Prose):
        lines = [block.text]
    else:
        lines = [" ".join(" ".join(row).split()) for row in block.rows if any(row)]
    return lines[0] if len(lines) == 1 and len(lines[0]) <= _LONGEST else ""


def _keys(block: Block, is_top: bool, page: int) -> Iterator[Key]:
    """What another page must share with a line: its text, or all but a number that counts pages."""
    if text := _text(block):
        yield is_top, text, None
    if not _NUMBERED_TITLE.match(text):
        for found in _INTEGER.finditer(text):
            yield is_top, f"{text[: found.start()]}#{text[found.end() :]}", int(found[0]) - page


def _without_counting_lines(blocks: Sequence[Block]) -> list[Block]:
    """Where no breaks are marked, page numbers are the lone numbers that count up."""
    lone = [
        (place, int(match[1]))
        for place, block in enumerate(blocks)
        if isinstance(block, Prose) and (match := _PAGE_NUMBER.fullmatch(block.text)) and match[1]
    ]
    counting = {p for (a, m), (b, n) in pairwise(lone) if n == m + 1 and b > a + 1 for p in (a, b)}
    return [block for place, block in enumerate(blocks) if place not in counting]
