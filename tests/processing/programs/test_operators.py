import pytest

from processing_reghnt.errors import ExecutionError
from processing_reghnt.programs.operators import ACCEPTED, Operator


def grid(text):
    return [row.split("|") for row in text.split(";")]


ORDERS = grid(
    "Order|Date|Town|Rep|Units|Price;"
    "A1|2024-01-05|Leeds|Ann|4|10;"
    "A2|2024-01-20|York|Bob|1|30;"
    "A3|2024-02-11|Leeds|Bob|7|20;"
    "A4|2024-03-02||Ann|2|50;"
    "A5|2024-04-09|york|Ann|9|5"
)
MONTHS = grid("|Jan|Feb|Mar|Apr|May|Jun;Sales|10|12|11|15|14|18;Target|11|11|11|11|15|15")
YEARS = grid("$m|2024|2023|2022;Revenue|121|110|100;Cost of sales|(60.5)|(66)|(70)")
UNITS = "column r1c4"


@pytest.mark.parametrize(
    ("program", "question", "answer", "expression"),
    [
        (f"median {UNITS}", "?x", "4", "median(Units)"),
        (f"sum where {UNITS} r3c2", "x", "11", "sum(Units where Town is Leeds)"),
        (f"sum where {UNITS} r2c2", "x", "10", "sum(Units where Town is York)"),
        (f"sum where {UNITS} not r1c2", "x", "12", "sum(Units where not (Town is Leeds))"),
        (
            f"sum where where {UNITS} r2c3 q0",
            "January?",
            "1",
            "sum(Units where Rep is Bob and period is January)",
        ),
        (f"sum where {UNITS} between q0 q2", "Feb to March", "9", None),
        (f"sum where {UNITS} after q0", "February?", "11", "sum(Units where after February)"),
        (f"sum where {UNITS} until q@8", "through end of Q1 2024", "14", None),
        (f"sum where {UNITS} over column r1c5 q0", "15", "10", "sum(Units where Price > 15)"),
        (f"size exactly {UNITS} q0", "7", "1", "count(Units == 7)"),
        (f"sum times {UNITS} column r1c5", "x", "355", "sum(Units * Price)"),
        ("size where records r0c0 q0", "January", "2", "count(rows where period is January)"),
        ("distinct records r0c0 r0c2", "x", "2", "count(distinct Town of rows)"),
        (f"argmax sum_by {UNITS} r0c3", "x", "Ann", "argmax(sum(Units) by Rep)"),
        ("argmax count_by records r0c0 monthly r0c1", "x", "January 2024", None),
        (f"items sum_by {UNITS} quarterly r0c1", "x", "Q1 2024: 14; Q2 2024: 9", None),
        (f"items top {UNITS} q0", "two", "A5: 9; A3: 7", "top 2 of Units"),
        (f"cells r0c3 bottom {UNITS} 1", "x", "Bob", "Rep of bottom 1 of Units"),
        ("any where where records r0c0 r2c3 q0", "March", "no", None),
    ],
)
def test_a_list_is_filtered_grouped_and_ranked(run, program, question, answer, expression):
    found = run(program, ORDERS, question=question)
    assert found["answer"] == answer
    assert found["expression"] == (expression or found["expression"])


@pytest.mark.parametrize(
    ("program", "question", "answer"),
    [
        ("sum last row r1c1 q0", "three", "47"),
        ("mean first row r1c1 2", "x", "11"),
        ("large row r1c1 q0", "second-highest", "15"),
        ("argsmall row r1c1 q0", "2nd", "Mar"),
        ("labels under row r1c1 row r2c1", "x", "Jan, May"),
        ("size at_least row r1c1 row r2c1", "x", "4"),
        ("argmin steps row r1c1", "x", "Mar, May"),
        ("max minus row r1c1 row r2c1", "x", "4"),
        ("greater r1c6 r2c6", "x", "yes"),
        ("not_less r1c1 q0", "11", "no"),
        ("multiply r1c1 add 1 q0", "20 per cent", "12"),
    ],
)
def test_a_series_is_cut_and_compared(run, program, question, answer):
    assert run(program, MONTHS, question=question)["answer"] == answer


def test_a_period_filters_by_maturity_where_there_is_no_other_date(run):
    loans = grid("Loan|Maturity|Owed;A|June 2050|9;B|May 2031|8;C|July 2031|4")
    assert run("sum where column r1c2 q0", loans, question="2031")["value"] == 12
    assert run("sum last column r1c2 2", loans)["value"] == 12


def test_equal_figures_are_found_whatever_a_float_makes_of_them(run):
    table = grid("Item|Units|Price;Nut|3|1.10;Bolt|2|4")
    assert (
        run("size exactly times column r1c1 column r1c2 q0", table, question="3.30")["value"] == 1
    )


@pytest.mark.parametrize(
    "table",
    [
        "Fund|Vintage|Value;Ash|2014|4;Elm|2016|9;Oak|2019|5;Yew|2020|1",
        "Loan|Rate|Maturity year|Drawn;Ash|5%|2027|4;Elm|6%|2030|9;Oak|4%|2028|5;Yew|3%|2029|1",
        "Item|Units|Status|Amount;Ash|1|Paid|4;Elm|7|Due|9;Oak|2|Paid|5;Yew|3|Paid|1",
    ],
)
def test_a_record_goes_by_its_name_and_not_by_a_year_or_status(run, table):
    rows = grid(table)
    assert run(f"argmax column r1c{len(rows[0]) - 1}", rows)["answer"] == "Elm"


def test_months_without_a_year_run_on_over_its_end(run):
    table = grid("|Oct 2024|Nov 2024|Dec 2024|Jan 2025|Feb 2025;Leavers|1|2|4|8|16")
    assert run("sum where row r1c1 between q0 q2", table, question="Nov to Jan")["value"] == 14


def test_months_that_run_over_a_years_end_take_no_others(run):
    table = grid("|Jan 2024|Mar 2024|Nov 2024|Dec 2024|Jan 2025;Leavers|1|2|4|8|16")
    assert run("sum where row r1c1 between q0 q2", table, question="Nov to Jan")["value"] == 28
    table = grid("|Jan 2024|Feb 2024|Mar 2024|Apr 2024;Leavers|1|2|4|8")
    with pytest.raises(ExecutionError):
        run("sum where row r1c1 between q0 q2", table, question="April to February")


def test_a_half_that_stands_under_several_years_is_given_with_its_own(run):
    table = grid("|2023|2023|2024|2024;|H1|H2|H1|H2;Profit|1|2|9|4;Tax|1|1|3|1")
    assert run("argmax row r2c1", table)["answer"] == "H1 2024"


def test_the_last_periods_are_the_latest_wherever_they_are_printed(run):
    assert run("sum last row r1c1 2", YEARS, "million")["value"] == 231


def test_compound_growth_takes_its_years_from_the_periods(run):
    found = run("cagr r1c3 r1c1", YEARS, "percent")
    assert (found["answer"], found["expression"]) == ("10%", "((121 / 100) ** (1 / 2) - 1) * 100")
    with pytest.raises(ExecutionError):
        run("cagr r1c1 r1c3", YEARS, "percent")


@pytest.mark.parametrize(
    "header", ["|Dec 2022|Dec 2023|Dec 2024", "|Oct 2024|Nov 2024|Dec 2024", "|Q3 23|Q4 23|Q1 24"]
)
def test_compound_growth_counts_year_ends_as_years(run, header):
    assert run("cagr r1c1 r1c3", grid(f"{header};Equity|100|110|121"), "percent")["answer"] == "10%"


@pytest.mark.parametrize(
    ("table", "question", "scale", "value"),
    [
        ("|2024;Sales|1,500,000", "2 million", "percent", 75),
        ("$000|2024;Sales|1,500", "$2,000,000", "percent", 75),
        ("$000|2024;Sales|1,500", "2 million", "percent", 75),
        ("$000|2024;Sales|1,500", "50,000 customers", "thousand", 0.03),
        ("$000|2024;Sales|1,500", "$50,000 each", "thousand", 0.03),
    ],
)
def test_a_divisor_in_the_question_is_converted_if_it_is_an_amount(
    run, table, question, scale, value
):
    assert run("divide r1c1 q0", grid(table), scale, question)["value"] == value


def test_an_amount_in_the_question_is_brought_to_the_tables_unit(run):
    found = run("add r1c1 q0", YEARS, "million", "$5,000,000 more")
    assert (found["value"], found["expression"]) == (126, "121 + 5000000 / 1000000")


@pytest.mark.parametrize(
    ("program", "scale", "question", "value"),
    [
        ("sum times column r1c1 column r1c2", "", "x", 120),
        ("sum times column r1c2 column r1c1", "", "x", 120),
        ("divide sum times column r1c2 column r1c1 sum column r1c1", "percent", "x", 24),
        ("max per column r1c1 column r1c2", "", "x", 4000),
        ("max times column r1c2 column r1c3", "percent", "x", 40),
        ("max per column r1c2 column r1c3", "", "x", 1.6),
        ("multiply r1c2 add 1 q0", "percent", "30% higher", 13),
        ("sum times column r1c1 per column r1c2 column r1c3", "", "x", 360),
        ("multiply r1c2 add r1c1 1", "", "x", 40.1),
        ("divide add 1 r1c2 r1c3", "", "x", 5.5),
        ("add r2c1 1", "percent", "x", 101),
        ("subtract 1 r2c2", "percent", "x", 20),
        ("multiply r1c2 q0", "", "£250/month", 25),
    ],
)
def test_a_percentage_counts_hundredths_only_of_an_amount(run, program, scale, question, value):
    deals = grid("Deal|Value|Chance|Margin;Pier|400|10%|20%;Dock|100|80%|50%")
    assert run(program, deals, scale, question)["value"] == pytest.approx(value)


def test_hundredths_are_taken_in_the_open_item_by_item(run):
    deals = grid("Deal|Value|Chance;Pier|400|10%;Dock|100|80%")
    found = run("sum times column r1c1 column r1c2", deals)
    assert found["expression"] == "sum(Value * (Chance / 100))"
    found = run("sum where times column r1c1 column r1c2 r2c0", deals)
    assert (found["value"], {cell["row"] for cell in found["evidence"]}) == (80, {2})


def test_a_metric_unfolds_to_the_documents_cells_and_takes_costs_as_magnitudes(run):
    found = run("d:gross_margin:c1", YEARS, "percent", "Gross margin in 2024?")
    assert (found["type"], found["value"], found["scale"]) == ("arithmetic", 50, "percent")
    assert eval(found["expression"]) == 50
    assert [item["text"] for item in found["evidence"]] == ["121", "(60.5)"]


def test_the_best_period_of_a_metric_is_a_header_of_the_document(run):
    found = run("argmin row d:gross_margin:c1", YEARS, question="Lowest gross margin?")
    assert (found["answer"], found["evidence"][0]["column"]) == ("2022", 3)


def test_a_yes_or_no_has_no_value_and_shows_its_comparison(run):
    found = run("less r1c1 r1c2", YEARS, "million")
    assert (found["type"], found["value"], found["expression"]) == ("boolean", None, "121 < 110")


def test_a_ranking_keeps_its_order_in_items_and_the_documents_in_spans(run):
    found = run(f"items top {UNITS} 2", ORDERS)
    assert found["items"] == [{"label": "A5", "value": 9}, {"label": "A3", "value": 7}]
    assert (found["type"], found["spans"]) == ("multi-span", ["A3", "A5"])


def test_evidence_of_a_filter_is_bounded_by_the_cells_that_passed(run):
    [cells] = run(f"sum where {UNITS} r2c3", ORDERS)["evidence"]
    assert (cells["row"], cells["last_row"]) == (2, 3)


def test_one_value_of_a_long_list_is_summed_over_rows_that_are_not_read(run):
    rows = [[f"2024-{1 + n % 12:02d}-15", f"Firm {n % 700}", "2"] for n in range(8400)]
    table = [["Date", "Customer", "Amount"], *rows, ["2024-03-01", "Zenith", "5"]]
    found = run("sum where where column r1c2 r8401c1 q2", table, question="Zenith in March")
    assert found["value"] == 5 and found["omitted"]["rows"] > 8000


def test_every_operator_fits_a_slot_and_has_at_most_two_operands():
    for operator in Operator:
        assert any(map(operator.fits, ACCEPTED)) and len(operator.definition.operands) <= 2
