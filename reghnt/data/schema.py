"""The row that every data format is read into."""

import hashlib
import json
import re
from dataclasses import dataclass, field
from typing import TypedDict

from processing_reghnt.text.scales import SCALE_WORDS, Scale

SCALES = tuple(scale.value for scale in Scale)
UNSTATED = "unstated"  # a record's scale, if its answer is in whichever the document has
ANSWER_TYPES = ("", "arithmetic", "span", "multi-span", "count")
DROP_ANSWER_TYPES = ("number", "span", "multi-span", "date")
METRICS = ("", "tatqa", "drop")
SOURCES = ("", "table", "text", "table-text")

_OWN_SCALE = re.compile(rf"%|\d\s*(?:{'|'.join(SCALE_WORDS)}|per cent)\b", re.IGNORECASE)


class Gold(TypedDict):
    """One of the answers that DROP accepts for a question."""

    answer: list[str]
    answer_type: str


@dataclass(frozen=True, kw_only=True)
class Example:
    """One question. An unlabelled one has the defaults; `load_examples` describes the fields."""

    id: str
    question: str
    table: list[list[str]]
    text: list[str]
    answer: list[str] = field(default_factory=list)
    scale: str | None = ""
    derivation: str = ""
    program: str = ""
    answer_type: str = ""
    answer_from: str = ""
    other_answers: list[Gold] = field(default_factory=list)
    metric: str = "tatqa"
    entities: list[str] | None = None
    document: list[str] | None = None
    glossary: str | None = None
    context: str


def document_id(table: list[list[str]], text: list[str]) -> str:
    """An id that depends on the document's content alone."""
    return hashlib.sha256(json.dumps([table, text]).encode()).hexdigest()[:16]


def carries_scale(span: str) -> bool:
    """Whether a span states its own scale, as "$23 million", "£4m" and "12.5%" do."""
    return _OWN_SCALE.search(span) is not None
