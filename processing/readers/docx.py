"""Word documents. They are written as HTML, whose reader knows headings, spans and indentation."""

import html
import io
import re
from collections.abc import Iterator
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.text.font import Font
from docx.text.parfmt import ParagraphFormat

from .blocks import File
from .html import html_blocks
from .source import Source, reporting_damage

_HEADING = re.compile(r"heading ([1-6])$|title$", re.I)
# What wraps content, as a form's field does. Of a tracked change, the new version is read.
_WRAPPERS = (
    "sdt",
    "sdtContent",
    "customXml",
    "ins",
    "moveTo",
    "hyperlink",
    "smartTag",
    "fldSimple",
)

Element = Any  # python-docx gives each tag a class of its own


def read(source: Source) -> File:
    with reporting_damage("Word document"):
        document = docx.Document(io.BytesIO(source.data))
        styles = {style.style_id: style for style in document.styles}
        page = "".join(_blocks(document.element.body, styles))
    return File(None, tuple(html_blocks(page, source.decimal)))


def _children(parent: Element, *names: str) -> Iterator[Element]:
    for child in parent.iterchildren("{*}*"):
        if (name := child.tag.rpartition("}")[2]) in names:
            yield child
        elif name in _WRAPPERS:
            yield from _children(child, *names)


def _blocks(parent: Element, styles: dict[str, Any]) -> Iterator[str]:
    for block in _children(parent, "p", "tbl"):
        yield (_table if block.tag.endswith("tbl") else _paragraph)(block, styles)


def _paragraph(paragraph: Element, styles: dict[str, Any]) -> str:
    lineage = _lineage(styles.get(paragraph.style))
    heading = next(filter(None, (_HEADING.match(style.name or "") for style in lineage)), None)
    tag = f"h{heading[1] or 1}" if heading else "p"
    formats = [ParagraphFormat(paragraph), *(style.paragraph_format for style in lineage)]
    points = sum(
        length.pt
        for name in ("left_indent", "first_line_indent")
        if (length := _first(formats, name))
    )
    runs = "".join(_run(run, lineage, styles) for run in _children(paragraph, "r"))
    # Typed spaces and tabs indent a label too, and HTML would drop them.
    typed = re.match(r"[ \t]*", re.sub(r"<[^>]*>", "", runs))
    points += 3 * len(typed[0].expandtabs(4)) if typed else 0
    return f'<{tag} style="margin-left:{points}pt">{runs}</{tag}>'


def _run(run: Element, inherited: list[Any], styles: dict[str, Any]) -> str:
    fonts = [Font(run), *(style.font for style in (*_lineage(styles.get(run.style)), *inherited))]
    if not (text := html.escape(run.text)) or _first(fonts, "hidden"):
        return ""
    for name, tag in (("superscript", "sup"), ("bold", "b"), ("italic", "i")):
        text = f"<{tag}>{text}</{tag}>" if _first(fonts, name) else text
    return text


def _table(table: Element, styles: dict[str, Any]) -> str:
    """Word repeats a merged cell in each row that it covers, where HTML gives it once."""
    rows: list[list[list[Any]]] = []
    above: dict[int, list[Any]] = {}
    for row in _children(table, "tr"):
        column = row.grid_before
        rows.append([[1, column, ""]] if column else [])
        for cell in _children(row, "tc"):
            if cell.vMerge == "continue" and column in above:
                above[column][0] += 1
            else:
                above[column] = [1, cell.grid_span, "".join(_blocks(cell, styles))]
                rows[-1].append(above[column])
            column += cell.grid_span
    lines = ("".join("<td rowspan={} colspan={}>{}</td>".format(*c) for c in row) for row in rows)
    return "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def _lineage(style: Any) -> list[Any]:
    """A style and those that it is based on."""
    lineage: list[Any] = []
    while style is not None and style.type != WD_STYLE_TYPE.LIST and style not in lineage:
        lineage.append(style)
        style = style.base_style
    return lineage


def _first(holders: list[Any], name: str) -> Any:
    return next((value for one in holders if (value := getattr(one, name)) is not None), None)
