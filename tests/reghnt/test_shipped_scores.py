"""The shipped models keep their cards' scores, on a fixed sample of the same questions."""

import io
import subprocess
import zipfile

import pytest
from transformers import pipeline

from reghnt import RegHNTConfig, RegHNTForTableTextQA, RegHNTProcessor, load_examples
from reghnt.metrics import evaluate_predictions, to_prediction
from reghnt.registry import load_pipeline

# What the weights that a card describes score on every n-th document. New weights change both.
SAMPLES = [
    ("reghnt-small", "tatqa/tatqa_dataset_dev.json", 6, {"exact_match": 74.47, "f1": 82.10}),
    ("ncbert-small", "drop/small_validation.json", 16, {"exact_match": 72.41, "f1": 74.34}),
]


FIRST_RELEASE = "f06fa96"


def sample_of(path, step):
    examples = load_examples(path).to_list()
    documents = list(dict.fromkeys(example["context"] for example in examples))[::step]
    return [example for example in examples if example["context"] in documents]


@pytest.fixture(scope="module")
def first_release(root, tmp_path_factory):
    """The folder of that release's `reghnt-small`, from the clone's history."""
    command = ["git", "archive", "--format=zip", f"{FIRST_RELEASE}:reghnt/pretrained"]
    found, folder = (
        subprocess.run(command, cwd=root, capture_output=True),
        tmp_path_factory.mktemp("v1"),
    )
    if found.returncode:
        pytest.skip("The first release is not in this checkout's history")
    with zipfile.ZipFile(io.BytesIO(found.stdout)) as archive:
        archive.extractall(folder)
    return folder / "reghnt-small"


@pytest.mark.parametrize(("model", "file", "step", "scores"), SAMPLES, ids=[s[0] for s in SAMPLES])
def test_a_shipped_model_keeps_its_scores(data_dir, model, file, step, scores):
    check(load_pipeline(model), sample_of(data_dir / file, step), scores)


def test_the_first_releases_weights_keep_their_scores(data_dir, first_release):
    sample = sample_of(data_dir / SAMPLES[0][1], 6)
    check(load_pipeline(str(first_release)), sample, {"exact_match": 72.34, "f1": 79.71})


def test_the_first_releases_ncbert_keeps_its_scores(data_dir, first_release):
    sample = sample_of(data_dir / SAMPLES[1][1], 16)
    qa = load_pipeline(str(first_release.parent / "ncbert-small"))
    check(qa, sample, {"exact_match": 51.72, "f1": 54.59})


def test_the_first_releases_weights_grown_by_every_name_answer_as_before(first_release, records):
    names = RegHNTConfig.vocabularies
    model = RegHNTForTableTextQA.from_pretrained(first_release, **names)
    processor = RegHNTProcessor.from_pretrained(first_release, **names)
    assert "median" in model.config.operators and "names_period" in model.config.relations
    grown = pipeline("table-text-qa", model=model, processor=processor)(records)
    for old, new in zip(load_pipeline(str(first_release))(records), grown, strict=True):
        assert new == old | {"score": pytest.approx(old["score"], abs=1e-3)}


def check(qa, sample, scores):
    answers = zip(sample, qa(sample), strict=True)
    predictions = {row["id"]: to_prediction(answer, row["metric"]) for row, answer in answers}
    found = evaluate_predictions(predictions, sample)
    one_near_tie = 100 / len(sample) + 0.01
    assert all(found[name] >= score - one_near_tie for name, score in scores.items()), found
