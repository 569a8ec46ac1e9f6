"""Predictions for a whole file of questions, in TAT-QA's official format."""

import json
import logging
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from tqdm.auto import tqdm

from processing_reghnt.errors import InputError
from processing_reghnt.readers.source import decode

from .metrics import to_prediction
from .pipelines.inputs import read_request
from .pipelines.table_text import Item, TableTextQAPipeline

logger = logging.getLogger(__name__)

Prediction = tuple[str, list[Any]]


def predict_all(
    qa: TableTextQAPipeline, examples: Iterable[Mapping[str, Any]]
) -> Iterator[Prediction]:
    """Each example's id and `[answer, scale]`. One that cannot be asked is logged and left out."""
    waiting: deque[str] = deque()

    def graphs() -> Iterator[Item]:
        for example in tqdm(examples, unit="question", disable=None):
            try:
                item = qa.preprocess(read_request(example))
            except InputError as error:
                logger.warning("Question %r is not answered: %s", example["id"], error)
                continue
            waiting.append(example["id"])
            yield item

    for answer in qa._stream(graphs()):
        yield waiting.popleft(), to_prediction(answer)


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
        raise InputError(f"{path}: predictions must be an object from id to [answer, scale].")
    return predictions
