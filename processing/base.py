"""What both processors share: settings, saving, and the way from a beam to answers."""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Self

import numpy as np
import torch
from transformers import ProcessorMixin
from transformers.utils import PROCESSOR_NAME

from .documents.document import Document
from .errors import ExecutionError, InputError, reported_as
from .graphs.graph import Graph
from .memo import Memo
from .programs.answers import Candidate, rank_results, write_answers
from .programs.evaluation import Evaluator
from .programs.executor import Result, execute, in_stated_unit
from .programs.operators import Operator
from .programs.program import MAX_PROGRAM_LENGTH, Program, from_tokens, to_tokens, walk
from .readers import as_paragraphs, as_table
from .remote_code import STUB_MODULE, write_stub
from .request import Request, analyse, as_sources
from .scoring.ranking import score_results
from .tensors.batch import IGNORE, Encoded, GraphBatch, collate
from .tensors.tokens import tokenize_text
from .text.scales import Scale
from .vocabulary import UNNAMED

Example = Mapping[str, Any]

NO_FOLLOW_UPS = "This checkpoint was not trained on conversations. Ask each question by itself."

_LEAST_PROBABILITY = 0.01  # of a scale that is worth executing a program for
_REMEMBERED_DOCUMENTS = 8
_REMEMBERED_TEXTS = 16384


class QAProcessor(ProcessorMixin):
    """A subclass says how one request becomes arrays, in `encode`."""

    shared_settings: ClassVar[tuple[str, ...]]  # on which it must agree with its model's config
    calibration: dict[str, list[float]]
    verifier: dict[str, Any] | None = None
    stated_units = False
    operators: list[str]
    reads_prose: ClassVar[bool] = False
    unnamed: ClassVar[Mapping[str, Any]] = UNNAMED  # the settings that older checkpoints lack

    def __init__(self, tokenizer: Any) -> None:
        super().__init__(tokenizer)
        self._analyse = Memo(analyse, _REMEMBERED_DOCUMENTS)
        self._tokenize = Memo(tokenize_text, _REMEMBERED_TEXTS)

    @classmethod
    def for_config(cls, config: Any, tokenizer: Any, **settings: Any) -> Self:
        """A processor that agrees with a new model."""
        return cls(
            tokenizer, **{name: getattr(config, name) for name in cls.shared_settings} | settings
        )

    def _check(self, **least_values: int) -> None:
        tokenizer = self.tokenizer
        # Without its vocabulary file, a tokenizer loads all the same and reads every word as [UNK].
        if len(tokenizer) <= len(tokenizer.all_special_ids):
            raise ValueError("The tokenizer has no vocabulary.")
        if None in (tokenizer.cls_token_id, tokenizer.sep_token_id):
            raise ValueError("The tokenizer has no cls_token or no sep_token.")
        for name, least in least_values.items():
            if not isinstance(value := getattr(self, name), int) or value < least:
                raise ValueError(f"{name} must be a whole number from {least}, not {value!r}.")
        if any(np.shape(pair) != (2,) for pair in self.calibration.values()):
            raise ValueError("calibration must give a slope and an intercept for each type.")

    @property
    def follows_up(self) -> bool:
        """Whether a request may have `turns`."""
        return False

    def read(self, request: Request) -> Document:
        """All that a request asks about. The last few documents are remembered by their content."""
        table, text, given = as_table(request.table), as_paragraphs(request.text), request.document
        if isinstance(given, Document) and table is None and not text and not self.reads_prose:
            return given
        text += given.text if isinstance(given, Document) else ()
        sources = (*as_sources(table), *as_sources(given))
        return self._analyse(sources, text, self.reads_prose)

    def encode(self, request: Request, example: Example | None = None) -> tuple[Graph, Encoded]:
        """One graph as arrays. The labels of `example`, if given, are kept apart from them."""
        raise NotImplementedError

    def prepare(self, request: Request) -> Request:
        """A request whose files have been read, for a run of questions that share them."""
        given = request.document
        return request._replace(
            table=as_table(request.table),
            text=as_paragraphs(request.text),
            document=given if isinstance(given, Document) else as_sources(given) or None,
        )

    def _batch(self, request: Request, return_tensors: str) -> GraphBatch:
        """The batch of a request, whose question may be a list."""
        if return_tensors != "pt":
            raise InputError(f'return_tensors must be "pt", not {return_tensors!r}.')
        asked = request.question
        questions = asked if isinstance(asked, list | tuple) else [asked]
        if not questions:
            raise InputError("The list of questions is empty.")
        request = self.prepare(request)
        items = (self.encode(request._replace(question=question)) for question in questions)
        graphs, encoded = zip(*items, strict=True)
        batch = collate(encoded)
        batch.graphs = graphs
        return batch

    def _can_write(self, program: Program) -> bool:
        symbols = list(walk(program))
        return len(symbols) <= MAX_PROGRAM_LENGTH and all(
            symbol in self.operators for symbol in symbols if isinstance(symbol, Operator)
        )

    def _program_labels(self, programs: Sequence[Program]) -> Any:
        rows = [to_tokens(program, self.operators) for program in programs]
        labels = np.full((max(len(rows), 1), max(map(len, rows), default=1)), IGNORE)
        for target, row in zip(labels, rows, strict=False):
            target[: len(row)] = row
        return labels

    def decode(
        self, predictions: Mapping[str, torch.Tensor], batch: GraphBatch, top_k: int | None = None
    ) -> list[Any]:
        """The answer to each question of a batch, or with `top_k` a list of the best answers."""
        return [write_answers(found, top_k) for found in self.candidates(predictions, batch)]

    def candidates(
        self, predictions: Mapping[str, Any], batch: GraphBatch
    ) -> list[list[Candidate]]:
        """For each question its distinct answers, the best first, each with its working."""
        return [
            score_results(graph, ranked, self.calibration, self.verifier)
            or [Candidate(graph, Result("none"), 0.0)]
            for graph, ranked in zip(batch.graphs, self.results(predictions, batch), strict=True)
        ]

    def results(
        self, predictions: Mapping[str, torch.Tensor], batch: GraphBatch
    ) -> list[list[tuple[Result, float]]]:
        """For each question its distinct results, with the decoder's probabilities."""
        found = (
            self._results(predictions, index, graph) for index, graph in enumerate(batch.graphs)
        )
        return list(map(rank_results, found))

    def _results(
        self, predictions: Mapping[str, Any], index: int, graph: Graph
    ) -> Iterator[tuple[Result, float]]:
        names = ("programs", "probabilities", "scale_probabilities")
        beam = zip(*(predictions[name][index].tolist() for name in names), strict=True)
        evaluator = Evaluator(graph.query.terms)
        for tokens, probability, scales in beam:
            if tokens[0] == IGNORE:
                continue
            program = from_tokens(tokens, self.operators, graph)
            try:
                for scale, share in zip(Scale, scales, strict=False):
                    if share >= _LEAST_PROBABILITY:
                        result = execute(program, scale, graph, evaluator)
                        result = in_stated_unit(result) if self.stated_units else result
                        yield result, probability * share
            except ExecutionError:
                continue

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **kwargs: Any) -> Self:
        kwargs.pop("dtype", None)  # The model's. The tokenizer would keep it, and fail to save it.
        source = pretrained_model_name_or_path
        with reported_as(f"The processor or tokenizer of {source} cannot be read"):
            processor = super().from_pretrained(source, *args, **kwargs)
        # The tokenizer is handed our settings too, and would save them as its own.
        for name in inspect.signature(cls).parameters:
            processor.tokenizer.init_kwargs.pop(name, None)
        return processor

    @classmethod
    def get_processor_dict(cls, *args: Any, **kwargs: Any) -> Any:
        saved, unused = super().get_processor_dict(*args, **kwargs)
        if (name := saved.get("processor_class", cls.__name__)) != cls.__name__:
            raise ValueError(f"it is a {name}, not a {cls.__name__}")
        saved = {**cls.unnamed, **saved}
        # Defaults in the place of these would feed the model what it was not trained on.
        if not saved.keys() >= {"joint_encoding", *cls.shared_settings}:
            raise ValueError(f"{PROCESSOR_NAME} is missing or incomplete")
        return saved, unused

    def to_dict(self) -> dict[str, Any]:
        name = f"{STUB_MODULE}.{type(self).__name__}"
        return super().to_dict() | {"auto_map": {"AutoProcessor": name}}

    def save_pretrained(self, save_directory: Any, *args: Any, **kwargs: Any) -> Any:
        write_stub(save_directory)
        return super().save_pretrained(save_directory, *args, **kwargs)

    @classmethod
    def register_for_auto_class(cls, auto_class: Any = None) -> None:
        """Do nothing, so that saving writes the stub and never copies this package's source."""
