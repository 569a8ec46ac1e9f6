"""Gold programs from an example's answer and derivation. One is kept if it gives the answer."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ...graphs.graph import Graph
from ...graphs.links import Links, find_links
from ...text.numerals import parse_number
from ...text.scales import Scale
from ..program import Program
from .arithmetic import Target, from_derivation, from_search
from .extraction import counts, spans
from .ranking import plausibility
from .suggested import suggested

MAX_PROGRAMS = 4


class Gold(NamedTuple):
    """The programs that give an answer, the likeliest first, and the answer's scale."""

    programs: list[Program]
    scale: Scale


def find_gold(example: Mapping[str, Any], graph: Graph, links: Links | None = None) -> Gold:
    """The gold programs of a row of `load_examples`. There are none if no program fits."""
    scale = Scale(example.get("scale") or "")
    if example.get("program"):
        checked = suggested(example["program"], example.get("answer") or [], scale, graph)
        programs, scale = next(checked, ([], scale))
        return Gold(programs[:MAX_PROGRAMS], scale)
    links = links or find_links(graph)
    for found in _attempts(example, scale, graph, links):
        if found := [gold for gold in found if gold.programs]:
            best = max(found, key=lambda gold: plausibility(gold.programs[0], links))
            return Gold(best.programs[:MAX_PROGRAMS], best.scale)
    return Gold([], scale)


def _attempts(
    example: Mapping[str, Any], scale: Scale, graph: Graph, links: Links
) -> Iterator[list[Gold]]:
    """The ways to reach an answer, the surest first. Each gives rival readings of it."""
    answer, kind = example.get("answer") or [], example.get("answer_type")
    derivation, source = example.get("derivation") or "", example.get("answer_from") or ""
    if kind == "count":
        yield [Gold(counts(derivation, answer, source, graph, links), scale)]
        return
    targets = []
    if number := parse_number(answer[0]) if len(answer) == 1 else None:
        scale = scale or number.scale
        # A percentage may be given without its scale.
        targets = [Target(number.value, s) for s in ([scale] if scale else [scale, Scale.PERCENT])]
    is_calculation = kind == "arithmetic" and any(sign in derivation[1:] for sign in "+-*/")
    if is_calculation:
        for target in targets:
            yield [Gold(from_derivation(derivation, target, graph, links), target.scale)]
    elif answer:
        found = spans(answer, source, bool(derivation), graph, links)
        if kind == "arithmetic" and targets and not source:  # "1,200" is no part of "41,200".
            found = [program for program in found if targets[0].is_quoted_by(program, graph)]
        yield [Gold(found, scale)]
    # A benchmark's span that is not in the graph was left unread; it is no sum of other numbers.
    if not (source and kind == "span"):
        yield [Gold(from_search(target, graph, links), target.scale) for target in targets]
