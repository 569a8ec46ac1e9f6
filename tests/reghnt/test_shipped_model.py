"""What users of other table QA tools reported, asked of the shipped checkpoint."""

import pandas as pd
import pytest
from transformers import pipeline

import reghnt

T = [["", "2019", "2018"], ["Sales", "120", "100"], ["Costs", "70", "65"]]
CHANGE = "What was the change in sales from 2018 to 2019?"
UNSURE = 0.5


@pytest.fixture(scope="module")
def qa():
    return pipeline("table-text-qa", model=reghnt.checkpoint("reghnt-small"))


def frame(dtype):
    figures = pd.DataFrame({2019: [120, 70], 2018: [100, 65]}).astype(dtype)
    return pd.concat([pd.Series(["Sales", "Costs"], name=""), figures], axis=1)


LABELLED = frame(int).set_index("").rename_axis(None)
FRAMES = {
    "integers": frame(int),
    "floats": frame(float),
    "arrow strings": frame("string[pyarrow]"),
    "labels in the index": LABELLED,
    "reversed": LABELLED.iloc[::-1],
    "filtered index": frame(int).set_axis([3, 8]),
    "two header rows": pd.concat({"Year": LABELLED}, axis=1),
}


@pytest.mark.parametrize("table", FRAMES.values(), ids=FRAMES)
def test_a_data_frame_answers_as_its_rows_do_and_stays_unchanged(qa, table):
    before = table.copy()
    answer = qa(question=CHANGE, table=table)
    assert (answer["value"], answer["expression"]) == (20, "120 - 100")
    assert [int(table.iloc[e["row"], e["column"]]) for e in answer["evidence"]] == [120, 100]
    pd.testing.assert_frame_equal(table, before)


def test_a_total_is_computed(qa):
    answer = qa(question="What is the total of sales in 2018 and 2019?", table=T)
    assert (answer["value"], answer["type"]) == (220, "arithmetic")


def test_the_order_of_the_year_columns_does_not_matter(qa):
    swapped = [[label, old, new] for label, new, old in T]
    assert [qa(question=CHANGE, table=table)["value"] for table in (T, swapped)] == [20, 20]


def test_a_percentage_change_is_in_percent(qa):
    answer = qa(question="What is the percentage change in sales in 2019?", table=T)
    assert (answer["value"], answer["scale"], answer["answer"]) == (20, "percent", "20%")


def test_evidence_names_the_one_of_two_equal_cells_that_was_used(qa):
    table = [*T[:2], ["Costs", "100", "65"]]
    answer = qa(question="What were costs in 2019?", table=table)
    assert answer["evidence"] == [
        {"text": "100", "row": 2, "column": 1, "label": "Costs", "period": "2019"}
    ]


def test_half_a_surrogate_pair_in_a_cell_or_the_text_does_no_harm(qa):
    table = [*T, ["Tax \ud83d", "5", "4"]]
    assert qa(question=CHANGE, table=table, text="Sales \ud83d rose.")["value"] == 20


def test_a_dash_counts_as_zero(qa):
    assert qa(question=CHANGE, table=[T[0], ["Sales", "120", "—"], T[2]])["value"] == 120


def test_the_last_of_2000_rows_is_found(qa):
    table = [T[0], *([f"Item {n}", str(500 + n), str(400 + n)] for n in range(1999)), T[1]]
    answer = qa(question="What were sales in 2019?", table=table)
    assert [(e["text"], e["row"], e["column"]) for e in answer["evidence"]] == [("120", 2000, 1)]
    assert answer["omitted"]["rows"] > 1950


def test_300_rows_or_300_columns_are_answered(qa):
    long = [["Week", "Sales"], *([str(n), f"{5000 + n:,}"] for n in range(1, 301))]
    wide = [list(column) for column in zip(*long, strict=True)]
    for table in (long, wide):
        assert qa(question="What were sales in week 269?", table=table)["value"] == 5269


@pytest.mark.parametrize("question", ["What was rent in 2016?", "Who is the CEO?"])
def test_a_question_without_an_answer_scores_low(qa, question):
    assert qa(question=question, table=T)["score"] < UNSURE


@pytest.mark.parametrize(
    ("question", "answer"),
    [("Did sales rise in 2019?", "yes"), ("Were costs higher than sales in 2018?", "no")],
)
def test_yes_or_no(qa, question, answer):
    found = qa(question=question, table=T)
    assert (found["answer"], found["type"], found["value"]) == (answer, "boolean", None)


def test_a_compound_growth_rate(qa):
    table = [["", "2019", "2018", "2017"], ["Sales", "121", "110", "100"], ["Costs", "9", "8", "7"]]
    question = "What was the compound annual growth rate of sales from 2017 to 2019?"
    assert qa(question=question, table=table)["answer"] == "10%"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What were sales in 2024?", "1,755 million"),
        ("opex 2024", "498 million"),
        ("What was service revenue for Northwind Traders in 2023?", "390 million"),
        ("What was the gross margin in 2024?", "48.6%"),
        ("Which year had the second highest total revenue?", "2023"),
    ],
)
def test_a_question_in_the_askers_own_words(qa, root, question, answer):
    assert qa(question=question, table=root / "examples" / "income.csv")["answer"] == answer


def test_a_qualifier_is_not_dropped(qa):
    table = [["", "Jan", "Feb", "Mar", "Apr", "May", "Jun"], ["Sales", 10, 12, 11, 15, 14, 18]]
    question = "What were total sales in the last three months?"
    assert qa(question=question, table=table)["value"] == 47


def test_a_blank_cell_is_named_and_scores_low(qa):
    table = [["", "2019", "2018", "2017"], ["Sales", "120", "", "90"], ["Costs", "70", "65", "60"]]
    answer = qa(question=CHANGE, table=table)
    assert answer["score"] < UNSURE and any("is blank" in note for note in answer["notes"])


def test_neither_a_page_number_nor_a_year_is_an_amount(qa):
    text = "Sales were 120 this year.\n\n47\n\nThe board thanks the staff."
    answer = qa(question="What was the change in sales?", text=text)
    assert answer["score"] < UNSURE and "47" not in (answer["expression"] or "")
    answer = qa(question="What were sales in 2024?", table=[["", "2024"], ["Rent", "7"]])
    assert answer["score"] < UNSURE and answer["value"] in (None, 7)


def test_a_callers_glossary_names_a_line_and_defines_a_metric(qa, root):
    glossary = {"takings": "revenue", "burn ratio": "operating expenses / cost of sales"}
    questions = ["What were takings in 2023?", "What was the burn ratio in 2024?"]
    takings, burn = qa(questions, table=root / "examples" / "income.csv", glossary=glossary)
    assert (takings["value"], burn["expression"]) == (1495, "498 / 902")
    assert "operating expenses / cost of sales" in burn["notes"][0]


@pytest.mark.parametrize(
    ("question", "value", "pages"),
    [
        ("What was the return on equity in 2024?", 26.17, {2, 3}),
        ("What was the current ratio at the end of 2023?", 2.27, {3}),
        ("What was free cash flow in 2024?", 215, {4}),
        ("By what percentage did revenue in Asia grow from 2023 to 2024?", 31.69, {5}),
    ],
)
def test_a_whole_report(qa, root, question, value, pages):
    answer = qa(question=question, document=root / "examples" / "report.pdf")
    assert answer["value"] == pytest.approx(value, abs=0.005)
    assert {evidence["page"] for evidence in answer["evidence"]} == pages


def test_growth_from_zero_scores_low(qa):
    table = [T[0], ["Sales", "120", "0"], T[2]]
    answer = qa(question="What is the percentage change in sales in 2019?", table=table)
    assert answer["score"] < UNSURE


@pytest.mark.parametrize(
    ("question", "value", "scale"),
    [
        ("What were earnings per share in 2019?", 1.65, ""),
        ("How many shares were outstanding in 2019?", 30300, "thousand"),
        ("What was net income in 2019?", 50, "million"),
    ],
)
def test_a_rows_own_unit_wins(qa, question, value, scale):
    table = [
        ["$ in millions", "2019", "2018"],
        ["Net income", "50", "35"],
        ["Earnings per share", "1.65", "1.17"],
        ["Shares outstanding (in thousands)", "30,300", "29,900"],
    ]
    answer = qa(question=question, table=table)
    assert (answer["value"], answer["scale"]) == (value, scale)


def test_billions_in_the_text_meet_millions_in_the_table_in_one_unit(qa):
    table = [["$ in millions", "2019", "2018"], ["Cash", "300", "250"], ["Debt", "900", "800"]]
    text = "The company has a credit facility of $1.2 billion."
    question = "What is the ratio of debt in 2019 to the credit facility?"
    assert qa(question=question, table=table, text=text)["value"] == 0.75


def test_tables_of_different_sizes_answer_in_a_batch_as_they_do_alone(qa):
    inputs = [{"question": CHANGE, "table": table} for table in (T, [*T, *[["Tax", "5", "4"]] * 9])]
    for together, alone in zip(qa(inputs, batch_size=2), map(qa, inputs), strict=True):
        assert together == alone | {"score": pytest.approx(alone["score"], abs=1e-4)}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What is the total of sales across all regions?", "7,380"),
        ("What is the average sales per region?", "184.5"),
        ("What is the lowest sales of any region?", "9"),
        ("Which region has the highest sales?", "Zone 40"),
        ("How many regions have sales above 300?", "7"),
    ],
)
def test_operations_on_a_column_cover_the_rows_left_unread(qa, question, answer):
    rows = [[f"Zone {n}", *(str(n * k) for k in (2, 9, 3, 4, 5, 6))] for n in range(1, 41)]
    table = [["Region", "Staff", "Sales", "Rent", "Tax", "Stock", "Debt"], *rows]
    found = qa(question=question, table=table)
    assert found["answer"] == answer and found["omitted"]["rows"]
