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


def test_dates_that_contradict_each_other_settle_nothing():
    assert read(orders("03/04/2024", "25/04/2024", "04/25/2024")).is_ambiguous(0)


def test_the_one_telling_date_of_a_long_list_settles_it():
    periods = read(orders(*["03/04/2024"] * 501, "25/04/2024", "03/04/2024"))
    assert str(periods.of((1, 2))) == "3 April 2024"


def test_another_column_settles_the_order_and_a_deadline_does_not_date_the_row():
    periods = read([["Due", "Issued", "Amount"], ["25/05/2024", "03/04/2024", "12.50"]])
    assert periods.date_columns == [0, 1]
    assert periods.day_first and not periods.is_ambiguous(1)
    assert across(periods, 1, (0, 2)) == ["25 May 2024", "3 April 2024"]


def test_firsts_of_months_are_guessed_so_and_still_flagged():
    periods = read([["", "01/01/2024", "01/02/2024", "01/03/2024"], ["Sales", "5", "6", "7"]])
    assert str(periods.of((1, 3))) == "March 2024"
    assert periods.is_ambiguous(3)


def test_a_time_of_day_is_left_aside():
    periods = read(orders("2024-03-04 09:30:00", "2024-03-04 17:05:59"))
    assert down(periods, (1, 2), 2) == ["4 March 2024"] * 2


def test_neighbours_tell_a_month_from_a_day_or_a_season():
    assert str(read(orders("Jan 24", "Feb 24", "Mar 24")).of((3, 2))) == "March 2024"
    assert str(read(orders("Mar 3", "Mar 17", "Mar 24")).of((3, 2))) == "24 March"
    assert str(read(orders("Mar 29", "Jun 28", "Sep 27")).of((3, 2))) == "27 September"
    assert str(read(orders("2024-01-01", "2024-02-01", "2024-03-01")).of((3, 2))) == "1 March 2024"
    assert str(read(orders("2010-09", "2010-10", "2010-11")).of((3, 2))) == "November 2010"
    assert str(read(orders("2008-09", "2009-10", "2010-11")).of((3, 2))) == "2010/11"


def test_months_take_their_year_from_the_title_and_run_on_past_december():
    periods = read([["Sales 2023/24"], ["", "Nov", "Dec", "Jan"], ["Leeds", "5", "6", "7"]])
    assert across(periods, 2, (1, 3)) == ["November 2023", "January 2024"]


def test_a_month_is_in_the_year_that_stands_over_it():
    rows = [["", "2025", "", "2026", ""], ["", "Nov", "Dec", "Jan", "Feb"], ["Leeds", *"5678"]]
    assert across(read(rows), 2, (2, 3)) == ["December 2025", "January 2026"]


def test_years_across_and_months_down_name_a_month():
    periods = read([["Month", "2023", "2024"], ["Jan", "5", "6"], ["Feb", "7", "8"]])
    assert across(periods, 2, (1, 2)) == ["February 2023", "February 2024"]


def test_a_year_and_a_numbered_month_in_two_columns_are_one_period():
    periods = read([["Year", "Month", "Sales"], ["2023", "12", "5.5"], ["2024", "1", "6.5"]])
    assert down(periods, (1, 2), 2) == ["December 2023", "January 2024"]


def test_a_change_between_periods_has_none():
    periods = read([["", "2024", "2023", "2024 vs 2023"], ["Sales", "12", "10", "2"]])
    assert across(periods, 1, (1, 3)) == ["2024", "None"]


def test_the_corner_dates_what_nothing_else_does():
    rows = [["June 30, 2025", "Cost", "Net"], ["Land", "9", "8"], ["Notes due 2030", "5", "4"]]
    assert down(read(rows), (1, 2), 1) == ["30 June 2025"] * 2


def test_invoice_numbers_that_look_like_years_are_no_periods():
    rows = [["Invoice", "Issued", "Net"], ["2041", "3 May 2025", "9"], ["2042", "4 June 2025", "8"]]
    assert down(read(rows), (1, 2), 2) == ["3 May 2025", "4 June 2025"]


def test_a_maturity_does_not_date_its_row():
    periods = read([["Loan", "Maturity", "Owed"], ["A", "June 2050", "9"], ["B", "May 2031", "8"]])
    assert periods.of((1, 2)) is None
    assert str(periods.of((1, 1))) == "June 2050"


def test_movements_have_the_period_between_their_balances():
    periods = read(
        [
            ["", "Stock", "Total"],
            ["Balance at January 1, 2023", "10", "50"],
            ["Net income", "", "7"],
            ["Balance at December 31, 2023", "10", "57"],
            ["Net income", "", "2"],
            ["Balance at March 31, 2024", "10", "59"],
        ]
    )
    assert down(periods, (2, 3, 4), 2) == [
        "year ended 31 December 2023",
        "31 December 2023",
        "3 months ended 31 March 2024",
    ]
