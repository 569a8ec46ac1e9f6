"""Words to lines, without dot leaders and footnote marks."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from operator import attrgetter

from ..footnotes import is_mark, superscript_text
from .page import Line, Tolerances, Word

# A currency sign is a token of its own where it touches the figure or label before it.
TOKEN = re.compile(r"\S*?(?:[\d)%](?=[$£€]\s*\(?\d)|[a-z]{3}(?=[$£€]))|\S+")
_LEADER = re.compile(r"[.·]{3,}|…{2,}|_{3,}|(?:[.·…] {1,2})+[.·…](?!\d)\.*")
_LONGEST_MARK = 12
_NEIGHBOURS = 200  # words, among which a mark's own is looked for


def without_leaders(text: str) -> str:
    """The text with as many spaces in the place of each run of dots."""
    return _LEADER.sub(lambda dots: " " * len(dots[0]), text)


def find_lines(words: Iterable[Word], near: Tolerances) -> list[Line]:
    """The lines from the top down, with the pieces of each word joined."""
    groups: list[list[Word]] = []
    for word in sorted(words, key=attrgetter("base")):
        first = groups[-1][0] if groups else None
        if first and word.base - first.base <= near.same_line * min(word.size, first.size):
            groups[-1].append(word)
        else:
            groups.append([word])
    lines = []
    for group in groups:
        size = sorted(word.size for word in group)[len(group) // 2]
        base = group[len(group) // 2].base
        lines.append(Line(_whole(sorted(group, key=attrgetter("left")), near), base, size))
    return lines


def _whole(pieces: list[Word], near: Tolerances) -> list[Word]:
    words = pieces[:1]
    for piece in pieces[1:]:
        last = words[-1]
        if piece.text == last.text and piece.left - last.left < near.touching * last.size:
            continue  # printed twice, to look bold
        touches = not piece.spaced and piece.left - last.right < near.touching * last.size
        # Two figures may touch in a crowded table, and must not become one.
        if touches and TOKEN.findall(text := last.text + piece.text) == [text]:
            words[-1] = last._replace(text=text, right=max(last.right, piece.right))
        else:
            words.append(piece)
    return words


def lower_marks(words: list[Word], near: Tolerances) -> list[Word]:
    """Drop the raised marks after words, and bring other raised text down to its line.

    Browsers draw raised text after the rest of a page, so it is found by its place alone.
    """
    by_base = sorted(words, key=attrgetter("base"))
    bases = [word.base for word in by_base]
    least, most = near.mark_rise
    kept = []
    dropped: dict[Word, float] = {}
    reach: dict[Word, float] = {}  # where the marks that follow a word end
    for word in sorted(words, key=attrgetter("left")):
        start = bisect_left(bases, word.base + least * word.size)
        end = bisect_right(bases, word.base + word.size, start)
        hosts = [
            host
            for host in (
                by_base[start:end][:_NEIGHBOURS] if len(word.text) <= _LONGEST_MARK else ()
            )
            if word.size <= near.mark_size * host.size and host.base - word.base <= most * host.size
        ]
        if not hosts:
            kept.append(word)
            continue
        before = [h for h in hosts if h.left < word.left < reach.get(h, h.right) + h.size]
        after = [h for h in hosts if word.left <= h.left < word.right + 3 * h.size]
        own = by_base[bisect_left(bases, word.base - 0.5) : bisect_right(bases, word.base + 0.5)]
        # A row of small type may end beside the larger type of the page's next column.
        if after and any(other.left < word.left for other in own[:_NEIGHBOURS]):
            after = []
        if before:
            host = max(before, key=attrgetter("left"))
            reach[host] = word.right
            text = superscript_text(word.text, host.text) if word.text != "," else ""
            if not text:
                dropped[host] = word.right
        elif after and is_mark(word.text):  # it opens the footnote itself
            host = after[0]
            text = f"({word.text})" if word.text.isalnum() else word.text
            word = word._replace(right=word.left)
        else:
            host, text = after[0] if after else word, word.text
        if text:
            kept.append(word._replace(text=text, base=host.base, size=host.size))
    # The place of a mark after a word is no gap in its phrase. A figure keeps its own edge.
    wider = {
        host: host._replace(right=end) for host, end in dropped.items() if host.text[-1].isalpha()
    }
    return [wider.get(word, word) for word in kept] if wider else kept
