"""The quarter of a game in which each word of its report falls, against those that are asked."""

import re

import numpy as np
from numpy.typing import NDArray

from ..graphs.graph import Graph

QUARTER_FEATURES = ("inside", "outside", "first_half", "second_half", "last")

_ORDINALS = {"first": 1, "opening": 1, "second": 2, "third": 3, "fourth": 4, "final": 4, "last": 4}
_ORDINALS |= {"1st": 1, "2nd": 2, "3rd": 3, "4th": 4}
_PERIOD = re.compile(
    rf"(?P<scoreless>scoreless )?\b(?P<ordinal>{'|'.join(_ORDINALS)})"
    r"(?:[ -](?:quarter|period)|[ -](?P<half>half)|(?<!final)(?<!last)(?=[,.?]|$))"
    r"|(?P<overtime>\bovertime)|\b(?P<side>before|after|by|at) half-?time",
    re.I,
)


def _quarters(match: re.Match[str]) -> range:
    if match["overtime"]:
        return range(5, 6)
    if match["side"]:
        return range(3, 5) if match["side"].lower() == "after" else range(1, 3)
    number = _ORDINALS[match["ordinal"].lower()]
    if match["half"]:
        return range(1, 3) if number == 1 else range(3, 5)
    return range(number, number + 1)


def quarter_features(graph: Graph) -> NDArray[np.bool_]:
    """A report stays in a quarter until it names another. A sentence is in the one it names."""
    quarters, current = np.zeros(len(graph.nodes), dtype=int), 0
    if any("quarter" in s.text or " half" in s.text for s in graph.sentences):
        current = 1
    for sentence in graph.sentences if current else ():
        passage = sentence.passage
        matches = list(_PERIOD.finditer(passage.source, passage.start, passage.end))
        starts = [passage.start, *(word.start for word in passage.words)]
        own = quarters[sentence.index : sentence.index + len(starts)]
        own[:] = current
        for match in matches:
            named = _quarters(match)
            if current not in named or match["scoreless"]:
                current = named[-1] + 1 if match["scoreless"] else named[0]
            own[np.array(starts) >= (0 if match is matches[0] else match.start())] = current
    asked = [n for match in _PERIOD.finditer(graph.question.text) for n in _quarters(match)]
    inside = np.isin(quarters, asked)
    outside = ~inside & (quarters > 0) & bool(asked)
    halves = (quarters == 1) | (quarters == 2), (quarters == 3) | (quarters == 4)
    return np.stack([inside, outside, *halves, quarters >= 4], 1)
