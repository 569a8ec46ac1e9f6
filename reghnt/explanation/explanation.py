"""`explain`: an answer, together with the tables and text that it rests on."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Self

from processing_reghnt.documents.exhibit import Exhibit
from processing_reghnt.errors import InputError
from processing_reghnt.programs.answers import Answer, Candidate, to_answer
from processing_reghnt.programs.display import write_amount
from processing_reghnt.request import Request
from processing_reghnt.text.scales import Scale

from .excerpts import Picture
from .operands import Operand, number_operands
from .rendering import render
from .working import Branch, draw

UNSURE_BELOW = 0.5
NO_ANSWER_BELOW = 0.2
_RUNNERS_UP = 3
_LEAST_RUNNER_UP = 0.02


@dataclass(frozen=True, repr=False)
class Explanation:
    """An answer that a notebook shows with its working, and that `save` writes as a page.

    Attributes:
        answer: The pipeline's answer.
        runners_up: The next best answers.
        document: The table of the first operand, or else the one that was asked, if there is one.
        paragraphs: The caller's text and then that table's captions, as evidence numbers them.
        pictures: The printed pages on which the operands stand, where the files are at hand.
    """

    question: str
    answer: Answer
    runners_up: Sequence[Answer] = ()
    document: Exhibit | None = None
    paragraphs: Sequence[str] = ()
    operands: Sequence[Operand] = ()
    working: Branch | None = None
    pictures: Sequence[Picture] = ()

    @classmethod
    def of(cls, question: str, candidates: Sequence[Candidate]) -> Self:
        """The explanation of the first of a question's candidates."""
        graph, operands = candidates[0].graph, number_operands(candidates[0])
        answer, *runners_up = map(to_answer, candidates[: 1 + _RUNNERS_UP])
        used = [one.exhibit for one in operands.values()] + [part.exhibit for part in graph.parts]
        table = next((exhibit for exhibit in used if exhibit in graph.document.exhibits), None)
        captions = (p.text for p in graph.document.paragraphs if table and p.exhibit is table)
        paragraphs = (*graph.document.text, *captions)
        working = draw(candidates[0].result.working, operands)
        return cls(question, answer, runners_up, table, paragraphs, [*operands.values()], working)

    @property
    def is_answered(self) -> bool:
        """Whether the answer is more than a guess."""
        return bool(self.answer["answer"]) and self.answer["score"] >= NO_ANSWER_BELOW

    @property
    def is_unsure(self) -> bool:
        return self.answer["score"] < UNSURE_BELOW

    @property
    def headline(self) -> str:
        return self.answer["answer"] if self.is_answered else "No answer found"

    @property
    def items(self) -> list[tuple[str, str]]:
        """The labels and figures of a breakdown, as they are written. A guess has none."""
        scale = Scale(self.answer["scale"])
        items = self.answer.get("items", ()) if self.is_answered else ()
        return [(item["label"], write_amount(item["value"], scale)) for item in items]

    @property
    def contenders(self) -> list[Answer]:
        """The runners-up that are likely enough to show."""
        return [answer for answer in self.runners_up if answer["score"] >= _LEAST_RUNNER_UP]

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
        return render("fragment.html", explanations=[self])

    def __repr__(self) -> str:
        return f"<Explanation of {self.answer['answer']!r}, score {self.answer['score']:.2f}>"


def explain(
    qa: Any,
    question: str,
    table: Any = None,
    text: Any = None,
    document: Any = None,
    glossary: Any = None,
) -> Explanation:
    """Ask a pipeline one question. The other arguments take the forms that the pipeline takes."""
    return explain_all(qa, [question], table, text, document, glossary)[0]


def explain_all(
    qa: Any,
    questions: Sequence[str],
    table: Any = None,
    text: Any = None,
    document: Any = None,
    glossary: Any = None,
) -> list[Explanation]:
    """Ask several questions of the same input, which is read once."""
    shared = qa.processor.prepare(Request(None, table, text, document=document, glossary=glossary))
    ranked = qa.candidates(shared._replace(question=question) for question in questions)
    return [Explanation.of(*pair) for pair in zip(questions, ranked, strict=True)]


def render_page(explanations: Sequence[Explanation]) -> str:
    return render("page.html", explanations=explanations)


def save_page(explanations: Sequence[Explanation], path: str | PathLike[str]) -> None:
    """Write explanations as one HTML file that needs no other."""
    page = render_page(explanations)
    try:
        Path(path).expanduser().write_text(page, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{path}: the page cannot be written: {error.strerror}.") from error
