"""One visitor's document and answers, and how the page shows them."""

from dataclasses import replace
from typing import Any

from processing_reghnt.documents.document import Document
from processing_reghnt.errors import InputError

from ..explanation import Explanation, explain
from ..explanation.rendering import Renderer
from ..pipelines.conversation import Conversation
from .examples import Example
from .pictures import take_pictures
from .shelf import Shelf

_render = Renderer(__package__)


class Visit:
    """A question may follow on from those about the same document. The answers outlast it.

    Attributes:
        own: What the visitor has given.
        problem: Why the last question could not be asked.
    """

    def __init__(self, reads_tables: bool = True, follows_up: bool = False) -> None:
        self._follows_up = follows_up
        self.own = Shelf(reads_tables)
        self.answers: list[Explanation] = []
        self.problem = ""
        self._example: Shelf | None = None
        self._talk: tuple[Document, Conversation] | None = None

    @property
    def shelf(self) -> Shelf:
        """An example stands in only until the visitor gives something. The two never mix."""
        if self.own.readings:
            self._example = None
        return self._example or self.own

    def ask(self, qa: Any, question: str | None) -> None:
        self._answer(qa, question or "", self.shelf)

    def try_example(self, qa: Any, example: Example) -> None:
        self._example = Shelf(self.own.reads_tables)
        self._example.paste(example.content, "made-up example")
        self._answer(qa, example.question, self._example)

    def _answer(self, qa: Any, question: str, shelf: Shelf) -> None:
        try:
            if not shelf.asked:
                raise InputError(
                    "There is nothing to ask about yet: add a file or paste something."
                )
            found = self._explain(qa, question, shelf.asked)
        except InputError as error:
            self.problem = str(error)
            return
        pdfs = {reading.name: reading.pdf for reading in shelf.readings if reading.pdf}
        self.answers.append(replace(found, pictures=take_pictures(found.operands, pdfs)))
        self.problem = ""

    def _explain(self, qa: Any, question: str, document: Document) -> Explanation:
        if not self._follows_up:
            return explain(qa, question, document=document)
        if not self._talk or self._talk[0] is not document:
            self._talk = document, qa.conversation(document=document)
        return self._talk[1].explain(question)

    def start_afresh(self) -> None:
        """Let the next question stand by itself."""
        self._talk = None

    @property
    def follows_on(self) -> bool:
        """Whether the next question would be read in the light of earlier ones."""
        return bool(self._talk and self._talk[0] is self.shelf.asked)

    def show_reading(self) -> str:
        return _render("reading.html", readings=self.shelf.readings, document=self.shelf.document)

    def show_answers(self) -> str:
        shown = {"answers": self.answers[::-1], "problem": self.problem}
        return _render("answers.html", **shown, follows_up=self._follows_up)
