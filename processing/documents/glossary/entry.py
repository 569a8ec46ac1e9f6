"""One line item or metric."""

from dataclasses import dataclass, field
from enum import StrEnum

from .formulas import Formula


class Kind(StrEnum):
    """How a figure is shown."""

    AMOUNT = "amount"  # in the scale of its parts
    PERCENT = "percent"  # its formulas give the fraction
    RATIO = "ratio"
    DAYS = "days"
    COUNT = "count"
    PER_UNIT = "per unit"  # money for one share or one person, in ones


@dataclass(frozen=True)
class Entry:
    """`names` begins with `name`. The best of the `formulas` comes first."""

    name: str
    names: tuple[str, ...] = field(hash=False)
    is_cost: bool = False  # a cost or outflow, which enters a formula as a magnitude
    formulas: tuple[Formula, ...] = field(default=(), hash=False)
    kind: Kind = Kind.AMOUNT
    is_balance: bool = False  # held at a date, where other figures accrue over a period
    is_defined: bool = False  # by the caller, whose formulas these are
    is_label: bool = False  # a caller's term that we do not know, and so the words of some row
