"""Whatever a caller passes as `text`, to paragraphs."""

import os
import re
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..errors import InputError
from .blocks import as_prose
from .formats import Format, binary_format, read_blocks, text_format
from .limits import check_characters
from .source import decode, naming, read_bytes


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
    data = read_bytes(path)
    if binary_format(data):
        raise InputError("the file holds a table, not prose; pass it as the table")
    text = decode(data)
    kind = text_format(text, path.suffix)
    if kind in (Format.HTML, Format.MARKDOWN):
        return [paragraph for block in read_blocks(text, kind) for paragraph in as_prose(block)]
    check_characters(len(text))
    return _split_plain(text)


def _split_plain(text: str) -> list[str]:
    """Blank lines part paragraphs. Without any, so does a line break that ends a sentence."""
    blocks = re.split(r"\n\s*\n", text.strip())
    if len(blocks) == 1:
        blocks = re.split(r"(?<=[.!?])[ \t]*\n(?![a-z])", text)
    return [" ".join(words) for block in blocks if (words := block.split())]
