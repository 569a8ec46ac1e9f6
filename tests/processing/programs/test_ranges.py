import pytest

YEARS = [
    ["", "Dec 31, 2019", "Dec 31, 2018", "Dec 31, 2017", "Change", "Total"],
    ["Sales", "120", "150", "90", "(20)%", "360"],
]


@pytest.mark.parametrize(
    ("operation", "value"), [("sum", 360), ("mean", 120), ("min", 90), ("max", 150)]
)
def test_a_row_leaves_out_its_change_and_total_columns(run, operation, value):
    answer = run(f"{operation} row r1c1", YEARS)
    assert (answer["value"], answer["expression"]) == (value, f"{operation}(Sales)")
    assert answer["evidence"] == [
        {"text": "Sales", "row": 1, "column": 1, "last_row": 1, "last_column": 3}
    ]


def test_extremes_and_thresholds_give_labels(run):
    question = "Above 100?"
    assert run("argmax row r1c1", YEARS)["spans"] == ["2018"]
    assert run("argmin row r1c1", YEARS)["spans"] == ["2017"]
    assert run("above row r1c1 q1", YEARS, question=question)["spans"] == ["2019", "2018"]
    count = run("count below row r1c1 q1", YEARS, question=question)
    assert (count["value"], count["expression"]) == (1, "count(Sales < 100)")


def test_a_threshold_is_brought_to_the_tables_unit(run):
    table = [["$'000", "2019", "2018"], ["Sales", "1,200", "900"]]
    assert run("above row r1c1 q1", table, question="Above $1 million?")["spans"] == ["2019"]


def test_the_anchor_picks_among_the_measures_of_each_year(run):
    table = [["", "2019", "", "2018", ""], ["", "Units", "Price", "Units", "Price"], ["A", *"1526"]]
    assert (run("sum row r2c1", table)["value"], run("sum row r2c2", table)["value"]) == (3, 11)


def test_a_column_runs_over_the_rows_that_the_model_does_not_read(run):
    table = [["", "Sales"]] + [[f"Shop {n}", str(n * 7 % 1000)] for n in range(1, 1000)]
    answer = run("sum column r1c1", table)
    assert answer["value"] == 499500 and answer["omitted"]["rows"] > 900
    assert run("argmax column r1c1", table)["spans"] == ["Shop 857"]


@pytest.mark.parametrize(
    "rows",
    [
        ["A 10 1", "B 25 2", "Total 35 3"],
        ["A 10 1", "B 25 2", "Revenue 35 3"],
        ["World 35 3", "A 10 1", "B 25 2"],
        [
            "East",
            "A 4 1",
            "B 6 1",
            "Subtotal 10 2",
            "West",
            "C 5 1",
            "D 20 1",
            "Subtotal 25 2",
            "Total 35 4",
        ],
    ],
)
def test_a_sum_leaves_out_totals_and_subtotals(run, rows):
    table = [["", "2019", "2018"], *(row.split() for row in rows)]
    first = next(r for r, row in enumerate(table) if row[0] == "A")
    assert run(f"sum column r{first}c1", table)["value"] == 35


def test_a_row_that_equals_a_sum_by_chance_is_kept(run):
    table = [["", "2019", "2018"], ["A", "10", "1"], ["B", "20", "2"], ["C", "30", "3"]]
    assert run("sum column r1c1", table)["value"] == 60


def grid(text):
    return [row.split("|") for row in text.split(";")]


@pytest.mark.parametrize(
    ("table", "program", "value"),
    [
        ("Name|Amount;A|10;B|25;C|;D|40;E|7", "sum column r1c1", 82),
        ("Firm|Sales;Acme|$1.2bn;Beta|$800m;Core|$950m", "sum column r1c1", 2.95),
        ("|Jan|Feb|Mar;Rent|2000|2000|2000;Food|450|500|480", "sum column r1c1", 2450),
        ("Month|Rent;Jan|1950;Feb|2000;Mar|2150", "sum column r1c1", 6100),
        ("Amount;2000;150;300", "sum column r1c0", 2450),
        ("|2024|2023;A|1|2;Rent|2025|2024;B|3|4", "sum column r1c1", 2029),
        ("|Jan|Feb|Mar|YTD;Sales|10|25|30|65", "sum row r1c1", 65),
        ("|Q1 2024|Q2 2024|FY 2024;Sales|10|25|35;Cost|5|6|11", "sum row r1c1", 35),
        ("|2023||2024|;|H1|H2|H1|H2;A|30|10|20|7", "sum row r2c1", 67),
        ("Region|Sales;N|10;S|25;All regions|35", "sum column r1c1", 35),
        ("Dept|Plan|Actual;HR|100|100;IT|150|150;Ops|250|250;Law|80|75", "sum column r1c1", 580),
        ("Item|Qty|Amount;A|1|10;B|1|10;C|2|20;D|5|50", "sum column r1c2", 90),
        ("Customer|Sales;Acme|90;Total Wine & More|40;Core|7", "sum column r1c1", 137),
        ("Item|Sales;Total revenue|10;Total revenue|25", "sum column r1c1", 35),
        ("Region|Sales;N|10;S|25;|;Product|Units;A|400;B|700", "sum column r1c1", 35),
        ("Firm:|Acme|;No:|123456|;||;Item|Jan|Feb;Rent|10|20;Pay|30|45", "sum column r4c1", 40),
        ("Code|Name|Jan|Feb;4000|Sales|10|20;3000|Rent|5|6;5000|Pay|7|8", "sum row r1c2", 30),
        ("Customer|30 days|60 days;Acme|100|200;Beta|300|500", "sum column r1c1", 400),
        ("Customer|202412|202501;Acme|100|200;Beta|300|500", "sum column r1c1", 400),
        ("Item|2024|2023;--|--|--;Sales|10|25", "sum row r2c1", 35),
    ],
)
def test_a_sum_takes_the_cells_that_a_person_would(run, table, program, value):
    assert run(program, grid(table))["value"] == pytest.approx(value)


def test_a_threshold_in_millions_meets_plain_amounts(run):
    table = grid("Item|2024;A|1500000;B|800000;C|2500000")
    assert run("count above column r1c1 q1", table, question="Above $1 million?")["value"] == 2


def test_of_several_label_columns_the_one_asked_for_answers(run):
    table = grid("Date|Customer|Amount;2024-01-05|Acme|250;2024-02-07|Beta|300")
    found = [run("argmax column r1c2", table, question=q)["answer"] for q in ("Customer?", "Date?")]
    assert found == ["Beta", "2024-02-07"]


def test_of_tables_side_by_side_a_figure_takes_its_own_label(run):
    table = grid("Region|Sales||Product|Units;North|10||Nails|400;South|25||Bolts|70")
    assert run("argmax column r1c4", table, question="Most units?")["answer"] == "Nails"
