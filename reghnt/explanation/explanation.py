"""`explain`: an answer, together with the table and text that it rests on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from typing import Any

from processing_reghnt.documents.document import Document
from processing_reghnt.documents.exhibit import Exhibit
from processing_reghnt.programs.answers import Answer
from processing_reghnt.readers import as_paragraphs, as_table
from processing_reghnt.request import as_sources

from .operands import Operand, read_operands
from .rendering import render_fragment, save_page

UNSURE_BELOW = 0.5
_RUNNERS_UP = 3


@dataclass(frozen=True, repr=False)
class Explanation:
    """An answer that a notebook shows with its working, and that `save` writes as a page.

    Attributes:
        answer: The pipeline's answer.
        runners_up: The next best answers.
        document: The table that was asked, as it was read, if there is one.
        paragraphs: The caller's text and then the table's captions, as evidence numbers them.
    """

    question: str
    answer: Answer
    runners_up: Sequence[Answer] = ()
    document: Exhibit | None = None
    paragraphs: Sequence[str] = ()

    @cached_property
    def operands(self) -> list[Operand]:
        return read_operands(self.answer, self.document)

    @property
    def is_unsure(self) -> bool:
        return self.answer["score"] < UNSURE_BELOW

    @property
    def not_read(self) -> str:
        """What the model had no room for, such as `120 rows, 1 sentence`."""
        return ", ".join(
            f"{count:,} {name.removesuffix('s') if count == 1 else name}"
            for name, count in self.answer["omitted"].items()
            if count
        )

    def save(self, path: str | PathLike[str]) -> None:
        """Write one HTML file that needs no other."""
        save_page([self], path)

    def _repr_html_(self) -> str:
        return render_fragment([self])

    def __repr__(self) -> str:
        return f"<Explanation of {self.answer['answer']!r}, score {self.answer['score']:.2f}>"


def explain(
    qa: Callable[..., Any], question: str, table: Any = None, text: Any = None
) -> Explanation:
    """Ask a pipeline one question. `table` and `text` take the forms that the pipeline takes."""
    return explain_all(qa, [question], table, text)[0]


def explain_all(
    qa: Callable[..., Any], questions: Sequence[str], table: Any = None, text: Any = None
) -> list[Explanation]:
    """Ask several questions of the same table and text."""
    table, paragraphs = as_table(table), as_paragraphs(text)
    ranked = qa(question=questions, table=table, text=paragraphs, top_k=1 + _RUNNERS_UP)
    documents = Document(as_sources(table), paragraphs).exhibits
    by_index = {document.table.index: document for document in documents}
    explanations = []
    for question, (answer, *runners_up) in zip(questions, ranked, strict=True):
        document = by_index.get(answer.get("table", {}).get("index"))
        notes = document.table.notes if document else ()
        explanations.append(
            Explanation(question, answer, runners_up, document, (*paragraphs, *notes))
        )
    return explanations
