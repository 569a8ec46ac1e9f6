"""The words of a question that seem to name something which the document does not have."""

import re
from collections import Counter

from ..graphs.graph import Node
from .account import Account

_JOINERS = frozenset({"and", "or", "&", "+", "plus", "vs", "versus", "than"})
_DIGITS = re.compile(r"\d+")
_LONGEST_NAME = 3  # words
_LEAST_CODES = 3  # labels of one shape that show a table to be keyed by it


def strangers(account: Account) -> list[Node]:
    """The unused words that no label, header or sentence has in full."""
    graph = account.graph
    known = {term for node in (*graph.cells, *graph.sentences) for term in node.terms}
    return [
        word
        for word in account.undated_words
        if word.offset not in account.used_words and not known.issuperset(word.terms)
    ]


def is_proper(word: Node) -> bool:
    """Whether it has a capital that no sentence's start explains."""
    assert word.word
    before = word.passage.source[: word.word.start].rstrip()
    return word.text[0].isupper() and before[-1:] not in ".?!:"


def is_listed(word: Node, account: Account) -> bool:
    """Whether it stands in a list or a pair with a name that was used: "Hull, York and Leeds"."""
    words, used = account.words, account.used_words

    def is_joined(left: Node, right: Node) -> bool:
        assert left.word and right.word
        between = word.passage.source[left.word.end : right.word.start]
        return (
            bool(parts := between.lower().replace(",", " and ").split()) and set(parts) <= _JOINERS
        )

    near = words[max(word.offset - _LONGEST_NAME, 0) : word.offset + _LONGEST_NAME + 1]
    return any(
        is_joined(*sorted((word, other), key=lambda node: node.offset))
        for other in near
        if other.offset in used and other.terms
    )


def is_qualifier(word: Node, account: Account) -> bool:
    """Whether it stands just before a word that was used: "wholesale" in "wholesale revenue"."""
    after = account.words[word.offset + 1 : word.offset + 2]
    return any(
        other.terms and other.offset in account.used_words and other in account.undated_words
        for other in after
    )


def absent_codes(account: Account) -> list[Node]:
    """The words shaped like the codes of a list's records, such as "INV-2041", that none has."""
    words = [w for w in account.undated_words if not w.number and "0" in _shape(w.text)]
    if not words:
        return []
    labels = {node.text.casefold() for node in account.graph.cells if not node.number}
    shapes = Counter(map(_shape, labels))
    return [
        word
        for word in words
        if (text := word.text.casefold()) not in labels and shapes[_shape(text)] >= _LEAST_CODES
    ]


def _shape(text: str) -> str:
    return _DIGITS.sub("0", text)
