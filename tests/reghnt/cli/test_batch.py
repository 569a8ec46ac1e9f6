import csv
import json
import multiprocessing
import os
import random
import signal

import pandas as pd
import pytest
import torch

from reghnt import load_examples, prediction, sharding
from reghnt.metrics import to_prediction
from reghnt.outputs import appended
from reghnt_cli import batch

READERS = {
    "json": lambda path: json.loads(path.read_text()),
    "jsonl": lambda path: list(map(json.loads, path.read_text().splitlines())),
    "csv": pd.read_csv,
    "parquet": pd.read_parquet,
}


@pytest.mark.parametrize(
    "args",
    [
        ["predict", "a.jsonl"],
        ["predict", "a.jsonl", "--output", "a.xml", "--format", "xml"],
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
        ("predict data.jsonl --output checkpoint --model checkpoint", "is a folder"),
        ("predict data.jsonl --output out.json --device abacus", "device abacus cannot be used"),
        ("predict data.jsonl --output notes --model checkpoint --resume", "cannot be resumed"),
        ("predict data.jsonl --output out.json --model checkpoint --glossary empty", "glossary"),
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
    (tmp_path / "notes").write_text("Not answers.")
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
    monkeypatch.setattr(prediction, "_ROUND_PER_PROCESS", 2)
    rows = iter(examples)
    with sharding.joined_processes() as processes:
        assert len(next(prediction.answer_all(qa, rows, processes, pytest.fail))) == 2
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
    monkeypatch.setattr(batch, "load_pipeline", lambda name, _: names.append(name) or qa)
    for data in (drop_file, records_file):
        command("predict", data, "--output", tmp_path / "out.json")
        command("evaluate", data)
    assert names == ["ncbert-small"] * 2 + ["reghnt-small"] * 2


def test_a_run_that_answers_nothing_fails_and_erases_nothing(run, write_records, tmp_path):
    (out := tmp_path / "out.json").write_text('{"earlier": ["1", ""]}')
    data = write_records([{"question": "Why?", "table": "absent.csv"}])
    code, _, err = run("predict", data, "--output", out)
    assert code == 1 and "absent.csv" in err and "no question could be answered" in err
    assert json.loads(out.read_text()) == {"earlier": ["1", ""]}


def test_a_plain_run_overwrites_and_leaves_a_backup(run, records_file, records, tmp_path):
    (out := tmp_path / "out.json").write_text("earlier")
    assert run("predict", records_file, "--output", out).code == 0
    assert len(json.loads(out.read_text())) == len(records)
    assert (tmp_path / "out.json.bak").read_text() == "earlier"


def test_a_record_names_files_from_its_own_folder(run, qa, write_records, alike, tmp_path):
    asked = {"question": "What were costs in 2018?"}
    data = write_records([asked | {"table": "a.csv"}, asked | {"document": ["a.csv"]}])
    (table := data.with_name("a.csv")).write_text(",2019,2018\nSales,120,100\nCosts,70,65\n")
    assert run("predict", data, "--output", out := tmp_path / "out", "--format", "jsonl").code == 0
    expected = [{"id": f"question-{n}"} | asked | qa(asked, table=table) for n in (1, 2)]
    assert list(map(json.loads, out.read_text().splitlines())) == alike(expected)


@pytest.mark.parametrize("form", ["csv", "parquet"])
def test_a_table_holds_the_whole_answers(run, qa, records, records_file, tmp_path, form):
    out = tmp_path / f"out.{form}"
    assert run("predict", records_file, "--output", out, "--format", form) == (0, "", "")
    frame, answers = READERS[form](out), qa(records)
    assert list(frame["score"]) == pytest.approx([answer["score"] for answer in answers])
    assert list(map(json.loads, frame["evidence"])) == [answer["evidence"] for answer in answers]
    assert set(frame) >= {"id", "question", *answers[0]}


def test_a_question_never_becomes_a_formula(run, write_records, sales, tmp_path):
    data = write_records([{"id": "=1", "question": "=SUM(A1)\nof sales?", **sales}])
    for _ in range(2):
        run("predict", data, "--output", tmp_path / "out.csv", "--format", "csv", "--resume")
    _, row = csv.reader((tmp_path / "out.csv").read_text().splitlines())
    assert row[:2] == ["'=1", "'=SUM(A1) of sales?"]


def test_a_name_that_disagrees_with_the_format_is_warned_of(run, records_file, tmp_path):
    code, _, err = run("predict", records_file, "--output", tmp_path / "out.csv")
    assert code == 0 and "written as json; --format" in err


@pytest.fixture
def job(run, records, write_records, monkeypatch):
    """Predicts three rounds, in a format, to a file."""
    monkeypatch.setattr(prediction, "_ROUND_PER_PROCESS", 2)
    data = write_records(records)
    return lambda form, out, *more: run("predict", data, "--output", out, "--format", form, *more)


@pytest.mark.parametrize("form", READERS)
def test_a_full_disk_fails_and_the_resumed_run_equals_an_unbroken_one(
    job, full_disk, tmp_path, form
):
    whole, out = tmp_path / "whole", tmp_path / "out"
    job(form, whole)
    with full_disk(whole.stat().st_size - 20):
        code, _, err = job(form, out)
    assert code == 1 and "cannot be written: File too large" in err
    assert 0 < len((read := READERS[form])(out)) < 6
    assert job(form, out, "--resume").code == 0
    assert read(out).equals(read(whole)) if form == "parquet" else same(out, whole)


def same(first, second):
    return first.read_bytes() == second.read_bytes()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="The job is forked, to spare its start")
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
@pytest.mark.parametrize("form", ["json", "jsonl", "csv"])
def test_a_job_killed_at_random_bytes_resumes_to_the_same_file(job, tmp_path, form, monkeypatch):
    whole, out, rng = tmp_path / "whole", tmp_path / "out", random.Random(0)
    write_all = appended._write_all

    def killed(size):
        def write(file, data):
            write_all(file, data[: (room := max(size - file.tell(), 0))])
            if len(data) > room:
                os.kill(os.getpid(), signal.SIGKILL)

        monkeypatch.setattr(appended, "_write_all", write)
        job(form, out, "--resume")

    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # as in a forked job, so that sums are taken in the same order
    try:
        job(form, whole)
        for size in sorted(rng.sample(range(whole.stat().st_size - 3), 3)):
            process = multiprocessing.get_context("fork").Process(target=killed, args=(size,))
            process.start()
            process.join()
            assert process.exitcode == -signal.SIGKILL
        assert job(form, out, "--resume").code == 0
    finally:
        torch.set_num_threads(threads)
    assert same(out, whole)


def test_resuming_asks_nothing_twice(job, qa, tmp_path, monkeypatch):
    job("json", tmp_path / "out")
    monkeypatch.setattr(qa.model, "predict", pytest.fail)
    assert job("json", tmp_path / "out", "--resume").code == 0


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
