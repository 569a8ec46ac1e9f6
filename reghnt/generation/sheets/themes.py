"""The trades and walks of life that sheets are about, read from the YAML files beside this one.

`common.yaml` explains their notation.
"""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import resources
from importlib.resources.abc import Traversable
from typing import Any, NamedTuple

import yaml

from .sheet import Measure, Noun, Role, Unit, Verb
from .wording import noun, spoken, verb


class _Figure(NamedTuple):
    role: Role
    unit: Unit
    sums_over_time: bool
    sums_over_members: bool
    decimals: int


_FIGURES = {
    "money": _Figure("amount", "money", True, True, 2),
    "cost": _Figure("amount", "money", True, True, 2),
    "balance": _Figure("amount", "money", False, True, 2),
    "price": _Figure("price", "money", False, False, 2),
    "count": _Figure("quantity", "count", True, True, 0),
    "level": _Figure("quantity", "count", False, True, 0),
    "volume": _Figure("quantity", "number", True, True, 1),
    "percent": _Figure("number", "percent", False, False, 1),
    "score": _Figure("number", "number", False, False, 1),
    "ratio": _Figure("number", "number", False, False, 2),
    "reading": _Figure("number", "number", False, False, 0),
}
_TEXTS: dict[str, Role] = {
    "id": "id",
    "date": "date",
    "later": "date",
    "start": "date",
    "category": "category",
    "status": "category",
    "step": "category",
    "name": "name",
    "person": "name",
    "key": "name",
    "flag": "flag",
    "text": "text",
}


@dataclass(frozen=True)
class Field:
    """Something that a sheet may have a row or a column for."""

    kind: str
    role: Role
    us_labels: tuple[str, ...]
    uk_labels: tuple[str, ...]
    names: tuple[str, ...]
    measure: Measure | None = None
    decimals: int = 0
    low: float = 0
    high: float = 0
    values: tuple[tuple[str, ...], ...] = ()  # each as printed, then as it may also be said
    pool: str = ""  # where its values come from, if it lists none
    phrases: tuple[str, ...] = ()
    verbs: tuple[Verb, ...] = ()

    @classmethod
    def parse(cls, kind: str, wording: str, *rest: Any, term: str | None = None) -> "Field":
        printed, _, said = wording.partition("; ")
        marked = [label.rpartition("=") for label in printed.split("|")]
        names = [spoken(label) for _, _, label in marked if not label.endswith("*")]
        field = cls(
            kind,
            _FIGURES[kind].role if kind in _FIGURES else _TEXTS[kind],
            tuple(label.rstrip("*") for land, _, label in marked if land != "uk"),
            tuple(label.rstrip("*") for land, _, label in marked if land != "us"),
            tuple(dict.fromkeys([*names, *_split(said)])),
        )
        first, second, third = (*rest, "", "", "")[:3]
        if kind in _FIGURES:
            _, unit, over_time, over_members, decimals = _FIGURES[kind]
            verbs = _verbs(third)
            measure = Measure(
                field.names, unit, term, kind == "cost", over_time, over_members, verbs
            )
            low, high = float(first or 0), float(second or 0)
            return replace(field, measure=measure, decimals=decimals, low=low, high=high)
        if field.role == "date":
            return replace(field, verbs=_verbs(first))
        if kind in ("id", "flag"):
            return replace(field, values=(_split(first), _split(second)))
        field = replace(field, phrases=tuple(f"{words} {{v}}" for words in _split(second)))
        if isinstance(first, str):
            return replace(field, pool=first)
        return replace(field, values=tuple(_split(value) for value in first))

    def names_under(self, label: str) -> tuple[str, ...]:
        """Its names, that of the printed label first."""
        said = spoken(label)
        return tuple(sorted(self.names, key=lambda name: name != said))


class Record(NamedTuple):
    """A kind of record that is kept in a list."""

    nouns: tuple[Noun, ...]
    verbs: tuple[Verb, ...]
    fields: tuple[Field, ...]


@dataclass(frozen=True)
class Theme:
    name: str
    held_out: bool
    sector: str  # "business", "nonprofit" or "household"
    firms: tuple[str, ...]  # how such an organisation's name ends
    income: tuple[Field, ...]
    costs: tuple[Field, ...]
    tables: tuple[tuple[Field, ...], ...]  # each its members, then what is known of them
    records: tuple[Record, ...]


@dataclass(frozen=True)
class Themes:
    """Every theme, and the words that they share."""

    themes: tuple[Theme, ...]
    office: Theme  # the tables, lists and overheads that any organisation has
    accounts: Mapping[str, Field]  # the line items of statements, by their terms
    pools: Mapping[str, Sequence[str]]
    times: tuple[Field, ...]  # the ways to date a table that is kept as a list

    @classmethod
    def load(cls) -> "Themes":
        folder = resources.files(__package__)
        common = _read(folder / "common.yaml")
        shared = {key: Field.parse(*spec) for key, spec in common["fields"].items()}
        files = sorted((folder / "themes").iterdir(), key=lambda file: file.name)
        specs = {name: spec for file in files for name, spec in _read(file).items()}
        accounts = _read(folder / "accounts.yaml")
        return cls(
            tuple(_theme(name, spec, shared) for name, spec in specs.items()),
            _theme("office", common["office"], shared),
            {term: Field.parse(*spec, term=term) for term, spec in accounts.items()},
            common["pools"],
            tuple(Field.parse(*spec) for spec in common["times"]),
        )

    def draw(
        self, rng: random.Random, theme: Theme, field: Field, count: int
    ) -> list[tuple[str, ...]]:
        """Up to `count` different values of a field, each as printed and then as said."""
        if field.pool in ("income", "costs"):
            lines: Sequence[Field] = getattr(theme, field.pool)
            return [(line.us_labels[0],) for line in some(rng, lines, count)]
        if field.pool in ("people", "companies"):
            return [(name,) for name in self._invent(rng, field.pool, count)]
        if field.pool:
            pool = rng.choice(field.pool.split("|"))
            return [(value,) for value in some(rng, self.pools[pool], count)]
        return some(rng, field.values, count)

    def owner(self, rng: random.Random, theme: Theme) -> str:
        return f"{rng.choice(self.pools['brands'])} {rng.choice(theme.firms)}"

    def _invent(self, rng: random.Random, pool: str, count: int) -> list[str]:
        if pool == "companies":
            form = rng.choice(["{} {}"] * 5 + ["{}", "{} {} Ltd", "{} {} Inc"])
            starts, ends = self.pools["brands"], self.pools["trades"]
        else:
            form = rng.choice(["{} {}"] * 7 + ["{}", "{}", "{1}", "{0[0]}. {1}", "{0} {1[0]}."])
            starts, ends = self.pools["given names"], self.pools["family names"]
        pairs = zip(rng.sample(starts, count), rng.sample(ends, count), strict=True)
        return [form.format(*pair) for pair in pairs]


def some(rng: random.Random, values: Sequence[Any], count: int) -> list[Any]:
    """Up to `count` of the values, in their order."""
    return [values[i] for i in sorted(rng.sample(range(len(values)), min(count, len(values))))]


def _read(file: Traversable) -> Any:
    # The base loader leaves every scalar a string, so that a value such as "No" stays a word.
    return yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader)


def _split(words: str) -> tuple[str, ...]:
    return tuple(words.split("|")) if words else ()


def _verbs(words: str) -> tuple[Verb, ...]:
    return tuple(map(verb, _split(words)))


def _theme(name: str, spec: dict[str, Any], shared: Mapping[str, Field]) -> Theme:
    own = {key: Field.parse(*field) for key, field in spec.get("fields", {}).items()}

    def fields(keys: str) -> tuple[Field, ...]:
        return tuple(own.get(key) or shared[key] for key in keys.split())

    return Theme(
        name,
        "held_out" in spec,
        spec.get("sector", "business"),
        _split(spec["firm"]),
        tuple(Field.parse("money", line, 0, 0, "earn|bring in|make") for line in spec["income"]),
        tuple(Field.parse("cost", line, 0, 0, "spend|pay") for line in spec["costs"]),
        tuple(map(fields, spec["tables"])),
        tuple(
            Record(tuple(map(noun, _split(nouns))), _verbs(verbs), fields(keys))
            for nouns, verbs, keys in spec["lists"]
        ),
    )
