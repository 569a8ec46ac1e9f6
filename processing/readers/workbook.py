"""XLSX workbooks: their sheets, styles and shared strings."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from xml.parsers.expat import ExpatError

from lxml import etree
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from ..errors import InputError
from ..tables.table import Merge, Table
from ..text.numerals import DecimalMark
from .cells import INDENT, make_table
from .limits import check_cells, check_expanded_size
from .number_formats import compile_format, format_code
from .worksheet import SheetParser, Style

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(etree.XMLSyntaxError, ExpatError, LookupError, ValueError, TypeError, ArithmeticError),
)
_TRUE = ("1", "true")
_DEEPEST_INDENT = 15


class Sheet(NamedTuple):
    name: str
    hidden: bool
    part: str


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError("the workbook is damaged; open it and save it again as XLSX") from error


class Workbook:
    """An open workbook, whose sheets are read only when asked for."""

    @_reporting_damage()
    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        check_expanded_size(sum(member.file_size for member in self._archive.infolist()))
        book = next((p for _, kind, p in self._related("") if kind == "officeDocument"), "")
        related = list(self._related(book))
        by_id = {identifier: part for identifier, _, part in related}
        by_kind = {kind: part for _, kind, part in related}

        self.sheets: list[Sheet] = []
        epoch, self._never_calculated = WINDOWS_EPOCH, False
        for element in self._stream(book, "sheet", "workbookPr", "calcPr"):
            if element.get("date1904") in _TRUE:
                epoch = MAC_EPOCH
            self._never_calculated |= element.get("fullCalcOnLoad") in _TRUE
            if element.tag.endswith("sheet"):
                (identifier,) = (value for key, value in element.items() if key.endswith("}id"))
                hidden = element.get("state", "visible") != "visible"
                self.sheets.append(Sheet(element.attrib["name"], hidden, by_id[identifier]))

        self._strings: list[str] = []
        self._styles: dict[str | None, Style] = {}
        if "sharedStrings" in by_kind:
            self._strings = self._parse(by_kind["sharedStrings"]).strings
        custom: dict[int, str] = {}
        for group in self._stream(by_kind.get("styles"), "numFmts", "cellXfs"):
            if group.tag.endswith("numFmts"):
                custom = {int(entry.get("numFmtId")): entry.get("formatCode") for entry in group}
                continue
            for number, style in enumerate(group):
                code = format_code(int(style.get("numFmtId", 0)), custom)
                self._styles[str(number)] = Style(compile_format(code, epoch), _indent(style))

    @_reporting_damage()
    def read(self, sheet: Sheet, decimal: DecimalMark | None) -> Table:
        parsed = self._parse(sheet.part)
        merges = _apply_merges(parsed.rows, parsed.merges)
        table = make_table(parsed.rows, decimal, merges=merges, sheet=sheet.name)
        self._refuse_uncalculated(table, parsed.formulas)
        return table

    def _parse(self, part: str) -> SheetParser:
        parser = SheetParser(self._strings, self._styles)
        with self._archive.open(part) as file:
            parser.parse(file)
        return parser

    def _refuse_uncalculated(
        self, table: Table, formulas: dict[tuple[int, int], str | None]
    ) -> None:
        # Libraries that write workbooks store either nothing or a zero as each formula's result.
        placeholders = self._never_calculated and set(formulas.values()) == {"0"}
        for place, value in formulas.items():
            if value is None or placeholders:
                raise InputError(
                    f"the formula in cell {table.address(*place)} of sheet {table.sheet!r} has no "
                    "stored value; open the workbook in a spreadsheet, recalculate and save it"
                )

    def _related(self, part: str) -> Iterator[tuple[str, str, str]]:
        """The identifier, kind and name of each part of the archive that `part` refers to."""
        folder, name = posixpath.split(part)
        for link in self._stream(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship"):
            target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"]))
            yield link.get("Id"), posixpath.basename(link.attrib["Type"]), target.lstrip("/")

    def _stream(self, part: str | None, *tags: str) -> Iterator[etree._Element]:
        """The elements with these tags, in any namespace. Each is freed once it has been used."""
        if part is None:
            return
        with self._archive.open(part) as file:
            for _, element in etree.iterparse(
                file,
                tag=[f"{{*}}{tag}" for tag in tags],
                resolve_entities=False,
                remove_comments=True,
                remove_pis=True,
            ):
                yield element
                element.clear()
                while element.getprevious() is not None:
                    del element.getparent()[0]


def _indent(style: etree._Element) -> str:
    alignment = style.find("{*}alignment")
    if alignment is None or alignment.get("horizontal") == "right":
        return ""
    return INDENT * min(int(float(alignment.get("indent", 0))), _DEEPEST_INDENT)


def _apply_merges(rows: list[list[str]], merges: list[Merge]) -> tuple[Merge, ...]:
    """Cut the merges to the grid, and empty the cells that they hide."""
    last_row, last_column = len(rows) - 1, max(map(len, rows), default=0) - 1
    inside = tuple(
        Merge(top, left, min(bottom, last_row), min(right, last_column))
        for top, left, bottom, right in merges
        if 0 <= top <= min(bottom, last_row) and left <= min(right, last_column)
    )
    check_cells(sum((m.last_row - m.row + 1) * (m.last_column - m.column + 1) for m in inside))
    for merge in inside:
        for row in range(merge.row, merge.last_row + 1):
            hidden = slice(merge.column + (row == merge.row), merge.last_column + 1)
            rows[row][hidden] = [""] * len(rows[row][hidden])
    return inside
