import json
import socket
import subprocess
import sys
from pathlib import Path

import evaluate
import pytest

import reghnt.metrics
from processing_reghnt.errors import InputError
from reghnt.data import load_examples
from reghnt.metrics import evaluate_predictions, to_prediction
from reghnt.metrics.tatqa.scoring import score_answer


def gold(answer, scale="", answer_type="arithmetic", **more):
    row = {"id": "q", "answer": [answer] if isinstance(answer, str) else answer, "scale": scale}
    return {**row, "answer_type": answer_type, "answer_from": "table", **more}


def spans(*items):
    return gold(list(items), answer_type="span" if len(items) == 1 else "multi-span")


def reference(millions):
    return {key: value for key, value in gold(millions, "million").items() if key != "id"}


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    def refuse(*args, **kwargs):
        pytest.fail("the metric reached for the network")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)


@pytest.mark.parametrize(
    ("example", "answer", "scale", "expected"),
    [
        (gold("23.42", "percent"), 23.424, "percent", (1, 1, 1)),
        (gold("23.42", "percent"), 23.4, "percent", (0, 0, 1)),
        (gold("23.42", "percent"), 0.2342, "", (1, 1, 0)),
        (gold("23.42", "percent"), "23.42%", "", (1, 1, 0)),
        (gold("23.42", "percent"), 23.42, "", (0, 0, 0)),
        (gold("1.5", "million"), 1500, "thousand", (1, 1, 0)),
        (gold("1.5", "million"), "1.5 million", "million", (0, 0, 1)),
        (gold("0"), 0, "", (0, 0, 0)),
        (gold("0"), 0.0, "", (0, 0, 0)),
        (gold("0"), "0", "", (1, 1, 1)),
        (gold("0"), [0], "", (1, 1, 1)),
        (gold("0"), "-0.0", "", (0, 0, 1)),
        (gold("0"), [-0.001], "", (0, 0, 1)),
        (gold("-134"), "(134)", "", (1, 1, 1)),
        (gold("-1234"), "(1,234)", "", (0, 0, 1)),
        (gold("-5"), "−5", "", (0, 0, 1)),
        (gold("0.5"), ".5", "", (0, 0, 1)),
        (gold("3", answer_type="count"), ["3", "4"], "", (0, 0, 1)),
        (gold("1"), None, "", (0, 0, 0)),
        (gold("1"), "", "", (0, 0, 0)),
        (gold("1"), [], "", (0, 0, 0)),
        (spans("22.9%"), "22.9%", "million", (1, 1, 0)),
        (spans("$1.2 million"), "1.2", "million", (1, 1, 0)),
        (spans("2019"), "2019.", "", (1, 1, 1)),
        (spans("2019"), "2019", "thousand", (0, 0, 0)),
        (spans("1.5"), "1.5.", "", (0, 0, 1)),
        (spans("net sales"), "net sales", "million", (0, 0.8, 0)),
        (spans("net sales"), "The Net Sales.", "", (1, 1, 1)),
        (spans("fixed-price"), "fixed price", "", (0, 0, 1)),
        (spans("5 million"), "5 million shares", "", (1, 1, 1)),
        (spans("apple", "Banana"), ["Banana", "apple"], "", (1, 1, 1)),
        (spans("apple", "Banana"), ["apple", "banana"], "", (0, 1, 1)),
        (spans("x", "y"), ["x", "y", "y"], "", (0, 1, 1)),
        (spans("2018", "2019"), "2018 2019", "", (0, 0, 1)),
    ],
)
def test_scores_as_the_benchmark_does(example, answer, scale, expected):
    result = evaluate_predictions({"q": [answer, scale]}, [example])
    assert tuple(result[key] / 100 for key in ("exact_match", "f1", "scale")) == expected


def test_one_answer_is_scored_from_0_to_1():
    score = score_answer(["net sales"], "", spans("net sales growth"))
    assert score._asdict() == {"exact_match": 0, "f1": 0.8, "scale": 1}
    assert score_answer(["12"], "", gold("12")) == (1, 1, 1)
    assert score_answer(["12"], "", gold([])) == (0, 0, 0)


def test_means_are_over_all_examples_and_ignore_other_ids():
    examples = [gold("1", id="a"), gold("2", id="b"), spans("x y z") | {"answer_from": "text"}]
    predictions = {"b": [2, ""], "q": [["x y"], ""], "other": [1, ""]}
    assert evaluate_predictions(predictions, iter(examples)) == {
        "exact_match": 33.33,
        "f1": 60,
        "scale": 66.67,
        "questions": 3,
        "breakdown": {
            "arithmetic": {"table": {"exact_match": 50, "f1": 50, "questions": 2}},
            "span": {"text": {"exact_match": 0, "f1": 80, "questions": 1}},
        },
    }


@pytest.mark.parametrize(
    "entry", ["12", None, [1], [1, "", ""], [1, "dozen"], [1, None], [{}, ""], [[[1]], ""]]
)
def test_a_malformed_prediction_is_named(entry):
    with pytest.raises(InputError, match="prediction 'q': expected"):
        evaluate_predictions({"q": entry}, [gold("1")])


@pytest.mark.parametrize(
    ("predictions", "examples", "message"),
    [
        ([], [gold("1")], "must be an object"),
        ({}, [gold([], answer_type="")], "'q' has no answer"),
        ({}, [], "no questions"),
    ],
)
def test_what_cannot_be_scored_is_refused(predictions, examples, message):
    with pytest.raises(InputError, match=message):
        evaluate_predictions(predictions, examples)


@pytest.mark.parametrize(
    ("kind", "value", "scale", "items", "expected"),
    [
        ("arithmetic", 32.051282, "percent", [], ["32.0513", "percent"]),
        ("arithmetic", -200.0, "million", [], ["-200", "million"]),
        ("arithmetic", 1e21, "", [], ["1" + "0" * 21, ""]),
        ("arithmetic", -0.0, "", [], ["0", ""]),
        ("arithmetic", -0.004, "", [], ["0", ""]),
        ("count", 2.0, "", ["a", "b"], ["2", ""]),
        ("span", 23, "million", ["23"], [["23"], "million"]),
        ("span", 23, "million", ["$23 million"], [["$23 million"], ""]),
        ("span", 23, "million", ["£23m"], [["£23m"], ""]),
        ("span", 4.5, "percent", ["4.5%"], [["4.5%"], ""]),
        ("multi-span", None, "thousand", ["7", "8"], [["7", "8"], "thousand"]),
        ("none", None, "", [], ["", ""]),
    ],
)
def test_answers_become_predictions(kind, value, scale, items, expected):
    assert to_prediction({"type": kind, "value": value, "scale": scale, "spans": items}) == expected


def test_evaluate_loads_the_folder_offline(tmp_path, monkeypatch):
    monkeypatch.setattr(evaluate.loading, "init_dynamic_modules", lambda: str(tmp_path / "loaded"))
    monkeypatch.syspath_prepend(tmp_path)
    folder = Path(reghnt.metrics.__file__).parent / "tatqa"
    metric = evaluate.load(str(folder), cache_dir=str(tmp_path))
    metric.add(prediction={"answer": ["1500"], "scale": "thousand"}, reference=reference("1.5"))
    metric.add(prediction={"answer": [], "scale": ""}, reference=reference("2"))
    assert metric.compute()["exact_match"] == 50


def test_scoring_leaves_nothing_in_the_shared_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(evaluate.config, "HF_METRICS_CACHE", tmp_path)
    evaluate_predictions({"q": [1, ""]}, [gold("1")])
    assert not list(tmp_path.iterdir())


def test_importing_brings_in_neither_torch_nor_evaluate():
    # A bare parent package stands in for `reghnt`, which registers the models.
    script = f"""
import sys, types
sys.modules["reghnt"] = types.ModuleType("reghnt")
sys.modules["reghnt"].__path__ = {list(reghnt.__path__)!r}
import reghnt.data, reghnt.metrics
assert not {{"torch", "evaluate"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_authors_sample_gets_its_known_scores(data_dir):
    predictions = json.loads((data_dir / "tatqa/sample_prediction.json").read_bytes())
    result = evaluate_predictions(predictions, load_examples(data_dir / "tatqa", split="dev"))
    breakdown = result.pop("breakdown")
    assert result == {"exact_match": 45.92, "f1": 58.88, "scale": 90.95, "questions": 1668}
    assert {
        kind: {source: (cell["exact_match"], cell["f1"]) for source, cell in row.items()}
        for kind, row in breakdown.items()
    } == {
        "arithmetic": {"table": (53.12, 53.12), "table-text": (54.63, 54.63), "text": (0, 0)},
        "count": {"table": (50, 50), "table-text": (45, 45)},
        "multi-span": {"table": (68.48, 83.37), "table-text": (71.29, 81.44), "text": (8.33, 25.5)},
        "span": {"table": (58.48, 58.48), "table-text": (67.4, 76.01), "text": (4.58, 54)},
    }


def test_gold_answers_are_perfect_only_with_numbers_as_strings(data_dir):
    path = data_dir / "tatqa/tatqa_dataset_dev.json"
    examples = load_examples(path).to_list()
    questions = [q for context in json.loads(path.read_bytes()) for q in context["questions"]]
    as_published = {q["uid"]: [q["answer"], q["scale"]] for q in questions}
    as_strings = {row["id"]: [row["answer"], row["scale"]] for row in examples}
    assert evaluate_predictions(as_published, examples)["exact_match"] == 99.7
    assert evaluate_predictions(as_strings, examples)["exact_match"] == 100
