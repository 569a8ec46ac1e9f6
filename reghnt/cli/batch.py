"""The commands that work on a whole file of questions, or on many documents."""

import json
import multiprocessing
from collections.abc import Iterable
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import typer

from processing_reghnt.errors import InputError

from . import models, terminal
from .models import DEFAULT_MODEL, Device, Glossary, load_pipeline
from .scores import show_scores

_DEFAULT_MODELS = {"tatqa": "reghnt-small", "drop": "ncbert-small"}
_MOST_WORKERS = 4

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Data = Annotated[Path, typer.Argument(help="A JSONL, TAT-QA, DROP or FinQA file.")]
Model = Annotated[
    str | None, typer.Option(help="As for ask; else ncbert-small for DROP, or reghnt-small.")
]
Resume = Annotated[bool, typer.Option("--resume", help="Keep what the output holds, and go on.")]
Workers = Annotated[
    int | None, typer.Option(min=0, help="Worker processes on a CPU; else one a core, up to 4.")
]


class Format(StrEnum):
    JSON = "json"
    JSONL = "jsonl"
    CSV = "csv"
    PARQUET = "parquet"


def predict(
    data: Data,
    output: Annotated[Path, typer.Option(help="The file to write.")],
    model: Model = None,
    form: Annotated[
        Format, typer.Option("--format", help="The benchmark's JSON, or whole answers.")
    ] = Format.JSON,
    resume: Resume = False,
    glossary: Glossary = None,
    device: Device = None,
    workers: Workers = None,
) -> None:
    """Write the answers to a file of questions."""
    from reghnt.data.rows import read_rows
    from reghnt.prediction import FORMATS, answer_all
    from reghnt.sharding import joined_processes, write_rounds

    file, value = FORMATS[form].output(output), FORMATS[form].value
    refuse_overwriting([output, file.backup], [data, glossary])
    with joined_processes(device == "cpu") as processes:
        named = output.suffix.lower().removeprefix(".")
        if named in (*FORMATS, "xlsx") and named != form and processes.is_main_process:
            terminal.show_error(f"Warning: {output} is written as {form}; --format chooses.")
        report = processes.on_main_process(_show_unanswered)
        rows = read_rows(data, report)
        first = next(rows)
        qa = load_pipeline(model or _DEFAULT_MODELS[first["metric"]], device or processes.device)
        options = {"glossary": _read_glossary(qa, glossary), "workers": _workers(qa, workers)}
        rounds = answer_all(qa, chain([first], rows), processes, report, done=file, **options)
        entries = ([(row["id"], value(row, answer)) for row, answer in one] for one in rounds)
        write_rounds(entries, file, processes, resume=resume)
    if not file.done:
        raise InputError(f"{data}: no question could be answered, so nothing was written.")


def extract(
    files: Annotated[list[Path], typer.Argument(help="Reports and workbooks, or folders of them.")],
    questions: Annotated[Path, typer.Option(help="A text file with one question a line.")],
    output: Annotated[Path, typer.Option(help="The CSV or XLSX file to write.")],
    glossary: Glossary = None,
    model: models.Model = DEFAULT_MODEL,
    resume: Resume = False,
    device: Device = None,
) -> None:
    """Ask every file the same questions: a row for each file, and a column for each question."""
    if output.suffix.lower() not in (".csv", ".xlsx"):
        raise typer.BadParameter("--output must end in .csv or .xlsx.")
    from reghnt.extraction import extract_all, find_files, read_questions, spreadsheet
    from reghnt.sharding import joined_processes, write_rounds

    asked = read_questions(questions)
    sheet, value = spreadsheet(output, asked)
    refuse_overwriting([output, sheet.backup], [*files, questions, glossary])
    found = find_files(files, but=[*filter(None, (output, sheet.backup, questions, glossary))])
    if not found:
        raise InputError(f"There is no file to read in {', '.join(map(str, files))}.")
    faults = []
    with joined_processes(device == "cpu") as processes:

        def report(fault: str) -> None:
            faults.append(fault)
            processes.on_main_process(_show_unanswered)(fault)

        qa = load_pipeline(model, device or processes.device)
        terms = _read_glossary(qa, glossary)
        rounds = extract_all(qa, found, asked, processes, report, done=sheet, glossary=terms)
        entries = ([(name, value(outcome)) for name, outcome in one] for one in rounds)
        write_rounds(entries, sheet, processes, resume=resume)
    if len(faults) == len(found):
        raise InputError("No file could be read.")


def evaluate(
    data: Data,
    model: Model = None,
    predictions: Annotated[Path | None, typer.Option(help="Score this file instead.")] = None,
    as_json: AsJson = False,
    glossary: Glossary = None,
    device: Device = None,
    workers: Workers = None,
) -> None:
    """Score a model, or a file of predictions, by TAT-QA's or DROP's metric."""
    if model and predictions:
        raise typer.BadParameter("give --model or --predictions, not both.")
    from processing_reghnt.readers.source import naming
    from reghnt.data.rows import read_rows
    from reghnt.metrics.predictions import choose_metric, evaluate_predictions, to_prediction
    from reghnt.prediction import answer_all, read_predictions
    from reghnt.sharding import joined_processes

    examples = list(read_rows(data))
    with naming(data):
        metric = choose_metric(examples)
    with joined_processes(device == "cpu") as processes:
        if predictions:
            found = read_predictions(predictions)
        else:
            qa = load_pipeline(model or _DEFAULT_MODELS[metric], device or processes.device)
            report = processes.on_main_process(_show_unanswered)
            options = {"glossary": _read_glossary(qa, glossary), "workers": _workers(qa, workers)}
            answers = chain.from_iterable(answer_all(qa, examples, processes, report, **options))
            found = {row["id"]: to_prediction(answer, metric) for row, answer in answers}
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


def refuse_overwriting(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    given = [path for path in inputs if path and path.exists()]
    for output in outputs:
        if output and output.exists() and any(map(output.samefile, given)):
            raise InputError(f"{output}: the output would overwrite the input.")


def _read_glossary(qa: Any, path: Path | None) -> Any:
    """Read at the start, so that a fault in it is one error and not one for each question."""
    from processing_reghnt.request import Request

    return qa.processor.prepare(Request(None, glossary=path)).glossary


def _workers(qa: Any, given: int | None) -> int:
    import torch

    if given is not None:
        return given
    # A worker that is not forked would import torch anew in each round.
    is_cheap = qa.device.type == "cpu" and multiprocessing.get_start_method() == "fork"
    cores = torch.get_num_threads()
    return min(cores, _MOST_WORKERS) if is_cheap and cores > 1 else 0


def _show_unanswered(fault: str) -> None:
    from tqdm.auto import tqdm

    with tqdm.external_write_mode():
        terminal.show_error(f"Not answered: {fault}")
