"""One visitor's document and answers, and how the page shows them."""

from dataclasses import replace
from typing import Any

from processing_reghnt.errors import InputError

from ..explanation import Explanation, explain
from ..explanation.rendering import Renderer
from .examples import Example
from .pictures import take_pictures
from .shelf import Shelf

_render = Renderer(__package__)


class Visit:
    """Each question is asked by itself. The answers stay when the document changes.

    Attributes:
        own: What the visitor has given.
        problem: Why the last question could not be asked.
    """

    def __init__(self, reads_tables: bool = True) -> None:
        self.own = Shelf(reads_tables)
        self.answers: list[Explanation] = []
        self.problem = ""
        self._example: Shelf | None = None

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
            found = explain(qa, question, document=shelf.asked)
        except InputError as error:
            self.problem = str(error)
            return
        pdfs = {reading.name: reading.pdf for reading in shelf.readings if reading.pdf}
        self.answers.append(replace(found, pictures=take_pictures(found.operands, pdfs)))
        self.problem = ""

    def show_reading(self) -> str:
        return _render("reading.html", readings=self.shelf.readings, document=self.shelf.document)

    def show_answers(self) -> str:
        return _render("answers.html", answers=self.answers[::-1], problem=self.problem)
