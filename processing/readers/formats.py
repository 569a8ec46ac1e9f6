"""The table of formats. A new one is a module with `read(source: Source) -> File`, and an entry.

Content decides the format, since exports often have the wrong extension.
"""

import re
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from ..errors import InputError
from .aligned import is_aligned
from .blocks import File
from .delimited import is_delimited
from .source import ENCRYPTED, Source

Test = Callable[[Source], bool]


class Format(NamedTuple):
    """A format that is read.

    Attributes:
        module: The module of this package that reads it, which is imported when first needed.
        fits: Whether a file is in this format, given that no entry above took it.
        is_workbook: Its reader obeys `sheet` and `index`, so as not to read the other sheets.
    """

    module: str
    fits: Test
    is_workbook: bool = False

    def read(self, source: Source) -> File:
        return import_module(f".{self.module}", __package__).read(source)


class Refusal(NamedTuple):
    """A format that is not read, and what to do instead."""

    advice: str
    fits: Test


def _typed(*media_types: str) -> Test:
    return lambda source: source.media_type.startswith(media_types)


def _holding(member: str) -> Test:
    return lambda source: any(name.startswith(member) for name in source.members)


def _compound(stream: str) -> Test:
    """Office's older container, which also wraps a newer file that has a password."""
    name = stream.encode("utf-16-le")
    return lambda source: source.data.startswith(b"\xd0\xcf\x11\xe0") and name in source.data


def _is_presentation(source: Source) -> bool:
    return _holding("ppt/")(source) or _compound("PowerPoint Document")(source)


def _is_old_word(source: Source) -> bool:
    """A workbook may have a document embedded in it."""
    return _compound("WordDocument")(source) and not source.suffix.startswith(".xl")


def _named(*suffixes: str) -> Test:
    return lambda source: source.suffix in suffixes


def _starting(pattern: str) -> Test:
    return lambda source: bool(re.match(rf"\s*(?:{pattern})", source.text[:_HEAD]))


def _is_html(source: Source) -> bool:
    may_be = "htm" in source.suffix or _starting("<")(source)
    return may_be and bool(_HTML_TAG.search(source.text))


def _is_json(source: Source) -> bool:
    is_named = source.suffix in (".json", ".jsonl", ".ndjson")
    return _starting(r"[\[{]" if is_named else _JSON_START)(source)


_HEAD = 100_000
_HTML_TAG = re.compile(r"<(?:!doctype html|html|body|table|div|p|h[1-6])[\s>]", re.I)
_JSON_START = r'\[\s*[\[{\]]|\{\s*["}]|\[\s*"[^\n]*\]\s*\n\s*\['
_PIPE_RULE = re.compile(r"\|[^|\n]*\n[ |:]*-[-: ]*\|[-|: ]*$", re.M)
_ARCHIVES = ("zip", "gzip", "zstd", "x-7z", "x-bzip2", "x-tar", "x-xz", "vnd.rar")
_SAVE_SHEET = "save it as XLSX or CSV"
_SAVE_TEXT = "save it as DOCX or PDF"

# The first that fits is taken. Binary formats come first, as they have no `source.text`.
FORMATS: tuple[Format | Refusal, ...] = (
    Format("pdf", _typed("application/pdf")),
    Format("parquet", _typed("application/vnd.apache.parquet")),
    Format("workbooks.xlsx", _holding("xl/workbook.xml"), is_workbook=True),
    Format("workbooks.xlsb", _holding("xl/workbook.bin"), is_workbook=True),
    Format("workbooks.ods", _typed("application/vnd.oasis.opendocument.spread"), is_workbook=True),
    Format("docx", _holding("word/document")),
    Refusal(ENCRYPTED, _compound("EncryptedPackage")),
    Refusal("a presentation is not read; save it as PDF", _is_presentation),
    Refusal(f"a Word 97 document is not read; {_SAVE_TEXT}", _is_old_word),
    Format("workbooks.xls", _compound(""), is_workbook=True),
    Refusal(
        f"an OpenDocument text is not read; {_SAVE_TEXT}",
        _typed("application/vnd.oasis.opendocument.text"),
    ),
    Refusal(f"a Numbers or Pages file is not read; {_SAVE_SHEET}", _holding("Index/Document.iwa")),
    Refusal(
        "a compressed archive is not read; unpack it first",
        _typed(*(f"application/{kind}" for kind in _ARCHIVES)),
    ),
    Refusal("an image is not read; type or export its table as XLSX or CSV", _typed("image/")),
    Format("markdown", _named(".md", ".markdown")),
    Refusal(f"an RTF document is not read; {_SAVE_TEXT}", _starting(r"\{\\rtf")),
    Refusal(
        f"an XML spreadsheet is not read; {_SAVE_SHEET}",
        _starting(r"(?=<)(?s:.*?)<(?:\w+:)?Workbook\s"),
    ),
    Format("html", _is_html),
    Refusal("XML is not read; convert its table to CSV or JSON", _starting(r"<\?xml")),
    Format("json", _is_json),
    Format("markdown", lambda source: bool(_PIPE_RULE.search(source.text[:_HEAD]))),
    Format("aligned", is_aligned),
    Format("delimited", is_delimited),
    Format("plain", lambda source: True),
)


def format_of(source: Source) -> Format:
    entry = next(entry for entry in FORMATS if entry.fits(source))
    if isinstance(entry, Refusal):
        raise InputError(entry.advice)
    return entry
