"""The bytes of a file, the text that they encode, and errors that name the file."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import InputError
from . import limits

# UTF-32 comes first because its little-endian mark starts with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_DECLARED = re.compile(rb"<(?:meta|\?xml)[^>]*(?:charset|encoding)\s*=\s*[\"']?([\w-]+)", re.I)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_ENCODING_OPTION = "encoding= (--encoding on the command line)"


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put the file's name before the message of any `InputError`, and keep that to one line."""
    try:
        yield
    except InputError as error:
        name = str(path) if len(str(path)) <= 200 else f"{str(path)[:200]}..."
        raise InputError(" ".join(f"{name}: {error}".splitlines())) from error.__cause__


def read_bytes(path: Path) -> bytes:
    if re.match(r"(https?|ftp|s3):[/\\]", str(path)):
        raise InputError("addresses are not fetched; download the file and give its path")
    try:
        with path.expanduser().open("rb") as file:
            limits.check_file_size(path.expanduser().stat().st_size)
            data = file.read(limits.MAX_FILE_BYTES + 1)  # a pipe has no size
    except InputError:
        raise
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(str(getattr(error, "strerror", None) or error).lower()) from error
    limits.check_file_size(len(data))
    return data


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text of a file, with `\\n` for every line ending."""
    try:
        text = data.decode(encoding or _detect_encoding(data))
    except LookupError as error:
        raise InputError(f"there is no text encoding called {encoding!r}") from error
    except UnicodeError as error:
        tried = getattr(error, "encoding", encoding)
        raise InputError(f"the file is not {tried} text; name its {_ENCODING_OPTION}") from error
    # DOS ends a file with Ctrl-Z, and some exports pad it with zeros.
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    sample = text[:10_000]
    if len(_CONTROL.findall(sample)) > len(sample) / 50:
        raise InputError("the file is neither text nor in a format that can be read")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _detect_encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    head = data[:4096]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    if _decodes(data, "utf-8"):
        return "utf-8"
    if declared := _DECLARED.search(head):
        name = declared[1].decode().lower()
        # As in browsers: pages that say Latin-1 use the dashes and euro sign of Windows-1252.
        name = "cp1252" if name in ("iso-8859-1", "latin1") else name
        if not name.startswith("utf") and _decodes(data, name):
            return name
    return _guess_encoding(data)


def _guess_encoding(data: bytes) -> str:
    # A lone accent or currency sign is too little for statistics, and is nearly always Western.
    high = re.findall(rb"[\x80-\xff]+", data[:1_000_000])
    in_runs = sum(len(run) for run in high if len(run) > 2)
    if in_runs <= sum(map(len, high)) / 4 and _decodes(data, "cp1252"):
        return "cp1252"

    from charset_normalizer import from_bytes

    if match := from_bytes(data).best():
        return match.encoding
    raise InputError(f"the file is not text, or needs its {_ENCODING_OPTION}")


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except (UnicodeError, LookupError):
        return False
    return True
