"""The commands that work on a whole file of questions."""

import json
from collections import deque
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from processing_reghnt.errors import InputError

from . import terminal
from .models import load_pipeline
from .scores import show_scores

_DEFAULT_MODELS = {"tatqa": "reghnt-small", "drop": "ncbert-small"}

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Data = Annotated[Path, typer.Argument(help="A JSONL, TAT-QA, DROP or FinQA file.")]
Model = Annotated[
    str | None, typer.Option(help="As for ask; else ncbert-small for DROP, or reghnt-small.")
]


def predict(
    data: Data,
    output: Annotated[Path, typer.Option(help="The JSON file to write.")],
    model: Model = None,
) -> None:
    """Write the answers to a file of questions in TAT-QA's or DROP's prediction format."""
    from reghnt.data.rows import read_rows
    from reghnt.prediction import predict_all, write_predictions
    from reghnt.sharding import joined_processes

    if output.exists() and data.exists() and output.samefile(data):
        raise InputError(f"{output}: the predictions would overwrite the questions.")
    with joined_processes() as processes:
        report = processes.on_main_process(_show_unanswered)
        rows = read_rows(data, report)
        first = next(rows)
        qa = load_pipeline(model or _DEFAULT_MODELS[first["metric"]])
        predictions = predict_all(qa, chain([first], rows), processes, report)
        if processes.is_main_process:
            write_predictions(output, predictions)
        else:
            deque(predictions, maxlen=0)  # Does this process's share.


def evaluate(
    data: Data,
    model: Model = None,
    predictions: Annotated[Path | None, typer.Option(help="Score this file instead.")] = None,
    as_json: AsJson = False,
) -> None:
    """Score a model, or a file of predictions, by TAT-QA's or DROP's metric."""
    if model and predictions:
        raise typer.BadParameter("give --model or --predictions, not both.")
    from processing_reghnt.readers.source import naming
    from reghnt.data.rows import read_rows
    from reghnt.metrics.predictions import choose_metric, evaluate_predictions
    from reghnt.prediction import predict_all, read_predictions
    from reghnt.sharding import joined_processes

    examples = list(read_rows(data))
    with naming(data):
        metric = choose_metric(examples)
    with joined_processes() as processes:
        if predictions:
            found = read_predictions(predictions)
        else:
            qa = load_pipeline(model or _DEFAULT_MODELS[metric])
            report = processes.on_main_process(_show_unanswered)
            found = dict(predict_all(qa, examples, processes, report))
        if not processes.is_main_process:
            return
    with naming(predictions or data):
        scores = evaluate_predictions(found, examples)
    if missing := sum(example["id"] not in found for example in examples):
        terminal.show_error(f"No prediction for {missing:,} of the questions; they score 0.")
    if as_json:
        print(json.dumps(scores, indent=2))
    else:
        show_scores(scores)


def _show_unanswered(fault: str) -> None:
    from tqdm.auto import tqdm

    with tqdm.external_write_mode():
        terminal.show_error(f"Not answered: {fault}")
