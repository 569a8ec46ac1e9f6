import openpyxl
import pytest

from processing_reghnt.errors import InputError
from reghnt import load_examples
from reghnt.metrics import is_exact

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
