"""Writing down the programs that a data set's own labels suggest. Training checks each of them."""

from collections.abc import Iterable, Sequence
from itertools import product

from processing_reghnt.programs.gold.notation import cell_symbol
from processing_reghnt.programs.operators import CONSTANTS
from processing_reghnt.tables.structure import Cell
from processing_reghnt.text.numerals import parse_number
from processing_reghnt.text.passage import Passage

_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_MOST_PROGRAMS = 24

# Ways to write one thing, the best first. There are none for what cannot be written.
Ways = list[str]


def each(form: str, *operands: Ways) -> Ways:
    """A form such as "sum {}", with every way to write its operands."""
    return [form.format(*chosen) for chosen in product(*operands)]


def chained(operator: str, operands: Sequence[Ways]) -> Ways:
    """`add A add B C`, and the like."""
    if not operands:
        return []
    return each(f"{operator} {{}} " * (len(operands) - 1) + "{}", *operands)


def listed(cells: Sequence[Cell]) -> Ways:
    return chained("join", [[cell_symbol(cell)] for cell in sorted(cells)])


def first_that_fits(ways: Iterable[str]) -> str:
    return " || ".join(list(dict.fromkeys(ways))[:_MOST_PROGRAMS])


def number_in(question: str, value: float) -> Ways:
    """The words of a question that name a number or a rank, and then the constant."""
    found = []
    for word in Passage.whole(question, prose=True).words:
        if word.text.lower() in _ORDINALS:
            named = {_ORDINALS.index(word.text.lower()) + 2.0}
        elif word.number:
            named = {
                word.number.value * 1000**power for power in range(4 * bool(word.number.scale))
            }
            named.add(word.number.value)
        else:
            continue
        found += [f"q@{word.start}"] * (value in named)
    return found[:1] + [operator.value for operator, own in CONSTANTS.items() if own == value]


def cells_with(
    text: str, table: list[list[str]], among: Iterable[Cell] | None = None
) -> list[Cell]:
    """The cells that hold a text, whatever its case and spaces, or a number, however written."""
    if among is None:
        among = ((r, c) for r, row in enumerate(table) for c in range(len(row)))
    key = _value(text)
    return [(r, c) for r, c in among if c < len(table[r]) and _value(table[r][c]) == key]


def _value(text: str) -> float | str:
    number = parse_number(text)
    return number.value if number else "".join(text.casefold().split())
