"""ConvFinQA (Chen et al., 2022): conversations on FinQA's pages, with a program for each turn."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any

from datasets import Dataset

from processing_reghnt.errors import InputError

from . import fields
from .files import read_entries
from .finqa import derivation_of, read_page

_REMEMBERED = ("question", "answer", "scale", "derivation", "answer_type", "answer_from")


def load_turns(path: str, *, split: str | None = None) -> Dataset:
    """Each turn as a row of `load_examples`, with the labels of those before it as `history`.

    ConvFinQA gives no scale, and a percentage as a fraction. A turn's id is that of the FinQA
    question which its conversation was made from.
    """
    if split:
        raise InputError(f"{path}: ConvFinQA is read from a file, and takes no split.")
    rows: list[dict[str, Any]] = []
    for place, entry in read_entries(Path(path).expanduser()):
        try:
            if not isinstance(entry, dict):
                raise InputError("a record must be an object")
            rows += _turns(entry)
        except InputError as error:
            raise InputError(f"{path}, {place}: {error}") from None
    return Dataset.from_list(rows)


def _turns(entry: fields.Record) -> Iterator[dict[str, Any]]:
    notes, table = fields.child(entry, "annotation"), fields.grid(entry, "table")
    questions, programs = (fields.strings(notes, key) for key in ("dialogue_break", "turn_program"))
    answers = notes.get("exe_ans_list") or []
    if not len(questions) == len(programs) == len(answers):
        raise InputError("each turn needs a question, a program and an answer")
    page, history, known = read_page(entry, ""), list[dict[str, Any]](), dict[str, str]()
    page = replace(page, id=page.id.partition("_")[2] or page.id)
    for question, program, value in zip(questions, programs, answers, strict=True):
        answer = fields.plain(Decimal(str(value))) if fields.is_number(value) else str(value)
        derivation = derivation_of(program, table, known)
        known[derivation_of(program, table)] = known[derivation] = answer
        row = vars(page) | {
            "question": question,
            "answer": [answer],
            "scale": None,
            "derivation": derivation,
            "answer_type": "arithmetic" if "(" in program else "span",
            "answer_from": "table-text",
        }
        yield row | {"history": [*history]}
        history.append({key: row[key] for key in _REMEMBERED})
