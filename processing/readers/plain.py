"""Plain text."""

import re

from .blocks import File, Prose
from .limits import check_characters
from .source import Source


def read(source: Source) -> File:
    return File(None, tuple(map(Prose, split_paragraphs(source.text))))


def split_paragraphs(text: str) -> list[str]:
    """Blank lines part paragraphs. Without any, so does a line break that ends a sentence."""
    check_characters(len(text))
    blocks = re.split(r"\n\s*\n", text.strip())
    if len(blocks) == 1:
        blocks = re.split(r"(?<=[.!?])[ \t]*\n(?![a-z])", text)
    return [" ".join(words) for block in blocks if (words := block.split())]
