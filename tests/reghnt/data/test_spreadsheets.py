import openpyxl
import pytest

from processing_reghnt.errors import InputError
from reghnt import load_examples
from reghnt.metrics import is_exact
from reghnt.training.dataset import GraphDataset

ROWS = [
    ["Questions for the audit", "", ""],
    ["Question", "Answer", "File name"],
    ["What were sales?", "1,200", "sales.csv"],
    ["", "", ""],
    ["What was the growth?", "12.5%", "sales.csv"],
    ["Which years?", "2023\n2024", "sales.csv\nnotes.txt"],
    ["When was it founded?", "1998", "notes.txt"],
]


def as_csv(path, rows, separator=",", encoding="utf-8"):
    lines = (separator.join(f'"{cell}"' for cell in row) for row in rows)
    path.with_suffix(".csv").write_text("\r\n".join(lines), encoding=encoding, newline="")
    return path.with_suffix(".csv")


def as_excels_csv(path, rows):
    return as_csv(path, rows, ";", "utf-8-sig")


def as_workbook(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.create_sheet("Notes").append(["Asked by", "the auditors"])
    book.save(path.with_suffix(".xlsx"))
    return path.with_suffix(".xlsx")


@pytest.mark.parametrize("save", [as_csv, as_excels_csv, as_workbook])
def test_the_rows_of_a_spreadsheet_are_records(tmp_path, save):
    examples = load_examples(save(tmp_path / "questions", ROWS))
    assert examples["answer"] == [["1200"], ["12.5"], ["2023", "2024"], ["1998"]]
    assert examples["scale"] == [None, "percent", None, None]
    assert examples["answer_type"] == ["arithmetic", "arithmetic", "multi-span", "span"]
    assert examples[2]["document"] == [str(tmp_path / "sales.csv"), str(tmp_path / "notes.txt")]


def test_answers_may_have_a_decimal_comma(tmp_path):
    rows = [ROWS[1], ["Growth?", "32,05", "a.csv"], ["Sales?", "1.200", "a.csv"]]
    assert load_examples(as_excels_csv(tmp_path / "q", rows))["answer"] == [["32.05"], ["1200"]]


def test_a_figure_in_brackets_matches_its_cell(tmp_path):
    [example] = load_examples(as_csv(tmp_path / "q", [ROWS[1], ["Costs?", "(1,234)", "a.csv"]]))
    assert is_exact({"type": "span", "value": -1234.0, "scale": "", "spans": ["(1,234)"]}, example)


def test_a_computed_answer_is_not_taken_for_a_part_of_a_cell(tmp_path, tiny_processor):
    (tmp_path / "a.csv").write_text(",2024,2023\nSales,5200,4000\nDebt,41200,7")
    examples = load_examples(
        as_csv(tmp_path / "q", [ROWS[1], ["Change in sales?", "1200", "a.csv"]])
    )
    assert GraphDataset(examples, tiny_processor).gold[0][0].expression == "5200 - 4000"


def test_an_answer_without_a_scale_is_right_in_the_documents_own(tmp_path):
    example = load_examples(as_csv(tmp_path / "questions", ROWS))[0]
    answer = {"type": "arithmetic", "value": 1200.0, "scale": "million", "spans": []}
    assert is_exact(answer, example)
    assert not is_exact(answer | {"value": 1.2, "scale": "billion"}, example)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([["Query", "Answer"], ["Why?", "5"]], "no column is headed 'question'"),
        ([*ROWS[:3], ["What were costs?", "7", ""]], "row 4: a record needs a 'table'"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        load_examples(as_csv(tmp_path / "questions", rows))
