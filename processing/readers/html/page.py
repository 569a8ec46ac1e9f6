"""An HTML page as a browser shows it: what is visible, what it says, and how far it is indented."""

import re
from collections.abc import Container, Iterator
from itertools import chain
from typing import TypeAlias

from lxml import etree

from ...errors import InputError
from ..footnotes import is_mark, superscript_text
from .css import Style, Styles
from .headings import Line

Element: TypeAlias = etree._Element

# The tags of the empty elements that are put where a style breaks the page.
BEFORE, AFTER = "break-before", "break-after"

_UNSEEN = ("script", "style", "title", "template", "noscript", "select", "svg")
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_PARAGRAPHS = _HEADINGS | {
    *("article", "aside", "blockquote", "caption", "center", "dd", "div", "dt", "figcaption"),
    *("footer", "header", "hr", "li", "nav", "p", "pre", "section", "table", "tr"),
    *(BEFORE, AFTER),
}
_SPACED = _PARAGRAPHS | {"br", "td", "th"}
_POINTS_PER_SPACE = 3
_DEEPEST_INDENT = 60
_FIXED_SPACES = {"\u00a0": 1, "\u2002": 2, "\u2003": 4, "\u3000": 4}
_ZERO_WIDTH = re.compile("[\u00ad\u200b\u2060\ufeff]")


def parse_page(html: str, styles: Styles) -> Element:
    """The page without what it hides, and with its raised text and page breaks as elements."""
    # Browsers read on after a closing tag; lxml would drop the rest of the page.
    root = _parse(re.sub(r"</(?:body|html)\s*>", "", html, flags=re.I))
    if root.find(".//style") is not None:
        root = _parse(_inline_style_sheets(root))
    etree.strip_elements(root, *_UNSEEN, with_tail=False)
    for element in root.xpath("*/descendant::*[@style or @hidden or @href]"):
        style = styles.of(element)
        if style.is_removed or element.get("hidden") is not None:
            element.clear(keep_tail=True)
            element.tag = "span"
            continue
        if style.is_invisible:  # keeps its place in a row
            element.text, element[:] = None, []
        elif element.tag not in _SPACED and _is_raised(element, style):
            element.tag = "sup"
        if style.breaks_before:
            element.addprevious(etree.Element(BEFORE))
        if style.breaks_after:
            mark = etree.Element(AFTER)
            element.addnext(mark)
            mark.tail, element.tail = element.tail or mark.tail, None
    return root


def paragraphs(
    root: Element, tables: Container[Element], styles: Styles
) -> Iterator[Line | Element]:
    """The paragraphs in order, with the page breaks, and each of `tables` in place of its text."""
    pieces: list[str] = []
    holders: list[Element] = []
    for element, piece in chain(_walk(root, tables), [(root, None)]):
        if piece is not None:
            # A gap that is made by padding parts words too, as in "Item 7." and its title.
            is_apart = (
                element.tag not in _SPACED
                and piece == element.text
                and styles.of(element).left >= _POINTS_PER_SPACE
            )
            pieces.append(" " + piece if is_apart else piece)
            if any(map(str.isalnum, piece)):
                holders.append(element)
            continue
        if pieces and (text := _collapse(pieces)):
            is_heading = element.tag in _HEADINGS and len(text) >= len(text_of(element))
            yield Line(text, holders, int(element.tag[1]) if is_heading else 0)
        pieces, holders = [], []
        if element in tables or element.tag in (BEFORE, AFTER):
            yield element


def text_of(element: Element, without: Container[Element] = ()) -> str:
    if not len(element):
        return _collapse([element.text]) if element.text else ""
    return _collapse([" " if piece is None else piece for _, piece in _walk(element, without)])


def lines_of(element: Element, without: Container[Element] = ()) -> str:
    """Its text with the line breaks that are shown."""
    if not len(element):
        return text_of(element)
    lines: list[list[str]] = [[]]
    for holder, piece in _walk(element, without):
        if piece is None or holder.tag == "br":
            lines.append([])
        else:
            lines[-1].append(piece)
    return "\n".join(filter(None, (_collapse(line) for line in lines if line)))


def indentation(cell: Element, styles: Styles) -> int:
    """How far a cell's text stands from its left edge, in spaces."""
    points, spaces = 0.0, 0
    for element in cell.iter():
        text = element.text or ""
        if text.strip() or len(element) or element is cell:
            points += styles.of(element).left
        else:
            text += element.tail or ""
        lead = text[: len(text) - len(text.lstrip())]
        spaces += sum(_FIXED_SPACES.get(character, 0) for character in lead)
        if text.strip():
            break
    return min(max(round(points / _POINTS_PER_SPACE), 0) + spaces, _DEEPEST_INDENT)


def _parse(html: str) -> Element:
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True, no_network=True
    )
    root = etree.fromstring(html.encode(errors="replace") or b" ", parser)
    if any(error.type_name == "ERR_RESOURCE_LIMIT" for error in parser.error_log):
        raise InputError("the page's tags are nested too deeply to be read")
    return etree.Element("html") if root is None else root


def _inline_style_sheets(root: Element) -> str:
    """The page with the rules of its own `<style>` elements copied to where they apply."""
    import css_inline

    html = etree.tostring(root, method="html", encoding="unicode")
    return css_inline.inline(html, link_tags="remove", keep_uninlined_css="none")


def _walk(root: Element, without: Container[Element]) -> Iterator[tuple[Element, str | None]]:
    """Each piece of text with its element, and `None` where one starts or ends a paragraph."""
    walker = etree.iterwalk(root, events=("start", "end"))
    last = ""
    for event, element in walker:
        tag, text, left_out = element.tag, "", element in without
        if tag in _PARAGRAPHS and not (event == "end" and (left_out or tag in (BEFORE, AFTER))):
            yield element, None
        elif tag in _SPACED:
            yield element, " "
        if event == "end":
            if element is not root and (text := element.tail):
                element = element.getparent()
        elif left_out:
            walker.skip_subtree()
        elif tag == "sup":
            walker.skip_subtree()
            text = superscript_text("".join(element.itertext()), last)
        else:
            text = element.text
        if text:
            yield element, (last := text)


def _collapse(pieces: list[str]) -> str:
    text = "".join(pieces)
    return " ".join((text if text.isascii() else _ZERO_WIDTH.sub("", text)).split())


def _is_raised(element: Element, style: Style) -> bool:
    if style.is_superscript:
        return True
    if style.is_lifted:
        return is_mark("".join(element.itertext()))
    if not element.get("href", "").startswith("#"):
        return False
    text = (element.text or "").strip()
    return text.startswith(("[", "(")) and is_mark(text)
