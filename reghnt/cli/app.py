"""The commands and their options."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from processing_reghnt.errors import CheckpointError, InputError

from . import batch, terminal
from .models import DEFAULT_MODEL, Model, load_pipeline

app = typer.Typer(
    help="Ask numerical questions of a table and the text around it.",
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
    table: Annotated[Path | None, typer.Option(help="A CSV, XLSX, HTML or other table.")] = None,
    text: Annotated[Path | None, typer.Option(help="A text, Markdown or HTML file.")] = None,
    sheet: Annotated[str | None, typer.Option(help="A sheet's name, or number from 0.")] = None,
    index: Annotated[int | None, typer.Option(help="Which table of the file, from 0.")] = None,
    decimal: Annotated[DecimalMark | None, typer.Option(help="The table's decimal mark.")] = None,
    encoding: Annotated[str | None, typer.Option(help="The table's text encoding.")] = None,
    model: Model = DEFAULT_MODEL,
    as_json: batch.AsJson = False,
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


app.command()(batch.predict)
app.command()(batch.evaluate)


def main() -> None:
    try:
        app(prog_name="reghnt")
    except (InputError, CheckpointError) as error:
        terminal.show_error(str(error))
        sys.exit(1)
