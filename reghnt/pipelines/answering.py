"""The pipeline of both tasks, `table-text-qa` and `numerical-qa`."""

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from numbers import Integral
from typing import Any, NamedTuple

import torch
from torch.utils.data import DataLoader
from transformers import Pipeline

from processing_reghnt.errors import InputError
from processing_reghnt.programs.answers import Candidate
from processing_reghnt.request import Request
from processing_reghnt.tensors.batch import GraphBatch, Ids, collate, sequences_of

from .conversation import Conversation
from .inputs import FileReader, read_call, read_request
from .loading import SavedModel
from .state_cache import StateCache

Item = dict[str, Any]  # a question's `graph`, and its arrays as `encoded`

_BATCH_SIZE = 8
_BATCHES_SORTED_TOGETHER = 6


class Options(NamedTuple):
    """What a call may set, and `pipeline()` for all calls."""

    top_k: int | None = None
    batch_size: int = _BATCH_SIZE
    num_workers: int = 0

    def but(self, **changes: Any) -> "Options":
        """These options, with those of `changes` that are not None."""
        changes = {name: value for name, value in changes.items() if value is not None}
        for name, value in changes.items():
            least = 0 if name == "num_workers" else 1
            if not isinstance(value, Integral) or int(value) < least:
                raise InputError(f"{name} must be a whole number from {least}, not {value!r}.")
        return self._replace(**changes)


@dataclass
class Beams:
    """The model's programs for a batch, or for one question that `forward` was given alone."""

    predictions: Mapping[str, torch.Tensor]
    batch: GraphBatch
    is_single: bool


class QAPipeline(Pipeline):
    """Answers questions about tables and text or, with NC-BERT, about a text alone.

    >>> qa(question="...", document="10-k.pdf")  # one answer
    >>> qa(question=["...", "..."], table=table, text=text)  # a list of answers
    >>> qa([{"question": ..., "table": ..., "text": ...}], batch_size=16)  # a list of answers

    With `top_k=n`, each answer becomes a list of the n best distinct ones.
    """

    # These, `_sanitize_parameters` and `_forward` are what transformers asks a subclass to set.
    _load_processor = True
    _load_tokenizer = _load_image_processor = _load_feature_extractor = False
    _load_video_processor = False

    def __init__(self, model: Any, processor: Any = None, **kwargs: Any) -> None:
        if isinstance(model, SavedModel):
            model, placement = model.load()
            kwargs = placement | kwargs
        model.check_processor(processor)
        self._options = Options().but(**{name: kwargs.pop(name, None) for name in Options._fields})
        super().__init__(model=model, processor=processor, **kwargs)
        self._cache = StateCache(model)
        self._home_process = os.getpid()

    def __call__(
        self,
        inputs: Any = None,
        *,
        top_k: int | None = None,
        batch_size: int | None = None,
        num_workers: int | None = None,
        **fields: Any,
    ) -> Any:
        requests, is_single = read_call(inputs, fields, self.processor.prepare)
        answers = _unless_refused(
            self.stream(requests, top_k=top_k, batch_size=batch_size, num_workers=num_workers)
        )
        return answers[0] if is_single else answers

    def stream(self, records: Iterable[Any], **options: int | None) -> Iterator[Any]:
        """For each record its answer, or the `InputError` that it was refused with.

        Without `num_workers`, records are drawn a few batches ahead of the answers.
        """
        top_k, batch_size, workers = self._options.but(**options)
        windows = _windows(records, batch_size)
        finish = partial(self.postprocess, top_k=top_k)
        run = partial(self._run, self._reader(), finish, batch_size, (top_k or 1) > 1)
        if workers and self.device.type != "cpu":
            warnings.warn("num_workers is for a model on the CPU, and is ignored.", stacklevel=3)
        elif workers:
            return _in_workers(run, list(windows), workers)
        return chain.from_iterable(map(run, windows))

    def candidates(self, requests: Iterable[Request | Mapping[str, Any]]) -> list[list[Candidate]]:
        """For each request its distinct answers, the best first, each with its executed working."""
        batch_size = self._options.batch_size
        run = partial(self._run, self._reader(), self._rank, batch_size, True)
        return _unless_refused(chain.from_iterable(map(run, _windows(requests, batch_size))))

    def explain(self, question: str, table: Any = None, text: Any = None, **fields: Any) -> Any:
        """The answer with its working, which a notebook shows and `save` writes as HTML.

        `fields` are `document` and `glossary`.
        """
        from ..explanation import explain

        return explain(self, question, table, text, **fields)

    def conversation(
        self, table: Any = None, text: Any = None, *, document: Any = None, glossary: Any = None
    ) -> Conversation:
        """Read an input once, for questions that may each build on those before."""
        return Conversation(self, Request(None, table, text, document=document, glossary=glossary))

    def clear_cache(self) -> None:
        """Drop the encoder states of earlier questions."""
        self._cache = StateCache(self.model)

    def preprocess(self, record: Request | Mapping[str, Any]) -> Item:
        graph, encoded = self.processor.encode(read_request(record))
        return {"graph": graph, "encoded": encoded}

    def _forward(
        self,
        inputs: Item | list[Item],
        runners_up: bool = True,
        states: Mapping[Ids, torch.Tensor] | None = None,
    ) -> Beams:
        items = inputs if isinstance(inputs, list) else [inputs]
        states = self._states(items) if states is None else states
        batch = collate([item["encoded"] for item in items])
        batch["encoder_states"] = torch.cat([states[ids] for ids in sequences_of(batch)])
        batch.graphs = [item["graph"] for item in items]
        tensors = self.ensure_tensor_on_device(**batch)
        predictions = self.model.predict(runners_up=runners_up, **tensors)
        on_cpu = {name: tensor.cpu() for name, tensor in predictions.items()}
        return Beams(on_cpu, batch, is_single=items is not inputs)

    def postprocess(self, beams: Beams, top_k: int | None = None) -> Any:
        answers = self.processor.decode(beams.predictions, beams.batch, top_k=top_k)
        return answers[0] if beams.is_single else answers

    def get_inference_context(self) -> Any:
        return torch.inference_mode

    def save_pretrained(self, save_directory: str | os.PathLike[str], **kwargs: Any) -> None:
        # The stock method drops the processor, and makes loading demand trust_remote_code.
        self.model.save_pretrained(save_directory, **kwargs)
        self.processor.save_pretrained(save_directory)

    def _sanitize_parameters(self, **unused: Any) -> tuple[dict, dict, dict]:
        for name in sorted(unused.keys() - {"local_files_only"}):  # That one served the loading.
            warnings.warn(f"pipeline() ignores {name}= for this task.", stacklevel=5)
        return {}, {}, {}

    def _reader(self) -> FileReader:
        return FileReader(self.processor.prepare)

    def _rank(self, beams: Beams) -> list[list[Candidate]]:
        return self.processor.candidates(beams.predictions, beams.batch)

    def _states(self, items: Iterable[Item]) -> dict[Ids, torch.Tensor]:
        if self.model.training:
            self.model.eval()
        # OpenMP's threads do not survive a fork, and a worker would wait for them for ever.
        if os.getppid() == self._home_process:
            torch.set_num_threads(1)
        return self._cache.states(ids for item in items for ids in item["encoded"].sequences)

    def _run(
        self, read: FileReader, finish: Any, batch_size: int, runners_up: bool, window: list[Any]
    ) -> list[Any]:
        """What `finish` makes of each record's beam, or the error that refused the record."""
        items: dict[int, Item] = {}
        outcomes: dict[int, Any] = {}
        for index, record in enumerate(window):
            try:
                items[index] = self.preprocess(read(read_request(record)))
            except InputError as error:
                outcomes[index] = error
        states = self._states(items.values())
        order = sorted(items, key=lambda index: len(items[index]["encoded"]))
        for start in range(0, len(order), batch_size):  # Graphs of about one size share a batch.
            part = order[start : start + batch_size]
            beams = self.forward([items[i] for i in part], runners_up=runners_up, states=states)
            outcomes.update(zip(part, finish(beams), strict=True))
        return [outcomes[index] for index in range(len(window))]


def _windows(records: Iterable[Any], batch_size: int) -> Iterator[list[Any]]:
    remaining = iter(records)
    return iter(lambda: list(islice(remaining, batch_size * _BATCHES_SORTED_TOGETHER)), [])


def _in_workers(run: Any, windows: Sequence[list[Any]], workers: int) -> Iterator[Any]:
    """Each worker takes whole windows on one thread, since half of the work is Python."""
    loader = DataLoader(
        windows,  # type: ignore[arg-type, var-annotated]
        batch_size=None,
        collate_fn=run,
        num_workers=min(workers, len(windows)) if len(windows) > 1 else 0,
        generator=torch.Generator(),  # It would otherwise draw on the caller's random numbers.
    )
    return chain.from_iterable(list(loader))  # Left half drawn, it would keep its workers.


def _unless_refused(outcomes: Iterable[Any]) -> list[Any]:
    found = []
    for outcome in outcomes:
        if isinstance(outcome, InputError):
            raise outcome
        found.append(outcome)
    return found
