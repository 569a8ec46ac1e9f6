import pytest

MORE = (("Rent", "40", "35"), ("Wages", "210", "190"))


def test_a_table_goes_on_without_its_header_and_each_cell_knows_its_page(pdf, statement):
    table = pdf.rows(statement).turn_page().rows(MORE).table()
    assert table.rows == statement + MORE
    assert [table.locate(row, 1)["page"] for row in range(6)] == [1, 1, 1, 1, 2, 2]


@pytest.mark.parametrize("title", [None, "Income statement", "Income statement (continued)"])
def test_a_repeated_title_and_header_are_read_once(pdf, statement, title):
    pdf.line("Income statement", bold=True).down().rows(statement)
    pdf.down().line("Continued on the next page").turn_page()
    if title:
        pdf.line(title, bold=True).down()
    file = pdf.rows((statement[0], *MORE)).read()
    assert [getattr(block, "rows", None) for block in file.blocks] == [None, statement + MORE]


def test_a_facing_page_may_set_it_further_right(pdf, statement):
    pdf.rows(statement).turn_page().rows(MORE, x=108, edges=(366, 436))
    assert pdf.table().rows == statement + MORE


def test_figures_keep_their_column_where_another_is_empty(pdf, statement):
    rest = (("Rent", "", "35"), ("Wages", "", "190"))
    assert pdf.rows(statement).turn_page().rows(rest).table().rows == statement + rest


def test_a_section_label_at_the_break_is_a_row(pdf, statement):
    table = pdf.rows(statement).line("Overheads").turn_page().rows(MORE).table()
    assert table.rows == (*statement, ("Overheads", "", ""), *MORE)


def test_a_new_title_starts_a_new_table(pdf, statement):
    pdf.rows(statement).turn_page().line("Overheads", bold=True).down().rows((statement[0], *MORE))
    assert [table.page for table in pdf.read().tables] == [1, 2]


def test_other_periods_start_a_new_table(pdf, statement):
    pdf.rows(statement).turn_page().rows((("", "2022", "2021"), *MORE))
    assert [table.rows[0][1] for table in pdf.read().tables] == ["2024", "2022"]


def test_other_columns_start_a_new_table(pdf, statement):
    pdf.rows(statement).turn_page().rows(MORE, edges=(250, 500))
    assert [table.rows for table in pdf.read().tables] == [statement, MORE]


def test_a_section_label_may_stand_before_the_repeated_header(pdf, statement):
    table = pdf.rows(statement).line("Overheads").turn_page().rows((statement[0], *MORE)).table()
    assert table.rows == (*statement, ("Overheads", "", ""), *MORE)


def test_a_header_left_at_the_foot_of_a_page_is_found(pdf, statement):
    table = pdf.at(60).row(*statement[0]).turn_page().rows(statement[1:]).table()
    assert table.rows == statement
    assert table.page == 2 and "box" not in table.locate(0, 1)
