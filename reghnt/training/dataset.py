"""Examples as graphs with their gold programs, built once before training."""

import logging
from collections.abc import Iterable, Sequence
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


def _check_answer(answer: Any) -> None:
    if not (isinstance(answer, list) and all(isinstance(item, str) for item in answer)):
        raise InputError("`answer` must be a list of strings. Read records with load_examples.")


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
        progress: bool = False,
    ) -> None:
        self.items: list[Encoded] = []
        self.examples: list[Example] = []
        self.graphs: list[Graph] = []
        self.skipped: list[str] = []
        for number, example in enumerate(tqdm(examples, desc="Graphs", disable=not progress)):
            name = str(example.get("id") or f"number {number}")
            try:
                _check_answer(example.get("answer"))
                graph, encoded = processor._encode(
                    Request(*map(example.get, Request._fields)), example
                )
            except InputError as error:
                raise InputError(f"Example {name}: {error}") from error
            if training and encoded.labels["class_labels"] == IGNORE:
                self.skipped.append(name)
                continue
            self.items.append(encoded)
            if not training:
                self.examples.append(example)
                self.graphs.append(graph)
        if training:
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
