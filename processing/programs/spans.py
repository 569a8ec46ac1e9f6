"""A stretch of the document's own text, as an answer or as evidence."""

from typing import NamedTuple

from ..graphs.graph import Node
from ..text.numerals import Number, parse_number


class Span(NamedTuple):
    """The source text from one node to another, or of a single node."""

    first: Node
    last: Node

    @property
    def bounds(self) -> tuple[int, int]:
        source = self.first.passage.source
        start = (self.first.word or self.first.passage).start
        end = (self.last.word or self.last.passage).end
        # Words carry no punctuation, so a bracket or quotation mark may be left half open.
        for opener, closer in ("()", "“”"):
            excess = source.count(opener, start, end) - source.count(closer, start, end)
            if excess > 0 and (found := source.find(closer, end, end + 3)) >= 0:
                end = found + 1
            elif excess < 0 and source[start - 1 : start] == opener:
                start -= 1
        return start, end

    @property
    def text(self) -> str:
        return self.first.passage.source[slice(*self.bounds)]

    @property
    def number(self) -> Number | None:
        return (
            self.first.number
            if self.first is self.last
            else parse_number(self.text, self.first.passage.decimal)
        )
