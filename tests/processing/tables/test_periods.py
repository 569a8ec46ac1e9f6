from processing_reghnt.readers import as_table
from processing_reghnt.tables.periods import TablePeriods
from processing_reghnt.tables.structure import Structure
from processing_reghnt.text.periods import Calendar


def read(rows, calendar=None):
    return TablePeriods(Structure(as_table(rows)), calendar or Calendar())


def across(periods, row, columns):
    return [str(periods.of((row, column))) for column in columns]


def down(periods, rows, column):
    return [str(periods.of((row, column))) for row in rows]


def orders(*dates):
    return [["Date", "Customer", "Amount"], *([date, "Acme", "12.50"] for date in dates)]


def test_stacked_headers_name_one_period():
    periods = read(
        [
            ["", "Three Months Ended", "", "Nine Months Ended", ""],
            ["", "June 28,", "June 29,", "June 28,", "June 29,"],
            ["", "2025", "2024", "2025", "2024"],
            ["Sales", "94", "85", "313", "296"],
        ]
    )
    assert across(periods, 3, (1, 4)) == [
        "3 months ended 28 June 2025",
        "9 months ended 29 June 2024",
    ]
    assert periods.named_by((2, 1)) == periods.of((3, 1))


def test_a_row_of_a_list_has_the_period_of_its_date():
    periods = read(orders("2024-03-04", "2024-04-17"))
    assert periods.date_columns == [0]
    assert down(periods, (1, 2), 2) == ["4 March 2024", "17 April 2024"]


def test_a_column_settles_whether_the_day_comes_first():
    british, american = (read(orders("03/04/2024", d)) for d in ("25/04/2024", "04/25/2024"))
    assert str(british.of((1, 2))) == "3 April 2024"
    assert str(american.of((1, 2))) == "4 March 2024"
    assert not british.is_ambiguous(0) and not american.is_ambiguous(0)


def test_a_column_that_settles_nothing_is_flagged():
    assert read(orders("03/04/2024", "05/06/2024")).is_ambiguous(0)


def test_amounts_that_look_like_years_are_no_periods():
    periods = read([["Item", "Cost"], ["Rent", "2000"], ["Fuel", "1999"], ["Wages", "850"]])
    assert periods.date_columns == []
    assert periods.of((1, 1)) is None
