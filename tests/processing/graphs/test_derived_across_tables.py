import pytest

from processing_reghnt.documents.document import Document
from processing_reghnt.documents.glossary import Glossary
from processing_reghnt.graphs.derived import derive
from processing_reghnt.graphs.names import find_names
from processing_reghnt.readers.blocks import File, Prose
from processing_reghnt.request import read_question
from processing_reghnt.tables.table import Table

BALANCES = """|2024|2023
Cash|10|10
Accounts receivable|10|10
Inventory|10|10
Total current assets|30|30
Goodwill|70|50
Total assets|100|80
Accounts payable|15|15
Total current liabilities|15|15
Long-term debt|45|35
Total equity|40|30"""


def table(text):
    return Table(tuple(tuple(row.split("|")) for row in text.splitlines()))


def report(*blocks):
    return Document([File("report", tuple(table(b) if "|" in b else Prose(b) for b in blocks))])


@pytest.fixture(scope="module")
def derived():
    glossary = Glossary.load()

    def figures(question, *blocks):
        names = find_names(read_question(question), report(*blocks), glossary)
        return [float(text) for metric in derive(names, None) for text in metric.table.rows[1][1:]]

    return figures


def test_the_owners_profit_is_used_before_the_groups(derived):
    results = "|2024\nRevenue|200\nNet income|22\nNet income attributable to shareholders|20"
    assert derived("net margin", results) == [10]


def test_an_affiliates_figure_in_a_note_gives_way_to_what_the_statement_implies(derived):
    affiliates = "|2024|2023\nTotal liabilities|900|800\nOur share|5|4"
    assert derived("debt ratio", BALANCES, affiliates) == [0.6, 0.625]


def test_a_large_tax_benefit_does_not_turn_the_sign_of_the_other_years(derived):
    results = "|2024|2023|2022\nIncome before tax|100|100|100\nIncome tax|20|-90|10"
    assert derived("effective tax rate", results) == [20, -90, 10]


def test_a_year_without_an_opening_balance_takes_the_closing_one(derived):
    results = "|2024|2023\nRevenue|200|150\nNet income|9|8"
    assert derived("return on assets in 2024", BALANCES, results) == [10]
    assert derived("return on assets in 2023", BALANCES, results) == [9, 10]


def test_of_two_statements_that_of_the_asked_period_is_used(derived):
    quarter = "|Three months ended June 30, 2025\nRevenue|100\nGross profit|40"
    half = "|Six months ended June 30, 2025\nRevenue|200\nGross profit|90"
    assert derived("gross margin in the six months ended June 30, 2025", quarter, half) == [45]


def test_the_questions_own_definition_wins_over_a_printed_row(derived):
    flows = "|2024\nOperating cash flow|50\nCapital expenditure|20\nFree cash flow|12"
    assert derived("free cash flow in 2024", flows) == []
    assert derived("free cash flow (operating cash flow minus capex) in 2024", flows) == [30]


def test_a_running_head_is_no_title():
    pages = [line for page in range(6) for line in (f"Alder Inc. {page + 1}", "It rained.")]
    document = report(*pages, "Inventories", "Alder Inc. 7", "|2024\nParts|5\nGoods|6")
    assert document.exhibits[0].title == "Inventories"


def test_sums_without_a_unit_take_the_one_that_the_other_tables_state():
    stated = ["(in thousands)", "|2024\nSales|$5\nCosts|$3"] * 3
    sums, counts = "|2024\nParts|$50\nGoods|60", "|2024\nStores|50\nDepots|6"
    *_, with_sums, with_counts = report(*stated, "Stock:", sums, "Sites:", counts).exhibits
    assert (with_sums.unit((2, 1)), with_counts.unit((2, 1))) == ("thousand", None)


def metrics(question, document):
    return derive(find_names(read_question(question), document, Glossary.load()), None)


def test_columns_of_different_years_are_not_mixed():
    branches = "Branch|Revenue 2023|Revenue 2024|Cost of sales 2024\nLeeds|80|100|60\nYork|40|50|45"
    [margin] = metrics("What was the gross margin in 2024?", report(branches))
    assert [float(text) for text in margin.table.rows[1][1:]] == [40, 10]


def test_a_list_too_long_to_derive_whole_is_not_derived_in_part():
    rows = "".join(f"\nP{n}|{'AB'[n % 2]}|{n + 1}|{2 * n + 5}" for n in range(200))
    stock = report(f"Code|Range|Unit cost|Selling price{rows}")
    assert metrics("Which has the highest gross margin?", stock) == []


INCOME = (
    "Consolidated Statements of Operations",
    """|2024|2023
Revenue:||
Product revenue|190|140
Grants|10|10
|200|150
Cost of product revenue|80|60
Brokerage and clearing fees|20|30
Depreciation|5|5
Operating income|40|30
Net income|9|8""",
)


@pytest.mark.parametrize(
    ("question", "figures"),
    [
        ("net margin in 2024", [4.5, pytest.approx(16 / 3)]),
        ("gross margin in 2024", [60, 60]),
        ("Load is clearing and brokerage expense / total revenue. What was load?", [0.1, 0.2]),
        (
            "Load is year-end inventory / cost of sales. What was load?",
            [0.125, pytest.approx(1 / 6)],
        ),
        ("Load is net income / beginning total assets. What was load?", [0.1125]),
    ],
)
def test_a_term_finds_its_row_however_the_statement_prints_it(derived, question, figures):
    assert derived(question, *INCOME, BALANCES) == figures


def test_a_defined_part_of_a_metric_wins_over_its_printed_row(derived):
    question = "What was EBITDA margin, where EBITDA is net income plus depreciation?"
    assert derived(question, *INCOME, "Other measures", "|2024|2023\nEBITDA|90|90")[2] == 7


def test_the_balance_sheet_is_used_before_a_richer_table_of_average_balances(derived):
    averages = BALANCES.replace("100|80", "300|300")
    sheet = "|December 2024|December 2023\nCash|1|1\nGoodwill|1|1\nTotal assets|50|40\nEquity|9|9"
    sheet = sheet.replace("Equity", "Total equity")
    blocks = (*INCOME, "Average balances", averages, "Statements of Financial Condition", sheet)
    assert derived("return on assets in 2024", *blocks) == [20]


def test_a_total_does_not_head_the_rows_that_are_set_in_after_it(derived):
    rows = BALANCES.replace("Long-term debt", "  Long-term debt")
    assert derived("Load is long-term debt / total assets. What was load?", rows)[0] == 0.45


def test_a_term_that_we_do_not_know_is_the_balance_and_not_its_movement(derived):
    flows = "|2024|2023\nNet income|9|8\nDepreciation|5|5\nDividends paid|1|1\nCapex|2|2"
    blocks = ("Statements of Cash Flows", f"{flows}\nDeposits, net|3|4", "Balance Sheets")
    balances = f"{BALANCES}\nDeposits (includes 2 at fair value)|20|16"
    question = "Load is deposits / total assets. What was load?"
    assert derived(question, *blocks, balances) == [0.2, 0.2]


OVERHEADS = """|2024
Revenue|500
Cost of sales|(200)
Rent|(7)
Distribution costs|(40)
Staff training|(3)
Administrative expenses|(30)
Depreciation|(20)
Finance costs|(9)
Bank charges|(1)"""


@pytest.mark.parametrize(
    ("question", "figure"),
    [
        ("operating expenses", 100),
        ("operating profit", 200),
        ("Opex is defined as distribution costs + administrative expenses. What is it?", 70),
    ],
)
def test_operating_expenses_take_in_the_costs_listed_with_their_parts(derived, question, figure):
    assert derived(question, OVERHEADS) == [figure]


def test_a_subtotal_is_not_added_to_operating_expenses(derived):
    costs = "|2024\nDistribution costs|40\nAdministrative expenses|30\nTotal fixed costs|70"
    assert derived("operating expenses", costs) == [70]
