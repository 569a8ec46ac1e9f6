"""A filing's inline XBRL tags, each traced to the cell or the word that prints its figure."""

import gzip
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from lxml import etree

from processing_reghnt.documents.document import Document
from processing_reghnt.documents.exhibit import Exhibit
from processing_reghnt.errors import InputError
from processing_reghnt.readers.blocks import File, Prose
from processing_reghnt.readers.html import html_blocks
from processing_reghnt.readers.source import decode
from processing_reghnt.tables.structure import Cell
from processing_reghnt.text.periods import Period

# The reader keeps no tags. So each figure goes through it as a code, and is put back afterwards.
_PREFIX = "9081726"
_CODE = re.compile(rf"{_PREFIX}(\d{{5}})")
_DIGITS = re.compile(r"\d[\d,]*(?:\.\d+)?|\.\d+")
_SCALES = {"0": "", "3": "thousand", "6": "million", "9": "billion", "-2": "percent"}
_DAYS_IN_MONTH, _SLACK = 30.44, 12
_FOCUS = ("EntityRegistrantName", "DocumentFiscalYearFocus", "DocumentFiscalPeriodFocus")


class When(NamedTuple):
    """So many `months`, or none for a balance, up to the end of a fiscal quarter."""

    quarter: int  # counted from the year 0
    months: int
    end: date

    @property
    def year(self) -> int:
        return self.quarter // 4

    @property
    def number(self) -> int:
        return self.quarter % 4 + 1

    @property
    def period(self) -> Period:
        return Period(self.months, self.end.year, self.end.month, self.end.day, dated=True)


class Fact(NamedTuple):
    """What a tag says of a figure. `members` are the parts of a breakdown, by their axes."""

    concept: str
    members: tuple[tuple[str, str], ...]
    when: When
    unit: str  # money, per unit, count or number
    value: float  # in its scale, and with the concept's sign, which may not be the printed one
    scale: str


class Place(NamedTuple):
    """A printed figure: a cell, or a word at an offset of a paragraph."""

    symbol: str
    value: float
    exhibit: Exhibit | None = None
    cell: Cell = (0, 0)
    paragraph: str = ""
    offset: int = 0


class Tagged(NamedTuple):
    document: Document
    company: str
    latest: When
    facts: list[tuple[Fact, Place]]


def read_tagged(path: Path) -> Tagged:
    """A filing in HTML, which may be gzipped."""
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    root = etree.fromstring(decode(data).encode(), parser)
    about = {e.get("name", "").removeprefix("dei:"): e for e in root.iter("ix:nonnumeric")}
    if missing := [name for name in _FOCUS if name not in about]:
        raise InputError(f"{path}: it has no inline XBRL tag dei:{missing[0]}.")
    company, year, quarter = (_text(about[name]) for name in _FOCUS)
    contexts = {context.get("id"): context for context in root.iter("xbrli:context")}
    end = _dates(contexts[about[_FOCUS[1]].get("contextref")])[-1]
    number = int(quarter[1]) if quarter.startswith("Q") else 4
    latest = When(4 * int(year) + number - 1, 12 if number == 4 else 3, end)

    tags = [e for e in root.iter("ix:nonfraction") if _DIGITS.fullmatch(e.text or "")]
    printed = [tag.text for tag in tags]
    units = {unit.get("id"): _unit(_text(unit)) for unit in root.iter("xbrli:unit")}
    facts = [_fact(tag, contexts, units, latest) for tag in tags]
    for index, tag in enumerate(tags):
        tag.text = f"{_PREFIX}{index:05d}"
    html = etree.tostring(root, method="html", encoding="unicode")
    document, places = _restore(html, printed, path.name.removesuffix(".gz"))
    found = [(fact, place) for index, place in places if (fact := facts[index])]
    return Tagged(document, company, latest, found)


def _text(element: Any) -> str:
    return " ".join("".join(element.itertext()).split())


def _dates(context: Any) -> list[date]:
    ends = context.iter("xbrli:startdate", "xbrli:enddate", "xbrli:instant")
    return [date.fromisoformat(_text(end)[:10]) for end in ends]


def _unit(measures: str) -> str:
    if "shares" in measures:
        return "per unit" if "iso4217" in measures else "count"
    return "money" if "iso4217" in measures else "number"


def _fact(tag: Any, contexts: dict[str, Any], units: dict[str, str], latest: When) -> Fact | None:
    """None for an odd scale, or a period that does not run in whole quarters."""
    context, scale = contexts[tag.get("contextref")], _SCALES.get(tag.get("scale", "0"))
    dates = _dates(context)
    days = (dates[-1] - dates[0]).days, (latest.end - dates[-1]).days
    length, age = (round(count / _DAYS_IN_MONTH / 3) for count in days)
    errors = (abs(d - 3 * q * _DAYS_IN_MONTH) for d, q in zip(days, (length, age), strict=True))
    if scale is None or length > 4 or age < 0 or max(errors) > _SLACK:
        return None
    members = tuple(
        (member.get("dimension").partition(":")[2], _text(member).rpartition(":")[2])
        for member in context.iter("xbrldi:explicitmember", "xbrldi:typedmember")
    )
    value = float(tag.text.replace(",", "")) * (-1 if tag.get("sign") else 1)
    when = When(latest.quarter - age, 3 * length, dates[-1])
    concept = tag.get("name").partition(":")[2]
    return Fact(concept, members, when, units[tag.get("unitref")], value, scale)


def _restore(html: str, printed: list[str], name: str) -> tuple[Document, list[tuple[int, Place]]]:
    """The document as it reads without codes, and the place of each code's figure."""

    def plain(text: str) -> str:
        return _CODE.sub(lambda code: printed[int(code[1])], text) if _PREFIX in text else text

    blocks: list[Any] = []
    coded_tables, coded_texts = {}, {}
    for block in html_blocks(html, "."):
        if isinstance(block, Prose):
            blocks.append(block._replace(text=plain(block.text)))
            coded_texts[blocks[-1].text] = block.text
        else:
            rows = tuple(tuple(map(plain, row)) for row in block.rows)
            blocks.append(replace(block, rows=rows, source=name))
            coded_tables[id(blocks[-1])] = block.rows
    document = Document([File(name, tuple(blocks))])
    places = [
        found
        for number, exhibit in enumerate(document.exhibits)
        for found in _in_cells(number, exhibit, coded_tables)
    ]
    for number, paragraph in enumerate(document.paragraphs):
        for code in _CODE.finditer(coded_texts.get(paragraph.text, "")):
            index, offset = int(code[1]), len(plain(code.string[: code.start()]))
            value = float(printed[index].replace(",", ""))
            place = Place(f"p{number}@{offset}", value, paragraph=paragraph.text, offset=offset)
            places.append((index, place))
    return document, places


def _in_cells(number: int, exhibit: Exhibit, coded: Any) -> Iterator[tuple[int, Place]]:
    for place in figures_in(number, exhibit):
        table, row, column = exhibit.table.given(*place.cell)
        if len(codes := _CODE.findall(coded[id(table)][row][column])) == 1:
            yield int(codes[0]), place


def figures_in(number: int, exhibit: Exhibit) -> Iterator[Place]:
    """The figures of the document's table of that number."""
    structure = exhibit.structure
    for row in structure.data_rows:
        for column in structure.figure_columns:
            if figure := structure.number((row, column)):
                yield Place(f"t{number}r{row}c{column}", figure.value, exhibit, (row, column))
