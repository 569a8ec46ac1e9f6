"""Numbers as running prose writes them: "three", "21st", "1960s", "20km"."""

import re

from .numerals import Number, parse_number
from .table import Decimal

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)
}
COMPOUND = rf"(?i:(?:{_TENS.replace(' ', '|')})-(?:{'|'.join(_SMALL.split()[1:10])}))\b"
_WITH_SUFFIX = re.compile(r"([\d.,]*\d)(?:['’]?s|[a-z]{1,2}|yds?|yards?|°[CF]?)")


def read_number_word(text: str, decimal: Decimal = ".") -> Number | None:
    """The number that one word of prose stands for, or `None`."""
    if (word := text.lower()) in _VALUES or re.fullmatch(COMPOUND, word):
        return Number(float(sum(_VALUES[part] for part in word.split("-"))))
    if number := parse_number(text, decimal):
        return number
    match = _WITH_SUFFIX.fullmatch(text)
    return match and parse_number(match[1], decimal)
