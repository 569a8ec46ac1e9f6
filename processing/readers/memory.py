"""Whatever a caller passes as `table`, to a `Table`."""

from os import PathLike
from typing import Any

from ..tables.table import Table
from .blocks import File
from .cells import is_blank
from .files import read_table
from .values import from_value


def as_table(table: Any) -> Table | File | None:
    """The table in a DataFrame, rows, records, columns, an array or a file; None if it is empty."""
    if table is None or isinstance(table, File):
        return table
    if isinstance(table, str | PathLike):
        return read_table(table)
    grid = table if isinstance(table, Table) else from_value(table)
    return None if is_blank(grid) else grid
