"""Numbers as running prose writes them: "three", "two hundred", "21st", "1960s", "20km"."""

import re

from .numerals import DecimalMark, Number, parse_number

_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_SMALL = f"{_UNITS}|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_VALUES = {word: value for value, word in enumerate(["zero", *_SMALL.split("|")])} | {
    word: 10 * tens for tens, word in enumerate(_TENS.split("|"), 2)
}
_BELOW_100 = rf"(?:(?:{_TENS})(?:[- ](?:{_UNITS}))?|{_SMALL})\b"
COMPOUND = (
    rf"(?ai:(?:{_SMALL})[- ]hundred\b(?:(?: and)? {_BELOW_100})?|(?:{_TENS})[- ](?:{_UNITS})\b)"
)
LENGTHS = ("m", "mm", "mil")  # These are millions only beside a currency.
_COMPOUND = re.compile(COMPOUND)
_WITH_SUFFIX = re.compile(r"([\d.,]*\d)(['’]?s|[a-z]{1,2}|mil|yds?|yards?|°[CF]?)")


def read_number_word(text: str, decimal: DecimalMark = ".") -> Number | None:
    """The number that one word of prose stands for, or `None`."""
    if (word := text.lower()) in _VALUES or _COMPOUND.fullmatch(word):
        value = 0
        for part in re.split("[- ]", word):
            value = value * 100 if part == "hundred" else value + _VALUES.get(part, 0)
        return Number(float(value))
    match = _WITH_SUFFIX.fullmatch(text)
    if not (match and match[2] in LENGTHS) and (number := parse_number(text, decimal)):
        return number
    return match and parse_number(match[1], decimal)
