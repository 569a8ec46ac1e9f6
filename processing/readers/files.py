"""`read_table`: from a path to the reader of its format, and to the tables that were asked for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from ..errors import InputError
from ..tables.table import Table
from ..text.numerals import DecimalMark
from .blocks import Block, File, Prose, surroundings
from .cells import is_blank
from .delimited import read_delimited
from .formats import Format, binary_format, read_blocks, text_format
from .json_tables import read_json
from .limits import check_cells, check_characters
from .source import decode, naming, read_bytes

_NAMES_SHOWN = 12


def read_table(
    path: str | PathLike[str],
    *,
    sheet: str | int | None = None,
    index: int | None = None,
    decimal: DecimalMark | None = None,
    encoding: str | None = None,
) -> Table | File:
    """Read the table in a CSV, TSV, XLSX, HTML, Markdown, JSON or Parquet file.

    Args:
        path: The file. Its content decides the format, whatever its extension.
        sheet: The name of a worksheet, or its number from 0.
        index: The number, from 0, of one of the file's tables.
        decimal: The decimal mark of numbers written as text, `"."` or `","`.
        encoding: The encoding of a text file, if the detected one is wrong.

    Returns:
        The table, or the whole `File` if it holds several and none was named.

    Raises:
        InputError: The file cannot be read. The message names it and the cause.
    """
    if not isinstance(path, str | PathLike):
        raise InputError(f"read_table takes the path of a file, not {type(path).__name__}")
    file = read_file(Path(path), sheet=sheet, index=index, decimal=decimal, encoding=encoding)
    tables = file.tables
    if not tables:
        with naming(Path(path)):
            raise InputError("the file holds no table")
    if len(tables) > 1:
        return file
    # The prose that stands far from a file's only table is still about it.
    [(_, before, after)] = surroundings(file.blocks)
    rest = (b for n, b in enumerate(file.blocks) if n not in {*before, *after})
    far = (block.text for block in rest if isinstance(block, Prose))
    return replace(tables[0], notes=(*tables[0].notes, *far))


def read_file(
    path: Path,
    *,
    sheet: str | int | None = None,
    index: int | None = None,
    decimal: DecimalMark | None = None,
    encoding: str | None = None,
) -> File:
    """All the blocks of a file or, with `sheet` or `index`, one table with its notes."""
    with naming(path):
        if decimal not in (None, ".", ","):
            raise InputError(f"decimal is '.' or ',', not {decimal!r}")
        data = read_bytes(path)
        kind = binary_format(data)
        found: Iterable[Block]
        if kind is Format.XLSX:
            found = _from_workbook(data, sheet, index, decimal)
        else:
            found = _from_list(_read_all(data, kind, path.suffix, decimal, encoding), sheet, index)
        blocks: list[Block] = []
        cells = characters = 0
        for block in found:
            if isinstance(block, Table):
                check_cells(cells := cells + sum(map(len, block.rows)))
                blocks.append(replace(block, source=path.name))
            else:
                check_characters(characters := characters + len(block.text))
                blocks.append(block)
    return File(path.name, tuple(blocks))


def _read_all(
    data: bytes, kind: Format | None, suffix: str, decimal: DecimalMark | None, encoding: str | None
) -> Sequence[Block]:
    if kind is Format.PARQUET:
        from .parquet import read_parquet

        return read_parquet(data, decimal)
    text = decode(data, encoding)
    kind = text_format(text, suffix)
    if kind is Format.DELIMITED:
        return read_delimited(text, decimal)
    if kind is Format.JSON:
        return read_json(text, decimal)
    return read_blocks(text, kind, decimal)


def _from_list(blocks: Sequence[Block], sheet: str | int | None, index: int | None) -> list[Block]:
    kept = [block for block in blocks if isinstance(block, Prose) or not is_blank(block)]
    places = {place: block for place, block in enumerate(kept) if isinstance(block, Table)}
    for number, (place, table) in enumerate(places.items() if len(places) > 1 else ()):
        kept[place] = replace(table, index=number)
    chosen = _choose([table.sheet for table in places.values()], sheet, index) if places else None
    return kept if chosen is None else [File(None, tuple(kept)).tables[chosen]]


def _from_workbook(
    data: bytes, sheet: str | int | None, index: int | None, decimal: DecimalMark | None
) -> Iterator[Table]:
    from .workbook import Workbook

    book = Workbook(data)
    chosen = _choose([entry.name for entry in book.sheets], sheet, index)
    for place, entry in enumerate(book.sheets):
        if place == chosen or (chosen is None and not entry.hidden):
            table = book.read(entry, decimal)
            if not is_blank(table):
                yield replace(table, index=place if len(book.sheets) > 1 else None)
            elif place == chosen:
                raise InputError(f"sheet {entry.name!r} is empty")


def _choose(names: Sequence[str | None], sheet: str | int | None, index: int | None) -> int | None:
    """The place of the table that `sheet` and `index` name, or None if neither is given."""
    if sheet is not None:
        place = _find_sheet(names, sheet)
        if index not in (None, 0, place):
            raise InputError(f"sheet {sheet!r} is table {place}, not table {index!r}")
        return place
    if index is None:
        return None
    if index not in range(len(names)):
        raise InputError(f"there is no table {index!r}; the file has {len(names)}, counted from 0")
    return int(index)


def _find_sheet(names: Sequence[str | None], sheet: str | int) -> int:
    if isinstance(sheet, str):
        if sheet in names:
            return names.index(sheet)
        loose = [name and name.strip().casefold() for name in names]
        if sheet.strip().casefold() in loose:
            return loose.index(sheet.strip().casefold())
    numbers = list(map(str, range(len(names))))
    if str(sheet) in numbers:
        return int(sheet)
    if str(sheet) in names:  # a sheet named after a year
        return names.index(str(sheet))
    known = [repr(name) for name in names if name is not None]
    listed = ", ".join(known[:_NAMES_SHOWN]) + (", ..." if len(known) > _NAMES_SHOWN else "")
    raise InputError(f"there is no sheet {sheet!r}; the file has {listed or 'no sheets'}")
