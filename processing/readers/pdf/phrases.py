"""A line cut into phrases, each of which may be a cell. A figure gets its `$`, `)` and `%`."""

import re
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from ...text.currencies import CURRENCY
from ...text.numerals import is_blank, parse_dash, parse_number
from .page import BULLET, Line, Tolerances, Word

_OPENER = re.compile(rf"[-−–+(]?{CURRENCY}\(?|\(")
_CLOSER = re.compile(r"\)%?|%\)?")
_LEADING_DIGITS = re.compile(r"\D{0,4}\d{1,3}(?: \d{3})*")
_THOUSANDS = re.compile(r"\d{3}(?:[.,]\d+)?\)?%?")
_MARK = re.compile(r"\(\w\)|\*+")
_DURATION = re.compile(r"year|month|day", re.I)
_RANGE = re.compile(r" ?(?:[-–—]|to) ?")
_SEVERAL_FIGURES = re.compile(r"(?=.*\d)(?=.*[$£€%].*[$£€%])(?:[\W\d]|to)+")  # `5% to 9% (7%)`
_LIST_MARK = re.compile(rf"{BULLET}|\(\w{{1,3}}\)|[a-z]\)")
_LONGEST_FIGURE = 40


class Kind(Enum):
    TEXT = auto()
    AMOUNT = auto()
    YEAR = auto()
    OTHER = auto()  # stands among figures, and also in headers: a duration, a range, "n/a"


class Phrase(NamedTuple):
    """The extent leaves out a currency sign that stands apart, which may be far from its figure."""

    text: str
    left: float
    right: float
    kind: Kind
    words: list[Word]


def kind_of(text: str) -> Kind:
    if len(text) > _LONGEST_FIGURE or (len(text) > 4 and text[:4].isalpha()):
        return Kind.TEXT
    if number := parse_number(text):
        if number.may_be_year:
            return Kind.YEAR
        return Kind.OTHER if _DURATION.search(text) else Kind.AMOUNT
    if parse_dash(text):
        return Kind.AMOUNT
    if _SEVERAL_FIGURES.fullmatch(text):
        return Kind.OTHER
    ends = _RANGE.split(text)
    is_range = len(ends) == 2 and all(map(parse_number, ends))
    return Kind.OTHER if is_range or is_blank(text) else Kind.TEXT


def as_phrase(words: list[Word]) -> Phrase:
    text = " ".join(word.text for word in words)
    return Phrase(text, words[0].left, words[-1].right, kind_of(text), words)


def find_phrases(line: Line, near: Tolerances) -> list[Phrase]:
    words = _join_signs(line.words, near)
    widest = _widest_space(line, near)
    groups = [[words[0]]]
    for last, word in pairwise(words):
        gap = (word.left - last.right) / max(last.size, word.size)
        if last is words[0] and _LIST_MARK.fullmatch(last.text) and word.text[0].isalpha():
            is_apart = False
        elif gap > widest:
            is_apart = True
        else:
            is_apart = len(groups[-1]) == 1 and _are_two_figures(last, word, gap, near)
        if is_apart:
            groups.append([])
        groups[-1].append(word)
    return list(map(as_phrase, groups))


def _widest_space(line: Line, near: Tolerances) -> float:
    """In ems. A justified line stretches all of its spaces alike."""
    gaps = [
        (word.left - last.right) / line.size
        for last, word in pairwise(line.words)
        if word.text[0].islower()
    ]
    stretched = min(1.5 * min(gaps), near.stretched_space) if len(gaps) > 1 else 0
    return max(near.cell_gap, stretched)


def _are_two_figures(last: Word, word: Word, gap: float, near: Tolerances) -> bool:
    if gap <= near.space and _MARK.fullmatch(word.text):
        return False
    if _RANGE.fullmatch(word.text) or _RANGE.fullmatch(last.text):
        return False
    return kind_of(last.text) is not Kind.TEXT and kind_of(word.text) is not Kind.TEXT


def _join_signs(words: list[Word], near: Tolerances) -> list[Word]:
    """Join each figure with its signs, and with its thousands where spaces set them off."""
    joined = words[:1]
    for word in words[1:]:
        last = joined[-1]
        if word.text[0].isalpha():
            joined.append(word)
            continue
        gap = (word.left - last.right) / last.size
        if _OPENER.fullmatch(last.text) and (word.text == "(" or _is_figure(word.text)):
            left = last.left if gap <= near.touching else word.left
            joined[-1] = word._replace(text=last.text + word.text, left=left)
        elif _CLOSER.fullmatch(word.text) and gap < near.stretched_space and _is_figure(last.text):
            joined[-1] = last._replace(text=last.text + word.text, right=word.right)
        elif (
            gap <= near.space
            and _THOUSANDS.fullmatch(word.text)
            and _LEADING_DIGITS.fullmatch(last.text)
        ):
            joined[-1] = last._replace(text=f"{last.text} {word.text}", right=word.right)
        else:
            joined.append(word)
    return joined


def _is_figure(text: str) -> bool:
    bare = text.replace("(", "").replace(")", "")
    return (bool(bare) and kind_of(bare) is Kind.AMOUNT) or (
        kind_of(bare) is Kind.YEAR and bare != text
    )
