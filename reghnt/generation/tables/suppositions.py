"""A given calculation on a real table, under the supposition that one of its figures differs."""

import random
from collections.abc import Iterator, Mapping
from typing import Any

from processing_reghnt.base import Example
from processing_reghnt.programs.gold.derivation import Literal, Shape, literals, read_derivation
from processing_reghnt.programs.operators import Operator
from processing_reghnt.tables.structure import Cell
from processing_reghnt.text.scales import Scale

from ..questions import noise
from ..questions.kinds.suppositions import member_name, otherwise
from ..questions.speaker import Speaker
from ..questions.subjects import Figure, UnfitError, require, symbol
from ..questions.templates import Wordings
from ..sheets.sheet import Measure, Sheet
from .facts import Facts


def supposed(example: Example, facts: Facts, wordings: Wordings, rng: random.Random) -> Example:
    if not (shape := read_derivation(example["derivation"], brackets_negate=False)):
        raise UnfitError
    names = {c: (s, period) for s, cells in facts.series.items() for period, c in cells.items()}
    cells = {literal: _only_cell(literal, facts, names) for literal in literals(shape)}
    require(len(set(cells.values())) == len(cells) > 1)
    literal, cell = rng.choice([*cells.items()])
    unit = facts.exhibit.unit(cell)
    require(unit is not Scale.PERCENT)
    scale: Any = unit or ""
    sheet = Sheet(example["table"], [], scale, "$", "", "", "key_figures", ())
    speaker, (subject, period) = Speaker(rng, wordings, sheet), names[cell]
    is_one_subject = len({names[one][0] for one in cells.values()}) == 1
    name = member_name(speaker, subject.phrase(rng), period, is_alone=is_one_subject)
    clause, figure = otherwise(speaker, name, Figure(symbol(cell), literal.value), Measure(()))
    leaves = {one: symbol(place) for one, place in cells.items()} | {literal: figure.program}
    tokens = [*_spelt(shape, leaves)]
    # An average would count both terms of a sum.
    require(Operator.AVG not in tokens or not figure.program.startswith(Operator.ADD))
    question = noise.supposing(speaker, example["question"].strip(), clause)
    question, program = speaker.settle(question, " ".join(tokens))
    labels = {"answer": [], "program": program, "scale": example["scale"]}
    return {"table": example["table"], "text": example["text"], "question": question, **labels}


def _only_cell(literal: Literal, facts: Facts, among: Mapping[Cell, object]) -> Cell:
    found = [cell for cell in among if facts.value(cell) == literal.value]
    require(len(found) == 1)
    return found[0]


def _spelt(shape: Shape | Literal, leaves: Mapping[Literal, str]) -> Iterator[str]:
    if isinstance(shape, Literal):
        yield leaves[shape]
        return
    require(shape.operator is not Operator.NEGATE)
    for place, operand in enumerate(shape.operands, 1):
        if place < len(shape.operands):
            yield shape.operator.value
        yield from _spelt(operand, leaves)
    if not shape.operands:
        yield shape.operator.value
