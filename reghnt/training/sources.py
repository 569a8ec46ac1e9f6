"""Where examples come from. A new data set is one line of `FILES`, `DERIVED` or `ENDLESS`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

from datasets import Dataset

from processing_reghnt.base import Example
from processing_reghnt.errors import InputError

from ..data import load_examples
from ..data.convfinqa import load_turns
from ..generation.conversations import conversation_turns
from ..generation.filings import Library, filing_questions
from ..generation.prose import (
    numeric_examples,
    passage_examples,
    story_examples,
    swapped_examples,
    textual_examples,
)
from ..generation.questions import sheet_questions
from ..generation.tables import generate_examples, supposed_examples
from ..generation.written import read_folder, written_questions
from .recipe import check_names

_PROSE_AT_A_TIME = 60


def _finqa(path: str, *, split: str | None) -> Dataset:
    """FinQA marks percentages, but does not say whether an amount is in millions."""
    examples = load_examples(path, split=split)
    scales = [scale or None for scale in examples["scale"]]
    return examples.remove_columns("scale").add_column("scale", scales)


def _with_programs(path: str, *, split: str | None) -> Dataset:
    """The questions whose labels suggest a program. Of the scales they know only the ratios'."""
    examples = load_examples(path, split=split)
    examples = examples.select([i for i, program in enumerate(examples["program"][:]) if program])
    rows = zip(examples["scale"][:], examples["program"][:], strict=True)
    scales = [scale if program.startswith("divide") else None for scale, program in rows]
    return examples.remove_columns("scale").add_column("scale", scales)


def _from_tables(kind: str, examples: Sequence[Example], count: int, seed: int) -> list[Example]:
    counts = {"questions": 0, "mirrored": 0, "mismatched": 0} | {kind: count}
    return generate_examples(examples, **counts, seed=seed)


def _prose(write: Callable[..., Any], seed: int, *, held_out: bool = False) -> Iterator[Example]:
    while True:
        yield from write(_PROSE_AT_A_TIME, seed)
        seed += 2**32


# (path, *, split) -> examples
FILES: Mapping[str, Callable[..., Dataset]] = {
    "file": load_examples,
    "finqa": _finqa,
    "convfinqa": load_turns,
    "hitab": _with_programs,
    "wtq": _with_programs,
}
# (some examples of the files, count, seed) -> at most so many new ones
DERIVED: Mapping[str, Callable[[Sequence[Example], int, int], Sequence[Example]]] = {
    "templates": partial(_from_tables, "questions"),
    "mirrored": partial(_from_tables, "mirrored"),
    "mismatched": partial(_from_tables, "mismatched"),
    "supposed": supposed_examples,
    "passages": passage_examples,
    "swapped": swapped_examples,
}
# ([path,] seed, *, held_out) -> examples without end. Each round of a run calls it with a new seed.
ENDLESS: Mapping[str, Callable[..., Iterator[Example]]] = {
    "sheets": sheet_questions,
    "conversations": conversation_turns,
    "written": written_questions,
    "filings": filing_questions,
    "numeric": partial(_prose, numeric_examples),
    "textual": partial(_prose, textual_examples),
    "stories": partial(_prose, story_examples),
}
# What an endless kind is given in the place of its path, and is kept from round to round.
OPENED: Mapping[str, Callable[[Path], Any]] = {"filings": Library, "written": read_folder}
KINDS = (*FILES, *DERIVED, *ENDLESS)


@dataclass(frozen=True)
class Source:
    """An entry of a recipe's `sources`, `validation_sources` or `calibration_sources`.

    Attributes:
        name: What the logs call it.
        kind: One of `KINDS`. By default its name, if that is one, and else `file`.
        path: A file, or with `split` a folder or Hub dataset. An endless kind may take a folder.
        weight: Its part of the training mix. For a file, by default, its number of examples.
        limit: How many examples are read: the first of a file, or so many generated for scoring.
        of: The file whose documents a derived kind asks about. By default, all of kind `file`.
    """

    name: str
    kind: str
    path: str | None = None
    split: str | None = None
    weight: float | None = None
    limit: int | None = None
    of: str | None = None

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise self.fault(f"its kind must be one of {', '.join(KINDS)}, not {self.kind!r}")
        if self.kind in (*FILES, *OPENED) and not self.path:
            raise self.fault(f"it needs a path, or one of the kinds {', '.join(KINDS)}")
        if self.path and not self.split and not Path(self.path).expanduser().exists():
            raise InputError(f"{self.path}: no such file. The source {self.name!r} needs it.")
        for name, types in (("weight", int | float), ("limit", int)):
            value = getattr(self, name)
            if value is not None and not (isinstance(value, types) and 0 <= value < inf):
                raise self.fault(f"its {name} must be a number from 0, not {value!r}")

    def fault(self, cause: str) -> InputError:
        return InputError(f"The source {self.name!r} cannot be used: {cause}.")


def read_sources(entries: Any, implied: Sequence[Mapping[str, Any]], place: str) -> list[Source]:
    """The sources that flags imply, and a recipe's, which add to the implied one of their name.

    An empty path switches a source off.
    """
    if not (
        isinstance(entries, list) and all(isinstance(e, dict) and "name" in e for e in entries)
    ):
        raise InputError(f"{place} must be a list, as in '[{{name: mine, path: mine.jsonl}}]'.")
    if len({str(entry["name"]) for entry in entries}) < len(entries):
        raise InputError(f"Each of {place} needs a name of its own.")
    named: dict[str, dict[str, Any]] = {}
    for entry in (*implied, *entries):
        check_names(entry, [field.name for field in fields(Source)], place)
        name = str(entry["name"])
        named.setdefault(name, {"kind": name if name in KINDS else "file"}).update(entry, name=name)
    return [Source(**entry) for entry in named.values() if entry.get("path") != ""]
