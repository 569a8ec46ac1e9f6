"""Workbooks of Excel 97 to 2003. Of the libraries, only xlrd gives their number formats."""

import io
import math
from functools import partial
from itertools import pairwise

import xlrd
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from ...errors import InputError
from ...tables.table import Merge
from ..blocks import File
from ..footnotes import superscript_text
from ..source import ENCRYPTED, Source, reporting_damage
from .number_formats import compile_format, format_code
from .sheets import Grid, Sheet, Style, indent, read_sheets

_RIGHT_ALIGNED, _SUPERSCRIPT = 3, 1


def read(source: Source) -> File:
    with reporting_damage("workbook"):
        try:
            book = xlrd.open_workbook(
                file_contents=source.data,
                formatting_info=True,
                ragged_rows=True,
                logfile=io.StringIO(),
            )
        except xlrd.XLRDError as error:
            if "encrypted" in str(error):
                raise InputError(ENCRYPTED) from error
            raise
        styles = _styles(book)
        sheets = [
            Sheet(sheet.name, bool(sheet.visibility), partial(_load, sheet, styles))
            for sheet in book.sheets()
        ]
        return read_sheets(sheets, source)


def _styles(book: xlrd.Book) -> list[Style]:
    epoch = MAC_EPOCH if book.datemode else WINDOWS_EPOCH
    custom = {
        number: entry.format_str
        for number, entry in book.format_map.items()
        if entry.format_str != xlrd.formatting.std_format_strings.get(number)
    }
    return [
        Style(
            compile_format(format_code(style.format_key, custom), epoch),
            indent(style.alignment.indent_level * (style.alignment.hor_align != _RIGHT_ALIGNED)),
        )
        for style in book.xf_list
    ]


def _load(sheet: xlrd.sheet.Sheet, styles: list[Style]) -> Grid:
    grid = Grid()
    grid.merges += (
        Merge(top, left, bottom - 1, right - 1) for top, bottom, left, right in sheet.merged_cells
    )
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            style = styles[cell.xf_index]
            if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE) and math.isfinite(cell.value):
                grid.put(row, column, style.write(float(cell.value)))
            elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
                grid.put(row, column, "TRUE" if cell.value else "FALSE")
            elif cell.ctype == xlrd.XL_CELL_ERROR:
                grid.put(row, column, xlrd.error_text_from_code[cell.value])
            elif cell.ctype == xlrd.XL_CELL_TEXT and (text := _text(sheet, row, column)):
                grid.put(row, column, style.indent + text)
    return grid


def _text(sheet: xlrd.sheet.Sheet, row: int, column: int) -> str:
    whole = sheet.cell_value(row, column)
    runs = sheet.rich_text_runlist_map.get((row, column), [])  # where each font starts
    text = whole[: runs[0][0]] if runs else whole
    for (start, font), (end, _) in pairwise([*runs, (len(whole), 0)]):
        is_raised = end > start and sheet.book.font_list[font].escapement == _SUPERSCRIPT
        text += superscript_text(whole[start:end], text) if is_raised else whole[start:end]
    return text.rstrip()
