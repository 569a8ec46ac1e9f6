"""Markdown with pipe tables.

Rows are split here, because a Markdown parser trims the spaces that indent a label. Prose and
the markup inside cells go through markdown-it to the HTML reader.
"""

import re

from markdown_it import MarkdownIt

from ..tables.table import Table
from ..text.numerals import DecimalMark
from .blocks import Block, File
from .cells import make_table, unwrapped
from .html import html_blocks
from .html.css import Styles
from .html.page import indentation, lines_of, parse_page
from .limits import check_characters
from .source import Source

_RENDERER = MarkdownIt("commonmark").enable("strikethrough")
_PIPE = re.compile(r"(?<!\\)\|")
_RULE_CELL = re.compile(r"\s*:?-+:?\s*")
_MARKUP = re.compile(r"[*_`\[<&\\~]")
_FOOTNOTE = re.compile(r"\[\^[^\]]{1,40}\]:?")
# Converters put a label's indentation inside its emphasis, where Markdown does not allow it.
_LOOSE_EMPHASIS = re.compile(r"(\*{1,3}|_{1,3})(\s*)([^*_\s][^*_]*)\1")


def read(source: Source) -> File:
    lines, decimal = _FOOTNOTE.sub("", source.text).split("\n"), source.decimal
    blocks: list[Block] = []
    start = 0
    for number, line in enumerate(lines):
        if number > start and "|" in lines[number - 1] and _is_rule(line):
            end = next((n for n in range(number, len(lines)) if "|" not in lines[n]), len(lines))
            blocks += _prose(lines[start : number - 1], decimal)
            blocks.append(_pipe_table(lines[number - 1], line, lines[number + 1 : end], decimal))
            start = end
    return File(None, (*blocks, *_prose(lines[start:], decimal)))


def _prose(lines: list[str], decimal: DecimalMark | None) -> list[Block]:
    check_characters(sum(map(len, lines)))
    return html_blocks(_RENDERER.render("\n".join(lines)), decimal)


def _is_rule(line: str) -> bool:
    return "|" in line and all(map(_RULE_CELL.fullmatch, _split(line)))


def _split(line: str) -> list[str]:
    cells = _PIPE.split(line.strip().removeprefix("|"))
    return cells[:-1] if len(cells) > 1 and not cells[-1] else cells


def _pipe_table(header: str, rule: str, body: list[str], decimal: DecimalMark | None) -> Table:
    rows = [_split(line) for line in (header, *body)]
    # Spaces before any other cell only line the source up.
    flush_left = not _split(rule)[0].strip().endswith(":")
    pads = [len(row[0]) - len(row[0].lstrip(" ")) if flush_left else 0 for row in rows]
    margin = min((pad for pad, row in zip(pads, rows, strict=True) if row[0].strip()), default=0)
    grid = [unwrapped([_cell_text(cell) for cell in row]) for row in rows]
    for pad, row in zip(pads, grid, strict=True):
        row[0] = row[0] and " " * (pad - margin) + row[0]
    return make_table(grid, decimal)


def _cell_text(cell: str) -> str:
    cell = cell.strip(" \t")
    if not _MARKUP.search(cell):
        return cell.rstrip().replace("\u00a0", " ")
    lead = ""
    if loose := _LOOSE_EMPHASIS.fullmatch(cell):
        lead, cell = " " * len(loose[2]), loose[3]
    styles = Styles()
    page = parse_page(f"<p>{_RENDERER.renderInline(cell)}", styles)
    text = lines_of(page)
    return text and lead + " " * indentation(page, styles) + text
