"""Values to the text of cells, and rows of such text to a `Table`."""

import datetime
import math
import re
from collections.abc import Sequence
from decimal import Decimal as Exact
from itertools import chain
from typing import Any

import numpy as np

from ..tables.repairs.stacked import is_stack
from ..tables.table import Table
from ..text.numerals import DecimalMark, detect_decimal
from .limits import check_cells

INDENT = "  "

_MARK_IN_NUMBER = re.compile(r"(?<=\d)[.,](?=\d)")
# Named, not imported: reading a list of rows should not load pandas.
_MISSING_TYPES = {"NoneType", "NAType", "NaTType", "MaskedConstant"}


class Typed(str):
    """The text of a cell that its source holds as a number, written with a decimal point."""

    __slots__ = ()


def float_text(value: float) -> str:
    """A finite float without an exponent, a needless `.0` or the noise of binary arithmetic."""
    if value.is_integer() and abs(value) < 2**53:
        return str(int(value))
    text = repr(value)
    if len(text) > 16 + (value < 0) and not value.is_integer():
        # Subtraction leaves noise above the 15 digits that a double holds: 100.1 - 100.
        short = f"{value:.12g}"
        is_noise = len(short) < 10 and abs(float(short) - value) < 1e-9
        text = short if is_noise else f"{value:.15g}"
    return format(Exact(text), "f") if "e" in text else text.removesuffix(".0")


def cell_text(value: Any) -> str:
    """What a person would see in a cell that holds `value`. A missing value is empty."""
    if type(value) is str or type(value) is Typed:
        return value
    if isinstance(value, float):
        return Typed(float_text(float(value))) if math.isfinite(value) else ""
    if isinstance(value, bool):
        return str(value)
    if isinstance(value, int | np.integer):
        return Typed(value)
    if type(value).__name__ in _MISSING_TYPES:
        return ""
    if isinstance(value, Exact):
        return Typed(format(value, "f")) if value.is_finite() else ""
    if isinstance(value, np.floating):
        # A narrow float prints its own shortest digits, and `float()` would add noise to them.
        return cell_text(float(str(value)))
    if isinstance(value, datetime.datetime):
        return value.replace(tzinfo=None).isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, np.datetime64):
        return cell_text(value.astype("datetime64[s]").item())
    if isinstance(value, np.ndarray):
        return cell_text(value.tolist())
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, list | tuple):
        return "; ".join(map(cell_text, value))
    return str(value)


def make_table(rows: Sequence[Sequence[str]], decimal: DecimalMark | None, **fields: Any) -> Table:
    """Pad the rows to one width, and give typed numbers the decimal mark of the text among them."""
    width = max(map(len, rows), default=0)
    check_cells(len(rows) * width)
    if Typed in map(type, chain.from_iterable(rows)):
        texts = (cell for row in rows for cell in row if cell and type(cell) is not Typed)
        decimal = decimal or detect_decimal(texts) or "."
        write = str if decimal == "." else _with_decimal_comma
        rows = [tuple(map(write, row)) for row in rows]
    padded = tuple(tuple(row) + ("",) * (width - len(row)) for row in rows)
    return Table(padded, decimal=decimal, **fields)


def unwrapped(row: list[str]) -> list[str]:
    """A row without its line breaks, unless they part figures, which must not become one."""
    if "\n" not in "".join(row) or any(map(is_stack, row)):
        return row
    return [text.replace("\n", " ") for text in row]


def is_blank(table: Table) -> bool:
    return not any(map(str.strip, chain.from_iterable(table.rows)))


def _with_decimal_comma(cell: str) -> str:
    if type(cell) is not Typed:
        return cell
    return str(_MARK_IN_NUMBER.sub(lambda mark: "," if mark[0] == "." else ".", cell))
