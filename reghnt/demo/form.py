"""From what a visitor filled in to what the page shows."""

import os
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from processing_reghnt.errors import InputError
from processing_reghnt.readers import read_table

from ..explanation import explain


def respond(
    qa: Any,
    question: str | None,
    table_file: str | None = None,
    table: str | None = None,
    text_file: str | None = None,
    text: str | None = None,
    sheet: str | None = None,
    decimal: Any = None,
    encoding: str | None = None,
) -> str:
    """The explanation as HTML, or a sentence on what is wrong with the input."""
    with TemporaryDirectory() as folder:
        table_path = _file(table_file, table, Path(folder, "pasted table"))
        text_path = _file(text_file, text, Path(folder, "pasted text"))
        try:
            source = table_path and read_table(
                table_path,
                sheet=(sheet or None) if table_file else None,
                decimal=decimal or None,
                encoding=(encoding or None) if table_file else None,
            )
            return explain(qa, question or "", source, text_path)._repr_html_()
        except InputError as error:
            message = str(error)
    for path in filter(None, (table_path, text_path)):
        message = message.replace(f"{path.parent}{os.sep}", "")  # The visitor knows only its name.
    return f'<p class="problem" role="alert">{escape(message)}</p>'


def _file(uploaded: str | None, pasted: str | None, path: Path) -> Path | None:
    """What was pasted is read as a file, so that it may be in any of the text formats."""
    if uploaded:
        return Path(uploaded)
    if not (pasted and pasted.strip()):
        return None
    path.write_text(pasted, encoding="utf-8", errors="replace")
    return path
