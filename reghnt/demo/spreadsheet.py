"""A visitor's answers as a workbook, with a row for each answer or item of a breakdown."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..explanation import Explanation
from ..outputs.cells import cite, in_ones
from ..outputs.rewritten import Shaded, Workbook

_COLUMNS = ("question", "answer", "item", "value", "score", "expression", "source", "notes")


def write_workbook(explanations: Sequence[Explanation]) -> bytes:
    with TemporaryDirectory() as folder:
        book = Workbook(Path(folder, "answers.xlsx"), {"Answers": _COLUMNS})
        book.write([(one.question, {"Answers": list(_rows(one))}) for one in explanations])
        book.close()
        return book.path.read_bytes()


def _rows(explanation: Explanation) -> Iterator[list[Any]]:
    answer = explanation.answer
    score, notes = round(answer["score"], 4), " ".join(answer["notes"])
    if not explanation.is_answered:
        yield [Shaded(explanation.headline), None, None, score, None, None, notes]
        return
    items = zip(explanation.items, answer.get("items", ()), strict=True)
    parts = [answer | item | {"answer": figure} for (_, figure), item in items]
    for part in parts or [answer]:
        text = Shaded(part["answer"]) if explanation.is_unsure else part["answer"]
        value = None if part["value"] is None else in_ones(part)
        yield [text, part.get("label"), value, score, answer["expression"], cite(answer), notes]
