"""From what a sheet prints to what a person says: lower case, plurals and past tenses."""

import re
from collections import Counter
from collections.abc import Sequence

from .sheet import Noun, Verb

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)

_ASIDE = re.compile(r" ?\(.*?\)| ?%$|\.$")
_CAPITALISED = re.compile(r"(?<![\w&/])[A-Z](?=[a-z]+\b)")
_PLURALS = {"person": "people", "child": "children", "staff": "staff", "analysis": "analyses"}
_PAST_TENSES = {
    "bring": "brought brought",
    "build": "built built",
    "buy": "bought bought",
    "cancel": "cancelled cancelled",
    "catch": "caught caught",
    "do": "did done",
    "drive": "drove driven",
    "enrol": "enrolled enrolled",
    "fly": "flew flown",
    "get": "got got",
    "give": "gave given",
    "grow": "grew grown",
    "hold": "held held",
    "lend": "lent lent",
    "lose": "lost lost",
    "make": "made made",
    "pay": "paid paid",
    "run": "ran run",
    "see": "saw seen",
    "sell": "sold sold",
    "send": "sent sent",
    "spend": "spent spent",
    "take": "took taken",
    "teach": "taught taught",
    "travel": "travelled travelled",
    "win": "won won",
    "write": "wrote written",
}
_DOUBLING = frozenset({"admit", "emit", "fit", "log", "refer", "scrap", "ship", "submit", "tip"})


def spoken(label: str) -> str:
    """A label in mid-sentence: "Unit Price (£)" is "unit price", and "R&D" stays as it is."""
    words = _ASIDE.sub("", label).replace("#", "number")
    return _CAPITALISED.sub(lambda letter: letter[0].lower(), words)


def noun(name: str) -> Noun:
    head, of, rest = name.partition(" of ")
    before, space, last = head.rpartition(" ")
    if last in _PLURALS:
        last = _PLURALS[last]
    elif re.search("[^su]s$", last):
        return Noun(name, name)  # "goods", "species"
    elif last.endswith("person"):
        last = last.removesuffix("person") + "people"
    elif re.search("[^aeiou]y$", last):
        last = last[:-1] + "ies"
    else:
        last += "es" if last.endswith(("s", "x", "ch", "sh")) and last != "tech" else "s"
    return Noun(name, before + space + last + of + rest)


def verb(phrase: str) -> Verb:
    base, space, particle = phrase.partition(" ")
    if base in _PAST_TENSES:
        past, participle = _PAST_TENSES[base].split()
    elif base in _DOUBLING:
        past = participle = base + base[-1] + "ed"
    else:
        past = participle = re.sub("(?<=[^aeiou])y$", "i", base).removesuffix("e") + "ed"
    return Verb(phrase, past + space + particle, participle + space + particle)


def unambiguous(names: Sequence[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """The names of some lines, without the synonyms that would also name another of them."""
    uses = Counter(name.lower() for line in names for name in line)
    return [(*line[:1], *(n for n in line[1:] if uses[n.lower()] == 1)) for line in names]
