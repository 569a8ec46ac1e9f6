"""Other labels for a sheet's rows, columns and values.

A question that spells out a label teaches nothing about meaning. With the label swapped, the same
question has to tell a synonym from something that the sheet lacks.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ..questions.speaker import Speaker
from .places import FormulaError, Places

_LINE = re.compile(r"(.+?) =>([^;]*)(?:;(.*))?")
_SYNONYM, _DECOY = 0.6, 0.15


class Swaps(NamedTuple):
    """Labels that might stand in the place of one."""

    same: list[str]
    other: list[str]


def read_swaps(lines: str, places: Places) -> dict[str, Swaps]:
    swaps = {}
    for line in filter(None, lines.splitlines()):
        if not (match := _LINE.fullmatch(line)):
            raise FormulaError(f"a label needs ' => ' in {line!r}")
        label, *lists = match.groups("")
        places.holding(label)
        swaps[label] = Swaps(*([*filter(None, map(str.strip, one.split("|")))] for one in lists))
    return swaps


def choose_labels(
    speaker: Speaker, swaps: Mapping[str, Swaps], spare: Collection[str]
) -> dict[str, str]:
    """Synonyms for many labels. Some `spare` ones change their meaning, so that this is no clue."""
    chosen = dict[str, str]()
    for label, (same, other) in swaps.items():
        is_decoy = label in spare and speaker.chance(_DECOY)
        free = [text for text in (other if is_decoy else same) if text not in chosen.values()]
        if free and (is_decoy or speaker.chance(_SYNONYM)):
            chosen[label] = speaker.pick(free)
    return chosen


def relabelled(rows: Sequence[Sequence[str]], labels: Mapping[str, str]) -> list[list[str]]:
    """Indents are kept."""
    return [
        [text.replace(old := text.strip(), labels.get(old, old)) for text in row] for row in rows
    ]
