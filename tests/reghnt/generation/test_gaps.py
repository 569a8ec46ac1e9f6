import pytest

from reghnt.generation.questions.gaps import lacking
from reghnt.generation.questions.speaker import Cut
from reghnt.generation.sheets.sheet import Sheet

ROWS = [
    ["Town", "Item", "Units", "Amount"],
    ["Leeds", "Tea", "1", "10"],
    ["York", "Jam", "1", "30"],
    ["Hull", "Tea", "3", "20"],
]
SHEET = Sheet(ROWS, [], "", "", "Quay Bakery", "", "ledger", (0,))
LEEDS, UNITS = Cut(rows=[1]), Cut(columns=[2])


@pytest.mark.parametrize(
    ("cut", "program", "removed", "relabelled"),
    [
        (LEEDS, "subtract r1c2 r3c2", "subtract ? r2c2", "subtract ? r3c2"),
        (UNITS, "divide r2c3 r2c2", "divide r2c2 ?", "divide r2c3 ?"),
        (UNITS, "sum column r1c2", "sum column ?", "sum column ?"),
        (LEEDS, "sum row r1c2 | r2c2", "sum row ?", "sum row ?"),
        (
            LEEDS,
            "sum where where column r1c3 r1c0 r1c1",
            "sum where where column r1c3 ? r2c1",
            "sum where where column r1c3 ? r3c1",
        ),
        (UNITS, "sum row r1c2", "", ""),
        (UNITS, "subtract d:margin:c3 r1c2", "", ""),
    ],
)
def test_a_program_follows_its_cells_through_a_cut(cut, program, removed, relabelled):
    assert lacking(program, SHEET, cut, is_removed=True) == removed
    assert lacking(program, SHEET, cut, is_removed=False) == relabelled
