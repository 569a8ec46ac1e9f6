"""From a path to the reader of its format, and to the tables that were asked for."""

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path

from ..errors import InputError
from ..tables.table import Table
from ..text.numerals import DecimalMark
from .blocks import Block, File, Prose, surroundings
from .cells import is_blank
from .choice import choose
from .formats import format_of
from .limits import check_cells, check_characters
from .source import Source, naming, read_bytes


def read_table(
    path: str | PathLike[str],
    *,
    sheet: str | int | None = None,
    index: int | None = None,
    decimal: DecimalMark | None = None,
    encoding: str | None = None,
) -> Table | File:
    """Read the table in a spreadsheet, a report or a data file, in any format of `FORMATS`.

    Args:
        path: The file. Its content decides the format, whatever its extension.
        sheet: The name of a worksheet, or its number from 0.
        index: The number, from 0, of one of the file's tables.
        decimal: The decimal mark of numbers written as text, `"."` or `","`.
        encoding: The encoding of a text file, if the detected one is wrong.

    Returns:
        The table, or the whole `File` if none was named and it has several, or unread pages.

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
    if len(tables) > 1 or file.omitted_pages:  # Only a `File` counts its unread pages.
        return file
    # The prose that stands far from a file's only table is still about it.
    [(_, before, after)] = surroundings(file.blocks)
    near = {*before, *after}
    rest = (block for place, block in enumerate(file.blocks) if place not in near)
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
        source = Source(read_bytes(path), path.suffix.lower(), sheet, index, decimal, encoding)
        kind = format_of(source)
        file = kind.read(source)
        _check_size(file.blocks)
        blocks = file.blocks if kind.is_workbook else _select(file.blocks, source)
    named = (replace(b, source=path.name) if isinstance(b, Table) else b for b in blocks)
    return replace(file, name=path.name, blocks=tuple(named))


def _check_size(blocks: tuple[Block, ...]) -> None:
    tables = [block for block in blocks if isinstance(block, Table)]
    check_cells(sum(len(row) for table in tables for row in table.rows))
    check_characters(sum(len(block.text) for block in blocks if isinstance(block, Prose)))


def _select(blocks: Iterable[Block], source: Source) -> tuple[Block, ...]:
    """The blocks with their tables numbered, or only the table that was asked for."""
    kept = [block for block in blocks if isinstance(block, Prose) or not is_blank(block)]
    places = {place: block for place, block in enumerate(kept) if isinstance(block, Table)}
    # A reader that leaves tables out, such as running feet, has numbered the rest.
    tables: dict[int, Table] = {}
    for number, (place, table) in enumerate(places.items()):
        if len(places) > 1 and table.index is None:
            kept[place] = table = replace(table, index=number)
        tables[table.index or 0] = table
    names = [tables[n].sheet if n in tables else None for n in range(max(tables, default=-1) + 1)]
    if not tables or (chosen := choose(names, source)) is None:
        return tuple(kept)
    if chosen not in tables:
        raise InputError(f"table {chosen} is only a running head or foot")
    return (File(None, tuple(kept)).tables[list(tables).index(chosen)],)
