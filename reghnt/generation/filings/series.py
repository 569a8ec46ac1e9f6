"""The figures of a filing, gathered into one series over time for each thing that it reports."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from processing_reghnt.documents.exhibit import Exhibit
from processing_reghnt.documents.glossary import Entry
from processing_reghnt.documents.items import Items
from processing_reghnt.text.periods import relate
from processing_reghnt.text.terms import find_terms

from .tags import Fact, Place, Tagged, When, figures_in

_AXES = ("StatementBusinessSegmentsAxis", "StatementGeographicalAxis", "ProductOrServiceAxis")
_EVERY_SEGMENT = ("ConsolidationItemsAxis", "OperatingSegmentsMember")
_MAIN_STATEMENT = 8  # entries of the glossary that it prints, at least
_TELLING_DIGITS = 4  # of a figure that is seldom printed twice by chance


@dataclass
class Reading:
    """One figure, and every place that prints it, the main statements first."""

    value: float  # with the sign of its concept
    scale: str
    places: list[Place]


@dataclass(eq=False)
class Series:
    """A concept for the company, or for the `members` of a breakdown. An untagged row has none."""

    concept: str
    members: tuple[str, ...]
    unit: str
    readings: dict[When, Reading] = field(default_factory=dict)
    is_main: bool = False
    entry: Entry | None = None
    names: list[str] = field(default_factory=list)

    @property
    def place(self) -> Place:
        """The first place of its latest figure."""
        return self.readings[max(self.readings)].places[0]

    @property
    def is_balance(self) -> bool:
        return not max(self.readings).months


def label_of(place: Place) -> str:
    if not place.exhibit:
        return ""
    structure = place.exhibit.structure
    return " ".join(structure.text(cell).strip() for cell in structure.labels[place.cell[0]][:1])


def is_of(exhibit: Exhibit, cell: tuple[int, int], when: When) -> bool:
    """Whether a figure's headers or labels date it so."""
    if not (held := exhibit.period(cell)):
        return False
    relation = relate(when.period, held, exhibit.calendar)
    return relation.equal or (relation.ends_alike and not when.months)


def gather(tagged: Tagged, items: Items) -> list[Series]:
    """The tagged series, and then one for each dated row that repeats none of them."""

    def order(found: tuple[Fact, Place]) -> tuple[bool, bool]:
        exhibit = found[1].exhibit
        return exhibit is None, not exhibit or items.richness[exhibit] < _MAIN_STATEMENT

    found: dict[tuple[str, tuple[str, ...]], Series] = {}
    for fact, place in sorted(tagged.facts, key=order):
        members = [member for member in fact.members if member != _EVERY_SEGMENT]
        if not fact.value or any(axis not in _AXES for axis, _ in members):
            continue
        key = fact.concept, tuple(name for _, name in members)
        series = found.setdefault(key, Series(*key, fact.unit, is_main=not order((fact, place))[1]))
        reading = series.readings.setdefault(fact.when, Reading(fact.value, fact.scale, []))
        if (fact.value, fact.scale) == (reading.value, reading.scale):
            reading.places.append(place)
    known = {place.symbol for _, place in tagged.facts}
    others = [
        place
        for number, exhibit in enumerate(tagged.document.exhibits)
        for place in figures_in(number, exhibit)
        if place.symbol not in known
    ]
    repeated = _add_repeats(list(found.values()), others)
    rows = {(place.exhibit, place.cell[0]) for place in (*repeated, *(p for _, p in tagged.facts))}
    whens = sorted(
        {when for series in found.values() if series.is_main for when in series.readings}
    )
    rest = [place for place in others if (place.exhibit, place.cell[0]) not in rows]
    return [*found.values(), *_untagged(rest, whens)]


def _add_repeats(found: list[Series], untagged: list[Place]) -> list[Place]:
    """Management's discussion prints many figures again, and tags none."""
    by_value = defaultdict(list)
    for place in untagged:
        by_value[abs(place.value)].append(place)
    repeats = []
    for series in found:
        terms = set(find_terms(label_of(series.place))) - {"total"}
        for when, reading in series.readings.items():
            is_telling = len(f"{abs(reading.value):g}".replace(".", "")) >= _TELLING_DIGITS
            for place in by_value[abs(reading.value)]:
                assert place.exhibit
                is_alike = is_telling or terms.intersection(find_terms(label_of(place)))
                if is_alike and is_of(place.exhibit, place.cell, when):
                    reading.places.append(place)
                    repeats.append(place)
    return repeats


def _untagged(places: list[Place], whens: list[When]) -> Iterator[Series]:
    """Operating statistics and the like, where a row has one figure for each of its periods."""
    rows = defaultdict(list)
    for place in places:
        rows[place.exhibit, place.cell[0]].append(place)
    for (exhibit, _), row in rows.items():
        assert exhibit
        unit, dated = exhibit.unit(row[0].cell), []
        for place in row:
            fits = [when for when in whens if is_of(exhibit, place.cell, when)]
            if fits and place.value and exhibit.unit(place.cell) is unit:
                dated.append((max(fits), Reading(place.value, unit.value if unit else "", [place])))
        if unit is not None and len(dict(dated)) == len(dated) > 1:
            yield Series("", (), "number", dict(dated))
