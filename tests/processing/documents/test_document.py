import pickle

import pytest

from processing_reghnt.errors import InputError
from processing_reghnt.processor import RegHNTProcessor
from processing_reghnt.programs.answers import Candidate, to_answer
from processing_reghnt.programs.executor import execute
from processing_reghnt.programs.gold.notation import read_programs
from processing_reghnt.request import Request, read_document
from processing_reghnt.text.scales import Scale

FILLER = "".join(f"Remark {n} is about the weather.\n\n" for n in range(14))
REPORT = f"""# Annual report

We employed 412 people.

{FILLER}## Income statement

(in millions)

| | 2024 | 2023 |
|---|---|---|
| Revenue | 200 | 160 |
| Net income | 30 | 20 |

## Balance sheet

(in thousands)

| | 2024 | 2023 |
|---|---|---|
| Total assets | 600,000 | 400,000 |
| Total equity | 150,000 | 50,000 |
"""


@pytest.fixture
def report(tmp_path):
    (path := tmp_path / "report.md").write_text(REPORT)
    return path


@pytest.fixture
def answer(tiny_tokenizer):
    def run(document, question, program, scale=""):
        processor = RegHNTProcessor(tiny_tokenizer, naming=True)
        graph, _ = processor.graph(Request(question, document=document))
        result = execute(read_programs(program, graph)[0], Scale(scale), graph)
        return to_answer(Candidate(graph, result, 1.0))

    return run


def test_each_table_has_its_own_title_headings_and_unit(report):
    tables = read_document(report).exhibits
    assert [(table.title, table.unit((1, 1))) for table in tables] == [
        ("Income statement", "million"),
        ("Balance sheet", "thousand"),
    ]
    assert tables[1].headings == ("Annual report", "Balance sheet")


@pytest.mark.parametrize(
    ("line", "title"),
    [("Sales were as follows:", "Sales were as follows:"), ("In the table above:", "Results")],
)
def test_a_lead_in_is_the_title_unless_it_is_about_an_earlier_table(tmp_path, line, title):
    table = "| | 2024 | 2023 |\n|---|---|---|\n| Revenue | 200 | 160 |\n"
    (path := tmp_path / "report.md").write_text(f"# Results\n\n{table}\n{line}\n\n{table}")
    assert read_document(path).exhibits[1].title == title


@pytest.mark.parametrize(
    ("line", "unit"), [("(in millions)", "million"), ("Debt is given in millions.", None)]
)
def test_a_unit_under_a_title_holds_past_a_subheading(tmp_path, line, unit):
    table = "| | 2024 | 2023 |\n|---|---|---|\n| Revenue | 200 | 160 |\n"
    (path := tmp_path / "report.md").write_text(f"# Results\n\n{line}\n\n## Europe\n\n{table}")
    assert read_document(path).exhibits[0].unit((1, 1)) == unit


def test_evidence_lets_a_reader_find_the_figure(report, answer):
    found = answer(report, "Total assets in 2023?", "t1r1c2", "thousand")
    where = {"file": "report.md", "table": 1, "title": "Balance sheet"}
    assert (
        found["evidence"][0].items()
        >= (where | {"label": "Total assets", "period": "2023"}).items()
    )
    assert found["table"]["index"] == 1


def test_a_metric_draws_on_two_statements_in_different_units(report, answer):
    found = answer(report, "Return on equity in 2024?", "d:return_on_equity:c1", "percent")
    assert found["value"] in (20, 30)  # on closing or on average equity, as its note says
    assert {item["table"] for item in found["evidence"]} == {0, 1}


def test_prose_far_from_any_table_is_read_and_the_rest_is_counted(report, answer):
    found = answer(report, "How many people were employed?", "p1w2")
    assert found["spans"] == ["412"] and found["omitted"]["sentences"] > 0


def test_several_files_make_one_document(report, tmp_path):
    (other := tmp_path / "shops.csv").write_text("Shop,Units\nLeeds,4\nYork,6\n")
    document = read_document([report, other])
    assert [table.table.source for table in document.exhibits] == [*["report.md"] * 2, "shops.csv"]
    assert len(pickle.loads(pickle.dumps(document)).exhibits) == 3


def test_what_is_no_document_is_refused():
    with pytest.raises(InputError, match="document is a path"):
        read_document(5)
