"""The text of an answer, in the unit and to the places that its question asks for."""

import math
import re

from ..text.currencies import CURRENCY
from ..text.number_words import read_number_word
from ..text.numerals import parse_number
from ..text.scales import FACTORS, Scale
from .executor import Result
from .spans import Span

_UNIT = re.compile(rf"\bin (?:{CURRENCY} ?)?(?i:(thousand|million|billion)s)\b")
_PLACES = re.compile(r"\b(\d|[a-z]+) ?(?:decimals?\b|d\.?p\b)|\bnearest (?:whole|integer)\b", re.I)


def _with_scale(text: str, scale: Scale) -> str:
    return f"{text}%" if scale is Scale.PERCENT else f"{text} {scale}".rstrip()


def write_amount(value: float, scale: Scale) -> str:
    # Two decimals, and more for a small value, so that it keeps two significant digits.
    places = min(max(2, 1 - math.floor(math.log10(abs(value) or 1))), 12)
    return _with_scale(f"{value:,.{places}f}".rstrip("0").rstrip("."), scale)


def display(result: Result, question: str) -> str:
    if asked := _as_asked(result, question):
        return asked
    if result.truth is not None:
        return "yes" if result.truth else "no"
    if result.items:
        return "; ".join(
            f"{label}: {write_amount(value, result.scale)}" for label, value in result.items
        )
    if result.type in ("arithmetic", "count"):
        return write_amount(result.value or 0.0, result.scale)
    texts = []
    for span in result.spans:
        written, text = _writes_scale(span), " ".join(span.text.split())
        if span.number and not written:
            multiple = span.number.multiple
            text = f"{text} {multiple}" if multiple else _with_scale(text, result.scale)
        texts.append(text)
    return ", ".join(texts)


def _writes_scale(span: Span) -> bool:
    """Whether a span's own text gives its scale."""
    number = parse_number(span.text)
    return bool(number and number.scale)


def _as_asked(result: Result, question: str) -> str | None:
    """One amount, if the question asks for another unit than its own or for a rounding."""
    if result.value is None or result.type == "count":
        return None
    if result.spans and (number := result.spans[0].number) and number.may_be_year:
        return None
    value, scale = result.value, result.scale
    if (unit := _UNIT.search(question)) and scale is not Scale.PERCENT:
        asked = Scale(unit[1].lower())
        # A small figure whose table states no unit is likely in the asked one already.
        if scale in FACTORS or abs(value) >= FACTORS[asked] / 10:
            value, scale = value * FACTORS.get(scale, 1) / FACTORS[asked], asked
    rounding = _PLACES.search(question)
    if rounding and (places := read_number_word(rounding[1] or "0")) and places.value < 10:
        return _with_scale(f"{value:,.{int(places.value)}f}", scale)
    return None if scale is result.scale else write_amount(value, scale)
