"""Reading the groups whose sizes a passage lists: "12.5% Irish", "4,100 households"."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from .sentences import split_sentences

_PERCENT = r"(?<![\d.,–-])(?P<size>\d\d?(?:\.\d+)?)%"
_NAME = r"(?:[A-Z][a-zé]+(?:[ -][A-Z][a-z]+){0,2})"
_AGE = (
    r"(?:under(?: the)?(?: age)?(?: of)? \d\d|(?:aged? )?\d\d to \d\d"
    r"|(?:aged? )?\d\d(?: years)?(?: of age)? (?:or|and) (?:older|over))"
)
_END = r"(?=\s*(?:$|[,;(]|and \d))"
_SHARES = {
    "age": [rf"{_PERCENT}\)? (?:who )?(?:were )?(?:from )?(?P<label>{_AGE}){_END}"],
    "origin": [
        rf"{_PERCENT} (?:were |was |are )?(?:of |(?P<link>from ))?\"?(?P<label>"
        rf"(?:{_NAME}|white|black)(?: or {_NAME})?|other races|two or more races)\"?"
        rf"(?: people| ancestry| of any race)*{_END}",
        rf"(?:[,:] |and |are |were )(?P<label>{_NAME}) \({_PERCENT}\)",
    ],
    "household": [
        rf"{_PERCENT} (?:of all households )?(?P<link>had |were )(?:an? )?(?P<label>"
        rf"(?:children|married|[Mm]arriage|(?:fe)?male householder|non-families|made up|someone)"
        rf"[^,;%(]*?){_END}"
    ],
}
_STATEMENT = re.compile(
    rf"(?<!than )(?<!over )(?<!and )(?<!to ){_PERCENT} of (?!all households)"
    r"(?P<whole>(?:the |all )?(?:[A-Za-z]+ ){0,2}?(?:[a-z]+s|population|people|men|women|children))"
    r"(?: and [\d.]+% of the population)? (?P<verb>were|was|are|is|had|have|lived|spoke) "
    rf"(?P<predicate>(?!not|no |been)[A-Za-z-]+(?: [A-Za-z-]+){{0,6}}?){_END}"
)
_COUNT = re.compile(
    r"(?<![\d.,$£€–/-])(?<!\d to )(?<!\d or )(?<!\d, )"
    r"\b(?P<size>[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}) "
    r"(?P<label>(?:[A-Z][a-z]+ |housing |heavy |light |foot |regular |registered )?"
    r"(?:[A-Za-z]{3,}[^\Wsui]s|people|men|women|children|infantry|cavalry))"
    r"\b(?! per| of|['-]| [A-Z])"
)
_NOT_COUNTED = re.compile(
    r"(?:years|months|weeks|days|hours|minutes|seconds|times|miles|met(?:er|re)s|yards|points|acres"
    r"|inches|degrees|pounds|grams|tons|tonnes|gallons|dollars|others|towards|census)$"
)
_CENSUS = ("people", "households", "families", "housing units")


class Group(NamedTuple):
    label: str
    size: Decimal
    link: str = ""  # The word between the size and the label, where a question needs it.
    place: int = -1  # of its size, in the text


class Listing(NamedTuple):
    """Groups that can be compared. They are complete if the passage lists no others with them."""

    topic: str
    groups: list[Group]
    complete: bool


class Statement(NamedTuple):
    whole: str
    verb: str
    predicate: str
    size: Decimal


def read_shares(text: str) -> list[Listing]:
    """Percentages by age, by origin and by kind of household."""
    listings = []
    for topic, patterns in _SHARES.items():
        found = [
            (sentence, groups)
            for sentence in map(_without_asides, split_sentences(text))
            if "%" in sentence and (groups := list(_shares(sentence, patterns)))
        ]
        if topic == "household":  # These run over several sentences, and overlap.
            found = [("", [group for _, groups in found for group in groups])]
        # A label that comes twice, as in the figures of two censuses, names no one group.
        uses = Counter(group.label.lower() for _, groups in found for group in groups)
        topics = Counter(_narrowed(topic, s) for s, groups in found if len(groups) > 1)
        for sentence, groups in found:
            clear = [g for g in groups if uses[g.label.lower()] == 1 and not _is_stub(g.label)]
            if len(groups) > 1 and clear and (topic == "household" or _fits_a_whole(groups)):
                narrowed = _narrowed(topic, sentence)
                complete = topics[narrowed] == 1 and len(clear) == sentence.count("%")
                listings.append(Listing(narrowed, _placed(clear, text), complete))
    return listings


def read_counts(text: str) -> list[Listing]:
    """The things counted in each sentence, and a census's totals wherever they stand."""
    found = [list(_counts(sentence)) for sentence in split_sentences(text)]
    uses = Counter(group.label for groups in found for group in groups)
    clear = [[group for group in groups if uses[group.label] == 1] for groups in found]
    if {"households", "families"} <= uses.keys():
        clear = [[group for groups in clear for group in groups if group.label in _CENSUS]]
    else:  # "People", and "troops" beside "Swiss troops", may take in the other groups.
        general = {"people", *(label.split()[-1] for label in uses if " " in label)}
        clear = [[group for group in groups if group.label not in general] for groups in clear]
    return [Listing("count", _placed(groups, text), False) for groups in clear if len(groups) > 1]


def read_statements(text: str) -> list[Statement]:
    """Shares that are stated of a named whole: "31% of the farms were rented"."""
    found = [
        Statement(match["whole"], match["verb"], match["predicate"], Decimal(match["size"]))
        for sentence in split_sentences(text)
        for match in _STATEMENT.finditer(sentence)
    ]
    uses = Counter(statement.predicate for statement in found)
    return [s for s in found if uses[s.predicate] == 1 and not _is_stub(s.predicate)]


def _placed(groups: list[Group], text: str) -> list[Group]:
    """Each with the place of its size: of several alike, the one nearest to its label."""

    def place(group: Group) -> int:
        labels = [match.start() for match in re.finditer(re.escape(group.label), text)]
        sizes = re.finditer(rf"(?<![\d.,]){re.escape(f'{group.size:,}')}(?![.,]?\d)", text)
        found = ((abs(m.start() - label), m.start()) for m in sizes for label in labels)
        return min(found, default=(0, -1))[1]

    return [group._replace(place=place(group)) for group in groups]


def _narrowed(topic: str, sentence: str) -> str:
    if topic == "origin" and "ancestr" in sentence:
        return "ancestry"
    return "race" if topic == "origin" and re.search("racial|races", sentence) else topic


def _without_asides(sentence: str) -> str:
    """The sentence with its brackets emptied, except those that hold only a percentage."""
    return re.sub(r"\((?![\d.]+%\))[^()]*\)", "()", sentence)


def _shares(sentence: str, patterns: list[str]) -> Iterator[Group]:
    for pattern in patterns:
        for match in re.finditer(pattern, sentence):
            link = (match.groupdict().get("link") or "").strip()
            yield Group(match["label"], Decimal(match["size"]), link)


def _counts(sentence: str) -> Iterator[Group]:
    for match in _COUNT.finditer(sentence):
        in_range = re.search(r"between [\d,]+ and $|[A-Z]\w+ $", sentence[1 : match.start()])
        if not in_range and not _NOT_COUNTED.search(match["label"]):
            yield Group(match["label"], Decimal(match["size"].replace(",", "")))


def _is_stub(label: str) -> bool:
    """Whether a label is the title of a Wikipedia link that has replaced the group's name."""
    return label.startswith(("Race", "Census", "Demograph"))


def _fits_a_whole(groups: list[Group]) -> bool:
    # Some slack, as Hispanic origin is counted across races.
    return sum(group.size for group in groups) <= 130
