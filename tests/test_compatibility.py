"""Checkpoints of each released format still give, from raw input, what they gave at their release.

The folders in `checkpoints/` are never made anew: a change that breaks one needs a new
`format_version`. For a new folder, `python tests/test_compatibility.py FOLDER` records its answers.
"""

import json
import sys
from pathlib import Path

import pytest
import torch
import yaml
from safetensors.torch import load_file

from reghnt.registry import load_pipeline

CHECKPOINTS = Path(__file__).parent / "checkpoints"
DOCUMENTS = yaml.safe_load((CHECKPOINTS / "documents.yaml").read_text(encoding="utf-8"))
RECORDED = {
    path.parent.name: json.loads(path.read_text()) for path in CHECKPOINTS.glob("*/answers.json")
}
# By model type: the output that chooses the kind of answer, and what the model has states of.
OUTPUTS = {"reghnt": ("class_logits", "node"), "ncbert": ("type_log_probs", "token")}


def request_for(qa, document):
    """The keywords that ask this model about a document, or None if it cannot read it."""
    request = {"question": document["question"], "text": document.get("text")}
    if qa.task == "numerical-qa":
        return request | {"entities": document.get("entities")} if request["text"] else None
    lines = document.get("table", "").splitlines()
    return request | {"table": [[c.strip() for c in line.split("|")] for line in lines] or None}


@torch.no_grad()
def observe(qa, request):
    """The sum of the states moves with any token, feature or relation of any one node."""
    classes, part = OUTPUTS[qa.model.config.model_type]
    output = qa.model(**qa.processor(**request))
    states = output[f"{part}_states"][0].double()
    return {
        "classes": output[classes][0].tolist(),
        "size": len(states),
        "states": states.sum(0).tolist(),
        "answers": qa(**request, top_k=6),
    }


def holds(found, recorded):
    """Whether all that was recorded is still there. A dict may have gained keys."""
    if isinstance(recorded, dict):
        return all(key in found and holds(found[key], recorded[key]) for key in recorded)
    if isinstance(recorded, list):
        return len(found) == len(recorded) and all(map(holds, found, recorded))
    return found == (pytest.approx(recorded, rel=1e-3) if isinstance(recorded, float) else recorded)


@pytest.fixture(scope="module")
def pipelines():
    return {name: load_pipeline(str(CHECKPOINTS / name)) for name in RECORDED}


@pytest.mark.parametrize(
    ("name", "document"), [(name, document) for name in RECORDED for document in RECORDED[name]]
)
def test_a_document_gets_its_recorded_answers(pipelines, name, document):
    qa, recorded = pipelines[name], RECORDED[name][document]
    found = observe(qa, request_for(qa, DOCUMENTS[document]))
    assert found["size"] == recorded["size"]
    assert found["states"] == pytest.approx(recorded["states"], abs=5e-6 * recorded["size"])
    assert found["classes"] == pytest.approx(recorded["classes"], abs=2e-5)
    for answer in recorded["answers"]:  # in any order, as rounding may decide a near tie
        assert any(holds(one, answer) for one in found["answers"]), (answer, found["answers"])


@pytest.mark.parametrize("name", ["format-1", "ncbert-format-1"])
def test_recorded_tensors_give_their_outputs(pipelines, name):
    model = pipelines[name].model
    assert json.loads((CHECKPOINTS / name / "config.json").read_text())["format_version"] == 1
    inputs = load_file(CHECKPOINTS / name / "inputs.safetensors")
    found = {**model(**inputs), **model.predict(**inputs)}
    _, part = OUTPUTS[model.config.model_type]
    found[f"{part}_states"] = found[f"{part}_states"][inputs[f"{part}_mask"]]
    expected = load_file(CHECKPOINTS / name / "outputs.safetensors")
    torch.testing.assert_close(
        {key: found[key] for key in expected}, expected, atol=1e-4, rtol=1e-4
    )


def record(folder):
    qa, lines = load_pipeline(str(folder)), []
    for name, document in DOCUMENTS.items():
        if request := request_for(qa, document):
            seen = observe(qa, request)
            lines.append(
                f"{json.dumps(name)}: {json.dumps(seen | {'answers': seen['answers'][:3]})}"
            )
    (folder / "answers.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
