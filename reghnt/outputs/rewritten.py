"""Parquet and XLSX, which can only be written whole. A new copy takes the place of the last."""

import io
import os
import time
import zipfile
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
from lxml.etree import SerialisationError
from openpyxl.styles import Alignment, Font, PatternFill

from processing_reghnt.errors import InputError

from .cells import one_line
from .output import Entry, Output

_WORK_PER_SAVE = 10  # so that saving takes a tenth of a job's time at most
_SHADE = PatternFill("solid", fgColor="FFE699")
_COLUMN_WIDTH = 24


class Rewritten(Output):
    """Entries are kept in memory, and saved as often as is cheap."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._is_saved, self._next_save = True, 0.0

    @abstractmethod
    def _keep(self, entries: Sequence[Entry]) -> None: ...

    @abstractmethod
    def _save(self, buffer: io.BytesIO) -> None: ...

    def _add(self, entries: Sequence[Entry]) -> None:
        self._keep(entries)
        self._is_saved = False
        if (start := time.monotonic()) >= self._next_save:
            self._finish()
            self._next_save = start + _WORK_PER_SAVE * (time.monotonic() - start)

    def _finish(self) -> None:
        if self._is_saved:
            return
        if self.path.exists() and not self.path.is_file():
            raise InputError("this format needs an ordinary file")
        self._save(buffer := io.BytesIO())
        draft = self.target.with_name(f".{self.target.name}.part")
        try:
            with draft.open("wb") as file:
                file.write(buffer.getvalue())
                file.flush()
                os.fsync(file)
            draft.replace(self.target)
        finally:
            draft.unlink(missing_ok=True)
        self._is_saved = True


class Parquet(Rewritten):
    """A row for each entry: its id, and then the cells of its value."""

    def __init__(self, path: Path, columns: Mapping[str, pa.DataType]) -> None:
        super().__init__(path)
        self._table = pa.schema(columns).empty_table()

    def _recover(self) -> list[str]:
        saved = pq.read_table(io.BytesIO(self.path.read_bytes()))
        self._table = saved.cast(self._table.schema)
        return self._table.column(0).to_pylist()

    def _keep(self, entries: Sequence[Entry]) -> None:
        columns = zip(*((id_, *cells) for id_, cells in entries), strict=True)
        more = pa.table(list(map(list, columns)), schema=self._table.schema)
        self._table = pa.concat_tables([self._table, more])

    def _save(self, buffer: io.BytesIO) -> None:
        pq.write_table(self._table.combine_chunks(), buffer, write_statistics=False)


class Shaded(NamedTuple):
    """A workbook's cell that should catch the eye."""

    value: Any


class Workbook(Rewritten):
    """An entry's value gives its rows for each sheet. Every row starts with the id."""

    def __init__(self, path: Path, headers: Mapping[str, Sequence[str]]) -> None:
        super().__init__(path)
        self._headers = {name: list(map(one_line, header)) for name, header in headers.items()}
        self._book = openpyxl.Workbook()
        self._book.remove(self._book.active)
        for name, header in self._headers.items():
            sheet = self._book.create_sheet(name)
            sheet.append([_cell(sheet, title) for title in header])
            sheet.freeze_panes = "B2"
            for cell in sheet[1]:
                cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True)
                sheet.column_dimensions[cell.column_letter].width = _COLUMN_WIDTH

    def key(self, id_: str) -> str:
        return one_line(id_)

    def _recover(self) -> list[str]:
        try:
            self._book = openpyxl.load_workbook(io.BytesIO(self.path.read_bytes()))
        except zipfile.BadZipFile as error:
            raise ValueError("not a workbook") from error
        for name, header in self._headers.items():
            if [cell.value for cell in self._book[name][1]] != header:
                raise ValueError("other columns")
        return [cell.value for cell in self._book[next(iter(self._headers))]["A"][1:]]

    def _keep(self, entries: Sequence[Entry]) -> None:
        for id_, sheets in entries:
            for name, rows in sheets.items():
                sheet = self._book[name]
                for row in rows:
                    sheet.append([_cell(sheet, value) for value in (id_, *row)])

    def _save(self, buffer: io.BytesIO) -> None:
        try:
            self._book.save(buffer)
        except SerialisationError as error:  # Each sheet passes through a temporary file.
            raise OSError(f"no room for a temporary file ({error})") from error


def _cell(sheet: Any, value: Any) -> Any:
    if isinstance(value, Shaded):
        cell = _cell(sheet, value.value)
        cell.fill = _SHADE
        return cell
    is_text = isinstance(value, str)
    cell = openpyxl.cell.Cell(sheet, value=one_line(value) or None if is_text else value)
    if is_text and cell.value:
        cell.data_type, cell.quotePrefix = "s", True  # never a formula, even once it is edited
    elif isinstance(value, int) and abs(value) >= 10_000:  # Not a year, and not 1.00118E+11.
        cell.number_format = "#,##0"
    return cell
