"""The steps from a page's markup to its blocks, in order."""

from collections.abc import Iterator
from dataclasses import replace

from ...tables.table import Table
from ...text.numerals import DecimalMark
from ..blocks import Block, File
from ..source import Source
from .css import Styles
from .headings import Line, find_headings
from .margins import strip_margins
from .page import AFTER, BEFORE, Element, paragraphs, parse_page
from .tables import find_tables


def read(source: Source) -> File:
    return File(None, tuple(strip_margins(html_blocks(source.text, source.decimal))))


def html_blocks(html: str, decimal: DecimalMark | None = None) -> list[Block]:
    """All that a page shows, its running heads included."""
    styles = Styles()
    root = parse_page(html, styles)
    tables = find_tables(root, styles, decimal)
    return find_headings(list(_in_order(root, tables, styles)), styles)


def _in_order(
    root: Element, tables: dict[Element, Table], styles: Styles
) -> Iterator[Line | Table]:
    is_paged = next(root.iter(BEFORE, AFTER), None) is not None
    page, is_empty = 1, True
    for item in paragraphs(root, tables, styles):
        if isinstance(item, Line):
            is_empty = False
            yield item._replace(page=page if is_paged else None)
            continue
        for element in item.iter("table", BEFORE, AFTER):
            if element in tables:
                is_empty = False
                yield replace(tables[element], page=page if is_paged else None)
            # "Start a new page" does nothing at the top of one.
            elif element.tag == AFTER or (element.tag == BEFORE and not is_empty):
                page, is_empty = page + 1, element is item
