import textwrap

import pytest

from processing_reghnt.readers.blocks import Prose

FIRST = (
    "Sales rose in every region of the group during the year, and most of all in the north, "
    "where two new shops were opened and the older ones were open for longer hours."
)
SECOND = (
    "Costs rose by less than sales did, because the rent of the main store was fixed for a "
    "further five years and the price of fuel fell in the second half of the year."
)


def column(pdf, text, x=72):
    for line in textwrap.wrap(text, 46):
        pdf.line(line, x)
    return pdf


def texts(pdf):
    return [block.text for block in pdf.read().blocks if isinstance(block, Prose)]


def test_headings_rank_by_their_type_and_paragraphs_are_whole(pdf):
    pdf.line("Review", size=18).down().line("Sales", bold=True)
    assert column(column(pdf, FIRST).down(), SECOND).read().blocks == (
        Prose("Review", 1, 1),
        Prose("Sales", 4, 1),
        Prose(FIRST, 0, 1),
        Prose(SECOND, 0, 1),
    )


def test_columns_are_read_one_after_the_other_whichever_was_drawn_first(pdf):
    assert texts(column(column(pdf, SECOND, 320).at(720), FIRST)) == [FIRST, SECOND]


def test_small_figures_stay_in_their_rows_beside_a_column_of_prose(pdf, statement):
    column(pdf, f"{FIRST} {SECOND}", 320).at(724).rows(statement, edges=(250, 300), size=8)
    assert pdf.table().rows == statement


def test_a_sentence_goes_on_over_the_page(pdf):
    pdf.line("Sales rose in every region of the").turn_page().line("group. Costs fell.")
    assert pdf.read().blocks == (
        Prose("Sales rose in every region of the group.", page=1),
        Prose("Costs fell.", page=2),
    )


@pytest.mark.parametrize(
    ("lines", "whole"),
    [
        (("It is all depre-", "ciation."), "It is all depreciation."),
        (("A long wait for long-", "term debt."), "A long wait for long-term debt."),
    ],
)
def test_a_hyphen_that_only_breaks_a_word_is_dropped(pdf, lines, whole):
    assert texts(pdf.line(lines[0]).line(lines[1])) == [whole]


def test_running_heads_and_page_numbers_are_not_content(pdf):
    content = ["Sales rose.", "Costs fell.", "Tax was paid.", "Cash grew."]
    for number, text in enumerate(content, 1):
        pdf.at(760).line("Annual report").at(700).line(text)
        pdf.at(40).line(f"Page {number} of 4", 280).turn_page()
    assert texts(pdf) == content


def test_titles_that_count_up_with_the_pages_are_content(pdf, statement):
    for number in (1, 2, 3):
        pdf.line(f"Table {number}", bold=True).down().rows(statement).turn_page()
    assert [table.notes for table in pdf.read().tables] == [(f"Table {n}",) for n in (1, 2, 3)]
