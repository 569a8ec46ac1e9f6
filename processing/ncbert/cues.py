"""What the wording of a training question says of its program.

This only narrows the search for labels. Nothing here is read when a question is answered.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..programs.operators import Operator
from ..text.passage import Passage

_SIZES = (
    *("more/fewer", "more/less", "larger/smaller", "bigger/smaller", "higher/lower"),
    *("greater/smaller", "longer/shorter", "most/least", "most/fewest", "largest/smallest"),
    *("biggest/smallest", "highest/lowest", "longest/shortest", "greatest/smallest"),
)
_TIMES = ("first/last", "first/second", "earlier/later", "earliest/latest", "sooner/later")
_DIRECTIONS = {
    word: operator
    for pairs, operators in (
        (_SIZES, (Operator.LARGER, Operator.SMALLER)),
        (_TIMES, (Operator.EARLIEST, Operator.LATEST)),
    )
    for pair in pairs
    for word, operator in zip(pair.split("/"), operators, strict=True)
}
OPPOSITES = {
    word: other
    for pair in reversed((*_SIZES, *_TIMES))
    for word, other in (pair.split("/"), pair.split("/")[::-1])
}
_UNIT = re.compile(r"how (?:many (?:\w+ )?(day|month|year)s|(old))\b", re.I)
_MEASURED = re.compile(
    r"how many (?:[\w-]+ ){0,2}?(?:more|fewer|less|yards?|points?|percent\w*|years?|months?|days?"
    r"|weeks?|hours|minutes|seconds|[mb]illions?|degrees|dollars)\b|differen[ct]e|%",
    re.I,
)
_RANK = re.compile(
    r"\b(?:(second|2nd)|(third|3rd))?[ -]?"
    r"\b(?:(longest|largest|highest)|shortest|smallest|lowest)\b",
    re.I,
)


class Direction(NamedTuple):
    operator: Operator
    word: int  # the place of the word that says so


def direction(question: Passage, options: Sequence[range]) -> Direction | None:
    """Which option is asked for. A size outranks a time, as in "more in the first half"."""
    found = [
        Direction(_DIRECTIONS[word.text.lower()], place)
        for place, word in enumerate(question.words)
        if word.text.lower() in _DIRECTIONS and not any(place in option for option in options)
    ]
    sizes = [one for one in found if one.operator in (Operator.LARGER, Operator.SMALLER)]
    return next(iter(sizes or found), None)


def duration(question: str) -> Operator | None:
    match = _UNIT.search(question)
    return Operator(f"{(match[1] or 'year').lower()}s") if match else None


def may_count(question: str) -> bool:
    """Whether it asks how many things there are, and not how many of some unit."""
    return "how many" in question.lower() and not _MEASURED.search(question)


def rank(question: str) -> tuple[Operator, int] | None:
    if not (match := _RANK.search(question)):
        return None
    place = 1 + bool(match[1]) + 2 * bool(match[2])
    return Operator.LARGEST if match[3] else Operator.SMALLEST, place
