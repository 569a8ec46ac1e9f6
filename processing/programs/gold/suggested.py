"""The programs that an example brings with it. They are kept only if they give its answer.

` | ` parts programs that are equally right, and ` || ` those that serve if none before them does.
"""

from collections.abc import Hashable, Iterator, Sequence

from ...errors import ExecutionError
from ...graphs.graph import Graph
from ...text.numerals import parse_number
from ...text.periods import find_periods
from ...text.scales import Scale
from ..executor import Result, execute
from ..program import Program
from .arithmetic import Target
from .notation import read_programs
from .shortcuts import shortened


def suggested(
    text: str, answer: Sequence[str], scale: Scale, graph: Graph
) -> Iterator[tuple[list[Program], Scale]]:
    """Programs with their scale, the best first. Without an `answer` they are taken on trust."""
    for spelling in text.split(" || "):
        programs = read_programs(spelling, graph)
        if not answer:
            programs = [
                *dict.fromkeys([*(shortened(p, scale, graph) for p in programs), *programs])
            ]
        # A percentage may be given without its scale.
        for tried in [scale] if scale else [scale, Scale.PERCENT]:
            if kept := [p for p in programs if not answer or _gives(p, answer, tried, graph)]:
                yield kept, tried


def _gives(program: Program, answer: Sequence[str], scale: Scale, graph: Graph) -> bool:
    try:
        result = execute(program, scale, graph)
    except ExecutionError:
        return False
    is_figure = graph.question.prose and result.value is not None and answer[0].isdigit()
    if result.spans and result.type != "count" and not is_figure:
        return {_key(span.text) for span in result.spans} == set(map(_key, answer))
    return len(answer) == 1 and _has_value(result, answer[0], scale)


def _has_value(result: Result, answer: str, scale: Scale) -> bool:
    if result.value is None:
        return answer.casefold() == ("yes" if result.truth else "no")
    number = parse_number(answer)
    return number is not None and Target(number.value, scale).is_near(result.value)


def _key(text: str) -> Hashable:
    """What two spellings share: "1,200" and "$1200", or "2024-04" and "April 2024"."""
    if number := parse_number(text):
        return number.value
    match find_periods(text):
        case [whole] if whole.end - whole.start == len(text.strip()):
            return whole.period.year if whole.period.is_named_year else whole.period.sort_key
    return "".join(text.casefold().split())
