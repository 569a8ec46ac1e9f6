"""What a table says, as figures with a subject and a period that a question can name."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from processing_reghnt.documents.document import Document
from processing_reghnt.tables.structure import Cell
from processing_reghnt.tables.totals import value_of
from processing_reghnt.text.scales import label_units
from processing_reghnt.text.terms import PART_OF_YEAR

_MAX_NAME_WORDS = 9
_ASIDE = re.compile(r"\([^)]*\)|[*:]|(?<=[a-z])\d$")


def clean_name(text: str) -> str:
    """A label as a question would put it, or "" if it is not fit for one."""
    words = _ASIDE.sub("", text).split()
    is_fit = len(words) <= _MAX_NAME_WORDS and re.search(r"[A-Za-z]\w", " ".join(words))
    return " ".join(words).strip(" .,-–") if is_fit else ""


class Subject(NamedTuple):
    """A row's label, with the section and the column header that tell it from its namesakes."""

    section: str
    label: str
    measure: str

    def __str__(self) -> str:
        return " ".join(filter(None, self))

    def phrase(self, rng: random.Random) -> str:
        """The subject in one of the word orders of a question."""
        name = self.label
        for qualifier in filter(None, (self.section, self.measure)):
            form = rng.choice(("{1} {0}", "{0} in {1}", "{0} for the {1}", "{1} of {0}"))
            name = form.format(name, qualifier) if name else qualifier
        return name


class Facts:
    """The figures of a table.

    Attributes:
        series: For each subject, its cell in each period. Periods are in the order of time where
            their years tell it, and else in that of the table.
        dates: The period of each of those cells, in full.
        entries: For each undated column header, the cell of each row label.
    """

    def __init__(self, document: Document) -> None:
        self.document, [self.exhibit] = document, document.exhibits
        self.structure = self.exhibit.structure
        structure = self.structure
        self._label_uses = Counter(self._name(structure.labels[row]) for row in structure.data_rows)
        found: dict[Subject, list[tuple[int, Cell]]] = defaultdict(list)
        self.dates: dict[Cell, str] = {}
        self.entries: dict[str, dict[str, Cell]] = defaultdict(dict)
        for row in structure.data_rows:
            for cell in ((row, c) for c in structure.figure_columns if structure.number((row, c))):
                subject = self._subject(cell)
                names = (*structure.parents[row], *structure.labels[row], *structure.headers(cell))
                dated = [name for name in names if structure.passage(name).years]
                if year := structure.year_of(dated):
                    part = subject.measure if PART_OF_YEAR.fullmatch(subject.measure) else ""
                    self.dates[cell] = " ".join(f"{part} {structure.text(dated[-1])}".split())
                    found[subject._replace(measure="") if part else subject].append((year, cell))
                elif subject.label and subject.measure:
                    self.entries[subject.measure][str(subject._replace(measure=""))] = cell
        self.series = {
            subject: periods
            for subject, figures in found.items()
            if any(subject) and len(periods := self._periods(figures)) == len(figures)
        }

    def value(self, cell: Cell) -> float:
        return value_of(self.structure, cell)

    def _name(self, cells: Iterable[Cell]) -> str:
        undated = (cell for cell in cells if not self.structure.passage(cell).years)
        return " ".join(filter(None, (clean_name(self.structure.text(cell)) for cell in undated)))

    def _subject(self, cell: Cell) -> Subject:
        structure, row = self.structure, cell[0]
        label = self._name(structure.labels[row][:1])
        has_namesake = label and self._label_uses[self._name(structure.labels[row])] > 1
        stacks = [structure.headers((row, column)) for column in structure.figure_columns]
        telling = (
            header
            for header in structure.headers(cell)
            if not any(label_units(structure.text(header)))
            and (len(stacks) == 1 or not all(header in stack for stack in stacks))
        )
        section = self._name(structure.parents[row][-1:]) if has_namesake else ""
        return Subject(section, label, self._name(telling))

    def _periods(self, figures: list[tuple[int, Cell]]) -> dict[str, Cell]:
        """Name the periods by their years if that tells them apart, and else in full."""
        by_year = len({year for year, _ in figures}) == len(figures)
        return {str(year) if by_year else self.dates[cell]: cell for year, cell in sorted(figures)}
