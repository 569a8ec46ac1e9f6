import csv
import gc
from collections import Counter

import openpyxl
import pytest

from processing_reghnt import request
from processing_reghnt.documents.document import Document
from reghnt import extraction
from reghnt.outputs.cells import in_ones

QUESTIONS = ["What was the change in sales?", "=What were costs in 2018?"]


@pytest.fixture
def extract(run, tmp_path, monkeypatch):
    """Asks two questions of a folder with three good files and a damaged one."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "reports" / "old").mkdir(parents=True)
    for sales, name in enumerate(["a.csv", "c.csv", "old/d.csv", ".hidden.csv"], start=120):
        (tmp_path / "reports" / name).write_text(
            f"(in millions),2019,2018\n=Sales,{sales},100\n=Costs,70,65\n"
        )
    (tmp_path / "reports" / "b.pdf").write_bytes(b"%PDF-1.7\ncut short")
    (tmp_path / "asked.txt").write_text("\n\n".join([*QUESTIONS, QUESTIONS[0]]))
    return lambda out, *more: run(
        "extract", "reports", "--questions", "asked.txt", "--output", out, *more
    )


def read(path):
    """The rows of each sheet."""
    if path.endswith(".csv"):
        with open(path, encoding="utf-8-sig", newline="") as file:  # noqa: PTH123
            return [list(csv.reader(file))]
    return [list(map(list, sheet.values)) for sheet in openpyxl.load_workbook(path)]


def test_each_file_has_a_row_of_the_pipelines_answers_or_of_its_fault(extract, qa):
    code, _, err = extract("out.csv")
    [[header, *rows]] = read("out.csv")
    assert code == 0 and err.startswith("Not answered: reports/b.pdf")
    assert header[:4] == ["file", QUESTIONS[0], f"'{QUESTIONS[1]}", "error"]
    assert [row[0][8:] for row in rows] == ["a.csv", "b.pdf", "c.csv", "old/d.csv"]
    assert rows[1][1:3] == ["", ""] and rows[1][3] in err
    answer = qa(question=QUESTIONS[0], document="reports/c.csv")
    row = dict(zip(header, rows[2], strict=True))
    assert row[QUESTIONS[0]].lstrip("'") == str(in_ones(answer))
    assert float(row[f"{QUESTIONS[0]} [score]"]) == pytest.approx(answer["score"], abs=1e-3)
    assert not any(cell.startswith("=") for row in rows for cell in row)


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_numbers_are_numbers_labels_are_text_and_doubts_are_marked(name, tmp_path):
    cell = {"text": "100,118", "file": "a.pdf", "page": 32, "title": "Income", "label": "=Sales"}
    base = {"scale": "million", "expression": None, "evidence": [cell], "notes": []}
    answers = [
        base | {"answer": "100,118 million", "value": 100118.0, "score": 0.9},
        base | {"answer": "=Sales\x07", "value": None, "score": 0.3},
    ]
    output, value = extraction.spreadsheet(path := tmp_path / name, ["Sales?", "Which?"])
    output.write([("=a.pdf", value(answers))])
    output.close()
    if name == "out.csv":
        row = dict(zip(*read(str(path))[0], strict=True))
        assert [*row.values()][:3] == ["'=a.pdf", "100118000000", "'=Sales "]
        assert (row["Sales? [unsure]"], row["Which? [unsure]"]) == ("", "unsure")
        assert row["Sales? [source]"] == "100,118 (a.pdf, page 32, Income, =Sales)"
        return
    book = openpyxl.load_workbook(path)
    assert [cell.value for cell in book["Answers"][2]] == ["=a.pdf", 100118000000, "=Sales ", None]
    assert [cell.fill.fill_type for cell in book["Answers"][2][1:3]] == [None, "solid"]
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)
    source = dict(zip(*read(str(path))[1][:2], strict=True))
    assert [source[key] for key in ("score", "page", "row")] == [0.9, 32, "=Sales"]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_stopped_job_keeps_its_rows_and_resumes_without_reading_them_again(
    extract, suffix, monkeypatch
):
    extract(whole := f"whole.{suffix}")
    reads, read_file, out = Counter(), request.read_file, f"out.{suffix}"

    def stop_once(path):
        reads[path.name] += 1
        if path.name == "c.csv" and reads[path.name] == 1:
            assert read(out)[0][1][0] == "reports/a.csv"  # what a kill would leave
            raise KeyboardInterrupt
        return read_file(path)

    monkeypatch.setattr(request, "read_file", stop_once)
    assert extract(out).code != 0
    assert len(read(out)[0]) == 3
    assert extract(out, "--resume").code == 0
    assert read(out) == read(whole)
    assert reads == {"a.csv": 1, "b.pdf": 1, "c.csv": 2, "d.csv": 1}


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_killed_job_resumes_from_what_was_on_the_disk(extract, suffix, monkeypatch, tmp_path):
    out, read_file, on_disk = tmp_path / f"out.{suffix}", request.read_file, []

    def look(path):
        if path.name == "d.csv":
            on_disk.append(out.read_bytes())
        return read_file(path)

    monkeypatch.setattr(request, "read_file", look)
    extract(out.name)
    whole = read(out.name)
    out.write_bytes(on_disk[0])  # A killed process closes nothing.
    assert 1 < len(read(out.name)[0]) < len(whole[0])
    assert extract(out.name, "--resume").code == 0
    assert read(out.name) == whole


def test_no_document_outlives_its_row(extract):
    def documents():
        gc.collect()
        return sum(type(one) is Document for one in gc.get_objects())

    before = documents()
    extract("reports/out.csv")
    assert documents() == before


def test_a_workbook_that_does_not_fit_fails_in_one_line(extract, full_disk, tmp_path):
    with full_disk(500):
        code, _, err = extract("out.xlsx")
    assert code == 1 and err.startswith("out.xlsx: cannot be written")
    assert not list(tmp_path.glob("*out*"))


@pytest.mark.parametrize(
    ("args", "code", "cause"),
    [
        ("reports/b.pdf --questions asked.txt --output out.csv", 1, "No file could be read"),
        ("reports --questions asked.txt --output out.json", 2, ".csv or .xlsx"),
        ("reports --questions absent.txt --output out.csv", 1, "absent.txt"),
        ("reports/a.csv --questions asked.txt --output reports/a.csv", 1, "would overwrite"),
        ("reports --questions asked.txt --output reports/a.csv --resume", 1, "cannot be resumed"),
    ],
)
@pytest.mark.usefixtures("extract")
def test_a_job_that_cannot_be_done_says_why(run, args, code, cause):
    outcome = run("extract", *args.split())
    assert outcome.code == code and cause in outcome.err
