"""TAT-QA's prediction format, an object from question id to `[answer, scale]`."""

import re
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from tempfile import TemporaryDirectory
from typing import Any

from processing_reghnt.errors import InputError

from ..data.schema import SCALES, carries_scale

_REFERENCE_KEYS = ("answer", "scale", "answer_type", "answer_from")


def to_prediction(answer: Mapping[str, Any]) -> list[Any]:
    """Write one of the pipeline's answers as `[answer, scale]`."""
    if answer["type"] == "none":
        return ["", ""]
    # Numbers go as strings, because the scorer takes a bare 0 for no answer.
    if answer["type"] == "count":
        return [str(round(answer["value"])), ""]
    if answer["type"] == "arithmetic":
        return [_write_number(answer["value"]), answer["scale"]]
    # The scorer would apply the scale of "$23 million" twice.
    spans = list(answer["spans"])
    return [spans, "" if any(map(carries_scale, spans)) else answer["scale"]]


def evaluate_predictions(
    predictions: Mapping[str, Sequence[Any]], examples: Iterable[Mapping[str, Any]]
) -> dict[str, Any]:
    """Score predictions with the TAT-QA metric.

    Args:
        predictions: `[answer, scale]` by question id. A question that is left out scores 0.
        examples: Rows of `load_examples`.

    Returns:
        `exact_match`, `f1` and `scale` from 0 to 100, the number of `questions`, and
        `breakdown[answer_type][answer_from]` with `exact_match`, `f1` and `questions`.

    Raises:
        InputError: A prediction is malformed, an example has no answer, or there are no examples.
    """
    if not isinstance(predictions, Mapping):
        raise InputError("predictions must be an object from question id to [answer, scale]")
    by_id = {id_: _read_prediction(id_, entry) for id_, entry in predictions.items()}

    predicted, references = [], []
    for example in examples:
        if not example["answer"]:
            raise InputError(f"question {example['id']!r} has no answer to score against")
        predicted.append(by_id.get(example["id"], {"answer": [], "scale": ""}))
        references.append({key: example[key] for key in _REFERENCE_KEYS})
    if not references:
        raise InputError("there are no questions to score")

    # Imported late, since `evaluate` brings in torch.
    from .tatqa.tatqa import Tatqa

    # Built directly and kept in memory, it shares no cache folder or lock with other processes.
    with TemporaryDirectory() as cache_dir:
        metric = Tatqa(keep_in_memory=True, cache_dir=cache_dir)
        return metric.compute(predictions=predicted, references=references)


def _write_number(value: float) -> str:
    """Four decimals are all that the scorer reads. It then rounds to two, and -0.00 is not 0."""
    value = round(value, 4)
    return re.sub(r"\.?0+$", "", f"{value:.4f}") if round(value, 2) else "0"


def _read_prediction(id_: str, entry: Any) -> dict[str, Any]:
    def malformed(expected: str, found: Any) -> InputError:
        return InputError(f"prediction {id_!r}: expected {expected}, not {reprlib.repr(found)}")

    if not isinstance(entry, list | tuple) or len(entry) != 2:
        raise malformed("[answer, scale]", entry)
    answer, scale = entry
    if scale not in SCALES:
        raise malformed(f"a scale among {SCALES}", scale)
    if answer is None:
        answer = []
    items = answer if isinstance(answer, list | tuple) else [answer]
    if any(isinstance(item, bool) or not isinstance(item, str | int | float) for item in items):
        raise malformed("a string, a number or a list of them", answer)
    # By the benchmark's rule a bare 0 is no answer, though "0" and [0] are.
    return {"answer": [str(item) for item in items] if answer else [], "scale": scale}
