"""Checked access to the fields of a JSON object. To all of these, null is the same as absent."""

import math
import reprlib
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from processing_reghnt.errors import InputError

Record = dict[str, Any]


def wrong_type(key: str, expected: str, found: Any) -> InputError:
    return InputError(f"{key!r} must be {expected}, not {reprlib.repr(found)}")


def is_number(value: Any) -> bool:
    return type(value) is int or (type(value) is float and math.isfinite(value))


def plain(number: float | Decimal) -> str:
    """A number without exponent, trailing zeros or a sign on zero."""
    digits = f"{Decimal(str(number)):f}" if number else "0"
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def string(record: Record, key: str, *, required: bool = False) -> str:
    value = "" if record.get(key) is None else record[key]
    if not isinstance(value, str):
        raise wrong_type(key, "a string", value)
    if required and not value.strip():
        raise InputError(f"{key!r} is missing or empty")
    return value


def choice(record: Record, key: str, choices: Sequence[str]) -> str:
    value = string(record, key).strip().lower()
    if value not in choices:
        raise wrong_type(key, "one of " + ", ".join(filter(None, choices)), record[key])
    return value


def strings(record: Record, key: str) -> list[str]:
    """A list of strings, or a single one that is then put in a list."""
    value = record.get(key)
    if value is None or isinstance(value, str):
        return [value] if value else []
    if not _is_list_of(str, value):
        raise wrong_type(key, "a string or a list of strings", value)
    return value


def grid(record: Record, key: str) -> list[list[str]]:
    value = record.get(key)
    if not isinstance(value, list) or not all(_is_list_of(str, row) for row in value):
        raise wrong_type(key, "a list of rows of strings", value)
    return value


def child(record: Record, key: str) -> Record:
    value = record.get(key)
    if not isinstance(value, dict):
        raise wrong_type(key, "an object", value)
    return value


def children(record: Record, key: str) -> list[Record]:
    if not _is_list_of(dict, record.get(key)):
        raise wrong_type(key, "a list of objects", record.get(key))
    return record[key]


def answer(record: Record, key: str) -> list[str]:
    """The items of an answer, with numbers as plain strings and without blanks."""
    value = record.get(key)
    if value is None:
        return []
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) or is_number(item) for item in items):
        raise wrong_type(key, "a number, a string or a list of them", value)
    texts = [item if isinstance(item, str) else plain(item) for item in items]
    return [text for text in texts if text.strip()]


def _is_list_of(kind: type, value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, kind) for item in value)
