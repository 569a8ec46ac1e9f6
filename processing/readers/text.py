"""Whatever a caller passes as `text`, to paragraphs."""

import os
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..errors import InputError
from .blocks import as_prose
from .formats import format_of
from .limits import check_characters
from .plain import split_paragraphs
from .source import Source, naming, read_bytes


def as_paragraphs(text: Any) -> tuple[str, ...]:
    """The paragraphs of a file. Strings are left as they are, so that offsets refer to them."""
    if text is None:
        return ()
    if isinstance(text, os.PathLike):
        with naming(Path(text)):
            return _checked(_read_paragraphs(Path(text)))
    if isinstance(text, str):
        if os.path.isfile(text):  # noqa: PTH113  `Path.is_file` raises on a long string
            warnings.warn(
                f"text={text!r} is read as prose; pass pathlib.Path({text!r}) to read that file",
                stacklevel=2,
            )
        return _checked([text])
    if not isinstance(text, Iterable) or isinstance(text, bytes | Mapping):
        raise InputError(
            f"text is a string, a list of strings or a pathlib.Path, not {type(text).__name__}"
        )
    return _checked(text)


def _checked(texts: Iterable[Any]) -> tuple[str, ...]:
    paragraphs = tuple(texts)
    for number, paragraph in enumerate(paragraphs):
        if not isinstance(paragraph, str):
            raise InputError(f"paragraph {number} is {type(paragraph).__name__}, not a string")
    check_characters(sum(map(len, paragraphs)))
    return paragraphs


def _read_paragraphs(path: Path) -> list[str]:
    source = Source(read_bytes(path), path.suffix.lower())
    kind = format_of(source)
    if kind.is_workbook or kind.module == "parquet":
        raise InputError("the file holds a table, not prose; pass it as the table")
    if kind.module in ("delimited", "json"):  # The caller knows better than a guess.
        return split_paragraphs(source.text)
    return [paragraph for block in kind.read(source).blocks for paragraph in as_prose(block)]
