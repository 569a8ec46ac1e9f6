"""DROP (Dua et al., 2019), in its official layout and in that of the Hub's `ucinlp/drop`."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from processing_reghnt.errors import InputError

from . import fields
from .schema import Example, Gold, document_id

_HUB_TYPES = ("number", "span", "date")


def is_official(value: Any) -> bool:
    """Whether a JSON value goes from passage ids to passages with their questions."""
    passages = value.values() if isinstance(value, dict) else ()
    return any(isinstance(passage, dict) and "qa_pairs" in passage for passage in passages)


def read_pair(pair: fields.Record, passage: str) -> Example:
    """One of the `qa_pairs` of the official layout."""
    answer = _gold(fields.child(pair, "answer") if pair.get("answer") else {})
    validated = fields.children(pair, "validated_answers") if pair.get("validated_answers") else []
    return _example(pair, passage, answer, [_gold(other) for other in validated])


def read_hub_row(row: fields.Record) -> Example:
    """A row of `ucinlp/drop`, which lists the items of all of a question's answers as one."""
    flat = fields.child(row, "answers_spans") if row.get("answers_spans") else {}
    items, types = fields.strings(flat, "spans"), fields.strings(flat, "types")
    if len(items) != len(types) or not set(types) <= set(_HUB_TYPES):
        raise InputError(f"each of 'spans' needs one of {', '.join(_HUB_TYPES)} in 'types'")
    answer, *others = list(_unflatten(items, types)) or [_spans([])]
    return _example(row, fields.string(row, "passage", required=True), answer, others)


def _example(record: fields.Record, passage: str, gold: Gold, others: Sequence[Gold]) -> Example:
    return Example(
        id=fields.string(record, "query_id", required=True),
        question=fields.string(record, "question", required=True),
        table=[],
        text=[passage],
        answer=gold["answer"],
        answer_type=gold["answer_type"],
        answer_from="text" if gold["answer"] else "",
        other_answers=[other for other in others if other["answer"]],
        metric="drop",
        context=document_id([], [passage]),
    )


def _gold(answer: fields.Record) -> Gold:
    if number := fields.answer(answer, "number"):
        return Gold(answer=number, answer_type="number")
    if spans := fields.answer(answer, "spans"):
        return _spans(spans)
    date = fields.child(answer, "date") if answer.get("date") else {}
    if parts := [part for key in ("day", "month", "year") for part in fields.answer(date, key)]:
        return Gold(answer=[" ".join(map(str.strip, parts))], answer_type="date")
    return _spans([])


def _spans(spans: list[str]) -> Gold:
    return Gold(answer=spans, answer_type=("", "span", "multi-span")[min(len(spans), 2)])


def _unflatten(items: Sequence[str], types: Sequence[str]) -> Iterator[Gold]:
    """A number or a date is a whole answer. Where a list of spans ends has to be inferred."""
    filled = [(type_, item) for type_, item in zip(types, items, strict=True) if item.strip()]
    for type_, group in groupby(filled, key=lambda pair: pair[0]):
        run = [item for _, item in group]
        if type_ == "span":
            size = _answer_size(run)
            yield from (_spans(run[start : start + size]) for start in range(0, len(run), size))
        else:
            yield from (Gold(answer=[item], answer_type=type_) for item in run)


def _answer_size(spans: Sequence[str]) -> int:
    """Validators mostly agree, so the second answer begins where a span restates an earlier one."""
    words = [set(re.findall(r"\w+", span.lower())) for span in spans]
    for size, later in enumerate(words):
        if any(earlier <= later or later <= earlier for earlier in words[:size]):
            return size
    return len(spans)
