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
from processing_reghnt.request import read_documents, read_question

from .metrics import to_prediction
from .pipelines.inputs import Request, read_request
from .pipelines.table_text import TableTextQAPipeline

logger = logging.getLogger(__name__)

Prediction = tuple[str, list[Any]]


def predict_all(
    qa: TableTextQAPipeline, examples: Iterable[Mapping[str, Any]]
) -> Iterator[Prediction]:
    """Each example's id and `[answer, scale]`. One that cannot be asked is logged and passed over."""
    waiting: deque[str] = deque()

    def requests() -> Iterator[Request]:
        for example in tqdm(examples, unit="question", disable=None):
            request = read_request(example)
            try:
                read_question(request.question)
                read_documents(request.table, request.text)
            except InputError as error:
                logger.warning("Question %r is not answered: %s", example["id"], error)
                continue
            waiting.append(example["id"])
            yield request

    for answer in qa._stream(requests()):
        yield waiting.popleft(), to_prediction(answer)


def write_predictions(path: Path, predictions: Iterable[Prediction]) -> None:
    """Write predictions as they come. The file is whole JSON after each, should the run be killed."""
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
