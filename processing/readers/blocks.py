"""A document as a run of prose and tables, and which of the prose belongs to which table."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..tables.table import Table

# Further from a table than this many paragraphs, prose is seldom about it.
_REACH = 6
_FOOTER = re.compile(r"[(\[]\w{1,2}[)\]]|[*†‡]|(?:notes?|sources?):", re.I)


class Prose(NamedTuple):
    text: str
    is_heading: bool = False


Block = Prose | Table


def tables_with_notes(blocks: Iterable[Block]) -> list[Table]:
    """The tables, each with the prose before and after it. No paragraph goes to two of them."""
    tables: list[Table] = []
    gaps: list[list[Prose]] = [[]]
    for block in blocks:
        if isinstance(block, Table):
            tables.append(block)
            gaps.append([])
        else:
            gaps[-1].append(block)
    cuts = [0, *(_cut(gap, is_last=gap is gaps[-1]) for gap in gaps[1:])]
    noted = []
    for n, table in enumerate(tables):
        before, after = _introduction(gaps[n][cuts[n] :]), gaps[n + 1][: cuts[n + 1]][:_REACH]
        notes = (*(p.text for p in before), *table.notes, *(p.text for p in after))
        noted.append(replace(table, notes=notes))
    return noted


def as_prose(block: Block) -> list[str]:
    """A block as paragraphs, with one for each row of a table."""
    if isinstance(block, Prose):
        return [block.text]
    rows = (" | ".join(filter(None, map(str.strip, row))) for row in block.rows)
    return [*block.notes, *filter(None, rows)]


def _cut(gap: list[Prose], is_last: bool) -> int:
    """How many of the paragraphs after a table are its own, and not the next one's."""
    for place, prose in enumerate(gap):
        if prose.is_heading:
            return place
    if is_last:
        return len(gap)
    return next((n for n, prose in enumerate(gap) if not _FOOTER.match(prose.text)), len(gap))


def _introduction(gap: list[Prose]) -> list[Prose]:
    """The last headings before a table, and the nearest paragraphs under them."""
    end = max((n + 1 for n, prose in enumerate(gap) if prose.is_heading), default=0)
    start = end
    while start and gap[start - 1].is_heading:
        start -= 1
    return gap[start:end][-_REACH:] + gap[end:][-_REACH:]
