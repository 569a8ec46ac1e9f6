"""What a table says, as figures with a subject and a period that a question can name."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from processing_reghnt.document import Document
from processing_reghnt.layout import Cell
from processing_reghnt.scales import label_units

_MAX_NAME_WORDS = 9
_ASIDE = re.compile(r"\([^)]*\)|[*:]|(?<=[a-z])\d$")


def clean_name(text: str) -> str:
    """A label as a question would put it, or "" if it is not fit for one."""
    words = _ASIDE.sub("", text).split()
    is_fit = len(words) <= _MAX_NAME_WORDS and re.search(r"[A-Za-z]{2}", " ".join(words))
    return " ".join(words).strip(" .,-–") if is_fit else ""


class Facts:
    """The figures of a table.

    Attributes:
        series: For each subject, its cell in each period. Periods are in the order of time where
            their years tell it, and else in that of the table.
        entries: For each undated column header, the cell of each row label.
    """

    def __init__(self, document: Document) -> None:
        self.document, self.layout = document, document.layout
        layout = self.layout
        self._label_uses = Counter(self._name(layout.labels[row]) for row in layout.data_rows)
        found: dict[str, list[tuple[int, str, Cell]]] = defaultdict(list)
        self.entries: dict[str, dict[str, Cell]] = defaultdict(dict)
        for row in layout.data_rows:
            for cell in ((row, c) for c in layout.figure_columns if layout.number((row, c))):
                label, measure = self._label(row), self._measure(cell)
                names = (*layout.parents[row], *layout.labels[row], *layout.headers(cell))
                dated = [name for name in names if layout.passage(name).years]
                if year := layout.year_of(dated):
                    period = " ".join(layout.text(dated[-1]).split())
                    found[f"{label} {measure}".strip()].append((year, period, cell))
                elif label and measure:
                    self.entries[measure][label] = cell
        self.series = {
            subject: periods
            for subject, figures in found.items()
            if subject and len(periods := _periods(figures)) == len(figures)
        }

    def value(self, cell: Cell) -> float:
        number = self.layout.number(cell)
        return number.value if number else 0.0

    def _name(self, cells: Iterable[Cell]) -> str:
        undated = (cell for cell in cells if not self.layout.passage(cell).years)
        return " ".join(filter(None, (clean_name(self.layout.text(cell)) for cell in undated)))

    def _label(self, row: int) -> str:
        """A row's label, after its section's if another row has the same."""
        label = self._name(self.layout.labels[row][:1])
        if label and self._label_uses[self._name(self.layout.labels[row])] > 1:
            return f"{self._name(self.layout.parents[row][-1:])} {label}".strip()
        return label

    def _measure(self, cell: Cell) -> str:
        """The headers that tell a column from the others, apart from its period and unit."""
        layout = self.layout
        stacks = [layout.headers((cell[0], column)) for column in layout.figure_columns]
        return self._name(
            header
            for header in layout.headers(cell)
            if not any(label_units(layout.text(header)))
            and (len(stacks) == 1 or not all(header in stack for stack in stacks))
        )


def _periods(figures: list[tuple[int, str, Cell]]) -> dict[str, Cell]:
    """Name the periods by their years if that tells them apart, and else in full."""
    by_year = len({year for year, _, _ in figures}) == len(figures)
    ordered = sorted(figures, key=lambda figure: figure[0])
    return {str(year) if by_year else period: cell for year, period, cell in ordered}
