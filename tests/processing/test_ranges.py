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
