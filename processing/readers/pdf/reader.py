"""The steps from a page's words to its blocks, in order."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...errors import InputError
from ...tables.table import Table
from ...text.numerals import DecimalMark
from ...text.scales import label_units
from ..blocks import Block, File, Prose
from ..source import Source
from .continued import Piece, join_parts
from .finder import Row, find_tables
from .grid import build_table
from .gutters import find_regions
from .lines import find_lines, lower_marks
from .margins import strip_margins
from .page import Line, Page, Tolerances
from .phrases import find_phrases
from .prose import Text, append_prose, body_size, find_prose, soften_hyphens
from .rows import read_part
from .typed import typed_page


def read(source: Source) -> File:
    """The headings, paragraphs and tables of a PDF.

    Raises:
        InputError: The PDF is scanned, encrypted, damaged or too long.
    """
    from .words import read_pages  # Plain text has no need of PDFium.

    pages, unread = read_pages(source.data)
    if not (blocks := page_blocks(pages, source.decimal)):
        raise InputError("the PDF has no readable text, so it may be a scan; run OCR on it first")
    return File(None, tuple(blocks), unread)


def aligned_blocks(text: str, decimal: DecimalMark | None = None) -> list[Block]:
    """The paragraphs and tables of plain text whose columns are lined up by spaces."""
    page, near = typed_page(text), Tolerances()
    pieces = _pieces(find_lines(page.words, near), page, near)
    return _blocks(pieces, body_size([page]), decimal, near)


def page_blocks(pages: list[Page], decimal: DecimalMark | None = None) -> list[Block]:
    near = Tolerances()
    soften_hyphens(pages)
    lined = [(page.number or 0, find_lines(lower_marks(page.words, near), near)) for page in pages]
    regions = (
        list(_pieces(region, page, near))
        for page, lines in zip(pages, strip_margins(lined, near), strict=True)
        for region in find_regions(lines, page.rules, near)
    )
    return _blocks(join_parts(regions, near), body_size(pages), decimal, near)


def _pieces(lines: list[Line], page: Page, near: Tolerances) -> Iterator[Piece]:
    """The text and the tables of a region in turn, with text first and last, even if it is none."""
    rows = [Row(line, find_phrases(line, near)) for line in lines]
    left = min((line.left for line in lines), default=0)
    right = max((line.right for line in lines), default=0)
    done = 0
    for start, body, end in find_tables(rows, near):
        yield Text(lines[done:start], left, right, page.number)
        yield [read_part(rows[start:body], rows[body:end], page, near)]
        done = end
    yield Text(lines[done:], left, right, page.number)


def _blocks(
    pieces: Iterable[Piece], body: float, decimal: DecimalMark | None, near: Tolerances
) -> list[Block]:
    blocks: list[Block] = []
    for piece in pieces:
        if isinstance(piece, Text):
            append_prose(blocks, list(find_prose(piece, body, near)))
        else:
            table = build_table(piece, decimal, near)
            blocks.append(replace(table, notes=_shared_unit(blocks, table)))
    return blocks


def _shared_unit(before: list[Block], table: Table) -> tuple[str, ...]:
    """A table straight under another is a panel of it, and shares the line that gave its unit."""
    match before[-2:]:
        case [Prose(text=text), Table(page=table.page)] if any(label_units(text)):
            return (text,)
        case [_, Table(notes=notes, page=table.page)]:
            return notes
    return ()
