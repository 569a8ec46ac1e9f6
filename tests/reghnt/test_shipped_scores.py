"""The shipped models keep their cards' scores, on a fixed sample of the same questions."""

import pytest

from reghnt import load_examples
from reghnt.metrics import evaluate_predictions, to_prediction
from reghnt.registry import load_pipeline

# What the weights that a card describes score on every n-th document. New weights change both.
SAMPLES = [
    ("reghnt-small", "tatqa/tatqa_dataset_dev.json", 6, {"exact_match": 72.34, "f1": 79.71}),
    ("ncbert-small", "drop/small_validation.json", 16, {"exact_match": 51.72, "f1": 54.59}),
]


@pytest.mark.parametrize(("model", "file", "step", "scores"), SAMPLES, ids=[s[0] for s in SAMPLES])
def test_a_shipped_model_keeps_its_scores(data_dir, model, file, step, scores):
    examples = load_examples(data_dir / file).to_list()
    documents = list(dict.fromkeys(example["context"] for example in examples))[::step]
    sample = [example for example in examples if example["context"] in documents]
    answers = zip(sample, load_pipeline(model)(sample), strict=True)
    predictions = {row["id"]: to_prediction(answer, row["metric"]) for row, answer in answers}
    found = evaluate_predictions(predictions, sample)
    one_near_tie = 100 / len(sample) + 0.01
    assert all(found[name] >= score - one_near_tie for name, score in scores.items()), found
