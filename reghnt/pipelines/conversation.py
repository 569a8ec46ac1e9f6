"""Questions about one input, each of which may build on those before it."""

from typing import TYPE_CHECKING, Any

from processing_reghnt.base import NO_FOLLOW_UPS
from processing_reghnt.errors import InputError
from processing_reghnt.graphs.turns import REMEMBERED_TURNS
from processing_reghnt.programs.answers import Answer, Candidate, to_answer
from processing_reghnt.programs.turns import to_turn
from processing_reghnt.request import Request

if TYPE_CHECKING:
    from ..explanation import Explanation


class Conversation:
    """What `qa.conversation(...)` returns. It keeps its own turns, and the pipeline keeps none.

    >>> talk = qa.conversation(document="10-k.pdf")
    >>> talk.ask("What was revenue in 2024?")
    >>> talk.ask("and the year before?")
    """

    def __init__(self, qa: Any, given: Request) -> None:
        if not qa.processor.follows_up:
            raise InputError(NO_FOLLOW_UPS)
        given = qa.processor.prepare(given)
        self._qa = qa
        self._request = Request(None, document=qa.processor.read(given), glossary=given.glossary)

    def ask(self, question: str) -> Answer:
        """The answer dict. A question that is refused leaves the conversation as it was."""
        return to_answer(self._candidates(question)[0])

    def explain(self, question: str) -> "Explanation":
        """Ask a question, for the answer with its working."""
        from ..explanation import Explanation

        return Explanation.of(question, self._candidates(question))

    def reset(self) -> None:
        """Forget the questions so far, and keep the document."""
        self._request = self._request._replace(turns=())

    def _candidates(self, question: str) -> list[Candidate]:
        [found] = self._qa.candidates([self._request._replace(question=question)])
        turns = (*self._request.turns, to_turn(found[0]))
        self._request = self._request._replace(turns=turns[-REMEMBERED_TURNS:])
        return found
