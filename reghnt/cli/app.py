"""The commands and their options."""

import json
import sys
from enum import StrEnum
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from processing_reghnt.errors import CheckpointError, InputError

from . import batch, chat, sources, terminal
from .models import DEFAULT_MODEL, Device, Glossary, Model, load_pipeline
from .progress import waiting

app = typer.Typer(
    help="Ask numerical questions of reports, spreadsheets and text.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


class DecimalMark(StrEnum):
    POINT = "."
    COMMA = ","


@app.command()
def ask(
    questions: Annotated[list[str], typer.Argument(help="One or more questions, each in quotes.")],
    document: sources.Documents = None,
    table: sources.Tables = None,
    text: sources.Texts = None,
    glossary: Glossary = None,
    sheet: Annotated[str | None, typer.Option(help="A sheet's name, or number from 0.")] = None,
    index: Annotated[int | None, typer.Option(help="Which table of the file, from 0.")] = None,
    decimal: Annotated[DecimalMark | None, typer.Option(help="The table's decimal mark.")] = None,
    encoding: Annotated[str | None, typer.Option(help="The table's text encoding.")] = None,
    model: Model = DEFAULT_MODEL,
    device: Device = "cpu",  # An accelerator takes longer to start than a few questions do.
    as_json: batch.AsJson = False,
    html: Annotated[Path | None, typer.Option(help="Also write the working as a page.")] = None,
) -> None:
    """Answer questions. With --json, one question gives an object and several give a list."""
    files = document or [], table or [], text or []
    batch.refuse_overwriting([html], [*chain(*files), glossary])
    mark = decimal and decimal.value
    given = sources.read(*files, sheet=sheet, index=index, decimal=mark, encoding=encoding)
    qa = load_pipeline(model, device)

    from reghnt.explanation import explain_all, save_page

    with waiting("Answering"):
        explanations = explain_all(qa, questions, **given, glossary=glossary)
    if html:
        save_page(explanations, html)
    if as_json:
        answers = [explanation.answer for explanation in explanations]
        print(json.dumps(answers if len(answers) > 1 else answers[0], indent=2))
    else:
        terminal.show_answers(explanations)


app.command()(chat.chat)
app.command()(batch.extract)
app.command()(batch.predict)
app.command()(batch.evaluate)


@app.command()
def demo(
    model: Model = DEFAULT_MODEL,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Else the first free one from 7860.")
    ] = None,
    device: Device = None,
) -> None:
    """Serve a page, to this machine only, on which to ask about your own files."""
    if not find_spec("gradio"):
        raise InputError('The demo needs Gradio. In a clone of reghnt, run: pip install ".[demo]"')
    from reghnt.demo.app import launch

    launch(load_pipeline(model, device), "127.0.0.1", port)


@app.command()
def publish(
    folder: Annotated[Path, typer.Argument(help="A checkpoint, or a training run's output.")],
    repo_id: Annotated[str, typer.Argument(help="The repository on the Hub, as owner/name.")],
    private: Annotated[bool, typer.Option("--private", help="Keep it from the public.")] = False,
) -> None:
    """Put a checkpoint on the Hugging Face Hub, with its processor and a model card."""
    from transformers import logging

    from reghnt import publishing

    if not sys.stderr.isatty():
        logging.disable_progress_bar()
    print(publishing.publish(folder, repo_id, private=private))


def main() -> None:
    try:
        app(prog_name="reghnt")
    except (InputError, CheckpointError) as error:
        terminal.show_error(str(error))
        sys.exit(1)
