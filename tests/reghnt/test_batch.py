import json

import pytest

from reghnt.metrics import to_prediction
from reghnt.prediction import write_predictions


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
    run, qa, records, write_records, tmp_path, caplog
):
    good = [record | {"id": f"good-{i}"} for i, record in enumerate(records)]
    unreadable = {"id": "unreadable", "question": "Why?", "table": 7}
    too_long = records[2] | {"id": "too-long", "question": "why " * 600}
    data = write_records([*good[:2], unreadable, too_long, *good[2:]])
    code, _, err = run("predict", data, "--output", tmp_path / "out.json")
    assert code == 0
    assert "line 3, id 'unreadable'" in err
    assert "'too-long' is not answered" in caplog.text
    expected = {record["id"]: to_prediction(qa(record)) for record in good}
    assert json.loads((tmp_path / "out.json").read_text()) == expected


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
