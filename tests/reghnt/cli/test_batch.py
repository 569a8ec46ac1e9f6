import json

import pytest

from reghnt import load_examples, sharding
from reghnt.metrics import to_prediction
from reghnt.prediction import predict_all, write_predictions
from reghnt_cli import batch


@pytest.fixture
def run(command, tiny_checkpoint):
    return lambda *args: command(*args, "--model", tiny_checkpoint)


@pytest.mark.parametrize(
    "args",
    [
        ["predict", "a.jsonl"],
        ["evaluate", "a.jsonl", "--model", "m", "--predictions", "p.json"],
    ],
)
def test_wrong_usage_exits_with_2(command, args):
    assert command(*args).code == 2


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("predict absent.jsonl --output out.json", "absent.jsonl"),
        ("predict empty --output out.json", "holds no questions"),
        ("predict data.jsonl --output data.jsonl", "would overwrite"),
        ("predict data.jsonl --output absent/out.json --model checkpoint", "cannot be written"),
        ("evaluate data.jsonl --predictions absent.json", "absent.json"),
        ("evaluate data.jsonl --predictions empty", "not valid JSON"),
        ("evaluate data.jsonl --predictions unlabelled.jsonl", "unlabelled.jsonl: prediction"),
        ("evaluate unlabelled.jsonl --predictions empty", "no answer"),
    ],
)
def test_bad_input_exits_with_1_and_one_line(
    command, checkpoint_copy, records_file, tmp_path, monkeypatch, args, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").touch()
    (tmp_path / "data.jsonl").write_text(records_file.read_text())
    (tmp_path / "unlabelled.jsonl").write_text('{"question": "Why?", "text": "Rent rose."}')
    code, out, err = command(*args.split())
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_predict_reports_bad_records_and_answers_the_rest(
    run, qa, records, write_records, tmp_path
):
    good = [record | {"id": f"good-{i}"} for i, record in enumerate(records)]
    unreadable = {"id": "unreadable", "question": "Why?", "table": 7}
    too_long = records[2] | {"id": "too-long", "question": "why " * 600}
    data = write_records([*good[:2], unreadable, too_long, *good[2:]])
    data.write_text('{"question": "cut sh\n' + data.read_text())
    code, _, err = run("predict", data, "--output", tmp_path / "out.json")
    assert code == 0
    broken, unread, unasked = err.splitlines()
    assert "line 1: not valid JSON" in broken
    assert "line 4, id 'unreadable'" in unread
    assert unasked.startswith("Not answered: id 'too-long'")
    expected = {record["id"]: to_prediction(qa(record)) for record in good}
    assert json.loads((tmp_path / "out.json").read_text()) == expected


def test_predict_reads_no_further_ahead_than_a_round(qa, examples, monkeypatch):
    monkeypatch.setattr(sharding, "_ROUND_PER_PROCESS", 2)
    rows = iter(examples)
    with sharding.joined_processes() as processes:
        assert next(predict_all(qa, rows, processes, pytest.fail))[0] == "question-1"
    assert next(rows)["id"] == "question-3"


@pytest.fixture
def drop_file(tmp_path, sales):
    pairs = [
        {"query_id": "why", "question": "Why did sales rise?", "answer": {"spans": ["new stores"]}},
        {"query_id": "rent", "question": "What was rent?", "answer": {"number": "12"}},
        {"query_id": "rent", "question": "What was rent?", "answer": {"number": ""}},
    ]
    path = tmp_path / "drop.json"
    path.write_text(json.dumps({"sales": {"passage": sales["text"][0], "qa_pairs": pairs}}))
    return path


def test_drop_is_predicted_in_its_own_format_and_each_id_once(run, qa, drop_file, tmp_path):
    assert run("predict", drop_file, "--output", tmp_path / "out.json").code == 0
    expected = [(row["id"], to_prediction(qa(row), "drop")) for row in load_examples(drop_file)]
    assert json.loads((tmp_path / "out.json").read_text(), object_pairs_hook=list) == expected[:2]


def test_drop_is_scored_by_its_own_metric(command, drop_file, tmp_path):
    (tmp_path / "out.json").write_text('{"rent": "12.0"}')
    _, out, err = command("evaluate", drop_file, "--predictions", tmp_path / "out.json")
    assert out.splitlines()[0] == "EM 33.33  F1 33.33  (3 questions)"
    assert "No prediction for 1 of the questions" in err


def test_the_default_model_follows_the_data(
    command, qa, drop_file, records_file, tmp_path, monkeypatch
):
    names = []
    monkeypatch.setattr(batch, "load_pipeline", lambda name: names.append(name) or qa)
    for data in (drop_file, records_file):
        command("predict", data, "--output", tmp_path / "out.json")
        command("evaluate", data)
    assert names == ["ncbert-small"] * 2 + ["reghnt-small"] * 2


def test_the_predictions_file_is_whole_after_each_answer(tmp_path):
    path = tmp_path / "out.json"

    def predictions():
        for count in range(3):
            assert len(json.loads(path.read_text())) == count
            yield str(count), ["1", ""]

    write_predictions(path, predictions())
    assert len(json.loads(path.read_text())) == 3


def test_a_model_scores_the_same_as_its_predictions(run, command, records_file, tmp_path):
    run("predict", records_file, "--output", tmp_path / "out.json")
    direct = run("evaluate", records_file)
    assert direct.out.startswith("EM ")
    assert direct == command("evaluate", records_file, "--predictions", tmp_path / "out.json")


def test_evaluate_gives_the_official_scores_of_the_sample_predictions(command, data_dir):
    data, sample = (
        data_dir / "tatqa" / f"{n}.json" for n in ("tatqa_dataset_dev", "sample_prediction")
    )
    scores = json.loads(command("evaluate", data, "--predictions", sample, "--json").out)
    assert [scores[name] for name in ("exact_match", "f1", "scale")] == [45.92, 58.88, 90.95]
