"""Tables held as Python values: rows, records, columns, arrays and data frames."""

import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, zip_longest
from numbers import Integral
from typing import TYPE_CHECKING, Any

from ..errors import InputError
from ..tables.table import Table
from ..text.numerals import DecimalMark
from .cells import cell_text, make_table
from .limits import check_cells

if TYPE_CHECKING:
    import pandas as pd

_YEARS = range(1900, 2101)
# What pandas calls a column whose header cell was empty.
_UNNAMED = re.compile(r"Unnamed: \d+(_level_\d+)?")


def from_value(value: Any, decimal: DecimalMark | None = None) -> Table:
    """The table that a Python value holds, in whichever of the usual shapes."""
    if hasattr(value, "to_pandas"):  # Arrow, Polars and Hugging Face tables
        value = value.to_pandas()
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(value, pandas.DataFrame | pandas.Series):
        return _from_frame(pandas.DataFrame(value), decimal)
    if isinstance(value, Mapping):
        return _from_columns(value, decimal)
    if not _is_series(value):
        raise InputError(
            "a table is a DataFrame, a list of rows or records, a dict of columns or a path, "
            f"not {type(value).__name__}"
        )
    if names := getattr(getattr(value, "dtype", None), "names", None):
        return _from_columns({name: value[name] for name in names}, decimal)
    items = list(value)
    if items and all(isinstance(item, Mapping) for item in items):
        return _from_records(items, decimal)
    return _from_rows(items, decimal)


def labelled_table(
    header: Sequence[Sequence[Any]],
    labels: Sequence[tuple[Any, Sequence[Any]]],
    columns: Sequence[Iterable[Any]],
    decimal: DecimalMark | None,
) -> Table:
    """Columns below rows of names, and after the named levels of an index that mean something."""
    labels = [(name, level) for name, level in labels if name is not None or _are_labels(level)]
    above = [[""] * len(labels) + [_name_text(name) for name in names] for names in header]
    if above:
        above[-1][: len(labels)] = [_name_text(name) for name, _ in labels]
    texts = [list(map(cell_text, column)) for column in chain((c for _, c in labels), columns)]
    check_cells(len(texts) * max(map(len, texts), default=0))
    rows = [*above, *zip_longest(*texts, fillvalue="")]
    return make_table(rows, decimal, name_rows=len(above), name_columns=len(labels))


def header_of(names: Sequence[Any]) -> list[Sequence[Any]]:
    """The header row of these column names, or none if they only count the columns."""
    return [] if all(str(name) == str(place) for place, name in enumerate(names)) else [names]


def _from_rows(rows: list[Any], decimal: DecimalMark | None) -> Table:
    for number, row in enumerate(rows):
        if type(row) is not list and not _is_series(row):
            raise InputError(f"row {number} of the table is {type(row).__name__}, not a list")
    rows = list(map(tuple, rows))
    if set(map(type, chain.from_iterable(rows))) != {str}:
        rows = [tuple(map(cell_text, row)) for row in rows]
    return make_table(rows, decimal)


def _from_records(records: Sequence[Mapping[Any, Any]], decimal: DecimalMark | None) -> Table:
    records = list(map(_flatten, records))
    names = list(dict.fromkeys(chain.from_iterable(records)))
    check_cells(len(records) * len(names))
    columns = [[record.get(name) for record in records] for name in names]
    return labelled_table(header_of(names), [], columns, decimal)


def _from_columns(columns: Mapping[Any, Any], decimal: DecimalMark | None) -> Table:
    names, values = list(columns), list(columns.values())
    if all(map(_is_series, values)):
        return labelled_table(header_of(names), [], values, decimal)
    if all(isinstance(value, Mapping) for value in values):
        if not header_of(names):  # numbered from 0, so these are rows
            return _from_records(values, decimal)
        values = list(map(_flatten, values))
        index = list(dict.fromkeys(chain.from_iterable(values)))
        check_cells(len(index) * len(names))
        cells = [[column.get(label) for label in index] for column in values]
        return labelled_table([names], [(None, index)], cells, decimal)
    if any(map(_is_series, values)):
        name = next(name for name in names if not _is_series(columns[name]))
        raise InputError(f"column {name!r} of the table is not a list of cells")
    return _from_records([columns], decimal)


def _from_frame(frame: "pd.DataFrame", decimal: DecimalMark | None) -> Table:
    check_cells(frame.size)
    header = [
        _frame_values(frame.columns.get_level_values(n)) for n in range(frame.columns.nlevels)
    ]
    labels = [
        (name, _frame_values(frame.index.get_level_values(n)))
        for n, name in enumerate(frame.index.names)
    ]
    columns = [_frame_values(column) for _, column in frame.items()]
    if len(header) == 1:
        header = header_of(header[0])
    return labelled_table(header, labels, columns, decimal)


def _frame_values(values: "pd.Series | pd.Index") -> Sequence[Any]:
    if values.dtype.kind == "f" and values.dtype.itemsize < 8:  # `tolist` would widen them
        return list(values.to_numpy(f"f{values.dtype.itemsize}", na_value=float("nan")))
    return values.tolist()


def _are_labels(index: Sequence[Any]) -> bool:
    """Whether an unnamed index says more than where its rows once stood."""
    if not all(isinstance(label, Integral) or _is_digits(label) for label in index):
        return True
    return bool(index) and all(int(label) in _YEARS for label in index)


def _is_digits(label: Any) -> bool:
    """JSON has only strings for keys, so a row number comes back as one."""
    return isinstance(label, str) and re.fullmatch(r"0|[1-9][0-9]{0,8}", label) is not None


def _flatten(record: Mapping[Any, Any]) -> Mapping[Any, Any]:
    """`{"sales": {"2019": 120}}` as `{"sales 2019": 120}`."""
    if dict not in map(type, record.values()):
        return record
    flat = {}
    for name, value in record.items():
        if isinstance(value, dict):
            flat.update({f"{name} {part}": cell for part, cell in _flatten(value).items()})
        else:
            flat[name] = value
    return flat


def _name_text(name: Any) -> str:
    text = cell_text(name)
    return "" if _UNNAMED.fullmatch(text) else text


def _is_series(value: Any) -> bool:
    """Whether a value is an ordered run of cells or rows."""
    return (
        isinstance(value, Iterable)
        and not isinstance(value, str | bytes | Mapping | set | frozenset)
        and getattr(value, "ndim", 1) > 0
    )
