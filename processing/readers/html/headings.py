"""Which paragraphs are headings. Filings have no `<h1>`: theirs are bold or larger lines."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lxml import etree

from ...tables.table import Table
from ...text.scales import stated_units
from ...text.terms import MONTHS
from ..blocks import Block, Prose
from .css import BASE_SIZE, Styles

_LONGEST = 160
_LONGEST_ITALIC = 80
_TITLE_SIZE, _LARGE_SIZE = 1.5, 1.15  # times that of the body
_DIVISION = re.compile(r"(?:(part [IV]+|item \d+[A-C]?)|note \d+)\b", re.I)
_ABBREVIATED = re.compile(r"\b(?:Inc|Corp|Co|Ltd|[A-Z]\.[A-Z])\.$", re.I)
_MONTH = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in MONTHS)
# A line under a title that says when, or how sure. As a heading it would displace the title.
_SUBTITLE = re.compile(
    rf"(?:\b(?:{_MONTH}|for|the|as|of|at|and|fiscal|three|six|nine|twelve|years?|months?"
    r"|quarters?|periods?|weeks|ended|ending|unaudited)\b|[\W\d])*|[(\[].*[)\]]|[•·●].*",
    re.I,
)


class Line(NamedTuple):
    """A paragraph, the elements that hold its words, and the level of its `<h1>` to `<h6>`."""

    text: str
    holders: Sequence[etree._Element]
    level: int = 0
    page: int | None = None


class _Font(NamedTuple):
    size: float
    bold: bool
    italic: bool


def find_headings(items: Sequence[Line | Table], styles: Styles) -> list[Block]:
    """The lines as prose. A page that tags its headings is taken at its word."""
    lines = [item for item in items if isinstance(item, Line)]
    is_tagged = any(line.level for line in lines)
    sizes: Counter[float] = Counter()
    for line in () if is_tagged else lines:
        sizes.update({_font(holder, styles).size: len(line.text) for holder in line.holders[-1:]})
    body = max(sizes, key=sizes.__getitem__, default=BASE_SIZE)

    blocks: list[Block] = []
    follows_unit = False
    for item in items:
        if isinstance(item, Table):
            blocks.append(item)
            follows_unit = False
            continue
        is_short = len(item.text) <= _LONGEST
        level = item.level
        # A heading would part a line such as "(in millions)" from the table below.
        if is_short and not is_tagged and not follows_unit:
            level = _level(item, body, styles)
        follows_unit = is_short and (follows_unit or any(stated_units(item.text)))
        follows_unit &= not item.text.endswith(".")
        blocks.append(Prose(item.text, level, item.page))
    return blocks


def _level(line: Line, body: float, styles: Styles) -> int:
    """1 and 2 for large type and a filing's divisions, 3 for bold capitals, and so on down to 6."""
    text, division = line.text, _DIVISION.match(line.text)
    is_sentence = text[-1] in ".,;" and not (division or _ABBREVIATED.search(text))
    if is_sentence or _SUBTITLE.fullmatch(text) or not re.search(r"[^\W\d_]{3}", text):
        return 0
    fonts = [_font(holder, styles) for holder in line.holders]
    size = min((font.size for font in fonts), default=body) / body
    is_bold, is_italic = all(font.bold for font in fonts), all(font.italic for font in fonts)
    if is_bold or size >= _LARGE_SIZE:
        if size >= _TITLE_SIZE or (division and division[1]):
            return 1
        if size >= _LARGE_SIZE or division:
            return 2
        return 3 if text.isupper() else 5 if is_italic else 4
    return 6 if is_italic and size >= 1 and len(text) <= _LONGEST_ITALIC else 0


def _font(holder: etree._Element, styles: Styles) -> _Font:
    size = bold = italic = None
    for element in (holder, *holder.iterancestors()):
        style = styles.of(element)
        size = size or style.size
        if bold is None:
            bold = style.bold is not False if element.tag in ("b", "strong") else style.bold
        if italic is None:
            italic = style.italic is not False if element.tag in ("i", "em") else style.italic
    return _Font(size or BASE_SIZE, bool(bold), bool(italic))
