"""Questions that were written one by one, on sheets of their own, with a formula for each.

They have the variety that templates lack. As a stream, they get the noise of generated questions,
their sheets get other labels, and now and then one loses what its question needs.
"""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from processing_reghnt.base import Example
from processing_reghnt.errors import InputError
from processing_reghnt.text.periods import find_periods

from ..questions import gaps, noise
from ..questions.speaker import MARKED, Cut, Speaker
from ..questions.subjects import UnfitError
from ..questions.templates import Wordings
from .files import Question, Written, find_words, read_folder
from .formulas import Term
from .labels import choose_labels, relabelled

__all__ = ["as_written", "read_folder", "written_questions"]

_QUESTIONS_PER_SHEET = 4
_NOISY, _RELABELLED = 0.6, 0.35
_CUT, _REPLACED = 0.4, 0.45  # a sheet loses something; it has something else in its place
_UNANSWERED: dict[str, Any] = {"answer": [], "answer_type": "none", "scale": ""}


def written_questions(
    sheets: Sequence[Written], seed: int, *, held_out: bool = False
) -> Iterator[Example]:
    """Training examples without end. With `held_out`, on the sheets that training does not read."""
    rng, wordings = random.Random(seed), Wordings.load()
    sheets = [one for one in sheets if one.questions and one.is_reserved == held_out]
    if not sheets:
        use = "is reserved for calibration" if held_out else "is left for training"
        raise InputError(f"No written sheet with questions {use}. Give the folder more sheets.")
    piles: dict[int, list[Question]] = {}
    while True:
        for number in rng.sample(range(len(sheets)), len(sheets)):
            written = sheets[number]
            if not (pile := piles.get(number)):
                pile = piles[number] = rng.sample(written.questions, len(written.questions))
            piles[number] = pile[_QUESTIONS_PER_SHEET:]
            for question in pile[:_QUESTIONS_PER_SHEET]:
                with suppress(UnfitError):
                    yield from _varied(Speaker(rng, wordings, written.sheet), written, question)


def as_written(speaker: Speaker, question: Question, *, noisy: bool = False) -> Example:
    """An example of a question. One that no program answers is labelled as having no answer."""
    history, before = list[Example](), question.before
    while before:
        history.insert(0, _labels(speaker, before, noisy=False))
        before = before.before
    example = {"table": speaker.sheet.rows, "text": speaker.sheet.text, "history": history}
    return {**example, **_labels(speaker, question, noisy=noisy)}


def _varied(speaker: Speaker, written: Written, question: Question) -> list[Example]:
    """An example, and sometimes its twin, which differs only in what its sheet lacks."""
    examples = [as_written(speaker, question, noisy=speaker.chance(_NOISY))]
    # A text might still say what its table has lost.
    if question.programs and not (question.before or written.sheet.text) and speaker.chance(_CUT):
        speaker.cuts = _cuts(written, question.text, question.programs)
        with suppress(UnfitError):
            twin = {**_without_something(speaker, written, examples[0]["program"]), "text": []}
            examples.append(twin | {"question": examples[0]["question"]} | _UNANSWERED)
    if not speaker.chance(_RELABELLED):
        return examples
    # Where the sheet lacks what is asked, a label of another meaning might supply it.
    spare = written.swaps.keys() - question.labels if question.programs else ()
    labels = choose_labels(speaker, written.swaps, spare)
    return [{**example, "table": relabelled(example["table"], labels)} for example in examples]


def _without_something(speaker: Speaker, written: Written, program: str) -> Example:
    sheet, swaps = written.sheet, written.swaps
    others = [(c, new) for c in speaker.cuts if c.label in swaps for new in swaps[c.label].other]
    if not (others and speaker.chance(_REPLACED)):
        return gaps.without_something_named(speaker, program)
    cut, label = speaker.pick(others)
    return {
        "table": relabelled(sheet.rows, {cut.label: label}),
        "lacking": gaps.lacking(program, sheet, cut, is_removed=False),
    }


def _cuts(written: Written, text: str, programs: Sequence[Term]) -> list[Cut]:
    """What every program needs. A period that goes unsaid would only pass to its neighbour."""
    needs = [program.needs() for program in programs]
    cuts = [cut for cut in needs[0] if all(cut in others for others in needs)]
    periods = {cut.label for cut in cuts if find_periods(cut.label)}
    unsaid = periods if len(periods) > len(find_periods(text)) else ()
    return [cut for cut in cuts if cut.label not in (*written.implied, *unsaid)]


def _labels(speaker: Speaker, question: Question, *, noisy: bool) -> Example:
    speaker.begin()
    text, programs = question.text, question.programs or ()
    kept = question.before.quotes if question.before else []
    pointers = {words: f"k{place}" for place, words in enumerate(kept)}
    quotes = {term.token for program in programs for term in program.walk() if term.is_quoted}
    for words in sorted(quotes, key=lambda words: (-len(words), words)):
        hidden = MARKED.sub(lambda marked: "\0" * len(marked[0]), text)
        if match := find_words(words, hidden):
            text = text[: match.start()] + speaker.marked(words, words) + text[match.end() :]
            pointers[words] = speaker.pointer(words)
        elif words not in pointers:
            raise UnfitError
    if noisy:
        text = text if question.before else noise.embellished(speaker, text, (), is_number=False)
        text = noise.typed(speaker, text)
    spelt = (
        " ".join(pointers[term.token] if term.is_quoted else term.token for term in program.walk())
        for program in programs
    )
    text, program = speaker.settle(text, " | ".join(spelt))
    if not program:
        return {"question": text} | _UNANSWERED
    return {"question": text, "answer": [], "program": program, "scale": question.scale}
