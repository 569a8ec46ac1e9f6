"""`read_table`: from a path to the reader of its format, and to the tables that were asked for."""

from dataclasses import replace
from os import PathLike
from pathlib import Path

from ..errors import InputError
from ..table import Decimal, Table, TableSet
from .cells import is_blank
from .delimited import read_delimited
from .source import decode, naming, read_bytes


def read_table(
    path: str | PathLike[str],
    *,
    sheet: str | int | None = None,
    index: int | None = None,
    decimal: Decimal | None = None,
    encoding: str | None = None,
) -> Table | TableSet:
    """Read the table in a file."""
    path = Path(path)
    with naming(path):
        (table,) = read_delimited(decode(read_bytes(path), encoding), decimal)
        if is_blank(table):
            raise InputError("the file holds no table")
        return replace(table, source=path.name)
