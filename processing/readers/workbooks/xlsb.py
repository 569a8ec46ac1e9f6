"""Excel's binary workbooks. Their library gives values and dates, and no other formats."""

import io
from functools import partial

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ..blocks import File
from ..cells import cell_text
from ..limits import check_cells
from ..source import Source, reporting_damage
from .sheets import Grid, Sheet, read_sheets


def read(source: Source) -> File:
    with reporting_damage("workbook"):
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        sheets = [
            Sheet(
                sheet.name,
                sheet.visible != SheetVisibleEnum.Visible,
                partial(_load, book, sheet.name) if sheet.typ == SheetTypeEnum.WorkSheet else Grid,
            )
            for sheet in book.sheets_metadata
        ]
        return read_sheets(sheets, source)


def _load(book: CalamineWorkbook, name: str) -> Grid:
    sheet, grid = book.get_sheet_by_name(name), Grid()
    check_cells(sheet.height * sheet.width)
    top, left = sheet.start or (0, 0)
    for row, values in enumerate(sheet.to_python(), top):
        for column, value in enumerate(values, left):
            if text := str(value).upper() if isinstance(value, bool) else cell_text(value):
                grid.put(row, column, text)
    return grid
