"""Runs a program: its value, the working that shows how, and its evidence."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..errors import ExecutionError
from ..graphs.derived import Derived
from ..graphs.graph import Graph, Node
from ..text.numerals import write_number
from ..text.scales import FACTORS, Scale
from .evaluation import Evaluator, is_factor, rescale
from .evidence import Evidence, evidence_of, in_document, key_of
from .operators import CHOSEN, LINES, RANKS_OF_SET, Operator, Slot, Type
from .program import Program, Tree, nodes_of, root_of
from .spans import Span
from .steps import Step
from .units import amounts_of, conversions, in_ones, stated_unit


@dataclass(frozen=True)
class Result:
    """What a program gives.

    Attributes:
        working: The executed tree.
        items: The labels and figures of a breakdown or a ranking, in its own order.
        truth: The answer to a question that asks for yes or no.
    """

    type: str
    scale: Scale = Scale.NONE
    value: float | None = None
    expression: str | None = None
    spans: list[Span] = field(default_factory=list)
    evidence: list[Evidence] = field(default_factory=list)
    working: Step | None = None
    program: Program | None = None
    items: Sequence[tuple[str, float]] = ()
    truth: bool | None = None


def execute(
    program: Program, scale: Scale, graph: Graph, evaluator: Evaluator | None = None
) -> Result:
    """Run a program whose answer is thought to be in `scale`.

    A ratio is multiplied by 100 when the scale is percent. Operands in different units are brought
    to one. A scale that is written beside an extracted number overrules `scale`. Programs that
    share an `evaluator` work out each range once. One that needs a blank cell gives no answer.
    """
    if any(node.is_blank for node in nodes_of(program)):
        return Result("none", program=program)
    evaluator = evaluator or Evaluator(graph.query.terms)
    if isinstance(program, Node) and isinstance(program.exhibit, Derived):
        if program.passage.cell not in program.exhibit.derivations:
            raise ExecutionError("a label that the document does not print")
        return _calculate(program, scale if program.unit is None else program.unit, evaluator)
    is_calculation = root_of(program) is Slot.ARITHMETIC
    return (_calculate if is_calculation else _extract)(program, scale, evaluator)


def in_stated_unit(result: Result) -> Result:
    """An amount without a scale, with the one that the document states for all its figures."""
    if result.scale or result.items or not (result.program and result.working):
        return result
    if result.type == "arithmetic" and not result.working.is_ratio:
        return replace(result, scale=stated_unit(amounts_of(result.program)))
    if result.type in ("span", "multi-span"):
        unit = stated_unit(span.first for span in result.spans)
        return replace(result, scale=_written_scale(result.spans, unit))
    return result


def _calculate(program: Program, scale: Scale, evaluator: Evaluator) -> Result:
    evaluator.factors, scale = conversions(program, scale)
    evaluator.scale = scale
    step = evaluator.step(program, Slot.NUMBER)
    kind = step.operator.definition.result if step.operator else Type.NUMBER
    is_fraction = (step.is_ratio or is_factor(step)) and not step.is_percent
    if kind is Type.NUMBER and scale is Scale.PERCENT and is_fraction:
        step = rescale(step, 100)
    if not (math.isfinite(step.value) and (evidence := evidence_of(step))):
        raise ExecutionError("no value that rests on the document")
    shown = step.expression, list[Span](), evidence, step, program
    if kind is Type.TRUTH:
        return Result("boolean", Scale.NONE, None, *shown, truth=step.value)
    if kind is Type.TALLY:
        return Result("count", Scale.NONE, int(step.value), *shown)
    return Result("arithmetic", scale, float(write_number(step.value)), *shown)


def _extract(program: Program, scale: Scale, evaluator: Evaluator) -> Result:
    is_choice = isinstance(program, Tree) and program.operator.definition.result in CHOSEN
    evaluator.factors = in_ones(program) if is_choice else {}
    step = evaluator.step(program, Slot.EXTRACTION)
    kind = step.operator.definition.result if step.operator else Type.SPAN
    spans, further = evaluator.spans(step), evidence_of(step)
    if len(set(map(key_of, spans))) < len(spans) and not further:
        raise ExecutionError("a span listed twice")
    items: list[tuple[str, float]] = []
    if kind is Type.BREAKDOWN:
        factor = 100 if scale is Scale.PERCENT and step.is_ratio else 1
        values = (float(write_number(value * factor)) for value in step.value.values)
        items = list(zip((" ".join(span.text.split()) for span in spans), values, strict=True))
        is_stated = step.value.unit is Scale.PERCENT or step.value.unit in FACTORS
        is_counted = any(inner.operator is Operator.COUNT_BY for inner in step.walk())
        scale = step.value.unit if is_stated and not (step.is_ratio or is_counted) else scale
        spans = sorted(spans, key=lambda span: span.first.passage.cell or (0, 0))
    expression = step.expression if _has_working(step, kind, further) else None
    if step.operator in RANKS_OF_SET:
        further = [item for item in further if item not in spans]
    shown = expression, spans, [*in_document(spans), *further], step, program
    if kind is Type.LENGTH:
        return Result("count", Scale.NONE, len(spans), *shown)
    if not spans:
        raise ExecutionError("nothing meets the condition")
    if items:
        return Result("multi-span", scale, None, *shown, items=items)
    scale = _written_scale(spans, scale)
    if len(spans) > 1:
        return Result("multi-span", scale, None, *shown)
    return Result("span", scale, spans[0].number.value if spans[0].number else None, *shown)


def _has_working(step: Step, kind: Type, evidence: Sequence[Evidence]) -> bool:
    """Spans have no expression, nor have the labels that are picked straight from a line."""
    if kind is Type.LENGTH:
        return step.inputs[0].operator in (Operator.ABOVE, Operator.BELOW)
    plain = (Operator.ARGMIN, Operator.ARGMAX, Operator.ABOVE, Operator.BELOW)
    is_plain = step.operator in plain and step.inputs[0].operator in LINES
    return bool(evidence) and not is_plain and step.operator is not Operator.JOIN


def _written_scale(spans: Sequence[Span], scale: Scale) -> Scale:
    numbers = (span.number for span in spans)
    written = {number.scale for number in numbers if number and not number.may_be_year}
    return Scale.NONE if len(written) != 1 else written.pop() or scale
