"""OpenDocument spreadsheets, whose cells hold both a value and the text that is shown for it."""

import io
import math
import re
from functools import partial
from itertools import product

import odfdo

from ...errors import InputError
from ...tables.table import Merge
from ...text.numerals import parse_number
from ..blocks import File
from ..footnotes import superscript_text
from ..limits import check_cells
from ..source import ENCRYPTED, Source, reporting_damage
from .number_formats import Format, compile_format, general
from .sheets import Grid, Sheet, indent, read_sheets

_SHOWN = re.compile(r"(\D*?)([.,]?\d(?:[\d.,'’ \u00a0\u202f]*\d)?)(\D*)")
_NUMERIC_DATE = re.compile(r"\d\d?[/.-]\d\d?[/.-]\d{2,4}\b")
_INDENT_STEPS = {"in": 7, "cm": 2.8, "mm": 0.28, "pt": 0.1}  # in each unit


def read(source: Source) -> File:
    with reporting_damage("workbook"):
        document = odfdo.Document(io.BytesIO(source.data))
        if document.manifest.get_elements("//manifest:encryption-data"):
            raise InputError(ENCRYPTED)
        book = _Workbook(document)
        sheets = [
            Sheet(table.name, not document.get_table_displayed(table), partial(book.load, table))
            for table in document.body.get_elements("table:table")
        ]
        return read_sheets(sheets, source)


class _Workbook:
    def __init__(self, document: odfdo.Document) -> None:
        self._formats: dict[str, Format] = {}
        self._indents = {
            style.name: _indent(style.get_properties("paragraph") or {})
            for style in document.get_styles("table-cell")
        }
        self._raised = {
            style.name
            for style in document.get_styles("text")
            if re.match(
                "super|[1-9]", (style.get_properties() or {}).get("style:text-position", "")
            )
        }

    def load(self, table: odfdo.Table) -> Grid:
        """The filled cells. A sheet may repeat an empty one to its last row and column."""
        grid, top = Grid(), 0
        defaults = [
            column.default_cell_style
            for column in table.get_elements("descendant::table:table-column")
            for _ in range(min(column.repeated or 1, 1024))
        ]
        for row in table.get_elements("descendant::table:table-row"):
            left, height = 0, row.repeated or 1
            for cell in row.get_elements("table:table-cell|table:covered-table-cell"):
                width = int(cell.get_attribute_string("table:number-columns-repeated") or 1)
                style = cell.style or (defaults[left] if left < len(defaults) else None)
                if text := self._text(cell, style):
                    check_cells((top + height) * (left + width))
                    for place in product(range(top, top + height), range(left, left + width)):
                        grid.put(*place, text)
                    down, across = (
                        int(cell.get_attribute_string(f"table:number-{way}-spanned") or 1) - 1
                        for way in ("rows", "columns")
                    )
                    if down or across:
                        grid.merges.append(Merge(top, left, top + down, left + across))
                elif cell.formula and not cell.type and not cell.get_elements("text:p"):
                    grid.uncalculated.append((top, left))
                left += width
            top += height
        return grid

    def _text(self, cell: odfdo.Cell, style: str | None) -> str:
        shown = "\n".join(map(self._paragraph, cell.get_elements("text:p"))).rstrip()
        kind = cell.type
        if kind in ("float", "currency", "percentage") and shown not in ("TRUE", "FALSE"):
            value = float(cell.get_attribute_string("office:value") or "nan")
            return self._figure(value, shown, kind == "percentage") if math.isfinite(value) else ""
        # The order of day and month is that of whoever saved the file.
        if kind == "date" and (not shown or _NUMERIC_DATE.match(shown)):
            moment = cell.get_attribute_string("office:date-value") or ""
            return moment.removesuffix("T00:00:00").replace("T", " ")
        return shown and self._indents.get(style, "") + shown

    def _paragraph(self, paragraph: odfdo.Element) -> str:
        text = paragraph.text or ""
        for child in paragraph.children:
            # The library writes a link as Markdown, and an empty element as its white space.
            own = self._paragraph(child) or str(child)
            is_raised = own and child.get_attribute_string("text:style-name") in self._raised
            text += (superscript_text(own, text) if is_raised else own) + (child.tail or "")
        return text

    def _figure(self, value: float, shown: str, is_percent: bool) -> str:
        """The value, in a format that shows what the cell does and hides no digits."""
        code = _code_like(shown, abs(value), is_percent)
        if code is None:
            return general(value)
        if code not in self._formats:
            self._formats[code] = compile_format(code)
        return self._formats[code](value)


def _code_like(shown: str, magnitude: float, is_percent: bool) -> str | None:
    """The code of a format in which `magnitude` would be rounded to `shown`."""
    if not (match := _SHOWN.fullmatch(shown)):
        return "0%" if is_percent else None
    before, digits, after = match.groups()
    for thousands, mark in product(range(4), (".", ",")):
        places = len(digits.partition(mark)[2])
        number = parse_number(digits, "." if mark == "." else ",")
        scaled = magnitude * (100 if is_percent else 1) / 1000**thousands
        if number and abs(number.value - scaled) <= 0.501 / 10**places:
            whole = "0" if digits.partition(mark)[0].isdigit() else "#,##0"
            figure = whole + ("." + "0" * places) * bool(places) + "," * thousands
            after = after.replace("%", '"%"') if is_percent else after
            section = f'"{before}"{figure}"{after}"'
            # A negative value shows its own sign, and any other is given a minus.
            return f"{section};{section}"
    return "0%" if is_percent else None


def _indent(properties: dict[str, str]) -> str:
    match = re.fullmatch(r"([\d.]+)(in|cm|mm|pt)", properties.get("fo:margin-left", ""))
    is_left = properties.get("fo:text-align") != "end"
    return indent(round(float(match[1]) * _INDENT_STEPS[match[2]])) if match and is_left else ""
