import random

import pytest

from processing_reghnt.readers.pdf.page import Page, Rule, View, Word
from processing_reghnt.readers.pdf.reader import page_blocks
from processing_reghnt.tables.table import Merge, Table

FIGURES = (("Sales", "120", "110", "350", "330"), ("Costs", "70", "65", "210", "190"))
YEARS = ("", "2024", "2023", "2024", "2023")


def test_signs_that_stand_apart_join_their_figure(pdf):
    pdf.row("", "2024", "2023").put("$", 280).put("$", 350).row("Sales", "1,200", "(70)")
    table = pdf.put("%", 334).put("%", 404).row("Margin", "12.5", "9.0").table()
    assert table.rows[1:] == (("Sales", "$1,200", "$(70)"), ("Margin", "12.5%", "9.0%"))


def test_figures_a_space_apart_never_become_one(pdf):
    rows = (("", "2024", "2023"), ("Shares", "15,343", "15,744"), ("Options", "10,120", "11,300"))
    assert pdf.rows(rows, edges=(330, 364)).table().rows == rows


def test_sums_of_money_that_touch_never_become_one(pdf):
    rows = (("", "2024", "2023"), ("Assets", "$860,165", "$861,395"), ("Debt", "120", "110"))
    assert pdf.rows(rows, edges=(330, 371.7)).table().rows == rows


def test_a_long_heading_that_ends_in_its_unit_is_no_part_of_the_next_label(pdf, statement):
    rows = (statement[0], ("Income statement data ($ in millions)", "", ""), *statement[1:])
    assert pdf.rows(rows, edges=(290, 340)).table().rows == rows


def test_a_raised_mark_is_no_digit_of_its_figure(pdf, statement):
    pdf.rows(statement[:-1]).put("1", 330.5, size=6, rise=4).row(*statement[-1])
    assert pdf.table().rows == statement


def test_amounts_that_look_like_years_start_no_new_table(pdf, statement):
    rows = (*statement[:2], ("Returns", "2004", "2001"), *statement[2:])
    assert pdf.rows(rows).table().rows == rows


def test_a_unit_under_each_year_is_part_of_its_header(pdf):
    rows = (("Revenue", "3", "1,204.5", "1,100.2"), ("Cost of sales", "", "(700.1)", "(650.0)"))
    table = pdf.row("", "Note", "2024", "2023").row("", "", "£m", "£m").rows(rows).table()
    assert table.rows == (("", "Note", "2024 £m", "2023 £m"), *rows)


def test_details_that_are_set_in_under_a_row_head_no_section(pdf):
    pdf.row("", "2024", "2023").row("Common stock", "393", "377")
    pdf.line("Authorized 100,000 shares", 90).row("Reserves", "401", "379")
    assert pdf.row("Total equity", "794", "756").table().rows[1:3] == (
        ("Common stock Authorized 100,000 shares", "393", "377"),
        ("Reserves", "401", "379"),
    )


def test_dot_leaders_are_dropped(pdf, statement):
    pdf.row(*statement[0]).rows((label + " ." * 25, *rest) for label, *rest in statement[1:])
    assert pdf.table().rows == statement


@pytest.mark.parametrize("is_ruled", [False, True])
def test_a_header_spans_the_columns_beneath_it(pdf, is_ruled):
    pdf.put("Three months", 352, align="centre").line("Nine months", 492, align="centre")
    if is_ruled:
        pdf.rule(290, 400).rule(430, 540)
    table = pdf.rows((YEARS, *FIGURES)).table()
    assert table.rows == (("", "Three months", "", "Nine months", ""), YEARS, *FIGURES)
    assert table.merges == (Merge(0, 1, 0, 2), Merge(0, 3, 0, 4))


def test_a_period_over_the_middle_year_holds_for_all(pdf):
    pdf.row("", "", "Year ended").rows(row[:4] for row in (("", "2024", "2023", "2022"), *FIGURES))
    assert pdf.table().merges == (Merge(0, 1, 0, 3),)


def test_a_header_centred_in_a_wide_column_belongs_to_the_figures_on_its_right(pdf):
    pdf.row("", "2024", "2023", "2022", edges=(305, 375, 445))
    pdf.line("(in millions)", 365, align="centre").rows(row[:4] for row in FIGURES)
    assert pdf.table().rows[0] == ("", "2024", "2023", "2022")


def test_wrapped_headers_stay_apart_though_they_nearly_touch(pdf):
    rows = (("", "Change 2024", "Change 2023"), ("", "v 2023", "v 2022"))
    table = pdf.rows((*rows, *(row[:3] for row in FIGURES)), edges=(330, 393)).table()
    assert table.rows[0] == ("", "Change 2024 v 2023", "Change 2023 v 2022")


def test_a_wrapped_label_is_one_and_a_section_keeps_its_indented_rows(pdf, statement):
    pdf.rows(statement[:2]).line("Costs:").line("Depreciation of plant and", 84)
    table = pdf.row("equipment", "30", "25", x=90).row("Rent", "40", "35", x=84).table()
    assert table.rows[2:] == (
        ("Costs:", "", ""),
        ("   Depreciation of plant and equipment", "30", "25"),
        ("   Rent", "40", "35"),
    )


def test_where_rows_are_spaced_out_closer_lines_are_one_label(pdf, statement):
    for row in statement:
        pdf.row(*row).down(4)
    pdf.line("Profit before").row("tax", "90", "80").down(4)
    pdf.line("Commitments and contingencies, of which none are due").down(4)
    labels = [row[0] for row in pdf.row("Equity", "9", "8").table().rows]
    assert labels[-3::2] == ["Profit before tax", "Equity"]


def test_a_dated_section_stays_a_row_though_it_fills_its_column(pdf):
    rows = [("", "Banks", "Other")]
    for year in (2024, 2023):
        rows += [(f"As of December {year}", "", ""), ("France", "12", "7"), ("Japan", "9", "4")]
    assert pdf.rows(rows, edges=(200, 250)).table().rows == tuple(rows)


def test_a_second_column_of_words_is_no_gutter(pdf):
    pdf.put("Location", 260).row("", "2024", "2023", edges=(470, 540))
    for kind in ("Currency", "Interest", "Energy", "Metals"):
        pdf.put("Other current assets", 260)
        pdf.row(f"{kind} forwards and options held", "12", "15", edges=(470, 540))
    row = ("Currency forwards and options held", "Other current assets", "12", "15")
    assert pdf.table().rows[1] == row


def test_rows_after_a_remark_have_the_header_above_it(pdf, statement):
    pdf.rows(statement).line("Costs include pay in shares as follows:")
    _, lower = pdf.row("Staff", "12", "10").row("Directors", "3", "2").read().tables
    assert lower.rows == (statement[0], ("Staff", "12", "10"), ("Directors", "3", "2"))


TEXTS = "Sales and Total: ended 2024 2023 1,200 (70) 5 000 $ % ( ) — to (1) • re- n/a a continued"


def random_page(number, rng):
    """Most words stand on a grid, or there would be no tables to find."""
    words = []
    for text in rng.choices(TEXTS.split(), k=rng.randint(1, 50)):
        x, y, size = 50.0 * rng.randint(0, 6), 12.0 * rng.randint(0, 10), 10.0
        if rng.random() < 0.2:
            x, y, size = rng.uniform(0, 400), rng.uniform(0, 120), rng.uniform(0.1, 25)
        words.append(Word(text, x, x + len(text) * size / 2, y, size, rng.random() < 0.1))
    rules = [Rule(y + 2, rng.uniform(0, 200), rng.uniform(200, 400)) for y in (0, 12, 60)]
    return Page(number, words, rules, View(0, 0, 612, 792, 0))


def test_random_words_at_random_places_give_whole_tables_or_prose():
    rng = random.Random(0)
    blocks = [b for _ in range(150) for b in page_blocks([random_page(n, rng) for n in (1, 2)])]
    tables = [block for block in blocks if isinstance(block, Table)]
    assert tables and all(block.text for block in blocks if not isinstance(block, Table))
    for table in tables:
        assert len({len(row) for row in (*table.rows, *table.boxes)}) == 1
        assert all(table.rows[merge.row][merge.column] for merge in table.merges)
