"""JSON and JSON Lines: rows, records or columns, bare or wrapped in an object."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from ..errors import InputError
from ..tables.table import Table
from ..text.numerals import DecimalMark
from .blocks import File
from .limits import check_cells
from .source import Source
from .values import from_value, header_of, labelled_table

_NOT_SPACE = re.compile(r"\S")
_HEADER_KEYS = ("columns", "header", "headers", "fields")
_BODY_KEYS = ("data", "rows", "values")


def read(source: Source) -> File:
    try:
        whole, decimal = _parse(source.text), source.decimal
        tables = list(_find_tables(whole, None, (), decimal)) or _lone_record(whole, decimal)
    except RecursionError as error:
        raise InputError("the JSON is nested too deeply to be read") from error
    return File(None, tuple(t if len(tables) > 1 else replace(t, sheet=None) for t in tables))


def json_values(text: str, **options: Any) -> Iterator[Any]:
    """Each top-level value: one for JSON, and several for JSON Lines or the output of jq."""
    decoder, end = json.JSONDecoder(**options), 0
    while start := _NOT_SPACE.search(text, end):
        value, end = decoder.raw_decode(text, start.start())
        yield value


def _parse(text: str) -> Any:
    try:
        values = list(json_values(text, object_pairs_hook=_unique_keys, strict=False))
    except InputError:
        raise
    except ValueError as error:
        raise InputError(f"the file is not valid JSON ({error})") from error
    return values[0] if len(values) == 1 else values


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"the key {key!r} occurs twice in one JSON object")
    return record


def _find_tables(
    value: Any, name: str | None, notes: tuple[str, ...], decimal: DecimalMark | None
) -> Iterator[Table]:
    """The tables in a value. The strings of the objects that wrap one become its notes."""
    if isinstance(value, dict):
        notes += tuple(_notes(value))
        if table := _from_header_and_body(value, decimal):
            yield replace(table, sheet=name, notes=notes)
        elif _is_columns(value):
            yield replace(from_value(value, decimal), sheet=name, notes=notes)
        else:
            for key, member in value.items():
                yield from _find_tables(member, key, notes, decimal)
    elif isinstance(value, list) and any(isinstance(item, list | dict) for item in value):
        items = [item for item in value if item is not None]
        if all(map(_wraps_table, items)):
            for item in items:
                yield from _find_tables(item, None, notes, decimal)
        else:
            empty: Any = {} if isinstance(items[0], dict) else []
            table = from_value([empty if item is None else item for item in value], decimal)
            yield replace(table, sheet=name, notes=notes)


def _from_header_and_body(value: dict[str, Any], decimal: DecimalMark | None) -> Table | None:
    """A table whose column names stand apart from its rows, as pandas and many services write."""
    body = next((value[key] for key in _BODY_KEYS if isinstance(value.get(key), list)), None)
    if body is None:
        return None
    if isinstance(value.get("schema"), dict) and all(isinstance(row, dict) for row in body):
        # pandas writes an unnamed index as a column called "index".
        index = [row.pop("index") for row in body if "index" in row]
        names = list(body[0]) if body else []
        body = [[row.get(name) for name in names] for row in body]
    else:
        names = next((value[key] for key in _HEADER_KEYS if isinstance(value.get(key), list)), [])
        index = value["index"] if isinstance(value.get("index"), list) else []
    if not names or not all(isinstance(row, list) for row in body):
        return None
    names = [
        name.get("name", name.get("label")) if isinstance(name, dict) else name for name in names
    ]
    header = _transpose(names) if all(isinstance(n, list) for n in names) else header_of(names)
    return labelled_table(header, [(None, index)], _transpose(body), decimal)


def _transpose(rows: list[list[Any]]) -> list[tuple[Any, ...]]:
    check_cells(len(rows) * max(map(len, rows), default=0))
    return list(zip_longest(*rows))


def _is_columns(value: dict[str, Any]) -> bool:
    """Whether every member is a list of cells, or every one an object of cells."""
    return bool(value) and any(
        all(isinstance(member, kind) and _is_flat(member) for member in value.values())
        for kind in (list, dict)
    )


def _is_flat(value: list[Any] | dict[str, Any]) -> bool:
    cells = value.values() if isinstance(value, dict) else value
    return not any(isinstance(cell, list | dict) for cell in cells)


def _wraps_table(item: Any) -> bool:
    """Whether an item of a list is or holds rows of its own, and so is not itself a row."""
    members = item.values() if isinstance(item, dict) else [item]
    return any(isinstance(member, list) and not _is_flat(member) for member in members)


def _notes(value: dict[str, Any]) -> Iterator[str]:
    for key, member in value.items():
        if isinstance(member, str) and member.strip():
            yield f"{key}: {member}"


def _lone_record(value: Any, decimal: DecimalMark | None) -> list[Table]:
    return [from_value([value], decimal)] if isinstance(value, dict) else []
