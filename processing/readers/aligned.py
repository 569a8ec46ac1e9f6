"""Plain text with tables whose columns are lined up by spaces."""

import re

from .blocks import File
from .limits import check_characters
from .source import Source

_SAMPLE_CHARACTERS = 200_000
_LINED_UP = re.compile(r"[^\s,;] {2,}(?:[$£€] *)?\S{0,3}\d\S{0,20}(?:  | ?$)")
# A comma or a semicolon that belongs neither to a number nor to a sentence.
_SEPARATOR = re.compile(r"[\t|]|;(?! |$)|,(?![ \d\"]|$)|(?<!\d),\d")


def is_aligned(source: Source) -> bool:
    """Whether runs of spaces set figures apart more often than a separator does."""
    lines = source.text[:_SAMPLE_CHARACTERS].split("\n")
    plain = [line for line in lines if not _SEPARATOR.search(line)]
    lined_up, separated = (
        sum(bool(_LINED_UP.search(line)) for line in plain),
        len(lines) - len(plain),
    )
    return lined_up > max(separated, 1) and not (separated and source.suffix in (".csv", ".tsv"))


def read(source: Source) -> File:
    from .pdf import aligned_blocks  # Telling the format has no need of the table finder.

    check_characters(len(source.text))
    return File(None, tuple(aligned_blocks(source.text, source.decimal)))
