"""The batches of a training run, built a round at a time.

A round is a stretch of the mix whose graphs are held together, so that those of a size can share a
batch. It depends on its number and the seed alone, and has its number of batches whatever is
skipped. So any process can build any round, and a resumed run starts at the one that it left.
"""

import logging
import random
from collections import Counter
from collections.abc import Callable, Iterator
from math import ceil
from typing import Any, NamedTuple

import torch
from torch.utils.data import DataLoader, Dataset
from transformers import TrainingArguments

from processing_reghnt.base import QAProcessor
from processing_reghnt.errors import InputError
from processing_reghnt.tensors.batch import IGNORE, Encoded

from ..pipelines.inputs import FileReader
from .dataset import encode_example
from .mix import Mix

logger = logging.getLogger(__name__)

SOURCES = "sources"  # the key of a batch that names each example's
_ROUND_EXAMPLES, _LEAST_ROUND_BATCHES = 768, 8
_NAMED = 5


class Item(NamedTuple):
    source: str
    graph: Encoded


class Skipped(NamedTuple):
    source: str
    id: str
    fault: str  # empty where the example is sound, and only lacks a program


class Round(NamedTuple):
    batches: list[list[Item]]
    drawn: Counter[str]
    skipped: list[Skipped]


class Rounds(Dataset[Round]):
    """This process's part of every round of a run, numbered on through the epochs."""

    def __init__(self, mix: Mix, processor: QAProcessor, args: TrainingArguments) -> None:
        self.mix, self.processor, self._read = mix, processor, FileReader(processor.prepare)
        self.seed = args.seed if args.data_seed is None else args.data_seed
        self.rank, self.world = args.process_index, args.world_size
        self.strategy = args.train_sampling_strategy
        self.step = args.per_device_train_batch_size * self.world
        whole, rest = divmod(len(mix), self.step)
        batches = max(whole + (rest > 0 and not args.dataloader_drop_last), 1)
        most = max(_ROUND_EXAMPLES // args.per_device_train_batch_size, _LEAST_ROUND_BATCHES)
        self.per_epoch = ceil(batches / most)
        # The first batch of each round of an epoch, and the number of them all.
        self.bounds = [batches * i // self.per_epoch for i in range(self.per_epoch + 1)]

    def __getitem__(self, number: int) -> Round:
        epoch, within = divmod(number, self.per_epoch)
        first, last = self.bounds[within : within + 2]
        size = len(self.mix)
        start, stop = (epoch * size + min(batch * self.step, size) for batch in (first, last))
        drawn = self.mix.draw(start, stop, self.seed)
        drawn = drawn[
            len(drawn) * self.rank // self.world : len(drawn) * (self.rank + 1) // self.world
        ]
        items, skipped = [], []
        for source, example in drawn:
            try:
                graph = encode_example(self.processor, example, read=self._read)[1]
            except InputError as error:
                skipped.append(Skipped(source, str(example.get("id")), str(error)))
                continue
            if graph.labels["class_labels"] == IGNORE:
                skipped.append(Skipped(source, str(example.get("id")), ""))
            else:
                items.append(Item(source, graph))
        if not items:
            raise InputError(
                next((example.fault for example in skipped if example.fault), None)
                or f"None of the {len(drawn)} training examples has an answer that a program over "
                "its table and text gives. Check `answer`, `scale` and `derivation`."
            )
        batches = self._divide(items, last - first, random.Random(f"{self.seed}/{number}"))
        return Round(batches, Counter(source for source, _ in drawn), skipped)

    def _divide(self, items: list[Item], count: int, rng: random.Random) -> list[list[Item]]:
        items = items * ceil(count / len(items))  # No batch is empty.
        if self.strategy != "sequential":
            rng.shuffle(items)
        if self.strategy not in ("sequential", "random"):
            items.sort(key=lambda item: len(item.graph))
        size = len(items)
        batches = [items[size * i // count : size * (i + 1) // count] for i in range(count)]
        return batches if self.strategy == "sequential" else rng.sample(batches, count)


class GraphStream:
    """A trainer's `train_dataset`: a mix, and what has been drawn from it since the run began.

    Attributes:
        skipped: The ids of the files' examples that were met and left out, as no program gives
            their answer or the processor refuses them.
        drawn, unused: How many examples of each source were met, and how many of those left out.
    """

    def __init__(self, mix: Mix, processor: QAProcessor, args: TrainingArguments) -> None:
        self.rounds, self._args = Rounds(mix, processor, args), args
        self.drawn, self.unused = Counter[str](), Counter[str]()
        self._skipped: dict[tuple[str, str], None] = {}
        self._first: Round | None = None

    def __len__(self) -> int:
        return len(self.rounds.mix)

    @property
    def skipped(self) -> list[str]:
        return [id_ for _, id_ in self._skipped]

    def check(self) -> None:
        """Build the first round now, so that faulty examples are known before training."""
        self._first = self._count(self.rounds[0])

    def read(self, numbers: range) -> Iterator[Round]:
        if self._first and 0 in numbers:
            first, self._first, numbers = self._first, None, numbers[1:]
            yield first
        yield from map(self._count, in_workers(self.rounds, numbers, self._args))

    def _count(self, built: Round) -> Round:
        if built.skipped and not self.unused:
            logger.warning(
                "%d of %d training examples are left out so far, as no program gives their "
                "answer: %s. All are listed in trainer.train_dataset.skipped.",
                len(built.skipped),
                built.drawn.total(),
                ", ".join(example.id for example in built.skipped[:_NAMED]),
            )
        for source, id_, fault in built.skipped:
            if fault and self.unused[source] < _NAMED:
                logger.warning("Left out of %s. %s", source, fault)
            self.unused[source] += 1
            if source in self.rounds.mix.files:
                self._skipped[source, id_] = None
        self.drawn += built.drawn
        return built


class Batches:
    """The data loader of a `GraphStream`. Each epoch goes on where the one before ended."""

    def __init__(
        self, dataset: GraphStream, collate: Callable[[list[Encoded]], Any], skip: int = 0
    ) -> None:
        self.dataset, self.collate_fn = dataset, collate
        self._skip, self._epoch = skip, 0

    def __len__(self) -> int:
        return self.dataset.rounds.bounds[-1] - self._skip

    def set_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def __iter__(self) -> Iterator[Any]:
        rounds = self.dataset.rounds
        passed = sum(bound <= self._skip for bound in rounds.bounds[1:])
        skip, first = self._skip - rounds.bounds[passed], self._epoch * rounds.per_epoch
        for built in self.dataset.read(range(first + passed, first + rounds.per_epoch)):
            for items in built.batches[skip:]:
                batch = self.collate_fn([item.graph for item in items])
                yield {**batch, SOURCES: [item.source for item in items]}
            skip = 0


def _unchanged(item: Any) -> Any:
    return item


def in_workers(items: Any, numbers: range, args: TrainingArguments) -> Iterator[Any]:
    """`items[number]` for each number, computed ahead where the data loader has workers."""
    workers = args.dataloader_num_workers
    loader = DataLoader(
        items,
        batch_size=None,
        sampler=numbers,
        collate_fn=_unchanged,
        num_workers=workers,
        prefetch_factor=1 if workers else None,
        multiprocessing_context=args.dataloader_multiprocessing_context if workers else None,
        generator=torch.Generator(),  # The global one is dropout's, and is part of a checkpoint.
    )
    return iter(loader)
