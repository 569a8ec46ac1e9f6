"""Examples as graphs with their gold programs, built once before training."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import torch
from torch.utils.data import Dataset
from tqdm.auto import tqdm

from processing_reghnt.base import Example, QAProcessor
from processing_reghnt.batch import IGNORE, Encoded, GraphBatch, collate, sequences_of
from processing_reghnt.errors import InputError
from processing_reghnt.graph import Graph
from processing_reghnt.request import Request

from .states import StoredStates

logger = logging.getLogger(__name__)

_NAMED = 5
_EXAMPLES_PER_JOB = 240  # Each job is sent a copy of the processor.


def _check_answer(answer: Any) -> None:
    if not (isinstance(answer, list) and all(isinstance(item, str) for item in answer)):
        raise InputError("`answer` must be a list of strings. Read records with load_examples.")


def _encode(processor: QAProcessor, name: str, example: Example) -> tuple[Graph, Encoded]:
    try:
        _check_answer(example.get("answer"))
        return processor._encode(Request(*map(example.get, Request._fields)), example)
    except InputError as error:
        raise InputError(f"Example {name}: {error}") from error


def _arrays(processor: QAProcessor, name: str, example: Example) -> Encoded:
    return _encode(processor, name, example)[1]


def _map(
    function: Callable[..., Encoded], *columns: Iterable[Any], workers: int
) -> Iterator[Encoded]:
    if not workers:
        yield from map(function, *columns)
        return
    with ProcessPoolExecutor(workers, initializer=torch.set_num_threads, initargs=(1,)) as pool:
        yield from pool.map(function, *columns, chunksize=_EXAMPLES_PER_JOB)


class GraphDataset(Dataset[Encoded]):
    """Encoded examples.

    For training, `workers` processes encode them, and those whose answer no program gives are left
    out and named in `skipped`. For evaluation all stay, and `examples` and `graphs` are kept to
    score the predictions.
    """

    def __init__(
        self,
        examples: Iterable[Example],
        processor: QAProcessor,
        *,
        training: bool,
        progress: bool = False,
        workers: int = 0,
    ) -> None:
        self.items: list[Encoded] = []
        self.examples: list[Example] = []
        self.graphs: list[Graph] = []
        self.skipped: list[str] = []
        examples = list(examples)
        names = [str(e.get("id") or f"number {number}") for number, e in enumerate(examples)]
        shown = partial(tqdm, desc="Graphs", total=len(names), disable=not progress)
        if not training:
            self.examples = examples
            for graph, encoded in shown(map(partial(_encode, processor), names, examples)):
                self.graphs.append(graph)
                self.items.append(encoded)
            return
        arrays = _map(partial(_arrays, processor), names, examples, workers=workers)
        for name, encoded in zip(names, shown(arrays), strict=True):
            if encoded.labels["class_labels"] == IGNORE:
                self.skipped.append(name)
            else:
                self.items.append(encoded)
        self._report()

    def _report(self) -> None:
        if not self.items:
            raise InputError(
                f"None of the {len(self.skipped)} training examples has an answer that a program "
                "over its table and text gives. Check `answer`, `scale` and `derivation`."
            )
        if self.skipped:
            logger.warning(
                "%d of %d training examples are left out, as no program gives their answer: %s%s",
                len(self.skipped),
                len(self.skipped) + len(self.items),
                ", ".join(self.skipped[:_NAMED]),
                ", ... (all are in trainer.train_dataset.skipped)" * (len(self.skipped) > _NAMED),
            )

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, index: int) -> Encoded:
        return self.items[index]


class Collator:
    """Pads graphs into a batch, and adds the stored states of a frozen encoder."""

    states: StoredStates | None = None

    def __call__(self, items: Sequence[Encoded]) -> GraphBatch:
        batch = collate(items)
        if self.states is not None:
            batch["encoder_states"] = torch.cat([self.states[ids] for ids in sequences_of(batch)])
        return batch
