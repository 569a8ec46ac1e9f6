import pytest

from processing_reghnt.documents.exhibit import Exhibit
from processing_reghnt.readers import as_table


def read(text):
    return Exhibit(as_table([row.split("|") for row in text.split(";")]))


def column(text):
    exhibit = read(text)
    structure = exhibit.structure
    series = exhibit.column((structure.data_rows[0], structure.figure_columns[0]))
    return sum(structure.number(cell).value for cell in series), bool(series.guesses)


def test_a_dated_record_that_equals_a_running_sum_is_a_record():
    rows = (f"2024-03-0{n}|Item {n}|{size}" for n, size in enumerate((6, 4, 1, 8, 2, 21), 1))
    assert column(";".join(["Date|Product|Quantity", *rows])) == (42, False)


@pytest.mark.parametrize(
    ("rows", "total", "is_guess"),
    [
        ("Ayr|100;Bath|10;Cork|20;Diss|30;Ely|40", 200, True),
        ("Bath|10;Cork|20;Diss|30;Ely|40;Ayr|100", 200, True),
        ("Bath|1,213;Cork|207;Diss|3,311;Ely|46;Britain|4,777", 4777, True),
        ("Pay|10;Rent|20;Fuel|30;Post|40;Operating costs|100", 100, False),
        ("Pay|10;Rent|20;|30", 30, False),
        ("Jan|10;Feb|20;Mar|30;Apr|40;May|100", 200, False),
        ("Bath|10;Cork|20;Diss|30", 60, False),
    ],
)
def test_a_sum_alone_makes_only_a_guess(rows, total, is_guess):
    assert column(f"|Units;{rows}") == (total, is_guess)


@pytest.mark.parametrize(
    ("headers", "count", "is_guess"),
    [
        ("Ayr|Bath|Cork|Diss|Ely", 5, True),
        ("Jan|Feb|Mar|Apr|May", 5, False),
        ("Q1|Q2|Q3|Q4|Year", 4, False),
    ],
)
def test_a_row_is_judged_as_a_column_is(headers, count, is_guess):
    series = read(f"|{headers};Units|10|20|30|40|100").row((1, 1))
    assert (len(series), bool(series.guesses)) == (count, is_guess)


@pytest.mark.parametrize(
    ("name", "total"), [("World", 30), ("All staff", 30), ("All other", 120), ("World Books", 120)]
)
def test_an_aggregate_is_left_out_though_its_members_do_not_add_up_to_it(name, total):
    assert column(f"|2024;Peru|10;{name}|90;Chad|20") == (total, False)
