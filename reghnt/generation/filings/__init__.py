"""An endless stream of questions on whole filings, labelled by their inline XBRL tags."""

import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from importlib import resources
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from processing_reghnt.base import Example
from processing_reghnt.graphs.derived import derive
from processing_reghnt.graphs.names import as_read, find_names
from processing_reghnt.request import read_question

from .. import conversations
from ..conversations import Talk, follow_ups
from ..questions import noise
from ..questions.kinds import figures
from ..questions.speaker import Speaker
from ..questions.subjects import Asked, Figure, UnfitError, require
from ..questions.templates import Wordings
from ..sheets.sheet import Sheet
from .briefs import worded
from .kinds import KINDS
from .library import Filing, Library
from .metrics import agrees, derived_readings, in_ones
from .source import FilingSource
from .tags import Place

__all__ = ["Library", "filing_questions"]

_QUESTIONS_PER_FILING = 24  # in a row, which share the labels that the encoder has read
_DRAWS_PER_KIND = 8
_TALKS_PER_FILING = 3
_TALKED_OF: Mapping[Callable[[Any], Asked], int] = {
    figures.lookup: 10,
    figures.change: 1,
    figures.growth: 2,
    figures.share: 1,
}
_MISDATED = 0.06


def filing_questions(
    folder: str | PathLike[str] | Library, seed: int, *, held_out: bool = False
) -> Iterator[Example]:
    """Training examples without end, a few on each filing in a row.

    Each has `document`, `question`, `kind`, `answer`, `scale` and `answer_type`, and unless that
    is "none" a `program`. A follow-up has the labels of the turns before it as `history`.

    Args:
        folder: Filings in HTML with their tags. A `Library` keeps them analysed between calls.
        seed: The same one gives the same examples.
        held_out: Whether to use only the companies and wordings that are kept out of training.
    """
    library = folder if isinstance(folder, Library) else Library(Path(folder))
    rng, paths = random.Random(seed), library.paths(held_out=held_out)
    shared, own = Wordings.load(held_out=held_out), _own_wordings()
    spoken = Wordings.load(conversations.__name__, held_out=held_out)
    labels = [name for names in library.labels.values() for name in names if name.count(" ") < 4]
    entries = [
        name
        for entry in library.glossary.values()
        if not entry.formulas
        for name in entry.names[:1]
    ]
    segments: list[str] = []
    while True:
        for path in rng.sample(paths, len(paths)):
            filing = library[path]
            sheet = Sheet([], [], "", "$", filing.company[0], "filing", "income", ())
            speaker = Speaker(rng, shared, sheet)
            for kind in rng.choices([*KINDS], [*KINDS.values()], k=_QUESTIONS_PER_FILING):
                is_misdated = speaker.chance(_MISDATED)
                for _ in range(_DRAWS_PER_KIND):
                    speaker.begin()
                    foreign = [labels, entries, segments]
                    source = FilingSource(
                        speaker, filing, own, foreign, is_unanswerable=is_misdated
                    )
                    with suppress(UnfitError):
                        yield _example(source, kind.__name__, kind(source))
                        break
            for _ in range(_TALKS_PER_FILING):
                source = FilingSource(speaker, filing, own, [], is_unanswerable=False)
                for turn in follow_ups(Talk(source, _TALKED_OF, spoken)):
                    *history, labelled = (_anywhere(t, source) for t in (*turn["history"], turn))
                    yield labelled | {"document": filing.document, "history": history}
            segments = [f"{names[0]} revenue" for names in filing.members.values()]


def _own_wordings() -> Wordings:
    """Their slots are filled afterwards, as a wording need not use them all."""
    text = resources.files(__package__).joinpath("wordings.yaml").read_text(encoding="utf-8")
    kinds = yaml.load(re.sub(r"<(\w+)>", r"‹\1›", text), yaml.CBaseLoader)
    return Wordings({"wordings.yaml": kinds}, held_out=True)


def _example(source: FilingSource, kind: str, asked: Asked) -> Example:
    speaker, answer = source.speaker, asked.answer
    require(speaker.named_something_missing == source.is_unanswerable)
    text = worded(source, kind, asked)
    question, program = speaker.settle(noise.typed(speaker, text), answer.program if answer else "")
    example = {"document": source.filing.document, "question": question, "kind": kind}
    if answer is None or source.is_unanswerable:
        return example | {"answer": [], "answer_type": "none", "scale": ""}
    programs = _alternatives(program, source.places)
    if not isinstance(answer, Figure):
        texts, type_ = list(answer.texts), "boolean"
    else:
        texts, type_ = [repr(round(answer.value, 6))], "arithmetic" if " " in program else "span"
        programs[:0] = _as_derived(source, question, answer)
    labels = {"program": " | ".join(programs), "scale": answer.scale}
    return example | labels | {"answer": texts, "answer_type": type_}


def _anywhere(labels: dict[str, Any], source: FilingSource) -> dict[str, Any]:
    """A turn's labels, with its programs on each table that prints their figures."""
    programs = labels["program"].split(" | ")
    found = (other for one in programs for other in _alternatives(one, source.places) or [one])
    return labels | {"program": " | ".join(found)}


def _alternatives(program: str, places: Mapping[str, Sequence[Place]]) -> list[str]:
    """The same program on each other table, or row of one, that prints its figures."""
    tokens = program.split()
    if len(tokens) == 1:
        return list(dict.fromkeys(place.symbol for place in places[program]))
    alike = {
        symbol: [place for place in found if place.value * found[0].value > 0]
        for symbol, found in places.items()
    }

    def nearest(token: str, to: Place) -> str:
        def distance(place: Place) -> tuple[bool, bool]:
            is_apart = (place.exhibit, place.paragraph) != (to.exhibit, to.paragraph)
            return is_apart, is_apart or place.cell[0] != to.cell[0]

        return min(alike[token], key=distance).symbol if token in alike else token

    anchors = (place for token in tokens for place in alike.get(token, ()))
    return list(dict.fromkeys(" ".join(nearest(t, to) for t in tokens) for to in anchors))


def _as_derived(source: FilingSource, question: str, answer: Figure) -> list[str]:
    """The derived figure that a definition in the question gives, if it is understood."""
    if not source.when:
        return []
    filing: Filing = source.filing
    read = as_read(read_question(question), filing.document, lambda _: True)
    names = find_names(read, filing.document, filing.glossary)
    return [
        reading.places[0].symbol
        for metric in derive(names, None)
        for _, reading in derived_readings(metric, [source.when])
        if reading.scale == answer.scale and agrees(reading, in_ones(answer.value, answer.scale))
    ][:1]
