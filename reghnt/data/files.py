"""The values in a JSON, JSON Lines or Parquet file. The last two are read as they are needed."""

import gzip
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BufferedIOBase
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from processing_reghnt.errors import InputError
from processing_reghnt.readers.source import decode

_GZIP_MAGIC = b"\x1f\x8b"
_PARQUET_MAGIC = b"PAR1"
_HEAD_BYTES = 4096
_HEAD_LINES = 20
_PARQUET_BATCH = 256
_SEPARATOR = re.compile(r"[\s,]*")
_DECODER = json.JSONDecoder()


class Entry(NamedTuple):
    """A value and where it stands, such as "line 3". For a broken one, the value is the error."""

    place: str
    value: Any


def read_entries(path: Path) -> Iterator[Entry]:
    """Each entry of a JSON list, line of JSON Lines or row of Parquet. JSON may be gzipped."""
    if path.is_dir():
        raise InputError(f"{path}: is a folder; name a file in it, or a split")
    try:
        with path.open("rb") as file:
            if file.peek().startswith(_PARQUET_MAGIC):
                yield from _parquet_entries(file)
            else:
                is_gzipped = file.peek().startswith(_GZIP_MAGIC)
                yield from _json_entries(gzip.GzipFile(fileobj=file) if is_gzipped else file)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path}: damaged gzip file: {error}") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _parquet_entries(file: BufferedIOBase) -> Iterator[Entry]:
    try:
        batches = pq.ParquetFile(file).iter_batches(_PARQUET_BATCH, use_threads=False)
        rows = (row for batch in batches for row in batch.to_pylist())
        yield from (Entry(f"row {number}", row) for number, row in enumerate(rows, start=1))
    except (pa.ArrowException, OSError, ValueError) as error:
        raise InputError("the Parquet file is damaged or cut short") from error


def _json_entries(file: BufferedIOBase) -> Iterator[Entry]:
    lines = _lines(file)
    head = list(islice(lines, _HEAD_LINES))
    if _is_json_lines(head):
        parts = (_values(text, line) for line, text in enumerate(chain(head, lines), start=1))
        values: Iterable[tuple[int, Any]] = chain.from_iterable(parts)
    else:
        values = _document_values("\n".join(chain(head, lines)))
    for number, (line, value) in enumerate(values, start=1):
        # The line alone says little in a file that was saved without line breaks.
        is_enough = line == number or isinstance(value, InputError)
        yield Entry(f"line {line}" if is_enough else f"line {line} (record {number})", value)


def _is_json_lines(head: list[str]) -> bool:
    """Whether some line is a whole object, and not one inside a list or another object."""
    lines = [line for line in head if line.strip()]
    if len(lines) < 2 or (lines[0].lstrip().startswith("[") and not _is_whole(lines[0])):
        return False
    return any(line.startswith("{") and _is_whole(line) for line in lines)


def _is_whole(text: str) -> bool:
    return not any(isinstance(value, InputError) for _, value in _values(text))


def _document_values(text: str) -> Iterator[tuple[int, Any]]:
    if text.lstrip().startswith("["):
        try:
            _DECODER.decode(text)
        except (ValueError, RecursionError) as error:
            return iter([(getattr(error, "lineno", 1), _invalid(error))])
        # The list is sound, so without its brackets it can be walked like lines.
        text = text.replace("[", "", 1).rstrip().removesuffix("]")
    return _values(text)


def _values(text: str, line: int = 1) -> Iterator[tuple[int, Any]]:
    """The values that follow one another in a text, with their lines, up to a broken one."""
    counted = end = 0
    while (start := _skip_separator(text, end)) < len(text):
        line += text.count("\n", counted, start)
        counted = start
        try:
            value, end = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            line += text.count("\n", start, getattr(error, "pos", start))
            yield line, _invalid(error)
            return
        yield line, value


def _skip_separator(text: str, position: int) -> int:
    separator = _SEPARATOR.match(text, position)
    return separator.end() if separator else position


def _invalid(error: Exception) -> InputError:
    if isinstance(error, json.JSONDecodeError):
        return InputError(
            f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
        )
    return InputError(f"not valid JSON: {error}")


def _lines(file: BufferedIOBase) -> Iterator[str]:
    head = file.read(_HEAD_BYTES)
    try:
        if b"\0" in head[:4]:  # UTF-16 and UTF-32 cannot be split into lines before decoding.
            return iter(decode(head + file.read()).split("\n"))
        decode(head, "latin-1")
    except InputError as error:
        raise InputError("not a text file; save it as JSON in UTF-8") from error
    chunks = chain([head + file.readline()], file)
    return (_decode_line(line) for chunk in chunks for line in chunk.splitlines())


def _decode_line(line: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return line.decode("utf-8-sig")  # Files joined with `cat` have a BOM before each part.
    with suppress(InputError):
        return decode(line)
    return "\ufffd"  # Not text, so let it be reported like any other line that is not JSON.
