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
WORD = re.compile(
    r"\b[^\W\d_]{1,2}(?: ?& ?| and )[^\W\d_]\b|[^\W\d_]+(?:['’]s\b)?|\d+|[%&]", re.IGNORECASE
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
    is_exact: bool
    entries: tuple[str, ...]


class Lexicon:
    """Finds the entries that a run of words names."""

    def __init__(self) -> None:
        self._senses: dict[str, tuple[Sense, ...]] = {}
        self._beginnings: set[str] = set()
        self._words: set[str] = set()
        # One slip leaves either the first or the last letter of a word as it was.
        self._by_letter: dict[str, tuple[str, ...]] = {}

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
        self._senses[key] = (*self._senses.get(key, ()), sense)
        for word in set(WORD.findall(name.lower())) - self._words:
            for form in sorted({word, _singular(word), _singular(word) + "s"} - self._words):
                self._words.add(form)
                for letter in (f"{form[0]}-", f"-{form[-1]}") if len(form) > 3 else ():
                    self._by_letter[letter] = (*self._by_letter.get(letter, ()), form)

    def remove(self, name: str) -> None:
        self._senses.pop(key_of(tokens_of(name)), None)

    def senses(self, tokens: Sequence[str]) -> list[Sense]:
        """What all of `tokens` names. Labels vary freely in every link but "and" and "to"."""
        return [
            sense
            for sense in self._senses.get(key_of(tokens), ())
            if ("to" in sense.links or "to" not in tokens)
            and ("and" in sense.links or "and" not in tokens)
        ]

    def matches(self, words: Sequence[str]) -> Iterator[Match]:
        """Every run of a question's lower-case `words` that is a name, but for one slip."""
        tokens = [token_of(word) for word in words]
        mended = [self._mended(word) for word in words]
        for first, token in enumerate(tokens):
            if not token or token in LINKS or not (mended[first] or token in self._beginnings):
                continue
            paths, links = [("", True)], set[str]()
            for last in range(first, len(tokens)):
                if tokens[last] in LINKS or not tokens[last]:
                    links |= LINKS & {tokens[last]}
                    continue
                paths = [(key + tokens[last], is_exact) for key, is_exact in paths] + [
                    (key + token_of(word), False)
                    for key, is_exact in paths
                    for word in mended[last]
                    if is_exact
                ]
                if not (paths := [path for path in paths if path[0] in self._beginnings]):
                    break
                for key, is_exact in paths:
                    if first == last and not is_exact and not _is_slip(words[last], mended[last]):
                        continue
                    if entries := self._asked(key, links):
                        yield Match(first, last, is_exact, entries)

    def _asked(self, key: str, links: set[str]) -> tuple[str, ...]:
        senses = [s for s in self._senses.get(key, ()) if s.is_asked and links <= s.links]
        best = max((sense.closeness for sense in senses), default=0)
        return tuple(dict.fromkeys(sense.entry for sense in senses if sense.closeness == best))

    def _mended(self, word: str) -> list[str]:
        """The words of names that are one slip of the keyboard away from an unknown `word`."""
        if len(word) < 4 or word in self._words or not word.isalpha():
            return []
        near = self._by_letter.get(f"{word[0]}-", ()) + self._by_letter.get(f"-{word[-1]}", ())
        found = process.extract(word, near, scorer=OSA.distance, score_cutoff=1, limit=None)
        return sorted({match[0] for match in found})


def _is_slip(word: str, mended: Sequence[str]) -> bool:
    """Without a neighbour to confirm it, "Wales" is not "sales", nor "dental" "rental"."""
    return any(
        sorted(word) == sorted(other)
        or len(_singular(other)) > 6
        or (len(_singular(other)) > 5 and word[0] == other[0])
        for other in mended
    )
