"""The glossary, and what it finds in questions and labels."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from typing import NamedTuple

import yaml

from ...errors import InputError
from ...text.passage import Passage
from .custom import Extra, Overlay, read_definitions
from .definitions import asked_kind, find_definitions
from .entry import Entry, Kind
from .formulas import Formula, Operation, parse_formula, renamed, terms_of
from .labels import LabelReader
from .lexicon import LOOSE, WORD, Lexicon, tokens_of

# Half of a compound names nothing: "non-cash", "stock-based".
_HYPHEN = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])")
_SAME = 0.9  # the closeness from which a label is the entry itself


class Mention(NamedTuple):
    """An entry that `question.words[first_word : last_word + 1]` names."""

    entry: Entry
    first_word: int
    last_word: int
    closeness: float = 1.0  # 0.9 with a slip of the keyboard, 0.7 for a name of several meanings


class Glossary(Mapping[str, Entry]):
    """Entries by name. Every term of a formula is an entry, and none leads back to itself."""

    __hash__, __eq__ = object.__hash__, object.__eq__  # A document remembers its reading by each.

    def __init__(self, entries: Mapping[str, Entry], lexicon: Lexicon) -> None:
        self._entries = entries
        self._lexicon = lexicon
        self._labels = LabelReader(entries, lexicon)

    @classmethod
    def load(cls, extra: Extra | None = None) -> "Glossary":
        """The shipped glossary, `extended` by `extra`."""
        entries, lexicon = {}, Lexicon()
        source = files(__package__).joinpath("glossary.yaml").read_bytes()
        for group in yaml.load(source, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            for name, own in group["entries"].items():
                fields = group | (own or {})
                entry = entries[name] = Entry(
                    name,
                    (name, *fields.get("names", ())),
                    fields.get("cost", False),
                    tuple(map(parse_formula, fields.get("formulas", ()))),
                    Kind(fields.get("kind", Kind.AMOUNT)),
                    fields.get("balance", False),
                )
                for other in entry.names:
                    lexicon.add(other, name, is_asked=fields.get("asked", True))
                    if entry.is_cost and not {"expense", "paid"}.intersection(tokens_of(other)):
                        lexicon.add(f"{other} expense", name)
                for other in fields.get("labels", ()):
                    lexicon.add(other, name, is_asked=False)
                    if entry.is_cost and other.endswith("administrative"):
                        lexicon.add(f"{other} expense", name, is_asked=False)
                for other in fields.get("loose", ()):
                    lexicon.add(other, name, LOOSE)
                if "pattern" in fields:
                    lexicon.add_pattern(fields["pattern"], name)
        return cls(entries, lexicon).extended(extra)

    def extended(self, extra: Extra | None) -> "Glossary":
        """A glossary in which `extra` wins: names with their formulas, or a YAML file of them."""
        if extra is None or not (definitions := read_definitions(extra)):
            return self
        overlay = Overlay(self._entries, self._lexicon, definitions)
        return Glossary(overlay.entries, overlay.lexicon)

    def with_definitions(self, question: str) -> "Glossary":
        """The glossary for a question that may define terms: "X is defined as A / B"."""
        glossary = self
        for name, text, is_firm, *_ in find_definitions(question):
            formula = glossary._in_own_names(parse_formula(text, glossary.__contains__))
            known = [term for term in terms_of(formula) if term in glossary]
            is_formula = isinstance(formula, Operation)
            if not (known or (is_formula and (is_firm or " / " in text))):
                continue
            with suppress(InputError):  # as when it uses the very name that it defines
                glossary = glossary.extended({name: str(formula)})
                entry, kind = glossary[name], asked_kind(question)
                if kind and is_formula and entry.kind in (Kind.RATIO, Kind.PERCENT):
                    entries = {**glossary._entries, entry.name: replace(entry, kind=kind)}
                    glossary = Glossary(entries, glossary._lexicon)
        return glossary

    def redefined(self, other: "Glossary") -> frozenset[str]:
        """The entries to which this gives formulas that `other` does not."""
        return frozenset(
            name
            for name, entry in self._entries.items()
            if entry.is_defined and entry is not other._entries.get(name)
        )

    def _in_own_names(self, formula: Formula) -> Formula:
        """A term is read as a label is: "total revenue" is the revenue, however that is printed."""
        names = {}
        for term in terms_of(formula):
            read = (entry.name for entry, near in self.read_label(term) if near >= _SAME)
            names[term] = next(read, term)
        meant = [*names.values()]
        return renamed(
            formula, lambda t: names[t] if meant.count(names[t]) == 1 and t not in self else t
        )

    def __getitem__(self, name: str) -> Entry:
        """The entry that has `name` among its names."""
        if name in self._entries:
            return self._entries[name]
        for sense in self._lexicon.senses(tokens_of(name)):
            if sense.closeness == 1:
                return self._entries[sense.entry]
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def mentions(self, question: Passage) -> list[Mention]:
        """The entries that a question names, in order. Of two that overlap, the longer counts.

        A word of several meanings, such as "margin", gives a mention of each.
        """
        text = question.source
        found = list(WORD.finditer(text, question.start, question.end))
        matches = [
            match
            for match in self._lexicon.matches([word[0].lower() for word in found])
            if not _HYPHEN.match(text, max(found[match.first].start() - 1, 0))
            and not _HYPHEN.match(text, found[match.last].end())
        ]
        if not matches:
            return []
        # A phrase ends in its head: "net income tax" is a tax.
        matches.sort(key=lambda match: (match.first - match.last, -match.closeness, -match.first))
        starts = [word.start for word in question.words]
        mentions, taken = [], set[int]()
        for first, last, closeness, names in matches:
            if taken.isdisjoint(span := range(first, last + 1)):
                taken.update(span)
                first_word = max(bisect_right(starts, found[first].start()) - 1, 0)
                last_word = max(bisect_right(starts, found[last].end() - 1) - 1, 0)
                mentions += [
                    Mention(self._entries[name], first_word, last_word, closeness) for name in names
                ]
        return sorted(mentions, key=lambda mention: mention.first_word)

    def read_label(self, label: str, sections: Sequence[str] = ()) -> list[tuple[Entry, float]]:
        """The entries that a row's label or a header is, with their closeness, closest first.

        `sections` are the headings above it, outermost first. Closeness is 1 for a name, 0.8 to
        0.95 where words were set aside, and at most 0.7 for a name of several meanings.
        """
        return self._labels.read(label, sections)
