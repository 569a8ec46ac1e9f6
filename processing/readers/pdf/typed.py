"""Plain text as a page: each character has the same width, and dashes draw the rules."""

import re

from .lines import TOKEN, without_leaders
from .page import Page, Rule, Word

# At this width one space stands within a cell, and two part cells.
_SIZE, _WIDTH, _LEADING = 10.0, 4.0, 12.0


def typed_page(text: str) -> Page:
    words: list[Word] = []
    rules: list[Rule] = []
    base = 0.0
    for line in text.expandtabs().splitlines():
        if not line.strip("-=_+─═ ") and re.search(r"[-=_─═]{3}", line):
            rules += [
                Rule(base + 2, *(_WIDTH * n for n in run.span())) for run in TOKEN.finditer(line)
            ]
            continue
        base += _LEADING
        words += [
            Word(token[0], _WIDTH * token.start(), _WIDTH * token.end(), base, _SIZE)
            for token in TOKEN.finditer(without_leaders(line))
        ]
    return Page(None, words, sorted(rules))
