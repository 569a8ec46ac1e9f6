"""The ways to call a pipeline, brought to one form."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from os import PathLike
from typing import Any

from cachetools import LRUCache
from torch.utils.data import Dataset

from processing_reghnt.errors import InputError
from processing_reghnt.request import INPUTS, Request

from .columns import find_columns

Prepare = Callable[[Request], Request]

_USAGE = "Call the pipeline as qa(question=..., table=..., text=...), or with a list of such dicts."
_ALIASES = {"query": "question", "context": "text"}
_REMEMBERED_FILES = 8


def read_request(record: Any, shared: Mapping[str, Any] | None = None) -> Request:
    """The inputs of a record, or else of `shared`. Other keys, such as `answer`, end here."""
    turns = record.turns if isinstance(record, Request) else ()
    record = record._asdict() if isinstance(record, Request) else record
    if not isinstance(record, Mapping):
        raise InputError(f"An input is of type {type(record).__name__}. {_USAGE}")
    fields = {**(shared or {}), **_inputs_of(record)}
    if fields.get("question") is None:
        raise InputError(f"There is no question. {_USAGE}")
    return Request.of(fields)._replace(turns=turns)


def read_call(
    inputs: Any, keywords: Mapping[str, Any], prepare: Prepare
) -> tuple[Iterable[Request], bool]:
    """The requests of a call, and whether it asked a single question."""
    if unknown := keywords.keys() - {*INPUTS, *_ALIASES}:
        raise TypeError(f"The pipeline takes no argument {min(unknown)!r}.")
    shared = _inputs_of(keywords)
    if isinstance(inputs, str):
        return [read_request({"question": inputs}, shared)], True
    if inputs is not None and not isinstance(inputs, Mapping):
        return _requests(_records(inputs), shared, prepare), False
    request = read_request(inputs or {}, shared)
    asked = request.question
    if isinstance(asked, str | bytes | Mapping) or not isinstance(asked, Iterable):
        return [request], True
    questions = list(asked)
    # By its name, since importing `datasets` takes a second.
    is_batch = type(inputs).__name__ == "LazyBatch"
    given, shared = (_inputs_of(inputs), shared) if inputs else (shared, {})
    columns = find_columns(given, len(questions), is_batch) | {"question": questions}
    records = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
    shared |= {name: value for name, value in given.items() if name not in columns}
    return _requests(records, shared, prepare), False


def _inputs_of(record: Mapping[str, Any]) -> dict[str, Any]:
    """The inputs that a record gives. A proper name wins over its alias."""
    keys = [key for key in (*_ALIASES, *INPUTS) if record.get(key) is not None]
    return {_ALIASES.get(key, key): record[key] for key in keys}


def _records(inputs: Any) -> Iterable[Any]:
    if isinstance(inputs, Iterable) and not hasattr(inputs, "columns"):  # not a DataFrame
        return inputs
    if isinstance(inputs, Dataset):  # such as a `KeyDataset`
        return (inputs[index] for index in range(len(inputs)))  # type: ignore[arg-type]
    raise InputError(f"The first argument is of type {type(inputs).__name__}. {_USAGE}")


def _requests(
    records: Iterable[Any], shared: Mapping[str, Any], prepare: Prepare
) -> Iterator[Request]:
    read = prepare(Request.of(shared))._asdict()
    for record in records:
        yield read_request(
            {"question": record} if isinstance(record, str) and shared else record, read
        )


class FileReader:
    """Reads the files and the glossary that the requests of one call name, each of them once."""

    def __init__(self, prepare: Prepare) -> None:
        self._prepare = prepare
        self._read: LRUCache[tuple[str, str], Any] = LRUCache(_REMEMBERED_FILES)

    def __call__(self, request: Request) -> Request:
        named = (item for item in request._asdict().items() if _names_source(*item))
        return request._replace(**{name: self._value(name, given) for name, given in named})

    def _value(self, name: str, given: Any) -> Any:
        if (key := (name, repr(given))) not in self._read:
            self._read[key] = getattr(self._prepare(Request(None, **{name: given})), name)
        return self._read[key]


def _names_source(name: str, given: Any) -> bool:
    if name == "document" and isinstance(given, list | tuple):
        return all(isinstance(one, str | PathLike) for one in given)
    kinds = {
        "table": str | PathLike,
        "text": PathLike,
        "document": str | PathLike,
        "glossary": str | PathLike | dict,
    }
    return name in kinds and isinstance(given, kinds[name])  # type: ignore[arg-type]
