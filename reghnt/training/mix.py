"""A weighted mix of sources: an endless sequence of examples that can be entered at any place."""

import json
import random
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, islice
from math import ceil
from pathlib import Path
from typing import Any, Protocol

from datasets import Dataset, concatenate_datasets

from processing_reghnt.base import Example
from processing_reghnt.errors import InputError
from processing_reghnt.memo import Memo

from .dataset import check_answer
from .sources import DERIVED, ENDLESS, FILES, OPENED, Source

# So many questions about one document are drawn together, which share the cost of analysing it.
_SIBLINGS = 3
_LEAST_EPOCH = 768  # of a mix without files


class Supply(Protocol):
    def take(self, start: int, stop: int, seed: str) -> Sequence[Example]:
        """The examples at these places of its endless sequence, which `seed` alone decides."""


class Rows:
    """Given examples, over and over. Each pass has an order of its own, unless `in_order`."""

    def __init__(self, rows: Any, *, in_order: bool = False) -> None:
        self.rows, self.in_order = rows, in_order
        is_arrow = isinstance(rows, Dataset) and "context" in rows.column_names
        contexts = rows["context"][:] if is_arrow else [row.get("context") for row in rows]
        documents = defaultdict(list)
        for index, context in enumerate(contexts):
            documents[context or index].append(index)
        self.documents = list(documents.values())

    def _order(self, seed: str) -> Sequence[int]:
        if self.in_order:
            return range(len(self.rows))
        rng = random.Random(seed)
        mixed = (rng.sample(rows, len(rows)) for rows in self.documents)
        groups = [rows[i : i + _SIBLINGS] for rows in mixed for i in range(0, len(rows), _SIBLINGS)]
        rng.shuffle(groups)
        return list(chain.from_iterable(groups))

    def take(self, start: int, stop: int, seed: str) -> list[Example]:
        size, indices = len(self.rows), list[int]()
        for number in range(start // size, ceil(stop / size)):
            first = number * size
            indices += self._order(f"{seed}/{number}")[max(start - first, 0) : stop - first]
        rows = ((index, self.rows[index]) for index in indices)
        return [{**row, "id": row.get("id") or f"number {index}"} for index, row in rows]


@dataclass
class _Derived:
    source: Source
    pool: Rows

    def take(self, start: int, stop: int, seed: str) -> Sequence[Example]:
        rng, documents = random.Random(f"{seed}/{start}"), self.pool.documents
        chosen = rng.sample(documents, min(len(documents), 8 + (stop - start) // 2))
        examples = [self.pool.rows[index] for index in chain.from_iterable(chosen)]
        return DERIVED[self.source.kind](examples, stop - start, rng.getrandbits(32))


class _Endless:
    def __init__(self, source: Source, held_out: bool) -> None:
        self.source, self.held_out = source, held_out
        self._open = Memo(OPENED.get(source.kind, Path), 1)

    def take(self, start: int, stop: int, seed: str) -> list[Example]:
        path = [self._open(Path(self.source.path).expanduser())] if self.source.path else []
        number = random.Random(f"{seed}/{start}").getrandbits(32)
        examples = ENDLESS[self.source.kind](*path, number, held_out=self.held_out)
        return [{"answer": [], **example} for example in islice(examples, stop - start)]


class Mix:
    """Each stretch of it holds the supplies in the proportions of their weights.

    Its length is that of an epoch, which draws as many examples from the files as they hold.
    """

    def __init__(self, supplies: dict[str, Supply], weights: dict[str, float]) -> None:
        exact = {name: Fraction(str(weight)) for name, weight in weights.items() if weight}
        if not exact:
            raise InputError("There is nothing to train on: give --train_file or --dataset_name.")
        self.supplies, total = supplies, sum(exact.values())
        self.shares = {name: weight / total for name, weight in exact.items()}
        self.files = {n: s for n, s in supplies.items() if isinstance(s, Rows) and n in exact}
        self._length = max(ceil(total), _LEAST_EPOCH)
        if self.files:
            held = sum(len(file.rows) for file in self.files.values())
            self._length = ceil(held / sum(self.shares[name] for name in self.files))

    @classmethod
    def of(cls, examples: Iterable[Example], *, in_order: bool = False) -> "Mix":
        rows = examples if isinstance(examples, Dataset) else list(examples)
        for row in () if isinstance(rows, Dataset) else rows:
            check_answer(row)
        return cls({"train": Rows(rows, in_order=in_order)}, {"train": len(rows)})

    def __len__(self) -> int:
        return self._length

    def draw(self, start: int, stop: int, seed: int) -> list[tuple[str, Example]]:
        """The examples at these places, each with the name of its source."""
        drawn: list[tuple[str, Example]] = []
        for name, share in self.shares.items():
            if (first := int(start * share)) < (last := int(stop * share)):
                drawn += (
                    (name, e) for e in self.supplies[name].take(first, last, f"{seed}/{name}")
                )
        return drawn


class Corpus:
    """Opens sources, and keeps the documents that training reads apart from those that score it.

    Args:
        set_aside: The share of each training file's documents that training does not read. A
            document always falls the same way.
        leave_out: A JSON file of ids, in a list or in named lists. No use is made of a document
            with a question whose id is one of them, or one of them, a hyphen and a last part.
        hold_back: The share of the questions of each file of kind `file` that training does not
            read, though it reads others on their documents. They are then `held_back`.
    """

    def __init__(
        self, set_aside: float = 0.0, leave_out: str | None = None, hold_back: float = 0.0
    ) -> None:
        if not 0 <= hold_back < 1:
            raise InputError(f"validation_share must be from 0 and under 1, not {hold_back}.")
        self.held_back: list[Example] = []
        self._set_aside, self._hold_back = set_aside, hold_back
        self._left_out = _read_ids(leave_out) if leave_out else set()
        self._trained: set[str] = set()
        self._loaded: dict[tuple[Any, ...], Dataset] = {}

    def for_training(self, sources: Sequence[Source], *, in_order: bool = False) -> Mix:
        sources, files = [source for source in sources if source.weight != 0], {}
        for source in (source for source in sources if source.kind in FILES):
            rows = _first(self._load(source), source.limit)
            aside = {c for c in rows["context"][:] if _place(c) < self._set_aside}
            rows = _without(rows, aside)
            if source.kind == "file" and (count := round(self._hold_back * len(rows))):
                order = random.Random(0).sample(range(len(rows)), len(rows))
                self.held_back += rows.select(order[:count]).to_list()
                rows = rows.select(sorted(order[count:]))
            files[source.name] = rows
            self._trained.update(rows["context"][:])
        supplies, weights = {}, dict[str, float]()
        for source in sources:
            if source.name in files:
                size = len(files[source.name])
                supply: Supply = Rows(files[source.name], in_order=in_order)
                weight = (source.weight or size) if size else 0
            elif source.weight:
                supply = _generator(source, sources, files, held_out=False)
                weight = (
                    0 if isinstance(supply, _Derived) and not supply.pool.rows else source.weight
                )
            else:
                raise source.fault("generated examples need a weight")
            supplies[source.name], weights[source.name] = supply, weight
        return Mix(supplies, weights)

    def for_scoring(
        self, sources: Sequence[Source], purpose: str, *, seen: Collection[str] = ()
    ) -> dict[str, list[Example]]:
        """Fixed examples of each source that has any. Only those in `seen` may be trained on."""
        files = {
            s.name: _without(self._load(s), () if s.name in seen else self._trained)
            for s in sources
            if s.kind in FILES
        }
        found = {}
        for source in sources:
            if source.name in files:
                found[source.name] = _first(files[source.name], source.limit).to_list()
            elif source.limit is None:
                raise source.fault("generated examples need a limit")
            else:
                generator = _generator(source, sources, files, held_out=True)
                found[source.name] = [*generator.take(0, source.limit, f"{purpose}/{source.name}")]
        return {name: examples for name, examples in found.items() if examples}

    def _load(self, source: Source) -> Dataset:
        if (key := (source.kind, source.path, source.split)) not in self._loaded:
            rows = FILES[source.kind](source.path, split=source.split)
            named = zip(rows["id"][:], rows["context"][:], strict=True)
            listed = {c for id_, c in named if self._left_out & {id_, id_.rpartition("-")[0]}}
            self._loaded[key] = _without(rows, listed)
        return self._loaded[key]


def _generator(
    source: Source, sources: Sequence[Source], files: dict[str, Dataset], *, held_out: bool
) -> Supply:
    if source.kind in ENDLESS:
        return _Endless(source, held_out)
    names = [source.of] if source.of else [s.name for s in sources if s.kind == "file"]
    if not (pool := [files[name] for name in names if name in files]):
        raise source.fault(f"it asks about {source.of or 'a --train_file'}, which its list lacks")
    return _Derived(source, Rows(concatenate_datasets(pool)))


def _place(context: str) -> float:
    return zlib.crc32(context.encode()) / 2**32


def _first(rows: Dataset, limit: int | None) -> Dataset:
    return rows if limit is None else rows.select(range(min(limit, len(rows))))


def _without(rows: Dataset, contexts: Collection[str]) -> Dataset:
    return rows.select([i for i, c in enumerate(rows["context"][:]) if c not in contexts])


def _read_ids(path: str) -> set[str]:
    try:
        listed = json.loads(Path(path).expanduser().read_bytes())
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: {error}") from error
    lists = listed.values() if isinstance(listed, dict) else [listed]
    if not all(isinstance(ids, list) for ids in lists):
        raise InputError(f"{path}: leave_out must hold a list of ids, or named lists of them.")
    return {str(id_) for ids in lists for id_ in ids}
