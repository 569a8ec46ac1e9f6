"""Further training examples, made from the tables of the given ones."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from processing_reghnt.base import Example
from processing_reghnt.documents.document import Document
from processing_reghnt.errors import InputError
from processing_reghnt.readers import as_paragraphs, as_table
from processing_reghnt.request import as_sources

from ..questions.subjects import UnfitError
from ..questions.templates import Wordings
from .facts import Facts
from .questions import ask
from .suppositions import supposed
from .tables import mirror, redraw

_QUESTIONS_PER_TABLE = 3
_TRIES_PER_EXAMPLE = 50


def generate_examples(
    examples: Sequence[Example], *, questions: int, mirrored: int, mismatched: int, seed: int
) -> list[Example]:
    """New examples of three kinds.

    Args:
        questions: How many to write from templates, with known programs or with none.
        mirrored: How many given questions to repeat on their table with its columns reversed.
        mismatched: How many given questions to ask of another document, where they have no answer.
    """
    if (questions or mirrored or mismatched) and len(examples) < 2:
        raise InputError("Generating examples needs at least two training examples.")
    rng = random.Random(seed)
    made: list[Example] = []
    for make, count in ((_written, questions), (_mirrored, mirrored), (_mismatched, mismatched)):
        tries = (rng.sample(examples, 2) for _ in range(count * _TRIES_PER_EXAMPLE))
        made += islice((new for one, other in tries for new in make(one, other, rng)), count)
    return [{**example, "id": f"generated-{number}"} for number, example in enumerate(made)]


def supposed_examples(examples: Sequence[Example], count: int, seed: int) -> list[Example]:
    """At most so many of the given calculations, each with one of its figures otherwise."""
    rng, wordings, made = random.Random(seed), Wordings.load(), list[Example]()
    fitting = [e for e in examples if e["derivation"] and e["answer_from"] == "table"]
    for example in rng.sample(fitting * 2, len(fitting) * 2):
        if len(made) == count:
            break
        document = _read(example["table"], example["text"])
        if document.exhibits and not document.exhibits[0].table.origins:
            with suppress(UnfitError):
                made.append(supposed(example, Facts(document), wordings, rng))
    return made


def _read(table: Any, text: Any) -> Document:
    return Document(as_sources(as_table(table)), as_paragraphs(text))


def _written(example: Example, other: Example, rng: random.Random) -> Iterator[Example]:
    document = _read(example["table"], example["text"])
    if not document.exhibits or document.exhibits[0].table.origins:  # Its cells may have moved.
        return
    # Templates ask of the table, so a few sentences do, and they make for a small graph.
    stating = [sentence for sentence in document.sentences if any(sentence.units)]
    some = rng.sample(document.sentences, min(rng.choice((0, 0, 1)), len(document.sentences)))
    table, text = example["table"], [s.text for s in stating[:1] or some]
    if rng.random() < 0.6:
        table, text = redraw(Facts(document), rng), []
    if not table:
        return
    facts = Facts(_read(table, text))
    strangers = [row[0] for row in other["table"] if row]
    for _ in range(_QUESTIONS_PER_TABLE):
        if question := ask(facts, strangers, rng):
            yield {"table": table, "text": text, **question}


def _mirrored(example: Example, _: Example, rng: random.Random) -> Iterator[Example]:
    if example["answer_from"] != "text" and (table := mirror(example["table"])):
        yield {**example, "table": table}


def _mismatched(example: Example, other: Example, rng: random.Random) -> Iterator[Example]:
    if example["context"] != other["context"]:
        has_text = rng.random() < 0.8 or not other["table"]
        document = {"table": other["table"], "text": other["text"] if has_text else []}
        document["entities"] = other.get("entities")
        yield {"question": example["question"], **document, "answer": [], "answer_type": "none"}
