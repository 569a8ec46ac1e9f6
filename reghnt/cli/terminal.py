"""Answers for a person at a terminal. Piped, they are plain lines."""

import io
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from processing_reghnt.tables.table import Table

if TYPE_CHECKING:
    from reghnt.explanation import Explanation

_TOP_ROWS = 4
_MAX_ROWS = 14
_MAX_COLUMNS = 7
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """Text on one line, without the control characters that a terminal would obey."""
    return "".join(
        "\ufffd" if unicodedata.category(c) in ("Cc", "Cs") or c in _DIRECTION_MARKS else c
        for c in " ".join(text.split())
    )


def show_error(message: str) -> None:
    print(printable(message), file=sys.stderr)


def _console() -> Console:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    return Console(markup=False, emoji=False, highlight=False)


def _details(explanation: "Explanation") -> Iterator[tuple[str, str]]:
    answer = explanation.answer
    if answer["expression"]:
        yield "working", answer["expression"]
    if explanation.operands:
        yield "from", "; ".join(f"{item.text} ({item.place})" for item in explanation.operands)
    if chosen := answer.get("table"):
        yield "table", f"sheet {chosen['sheet']}" if chosen["sheet"] else f"index {chosen['index']}"
    yield "score", f"{answer['score']:.2f}" + " (unsure: check this answer)" * explanation.is_unsure
    if explanation.not_read:
        yield "not read", explanation.not_read


def _excerpt(table: Table, marked: set[tuple[int, int]]) -> Grid:
    """The table, or its top and the part around the evidence, with the evidence marked."""
    rows = [r for r, row in enumerate(table.rows) if sum(map(bool, row)) > 1]
    if len(rows) > _MAX_ROWS:
        rows = rows[:_TOP_ROWS]
    rows = sorted({*rows, *(row for row, _ in marked)})[:_MAX_ROWS]
    columns = [c for c in range(len(table.rows[0])) if any(table.rows[r][c] for r in rows)]
    if len(columns) > _MAX_COLUMNS:
        columns = sorted({*columns[:2], *(column for _, column in marked)})[:_MAX_COLUMNS]
    grid = Grid(box=box.SIMPLE_HEAD, header_style="dim")
    grid.add_column(style="dim", justify="right")
    for column in columns:
        name = table.column_name(column)
        grid.add_column(name, justify="left" if column == columns[0] else "right", overflow="fold")
    for r in rows:
        cells = (
            Text(printable(table.rows[r][c]), "reverse" if (r, c) in marked else "")
            for c in columns
        )
        grid.add_row(str(r + 1), *cells)
    return grid


def show_answers(explanations: Sequence["Explanation"]) -> None:
    console = _console()
    for number, explanation in enumerate(explanations):
        if number:
            console.print()
        console.print(printable(explanation.question), soft_wrap=True)
        answer = printable(explanation.answer["answer"]) or "No answer"
        console.print(f"  {answer}", style="bold", soft_wrap=True)
        for name, value in _details(explanation):
            console.print(Text.assemble((f"  {name:<9}", "dim"), printable(value)), soft_wrap=True)
        marked = {cell for operand in explanation.operands for cell in operand.cells}
        if console.is_terminal and explanation.document and marked:
            console.print(_excerpt(explanation.document.table, marked))
