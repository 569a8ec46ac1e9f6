"""The commands that work on a whole file of questions."""

import json
from pathlib import Path
from typing import Annotated

import typer

from processing_reghnt.errors import InputError

from . import terminal
from .models import DEFAULT_MODEL, Model, load_pipeline

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Data = Annotated[Path, typer.Argument(help="A JSONL, TAT-QA or FinQA file.")]


def predict(
    data: Data,
    output: Annotated[Path, typer.Option(help="The JSON file to write.")],
    model: Model = DEFAULT_MODEL,
) -> None:
    """Write the answers to a file of questions in TAT-QA's prediction format."""
    from reghnt.data.loading import read_rows
    from reghnt.prediction import predict_all, write_predictions

    if output.exists() and data.exists() and output.samefile(data):
        raise InputError(f"{output}: the predictions would overwrite the questions.")
    examples = read_rows(data, lambda fault: terminal.show_error(f"Not answered: {fault}"))
    write_predictions(output, predict_all(load_pipeline(model), examples))


def evaluate(
    data: Data,
    model: Annotated[str | None, typer.Option(help=f"As for ask; else {DEFAULT_MODEL}.")] = None,
    predictions: Annotated[Path | None, typer.Option(help="Score this file instead.")] = None,
    as_json: AsJson = False,
) -> None:
    """Score a model, or a file of predictions, by TAT-QA's metric."""
    if model and predictions:
        raise typer.BadParameter("give --model or --predictions, not both.")
    from reghnt.data import load_examples
    from reghnt.metrics import evaluate_predictions
    from reghnt.prediction import predict_all, read_predictions

    examples = load_examples(data)
    if not all(examples["answer"]):
        raise InputError(f"{data}: some questions have no answer to be scored against.")
    if predictions:
        found = read_predictions(predictions)
    else:
        found = dict(predict_all(load_pipeline(model or DEFAULT_MODEL), examples))
    scores = evaluate_predictions(found, examples)
    if as_json:
        print(json.dumps(scores, indent=2))
    else:
        terminal.show_scores(scores)
