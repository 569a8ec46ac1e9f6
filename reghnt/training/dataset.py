"""Examples as graphs with their gold programs, built once before training."""

import logging
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import torch
from torch.utils.data import Dataset

from processing_reghnt.base import Example, QAProcessor
from processing_reghnt.errors import InputError
from processing_reghnt.graphs.graph import Graph
from processing_reghnt.request import Request
from processing_reghnt.tensors.batch import IGNORE, Encoded, GraphBatch, Ids, collate, sequences_of

from .states import StoredStates
from .workers import Workers

logger = logging.getLogger(__name__)

_NAMED = 5
_ALONE = Workers()


def _check_answer(answer: Any) -> None:
    if not (isinstance(answer, list) and all(isinstance(item, str) for item in answer)):
        raise InputError("`answer` must be a list of strings. Read records with load_examples.")


def _encode(
    processor: QAProcessor, name: str, example: Example, *, labelled: bool = True
) -> tuple[Graph, Encoded]:
    try:
        if labelled:
            _check_answer(example.get("answer"))
        request = Request(*map(example.get, Request._fields))
        return processor._encode(request, example if labelled else None)
    except InputError as error:
        raise InputError(f"Example {name}: {error}") from error


def _named_arrays(processor: QAProcessor, name: str, example: Example) -> tuple[str, Encoded]:
    return name, _encode(processor, name, example)[1]


def read_sequences(processor: QAProcessor, name: str, example: Example) -> list[Ids]:
    """What the encoder reads of an example, which needs no answer."""
    return _encode(processor, name, example, labelled=False)[1].sequences


class GraphDataset(Dataset[Encoded]):
    """Encoded examples.

    For training, those whose answer no program gives are left out, and named in `skipped`. For
    evaluation all stay, and `examples` and `graphs` are kept to score the predictions.
    """

    def __init__(
        self,
        examples: Iterable[Example],
        processor: QAProcessor,
        *,
        training: bool,
        workers: Workers = _ALONE,
    ) -> None:
        self.items: list[Encoded] = []
        self.examples: list[Example] = []
        self.graphs: list[Graph] = []
        self.skipped: list[str] = []
        if not training:
            self.examples = list(examples)
            here = workers._replace(processes=0)  # Graphs share their documents.
            for graph, encoded in here.map(partial(_encode, processor), self.examples):
                self.graphs.append(graph)
                self.items.append(encoded)
            return
        for name, encoded in workers.map(partial(_named_arrays, processor), list(examples)):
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
