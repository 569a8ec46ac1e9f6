"""Scales, and the ways in which reports name them."""

import re
from enum import StrEnum
from typing import NamedTuple

from .currencies import CURRENCY


class Scale(StrEnum):
    """The unit of a value. The order is that of the scale classifier's outputs."""

    NONE = ""
    THOUSAND = "thousand"
    MILLION = "million"
    BILLION = "billion"
    PERCENT = "percent"


FACTORS = {Scale.THOUSAND: 1e3, Scale.MILLION: 1e6, Scale.BILLION: 1e9}

SCALE_WORDS = {
    word: scale
    for scale, words in {
        Scale.THOUSAND: "thousand thousands k",
        Scale.MILLION: "million millions m mm mn mil mio",
        Scale.BILLION: "billion billions bn",
        Scale.PERCENT: "% percent",
    }.items()
    for word in words.split()
}


class Multiple(NamedTuple):
    """A unit that is no scale of the classifier. Its figures are restated in the scale below."""

    name: str
    scale: Scale
    factor: int


CRORE = Multiple("crore", Scale.MILLION, 10)
LAKH = Multiple("lakh", Scale.THOUSAND, 100)
TRILLION = Multiple("trillion", Scale.BILLION, 1000)
MULTIPLES = {
    word + plural: multiple
    for multiple, words in {
        Multiple("lakh crore", Scale.BILLION, 1000): ["lakh crore"],
        CRORE: ["crore"],
        LAKH: ["lakh", "lac"],
        TRILLION: ["trillion", "trn"],
    }.items()
    for word in words
    for plural in ("s", "")
}

_SHORT_FORMS = {
    Scale.THOUSAND: rf"(?<![\d,.])(?<!\d[ '’-])000(?![\d,])|{CURRENCY} ?k\b|\b[kt]{CURRENCY}",
    Scale.MILLION: rf"(?:{CURRENCY}['’ ]?|\()(?:m|mm|mn|mil|mio)\b|\bm{CURRENCY}",
    Scale.BILLION: rf"{CURRENCY}['’ ]?b\b|(?<![\d.])\bbn\b|{CURRENCY}bn\b",
}
_NAMED = {
    scale: re.compile(rf"(?<!\d )(?<!\d){scale}s?\b|{short}", re.I)
    for scale, short in _SHORT_FORMS.items()
}
_COUNTED = "dollar|euro|pound|yen|yuan|franc|rupee|kron|peso|won|share|unit|person|people|ton"
_STATED = {
    scale: re.compile(
        rf"(?:\bin (?:\S+ ){{0,2}}?(?<!\d )|\(|{CURRENCY}['’ ]?){scale}s?\b(?! of\b)"
        rf"|\b{scale}s of (?:\S+ ){{0,2}}?(?:{_COUNTED}|{CURRENCY})|(?:{short})(?! ?\d)",
        re.I,
    )
    for scale, short in _SHORT_FORMS.items()
}
# Few texts pass this, and it is much quicker than the patterns above.
_HINT = re.compile(
    r"thousand|illion|000|except|\b(?:[a-z]{3}|rm?|kr)?(?:k|m[mn]?|mi[lo]|bn?)\b"
    r"|\b[ktm](?:eur|usd|chf|gbp|sek|nok|dkk|kr|pln|czk|huf|zar|[$€£])"
)
# A text that passes mostly names one scale, and the patterns of the others need not be tried.
_SCALE_HINTS = {
    Scale.THOUSAND: re.compile(rf"thousand|000|k\b|\b[kt]{CURRENCY}", re.I),
    Scale.MILLION: re.compile(rf"million|m(?:n|il|io)?\b|\bm{CURRENCY}", re.I),
    Scale.BILLION: re.compile(r"billion|bn?\b", re.I),
}
_PERCENT = re.compile(r"(?<![\d.])(?<!\d )%|\bper ?cent(?:age)?s?\b", re.I)
_IN_PERCENT = re.compile(
    r"(?:[(\[]|, |^|\b(?=in |as ))(?:in |as an? )?(?:%|per ?cent(?:age)?s?)(?: of [^(),]*| change)?"
    r"(?:[)\]]|[.:]?$)",
    re.I,
)
_MULTIPLE_HINT = re.compile(r"crore|lakh|trillion|\b(?:lacs?|crs?|tr?n)\b")
# "Cr" alone heads the credits, "tn" alone is tonnes, and "Lac Noir" is a place.
_MULTIPLE = re.compile(
    rf" ?\b(?!(?-i:Lac[ -](?:[A-Z][a-z]{{2}}|d[eu])))(?P<word>{'|'.join(MULTIPLES)})\b"
    rf"|(?:(?<=₹)|(?<=\bRs)|(?<=\bRs\.)|(?<=\bINR)|(?<=\bin)) ?(?P<crore>crs?)\b"
    r"|(?:(?<=[$€£¥])|(?<=USD)|(?<=EUR)|(?<=JPY)) ?tn\b",
    re.I,
)
_EXCEPTION = re.compile(r"\b(?:except|unless)\b[^)]*", re.I)
_LENGTHS = (
    "length|height|width|depth|distance|diameter|thickness|elevation|altitude|rainfall|"
    "precipitation|metres|meters|span|ht|len|dia"
)
# What only looks like a scale: "Depth (m)", "(m/m)", "(M&A)", "(m) Leases", "per thousand".
_LOOK_ALIKE = re.compile(
    rf"\b(?:{_LENGTHS})\b[^()]{{0,30}}\(mm?\)|\(mm?[/&-](?!year|yr)|^\(m\) (?=[a-z])"
    r"|\bper (?:thousand|million|billion)\b",
    re.I,
)
_SHARES_IN = re.compile(
    r"\bshares?\b(?:(?!\$|dollar)[^,;()]|, which){0,40}?\bin (thousand|million|billion)s?", re.I
)
_EXCEPT_SHARES = re.compile(r"\bexcept\b[^)]{0,80}?(?<!per )(?<!per-)\bshares?\b", re.I)


class Units(NamedTuple):
    """What a heading says of the figures under it. `None` where it says nothing."""

    amounts: Scale | None = None
    shares: Scale | None = None


def _multiple(match: re.Match[str]) -> Multiple:
    return MULTIPLES.get((match["word"] or "").lower(), CRORE if match["crore"] else TRILLION)


def multiples_in(text: str) -> dict[Scale, Multiple]:
    """The multiples that a text names, by the scale that its `Units` give in their place."""
    found = _MULTIPLE.finditer(text) if _MULTIPLE_HINT.search(text.lower()) else ()
    # "3 crore" is an amount, and no unit.
    units = (match for match in found if not text[match.start() - 1 : match.start()].isdigit())
    return {multiple.scale: multiple for multiple in map(_multiple, units)}


def _units(text: str, patterns: dict[Scale, re.Pattern[str]]) -> Units:
    if _MULTIPLE_HINT.search(text.lower()):
        text = _MULTIPLE.sub(lambda match: f" {_multiple(match).scale}s", text)
    elif not _HINT.search(text.lower()):
        return Units()
    text, shares = _LOOK_ALIKE.sub("", " ".join(text.split())), None
    if match := _SHARES_IN.search(text):
        shares = Scale(match[1].lower())
        if text[: match.start()].endswith(" and "):  # "dollars and shares in thousands"
            return Units(shares, shares)
    elif _EXCEPT_SHARES.search(text):
        shares = Scale.NONE
    rest = _EXCEPTION.sub("", _SHARES_IN.sub("", text))
    hinted = (scale for scale, hint in _SCALE_HINTS.items() if hint.search(rest))
    found = [(m.start(), scale) for scale in hinted if (m := patterns[scale].search(rest))]
    return Units(min(found)[1] if found else None, shares)


def label_units(text: str) -> Units:
    """The units in a label or header, such as `£m` or `shares in thousands, $ in millions`."""
    return _units(text, _NAMED)


def stated_units(sentence: str) -> Units:
    """The units that prose gives a table: "(in thousands)" counts, "rose $3 million" does not."""
    return _units(sentence, _STATED)


def names_percent(text: str) -> bool:
    """Whether a label or header says that its figures are percentages."""
    return bool(_PERCENT.search(_EXCEPTION.sub("", text)))


def states_percent(title: str) -> bool:
    """Whether a title gives its table's unit as percent: "Share (%)", but not "5% notes"."""
    return bool(_IN_PERCENT.search(title))


def convert(value: float, source: Scale | None, target: Scale | None) -> float:
    """A value in another scale, if both are multiples of a thousand."""
    if source in FACTORS and target in FACTORS:
        return value * FACTORS[source] / FACTORS[target]
    return value
