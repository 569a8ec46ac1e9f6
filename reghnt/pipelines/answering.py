"""The pipeline of both tasks, `table-text-qa` and `numerical-qa`."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from numbers import Integral
from os import PathLike
from typing import Any

import torch
from transformers import Pipeline

from processing_reghnt.errors import CheckpointError, InputError
from processing_reghnt.graphs.graph import Graph
from processing_reghnt.request import Request
from processing_reghnt.tensors.batch import Encoded, GraphBatch, Ids, collate, sequences_of

from .inputs import read_call
from .overlap import overlapped
from .state_cache import StateCache

Item = tuple[Graph, Encoded]

_BATCH_SIZE = 8
_BATCHES_SORTED_TOGETHER = 6


class QAPipeline(Pipeline):
    """Answers questions about a table and its text or, with NC-BERT, about a text alone.

    >>> qa(question="...", table=table, text=text)  # one answer
    >>> qa(question=["...", "..."], table=table, text=text)  # a list of answers
    >>> qa([{"question": ..., "table": ..., "text": ...}], batch_size=16)  # a list of answers

    With `top_k=n`, each answer becomes a list of the n best distinct ones.
    """

    _load_processor = True
    _load_tokenizer = _load_image_processor = _load_feature_extractor = False
    _load_video_processor = False

    def __init__(self, model: Any, processor: Any = None, **kwargs: Any) -> None:
        if isinstance(model, CheckpointError):
            raise model
        model.check_processor(processor)
        super().__init__(model=model, processor=processor, **kwargs)
        self._cache = StateCache(model)

    def __call__(
        self,
        inputs: Any = None,
        *,
        top_k: int | None = None,
        batch_size: int | None = None,
        **fields: Any,
    ) -> Any:
        requests, is_single = read_call(inputs, fields)
        answers = list(self._stream(map(self.preprocess, requests), top_k, batch_size))
        return answers[0] if is_single else answers

    def explain(self, question: str, table: Any = None, text: Any = None) -> Any:
        """The answer with its working, which a notebook shows and `save` writes as HTML."""
        from ..explanation import explain

        return explain(self, question, table, text)

    def _stream(
        self, graphs: Iterator[Item], top_k: int | None = None, batch_size: int | None = None
    ) -> Iterator[Any]:
        """The answers in order."""
        top_k = self._postprocess_params.get("top_k") if top_k is None else top_k
        batch_size = (self._batch_size or _BATCH_SIZE) if batch_size is None else batch_size
        for name, value in (("top_k", top_k), ("batch_size", batch_size)):
            if value is not None and not (isinstance(value, Integral) and int(value) > 0):
                raise InputError(f"{name} must be a whole number above 0, not {value!r}.")
        if self.model.training:
            self.model.eval()
        size = batch_size * _BATCHES_SORTED_TOGETHER
        windows = iter(lambda: list(islice(graphs, size)), [])
        answer = partial(self._answer, top_k=top_k, batch_size=batch_size)
        # An accelerator works beside the CPU as it is.
        for answers in (overlapped if self.device.type == "cpu" else map)(answer, windows):
            yield from answers

    def _answer(self, window: Sequence[Item], top_k: int | None, batch_size: int) -> list[Any]:
        """Graphs of about the same size share a batch."""
        states = self._cache.states(ids for _, item in window for ids in item.sequences)
        order = sorted(range(len(window)), key=lambda index: len(window[index][1]))
        answers: dict[int, Any] = {}
        for start in range(0, len(order), batch_size):
            part = order[start : start + batch_size]
            batch = _batch([window[index] for index in part], states)
            outputs = self.forward(dict(batch), runners_up=(top_k or 1) > 1)
            answers.update(zip(part, self.postprocess((outputs, batch), top_k), strict=True))
        return [answers[index] for index in range(len(window))]

    def _sanitize_parameters(self, top_k: int | None = None, **_: Any) -> tuple[dict, dict, dict]:
        return {}, {}, {"top_k": top_k}

    def preprocess(self, request: Request) -> Item:
        return self.processor.encode(request)

    def get_inference_context(self) -> Any:
        return torch.inference_mode

    def _forward(self, tensors: dict[str, torch.Tensor], runners_up: bool) -> Any:
        return self.model.predict(runners_up=runners_up, **tensors)

    def postprocess(self, outputs: tuple[Any, GraphBatch], top_k: int | None = None) -> list[Any]:
        return self.processor.decode(*outputs, top_k=top_k)

    def save_pretrained(self, save_directory: str | PathLike[str], **kwargs: Any) -> None:
        # The stock method drops the processor, and makes loading demand trust_remote_code.
        self.model.save_pretrained(save_directory, **kwargs)
        self.processor.save_pretrained(save_directory)


def _batch(items: Sequence[Item], states: dict[Ids, torch.Tensor]) -> GraphBatch:
    batch = collate([encoded for _, encoded in items])
    batch["encoder_states"] = torch.cat([states[ids] for ids in sequences_of(batch)])
    batch.graphs = [graph for graph, _ in items]
    return batch
