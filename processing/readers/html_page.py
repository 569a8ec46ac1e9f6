"""An HTML page as a browser shows it: what is visible, what it says, and how far it is indented."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache
from typing import TypeAlias

from lxml import etree

from ..errors import InputError
from .blocks import Prose
from .footnotes import is_mark, superscript_text

Element: TypeAlias = etree._Element

_UNSEEN = ("script", "style", "title", "template", "noscript", "select", "svg")
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_PARAGRAPHS = _HEADINGS | {
    *("article", "aside", "blockquote", "caption", "center", "dd", "div", "dt", "figcaption"),
    *("footer", "header", "hr", "li", "nav", "p", "pre", "section", "table", "tr"),
}
_SPACED = _PARAGRAPHS | {"br", "td", "th"}
_AT_RULE = re.compile(r"@[^{};]{0,200}\{(?:[^{}]*\{[^{}]*\})*[^{}]*\}|/\*[^*]*\*/|<!--|-->")
_CLASS_SELECTOR = re.compile(r"\s*(\w*\.[\w-]+)\s*")
_LENGTH = re.compile(r"(-?\d{0,4}\.?\d{1,6})(pt|px|r?em|in|cm|mm|%)")
_POINTS = {"pt": 1, "px": 0.75, "em": 10, "rem": 10, "in": 72, "cm": 28.3, "mm": 2.83, "%": 4}
_POINTS_PER_SPACE = 3
_DEEPEST_INDENT = 60
_FIXED_SPACES = {"\u00a0": 1, "\u2002": 2, "\u2003": 4, "\u3000": 4}
_ZERO_WIDTH = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))


def parse_page(html: str) -> Element:
    """The page without what it hides, and without its footnote marks."""
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True, no_network=True
    )
    # Browsers read on after a closing tag; lxml would drop the rest of the page.
    html = re.sub(r"</(?:body|html)\s*>", "", html, flags=re.I)
    root = etree.fromstring(html.encode(errors="replace") or b" ", parser)
    if any(error.type_name == "ERR_RESOURCE_LIMIT" for error in parser.error_log):
        raise InputError("the page's tags are nested too deeply to be read")
    if root is None:
        return etree.Element("html")
    _inline_class_styles(root)
    etree.strip_elements(root, *_UNSEEN, with_tail=False)
    for element in root.xpath("descendant::*[@style or @hidden or @href or self::sup]"):
        style = _style(element)
        if style.get("display") == "none" or element.get("hidden") is not None:
            element.clear(keep_tail=True)
            element.tag = "span"
        elif style.get("visibility") == "hidden":  # keeps its place in a row
            element.text, element[:] = None, []
        elif _is_raised(element, style):
            element.tag = "sup"
    return root


def prose_and_tables(root: Element, tables: Container[Element]) -> Iterator[Prose | Element]:
    """The paragraphs under `root` in order, with each of `tables` in place of its own text."""
    pieces: list[str] = []
    for piece in _walk(root, tables):
        if isinstance(piece, str):
            pieces.append(piece)
            continue
        if text := _collapse(pieces):
            is_heading = piece.tag in _HEADINGS and text == text_of(piece)
            yield Prose(text, int(piece.tag[1]) if is_heading else 0)
        pieces = []
        if piece in tables:
            yield piece
    if text := _collapse(pieces):
        yield Prose(text)


def text_of(element: Element, without: Container[Element] = ()) -> str:
    if not len(element):
        return _collapse([element.text or ""])
    return _collapse([p if isinstance(p, str) else " " for p in _walk(element, without)])


def indentation(cell: Element) -> int:
    """How far a cell's text stands from its left edge, in spaces."""
    points, spaces = 0.0, 0
    for element in cell.iter():
        text = element.text or ""
        style = _style(element)
        if text.strip() or len(element) or element is cell:
            points += _left_offset(style, "padding") + _left_offset(style, "margin")
            points += _points(style.get("text-indent", ""))
        if not text.strip() and not len(element) and element is not cell:
            text += element.tail or ""
        lead = text[: len(text) - len(text.lstrip())]
        spaces += sum(_FIXED_SPACES.get(character, 0) for character in lead)
        if text.strip():
            break
    return min(max(round(points / _POINTS_PER_SPACE), 0) + spaces, _DEEPEST_INDENT)


def _walk(root: Element, without: Container[Element]) -> Iterator[str | Element]:
    """Pieces of text, and each element where it starts or ends a paragraph."""
    walker = etree.iterwalk(root, events=("start", "end"))
    last = ""
    for event, element in walker:
        text, left_out = "", element in without
        if element.tag in _PARAGRAPHS and not (left_out and event == "end"):
            yield element
        elif element.tag in _SPACED:
            yield " "
        if event == "end":
            text = (element.tail or "") if element is not root else ""
        elif left_out:
            walker.skip_subtree()
        elif element.tag == "sup":
            walker.skip_subtree()
            text = superscript_text("".join(element.itertext()), last)
        else:
            text = element.text or ""
        if text:
            yield (last := text)


def _collapse(pieces: list[str]) -> str:
    text = "".join(pieces)
    return " ".join((text if text.isascii() else text.translate(_ZERO_WIDTH)).split())


def _is_raised(element: Element, style: dict[str, str]) -> bool:
    if element.tag in _SPACED:
        return False
    if style.get("vertical-align") == "super":
        return True
    if style.get("position") == "relative" and style.get("top", "").startswith("-"):
        return is_mark("".join(element.itertext()))
    text = (element.text or "").strip()
    return element.get("href", "").startswith("#") and text.startswith(("[", "(")) and is_mark(text)


def _inline_class_styles(root: Element) -> None:
    """Copy the rules that select by one class onto their elements. Other selectors are ignored."""
    rules: dict[str, str] = {}
    for sheet in root.iter("style"):
        for rule in _AT_RULE.sub("", sheet.text or "").split("}"):
            selectors, _, declarations = rule.partition("{")
            for selector in selectors.split(","):
                if match := _CLASS_SELECTOR.fullmatch(selector):
                    rules[match[1]] = f"{rules.get(match[1], '')};{declarations}"[-2000:]
    for element in root.xpath("descendant::*[@class]") if rules else ():
        names = [
            f"{tag}.{name}" for name in element.get("class").split() for tag in ("", element.tag)
        ]
        if found := [rules[name] for name in names if name in rules]:
            style = ";".join([*found, element.get("style", "")])
            element.set("style", "".join(filter(str.isprintable, style)))


def _style(element: Element) -> dict[str, str]:
    return _declarations(element.get("style", ""))


@lru_cache(maxsize=1024)
def _declarations(style: str) -> dict[str, str]:
    pairs = (part.partition(":") for part in style.lower().replace("!important", "").split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs}


def _left_offset(style: dict[str, str], box: str) -> float:
    sides = style.get(box, "").split() or [""]  # top, right, bottom, left; left defaults to right
    left = sides[3] if len(sides) > 3 else sides[min(len(sides) - 1, 1)]
    return _points(style.get(f"{box}-left", left))


def _points(length: str) -> float:
    match = _LENGTH.fullmatch(length)
    return float(match[1]) * _POINTS[match[2]] if match else 0.0
