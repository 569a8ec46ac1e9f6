"""The programs of generated questions, in the notation of `programs/gold/notation.py`."""

import re
from collections.abc import Hashable, Iterable, Sequence

_MARK = re.compile("\x01(\\d+)\x02")
_OPENING = re.compile("^((?:\x01\\d+\x02)*)([a-z])")


def at(place: int) -> str:
    return f"p0@{place}"


def stretch(place: int, text: str, source: str = "p0") -> str:
    """The words of `text`, which stands at a place in the passage or, with `q`, the question."""
    first, last = f"{source}@{place}", f"{source}@{place + len(text) - 1}"
    return f"span {first} {last}" if re.search("[ –-]", text) else first


def chained(operator: str, operands: Iterable[str]) -> str:
    *others, last = operands
    return " ".join([*(f"{operator} {operand}" for operand in others), last])


def ranked(places: Iterable[int], rank: int, *, falling: bool) -> str:
    members = chained("join", map(at, places))
    return f"{'largest' if falling else 'smallest'} {members} {rank}"


def bare(text: str) -> str:
    """Without its article, as an option is quoted."""
    return re.sub("^(?:[Tt]he|[Aa]n?) ", "", text)


def choice(operator: str, question: str, options: Sequence[tuple[str, int]]) -> str:
    """A comparison of options, each given by its words in the question and the place of its key."""
    pairing, found = "dated" if operator in ("earliest", "latest") else "sized", []
    for text, key in options:
        text = bare(text)
        matches = list(re.finditer(rf"(?<!\w){re.escape(text)}(?!\w)", question))
        if not matches or key < 0:
            return ""
        start = matches[-1].start()
        found.append((start, f"{pairing} {stretch(start, text, 'q')} {at(key)}"))
    return chained(operator, (option for _, option in sorted(found)))


class Draft:
    """A passage that is being written, and remembers where its parts come to stand."""

    def __init__(self) -> None:
        self._keys: list[Hashable] = []
        self._sentences: list[str] = []

    def mark(self, key: Hashable, text: object) -> str:
        self._keys.append(key)
        return f"\x01{len(self._keys) - 1}\x02{text}"

    def say(self, sentence: str) -> None:
        self._sentences.append(_OPENING.sub(lambda m: m[1] + m[2].upper(), sentence) + ".")

    def finish(self) -> tuple[str, dict[Hashable, int]]:
        """The text, and the first place of each marked part that was used."""
        text, places = " ".join(self._sentences), dict[Hashable, int]()
        while match := _MARK.search(text):
            places.setdefault(self._keys[int(match[1])], match.start())
            text = text[: match.start()] + text[match.end() :]
        return text, places
