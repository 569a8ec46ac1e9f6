"""FinQA (Chen et al., 2021), with its programs and percentages written as TAT-QA writes them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from . import fields
from .schema import Example, document_id

_OPERATORS = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/"}
# The first argument may be a row's name, with commas and brackets of its own.
_STEP = re.compile(r"(\w+)\((.+?), ?([^,()]+)\)(?:, ?|$)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)%?")
# The files repeat negatives and percentages as the report printed them: "-94 ( 94 )", "5% ( 5 % )".
_ECHO = re.compile(r"((?<![\d.])([\d.]+) ?%?) \( \2 %? ?\)")
_PERCENTAGE = re.compile(r"(\d+\.?\d*|\.\d+)[\s\\)]*(?:%|percent)")


def read_page(entry: fields.Record, question: str) -> Example:
    """An entry's table and text, with a question that has no labels yet."""
    table = fields.grid(entry, "table")
    text = fields.strings(entry, "pre_text") + fields.strings(entry, "post_text")
    return Example(
        id=fields.string(entry, "id", required=True),
        question=question,
        table=[[_ECHO.sub(r"\1", cell) for cell in row] for row in table],
        text=[_ECHO.sub(r"\1", sentence) for sentence in text],
        context=document_id(table, text),
    )


def read_entry(entry: fields.Record) -> Example:
    qa, table = fields.child(entry, "qa"), fields.grid(entry, "table")
    example = read_page(entry, fields.string(qa, "question", required=True))
    answer = fields.answer(qa, "exe_ans")
    if not answer:
        return example
    if not fields.is_number(qa["exe_ans"]):  # "yes" or "no"
        return replace(example, answer=answer, answer_type="span", answer_from=_source(qa))
    number, scale = _scaled(Decimal(answer[0]), written=str(qa.get("answer")))
    return replace(
        example,
        answer=[fields.plain(number)],
        scale=scale,
        derivation=derivation_of(fields.string(qa, "program"), table),
        answer_type="arithmetic",
        answer_from=_source(qa),
    )


def _scaled(result: Decimal, written: str) -> tuple[Decimal, str]:
    """The program's result as a percentage, where the written answer is one."""
    percentage = _PERCENTAGE.search(written)
    if percentage is None:
        return result, ""
    # Most programs stop at the ratio, but some multiply by 100 themselves. The written figure is
    # often rounded or wrong in sign, so it only chooses between the two.
    size = Decimal(percentage[1])
    return min(result * 100, result, key=lambda number: abs(abs(number) - size)), "percent"


def _source(qa: fields.Record) -> str:
    """The official files name their evidence "table_3" or "text_0"; some copies have flags."""
    evidence = fields.child(qa, "gold_inds") if qa.get("gold_inds") else {}
    return "-".join(
        source
        for source in ("table", "text")
        if qa.get(f"uses_{source}") or any(name.startswith(source) for name in evidence)
    )


def derivation_of(
    program: str, table: list[list[str]], known: Mapping[str, str] | None = None
) -> str:
    """The program's last step in infix form, or "" if it needs more than + - * and /.

    An earlier step whose infix form is `known` is written as the number given there.
    """
    steps: dict[str, str | None] = {}
    result, known = None, known or {}
    for index, (operation, *arguments) in enumerate(_STEP.findall(program)):
        if operation in _OPERATORS:
            left, right = (steps.get(argument) or _literal(argument) for argument in arguments)
            result = _combine(operation, left, right)
        elif operation in ("table_sum", "table_average"):
            result = _aggregate(operation, arguments[0], table)
        else:
            result = None
        steps[f"#{index}"] = result and known.get(result, result)
    return result or ""


def _literal(argument: str) -> str | None:
    number = argument.strip().replace("const_m", "-").removeprefix("const_")
    return number if _NUMBER.fullmatch(number) else None


def _combine(operation: str, left: str | None, right: str | None) -> str | None:
    if left is None or right is None:
        return None
    first, second = (text if _NUMBER.fullmatch(text) else f"({text})" for text in (left, right))
    return f"{first} {_OPERATORS[operation]} {second}"


def _aggregate(operation: str, name: str, table: list[list[str]]) -> str | None:
    """Spell out the sum or mean of a row. Of rows with one name, FinQA means the last."""
    cells = {row[0]: row[1:] for row in table if row}.get(name)
    if not cells:
        return None
    # A cell may repeat its number in brackets: "$ -9457 ( 9457 )".
    total, *rest = (_literal(re.sub(r"[$,]|\(.*", "", cell)) for cell in cells)
    for term in rest:
        total = _combine("add", total, term)
    if operation == "table_sum":
        return total
    return _combine("divide", total, _literal(str(len(cells))))
