"""The three main financial statements, as a title or a question names them."""

import re

_NAMES = {
    "position": r"balance\s+sheets?|statements?\s+of\s+(?:consolidated\s+)?financial\s+"
    r"(?:position|condition)",
    "income": r"(?:income|earnings|profit\s+and\s+loss)\s+(?:statements?|account)|P&L"
    r"|statements?\s+of\s+(?:consolidated\s+)?(?:income|operations|earnings|profit\s+or\s+loss)",
    "cash": r"cash[\s-]?flows?\s+statements?|statements?\s+of\s+(?:consolidated\s+)?cash\s?flows?",
}
_KIND = r"(?:(?:consolidated|condensed|unaudited|audited|group)\s+)*"
STATEMENT = rf"\b{_KIND}(?:{'|'.join(_NAMES.values())})\b"
# "from the balance sheet and the income statement"
SOURCE = (
    r"(?:\b(?:(?:both|all|each|as)\s+)?(?:(?:taken|shown|reported|found)\s+)?"
    r"(?:from|in|on|per|using|according\s+to|based\s+on|(?:looking|relying)\s+(?:only\s+)?(?:at|on))"
    r"\s+(?:only\s+|just\s+)?)?(?:(?:the|its)\s+)?(?<!off-)(?<!off\s)"
    rf"{STATEMENT}(?!\s+(?:date|total|strength))(?:,?\s+(?:and\s+)?(?:the\s+)?{STATEMENT})*"
)
_TITLE = re.compile(rf"{STATEMENT}(?:\s+and\s+comprehensive\s+\w+)?(?:\W*\(.*)?\W*", re.I)


def statements_in(text: str) -> frozenset[str]:
    sources = " ".join(re.findall(SOURCE, text, re.I))
    return frozenset(kind for kind, names in _NAMES.items() if re.search(names, sources, re.I))


def statement_titled(title: str) -> str | None:
    """The statement that a title is, and does not only mention."""
    return min(statements_in(title), default=None) if _TITLE.fullmatch(title) else None
