"""The wordings of questions, read from every file in `wordings/`. `plain.yaml` has the notation."""

import random
import re
import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import resources
from typing import NamedTuple

import yaml

from .subjects import UnfitError

GUARDS = frozenset(
    {"money", "cost", "income", "count", "good", "percent"}  # of a measure
    | {"time", "people", "place", "thing"}  # of what is compared
    | {"month", "quarter", "half", "year"}  # of a span's periods
)
OPTIONAL = frozenset({"kind", "kinds", "row", "rows", "verb", "verbed"})
UNSAID = "\0"  # for a slot that goes without saying, and takes its preposition with it

_CATALOGUE = "plain.yaml"
_RESERVED = 10  # one template in so many is kept out of training
_TRIES = 30
_TOKEN = re.compile(r"<[a-z]+>|[{}\[\]|]|[^{}\[\]|<]+|<")
_SLOT = re.compile(r"<([a-z]+)>")
_GUARDED = re.compile(r"((?:@\w+ )*)(.*)", re.S)
_LEFT_UNSAID = re.compile(
    rf"(?<=\w) (?:in terms of|on|for|in|by) {UNSAID}(?! ?\w*(?:figure|value))"
)
_CLOSERS = {"{": "}", "[": "]"}
_TIDYING = (
    (re.compile(r"\s+"), " "),
    (re.compile(r"^[ ,:;-]+|[ ,:;-]+$| (?=[?,:;.](?: |$))"), ""),
    (re.compile(r"[,:;](?=[?,:;.])"), ""),
    (re.compile(r"\b(total|actual|the|average|of|for|in) \1\b", re.I), r"\1"),
    (re.compile(r"\b(a|our|its|their|the) (?:the|their)\b"), r"\1"),
    (re.compile(r"\ba(?= [aeio])"), "an"),
)


class _Choice(NamedTuple):
    options: tuple["_Parts", ...]
    is_two_way: bool


_Parts = tuple[str | _Choice, ...]


@dataclass(frozen=True)
class Template:
    guards: frozenset[str]
    parts: _Parts
    is_reserved: bool

    @classmethod
    def parse(cls, text: str) -> "Template":
        guards, body = _GUARDED.findall(text)[0]
        names = frozenset(guards.replace("@", "").split())
        if unknown := names - GUARDS:
            raise ValueError(f"there is no guard @{min(unknown)}")
        [parts] = _options(iter(_TOKEN.findall(body)), closer="")
        return cls(names, parts, zlib.crc32(text.encode()) % _RESERVED == 0)

    def shapes(self) -> set[tuple[str, ...]]:
        """For each path, the slots that it must fill, and "[" if it is two-way."""
        return {
            tuple(sorted([*(s for s in path if s != "["), *{"["}.intersection(path)]))
            for path in _paths(self.parts)
        }


class Wordings:
    """The templates of each kind.

    Args:
        files: The templates of each file by kind. The first template of a kind sets its slots.
        held_out: Whether questions are worded by the reserved templates alone, or never by them.
    """

    def __init__(
        self, files: Mapping[str, Mapping[str, Sequence[str]]], *, held_out: bool = False
    ) -> None:
        templates: dict[str, list[Template]] = {kind: [] for kind in next(iter(files.values()))}
        shapes: dict[str, set[tuple[str, ...]]] = {}
        for name, file in files.items():
            for kind, texts in file.items():
                if kind not in templates:
                    raise ValueError(f"{name} has wordings for {kind!r}, which is no kind.")
                for text in texts:
                    try:
                        template = Template.parse(text)
                        found = template.shapes()
                        if found != shapes.setdefault(kind, found):
                            raise ValueError(f"every path needs {' '.join(min(shapes[kind]))}")
                    except ValueError as error:
                        raise ValueError(f"{name}, {kind}: {error} in {text!r}.") from None
                    templates[kind].append(template)
        self._questions = {
            kind: [t for t in found if t.is_reserved == held_out]
            for kind, found in templates.items()
        }
        # The few reserved wordings of a phrase would make every held-out question sound alike.
        self._phrases = templates if held_out else self._questions

    @classmethod
    def load(cls, package: str = __package__, *, held_out: bool = False) -> "Wordings":
        folder = resources.files(package) / "wordings"
        paths = sorted(folder.iterdir(), key=lambda path: (path.name != _CATALOGUE, path.name))
        files = {p.name: yaml.load(p.read_text(encoding="utf-8"), yaml.CBaseLoader) for p in paths}
        return cls(files, held_out=held_out)

    @property
    def kinds(self) -> Collection[str]:
        return self._questions.keys()

    def fill(
        self,
        rng: random.Random,
        kind: str,
        slots: Mapping[str, str],
        *,
        guards: Collection[str] = (),
        up: bool = True,
        one_of: Collection[str] = (),
        is_phrase: bool = False,
    ) -> str:
        """A wording with every slot in it that is neither empty nor optional.

        Args:
            up: Which side of a two-way choice to take.
            one_of: Optional slots of which at least one is needed here.
        """
        templates = (self._phrases if is_phrase else self._questions)[kind]
        templates = [template for template in templates if template.guards.issubset(guards)]
        needed = {name for name, words in slots.items() if words} - OPTIONAL
        for _ in range(_TRIES if templates else 0):
            path = _walk(rng.choice(templates).parts, rng, up)
            used = set(_SLOT.findall(path))
            if not needed <= used <= slots.keys() or (one_of and used.isdisjoint(one_of)):
                continue
            text = _LEFT_UNSAID.sub("", _SLOT.sub(lambda slot: slots[slot[1]], path))
            if UNSAID not in text:
                for pattern, replacement in _TIDYING:
                    text = pattern.sub(replacement, text)
                return text
        raise UnfitError


def _options(tokens: Iterator[str], closer: str) -> list[_Parts]:
    options: list[list[str | _Choice]] = [[]]
    for token in tokens:
        if token == closer:
            break
        if token in _CLOSERS:
            inner = tuple(_options(tokens, _CLOSERS[token]))
            if token == "[" and len(inner) != 2:
                raise ValueError("a two-way choice needs two sides")
            options[-1].append(_Choice(inner, token == "["))
        elif token == "|" and closer:
            options.append([])
        elif token in ("|", "}", "]"):
            raise ValueError(f"there is a stray {token}")
        else:
            options[-1].append(token)
    else:
        if closer:
            raise ValueError(f"a {closer} is missing")
    return [tuple(option) for option in options]


def _paths(parts: _Parts) -> set[tuple[str, ...]]:
    paths: set[tuple[str, ...]] = {()}
    for part in parts:
        if isinstance(part, _Choice):
            mark = ("[",) * part.is_two_way
            ends = {mark + path for option in part.options for path in _paths(option)}
            paths = {path + end for path in paths for end in ends}
        elif _SLOT.fullmatch(part) and part[1:-1] not in OPTIONAL:
            paths = {(*path, part) for path in paths}
    return paths


def _walk(parts: _Parts, rng: random.Random, up: bool) -> str:
    return "".join(
        part
        if isinstance(part, str)
        else _walk(part.options[not up] if part.is_two_way else rng.choice(part.options), rng, up)
        for part in parts
    )
