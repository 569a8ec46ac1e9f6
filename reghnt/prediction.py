"""Answers to a whole file of questions, and the formats that they are written in."""

import json
from collections.abc import Callable, Container, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
from accelerate import PartialState

from processing_reghnt.base import Example
from processing_reghnt.errors import InputError
from processing_reghnt.programs.answers import Answer
from processing_reghnt.readers.source import decode

from .metrics import to_prediction
from .outputs.appended import Csv, JsonLines, JsonObject
from .outputs.cells import cite
from .outputs.output import Output
from .outputs.rewritten import Parquet
from .pipelines.inputs import read_request
from .sharding import map_in_rounds

# Enough to even out the processes' shares, and little to lose when a run is killed.
_ROUND_PER_PROCESS = 384

_PLAIN = ("answer", "type", "value", "scale", "expression", "score")
_NESTED = ("spans", "items", "notes", "evidence", "omitted", "table")
_COLUMNS = {
    name: pa.float64() if name in ("value", "score") else pa.string()
    for name in ("id", "question", *_PLAIN, "source", *_NESTED)
}


class Format(NamedTuple):
    """The file for a path, and what is written there for an example and its answer."""

    output: Callable[[Path], Output]
    value: Callable[[Example, Answer], Any]


def _cells(example: Example, answer: Answer) -> list[Any]:
    nested = (json.dumps(answer[k], ensure_ascii=False) if k in answer else None for k in _NESTED)
    return [example["question"], *map(answer.get, _PLAIN), cite(answer), *nested]


FORMATS = {
    "json": Format(JsonObject, lambda example, answer: to_prediction(answer, example["metric"])),
    "jsonl": Format(JsonLines, lambda example, answer: {"question": example["question"]} | answer),
    "csv": Format(lambda path: Csv(path, list(_COLUMNS)), _cells),
    "parquet": Format(lambda path: Parquet(path, _COLUMNS), _cells),
}


def answer_all(
    qa: Any,
    examples: Iterable[Example],
    processes: PartialState,
    on_refusal: Callable[[str], None],
    *,
    done: Container[str] = (),
    glossary: Any = None,
    workers: int = 0,
) -> Iterator[list[tuple[Example, Answer]]]:
    """For each round its examples with their answers, in order, on every process.

    A question that the pipeline refuses is reported to `on_refusal` and left out. An id that DROP
    repeats has one answer, that of its first question. `glossary` is for examples without one.
    """
    shared = {"glossary": glossary}

    def answer(rows: list[Example]) -> list[Any]:
        qa.clear_cache()  # So that no digit of a score depends on where the job was resumed.
        return list(qa.stream([read_request(row, shared) for row in rows], num_workers=workers))

    answered = set()
    for results in map_in_rounds(
        answer, examples, processes, share=_ROUND_PER_PROCESS, unit="questions", done=done
    ):
        kept = []
        for example, result in results:
            if isinstance(result, InputError):
                on_refusal(f"id {example['id']!r}: {result}")
            elif example["id"] not in answered:
                answered.add(example["id"])
                kept.append((example, result))
        yield kept


def read_predictions(path: Path) -> dict[str, Any]:
    try:
        predictions = json.loads(decode(path.read_bytes()))
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"{path}: not valid JSON: {error}") from error
    if not isinstance(predictions, dict):
        raise InputError(f"{path}: predictions must be an object from question id to prediction")
    return predictions
