"""A caller's question and documents, checked and analysed."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from .documents.document import Document
from .errors import InputError
from .graphs.graph import Turn
from .readers.blocks import File
from .readers.files import read_file
from .tables.table import Table
from .text.passage import Passage

MAX_QUESTION_WORDS = 300
MAX_QUESTION_CHARACTERS = 4000


class Request(NamedTuple):
    """What a caller gave, as it was given. Only NC-BERT reads `entities`.

    `turns` are those of a conversation so far, and are never read from a record.
    """

    question: Any
    table: Any = None
    text: Any = None
    entities: Any = None
    document: Any = None
    glossary: Any = None
    turns: tuple[Turn, ...] = ()

    @classmethod
    def of(cls, record: Mapping[str, Any]) -> "Request":
        return cls._make([*map(record.get, INPUTS), ()])


INPUTS = Request._fields[:-1]


def read_question(question: Any, *, prose: bool = False) -> Passage:
    if not isinstance(question, str):
        raise InputError(f"The question must be a string, not {type(question).__name__}.")
    passage = Passage.whole(
        " ".join(question.encode(errors="replace").decode().split()), prose=prose
    )
    if len(passage.text) > MAX_QUESTION_CHARACTERS or len(passage.words) > MAX_QUESTION_WORDS:
        raise InputError(
            f"The question is too long: the limit is {MAX_QUESTION_WORDS} words and "
            f"{MAX_QUESTION_CHARACTERS:,} characters. Pass background as the text."
        )
    if not passage.words:
        raise InputError("The question is empty.")
    return passage


def read_document(files: str | PathLike[str] | Iterable[str | PathLike[str]]) -> Document:
    """Read a report, a workbook or several files, once for any number of questions.

    Args:
        files: A path or a list of paths, in any format that `read_table` takes, or plain text.

    Raises:
        InputError: A file cannot be read. The message names it and the cause.
    """
    return files if isinstance(files, Document) else analyse(as_sources(files), (), False)


def as_sources(document: Any) -> tuple[Table | File, ...]:
    """The files and tables of whatever a caller passes as `document`."""
    if document is None:
        return ()
    if isinstance(document, Document):
        return document.sources
    if isinstance(document, Table | File):
        return (document,)
    if isinstance(document, str | PathLike):
        return (read_file(Path(document)),)
    if isinstance(document, list | tuple):
        return tuple(source for one in document for source in as_sources(one))
    raise InputError(
        "document is a path, a list of paths or what read_document returns, "
        f"not {type(document).__name__}"
    )


def analyse(sources: tuple[Table | File, ...], text: tuple[str, ...], prose: bool) -> Document:
    document = Document(sources, text, prose=prose)
    if not (document.sentences or document.exhibits):
        raise InputError("There is no table and no text to ask about: give at least one of them.")
    return document
