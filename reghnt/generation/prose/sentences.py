"""Cutting a passage into sentences."""

import re
from collections.abc import Iterator

# Not after an initial or a title. Passages sometimes lack the space after a full stop.
_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b(?:St|Jr|Sr|Mr|Dr|Lt|Ft|No|vs))(?<!\bGen)"
    r"[.!?]\"?(?:\s+(?=[A-Z\d\"])|(?=[A-Z][a-z]))"
)


def split_sentences(text: str) -> list[str]:
    """The sentences, each verbatim but for its closing mark."""
    return [part for piece in _END.split(text) if (part := piece.strip().rstrip("."))]


def find_sentences(text: str) -> Iterator[tuple[int, str]]:
    """Each sentence, after the place where it starts."""
    end = 0
    for sentence in split_sentences(text):
        start = text.index(sentence, end)
        end = start + len(sentence)
        yield start, sentence
