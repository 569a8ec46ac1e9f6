import pytest

from processing_reghnt.readers.files import read_file
from processing_reghnt.tables.table import Merge

REPORT = """\
Sales rose in both
of the years.

                          Year ended June 30
                          ------------------
                             2024       2023
Revenue ................  $ 1,200    $ 1,100
  Of which exports            300
Cost of sales                (700)      (650)
"""


def test_columns_that_spaces_line_up_are_a_table_among_prose(write):
    prose, table = read_file(write("report.txt", REPORT)).blocks
    assert prose.text == "Sales rose in both of the years."
    assert table.rows == (
        ("", "Year ended June 30", ""),
        ("", "2024", "2023"),
        ("Revenue", "$1,200", "$1,100"),
        ("  Of which exports", "300", ""),
        ("Cost of sales", "(700)", "(650)"),
    )
    assert table.merges == (Merge(0, 1, 0, 2),)
    assert table.page is None and not table.boxes


@pytest.mark.parametrize("name", ["pasted", "t.csv"])
def test_thousands_do_not_make_it_a_csv(read, name):
    table = read(name, "Item       2019\nSales     1,200\nCosts     1,070\n")
    assert table.rows == (("Item", "2019"), ("Sales", "1,200"), ("Costs", "1,070"))


def test_one_space_sets_off_thousands_and_two_part_cells(read):
    table = read("t.txt", "Item     2024    2023\nSales  12 204  11 100\nCosts     700     650\n")
    assert table.rows[1] == ("Sales", "12 204", "11 100")


def test_a_csv_that_is_padded_with_spaces_stays_one(read):
    table = read("t.txt", "Item,   2019,  2018\nSales,   120,   100\nCosts,    70,    65\n")
    assert [cell.strip() for cell in table.rows[1]] == ["Sales", "120", "100"]
