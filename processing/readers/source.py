"""What every reader is given: a file's bytes, and the caller's options."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import chardet

from ..errors import InputError
from ..text.numerals import DecimalMark
from . import limits

_ZIP_TYPES = ("application/zip", "application/vnd.openxml", "application/vnd.oasis")
# A table has too few words to tell these from Windows-1252, and "£" would be read as "Ł".
_WESTERN_LOOK_ALIKES = ("cp1250", "cp1254", "cp1257", "cp1258", "cp874", "tis-620")
_ENCODING_OPTION = "encoding= (--encoding on the command line)"
ENCRYPTED = "the file is encrypted; save a copy without the password"


@dataclass(frozen=True)
class Source:
    """A file's content, with the suffix of its name in lower case and `read_table`'s options."""

    data: bytes = field(repr=False)
    suffix: str = ""
    sheet: str | int | None = None
    index: int | None = None
    decimal: DecimalMark | None = None
    encoding: str | None = None

    @property
    def media_type(self) -> str:
        return self._detected["mime_type"] or ""

    @cached_property
    def members(self) -> list[str]:
        """The names of the files inside, if this is a zip archive, as Office's formats are."""
        if not self.media_type.startswith(_ZIP_TYPES):
            return []
        with reporting_damage("file"):
            archive = zipfile.ZipFile(io.BytesIO(self.data))
        limits.check_expanded_size(sum(member.file_size for member in archive.infolist()))
        return archive.namelist()

    @cached_property
    def text(self) -> str:
        """The content as text, with `\\n` for every line ending."""
        encoding = self.encoding or self._detected["encoding"]
        if encoding is None:
            raise InputError("the file is neither text nor in a format that can be read")
        try:
            text = self.data.decode(encoding)
        except LookupError as error:
            raise InputError(f"there is no text encoding called {encoding!r}") from error
        except UnicodeError as error:
            raise InputError(
                f"the file is not {encoding} text; name its {_ENCODING_OPTION}"
            ) from error
        # DOS ends a file with Ctrl-Z, and some exports pad it with zeros.
        text = text.lstrip("\ufeff").rstrip("\x1a\x00")
        return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def _detected(self) -> chardet.DetectionDict:
        return chardet.detect(
            self.data,
            encoding_era=chardet.EncodingEra.MODERN_WEB,
            # A page may declare any encoding, and the library obeys it.
            exclude_encodings=None if "htm" in self.suffix else _WESTERN_LOOK_ALIKES,
            max_bytes=limits.MAX_FILE_BYTES,
            prefer_superset=True,
            compat_names=False,
        )


def decode(data: bytes) -> str:
    return Source(data).text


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


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put the file's name before the message of any `InputError`, and keep that to one line."""
    try:
        yield
    except InputError as error:
        name = str(path) if len(str(path)) <= 200 else f"{str(path)[:200]}..."
        raise InputError(" ".join(f"{name}: {error}".splitlines())) from error.__cause__


@contextmanager
def reporting_damage(what: str) -> Iterator[None]:
    """Turn whatever a parser raises on a broken file into one line."""
    try:
        yield
    except (InputError, MemoryError, Warning, KeyboardInterrupt, SystemExit):
        raise
    # No parser lists what damage can make it raise, and a panic in Rust is no `Exception`.
    except BaseException as error:
        raise InputError(f"the {what} is damaged or cut short") from error
