"""Numbers as reports write them."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

import numpy as np

from .currencies import CURRENCY, RUPEE
from .scales import (
    CRORE,
    FACTORS,
    LAKH,
    MULTIPLES,
    SCALE_WORDS,
    TRILLION,
    Multiple,
    Scale,
)

DecimalMark = Literal[".", ","]


class Number(NamedTuple):
    """A number with the marks written beside it. `value` is in units of `scale`.

    "4.5 crore" has the value 45 and the scale million, and keeps "crore" as its `multiple`.
    """

    value: float
    scale: Scale = Scale.NONE
    currency: bool = False
    may_be_year: bool = False
    multiple: str | None = None

    @property
    def in_ones(self) -> float:
        """The value with thousands, millions or billions multiplied out."""
        return self.value * FACTORS.get(self.scale, 1)

    def counting(self, multiple: Multiple) -> "Number":
        """So many lakhs, crores or trillions."""
        value = float(f"{self.value * multiple.factor:.15g}")
        return Number(value, multiple.scale, self.currency, False, multiple.name)


_MINUS = "-−–‒"
_GAP = " \u00a0\u202f\u2009'’"
_SUFFIX = "|".join(sorted(SCALE_WORDS, key=len, reverse=True))
_MEASURE = r"pp|p|c|x|¢|pts?\.?|ppts?|points?|bps|cents?|pence|years?|months?|days?|times"
_FOOTNOTE = r"\((?:note )?\w{1,2}(?:, ?\w{1,2})*\)|\[\w{1,2}\]|[*†‡¹²³⁴⁵⁶⁷⁸⁹⁰]"
_NUMBER = re.compile(
    rf"""
    (?P<before>(?:[\s(+{re.escape(_MINUS)}]|{CURRENCY}){{0,24}})
    (?P<digits>\d(?:[\d.,]|[{_GAP}](?=\d{{3}}(?!\d)))*(?<![.,])|[.,]\d+)
    (?P<exponent>[eE][+-]?\d{{1,2}})?
    (?P<after>(?:[\s)]|{CURRENCY}|(?:(?i:{_SUFFIX}|{_MEASURE})|(?<=\d)B)(?![A-Za-z]))*)
    (?P<minus>[{re.escape(_MINUS)}])?
    (?:\s*(?:{_FOOTNOTE.replace(" ", "[ ]")}))*
    (?:(?<=\s)(?:(?P<flag>[a-z]{{1,2}})|\d))?
    """,
    re.VERBOSE,
)
_CURRENCY = re.compile(CURRENCY)
_PLAIN = re.compile(r"-?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?")
_EITHER_WAY = re.compile(r"\D{0,4}[1-9]\d{0,2}[.,]\d{3}\D{0,4}")
_WRITTEN = {
    mark: re.compile(
        rf"(?:0|[1-9]\d*|[1-9]\d{{0,2}}(?:(?:[{group}]\d\d)*|(?:[{group}]\d{{3}})*)[{group}]\d{{3}})?"
        rf"(?:[{mark}]\d+)?"
    )
    for mark, group in ((".", "," + _GAP), (",", "." + _GAP))
}
_DASH = re.compile(rf"(?:{CURRENCY})?\s*[—―{re.escape(_MINUS)}]{{1,2}}\s*(%?)|(?i:nil)")
_BLANK = re.compile(
    r"n[./]? ?[am]\.?|nan|-?inf|none|null|#[a-z/0]+[!?]?|[*:.~^…]+|[-_=—–]{3,}|\((?:x|na)\)", re.I
)
_HEADER_UNIT = re.compile(rf"\s+(?:{CURRENCY}|%)")  # as in the header "2019 €m"
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_UNKNOWN_SCALES = ("t", "tn", "tr", "cr", "dr", "l", "md")
_WORD_AFTER = re.compile(
    rf"(?<=[\d)]) ?({'|'.join(MULTIPLES)}|tn|tr?|l|crs?|dr)\b\.?"
    rf"(?=\)?(?: ?(?:{CURRENCY}|{_FOOTNOTE}))*$)",
    re.I,
)
_SIDE_BEFORE = re.compile(r"(Dr|Cr|DR|CR)\.? (?=\D{0,4}\d)")
_DEBIT = re.compile(r"[\d)] ?dr\.?$|^dr\.? \D{0,4}\d[\d.,]*$", re.I)
_LONGEST_NUMBER = 64


def _readings(digits: str) -> list[DecimalMark]:
    """The decimal marks under which these digits are well formed."""
    marks: tuple[DecimalMark, ...] = (".", ",")
    return [mark for mark in marks if _WRITTEN[mark].fullmatch(digits)]


def _may_be_year(digits: str) -> bool:
    return len(digits) == 4 and digits.isdigit() and "1900" <= digits <= "2100"


def parse_number(
    text: str, decimal: DecimalMark = ".", *, is_ledger: bool = False
) -> Number | None:
    """The number that a person reads in `text`, or `None` if it is anything but one number.

    `decimal` settles only what can be read both ways, such as `1,234`. As on a bank statement, a
    credit (`Cr`) is positive and a debit (`Dr`) negative. In a ledger, `Cr` is never crore.
    """
    text = text.strip()
    if len(text) > _LONGEST_NUMBER:
        return None
    if not text.isascii():
        text = text.translate(_FULL_WIDTH)
    if decimal == "." and _PLAIN.fullmatch(text):  # most cells, at a tenth of the cost
        return Number(float(text.replace(",", "")) or 0.0, Scale.NONE, False, _may_be_year(text))
    return _parse_figure(text, decimal) or _parse_with_word(text, decimal, is_ledger)


def _parse_with_word(text: str, decimal: DecimalMark, is_ledger: bool) -> Number | None:
    """A figure with a word that changes its value: a multiple, or its side of an account."""
    if not (match := _WORD_AFTER.search(text) or _SIDE_BEFORE.match(text)):
        return None
    figure, word = (text[: match.start()] + text[match.end() :]).strip(), match[1].lower()
    number = _parse_figure(figure, decimal)
    if not number or number.scale:
        return None
    in_rupees = bool(re.search(RUPEE, figure))
    if word == "cr" and not (is_ledger or match.re is _SIDE_BEFORE or in_rupees):
        is_ledger = number.currency or match[1] == "CR" or figure.endswith(decimal + "00")
    if word == "dr" or (word == "cr" and (is_ledger or match.re is _SIDE_BEFORE)):
        value = abs(number.value) if word == "cr" else -abs(number.value) or 0.0
        return Number(value, currency=number.currency)
    # Without a currency, "5 t" is tonnes and "5 L" litres.
    if word in ("t", "tn", "tr"):
        return number.counting(TRILLION) if number.currency else None
    if word == "l":
        return number.counting(LAKH) if in_rupees else None
    return number.counting(MULTIPLES.get(word, CRORE))


def _parse_figure(text: str, decimal: DecimalMark) -> Number | None:
    match = _NUMBER.fullmatch(text)
    if not match or not (readings := _readings(match["digits"])):
        return None
    before, after = match["before"], match["after"]
    if ("(" in before) != (")" in after):
        return None
    is_priced = bool(_CURRENCY.search(text, 0, match.end("digits")))
    if match["flag"] and (match["flag"] in _UNKNOWN_SCALES or is_priced):
        return None  # Statistics flag a figure as "78115 b". In "$2 tn" the letters are a scale.
    mark = decimal if decimal in readings else readings[0]
    digits = re.sub(rf"[^\d{mark}]", "", match["digits"]).replace(",", ".")
    value = float(digits + (match["exponent"] or ""))
    if match["minus"] or any(sign in before for sign in "(" + _MINUS):
        value = -value or 0.0
    is_bare = value > 0 and not before.strip()
    if is_bare and _may_be_year(match["digits"]) and _HEADER_UNIT.match(after):
        return Number(value, may_be_year=True)
    if "B" in after[:1] and not is_priced:
        return None  # "$2.5B" is billions, but "7B" is the name of something.
    marks = re.findall(r"%|[a-z]+", re.sub("^B$", "bn", _CURRENCY.sub(" ", after)).lower())
    return Number(
        value,
        scale=next((SCALE_WORDS[m] for m in marks if m in SCALE_WORDS), Scale.NONE),
        currency=is_priced or bool(_CURRENCY.search(after)),
        may_be_year=is_bare and _may_be_year(match["digits"]) and not after.strip(),
    )


def split_figures(text: str) -> list[str]:
    """The figures of a text that holds nothing else: one, or several with white space between."""
    if "\n" not in text.strip() and parse_number(text):
        return [text.strip()]
    parts = text.strip().splitlines() if "\n" in text.strip() else text.split()
    return parts if all(map(parse_number, parts)) else []


def parse_dash(text: str) -> Number | None:
    """Zero, if `text` is the dash that stands for it in a column of numbers."""
    match = _DASH.fullmatch(text.strip())
    return match and Number(0.0, Scale.PERCENT if match[1] else Scale.NONE)


def has_debits(cells: Iterable[str]) -> bool:
    """Whether some of these figures are marked `Dr`, which makes the table a ledger."""
    return any(_DEBIT.search(cell.strip()) for cell in cells if len(cell) <= _LONGEST_NUMBER)


def is_blank(text: str) -> bool:
    """Whether a cell is empty, or holds only a sign that it has no value, such as `n/a`."""
    text = text.strip()
    return not text or (not text[-1].isdigit() and bool(_BLANK.fullmatch(text)))


def detect_decimal(cells: Iterable[str]) -> DecimalMark | None:
    """The decimal mark that most of the unambiguous cells use, or `None` if they do not tell."""
    votes = {".": 0, ",": 0}
    for cell in cells:
        is_marked = ("," in cell or "." in cell) and len(cell) <= _LONGEST_NUMBER
        if is_marked and not _EITHER_WAY.fullmatch(cell):
            match = _NUMBER.fullmatch(cell.strip())
            if match and len(readings := _readings(match["digits"])) == 1:
                votes[readings[0]] += 1
                if abs(votes["."] - votes[","]) >= 100:
                    break
    if votes["."] == votes[","]:
        return None
    return "." if votes["."] > votes[","] else ","


def write_number(value: float) -> str:
    """A number in plain digits, without the noise of binary fractions."""
    return np.format_float_positional(value or 0.0, precision=15, fractional=False, trim="-")
