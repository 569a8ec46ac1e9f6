"""XLSX workbooks: their sheets, styles and shared strings."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from functools import partial

from lxml import etree
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from ..blocks import File
from ..source import Source, reporting_damage
from .number_formats import Format, compile_format, format_code
from .sheets import Grid, Sheet, Style, indent, read_sheets
from .xlsx_sheet import SheetParser

_TRUE = ("1", "true")


def read(source: Source) -> File:
    with reporting_damage("workbook"):
        return read_sheets(_Workbook(source.data).sheets, source)


class _Workbook:
    """An open workbook, whose sheets are read only when asked for."""

    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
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
                name = element.attrib["name"]
                hidden = element.get("state", "visible") != "visible"
                self.sheets.append(Sheet(name, hidden, partial(self._load, by_id[identifier])))

        self._strings: list[str] = []
        self._styles: dict[str | None, Style] = {}
        if "sharedStrings" in by_kind:
            self._strings = self._parse(by_kind["sharedStrings"]).strings
        custom: dict[int, str] = {}
        formats: dict[str, Format] = {}
        for group in self._stream(by_kind.get("styles"), "numFmts", "cellXfs"):
            if group.tag.endswith("numFmts"):
                custom = {int(entry.get("numFmtId")): entry.get("formatCode") for entry in group}
                continue
            for number, style in enumerate(group):
                code = format_code(int(style.get("numFmtId", 0)), custom)
                if code not in formats:
                    formats[code] = compile_format(code, epoch)
                self._styles[str(number)] = Style(formats[code], _indent(style))

    def _load(self, part: str) -> Grid:
        parsed = self._parse(part)
        grid, formulas = parsed.grid, parsed.formulas
        grid.uncalculated = [place for place, value in formulas.items() if value is None]
        # Libraries that write workbooks store either nothing or a zero as each formula's result.
        if self._never_calculated and set(formulas.values()) == {"0"}:
            grid.uncalculated = list(formulas)
            for place in formulas:
                grid.put(*place, "")
        return grid

    def _parse(self, part: str) -> SheetParser:
        parser = SheetParser(self._strings, self._styles)
        with self._archive.open(part) as file:
            parser.parse(file)
        return parser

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
    return indent(int(float(alignment.get("indent", 0))))
