"""An endless stream of questions on generated spreadsheets, each with its program.

A `Source` draws subjects from a sheet: words, beside the programs that they stand for. A kind of
question combines them in a few lines, and a template from `wordings/` puts the result into words.
"""

import random
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from processing_reghnt.base import Example
from processing_reghnt.documents.glossary import Glossary

from ..sheets import Grid, Ledger, Themes, make_sheet
from . import gaps, noise
from .grids import GridSource
from .kinds import GRID_KINDS, LEDGER_KINDS
from .ledgers import LedgerSource, as_ledger
from .sources import Source
from .speaker import Speaker
from .subjects import Asked, Figure, Spans, UnfitError, require
from .templates import Wordings

__all__ = ["answered", "in_words", "sheet_questions", "sources_of"]

_Kinds = Mapping[Callable[[Any], Asked], int]

_QUESTIONS_PER_SHEET = 4
_KINDS_TRIED, _DRAWS_PER_KIND = 30, 3
_LONGEST_PROGRAM = 31
# The shares of questions that are made unanswerable: by a cut, by a blank, by a mistaken year.
_CUT, _BLANKED, _MISDATED = 0.14, 0.02, 0.04
_GRIDS_WITH_A_BLANK = 0.08


def sheet_questions(seed: int, *, held_out: bool = False) -> Iterator[Example]:
    """Training examples without end, a few on each sheet in a row.

    Each has `table`, `text`, `question`, `kind` and `answer_type`. Unless that is "none", it also
    has `program`, `scale`, and the `answer` as worked out from the sheet's description. One that
    asks for a blank cell has the `program` that points at it, and one whose sheet was cut has it as
    `lacking`.

    Args:
        seed: The same one gives the same examples.
        held_out: Whether to use only the wordings and themes that are kept out of training.
    """
    rng, themes, wordings = random.Random(seed), Themes.load(), Wordings.load(held_out=held_out)
    glossary = Glossary.load()
    while True:
        sheet = make_sheet(rng, themes, held_out=held_out)
        if isinstance(sheet, Grid) and rng.random() < _GRIDS_WITH_A_BLANK:
            # Or else any blank cell would be a sign that there is no answer.
            cell = sheet.cell(rng.choice(sheet.items), rng.choice(sheet.facets))
            sheet = replace(sheet, rows=gaps.blanked(sheet, [cell]))
        speaker = Speaker(rng, wordings, sheet)
        sources = sources_of(speaker, sheet, glossary)
        for _ in range(_QUESTIONS_PER_SHEET):
            if example := _example(*rng.choice(sources)):
                yield example


def sources_of(
    speaker: Speaker, sheet: Grid | Ledger, glossary: Glossary
) -> list[tuple[Source, _Kinds]]:
    if isinstance(sheet, Ledger):
        return [(LedgerSource(speaker, sheet), LEDGER_KINDS)]
    sources: list[tuple[Source, _Kinds]] = [(GridSource(speaker, sheet, glossary), GRID_KINDS)] * 2
    if ledger := as_ledger(sheet):
        sources.append((LedgerSource(speaker, ledger), LEDGER_KINDS))
    return sources


def _example(source: Source, kinds: _Kinds) -> Example | None:
    speaker = source.speaker
    for kind in speaker.rng.choices(list(kinds), list(kinds.values()), k=_KINDS_TRIED):
        for _ in range(_DRAWS_PER_KIND):
            speaker.begin(
                speaker.pick((1, 1, 1, 2, -1, -2, -4)) if speaker.chance(_MISDATED) else 0
            )
            with suppress(UnfitError):
                return _worded(speaker, kind.__name__, kind(source))
    return None


def _worded(speaker: Speaker, kind: str, asked: Asked) -> Example:
    subject, answer, sheet = asked.subject, asked.answer, speaker.sheet
    require(speaker.named_something_missing and kind != "is_any" if speaker.years_off else True)
    text = noise.shortened(speaker, in_words(speaker, kind, asked))
    is_amount = (
        isinstance(answer, Figure)
        and answer.scale == sheet.scale
        and not kind.startswith(("ratio", "count"))
    )
    text = noise.embellished(
        speaker, text, subject.all_guards if is_amount else (), is_number=isinstance(answer, Figure)
    )
    programs = [program for program in (answer.program, answer.also) if program] if answer else []
    require(all(program.count(" ") < _LONGEST_PROGRAM for program in programs))
    question, program = speaker.settle(noise.typed(speaker, text), " | ".join(programs))

    example = {"table": sheet.rows, "text": sheet.text, "question": question, "kind": kind}
    unanswered = example | {"answer": [], "answer_type": "none", "scale": ""}
    if answer is None or speaker.named_something_missing:
        return unanswered
    with suppress(UnfitError):
        if speaker.chance(_CUT):
            return {**unanswered, **gaps.without_something_named(speaker, program)}
        if speaker.chance(_BLANKED):
            table = gaps.without_an_operand(speaker, program)
            return unanswered | {"table": table, "program": program, "scale": answer.scale}
    return example | answered(answer, program)


def in_words(speaker: Speaker, kind: str, asked: Asked, **slots: str) -> str:
    """One of the wordings of a question, perhaps with other words in some of its slots."""
    subject, _, up, wording = asked
    text = speaker.wordings.fill(
        speaker.rng,
        wording or kind,
        subject.slots | slots,
        guards=subject.all_guards,
        up=up,
        one_of=subject.one_of,
    )
    return noise.supposing(speaker, text, subject.supposition) if subject.supposition else text


def answered(answer: Figure | Spans, program: str) -> dict[str, Any]:
    """The labels of an example."""
    texts = [repr(round(answer.value, 6))] if isinstance(answer, Figure) else list(answer.texts)
    labels = {"program": program, "scale": answer.scale, "answer": texts}
    return labels | {"answer_type": _type(answer)}


def _type(answer: Figure | Spans) -> str:
    operator, _, operands = answer.program.partition(" ")
    if isinstance(answer, Figure):
        return "count" if operator in ("size", "distinct") else "arithmetic" if operands else "span"
    if operator in ("greater", "less", "not_less", "not_greater", "any"):
        return "boolean"
    return "multi-span" if len(answer.texts) > 1 else "span"
