"""The title under which a table is printed."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from ..tables.roles import RowKind
from ..tables.structure import Structure
from ..text.periods import find_periods
from ..text.scales import stated_units

_BODY = (RowKind.HEADER, RowKind.DATA)
_MAX_WORDS = 16
_MAX_CHARACTERS = 200
_LEAST_PAGES = 6  # on which a running head stands
_PAGE_NUMBER = re.compile(r"^\d{1,3}\b\W*|\W*\b\d{1,3}$")
_SUBTITLE = re.compile(r"\(.*\)$|\W*(?:unaudited|continued|table of contents)\W*$", re.I | re.S)
_LOOKS_BACK = re.compile(r"\btables? above:$")
_DATING = re.compile(r"\b(?:for|the|as|of|at|and|fiscal|years?|ended|ending)\b|\W", re.I)


def find_title(
    structure: Structure, introduction: Sequence[str], headings: Sequence[str]
) -> str | None:
    """A title in the grid or a caption; else the line or sentence that leads up to the table."""
    top = next((r for r, kind in enumerate(structure.kinds) if kind in _BODY), 0)
    in_grid = [structure.text(cell) for cell in structure.cells(RowKind.NOTE) if cell[0] < top]
    captions = [note for note in structure.table.notes if note not in introduction]
    lines = [" ".join(text.split()) for text in (*in_grid, *captions, *reversed(introduction))]
    names = filter(_is_title, lines)
    sentences = (line for line in lines if line.endswith(":") and not _LOOKS_BACK.search(line))
    title = next(names, None) or next(sentences, None) or next(reversed(headings), None)
    if title and len(title) > _MAX_CHARACTERS:
        return "… " + title[-_MAX_CHARACTERS:].partition(" ")[2]
    return title


def running_heads(paragraphs: Iterable[str]) -> set[str]:
    """The lines that head or foot many pages, with or without a page's number."""
    short = [line for line in paragraphs if len(line) <= _MAX_CHARACTERS and _may_name(line)]
    counts = Counter(_PAGE_NUMBER.sub("", line) for line in short)
    return {line for line in short if counts[_PAGE_NUMBER.sub("", line)] >= _LEAST_PAGES}


def _may_name(line: str) -> bool:
    return not line.endswith(":") and not any(stated_units(line))


def _is_title(line: str) -> bool:
    """Whether a line names something, and is no sentence, unit or date."""
    if len(line.split()) > _MAX_WORDS or line.endswith((".", ":")) or _SUBTITLE.match(line):
        return False
    if any(stated_units(line)) and len(line.partition("(")[0].split()) in (0, len(line.split())):
        return False
    for mention in reversed(find_periods(line)):
        line = line[: mention.start] + line[mention.end :]
    return any(map(str.isalpha, _DATING.sub("", line)))
