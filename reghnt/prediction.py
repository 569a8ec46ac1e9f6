"""Predictions for a whole file of questions, in its benchmark's official format."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import length_hint
from pathlib import Path
from typing import Any

from accelerate import PartialState
from tqdm.auto import tqdm

from processing_reghnt.base import Example
from processing_reghnt.errors import InputError
from processing_reghnt.readers.source import decode

from .metrics import to_prediction
from .sharding import map_by_document

Prediction = tuple[str, Any]


def predict_all(
    qa: Any, examples: Iterable[Example], processes: PartialState, on_refusal: Callable[[str], None]
) -> Iterator[Prediction]:
    """Each id with its prediction, in order, on every process.

    A question that the pipeline refuses is reported to `on_refusal` and left out. An id that DROP
    repeats has one prediction, that of its first question.
    """
    # Once processes have joined, `pipeline` leaves the model where it was loaded.
    qa.device = qa.model.to(processes.device).device
    results = tqdm(
        map_by_document(partial(_predict, qa), examples, processes),
        total=length_hint(examples) or None,
        unit=" questions",
        smoothing=0,  # Results come in bursts.
        disable=None if processes.is_main_process else True,
    )
    answered = set()
    for example, result in results:
        if isinstance(result, InputError):
            on_refusal(f"id {example['id']!r}: {result}")
        elif example["id"] not in answered:
            answered.add(example["id"])
            yield example["id"], result


def _predict(qa: Any, examples: list[Example]) -> list[Any]:
    """For each example its prediction, or the error that it was refused with."""
    return [
        outcome if isinstance(outcome, InputError) else to_prediction(outcome, example["metric"])
        for example, outcome in zip(examples, qa.stream(examples), strict=True)
    ]


def write_predictions(path: Path, predictions: Iterable[Prediction]) -> None:
    """Write predictions as they come. A killed run leaves whole JSON behind."""
    closing = b"\n}\n"
    try:
        with path.open("wb", buffering=0) as file:
            file.write(b"{" + closing)
            for number, (name, prediction) in enumerate(predictions):
                entry = f"{',' * bool(number)}\n  {json.dumps(name)}: {json.dumps(prediction)}"
                file.seek(-len(closing), 2)
                file.write(entry.encode() + closing)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error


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
