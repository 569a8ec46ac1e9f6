"""What both processors share: settings, saving, and the way from a beam to answers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Self

import numpy as np
import torch
from transformers import ProcessorMixin
from transformers.utils import PROCESSOR_NAME

from .errors import InputError, reported_as
from .graphs.graph import Graph
from .programs.answers import Answer, calibrate, rank_results, to_answer
from .programs.executor import ExecutionError, Result, execute
from .programs.program import MAX_PROGRAM_LENGTH, Operator, Program, from_tokens, to_tokens, walk
from .readers import as_paragraphs, as_table
from .remote_code import STUB_MODULE, write_stub
from .request import Request
from .tensors.batch import IGNORE, Encoded, GraphBatch, collate
from .text.scales import Scale
from .vocabulary import UNNAMED

Example = Mapping[str, Any]

_LEAST_PROBABILITY = 0.01  # of a scale that is worth executing a program for


class QAProcessor(ProcessorMixin):
    """A subclass says how one request becomes arrays, in `_encode`."""

    shared_settings: ClassVar[tuple[str, ...]]  # on which it must agree with its model's config
    calibration: dict[str, list[float]]
    operators: list[str]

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

    def _encode(self, request: Request, example: Example | None = None) -> tuple[Graph, Encoded]:
        """One graph as arrays. The labels of `example`, if given, are kept apart from them."""
        raise NotImplementedError

    def _batch(self, request: Request, return_tensors: str) -> GraphBatch:
        """The batch of a request, whose question may be a list."""
        if return_tensors != "pt":
            raise InputError(f'return_tensors must be "pt", not {return_tensors!r}.')
        asked = request.question
        questions = asked if isinstance(asked, list | tuple) else [asked]
        if not questions:
            raise InputError("The list of questions is empty.")
        request = request._replace(table=as_table(request.table), text=as_paragraphs(request.text))
        items = (self._encode(request._replace(question=question)) for question in questions)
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
        ranked = (self._answers(predictions, i, graph) for i, graph in enumerate(batch.graphs))
        return [answers[0] if top_k is None else answers[:top_k] for answers in ranked]

    def _answers(self, predictions: Mapping[str, Any], index: int, graph: Graph) -> list[Answer]:
        answers, ceiling = [], 1.0
        for result, probability in rank_results(self._results(predictions, index, graph)):
            ceiling = min(ceiling, calibrate(probability, result.type, self.calibration))
            answers.append(to_answer(result, ceiling, graph))
        return answers or [to_answer(Result("none"), 0.0, graph)]

    def _results(
        self, predictions: Mapping[str, Any], index: int, graph: Graph
    ) -> Iterator[tuple[Result, float]]:
        names = ("programs", "probabilities", "scale_probabilities")
        beam = zip(*(predictions[name][index].tolist() for name in names), strict=True)
        for tokens, probability, scales in beam:
            if tokens[0] == IGNORE:
                continue
            program = from_tokens(tokens, self.operators, graph)
            try:
                for scale, share in zip(Scale, scales, strict=False):
                    if share >= _LEAST_PROBABILITY:
                        result = execute(program, scale, graph.document, graph.query.terms)
                        yield result, probability * share
            except ExecutionError:
                continue

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **kwargs: Any) -> Self:
        kwargs.pop("dtype", None)  # The model's. The tokenizer would keep it, and fail to save it.
        source = pretrained_model_name_or_path
        with reported_as(f"The processor or tokenizer of {source} cannot be read"):
            return super().from_pretrained(source, *args, **kwargs)

    @classmethod
    def get_processor_dict(cls, *args: Any, **kwargs: Any) -> Any:
        saved, unused = super().get_processor_dict(*args, **kwargs)
        if (name := saved.get("processor_class", cls.__name__)) != cls.__name__:
            raise ValueError(f"it is a {name}, not a {cls.__name__}")
        saved = UNNAMED | saved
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
