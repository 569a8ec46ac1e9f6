"""A document as a run of prose and tables, and which of the prose belongs to which table."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..tables.table import Table
from ..text.scales import stated_units

# Further from a table than this many paragraphs, prose is seldom about it.
_REACH = 6
_FOOTER = re.compile(r"[(\[]\w{1,2}[)\]]|[*†‡]|(?:notes?|sources?):", re.I)


class Prose(NamedTuple):
    """A paragraph or, with a `level` from 1, a heading. Pages count from 1."""

    text: str
    level: int = 0
    page: int | None = None


Block = Prose | Table


@dataclass(frozen=True)
class File:
    """What every reader gives, whatever the format.

    Attributes:
        blocks: The prose and the tables, in reading order.
        omitted_pages: How many pages have no text to read, in a format that has pages.
    """

    name: str | None
    blocks: tuple[Block, ...] = field(repr=False)
    omitted_pages: int | None = None

    @property
    def tables(self) -> tuple[Table, ...]:
        """The tables, each with the prose around it among its notes."""
        texts = {place: b.text for place, b in enumerate(self.blocks) if isinstance(b, Prose)}
        tables = []
        for table, before, after in surroundings(self.blocks):
            notes = (*map(texts.__getitem__, before), *table.notes, *map(texts.__getitem__, after))
            tables.append(replace(table, notes=notes))
        return tuple(tables)


class Surroundings(NamedTuple):
    """A table, and the places among the blocks of the prose that belongs to it."""

    table: Table
    before: list[int]
    after: list[int]


def surroundings(blocks: Iterable[Block]) -> list[Surroundings]:
    """The tables, each with the prose before and after it. No paragraph goes to two of them."""
    tables: list[Table] = []
    gaps: list[dict[int, Prose]] = [{}]
    for place, block in enumerate(blocks):
        if isinstance(block, Table):
            tables.append(block)
            gaps.append({})
        else:
            gaps[-1][place] = block
    cuts = [0, *(_cut([*gap.values()], is_last=gap is gaps[-1]) for gap in gaps[1:])]
    return [
        Surroundings(
            table,
            _introduction([*gaps[n].items()][cuts[n] :]),
            [*gaps[n + 1]][: cuts[n + 1]][:_REACH],
        )
        for n, table in enumerate(tables)
    ]


def as_prose(block: Block) -> list[str]:
    """A block as paragraphs, with one for each row of a table."""
    if isinstance(block, Prose):
        return [block.text]
    rows = (" | ".join(filter(None, map(str.strip, row))) for row in block.rows)
    return [*block.notes, *filter(None, rows)]


def _cut(gap: list[Prose], is_last: bool) -> int:
    """How many of the paragraphs after a table are its own, and not the next one's."""
    for place, prose in enumerate(gap):
        if prose.level:
            return place
    if is_last:
        return len(gap)
    return next((n for n, prose in enumerate(gap) if not _FOOTER.match(prose.text)), len(gap))


def _introduction(gap: list[tuple[int, Prose]]) -> list[int]:
    """The last headings before a table, and the nearest paragraphs under them."""
    end = max((n + 1 for n, (_, prose) in enumerate(gap) if prose.level), default=0)
    start = end
    while start and _is_masthead(gap[start - 1][1]):
        start -= 1
    return [place for place, _ in gap[start:end][-_REACH:] + gap[end:][-_REACH:]]


def _is_masthead(prose: Prose) -> bool:
    """A heading, or a line such as "(in millions)", which holds for the subheadings below it."""
    is_aside = prose.text.startswith("(") and prose.text.endswith(")")
    return bool(prose.level) or (is_aside and any(stated_units(prose.text)))
