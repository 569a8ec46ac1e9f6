import gzip
import json

import huggingface_hub
import pytest
from huggingface_hub.errors import LocalEntryNotFoundError

from processing_reghnt.errors import InputError
from reghnt.data import load_examples
from reghnt.data.rows import read_rows

TABLE = [["", "2024", "2023"], ["Cafés", "$  515", " 390"]]
RECORD = {"question": "How much did cafés grow?", "table": TABLE, "text": "In £.", "answer": 125}
LINE = json.dumps(RECORD, ensure_ascii=False)
LABEL = ("answer", "scale", "derivation", "answer_type", "answer_from")
NO_LABEL = ([], "", "", "", "")


def label(row):
    return tuple(row[key] for key in LABEL)


def tatqa(*questions):
    return {
        "table": {"uid": "t", "table": TABLE},
        "paragraphs": [{"uid": "p", "order": 1, "text": "In millions."}],
        "questions": [{"uid": f"q{n}", "question": "Q?", **q} for n, q in enumerate(questions)],
    }


def finqa(**qa):
    table = [["", "2024", "2023"], ["tea ( net ) , loose", "$ 1,030", "$ -10 ( 10 )"]]
    entry = {"id": "f", "pre_text": ["before ."], "post_text": ["after ."], "table": table}
    return {**entry, "qa": {"question": "q?", **qa}}


@pytest.fixture
def load(tmp_path):
    def load(content):
        if not isinstance(content, str | bytes):
            content = json.dumps(content)
        path = tmp_path / "mine.jsonl"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_examples(path).to_list()

    return load


def test_a_record_becomes_a_row(load):
    [row] = load([RECORD | {"id": 7, "scale": "Million", "derivation": "515 - 390"}])
    assert row.pop("context")
    assert row == {
        "id": "7",
        "question": RECORD["question"],
        "table": TABLE,
        "text": ["In £."],
        "answer": ["125"],
        "scale": "million",
        "derivation": "515 - 390",
        "program": "",
        "answer_type": "arithmetic",
        "answer_from": "",
        "other_answers": [],
        "metric": "tatqa",
        "entities": None,
        "document": None,
        "glossary": None,
    }


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"answer": 0}, (["0"], "", "arithmetic")),
        ({"answer": -0.0}, (["0"], "", "arithmetic")),
        ({"answer": 1e-7}, (["0.0000001"], "", "arithmetic")),
        ({"answer": 200.0}, (["200"], "", "arithmetic")),
        ({"answer": "12.5%", "derivation": "1/8"}, (["12.5"], "percent", "arithmetic")),
        ({"answer": "3 million", "derivation": "1+2"}, (["3"], "million", "arithmetic")),
        ({"answer": "$(1,200)", "derivation": "0-1200"}, (["-1200"], "", "arithmetic")),
        ({"answer": "12.5%"}, (["12.5%"], "", "span")),
        ({"answer": "3 million", "scale": "million"}, (["3 million"], "", "span")),
        ({"answer": "515", "scale": "million"}, (["515"], "million", "span")),
        ({"answer": "Cafés", "derivation": "515 > 390"}, (["Cafés"], "", "span")),
        ({"answer": [2023, "2024"]}, (["2023", "2024"], "", "multi-span")),
        ({"answer": 2, "answer_type": "count"}, (["2"], "", "count")),
        ({"answer": None}, ([], "", "")),
    ],
)
def test_an_answer_keeps_its_meaning(load, given, expected):
    [row] = load([RECORD | given])
    assert (row["answer"], row["scale"], row["answer_type"]) == expected


@pytest.mark.parametrize(
    "table",
    [
        [["item", "cost"], ["tea", 1.5], ["jam", None]],
        [{"item": "tea", "cost": 1.5}, {"item": "jam", "cost": None}],
        {"item": ["tea", "jam"], "cost": [1.5, None]},
    ],
)
def test_tables_of_any_shape_become_rows_of_strings(load, table):
    [row] = load([{"question": "Q?", "table": table}])
    assert (row["table"], row["text"]) == ([["item", "cost"], ["tea", "1.5"], ["jam", ""]], [])


def test_questions_about_one_document_share_a_context(load):
    first, second, third = load([RECORD, RECORD | {"question": "Q?"}, RECORD | {"table": None}])
    assert first["context"] == second["context"] != third["context"]
    assert third["table"] == []


@pytest.mark.parametrize(
    "content",
    [
        f"{LINE}\n{LINE}".encode("utf-8-sig"),
        f"{LINE}\r\n{LINE}\r\n".encode("utf-16"),
        f"{LINE}\r{LINE}".encode("utf-16-be"),
        f"{LINE}\r\n{LINE}".encode("cp1252"),
        f"\n{LINE}\n \n\n{LINE}\n\n".encode(),
        f"{LINE}\n".encode("utf-8-sig") * 2,
        gzip.compress(f"{LINE}\n{LINE}".encode(), mtime=0),
        json.dumps([RECORD, RECORD], indent=2),
    ],
    ids=["bom", "utf-16", "no-bom", "windows", "blank-lines", "joined", "gzip", "list"],
)
def test_a_file_loads_the_same_however_it_was_saved(load, content):
    assert load(content) == load(f"{LINE}\n{LINE}\n")


def test_a_record_may_name_its_entities(load):
    rows = load([RECORD | {"entities": ["Cafés"]}, RECORD | {"entities": []}, RECORD])
    assert [row["entities"] for row in rows] == [["Cafés"], [], None]


@pytest.mark.parametrize("position", [0, 1, 50])
@pytest.mark.parametrize(
    "bad",
    [LINE.encode()[:-1], LINE.encode().partition(b"\xa3")[0], b"[1]", b'{"a":' * 5000],
    ids=["unclosed", "half-a-character", "list", "deep"],
)
def test_one_bad_line_costs_no_other(tmp_path, bad, position):
    lines, faults = [LINE.encode()] * 50, []
    lines.insert(position, bad)
    (tmp_path / "mine.jsonl").write_bytes(b"\n".join(lines))
    rows = list(read_rows(tmp_path / "mine.jsonl", faults.append))
    assert [row["text"] for row in rows] == [["In £."]] * 50
    assert [f"line {position + 1}: " in fault for fault in faults] == [True]


def test_one_bad_question_costs_no_other_of_its_context(tmp_path):
    (tmp_path / "dev.json").write_text(json.dumps([tatqa({}, {"scale": "dozen"}, {})]))
    faults = []
    assert [row["id"] for row in read_rows(tmp_path / "dev.json", faults.append)] == ["q0", "q2"]
    assert ["id 'q1'" in fault for fault in faults] == [True]


def test_json_lines_are_read_as_they_are_needed(tmp_path):
    path = tmp_path / "mine.jsonl"
    path.write_text(f"{json.dumps(RECORD)}\n" * 100)
    rows = read_rows(path)
    next(rows)
    with path.open("a") as file:
        file.write(json.dumps(RECORD | {"id": "late"}))
    assert list(rows)[-1]["id"] == "late"


def test_saved_rows_load_again_unchanged(load):
    rows = load([RECORD, RECORD | {"answer": ["a", "b"]}, RECORD | {"answer": None}])
    assert load(rows) == rows


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"question": None}, "'question' is missing"),
        ({"question": 5}, "'question' must be a string"),
        ({"scale": "dozen"}, "'scale' must be one of thousand, "),
        ({"id": "question-1"}, "duplicate id 'question-1', as on line 1"),
        ({"table": 7}, "'table' must be a list"),
        ({"table": None, "text": None}, "a record needs a 'table'"),
        ({"text": [1]}, "'text' must be a string or a list"),
        ({"answer": True}, "'answer' must be a number"),
        ({"answer": float("nan")}, "'answer' must be a number"),
        ({"answer": "many", "answer_type": "count"}, "'answer' must be one number"),
        ({"answer": "5%", "scale": "million"}, "the answer '5%' contradicts"),
    ],
)
def test_a_bad_record_is_named_by_file_line_and_cause(load, change, cause):
    with pytest.raises(InputError, match=rf"mine\.jsonl, line 2(, id '.*')?: {cause}[^\n]*\Z"):
        load(f"{LINE}\n{json.dumps(RECORD | change)}")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", ": holds no questions"),
        ("[]", ": holds no questions"),
        ("question,answer", ", line 1: not valid JSON"),
        (f"{LINE}\n{LINE[:-1]}\n{LINE}", ", line 2: not valid JSON"),
        (f"[\n{LINE}\n{LINE}]", ", line 3: not valid JSON"),
        (f"[\n{LINE},\n5]", ", record 2: a record must be an object"),
        ('{"question": "\\ud83d", "text": "t"}', ", line 1: .* surrogate"),
        (b"\x1f\x8b\x08", ": damaged gzip"),
        (b"PAR1\x15 and no more", ": the Parquet file is damaged"),
        ('{\n "question": "Q?"\n "text": "T"\n}', ", line 3: not valid JSON"),
        (b"PK\x03\x04\x01\x02", ": not a text file"),
        ([tatqa() | {"paragraphs": 1}], ", record 1: 'paragraphs' must be a list"),
        ([finqa() | {"qa": []}], ", record 1, id 'f': 'qa' must be an object"),
    ],
)
def test_a_bad_file_is_refused_in_one_line(load, content, message):
    with pytest.raises(InputError, match=rf"mine\.jsonl{message}[^\n]*\Z"):
        load(content)


@pytest.mark.parametrize(
    ("name", "split", "message"),
    [
        ("absent.json", None, r"absent\.json: No such file"),
        ("", None, "is a folder"),
        ("", "dev", r"holds no tatqa_dataset_dev\.json or data/validation"),
        ("", "eval", "split must be one of"),
        ("absent", "dev", "no such folder"),
        ("mine.jsonl", "dev", "a file has no splits"),
    ],
)
def test_a_wrong_path_or_split_is_refused(tmp_path, name, split, message):
    (tmp_path / "mine.jsonl").touch()
    with pytest.raises(InputError, match=message):
        load_examples(tmp_path / name, split=split)


def test_tatqa_is_kept_as_published(load):
    question = {"answer": 32.05, "scale": "percent", "derivation": "(515-390)/390"}
    question |= {"answer_type": "arithmetic", "answer_from": "table"}
    plain, gold_edition, unlabelled = load(
        [tatqa(question, question | {"facts": ["515"], "mappings": [{"table": [1, 1]}]}, {})]
    )
    assert (plain["id"], plain["table"], plain["text"]) == ("q0", TABLE, ["In millions."])
    assert label(plain) == (["32.05"], "percent", "(515-390)/390", "arithmetic", "table")
    assert label(gold_edition) == label(plain)
    assert label(unlabelled) == NO_LABEL


def test_a_split_comes_from_a_folder_or_the_hub(tmp_path, monkeypatch):
    (tmp_path / "tatqa_dataset_dev.json").write_text(json.dumps([tatqa({})]))

    def download(repo_id, filename, *, repo_type):
        if (repo_id, repo_type) != ("some/dataset", "dataset"):
            raise LocalEntryNotFoundError("Cannot reach the Hub.\nTry again.")
        return str(tmp_path / filename)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    local = load_examples(tmp_path, split="dev").to_list()
    assert load_examples("some/dataset", split="validation").to_list() == local
    with pytest.raises(InputError, match=r"other/dataset: .* Cannot reach the Hub\.\Z"):
        load_examples("other/dataset", split="dev")


@pytest.mark.parametrize(
    ("program", "derivation"),
    [
        ("subtract(515, 390), divide(#0, 390)", "(515 - 390) / 390"),
        ("add(1, 2), add(#0, 3), divide(#1, const_3)", "((1 + 2) + 3) / 3"),
        ("subtract(5, 3), subtract(9, #0)", "9 - (5 - 3)"),
        ("multiply(7.5%, const_m1)", "7.5% * -1"),
        ("table_sum(tea ( net ) , loose, none)", "1030 + -10"),
        ("table_average(tea ( net ) , loose, none)", "(1030 + -10) / 2"),
        ("table_sum(coffee, none)", ""),
        ("table_max(tea ( net ) , loose, none), add(#0, 1)", ""),
        ("exp(1.1, 3)", ""),
    ],
)
def test_finqa_programs_become_derivations(load, program, derivation):
    [row] = load([finqa(program=program, exe_ans=1.0)])
    assert row["derivation"] == derivation


@pytest.mark.parametrize(
    ("written", "result", "expected"),
    [
        ("32%", 0.32051, (["32.051"], "percent", "", "arithmetic", "table-text")),
        ("32%", -32.05128, (["-32.05128"], "percent", "", "arithmetic", "table-text")),
        ("0.32", 0.32051, (["0.32051"], "", "", "arithmetic", "table-text")),
        ("yes", "yes", (["yes"], "", "", "span", "table-text")),
        (None, None, NO_LABEL),
    ],
)
def test_finqa_answers_are_the_programs_results(load, written, result, expected):
    [row] = load([finqa(answer=written, exe_ans=result, gold_inds={"text_0": "", "table_1": ""})])
    assert label(row) == expected
    assert row["text"] == ["before .", "after ."]


@pytest.mark.parametrize(
    ("name", "questions"), [("tatqa/tatqa_dataset_dev.json", 1668), ("finqa/dev.json.gz", 852)]
)
def test_the_benchmarks_load_whole(data_dir, name, questions):
    examples = load_examples(data_dir / name)
    assert len(examples) == questions
    assert all(examples["answer"])
