"""Which format a file is in. Its content decides, since exports often have the wrong extension."""

import re
from enum import Enum, auto

from ..errors import InputError
from ..text.numerals import DecimalMark
from .blocks import Block
from .json_tables import skip_wrapping


class Format(Enum):
    DELIMITED = auto()
    HTML = auto()
    JSON = auto()
    MARKDOWN = auto()
    PARQUET = auto()
    XLSX = auto()


_SAVE_SHEET = "save it as XLSX or CSV"
_SAVE_DOCUMENT = "save it as HTML, or copy its table into a spreadsheet and its text into a file"
_UNPACK = "a compressed archive is not read; unpack it first"
_IMAGE = "an image is not read; type or export its table as XLSX or CSV"
_REFUSED_STARTS = {
    b"%PDF": "a PDF is not read; export its table as XLSX or CSV, and its prose as plain text",
    b"\xd0\xcf\x11\xe0": (
        "old (.xls, .doc) and password-protected Office files are not read; "
        "save it without a password, as XLSX or HTML"
    ),
    b"{\\rtf": f"an RTF document is not read; {_SAVE_DOCUMENT}",
    **dict.fromkeys((b"\x1f\x8b", b"\xfd7zXZ", b"7z\xbc\xaf", b"\x28\xb5\x2f\xfd"), _UNPACK),
    **dict.fromkeys((b"\x89PNG", b"\xff\xd8\xff", b"GIF8"), _IMAGE),
}
# A zip archive lists the names of its members uncompressed.
_REFUSED_MEMBERS = {
    b"word/document": f"a Word document is not read; {_SAVE_DOCUMENT}",
    b"xl/workbook.bin": f"a binary workbook (.xlsb) is not read; {_SAVE_SHEET}",
    b"opendocument.spreadsheet": f"an OpenDocument spreadsheet is not read; {_SAVE_SHEET}",
    b"opendocument.text": f"an OpenDocument text is not read; {_SAVE_DOCUMENT}",
    b"Index/Document.iwa": f"a Numbers or Pages file is not read; {_SAVE_SHEET}",
}
_SUFFIXES = {
    **dict.fromkeys((".md", ".markdown"), Format.MARKDOWN),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), Format.JSON),
}
_HTML_TAG = re.compile(r"<(?:!doctype html|html|body|table|div|p|h[1-6])[\s>]", re.I)
_JSON_START = re.compile(r'(?:\[\s*[\[{\]]|\{\s*["}]|\[\s*"[^\n]*\]\s*\n\s*\[)')
_PIPE_RULE = re.compile(r"\|[^|\n]*\n[ |:]*-[-: ]*\|[-|: ]*$", re.M)
_HEAD = 100_000


def binary_format(data: bytes) -> Format | None:
    """The format of a file that is not text. One that cannot be read is refused with advice."""
    for start, advice in _REFUSED_STARTS.items():
        if data.startswith(start):
            raise InputError(advice)
    if data.startswith(b"PAR1\x15"):
        return Format.PARQUET
    if not data.startswith(b"PK\x03\x04"):
        return None
    if b"xl/workbook.xml" in data:
        return Format.XLSX
    for member, advice in _REFUSED_MEMBERS.items():
        if member in data:
            raise InputError(advice)
    if b"xl/" in data:  # cut short, which the reader reports
        return Format.XLSX
    raise InputError(_UNPACK)


def text_format(text: str, suffix: str) -> Format:
    head, suffix = text[:_HEAD].lstrip(), suffix.lower()
    named = _SUFFIXES.get(suffix)
    if named is Format.MARKDOWN:
        return named
    if head.startswith("<") and re.search(r"<(?:\w+:)?Workbook\s", head):
        raise InputError(f"an XML spreadsheet is not read; {_SAVE_SHEET}")
    if (head.startswith("<") or "htm" in suffix) and _HTML_TAG.search(text):
        return Format.HTML
    if head.startswith("<?xml"):
        raise InputError("XML is not read; convert its table to CSV or JSON")
    value = head[skip_wrapping(head) :]
    if _JSON_START.match(value) or (named is Format.JSON and value.startswith(("[", "{"))):
        return Format.JSON
    return Format.MARKDOWN if _PIPE_RULE.search(head) else Format.DELIMITED


def read_blocks(text: str, kind: Format, decimal: DecimalMark | None = None) -> list[Block]:
    """The prose and tables of an HTML or Markdown document."""
    if kind is Format.HTML:
        from .html_tables import html_blocks

        return html_blocks(text, decimal)
    from .markdown import markdown_blocks

    return markdown_blocks(text, decimal)
