"""The names of entries, in a form that ignores case, plurals, hyphens and spelling.

Stems, by which labels are matched elsewhere, are too coarse for names: they make "received" of
"receivables" and "market" of "marketing", and "debt and equity" of "debt to equity".
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

LOOSE = 0.7  # the closeness of a name that often means something else
MENDED = 0.9  # and of one with a slip of the keyboard

# A name may be written without these, but not with one that it lacks.
LINKS = frozenset({"and", "at", "by", "for", "from", "in", "of", "on", "to"})
_SPELLINGS = {
    "&": "and",
    "%": "percent",
    "percentage": "percent",
    "pct": "percent",
    "amortisation": "amortization",
    "capitalisation": "capitalization",
    "labour": "labor",
    "licence": "license",
    "stockholder": "shareholder",
    "shareowner": "shareholder",
    "cost": "expense",
    "expenditure": "expense",
    "exp": "expense",
    "earning": "profit",
    "loss": "profit",
    "decrease": "increase",
    "taxation": "tax",
    "admin": "administrative",
    "administration": "administrative",
    "avg": "average",
    "the": "",
    "our": "",
}
# Words that are no slips, though a name may be one letter away.
_EVERYDAY = frozenset(
    """about between changed divided does employer highest least lowest many most much over repaid
    reserved shopping than that there this were what when where which with""".split()  # noqa: SIM905
)
_LETTER = r"[^\W\d_¹²³⁰-⁹]"
WORD = re.compile(
    rf"\b{_LETTER}{{1,2}}(?: ?& ?| and ){_LETTER}\b|{_LETTER}+(?:['’]s\b)?|\d+|[%&]", re.IGNORECASE
)
_PLURAL = re.compile(r"(?<=..[^su'’])s$|['’]s$")


def _singular(word: str) -> str:
    if not word.endswith("s"):
        return word
    if word.endswith(("sses", "xes", "uses", "ches")):
        return word[:-2]
    return word[:-3] + "y" if word.endswith("ies") else _PLURAL.sub("", word)


def token_of(word: str) -> str:
    """The normal form of a lower-case match of `WORD`, which is empty for an article."""
    if " " in word:
        return word.replace(" and ", "&").replace(" ", "")
    word = _singular(word)
    return _SPELLINGS.get(word, word)


def tokens_of(text: str) -> list[str]:
    return [token for word in WORD.findall(text.lower()) if (token := token_of(word))]


def key_of(tokens: Iterable[str]) -> str:
    """Tokens are run together, so that "cashflow" is "cash flow"."""
    return "".join([token for token in tokens if token not in LINKS])


class Sense(NamedTuple):
    """What a name means."""

    entry: str
    closeness: float
    links: frozenset[str]
    is_asked: bool  # "Increase in cash" is a row's label, but in a question it is a sum to do.


class Match(NamedTuple):
    first: int
    last: int
    closeness: float
    entries: tuple[str, ...]


class Lexicon:
    """Finds the entries that a run of words names."""

    def __init__(self) -> None:
        self._senses: dict[str, tuple[Sense, ...]] = {}
        self._beginnings: set[str] = set()
        self._words: set[str] = set()
        self._by_shape: dict[str, tuple[str, ...]] = {}
        self._patterns: list[tuple[re.Pattern[str], str]] = []

    def copy(self) -> "Lexicon":
        other = Lexicon()
        vars(other).update({name: table.copy() for name, table in vars(self).items()})
        return other

    def add(self, name: str, entry: str, closeness: float = 1.0, *, is_asked: bool = True) -> None:
        tokens = tokens_of(name)
        key = ""
        for token in tokens:
            if token not in LINKS:
                key += token
                self._beginnings.add(key)
        sense = Sense(entry, closeness, LINKS.intersection(tokens), is_asked)
        # Of "cash equivalents" and "cash and equivalents", the plainer is tried first.
        self._senses[key] = tuple(
            sorted((*self._senses.get(key, ()), sense), key=lambda s: (-s.closeness, len(s.links)))
        )
        for word in set(WORD.findall(name.lower())) - self._words:
            singular = _singular(word)
            for form in {word, singular, singular + "s"} - self._words:
                self._words.add(form)
                for shape in _shapes(form) if len(singular) > 3 else ():
                    self._by_shape[shape] = (*self._by_shape.get(shape, ()), form)

    def add_pattern(self, pattern: str, entry: str) -> None:
        self._patterns.append((re.compile(pattern), entry))

    def remove(self, name: str) -> None:
        self._senses.pop(key_of(tokens_of(name)), None)

    def senses(self, tokens: Sequence[str]) -> list[Sense]:
        """What all of `tokens` names. Labels vary freely in every link but "and" and "to"."""
        if not (senses := self._senses.get(key_of(tokens))):
            return []
        links = {"and", "to"}.intersection(tokens)
        fitting = [sense for sense in senses if links <= sense.links]
        return fitting[:1] + [sense for sense in fitting[1:] if sense.closeness < 1]

    def by_pattern(self, tokens: Sequence[str]) -> str | None:
        """The first entry whose pattern fits all of `tokens`."""
        text = " ".join(tokens)
        return next((entry for pattern, entry in self._patterns if pattern.fullmatch(text)), None)

    def matches(self, words: Sequence[str]) -> Iterator[Match]:
        """Every run of a question's lower-case `words` that is a name, but for one slip."""
        tokens = [token_of(word) for word in words]
        mended = [self._mended(word) for word in words]
        for first, token in enumerate(tokens):
            if not (mended[first] or token in self._beginnings):
                continue
            paths, links = [("", "")], set[str]()  # a key so far, and the word mended in it
            for last in range(first, len(tokens)):
                if tokens[last] in LINKS or not tokens[last]:
                    links |= LINKS & {tokens[last]}
                    continue
                paths = [(key + tokens[last], slip) for key, slip in paths] + [
                    (key + token_of(word), word)
                    for key, slip in paths
                    for word in mended[last]
                    if not slip
                ]
                if not (paths := [path for path in paths if path[0] in self._beginnings]):
                    break
                for key, slip in paths:
                    if not slip or first < last or _is_slip(words[last], slip):
                        yield from self._match(key, links, first, last, is_exact=not slip)

    def _match(
        self, key: str, links: set[str], first: int, last: int, *, is_exact: bool
    ) -> Iterator[Match]:
        senses = [s for s in self._senses.get(key, ()) if s.is_asked and links <= s.links]
        if senses:
            closeness = senses[0].closeness
            entries = dict.fromkeys(s.entry for s in (senses[:1] if closeness == 1 else senses))
            yield Match(first, last, closeness * (1 if is_exact else MENDED), tuple(entries))

    def _mended(self, word: str) -> list[str]:
        """The words of names that are one slip of the keyboard away from an unknown `word`."""
        if len(word) < 4 or word in self._words or word in _EVERYDAY or not word.isalpha():
            return []
        near = [form for shape in _shapes(word) for form in self._by_shape.get(shape, ())]
        found = process.extract(word, near, scorer=OSA.distance, score_cutoff=1, limit=None)
        # "Post" is not "cost".
        return sorted({m for m, *_ in found if m[0] == word[0] or len(m) > 4 or m[0] == word[1]})


def _shapes(word: str) -> tuple[str, ...]:
    """Its first two letters, its last two, and its two ends. One slip leaves one of them."""
    return (f"{word[:2]}-", f"-{word[-2:]}", f"{word[0]}-{word[-1]}")


def _is_slip(word: str, meant: str) -> bool:
    """Without a neighbour to confirm it, "Wales" is not "sales", nor "dental" "rental"."""
    length = len(_singular(meant))
    return length > 6 or (length > 5 and word[0] == meant[0]) or sorted(word) == sorted(meant)
