"""Finding the file of a benchmark's split."""

from os import PathLike
from pathlib import Path

import huggingface_hub
from huggingface_hub.errors import RemoteEntryNotFoundError

from processing_reghnt.errors import InputError

_TATQA_SPLITS = ("train", "dev", "test", "test_gold")
_DROP_SPLITS = {"train": "train", "dev": "validation"}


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
    errors = []
    for name in names:
        try:
            return Path(huggingface_hub.hf_hub_download(repo_id, name, repo_type="dataset"))
        except (OSError, ValueError) as error:
            errors.append(error)
    # That one layout's file is absent says less than any other failure.
    telling = min(errors, key=lambda error: isinstance(error, RemoteEntryNotFoundError))
    cause = str(telling).strip().partition("\n")[0]
    raise InputError(f"{repo_id}: no such folder, and the Hub did not supply the split: {cause}")
