import pytest

from processing_reghnt.documents.document import Document
from processing_reghnt.readers import as_table
from processing_reghnt.tables.table import Merge, Table


def read(rows, text=()):
    return Document([rows if isinstance(rows, Table) else as_table(rows)], text).exhibits[0]


def texts(document, cells):
    return [document.structure.text(cell).strip() for cell in cells]


def kinds(rows):
    return "".join(kind.name[0] for kind in read(rows).structure.kinds)


def test_titles_and_notes_become_text_and_set_the_scale():
    rows = [["Results, in millions"], [], ["", "2024"], ["Sales", "120"], [], ["Source: accounts"]]
    document = read(rows)
    assert kinds(rows) == "NEHDEN"
    assert [s.text for s in document.sentences] == ["Results, in millions", "Source: accounts"]
    assert document.unit((3, 1)) == "million"


@pytest.mark.parametrize(
    "top", [["", "2019", "", "2018", ""], ["", "", "2019", "", "2018"]], ids=["first", "last"]
)
def test_a_header_spreads_over_its_group_of_columns(top):
    document = read([top, ["", "Amount", "Share", "Amount", "Share"], ["Sales", *"1234"]])
    found = [texts(document, document.structure.headers((2, column))) for column in range(1, 5)]
    assert found == [["2019", "Amount"], ["2019", "Share"], ["2018", "Amount"], ["2018", "Share"]]


def test_merged_headers_cover_just_what_the_file_says():
    rows = (("", "Europe", "", "", "Asia"), ("", "A", "B", "C", "D"), ("Sales", *"1234"))
    document = read(Table(rows, merges=(Merge(0, 1, 0, 3),)))
    tops = [texts(document, document.structure.headers((2, column)))[0] for column in range(1, 5)]
    assert tops == ["Europe", "Europe", "Europe", "Asia"]


def test_a_later_header_replaces_the_year_and_keeps_the_rest():
    rows = [
        ["", "2019", ""],
        ["", "Gross", "Net"],
        ["A", "9", "8"],
        ["", "2018", ""],
        ["A", "7", "6"],
    ]
    document = read(rows)
    assert sorted(texts(document, document.structure.headers((4, 2)))) == ["2018", "Net"]


def test_a_section_holds_until_its_total_or_the_next_section():
    rows = [["", "2019"], ["Europe:"], ["Sales", "5"], ["Asia:"], ["Sales", "6"], ["Total", "6"]]
    document = read([*rows, ["Tax", "1"]])
    parents = [texts(document, document.structure.parents[row]) for row in (2, 4, 6)]
    assert parents == [["Europe:"], ["Asia:"], []]


def test_indentation_nests_labels_and_ends_sections():
    rows = [["", "2019"], ["Costs"], ["  Staff", "5"], ["    Bonus", "2"], ["Profit", "9"]]
    document = read(rows)
    parents = [texts(document, document.structure.parents[row]) for row in (2, 3, 4)]
    assert parents == [["Costs"], ["Costs", "Staff"], []]


def test_a_label_holds_for_the_rows_beneath_it():
    document = read([["Region", "Item", "2019"], ["Europe", "Sales", "5"], ["", "Costs", "3"]])
    assert texts(document, document.structure.labels[2]) == ["Europe", "Costs"]


def test_years_down_the_side_are_labels():
    structure = read([["Year", "Sales"], ["2019", "120"], ["2020", "2015"]]).structure
    assert (structure.label_columns, structure.figure_columns) == ([0], [1])
    assert structure.year_of(structure.labels[2]) == 2020


def test_amounts_that_look_like_years_are_data():
    assert kinds([["", "2019", "2018"], ["Sales", "2050", "1990"], ["Costs", "70", "65"]]) == "HDD"
    assert kinds([["", "2019", "2018"], ["Costs", "70", "65"], ["Sales", "2050", "1990"]]) == "HDD"


def test_line_numbers_are_no_figures():
    document = read([["Line", "Item", "2019"], ["1", "Sales", "50"], ["2", "Costs", "30"]])
    assert document.structure.figure_columns == [2]
    assert texts(document, document.structure.labels[1]) == ["Sales", "1"]


def test_empty_rows_and_columns_change_no_position():
    document = read([[], ["", "", "", "2019"], ["", "Sales", "", "120"]])
    assert document.structure.labels[2] == ((2, 1),)
    assert document.structure.headers((2, 3)) == ((1, 3),)


def test_decimal_commas_are_decided_for_the_whole_table():
    structure = read([["", "2019", "2018"], ["Sales", "1.234", "12,5"]]).structure
    assert structure.number((1, 1)).value == 1234


@pytest.mark.parametrize(
    ("label", "figure", "unit"),
    [
        ("Sales", "120", "million"),
        ("Earnings per share", "1.65", ""),
        ("DPS", "0.65", ""),
        ("Shares outstanding (in thousands)", "900", "thousand"),
        ("Margin (%)", "12", "percent"),
        ("Margin", "12%", "percent"),
        ("Debt", "$1.2bn", "billion"),
    ],
)
def test_a_rows_own_unit_wins(label, figure, unit):
    assert read([["$ in millions", "2019"], [label, figure]]).unit((1, 1)) == unit


def test_a_sections_unit_of_money_holds_past_its_subtotal():
    rows = [
        ["$ in millions", "2019"],
        ["Funds managed ($ in billions)", ""],
        ["Equity", "2"],
        ["Total long-term", "2"],
        ["Cash", "1"],
        ["Results", ""],
        ["Fees", "9"],
    ]
    assert [read(rows).unit((row, 1)) for row in (2, 3, 4, 6)] == ["billion"] * 3 + ["million"]


def test_a_heading_may_give_shares_a_unit_of_their_own():
    rows = [["shares in Thousands, $ in Millions", "2019"], ["Sales", "1"], ["Basic shares", "2"]]
    assert [read(rows).unit((row, 1)) for row in (1, 2)] == ["million", "thousand"]


@pytest.mark.parametrize(
    ("sentence", "unit"),
    [
        ("Sales were as follows (in thousands):", "thousand"),
        ("All figures are in £m.", "million"),
        ("(dollars and shares in\u00a0thousands)", "thousand"),
        ("Amounts in $'000.", "thousand"),
        ("Sales rose by $3 million in 2019.", None),
        ("It is used in millions of homes.", None),
        ("In thousands of Canadian dollars", "thousand"),
        ("We employ 5,000 people.", None),
    ],
)
def test_only_a_statement_of_units_in_the_text_sets_them(sentence, unit):
    assert read([["", "2019"], ["Sales", "1"]], [sentence]).unit((1, 1)) == unit


def test_a_term_among_the_headers_is_no_amount():
    assert kinds([["Due", "1 year", "2 to 3 years", "Later"], ["Debt", "5", "6", "7"]]) == "HD"


@pytest.mark.parametrize(
    ("label", "unit"),
    [
        ("Employees", ""),
        ("Average headcount", ""),
        ("Number of stores", ""),
        ("Number of customers (thousands)", "thousand"),
        ("Number of shares", "million"),
        ("Employee benefits", "million"),
    ],
)
def test_a_count_does_not_take_the_unit_of_the_money(label, unit):
    assert read([["", "2024 £m"], ["Sales", "90"], [label, "412"]]).unit((2, 1)) == unit
    rows = [["In millions"], ["Firm", "Sales", label], ["Acme", "90", "412"]]
    assert read(rows).unit((2, 2)) == unit


def test_a_unit_holds_for_counts_where_it_can_mean_nothing_else():
    assert read([["In thousands", "2024"], ["Number of visits", "412"]]).unit((1, 1)) == "thousand"
    rows = [["£m", "2024"], ["Costs"], ["Employees", "41"], ["Rent", "7"]]
    assert read(rows).unit((2, 1)) == "million"


def test_beside_account_codes_a_heading_in_the_second_column_is_a_section():
    rows = [["Code", "Account", "2024"], ["", "Income"], ["4000", "Fees", "9"], ["", "Total", "9"]]
    document = read([*rows, ["", "Costs"], ["6100", "Rent", "5"], ["6200", "Fuel", "2"]])
    structure = document.structure
    assert [texts(document, structure.parents[row])[-1] for row in (2, 5)] == ["Income", "Costs"]
    assert texts(document, structure.labels[3]) == ["Total"]


@pytest.mark.parametrize(
    ("title", "figure", "unit"),
    [
        ("Market share (%)", "12", "percent"),
        ("Debt, % of GDP", "12", "percent"),
        ("5% senior notes", "12", None),
        ("Sales and growth (%)", "12%", None),
    ],
)
def test_a_title_may_make_the_figures_percentages(title, figure, unit):
    assert read([[title], ["", "2024"], ["A", "31"], ["B", figure]]).unit((2, 1)) == unit


@pytest.mark.parametrize(
    ("name", "figures"),
    [("CustomerID", [2]), ("zip_code", [2]), ("Order no.", [2]), ("Paid", [1, 2]), ("No.", [1, 2])],
)
def test_a_column_of_ids_holds_no_figures(name, figures):
    rows = [["Name", name, "Amount"], ["Acme", "7731", "5"], ["Core", "1204", "8"]]
    assert read(rows).structure.figure_columns == figures


def test_codes_that_look_like_rand_label_their_rows():
    assert read(
        [["Room", "Rent"], ["R101", "R500"], ["R102", "R650"]]
    ).structure.figure_columns == [1]
