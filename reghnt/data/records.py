"""A user's own records, one question each."""

from dataclasses import replace
from pathlib import Path

from processing_reghnt.errors import InputError
from processing_reghnt.readers import as_table
from processing_reghnt.tables.table import Table
from processing_reghnt.text.numerals import parse_number

from . import fields
from .schema import (
    ANSWER_TYPES,
    DROP_ANSWER_TYPES,
    METRICS,
    SCALES,
    SOURCES,
    UNSTATED,
    Example,
    Gold,
    carries_scale,
    document_id,
)


def read_record(record: fields.Record, default_id: str, folder: Path) -> Example:
    """A record, whose paths are relative to `folder`."""
    question = fields.string(record, "question", required=True)
    table, text = _table(record), fields.strings(record, "text")
    names = fields.strings(record, "table") if isinstance(record.get("table"), str) else []
    names += fields.strings(record, "document")
    glossary = fields.string(record, "glossary")
    if not (table or text or names):
        raise InputError("a record needs a 'table', a 'text' or a 'document'")
    example = Example(
        id=_id(record) or default_id,
        question=question,
        table=table,
        text=text,
        entities=None if record.get("entities") is None else fields.strings(record, "entities"),
        document=[str(folder / name) for name in names] or None,
        glossary=str(folder / glossary) if glossary else None,
        context=document_id(table, [*text, *names]),
    )
    if fields.choice(record, "metric", METRICS) == "drop":
        return _with_drop_label(example, record)
    return _with_label(example, record)


def _id(record: fields.Record) -> str:
    if fields.is_number(record.get("id")):
        return fields.plain(record["id"])
    return fields.string(record, "id")


def _table(record: fields.Record) -> list[list[str]]:
    value = record.get("table")
    if value in (None, [], {}) or isinstance(value, str):
        return []
    if not isinstance(value, list | dict):
        raise fields.wrong_type("table", "a list of rows, an object of columns or a path", value)
    table = as_table(value)
    return [list(row) for row in table.rows] if isinstance(table, Table) else []


def _with_drop_label(example: Example, record: fields.Record) -> Example:
    gold = _drop_gold(record)
    others = fields.children(record, "other_answers") if record.get("other_answers") else []
    return replace(
        example,
        **gold,
        answer_from="text" if gold["answer"] else "",
        other_answers=[_drop_gold(other) for other in others],
        metric="drop",
    )


def _drop_gold(record: fields.Record) -> Gold:
    answer = fields.answer(record, "answer")
    answer_type = fields.choice(record, "answer_type", ("", *DROP_ANSWER_TYPES))
    if answer and not answer_type:
        spans = "multi-span" if len(answer) > 1 else "span"
        answer_type = "number" if fields.is_number(record["answer"]) else spans
    return Gold(answer=answer, answer_type=answer_type)


def _with_label(example: Example, record: fields.Record) -> Example:
    answer = [item.strip() for item in fields.answer(record, "answer")]
    scale = fields.choice(record, "scale", (*SCALES, UNSTATED))
    is_unstated, scale = scale == UNSTATED, "" if scale == UNSTATED else scale
    derivation = fields.string(record, "derivation").strip()
    answer_type = fields.choice(record, "answer_type", ANSWER_TYPES)
    answer_from = fields.choice(record, "answer_from", SOURCES)
    if not answer:
        return example

    number = parse_number(answer[0]) if len(answer) == 1 else None
    if number and scale and number.scale not in ("", scale):
        raise InputError(f"the answer {answer[0]!r} contradicts the scale {scale!r}")
    if not answer_type:
        if number and (derivation or fields.is_number(record["answer"])):
            answer_type = "arithmetic"
        else:
            answer_type = "multi-span" if len(answer) > 1 else "span"

    if answer_type in ("arithmetic", "count"):
        if number is None:
            raise fields.wrong_type("answer", f"one number for {answer_type}", record["answer"])
        answer, scale = [fields.plain(number.value)], number.scale.value or scale
    elif all(map(carries_scale, answer)):
        is_unstated, scale = False, ""  # A span keeps its words: "3 million" is not scaled again.
    return replace(
        example,
        answer=answer,
        scale=None if is_unstated and not scale else scale,
        derivation=derivation,
        answer_type=answer_type,
        answer_from=answer_from,
    )
