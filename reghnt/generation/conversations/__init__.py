"""An endless stream of follow-up questions on generated spreadsheets, each with its history."""

import random
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from processing_reghnt.base import Example
from processing_reghnt.documents.glossary import Glossary

from ..questions import sources_of
from ..questions.speaker import Speaker
from ..questions.subjects import UnfitError
from ..questions.templates import Wordings
from ..sheets import Themes, make_sheet
from .moves import MOVES, OPENINGS
from .talk import Talk

__all__ = ["Talk", "conversation_turns", "follow_ups"]

_TURNS = (2, 3, 3, 4, 4, 5)
_TALKS_PER_SHEET, _MOVES_TRIED = 2, 20


def conversation_turns(seed: int, *, held_out: bool = False) -> Iterator[Example]:
    """Examples as `sheet_questions` gives them, with the labels of the turns before as `history`.

    First turns are left out, since they are ordinary questions.
    """
    rng, themes, glossary = random.Random(seed), Themes.load(), Glossary.load()
    own, shared = Wordings.load(__name__, held_out=held_out), Wordings.load(held_out=held_out)
    while True:
        sheet = make_sheet(rng, themes, held_out=held_out)
        sources = sources_of(Speaker(rng, shared, sheet), sheet, glossary)
        for _ in range(_TALKS_PER_SHEET):
            for turn in follow_ups(Talk(*rng.choice(sources), own)):
                yield {"table": sheet.rows, "text": sheet.text, **turn}


def follow_ups(talk: Talk) -> Iterator[dict[str, Any]]:
    """Hold a conversation, and give the labels of each later turn."""
    rng = talk.speaker.rng
    length = rng.choice(_TURNS)
    for _ in range(_MOVES_TRIED):
        moves = MOVES if talk.turns else OPENINGS
        [move] = rng.choices(list(moves), list(moves.values()))
        with suppress(UnfitError):
            move(talk)
        if len(talk.turns) >= length:
            break
    labels = [turn.labels for turn in talk.turns]
    for number, turn in enumerate(labels[1:], 1):
        yield {"history": labels[:number], **turn}
