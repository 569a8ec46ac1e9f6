"""The ways to call a pipeline, brought to one form."""

from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from typing import Any

from processing_reghnt.errors import InputError
from processing_reghnt.readers import as_paragraphs, as_table
from processing_reghnt.request import Request

_USAGE = "Call the pipeline as qa(question=..., table=..., text=...), or with a list of such dicts."
_ALIASES = {"query": "question", "context": "text"}


def read_request(record: Any, shared: Mapping[str, Any] | None = None) -> Request:
    """The inputs of a record, or else of `shared`. Other keys, such as `answer`, end here."""
    if not isinstance(record, Mapping):
        raise InputError(f"An input is of type {type(record).__name__}. {_USAGE}")
    fields = {**(shared or {}), **_inputs_of(record)}
    if fields.get("question") is None:
        raise InputError(f"There is no question. {_USAGE}")
    return Request(*map(fields.get, Request._fields))


def read_call(inputs: Any, keywords: Mapping[str, Any]) -> tuple[Iterable[Request], bool]:
    """The requests of a call, and whether it asked a single question."""
    if unknown := keywords.keys() - {*Request._fields, *_ALIASES}:
        raise TypeError(f"The pipeline takes no argument {min(unknown)!r}.")
    shared = _inputs_of(keywords)
    if inputs is None or isinstance(inputs, Mapping):
        request = read_request(inputs or {}, shared)
    elif isinstance(inputs, str):
        request = read_request({"question": inputs}, shared)
    elif isinstance(inputs, Iterable) and not hasattr(inputs, "columns"):  # not a DataFrame
        return _records(inputs, shared), False
    else:
        raise InputError(f"The first argument is of type {type(inputs).__name__}. {_USAGE}")
    asked = request.question
    if isinstance(asked, str | bytes | Mapping) or not isinstance(asked, Iterable):
        return [request], True
    return _records(
        ({"question": one} for one in asked), request._replace(question=None)._asdict()
    ), False


def _inputs_of(record: Mapping[str, Any]) -> dict[str, Any]:
    """The inputs that a record gives. A proper name wins over its alias."""
    keys = [key for key in (*_ALIASES, *Request._fields) if record.get(key) is not None]
    return {_ALIASES.get(key, key): record[key] for key in keys}


def _records(records: Iterable[Any], shared: Mapping[str, Any]) -> Iterator[Request]:
    read = {"table": as_table(shared.get("table")), "text": as_paragraphs(shared.get("text"))}
    path = table = None
    for record in records:
        fields = {"question": record} if isinstance(record, str) and shared else record
        request = read_request(fields, {**shared, **read})
        if isinstance(request.table, str | PathLike):
            if request.table != path:  # A file is read once for a run of questions about it.
                path, table = request.table, as_table(request.table)
            request = request._replace(table=table)
        yield request
