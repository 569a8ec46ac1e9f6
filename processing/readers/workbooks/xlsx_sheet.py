"""The XML of a worksheet and of its shared strings.

Parsed by events: openpyxl takes several times as long, and the fast readers drop the number
formats, indentation and superscripts that decide what a cell says.
"""

import math
from collections.abc import Mapping, Sequence
from typing import IO
from xml.parsers import expat

from openpyxl.utils.cell import column_index_from_string, range_boundaries
from openpyxl.utils.escape import unescape

from ...tables.table import Merge
from ..footnotes import superscript_text
from ..limits import check_cells
from .sheets import Grid, Style

_PLAIN = Style()


class SheetParser:
    """Collects what a worksheet holds, or the `strings` that the sheets share.

    Attributes:
        grid: Its cells and merges.
        formulas: The stored result of each formula, by row and column.
    """

    def __init__(self, strings: Sequence[str], styles: Mapping[str | None, Style]) -> None:
        self.strings: list[str] = []
        self.grid = Grid()
        self.formulas: dict[tuple[int, int], str | None] = {}
        self._shared, self._styles = strings, styles
        self._row = self._column = -1
        self._cell: dict[str, str] = {}
        self._value: str | None = None
        self._characters: list[str] = []
        self._has_formula = self._is_raised = self._is_phonetic = False

    def parse(self, file: IO[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters.append
        parser.StartDoctypeDeclHandler = _refuse_entities
        parser.ParseFile(file)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "c" or tag == "si":
            self._cell, self._value, self._has_formula = attributes, None, False
        elif tag == "v" or tag == "t":
            self._characters.clear()
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
        elif tag == "f":
            self._has_formula = True
        elif tag == "vertAlign":
            self._is_raised = attributes.get("val") == "superscript"
        elif tag == "rPh":
            self._is_phonetic = True
        elif tag == "mergeCell":
            left, top, right, bottom = range_boundaries(attributes["ref"])
            self.grid.merges.append(Merge(top - 1, left - 1, bottom - 1, right - 1))
        elif ":" in tag:
            self._start(tag.rpartition(":")[2], attributes)

    def _end(self, tag: str) -> None:
        if tag == "v":
            self._value = "".join(self._characters)
        elif tag == "c":
            self._end_cell()
        elif tag == "t":
            run, before = "".join(self._characters), self._value or ""
            if not self._is_phonetic:
                self._value = before + (superscript_text(run, before) if self._is_raised else run)
            self._is_raised = self._is_phonetic = False
        elif tag == "si":
            self.strings.append(_unescape(self._value or ""))
            check_cells(len(self.strings))
        elif ":" in tag:
            self._end(tag.rpartition(":")[2])

    def _end_cell(self) -> None:
        cell, value = self._cell, self._value
        name, kind = cell.get("r"), cell.get("t", "n")
        if name:
            self._column = column_index_from_string(name.rstrip("0123456789")) - 1
        else:
            self._column += 1
        if self._has_formula:  # only one that gives text may have an empty result
            self.formulas[self._row, self._column] = value or ("" if kind == "str" else None)
        if not value:
            return
        style = self._styles.get(cell.get("s"), _PLAIN)
        if kind == "n":
            if math.isfinite(number := float(value)):
                self.grid.put(self._row, self._column, style.write(number))
        elif text := self._text(kind, value):
            self.grid.put(self._row, self._column, style.indent + text)

    def _text(self, kind: str, value: str) -> str:
        if kind == "s":
            return self._shared[int(value)]
        if kind == "b":
            return "FALSE" if value in ("0", "false") else "TRUE"
        if kind == "d":
            return value.partition("T00:00:00")[0]
        return _unescape(value)


def _unescape(text: str) -> str:
    return (unescape(text).replace("\r", "") if "_x" in text else text).rstrip()


def _refuse_entities(*_: object) -> None:
    raise ValueError("no spreadsheet writes a document type")
