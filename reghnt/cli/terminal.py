"""Answers for a person at a terminal. Piped, they are plain lines."""

import io
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    from reghnt.explanation import Explanation
    from reghnt.explanation.excerpts import TableExcerpt

_MAX_OPERANDS = 12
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


def _sources(explanation: "Explanation") -> Iterator[str]:
    """Each table by its title, file and page, and under it the operands that it holds."""
    from reghnt.explanation.operands import by_origin

    for origin, operands in by_origin(explanation.operands[:_MAX_OPERANDS]).items():
        if str(origin):
            yield str(origin)
        for operand in operands:
            named = f"{operand.text}: {operand.name}" if operand.name else operand.text
            yield f"{named} ({operand.place})"
    if (more := len(explanation.operands) - _MAX_OPERANDS) > 0:
        yield f"and {more:,} more"


def _details(explanation: "Explanation") -> Iterator[tuple[str, str]]:
    answer = explanation.answer
    if answer["expression"]:
        yield "working", answer["expression"]
    for number, line in enumerate(_sources(explanation)):
        yield "" if number else "from", line
    is_unsure = explanation.is_answered and explanation.is_unsure
    yield "score", f"{answer['score']:.2f}" + " (unsure: check this answer)" * is_unsure
    if explanation.not_read:
        yield "not read", explanation.not_read


def _table(excerpt: "TableExcerpt") -> Table:
    is_wide = len(excerpt.grid.columns) > _MAX_COLUMNS
    columns, rows = (is_wide and excerpt.narrow) or excerpt.grid
    table = Table(box=box.SIMPLE_HEAD, header_style="dim", title_justify="left")
    table.title = Text(f"  {printable(excerpt.origin.title)}") if excerpt.origin.title else None
    table.add_column(style="dim", justify="right")
    for place, name in enumerate(columns):
        table.add_column(name, justify="right" if place else "left", overflow="fold")
    for row in rows:
        if isinstance(row, int):
            table.add_row("⋮")
        elif row.kind != "note":
            texts: list[Text] = []
            for cell in row.cells:
                text = printable("".join(piece.text for piece in cell.pieces))
                style = "reverse" if any(piece.operands for piece in cell.pieces) else ""
                texts += [Text(text, style), *[Text()] * (cell.width - 1)]
            table.add_row(row.name, *texts)
    return table


def show_answers(explanations: Sequence["Explanation"], *, with_questions: bool = True) -> None:
    from reghnt.explanation.excerpts import table_excerpts

    console = _console()

    def show(name: str, value: str, style: str = "") -> None:
        line = Text.assemble((f"  {name:<9}", "dim"), (printable(value), style))
        console.print(line, soft_wrap=True)

    for number, explanation in enumerate(explanations):
        if number:
            console.print()
        answer = explanation.answer
        if with_questions:
            console.print(printable(explanation.question), soft_wrap=True)
        items = [f"{label}: {figure}" for label, figure in explanation.items]
        for line in items or [explanation.headline]:
            console.print(f"  {printable(line)}", style="bold", soft_wrap=True)
        for note in answer["notes"]:
            show("note", note)
        if explanation.is_answered:
            for name, value in _details(explanation):
                show(name, value)
            for excerpt in table_excerpts(explanation.operands) if console.is_terminal else ():
                console.print(_table(excerpt))
        elif answer["answer"]:
            for name, value in (("guess", answer["answer"]), *_details(explanation)):
                show(name, value, "dim")
