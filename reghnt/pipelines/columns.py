"""Tells a batch, with a column for each input, from several questions about one document.

`dataset[:2]` and `dataset.map(batched=True)` give the first, in a dict that looks like the second.
"""

import warnings
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from typing import Any

import numpy as np

from processing_reghnt.errors import InputError
from processing_reghnt.readers.blocks import File
from processing_reghnt.tables.table import Table


def _is_list(value: Any) -> bool:
    is_array = isinstance(value, np.ndarray) and value.ndim > 0
    return is_array or (isinstance(value, Sequence) and not isinstance(value, str | bytes))


def _is_table(value: Any) -> bool:
    """As opposed to one of a table's rows or records."""
    if isinstance(value, str | PathLike | Table | File) or hasattr(value, "columns"):
        return True
    parts = list(value.values()) if isinstance(value, Mapping) else value
    is_filled = _is_list(parts) and len(parts) > 0
    return is_filled and all(_is_list(part) or isinstance(part, Mapping) for part in parts)


def _is_absent(value: Any) -> bool:
    return value is None or (_is_list(value) and not len(value))


# An item that no single input of that name can hold.
_TELLS: dict[str, Callable[[Any], bool]] = {
    "table": _is_table,
    "text": lambda item: _is_list(item) or isinstance(item, PathLike),
    "entities": _is_list,
    "document": _is_list,
    "glossary": lambda item: True,
}


def find_columns(fields: Mapping[str, Any], count: int, is_batch: bool) -> dict[str, list[Any]]:
    """Those of `fields` that hold a value for each of `count` questions."""
    lists = {name: list(fields[name]) for name in _TELLS if _is_list(fields.get(name))}
    told = [
        name
        for name, items in lists.items()
        if any(map(_TELLS[name], items)) and (name != "table" or _holds_tables(items))
    ]
    for name in told:
        if len(lists[name]) != count:
            raise InputError(
                f"There are {count} questions, but {name} has values for {len(lists[name])}."
            )
    fitting = {
        name: items
        for name, items in lists.items()
        if len(items) == count and (name != "table" or _holds_tables(items))
    }
    if told or is_batch:
        return fitting
    either = sorted(fitting.keys() & {"text", "document"})
    # A table that the questions share shows that they share the rest.
    if either and count > 1 and ("table" in fitting or fields.get("table") is None):
        warnings.warn(
            f"The {count} items of {either[0]} are read together, for each of the {count} "
            f"questions. To say so, call qa(questions, {either[0]}=...). To give each question "
            f"its own, call qa([{{'question': ..., '{either[0]}': ...}}, ...]).",
            stacklevel=4,
        )
    return {}


def _holds_tables(items: list[Any]) -> bool:
    return all(_is_absent(item) or _is_table(item) for item in items)
