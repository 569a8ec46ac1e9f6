"""A benchmark's scores for a person at a terminal."""

from collections.abc import Mapping
from typing import Any

from rich.console import Console
from rich.table import Table

_LABELS = {"exact_match": "EM", "f1": "F1", "scale": "scale"}


def show_scores(scores: Mapping[str, Any]) -> None:
    console = Console(markup=False, highlight=False)
    totals = (f"{label} {scores[key]:.2f}" for key, label in _LABELS.items() if key in scores)
    console.print(*totals, f"({scores['questions']:,} questions)", sep="  ")
    table = Table("type", "source", box=None, pad_edge=False)
    for name in ("questions", "EM", "F1"):
        table.add_column(name, justify="right")
    for answer_type, sources in scores["breakdown"].items():
        for source, part in sources.items():
            figures = (f"{part[key]:.2f}" for key in ("exact_match", "f1"))
            table.add_row(answer_type, source, str(part["questions"]), *figures)
    console.print(table)
