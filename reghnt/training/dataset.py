"""Examples as graphs with their gold programs. Training's only call of the processor is here."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import torch
from torch.utils.data import Dataset

from processing_reghnt.base import Example, QAProcessor
from processing_reghnt.errors import InputError
from processing_reghnt.graphs.graph import Graph
from processing_reghnt.request import Request
from processing_reghnt.tensors.batch import Encoded, GraphBatch
from processing_reghnt.text.scales import Scale

from ..metrics.formats import read_tatqa, write_tatqa

_UNLABELLED: Example = {"scale": "", "answer_type": "", "answer_from": "", "other_answers": []}


def check_answer(example: Example) -> None:
    answer = example.get("answer")
    if not (isinstance(answer, list) and all(isinstance(item, str) for item in answer)):
        raise InputError("`answer` must be a list of strings. Read records with load_examples.")


def encode_example(
    processor: QAProcessor, example: Example, *, labelled: bool = True
) -> tuple[Graph, Encoded]:
    try:
        if labelled:
            check_answer(example)
        request = Request(*map(example.get, Request._fields))
        return processor.encode(request, example if labelled else None)
    except InputError as error:
        raise InputError(f"Example {example.get('id') or 'without an id'}: {error}") from error


class GraphDataset(Dataset[Encoded]):
    """Examples to score. Their graphs are built when first needed, and kept to read predictions."""

    def __init__(self, examples: Iterable[Example], processor: QAProcessor) -> None:
        self.examples = list(examples)
        self._processor = processor

    @cached_property
    def _built(self) -> list[tuple[Graph, Encoded]]:
        return [
            encode_example(self._processor, {**e, "id": e.get("id") or f"number {number}"})
            for number, e in enumerate(self.examples)
        ]

    @property
    def graphs(self) -> list[Graph]:
        return [graph for graph, _ in self._built]

    @property
    def items(self) -> list[Encoded]:
        return [encoded for _, encoded in self._built]

    @cached_property
    def references(self) -> list[Example]:
        """The examples as the metrics read them. One that gives a `program` gets its answer."""
        rows = zip(self.examples, self._built, strict=True)
        return [
            {**_UNLABELLED, **example, **self._executed(example, *built)} for example, built in rows
        ]

    def _executed(self, example: Example, graph: Graph, encoded: Encoded) -> dict[str, Any]:
        if example["answer"] or not example.get("program"):
            return {}
        scale = max(int(encoded.labels["scale_labels"]), 0)
        certain = {
            "programs": torch.from_numpy(encoded.labels["labels"][None, :1]),
            "probabilities": torch.ones(1, 1),
            "scale_probabilities": torch.eye(len(Scale))[scale].view(1, 1, -1),
        }
        batch = GraphBatch()
        batch.graphs = [graph]
        [answer] = self._processor.decode(certain, batch)
        gold = read_tatqa(write_tatqa(answer))
        return gold | {"answer_type": answer["type"]} if gold["answer"] else {}

    def __len__(self) -> int:
        return len(self.examples)

    def __getitem__(self, index: int) -> Encoded:
        return self._built[index][1]
