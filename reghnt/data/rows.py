"""The questions of a file in any known format, one at a time."""

import json
import logging
import reprlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from processing_reghnt.errors import InputError

from . import drop, fields, finqa, hitab, records, tatqa, wtq
from .files import Entry, read_entries
from .schema import Example
from .tables import Tables

logger = logging.getLogger(__name__)

# A question's id as the file gives it, for reports, and the call that reads the question.
_Question = tuple[Any, Callable[[], Example]]


def read_rows(
    path: Path, on_bad_record: Callable[[str], None] | None = None
) -> Iterator[dict[str, Any]]:
    """The rows of a file. With `on_bad_record`, a faulty record is reported there and left out."""

    def refuse(place: str, error: InputError, id_: Any = None) -> None:
        fault = f"{path}, {place}{f', id {id_!r}' if id_ else ''}: {error}"
        if on_bad_record is None:
            raise InputError(fault) from None
        on_bad_record(fault)

    first_seen: dict[str, str] = {}
    tables = Tables(path.parent)
    for number, (place, record) in enumerate(_records(path), start=1):
        try:
            questions = _questions(record, number, tables, path.absolute().parent)
        except InputError as error:
            refuse(place, error)
            continue
        for id_, read in questions:
            try:
                example = read()
                _check_unicode(example)
                if earlier := first_seen.get(example.id):
                    repeat = f"duplicate id {example.id!r}, as on {earlier}"
                    if example.metric != "drop":
                        raise InputError(repeat)
                    # The official files repeat ids, and the official scorer counts both questions.
                    logger.warning("%s, %s: %s; both are kept", path, place, repeat)
            except InputError as error:
                refuse(place, error, id_)
                continue
            first_seen.setdefault(example.id, place)
            yield vars(example)
    if not first_seen:
        raise InputError(f"{path}: holds no questions")


def _records(path: Path) -> Iterator[Entry]:
    for entry in read_entries(path):
        if drop.is_official(entry.value):
            yield from (Entry(f"passage {id_!r}", value) for id_, value in entry.value.items())
        else:
            yield entry


def _questions(record: Any, number: int, tables: Tables, folder: Path) -> list[_Question]:
    if isinstance(record, InputError):
        raise record
    if not isinstance(record, dict):
        raise InputError(f"a record must be an object, not {reprlib.repr(record)}")
    if "query_id" in record and "passage" in record:
        return [(record["query_id"], partial(drop.read_hub_row, record))]
    if "table_id" in record and "aggregation" in record:
        return [(record.get("id"), partial(hitab.read_question, record, tables))]
    if "question" not in record:
        if "utterance" in record:
            return [(record.get("id"), partial(wtq.read_question, record, tables))]
        if "questions" in record:
            table, text = tatqa.read_document(record)
            return [
                (question.get("uid"), partial(tatqa.read_question, question, table, text))
                for question in fields.children(record, "questions")
            ]
        if "passage" in record or "qa_pairs" in record:
            passage = fields.string(record, "passage", required=True)
            return [
                (pair.get("query_id"), partial(drop.read_pair, pair, passage))
                for pair in fields.children(record, "qa_pairs")
            ]
        if "qa" in record:
            return [(record.get("id"), partial(finqa.read_entry, record))]
    read = partial(records.read_record, record, f"question-{number}", folder)
    return [(record.get("id"), read)]


def _check_unicode(example: Example) -> None:
    try:
        json.dumps(vars(example), ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        text = error.object[error.start : error.end]
        raise InputError(f"{text!r} is half of a Unicode surrogate pair") from None
