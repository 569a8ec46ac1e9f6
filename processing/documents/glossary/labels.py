"""Which entries a printed label is, once its units, notes and sections are accounted for."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from .entry import Entry, Kind
from .lexicon import Lexicon, tokens_of

MAX_LABEL_CHARACTERS = 400

_UNITS = """in k m mm bn b million billion thousand dollar pound euro usd gbp eur aud cad rmb s
    x time fy note unaudited restated""".split()  # noqa: SIM905
_BEFORE = frozenset(
    ["total", "less", "add", "plus", "deduct", "consolidated", "group", "gaap", "fy"]
)
_AFTER = frozenset([*_UNITS, "total", "net", "amount", "c", "d"])
# In brackets these give a unit, a note, or the meaning of the other sign: "Net income (loss)".
_IDLE = frozenset(
    tokens_of(
        """see refer to and of a c d e f i ii iii per share days net as except data loss income
        expense benefit gain credit deficit increase used provided by for from provision recovery
        generated outflow inflow charge accumulated retained liabilities assets"""
    )
).union(_UNITS)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
# What follows one of these describes the item, and does not make it another.
_DESCRIPTION = re.compile(
    r"""\b(?:net\ of|less(?=\ (?:allow|accum|current|unamort|reserve))|at\ cost
      |(?:no|without)\ par|par\ value|exclusive\ of|(?:ex|in)cluding\ (?:current|amounts?|portion)
      |(?:attributable|available|applicable)\ to\b(?!.*(?:non.?controlling|minority|participat)))\b
      |[,:—–-]\ ?\$|;|,\ including\b|(?:@|\bat)\ ?[\d.]+\ ?%""",
    re.VERBOSE,
)
_PERCENT = re.compile(r"\D*(?:%|percent)")  # a unit, where "Tax (25%)" gives a rate
_DILUTION = re.compile(r"\b(?:basic|diluted)\b")
_SUMS: tuple[list[str], ...] = (["total"], ["subtotal"], ["sub", "total"], ["grand", "total"], [])


class _Context(NamedTuple):
    """A section that changes what its rows are."""

    heading: re.Pattern[str]
    before: str = ""  # The label is tried with these words around it first,
    after: str = ""
    allows: Callable[[Entry], bool] = lambda entry: True  # and then alone, as these entries only.


_CONTEXTS = (
    _Context(
        re.compile(r"(?:%|percent(?:age)?) of|(?:%|percentages?|margins):?$"),
        after="percent",
        allows=lambda entry: entry.kind is not Kind.AMOUNT,
    ),
    _Context(re.compile(r"\bshares\b|^denominator"), after="shares"),
    _Context(
        re.compile(r"^(?!.*basic)(?=.*diluted).*\bper (?:\w+ )?share"),
        after="per share diluted",
        allows=lambda entry: entry.name != "net income",
    ),
    _Context(
        re.compile(r"(?<!except )(?<!and )\bper (?:\w+ )?share|\beps\b"),
        after="earnings per share",
        allows=lambda entry: entry.name != "net income",
    ),
    _Context(
        re.compile(r"deferred (?:income )?tax"),
        allows=lambda entry: entry.name.startswith("deferred tax"),
    ),
    _Context(
        re.compile(
            r"(?:change|crease|movement)s?\)? in .*(?:assets|liabilities|working capital|operating)"
            r"|operating activities|to reconcile"
        ),
        before="change in",
        allows=lambda entry: not entry.is_balance or "cash" in entry.name,
    ),
    _Context(
        re.compile(r"^cash (?:paid|payments)"),
        before="cash paid for",
    ),
    # These hold figures of a pension plan or of another business, under the usual names.
    _Context(
        re.compile(r"benefit obligation|plan assets|assets acquired|liabilities assumed|pro forma"),
        allows=lambda entry: entry.name in ("goodwill", "intangible assets"),
    ),
    _Context(
        re.compile(r"(?:investing|financing) activities"),
        before="cash paid for",
        allows=lambda entry: not entry.is_balance or "cash" in entry.name,
    ),
    _Context(
        re.compile(r"non.?current|long.term (?:assets|liabilities)|after (?:more than )?one year"),
        before="non-current",
    ),
    _Context(re.compile(r"\bcurrent (?:assets|liabilities)|within one year"), before="current"),
    _Context(
        re.compile(r"^costs? of (?:net )?(?:sales|revenue|goods)"),
        before="cost of",
        allows=lambda entry: not entry.name.endswith("revenue"),
    ),
    _Context(
        re.compile(r"^(?:net |operating )*(?:revenues?|sales|turnover|income)\W*$"),
        after="income",
    ),
)


class LabelReader:
    def __init__(self, entries: Mapping[str, Entry], lexicon: Lexicon) -> None:
        self._entries = entries
        self._lexicon = lexicon

    def read(self, label: str, sections: Sequence[str]) -> list[tuple[Entry, float]]:
        if len(label) > MAX_LABEL_CHARACTERS:
            return []
        wordings = list(_wordings(label))
        if wordings[-1][0] in _SUMS and sections:
            found = self.read(sections[-1], sections[:-1])
            # A row without a label is usually, but not always, the sum of its section.
            return found if label.strip() else [(entry, 0.9 * near) for entry, near in found]
        context = _context_of(sections)
        # "Total liabilities" often closes the section of the long-term ones.
        if context and (context.after or (context.before and wordings[0][0][:1] != ["total"])):
            before, after = tokens_of(context.before), tokens_of(context.after)
            for tokens, closeness in wordings:
                for core in _cores(tokens):
                    if core and (found := self._named([*before, *core, *after], closeness)):
                        return found
        return [pair for pair in self._alone(wordings) if not context or context.allows(pair[0])]

    def _alone(self, wordings: list[tuple[list[str], float]]) -> list[tuple[Entry, float]]:
        for tokens, closeness in wordings:
            for core in _cores(tokens):
                if found := self._named(core, closeness) or self._qualified(core, closeness):
                    return found
        tokens, closeness = wordings[-1]
        *_, core = _cores(tokens)
        name = self._lexicon.by_pattern(core) if len(core) > 2 else None
        return [(self._entries[name], 0.9 * closeness)] if name else []

    def _named(self, tokens: list[str], closeness: float) -> list[tuple[Entry, float]]:
        best: dict[str, float] = {}
        for sense in self._lexicon.senses(tokens):
            best.setdefault(sense.entry, sense.closeness * closeness)
        return [(self._entries[name], near) for name, near in best.items()]

    def _qualified(self, tokens: list[str], closeness: float) -> list[tuple[Entry, float]]:
        """A word that only some entries can take: "Net receivables", "Return on equity (%)"."""
        if tokens[-1:] == ["percent"]:
            found = self._named(tokens[:-1], closeness)
            return [pair for pair in found if pair[0].kind in (Kind.PERCENT, Kind.RATIO)]
        if tokens[:1] == ["net"]:
            return [pair for pair in self._named(tokens[1:], 0.9 * closeness) if pair[0].is_balance]
        return []


def _context_of(sections: Sequence[str]) -> _Context | None:
    for section in reversed(sections):
        heading = section[:MAX_LABEL_CHARACTERS].lower().strip()
        for context in _CONTEXTS:
            if context.heading.search(heading):
                return context
    return None


def _wordings(label: str) -> Iterator[tuple[list[str], float]]:
    """The label's tokens with less and less of what it adds to a name, and what that costs."""
    text = " ".join(label.lower().replace("us$", "$").split())
    yield tokens_of(text), 1.0
    closeness = 1.0
    if asides := _BRACKETS.findall(text):
        tokens = tokens_of(" ".join(asides))
        text = _BRACKETS.sub(lambda match: " % " if _PERCENT.match(match[1]) else " ", text)
        is_idle = all(token in _IDLE or token == "percent" or token.isdigit() for token in tokens)
        closeness = 1.0 if is_idle else 0.8
        yield tokens_of(text), closeness
    if (description := _DESCRIPTION.search(text)) and description.start():
        kept = [text[: description.start()], *_DILUTION.findall(text, description.start())[:1]]
        yield tokens_of(" ".join(kept)), 0.95 * closeness


def _cores(tokens: list[str]) -> Iterator[list[str]]:
    """`tokens`, and then without the idle words at either end: "Total sales, net £000"."""
    start, end = 0, len(tokens)
    while start < min(end - 1, 3) and (tokens[start] in _BEFORE or tokens[start].isdigit()):
        start += 1
    while end > start + 1 and (tokens[end - 1] in _AFTER or tokens[end - 1].isdigit()):
        end -= 1
    for first in range(start + 1):
        for last in range(len(tokens), end - 1, -1):
            yield tokens[first:last]
