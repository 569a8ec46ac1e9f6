"""The commands and their options."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from processing_reghnt.errors import CheckpointError, InputError

from . import terminal

app = typer.Typer(
    help="Ask numerical questions of a table and the text around it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


class DecimalMark(StrEnum):
    POINT = "."
    COMMA = ","


DEFAULT_MODEL = "reghnt-small"
Model = Annotated[str, typer.Option(help="A shipped checkpoint's name, a folder or a Hub id.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Data = Annotated[Path, typer.Argument(help="A JSONL, TAT-QA or FinQA file.")]


def load_pipeline(model: str) -> Any:
    from transformers import logging, pipeline

    from processing_reghnt.errors import reported_as
    from reghnt.registry import TASK, resolve

    logging.disable_progress_bar()
    with reported_as(f"The model {model} cannot be loaded"):
        return pipeline(TASK, model=resolve(model), trust_remote_code=False)


@app.command()
def ask(
    questions: Annotated[list[str], typer.Argument(help="One or more questions, each in quotes.")],
    table: Annotated[Path | None, typer.Option(help="A CSV, XLSX, HTML or other table.")] = None,
    text: Annotated[Path | None, typer.Option(help="A text, Markdown or HTML file.")] = None,
    sheet: Annotated[str | None, typer.Option(help="A sheet's name, or number from 0.")] = None,
    index: Annotated[int | None, typer.Option(help="Which table of the file, from 0.")] = None,
    decimal: Annotated[DecimalMark | None, typer.Option(help="The table's decimal mark.")] = None,
    encoding: Annotated[str | None, typer.Option(help="The table's text encoding.")] = None,
    model: Model = DEFAULT_MODEL,
    as_json: AsJson = False,
) -> None:
    """Answer questions. With --json, one question gives an object and several give a list."""
    from processing_reghnt.readers import as_paragraphs, read_table

    if table is None and text is None:
        raise typer.BadParameter("give --table, --text or both.")
    mark: Any = decimal and decimal.value
    source = None
    if table is not None:
        source = read_table(table, sheet=sheet, index=index, decimal=mark, encoding=encoding)
    paragraphs = as_paragraphs(text)
    answers = load_pipeline(model)(question=questions, table=source, text=paragraphs)
    if as_json:
        print(json.dumps(answers if len(answers) > 1 else answers[0], indent=2))
    else:
        terminal.show_answers(questions, answers, source)


@app.command()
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


@app.command()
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


def main() -> None:
    try:
        app(prog_name="reghnt")
    except (InputError, CheckpointError) as error:
        terminal.show_error(str(error))
        sys.exit(1)
