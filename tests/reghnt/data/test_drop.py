import json

import huggingface_hub
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from processing_reghnt.errors import InputError
from reghnt.data import load_examples

PASSAGE = "Ada kicked 3 goals on 5 May 1990, and Grace kicked 2."


def answer(number="", spans=(), **date):
    return {"number": number, "spans": spans, "date": {"day": "", "month": "", "year": ""} | date}


def pair(given, *validated, query_id="q"):
    answers = {"answer": given, "validated_answers": validated}
    return {"question": "Who?", "query_id": query_id, **answers}


def official(*pairs):
    return {"match_1": {"passage": PASSAGE, "qa_pairs": pairs, "wiki_url": ""}}


def hub_row(spans, types, query_id="q"):
    row = {"section_id": "match_1", "query_id": query_id, "passage": PASSAGE, "question": "Who?"}
    return row | {"answers_spans": {"spans": spans, "types": types}}


@pytest.fixture
def load(tmp_path):
    def load(*values, indent=None):
        path = tmp_path / "drop.json"
        path.write_text("\n".join(json.dumps(value, indent=indent) for value in values))
        return load_examples(path).to_list()

    return load


@pytest.mark.parametrize("indent", [None, 0, 2])
def test_a_question_becomes_a_row(load, indent):
    [row] = load(official(pair(answer("5"), answer(spans=["five"]), answer())), indent=indent)
    assert row.pop("context")
    assert row == {
        "id": "q",
        "question": "Who?",
        "table": [],
        "text": [PASSAGE],
        "answer": ["5"],
        "scale": "",
        "derivation": "",
        "program": "",
        "answer_type": "number",
        "answer_from": "text",
        "other_answers": [{"answer": ["five"], "answer_type": "span"}],
        "metric": "drop",
        "entities": None,
        "document": None,
        "glossary": None,
    }


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (answer("0", ["Ada"]), (["0"], "number")),
        (answer(spans=["Ada"], year="1990"), (["Ada"], "span")),
        (answer(spans=["Ada", "Grace"]), (["Ada", "Grace"], "multi-span")),
        (answer(year="1990", month="May", day="5"), (["5 May 1990"], "date")),
        (answer(day="5", year="1990"), (["5 1990"], "date")),
        (answer(), ([], "")),
        (None, ([], "")),
    ],
)
def test_an_answer_is_its_number_or_else_its_spans_or_else_its_date(load, given, expected):
    [row] = load(official(pair(given)))
    assert (row["answer"], row["answer_type"]) == expected


def test_a_repeated_id_is_kept_with_a_warning(load, caplog):
    rows = load(official(pair(answer("1")), pair(answer("2"))))
    assert [(row["id"], row["answer"]) for row in rows] == [("q", ["1"]), ("q", ["2"])]
    assert "duplicate id 'q'" in caplog.text


def test_saved_rows_load_again_unchanged(load):
    rows = load(official(pair(answer(year="1990"), answer("1990")), pair(None, query_id="r")))
    assert load(*rows) == rows


@pytest.mark.parametrize(
    ("spans", "types", "expected"),
    [
        (["5"], "number", [["5"]]),
        (
            ["5", "5", "five", "May 1990"],
            "number number span date",
            [["5"], ["5"], ["five"], ["May 1990"]],
        ),
        (["Ada", "Grace"], "span span", [["Ada", "Grace"]]),
        (["Ada", "Ada King", "Grace"], "span span span", [["Ada"], ["Ada King"], ["Grace"]]),
        (["Ada", "Grace", "grace", "Ada"], "span " * 4, [["Ada", "Grace"], ["grace", "Ada"]]),
        ([], "", [[]]),
    ],
)
def test_the_hubs_flat_list_is_divided_into_answers(load, spans, types, expected):
    [row] = load(hub_row(spans, types.split()))
    assert [gold["answer"] for gold in (row, *row["other_answers"])] == expected


def test_the_hubs_parquet_gives_the_rows_of_the_official_file(load, tmp_path, monkeypatch):
    name = "data/validation-00000-of-00001.parquet"
    (tmp_path / "data").mkdir()
    flat = [hub_row(["5", "five"], ["number", "span"]), hub_row(["1990"], ["date"], "r")]
    pq.write_table(pa.Table.from_pylist(flat), tmp_path / name)

    def download(repo_id, filename, *, repo_type):
        if (repo_id, filename, repo_type) != ("ucinlp/drop", name, "dataset"):
            raise FileNotFoundError("Entry not found")
        return str(tmp_path / name)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    pairs = pair(answer("5"), answer(spans=["five"])), pair(answer(year="1990"), query_id="r")
    expected = load(official(*pairs))
    assert load(*flat) == expected
    assert load_examples(tmp_path / name).to_list() == expected
    assert load_examples(tmp_path, split="dev").to_list() == expected
    assert load_examples("ucinlp/drop", split="validation").to_list() == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (official(pair("five")), "passage 'match_1', id 'q': 'answer' must be an object"),
        (official() | {"match_2": {"passage": "P"}}, "passage 'match_2': 'qa_pairs' must be"),
        (hub_row(["5"], []), "line 1, id 'q': each of 'spans' needs"),
    ],
)
def test_a_bad_question_is_named(load, content, message):
    with pytest.raises(InputError, match=rf"drop\.json, {message}[^\n]*\Z"):
        load(content)


def test_the_benchmark_loads_whole(data_dir):
    examples = load_examples(data_dir / "drop/small_validation.json")
    assert len(examples) == 1551
    assert all(examples["answer"])
