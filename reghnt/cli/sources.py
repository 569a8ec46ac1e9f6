"""The files that a command asks about."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import typer

from .progress import waiting

Documents = Annotated[
    list[Path] | None, typer.Option(help="A whole report or workbook. May be repeated.")
]
Tables = Annotated[
    list[Path] | None, typer.Option(help="A CSV, XLSX, HTML or other table. May be repeated.")
]
Texts = Annotated[
    list[Path] | None, typer.Option(help="A text, Markdown or HTML file. May be repeated.")
]


def read(
    documents: Sequence[Path], tables: Sequence[Path], texts: Sequence[Path], **options: Any
) -> dict[str, Any]:
    """The pipeline's `table`, `text` and `document`. `options` are those of `read_table`."""
    if not (documents or tables or texts):
        raise typer.BadParameter("give --document, --table or --text.")
    if documents and not tables and (given := [k for k, v in options.items() if v is not None]):
        raise typer.BadParameter(f"--{given[0]} goes with --table.")
    from processing_reghnt.readers import as_paragraphs, read_table
    from processing_reghnt.readers.files import read_file

    grids = _each(partial(read_table, **options), tables)
    return {
        "table": grids[0] if grids else None,
        "text": tuple(chain.from_iterable(_each(as_paragraphs, texts))),
        "document": [*grids[1:], *_each(read_file, documents)] or None,
    }


def _each(reader: Callable[[Path], Any], paths: Sequence[Path]) -> list[Any]:
    found = []
    for path in paths:
        with waiting(f"Reading {path.name}"):
            found.append(reader(path))
    return found
