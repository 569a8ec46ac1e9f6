"""The ways to call a pipeline, brought to one form."""

from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from typing import Any, NamedTuple

from processing_reghnt.errors import InputError
from processing_reghnt.readers import as_table

_USAGE = "Call the pipeline as qa(question=..., table=..., text=...), or with a list of such dicts."


class Request(NamedTuple):
    question: Any
    table: Any
    text: Any


def read_request(fields: Any) -> Request:
    """The three inputs of a record. Its other keys, such as an answer, go no further."""
    if not isinstance(fields, Mapping):
        raise InputError(f"An input is of type {type(fields).__name__}. {_USAGE}")
    question = fields.get("question", fields.get("query"))
    if question is None:
        raise InputError(f"There is no question. {_USAGE}")
    return Request(question, fields.get("table"), fields.get("text", fields.get("context")))


def read_call(inputs: Any, keywords: Mapping[str, Any]) -> tuple[Iterable[Request], bool]:
    """The requests of a call, and whether it asked a single question."""
    if inputs is None or isinstance(inputs, Mapping):
        question, table, text = read_request({**keywords, **(inputs or {})})
    elif isinstance(inputs, str):
        question, table, text = read_request({**keywords, "question": inputs})
    elif isinstance(inputs, Iterable) and not hasattr(inputs, "iloc"):
        return _records(inputs, keywords), False
    else:
        raise InputError(f"The first argument is of type {type(inputs).__name__}. {_USAGE}")
    if isinstance(question, str | bytes | Mapping) or not isinstance(question, Iterable):
        return [Request(question, table, text)], True
    table = as_table(table)
    return [Request(one, table, text) for one in question], False


def _records(records: Iterable[Any], shared: Mapping[str, Any]) -> Iterator[Request]:
    path = table = None
    for record in records:
        fields = {"question": record} if isinstance(record, str) and shared else record
        request = read_request({**shared, **fields} if isinstance(fields, Mapping) else fields)
        if isinstance(request.table, str | PathLike):
            if request.table != path:  # A file is read once for a run of questions about it.
                path, table = request.table, as_table(request.table)
            request = request._replace(table=table)
        yield request
