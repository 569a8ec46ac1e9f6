"""Finding a data file, and reading its JSON values with their line numbers."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any

import huggingface_hub
import pyarrow.parquet

from processing_reghnt.errors import InputError
from processing_reghnt.readers.source import decode

_TATQA_SPLITS = ("train", "dev", "test", "test_gold")
_DROP_SPLITS = {"train": "train", "dev": "validation"}
_GZIP_MAGIC = b"\x1f\x8b"
_SEPARATOR = re.compile(r"[\s,\ufeff]*")  # Files joined with `cat` have a BOM before each part.


def find_split(source: str | PathLike[str], split: str) -> Path:
    """The file of a TAT-QA or DROP split in a local folder or, failing that, in a Hub dataset."""
    split = "dev" if split == "validation" else split
    if split not in _TATQA_SPLITS:
        choices = ", ".join(_TATQA_SPLITS)
        raise InputError(f"{source}: split must be one of {choices}, not {split!r}")
    names, folder = [f"tatqa_dataset_{split}.json"], Path(source).expanduser()
    if split in _DROP_SPLITS:
        names += [
            f"data/{_DROP_SPLITS[split]}-00000-of-00001.parquet",
            f"drop_dataset_{split}.json",
        ]
    if folder.is_dir():
        for name in names:
            if (folder / name).exists():
                return folder / name
        raise InputError(f"{source}: holds no {' or '.join(names)}")
    if folder.exists():
        raise InputError(f"{source}: a file has no splits; name its folder or leave out the split")
    if not isinstance(source, str):
        raise InputError(f"{source}: no such folder")
    return _download(source, names)


def _download(repo_id: str, names: list[str]) -> Path:
    """The first of these files that the Hub, or its cache when offline, has."""
    causes = []
    for name in names:
        try:
            return Path(huggingface_hub.hf_hub_download(repo_id, name, repo_type="dataset"))
        except (OSError, ValueError) as error:
            causes.append(str(error).strip().partition("\n")[0])
    raise InputError(
        f"{repo_id}: no such folder, and the Hub did not supply the split: {causes[0]}"
    )


def read_values(path: Path) -> Iterator[tuple[int, Any]]:
    """Yield the line and the value of each entry of a JSON list or a JSON Lines file."""
    if path.is_file() and path.suffix == ".parquet":
        yield from enumerate(pyarrow.parquet.read_table(path).to_pylist(), start=1)
        return
    text = _read_text(path).rstrip()
    decoder = json.JSONDecoder()
    line, counted, position, end = 1, 0, 0, len(text)

    if text.lstrip().startswith("["):
        try:
            decoder.decode(text)
        except json.JSONDecodeError as error:
            raise InputError(f"{path}, line {error.lineno}: not valid JSON: {error.msg}") from None
        # The list is sound, so its entries can be walked like lines.
        position, end = text.index("[") + 1, end - 1

    while (position := _skip_separator(text, position)) < end:
        line += text.count("\n", counted, position)
        counted = position
        try:
            value, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            # An unclosed record is noticed only on the next line, so name the line where it began.
            raise InputError(f"{path}, line {line}: not valid JSON: {error}") from None
        yield line, value


def _skip_separator(text: str, position: int) -> int:
    separator = _SEPARATOR.match(text, position)
    return separator.end() if separator else position


def _read_text(path: Path) -> str:
    if path.is_dir():
        raise InputError(f"{path}: is a folder; name a file in it, or a split")
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if data.startswith(_GZIP_MAGIC):
        try:
            data = gzip.decompress(data)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"{path}: damaged gzip file: {error}") from None
    try:
        return decode(data)
    except InputError as error:
        raise InputError(f"{path}: not a text file; save it as JSON in UTF-8") from error
