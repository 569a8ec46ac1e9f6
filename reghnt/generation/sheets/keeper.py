"""The person who keeps a sheet: their trade, and their habits of writing labels and figures."""

import math
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from .sheet import Measure, Scale
from .themes import Field, Theme, Themes
from .wording import spoken

_UNIT_MARKS = {
    "thousand": ("{c}000", "{c}'000", "{c}000s", "{c}k", "{c} thousands", "in thousands"),
    "million": ("{c}m", "{c}M", "{c} million", "{c} millions", "in millions", "{code} m"),
    "billion": ("{c}bn", "{c} billion", "in billions"),
}
_UNIT_LINES = (
    "(in {s}s)",
    "In {s}s of {name}",
    "All figures in {mark}",
    "({mark})",
    "{code} {s}s",
    "Amounts in {s}s",
    "{c} in {s}s",
)
_YES_NO = [("Yes", "No")] * 6 + [("Y", "N"), ("Y", "N"), ("TRUE", "FALSE"), ("yes", "no")]
_CURRENCIES = {"$": ("USD", "dollars"), "£": ("GBP", "pounds"), "€": ("EUR", "euros")}


@dataclass
class Keeper:
    """Habits are drawn once, so that a sheet is consistent with itself."""

    rng: random.Random
    themes: Themes
    theme: Theme

    def __post_init__(self) -> None:
        rng = self.rng
        self.currency = rng.choice("$$$$$££££€")
        self.is_british = self.currency != "$"
        self.owner = self.themes.owner(rng, self.theme)
        self.year = rng.choice([rng.randint(2016, 2030), rng.randint(2021, 2026)])
        self.scale: Scale = ""
        self.money_decimals = 0
        self.yes_no = rng.choice(_YES_NO)
        self._taken: set[str] = set()  # so that no two lines get the same label
        sign, code = self.currency, _CURRENCIES[self.currency][0]
        signs = [sign + "{}", sign + " {}", code + " {}", "{} €" if sign == "€" else sign + "{}"]
        self._sign = rng.choices(["", *signs], [52, 36, 3, 1, 8])[0]
        self._grouping = "," if self.chance(0.9 if self._sign else 0.55) else ""
        self._brackets = self.chance(0.55 if self._grouping else 0.05)
        self._sign_leads = self.chance(0.25)  # $(40) and $-40, rather than ($40) and -$40
        self._trims_zeros = not (self._sign or self._grouping) and self.chance(0.5)
        self._percent_sign = "%" if self.chance(0.8) else ""
        self._percent_decimals = rng.choice([0, 1, 1, 1, 2])
        self._case = rng.choice(["given"] * 5 + ["title"] * 3)
        self._header_case = rng.choice(
            [self._case] * 11 + ["upper", "snake", "snake", "camel", "lower"]
        )

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def between(self, low: float, high: float) -> float:
        """A size in a range. Over a wide one, small sizes are the commoner, as in life."""
        if low <= 0 < high and high - low > 8:
            return low + (high - low) * self.rng.random() ** 1.5
        if low <= 0 or high < 4 * low:
            return self.rng.uniform(low, high)
        return math.exp(self.rng.uniform(math.log(low), math.log(high)))

    def draw(self, field: Field, count: int) -> list[tuple[str, ...]]:
        return self.themes.draw(self.rng, self.theme, field, count)

    def name(self, field: Field) -> tuple[str, tuple[str, ...]]:
        """A label for a field, and its names under that label."""
        labels = field.uk_labels if self.is_british else field.us_labels
        labels = tuple(x for x in labels if spoken(x) not in self._taken) or labels
        label = labels[0] if self.chance(0.3) else self.rng.choice(labels)
        self._taken.add(spoken(label))
        names = field.names_under(label)
        if field.kind == "percent" and not self._percent_sign and "%" not in label:
            label += " (%)"
        return self.cased(label, self._case), names

    def header(self, label: str, measure: Measure | None = None) -> str:
        """A label as the header of a list's column."""
        is_bare = measure and measure.unit == "money" and not self._sign and "(" not in label
        if is_bare and self.chance(0.2):
            is_plain = self._header_case in ("snake", "camel") or self.chance(0.3)
            label += f" ({_CURRENCIES[self.currency][0] if is_plain else self.currency})"
        return self.cased(label, self._header_case)

    @staticmethod
    def cased(label: str, case: str) -> str:
        if case in ("snake", "camel"):
            words = re.findall(r"[\w%&]+", label.replace("#", "no"))
            if case == "snake":
                return "_".join(words).lower()
            return "".join(word[0].upper() + word[1:] for word in words)
        if case == "title":
            return re.sub(
                r"(?<= )(?!and |from |for |per )[a-z](?=[a-z]{2})", lambda m: m[0].upper(), label
            )
        return {"upper": label.upper(), "lower": label.lower()}.get(case, label)

    def decimals(self, field: Field) -> int:
        if field.kind == "percent":
            return max(self._percent_decimals, int(0 < field.high < 15))
        if field.role == "amount":
            return self.money_decimals
        return 0 if field.low >= 300 else field.decimals

    def figure(self, value: float, field: Field) -> str:
        assert field.measure is not None
        digits = f"{abs(value):{self._grouping}.{self.decimals(field)}f}"
        if self._trims_zeros and "." in digits:
            digits = digits.rstrip("0").rstrip(".")
        is_negative = value < 0 and bool(digits.strip("0."))
        if field.measure.unit == "percent":
            return "-" * is_negative + digits + self._percent_sign
        money = self._sign if self._sign and field.measure.unit == "money" else "{}"
        negative = ("({})" if self._brackets else "-{}") if is_negative else "{}"
        outer, inner = (money, negative) if self._sign_leads else (negative, money)
        return outer.format(inner.format(digits))

    def unit_mark(self) -> str:
        """The scale as it is written in a header: £000, $m."""
        code, _ = _CURRENCIES[self.currency]
        return self.rng.choice(_UNIT_MARKS[self.scale]).format(c=self.currency, code=code)

    def unit_line(self) -> str:
        code, name = _CURRENCIES[self.currency]
        mark = self.unit_mark().removeprefix("in ")
        form = self.rng.choice(_UNIT_LINES)
        return form.format(s=self.scale, c=self.currency, code=code, name=name, mark=mark)

    def titles(self, title: str, *, often: float) -> list[str]:
        """The lines above a table, if any."""
        if not self.chance(often):
            return []
        return self.rng.choice(
            [[title], [title], [self.owner, title], [f"{self.owner} - {title}"], [title.upper()]]
        )


def renamed(measure: Measure | None, names: Sequence[str]) -> Measure | None:
    return measure and replace(measure, names=tuple(names))


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def round_figure(value: float) -> float:
    """A figure as one would budget it: 48,000 or 1,250."""
    return float(f"{2 * value:.2g}") / 2
