"""A caller's question, table and text, checked and analysed."""

from functools import lru_cache
from typing import Any, NamedTuple

from .documents.document import Document
from .errors import InputError
from .readers import as_paragraphs, as_table
from .readers.blocks import File
from .tables.table import Table
from .text.passage import MAX_PASSAGE_WORDS, Passage

MAX_QUESTION_CHARACTERS = 2000


class Request(NamedTuple):
    """What a caller gave, as it was given. Only NC-BERT reads `entities`."""

    question: Any
    table: Any = None
    text: Any = None
    entities: Any = None


def read_question(question: Any, *, prose: bool = False) -> Passage:
    if not isinstance(question, str):
        raise InputError(f"The question must be a string, not {type(question).__name__}.")
    passage = Passage.whole(
        " ".join(question.encode(errors="replace").decode().split()), prose=prose
    )
    if len(passage.text) > MAX_QUESTION_CHARACTERS or len(passage.words) > MAX_PASSAGE_WORDS:
        raise InputError(
            f"The question is too long: the limit is {MAX_PASSAGE_WORDS} words and "
            f"{MAX_QUESTION_CHARACTERS:,} characters. Pass background as the text."
        )
    if not passage.words:
        raise InputError("The question is empty.")
    return passage


@lru_cache(maxsize=8)
def _analyse(
    table: Table | File | None, paragraphs: tuple[str, ...], prose: bool
) -> list[Document]:
    tables = table.tables if isinstance(table, File) else (table,)
    return [Document(one, paragraphs, prose=prose) for one in tables]


def read_documents(table: Any, text: Any, *, prose: bool = False) -> list[Document]:
    """One document for each table given. The last few are remembered by their content."""
    documents = _analyse(as_table(table), as_paragraphs(text), prose)
    documents = [d for d in documents if d.sentences or any(d.structure.filled)]
    if not documents:
        raise InputError("There is no table and no text to ask about: give at least one of them.")
    return documents
