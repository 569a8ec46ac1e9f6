"""Gold programs from an example's answer and derivation. One is kept if it gives the answer."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..graph import Graph
from ..links import Links
from ..numerals import parse_number
from ..program import Program
from ..scales import Scale
from .arithmetic import Target, from_derivation, from_search
from .extraction import counts, spans
from .notation import read_program

MAX_PROGRAMS = 4


class Gold(NamedTuple):
    """The programs that give an answer, the likeliest first, and the answer's scale."""

    programs: list[Program]
    scale: Scale


def find_gold(example: Mapping[str, Any], graph: Graph, links: Links) -> Gold:
    """The gold programs of a row of `load_examples`. There are none if no program fits."""
    scale = Scale(example.get("scale") or "")
    if example.get("program"):
        program = read_program(example["program"], graph)
        return Gold([program] if program else [], scale)

    answer, kind = example["answer"], example.get("answer_type")
    derivation, source = example.get("derivation") or "", example.get("answer_from") or ""
    number = parse_number(answer[0]) if len(answer) == 1 else None
    programs: list[Program] = []
    if kind == "count":
        programs = counts(derivation, answer, source, graph, links)
    elif number and kind == "arithmetic" and derivation:
        target = Target(number.value, scale or number.scale)
        programs = from_derivation(derivation, target, graph, links)
        if not programs and not target.scale:
            # A percentage may be given without its scale.
            target = Target(number.value, Scale.PERCENT)
            programs = from_derivation(derivation, target, graph, links)
        scale = target.scale if programs else scale
    is_calculation = kind == "arithmetic" and any(sign in derivation[1:] for sign in "+-*/")
    if not programs and answer and kind != "count" and not is_calculation:
        programs = spans(answer, source, bool(derivation), graph, links)
        scale = scale or (number.scale if number else scale)
    if not programs and number and kind != "count" and not (source and kind == "span"):
        for guess in [scale or number.scale] if scale or number.scale else (scale, Scale.PERCENT):
            if programs := from_search(Target(number.value, guess), graph, links):
                return Gold(programs[:MAX_PROGRAMS], guess)
    return Gold(programs[:MAX_PROGRAMS], scale)
