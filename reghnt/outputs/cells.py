"""Text and answers as the cells of a spreadsheet."""

import re
from collections.abc import Mapping
from typing import Any

from processing_reghnt.programs.answers import Answer
from processing_reghnt.text.scales import FACTORS

# What would break a row, or the XML of a workbook.
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_NEGATIVE_NUMBER = re.compile(r"-[\d,.]+%?")


def one_line(text: str) -> str:
    return _UNWRITABLE.sub(" ", text)


def csv_text(text: str) -> str:
    """Text on one line, after an apostrophe if a spreadsheet would take it for a formula."""
    text = one_line(text)
    return f"'{text}" if _FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text) else text


def in_ones(answer: Answer) -> int | float | str:
    """A number without its scale, as 100118000000 or 32.05 for a percentage; else the text."""
    if answer["value"] is None:
        return answer["answer"]
    value = float(f"{answer['value'] * FACTORS.get(answer['scale'], 1):.15g}")
    return int(value) if value.is_integer() and abs(value) < 1e15 else value


def cite(answer: Answer) -> str:
    """Each piece of evidence with its place: `515 (10-k.pdf, page 32, Revenue, 2024, cell B3)`."""
    return "; ".join(f"{item['text']} ({', '.join(_place(item))})" for item in answer["evidence"])


def _place(item: Mapping[str, Any]) -> list[str]:
    named = ("file", "sheet", "page", "title", "label", "period", "cell")
    counted = ("paragraph",) if "cell" in item else ("paragraph", "row", "column")
    return [
        f"{key} {item[key]}" if key in ("page", "sheet", "cell") else item[key]
        for key in named
        if item.get(key)
    ] + [f"{key} {item[key] + 1}" for key in counted if item.get(key) is not None]
