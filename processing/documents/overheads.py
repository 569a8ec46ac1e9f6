"""Operating expenses are all the costs that a statement lists together."""

from collections.abc import Collection
from itertools import takewhile

from .exhibit import Exhibit
from .glossary import Entry
from .items import USABLE, Items

# These stand just above or below the operating expenses, or are their total.
_OUTSIDE = frozenset(
    {
        *("cost of sales", "cost of products", "cost of services", "purchases"),
        *("operating expenses", "total expenses", "other expenses"),
        *("interest expense", "income tax", "current tax"),
    }
)


def is_open(entry: Entry) -> bool:
    """Whether its formulas name only some of its parts. A caller's formula is taken at its word."""
    return entry.name == "operating expenses" and not entry.is_defined


def other_costs(items: Items, exhibit: Exhibit, rows: Collection[int]) -> list[int]:
    """The further rows of costs that stand among some, or in an unbroken run with them."""
    structure, first, last = exhibit.structure, min(rows), max(rows)

    def is_cost(row: int) -> bool:
        labels = structure.labels.get(row, ())[:1]
        if not labels or structure.is_total(labels):
            return False
        names = {name for name, near in items.read(exhibit, *labels).items() if near >= USABLE}
        is_level = structure.parents[row] == structure.parents[first]
        is_known = any(items.glossary[name].is_cost for name in names)
        return is_level and is_known and names.isdisjoint(_OUTSIDE)

    above = takewhile(is_cost, reversed(range(first)))
    below = takewhile(is_cost, range(last + 1, max(structure.data_rows) + 1))
    return sorted({*above, *filter(is_cost, range(first, last)), *below}.difference(rows))
