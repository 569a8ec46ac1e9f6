from pathlib import Path

import evaluate
import pytest

import reghnt.metrics
from processing_reghnt.errors import InputError
from reghnt.metrics import evaluate_predictions, is_exact, to_prediction


def gold(answer, answer_type="span"):
    return {"answer": [answer] if isinstance(answer, str) else answer, "answer_type": answer_type}


def example(first, *others, id_="q"):
    return {"id": id_, "metric": "drop", **first, "other_answers": list(others)}


def answer(kind, value=None, scale="", spans=()):
    return {"type": kind, "value": value, "scale": scale, "spans": list(spans)}


@pytest.mark.parametrize(
    ("predicted", "expected", "exact_match", "f1"),
    [
        ("-5", "5", 100, 100),
        ("1,000", "1000", 100, 100),
        ("1,000.5", "1000.5", 0, 0),
        ("12%", "12", 100, 100),
        ("12.5%", "12.5", 0, 0),
        ("40-yard", "40", 0, 67),
        ("40 yards", "41 yards", 0, 0),
        ("two", "2", 0, 0),
        ("x; y", ["x", "y"], 0, 33),
        (["x", "x", "y"], ["x", "y", "y"], 100, 67),
        ("May 5, 1990", "5 May 1990", 0, 100),
        ("The Bears.", "bears", 100, 100),
        (0, "0.0", 100, 100),
        (["y", "x"], ["x", "y"], 100, 100),
        (["x", "x"], "x", 0, 50),
        (["x y", "y"], ["x y z", "x"], 0, 58),  # Pairing the closest two first would give 40.
        ("", "x", 0, 0),
        ([], "x", 0, 0),
    ],
)
def test_scores_as_the_benchmark_does(predicted, expected, exact_match, f1):
    result = evaluate_predictions({"q": predicted}, [example(gold(expected))])
    assert (result["exact_match"], result["f1"]) == (exact_match, f1)


def test_exact_match_and_f1_are_each_the_best_over_the_answers():
    row = example(gold(["x", "y", "y"]), gold(["x x", "x", "y"]))
    result = evaluate_predictions({"q": ["x", "x", "y"]}, [row])
    assert (result["exact_match"], result["f1"]) == (100, 100)


def test_a_question_is_filed_under_the_last_of_its_closest_answers():
    examples = [
        example(gold("1990"), gold("1990", "date"), gold("7", "number"), id_="right"),
        example(gold([], ""), gold("7", "number"), id_="validated"),
        example(gold("Ada"), gold("7", "number"), id_="missing"),
        example(gold([], ""), id_="blank"),
    ]
    assert evaluate_predictions({"right": "1990", "validated": "7", "blank": ""}, examples) == {
        "exact_match": 50,
        "f1": 50,
        "questions": 4,
        "breakdown": {
            kind: {"text": {"exact_match": score, "f1": score, "questions": 1}}
            for kind, score in {"": 0, "date": 100, "number": 100, "span": 0}.items()
        },
    }


@pytest.mark.parametrize(
    ("predictions", "examples", "message"),
    [
        ({"q": [["x"], ""]}, [example(gold("x"))], "prediction 'q': expected a string"),
        ({}, [example(gold([], ""))], "'q' has no answer"),
        ({}, [example(gold("x")), {"id": "r", **gold("x")}], "cannot be scored together"),
        ({}, [example(gold("x")) | {"metric": "bleu"}], "metric must be one of tatqa, drop"),
    ],
)
def test_what_cannot_be_scored_is_refused(predictions, examples, message):
    with pytest.raises(InputError, match=message):
        evaluate_predictions(predictions, examples)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (answer("none"), ""),
        (answer("count", 2.0), "2"),
        (answer("arithmetic", 100 - 99.9), "0.1"),
        (answer("arithmetic", 100 - 99.9, "billion"), "100000000"),
        (answer("arithmetic", -1.1, "thousand"), "-1100"),
        (answer("arithmetic", 12.5, "percent"), "12.5"),
        (answer("arithmetic", -1e-12), "0"),
        (answer("span", 1000.5, "million", ["$1,000.50"]), "1000.5"),
        (answer("span", 12.5, "percent", ["12.5%"]), "12.5"),
        (answer("span", 3, spans=["Three"]), "3"),
        (answer("span", 21, spans=["twenty-one"]), "21"),
        (answer("span", 3, spans=["third"]), "third"),
        (answer("span", 1960, spans=["1960s"]), "1960s"),
        (answer("span", 21, spans=["21st"]), "21st"),
        (answer("span", 5, "million", ["5 million"]), "5 million"),
        (answer("span", spans=["1.2.3"]), "1.2.3"),
        (answer("multi-span", spans=["Ada", "12.5%"]), ["Ada", "12.5%"]),
    ],
)
def test_answers_become_predictions(given, expected):
    assert to_prediction(given, "drop") == expected


def test_one_answer_is_judged_by_its_examples_metric():
    negative = answer("arithmetic", -5.0)
    assert is_exact(negative, example(gold("4", "number"), gold("5", "number")))
    assert not is_exact(negative, example(gold("4", "number")))
    assert not is_exact(negative, gold("5", "arithmetic") | {"scale": ""})
    assert is_exact(negative, gold("-5", "arithmetic") | {"scale": ""})


def test_evaluate_loads_the_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(evaluate.loading, "init_dynamic_modules", lambda: str(tmp_path / "copied"))
    monkeypatch.syspath_prepend(tmp_path)
    folder = Path(reghnt.metrics.__file__).parent / "drop"
    metric = evaluate.load(str(folder), cache_dir=str(tmp_path))
    metric.add(prediction=["7"], reference=gold("seven") | {"other_answers": [gold("7")]})
    metric.add(prediction=[], reference=gold("Ada") | {"other_answers": []})
    assert metric.compute()["exact_match"] == 50
