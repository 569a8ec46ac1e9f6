"""The benchmarks' official formats for a prediction: written from an answer, and read back."""

import re
import reprlib
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from processing_reghnt.errors import InputError
from processing_reghnt.text.currencies import CURRENCY
from processing_reghnt.text.number_words import read_number_word
from processing_reghnt.text.numerals import write_number
from processing_reghnt.text.scales import FACTORS

from ..data.fields import plain
from ..data.schema import SCALES, carries_scale

_FIGURE = re.compile(rf"(?:{CURRENCY} ?)?[\d.,]+(?: ?(?:%|{CURRENCY}))?")


def write_tatqa(answer: Mapping[str, Any]) -> list[Any]:
    """An answer as `[answer, scale]`."""
    if answer["type"] == "none":
        return ["", ""]
    if answer["type"] == "boolean":
        return [[answer["answer"]], ""]
    # Numbers go as strings, because the scorer takes a bare 0 for no answer.
    if answer["type"] == "count":
        return [str(round(answer["value"])), ""]
    if answer["type"] == "arithmetic":
        # Four decimals are all that the scorer reads. It then rounds to two, and -0.00 is not 0.
        value = round(answer["value"], 4)
        return [plain(value) if round(value, 2) else "0", answer["scale"]]
    # The scorer would apply the scale of "$23 million" twice.
    spans = list(answer["spans"])
    return [spans, "" if any(map(carries_scale, spans)) else answer["scale"]]


def write_drop(answer: Mapping[str, Any]) -> str | list[str]:
    """An answer as a string, or as a list of them for several spans."""
    if answer["type"] == "none":
        return ""
    if answer["type"] == "boolean":
        return answer["answer"]
    if answer["type"] == "count":
        return str(round(answer["value"]))
    if answer["type"] == "arithmetic":
        return _digits(answer["value"], FACTORS.get(answer["scale"], 1))
    if answer["type"] == "multi-span":
        return list(answer["spans"])
    # The scorer reads neither "12.5%" nor "three" as the number that the gold answer is.
    text = answer["spans"][0]
    is_word = text[:1].isalpha() and read_number_word(text)
    is_number = answer["value"] is not None and (is_word or _FIGURE.fullmatch(text.strip()))
    return _digits(answer["value"]) if is_number else text


def read_tatqa(prediction: Any) -> dict[str, Any]:
    """A prediction as the TAT-QA metric takes it."""
    if not isinstance(prediction, list | tuple) or len(prediction) != 2:
        raise _malformed("[answer, scale]", prediction)
    answer, scale = prediction
    if scale not in SCALES:
        raise _malformed(f"a scale among {SCALES}", scale)
    items = _items(answer)
    # By the benchmark's rule a bare 0 is no answer, though "0" and [0] are.
    return {"answer": items if answer else [], "scale": scale}


def read_drop(prediction: Any) -> list[str]:
    """A prediction as the DROP metric takes it."""
    return _items(prediction)


def _items(answer: Any) -> list[str]:
    if answer is None:
        return []
    items = answer if isinstance(answer, list | tuple) else [answer]
    if any(isinstance(item, bool) or not isinstance(item, str | int | float) for item in items):
        raise _malformed("a string, a number or a list of them", answer)
    return [str(item) for item in items]


def _digits(value: float, factor: float = 1) -> str:
    """Rounded before it is scaled, because in floats 100 - 99.9 is 0.09999999999999432."""
    return plain(Decimal(write_number(round(value, 8))) * int(factor))


def _malformed(expected: str, found: Any) -> InputError:
    return InputError(f"expected {expected}, not {reprlib.repr(found)}")
