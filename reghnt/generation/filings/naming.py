"""The names by which a series may be asked for, each of which means nothing else in its filing."""

import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from processing_reghnt.documents.exhibit import Exhibit
from processing_reghnt.documents.items import Items
from processing_reghnt.text.passage import Passage
from processing_reghnt.text.terms import find_terms

from .series import Series, label_of

_MAX_WORDS = 9
_ASIDE = re.compile(
    r"\s*\([^()]*\)|^(?:less|add|plus)\b:?|[,;:] (?:net of|less|at|\$|no par|includ|par ).*|[:*]+$",
    re.I,
)
_ORDINARY = re.compile(r"\b[A-Z][a-z]+\b|\b[A-Z]{5,}\b|\b(?:NET|OF|AND|CASH|PER|TO|BY|FROM)\b")
_CAMEL = re.compile(r"[A-Z]+(?![a-z])|[A-Z][a-z]+|\d+")
_UNFIT = re.compile(r"\d|\b(?:balances?|beginning|ending|end of|thereafter)\b", re.I)
_FILLERS = frozenset(find_terms("total net other current non long term basic diluted gross"))
_SUBJECT = re.compile(
    r"(?:^|[.,] )(?:Our |our |The |the )?(?P<name>[A-Za-z][A-Za-z &-]{8,70}?)"
    r"(?:, [^.$]{5,160},)?(?: (?:for|in|during|as of|at) [^.$]{4,90}?)?"
    r" (?:was|were|totaled|amounted to) (?:approximately )?(?:\$?[\d.,]+ ?\w*%?,? (?:and )?)*\$?$"
)
_PARAPHRASES = (
    (r"^total ", ""),
    (r", net$", ""),
    (r"^(.*), (net|gross|current|non-?current)$", r"\2 \1"),
    (r"^(.{12,}), ([\w.-]+)$", r"\2 \1"),
    (r"\bU\.S\.|\bdomestic\b|\bunited states\b", "US"),
    (r"\bnon-U\.S\.|\binternational\b", "foreign"),
    (r"\bprovided by\b", "from"),
    (r"^(?:purchases?|payments?) (?:of|for) (.*)", r"spending on \1"),
    (r"^(\w+) of (?!.* (?:of|and|to|for|from) )(.*)", r"\2 \1"),
    (r"\bexpenses?$", "costs"),
    (r"\band\b", "&"),
)


def read_labels(path: Path) -> dict[str, list[str]]:
    """For each concept, the labels that filers print for it and for no other."""
    if not path.exists():
        return {}
    rows = [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]
    labels = {row["concept"]: {*map(tidy, row["printed"] + row["standard"])} for row in rows}
    uses = Counter(key for names in labels.values() for key in {*map(_key, names)})
    return {
        concept: sorted(n for n in names if uses[_key(n)] == 1 and len(_key(n) - _FILLERS) > 1)
        for concept, names in labels.items()
    }


def tidy(label: str) -> str:
    """A label as it would stand in mid-sentence, or nothing if no one would ask by it."""
    label = " ".join(_ASIDE.sub("", label).replace("—", " ").replace("/ ", " ").split()).strip(
        " ,/"
    )
    if _UNFIT.search(label) or len(label.split()) > _MAX_WORDS:
        return ""
    return _ORDINARY.sub(lambda word: word[0].lower(), label)


def _key(name: str) -> frozenset[str]:
    return frozenset(find_terms(name)) - {"total"}


def give_names(found: Sequence[Series], labels: Mapping[str, Sequence[str]], items: Items) -> None:
    """Set the `names` of each series. A name that several could bear goes to the foremost."""
    wholes = {series.concept: series for series in found if not series.members}
    proposed = {s: [*_own_names(s, labels, items)] for s in found if not s.members}
    claims = defaultdict(set)
    for series in found:
        for name in (tidy(label_of(series.place)), *proposed.get(series, ())):
            claims[_key(name)].add(series)
    for series, names in proposed.items():
        series.names = [
            name
            for name in dict.fromkeys(names)
            if _key(name) - _FILLERS
            and all(_standing(other) < _standing(series) for other in claims[_key(name)] - {series})
        ]
    for series in found:
        if series.members and series.concept in wholes:
            series.entry = wholes[series.concept].entry
            series.names = [n for n in wholes[series.concept].names if not n.startswith("total")]


def _standing(series: Series) -> tuple[bool, ...]:
    """The company before a segment, and a balance before its movement."""
    is_whole = bool(series.concept) and not series.members
    return is_whole, bool(series.entry), series.is_main, series.is_main and series.is_balance


def _own_names(series: Series, labels: Mapping[str, Sequence[str]], items: Items) -> Iterator[str]:
    place, label = series.place, tidy(label_of(series.place))
    if series.concept.startswith("IncreaseDecrease"):
        item = re.sub(r"^.*\b(?:increase|decrease|changes?) in ", "", label)
        forms = ("cash flow from the change in {}", "{} movement in the cash flow statement")
        yield from (form.format(item) for form in forms if item)
        return
    if place.exhibit and label:
        structure = place.exhibit.structure
        parents = [tidy(structure.text(cell)) for cell in structure.parents[place.cell[0]][-1:]]
        section = next((parent for parent in parents if len(parent.split()) <= 5), "")
        read = items.read(place.exhibit, structure.labels[place.cell[0]][0])
        if (
            len(_key(label) - _FILLERS) > 1
            or (read and series.is_main)
            or (series.entry and not section)
        ):
            yield label
            yield from (re.sub(pattern, other, label) for pattern, other in _PARAPHRASES)
        if section and not series.is_main and not _key(section) <= _key(label):
            yield f"{label} {section}" if len(label.split()) < 3 else f"{label} under {section}"
    if place.exhibit:
        yield from _names_in_context(series, place.exhibit, label, items)
    elif subject := _SUBJECT.search(place.paragraph[max(place.offset - 300, 0) : place.offset]):
        name = tidy(subject["name"])
        if len(_key(name) & _key(" ".join(_CAMEL.findall(series.concept)))) > 1 or series.entry:
            yield name
    if series.entry:
        yield from series.entry.names
    # Another filer's label may say what holds of that filer alone: "assets held by VIE".
    context = _key(place.paragraph or " ".join([label, *_CAMEL.findall(series.concept)]))
    for name in labels.get(series.concept, ()):
        if 2 * len(_key(name) & context) > len(_key(name)):
            yield name
            yield from (re.sub(pattern, other, name) for pattern, other in _PARAPHRASES[2:6])


def _names_in_context(series: Series, exhibit: Exhibit, label: str, items: Items) -> Iterator[str]:
    """A note's row is named with its table's subject: "foreign" under "income before taxes"."""
    structure, words = exhibit.structure, _CAMEL.findall(series.concept)
    sections = [tidy(structure.text(cell)) for cell in structure.parents[series.place.cell[0]]]
    around = " . ".join([*sections, exhibit.title or "", *exhibit.introduction[-1:]])
    concept = _key(" ".join(words))
    if 1 < len(words) < 6 and 3 * len(concept & _key(f"{label} {around}")) > 2 * len(concept):
        yield " ".join(words).lower()
    if series.is_main or not (label and _key(label) - _FILLERS):
        return
    kind = [name for name in sections[-1:] if name.lower() in ("current", "deferred")]
    for mention in items.glossary.mentions(Passage.whole(around)):
        key = _key(mention.entry.name)
        if mention.closeness == 1 and key <= concept and not key <= _key(label):
            for subject in mention.entry.names[:2]:
                if len(_key(label)) == 1 or "U.S." in label or "united" in label:
                    short = re.sub(_PARAPHRASES[4][0], "US", label)
                    yield from (
                        " ".join([*(k for k in kind if k not in subject), name, subject])
                        for name in (label, short)
                    )
                else:
                    yield from (f"{label} {link} {subject}" for link in ("on", "within"))


def member_names(series: Series) -> list[str]:
    """Its members as they are printed around its figures, or nothing if one of them is not."""
    place = series.place
    if not place.exhibit:
        return []
    structure, row = place.exhibit.structure, place.cell[0]
    cells = (*structure.labels[row], *structure.parents[row], *structure.headers(place.cell))
    texts = [*(structure.text(cell) for cell in cells), place.exhibit.title or ""]
    texts = [" ".join(_ASIDE.sub("", text.strip()).split()) for text in texts]
    texts = [re.sub(r"(?i)^total | (?:net )?(?:revenues?|sales)$", "", text) for text in texts]
    names = []
    for member in series.members:
        terms = _key(" ".join(_CAMEL.findall(member))) - {"member", "segment"}
        fits = [t for t in texts if 2 * len(_key(t) & terms) >= max(len(_key(t) | terms), 1)]
        is_country = len(member) == 2 and series.members == (member,) and len(_key(texts[0])) < 3
        names += fits[:1] or texts[:is_country]
    is_named = len(names) == len(series.members) and all(map(tidy, names))
    return [name.title() if name.isupper() and len(name) > 5 else name for name in names] * is_named
