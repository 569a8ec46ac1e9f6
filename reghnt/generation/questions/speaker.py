"""The person who asks: how they say numbers and lists, and what they have named so far."""

import random
import re
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from ..sheets.sheet import Column, Measure, Sheet
from .subjects import Figure, UnfitError, require, scale_of
from .templates import Wordings

T = TypeVar("T")

# Words that a program points at stand between a mark of their own and `_END`, all from Unicode's
# private use area, until the question is complete and their offsets are known.
_FIRST_MARK, _END = 0xE000, "\ue0ff"
MARKED = re.compile(f"[\ue000-\ue0fe][^{_END}]*{_END}")
MARK = re.compile("[\ue000-\ue0ff]")
_SIGNED = re.compile("(?:^| )-[$£€]?[\ue000-\ue0fe]")  # "rent -5%" has a number of another value
_POINTER = re.compile("(?<=q@).")

_COUNTS = "zero one two three four five six seven eight nine ten eleven twelve"
_RANKS = {2: ("second", "2nd"), 3: ("third", "3rd"), 4: ("fourth", "4th"), 5: ("fifth", "5th")}
_FACTORS = {"thousand": 1e3, "million": 1e6, "billion": 1e9}
_SUFFIXES = (
    (1e9, (" billion", "bn", "B")),
    (1e6, (" million", " million", "m", "M")),
    (1e3, ("k", "k", "K", " thousand")),
)
_CURRENCIES = {"$": "dollars", "£": "pounds", "€": "euros"}
_PERCENTAGES = (2, 2.5, 3, 4, 5, 5, 5, 6, 7, 7.5, 8, 10, 10, 10, 12, 15, 15, 20, 20, 25, 30, 40, 50)
_PLACES = re.compile(
    "region|branch|store|shop|city|country|site|location|office|state|market|area|territory|outlet"
    "|warehouse|district|plant|campus|town|depot"
)


class Cut(NamedTuple):
    """The rows or columns without which a sheet no longer has something that was named."""

    rows: Collection[int] = ()
    columns: Collection[int] = ()
    label: str = ""  # which must then stand nowhere else


class Speaker:
    def __init__(self, rng: random.Random, wordings: Wordings, sheet: Sheet) -> None:
        self.rng, self.wordings, self.sheet = rng, wordings, sheet
        self.begin()

    def begin(self, years_off: int = 0, marks: Mapping[Hashable, str] | None = None) -> None:
        """Start a new question, in which the years may be mistaken by so many.

        A follow-up that keeps operands of the question before is given its `marks`.
        """
        self.marks = dict(marks or {})
        self.cuts: list[Cut] = []
        self.years_off = years_off
        self.named_something_missing = False

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, options: Sequence[T]) -> T:
        require(options)
        return self.rng.choice(options)

    def some(self, options: Sequence[T], count: int) -> list[T]:
        require(len(options) >= count)
        return self.rng.sample(options, count)

    def name(self, names: Sequence[T]) -> T:
        """Any of them, with a leaning to the first, which is as printed."""
        return self.pick(names[:1] if self.chance(0.2) else names)

    def phrase(
        self, kind: str, guards: Collection[str] = (), up: bool = True, /, **slots: str
    ) -> str:
        return self.wordings.fill(self.rng, kind, slots, guards=guards, up=up, is_phrase=True)

    def listed(self, names: Sequence[str]) -> str:
        last = self.pick([" and "] * 12 + [" & ", ", and " if len(names) > 2 else " and "])
        return ", ".join(names[:-1]) + last + names[-1]

    def marked(self, key: Hashable, words: str) -> str:
        """Words that are never misspelt, and at which `pointer(key)` points."""
        return self._mark(key) + words + _END

    def pointer(self, key: Hashable) -> str:
        return f"q@{self._mark(key)}"

    def count(self, count: int) -> tuple[str, str]:
        """A small count in words or digits, and its leaf."""
        words = _COUNTS.split()[count] if self.chance(0.5) else str(count)
        return self.marked("count", words), self.pointer("count")

    def rank(self, rank: int) -> tuple[str, str]:
        return self.marked("rank", _RANKS[rank][self.chance(0.3)]), self.pointer("rank")

    def percentage(self) -> tuple[str, Figure]:
        """A rate, whose figure is in hundredths."""
        rate = self.pick(_PERCENTAGES)
        sign = self.pick(["%"] * 10 + [" percent", " percent", " per cent", " %"])
        return self.marked("rate", f"{rate}{sign}"), Figure(self.pointer("rate"), rate / 100)

    def amount(self, near: float, measure: Measure) -> tuple[str, Figure]:
        """A round number near a figure of the sheet, as someone might write it."""
        value = float(f"{near:.{self.pick((1, 2, 2, 2, 3))}g}")
        value = round(value, 0 if measure.unit == "count" else 2)
        require(value > 0)
        scale, sign, suffix, shown = scale_of(measure, self.sheet), "", "", value
        if scale == "percent":
            suffix = self.pick(["%"] * 8 + [" percent", ""])
        elif not scale or self.chance(0.6):
            shown *= _FACTORS.get(scale, 1)
            if measure.unit == "money" and self.chance(0.55):
                sign = self.sheet.currency
            factor, suffixes = next((s for s in _SUFFIXES if shown >= s[0]), (1, ("",)))
            if scale or self.chance(0.7 if factor > 1e3 else 0.2):
                shown, suffix = shown / factor, self.pick(suffixes)
            elif measure.unit == "money" and not sign and self.chance(0.1):
                suffix = f" {_CURRENCIES[self.sheet.currency]}"
        digits = f"{shown:{',' * self.chance(0.65)}.2f}".rstrip("0").rstrip(".")
        key = len(self.marks)
        return sign + self.marked(key, digits + suffix), Figure(self.pointer(key), value, scale)

    def settle(self, question: str, program: str) -> tuple[str, str]:
        """The question without its marks, and the program with offsets in their place."""

        def offset(pointer: re.Match[str]) -> str:
            if pointer[0] not in question:
                raise UnfitError  # as for "the latest month", which is no mention of a period
            return str(len(MARK.sub("", question[: question.index(pointer[0])])))

        require(not _SIGNED.search(question))
        return MARK.sub("", question), _POINTER.sub(offset, program)

    def _mark(self, key: Hashable) -> str:
        return self.marks.setdefault(key, chr(_FIRST_MARK + len(self.marks)))


def sort_of(names: Sequence[str], column: Column | None = None) -> set[str]:
    """The guards that hold of the things so named: people, places or neither."""
    if column and column.is_person:
        return {"thing", "people"}
    return {"thing", "place"} if _PLACES.fullmatch(names[0].split()[-1]) else {"thing"}


def joined(*phrases: str) -> str:
    return " ".join(filter(None, phrases))
