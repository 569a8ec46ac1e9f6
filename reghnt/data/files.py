"""The records of a data file. JSON Lines and Parquet are read as they are needed."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedIOBase
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from processing_reghnt.errors import InputError
from processing_reghnt.readers.json import json_values
from processing_reghnt.readers.source import Source, decode

from .spreadsheets import SPREADSHEETS, read_rows

_GZIP_MAGIC = b"\x1f\x8b"  # Detection takes a very short archive for UTF-16.
_HEAD_BYTES = 4096
_HEAD_LINES = 20
_PARQUET_BATCH = 256
# One JSON text would need a comma between such a line and the next value.
_WHOLE_LINE = re.compile(r"^[{\[].*[}\]]\s*\n\s*[^\s,}\]]", re.M)


class Entry(NamedTuple):
    """A value and where it stands, such as "line 3". For a broken one, the value is the error."""

    place: str
    value: Any


def read_entries(path: Path) -> Iterator[Entry]:
    """Each entry of a JSON list, line of JSON Lines, or row of Parquet or of a spreadsheet.

    JSON may be gzipped.
    """
    if path.is_dir():
        raise InputError(f"{path}: is a folder; name a file in it, or a split")
    if path.suffix.lower() in SPREADSHEETS:
        yield from (Entry(f"row {number}", record) for number, record in read_rows(path))
        return
    try:
        with path.open("rb") as file:
            kind = Source(file.peek()).media_type
            if kind == "application/vnd.apache.parquet":
                yield from _parquet_entries(file)
            elif file.peek().startswith(_GZIP_MAGIC):
                yield from _json_entries(gzip.GzipFile(fileobj=file))
            elif kind.startswith(("text/", "application/octet-stream")):
                yield from _json_entries(file)
            else:
                raise InputError("not a text file; save it as JSON in UTF-8")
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
    start = "\n".join(head).lstrip()
    if start.startswith("[\n") or not _WHOLE_LINE.search(start):
        yield from _entries("\n".join(chain(head, lines)))
        return
    for number, line in enumerate(chain(head, lines), start=1):
        try:
            yield from (Entry(f"line {number}", value) for value in json_values(line))
        except (ValueError, RecursionError) as error:
            yield Entry(f"line {number}", _invalid(error))


def _entries(text: str) -> list[Entry]:
    try:
        values = list(json_values(text))
    except (ValueError, RecursionError) as error:
        return [Entry(f"line {getattr(error, 'lineno', 1)}", _invalid(error))]
    if len(values) == 1 and not isinstance(values[0], list):
        return [Entry("line 1", values[0])]
    records = values[0] if len(values) == 1 else values
    return [Entry(f"record {number}", value) for number, value in enumerate(records, start=1)]


def _invalid(error: Exception) -> InputError:
    if isinstance(error, json.JSONDecodeError):
        return InputError(
            f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
        )
    return InputError(f"not valid JSON: {error}")


def _lines(file: BufferedIOBase) -> Iterator[str]:
    head = file.read(_HEAD_BYTES)
    if b"\0" in head[:4]:  # UTF-16 and UTF-32 cannot be split into lines before decoding.
        return iter(decode(head + file.read()).split("\n"))
    chunks = chain([head + file.readline()], file)
    return (_decode_line(line) for chunk in chunks for line in chunk.splitlines())


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8-sig")  # JSON's own encoding needs no guess.
    except UnicodeDecodeError:
        with suppress(InputError):
            return decode(line)
        return "\ufffd"  # Not text, so it is reported like any other line that is not JSON.
