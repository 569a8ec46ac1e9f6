"""Predictions and their scores, by whichever metric the examples name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from processing_reghnt.errors import InputError
from processing_reghnt.text.numerals import parse_number

from . import formats
from .drop import scoring as drop
from .tatqa import scoring as tatqa

Row = Mapping[str, Any]


class _Format(NamedTuple):
    write: Callable[[Row], Any]
    read: Callable[[Any], Any]
    missing: Any


_FORMATS = {
    "tatqa": _Format(formats.write_tatqa, formats.read_tatqa, missing=("", "")),
    "drop": _Format(formats.write_drop, formats.read_drop, missing=()),
}


def to_prediction(answer: Row, metric: str = "tatqa") -> Any:
    """Write one of a pipeline's answers in a benchmark's official format.

    That is `[answer, scale]` for "tatqa", and a string or a list of strings for "drop".
    """
    return _format(metric).write(answer)


def is_exact(answer: Row, example: Row) -> bool:
    """Whether a pipeline's answer is an exact match, by the metric of a row of `load_examples`."""
    metric = _metric_of(example)
    predicted = _format(metric).read(to_prediction(answer, metric))
    if metric == "drop":
        return bool(drop.score_answer(predicted, example).exact_match)
    predicted, example = _settled(predicted, example)
    return bool(tatqa.score_answer(predicted["answer"], predicted["scale"], example).exact_match)


def choose_metric(examples: Sequence[Row]) -> str:
    """The metric that scores all of these examples.

    Raises:
        InputError: There are no examples, they name several metrics, or they lack answers.
    """
    metrics = sorted({_metric_of(example) for example in examples})
    if not metrics:
        raise InputError("there are no questions to score")
    if len(metrics) > 1:
        raise InputError(f"questions for {' and '.join(metrics)} cannot be scored together")
    blank = [row["id"] for row in examples if not row["answer"] and not row.get("other_answers")]
    # DROP has a few blank answers, and its scorer counts those questions as wrong.
    if blank and (metrics != ["drop"] or len(blank) == len(examples)):
        raise InputError(f"question {blank[0]!r} has no answer to score against")
    return metrics[0]


def evaluate_predictions(predictions: Mapping[str, Any], examples: Iterable[Row]) -> dict[str, Any]:
    """Score predictions with the metric that the examples name, or else with TAT-QA's.

    Args:
        predictions: By question id, as `to_prediction` writes them. A missing one scores 0.
        examples: Rows of `load_examples`.

    Returns:
        `exact_match`, `f1` and, for TAT-QA, `scale` from 0 to 100, the number of `questions`, and
        `breakdown[answer_type][answer_from]` with `exact_match`, `f1` and `questions`.

    Raises:
        InputError: A prediction is malformed, or `choose_metric` refuses the examples.
    """
    if not isinstance(predictions, Mapping):
        raise InputError("predictions must be an object from question id to prediction")
    examples = list(examples)
    metric = choose_metric(examples)
    _, read, missing = _format(metric)
    by_id = {}
    for id_, prediction in predictions.items():
        try:
            by_id[id_] = read(prediction)
        except InputError as error:
            raise InputError(f"prediction {id_!r}: {error}") from None

    # Imported late, since `evaluate` is slow to load and only scoring needs it.
    from .drop.drop import Drop
    from .tatqa.tatqa import Tatqa

    # Built directly and kept in memory, it shares no cache folder or lock with other processes.
    with TemporaryDirectory() as cache_dir:
        module = (Drop if metric == "drop" else Tatqa)(keep_in_memory=True, cache_dir=cache_dir)
        keys = module.features["references"]
        pairs = [_settled(by_id.get(e["id"], read(missing)), e) for e in examples]
        return module.compute(
            predictions=[predicted for predicted, _ in pairs],
            references=[{key: example[key] for key in keys} for _, example in pairs],
        )


def _settled(predicted: Any, example: Row) -> tuple[Any, Row]:
    """An answer whose scale is unstated is in the predicted one, and "(12)" is then -12."""
    if example.get("scale", "") is not None:
        return predicted, example
    number = parse_number(predicted["answer"][0]) if len(predicted["answer"]) == 1 else None
    if number and example["answer_type"] == "arithmetic":
        predicted = {"answer": [repr(number.value)], "scale": predicted["scale"]}
    return predicted, {**example, "scale": predicted["scale"]}


def _metric_of(example: Row) -> str:
    return example.get("metric") or "tatqa"


def _format(metric: str) -> _Format:
    if metric not in _FORMATS:
        raise InputError(f"metric must be one of {', '.join(_FORMATS)}, not {metric!r}")
    return _FORMATS[metric]
