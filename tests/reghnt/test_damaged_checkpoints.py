"""Each fault gives one line that names its cause, however the checkpoint is loaded."""

import json

import pytest
import torch
from safetensors.torch import load, save
from transformers import pipeline

from processing_reghnt.errors import CheckpointError
from reghnt import RegHNTForTableTextQA, RegHNTProcessor

pytestmark = pytest.mark.usefixtures("offline")

CONFIG, WEIGHTS, PROCESSOR = "config.json", "model.safetensors", "processor_config.json"


def remove(path):
    path.unlink()


def cut(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def replace(text):
    return lambda path: path.write_text(text)


def fields(**changes):
    return lambda path: path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def tensor(name, value):
    def change(path):
        tensors = load(path.read_bytes()) | {name: value}
        path.write_bytes(save({key: t for key, t in tensors.items() if t is not None}))

    return change


def lose_base(path):
    tensor("encoder.embeddings.word_embeddings.weight", None)(path)
    fields(base_encoder="acme/gone")(path.with_name(CONFIG))


FAULTS = {
    "no weights": (WEIGHTS, remove, "model.safetensors is missing"),
    "half the weights": (WEIGHTS, cut, "weights of .* cannot be read"),
    "a Git LFS pointer": (WEIGHTS, replace("oid sha256:4d7a\n"), "weights of .* cannot be read"),
    "a tensor missing": (WEIGHTS, tensor("summary.bias", None), "lacks the tensor summary.bias"),
    "a tensor too many": (WEIGHTS, tensor("extra", torch.ones(1)), "no place for the tensor extra"),
    "a wrong shape": (WEIGHTS, tensor("summary.bias", torch.ones(3)), "summary.bias .* shape"),
    "NaN": (WEIGHTS, tensor("summary.bias", torch.full((16,), torch.nan)), "not finite"),
    "an unreachable base": (WEIGHTS, lose_base, "base encoder acme/gone cannot be loaded"),
    "a later format": (CONFIG, fields(format_version=2), "format_version is 2.*Upgrade"),
    "an unknown relation": (CONFIG, fields(relations=["new"]), "relations include 'new'"),
    "a word for a size": (CONFIG, fields(hidden_size="wide"), "hidden_size must be"),
    "another size": (CONFIG, fields(hidden_size=32), "shape that its config gives"),
    "an unknown encoder": (CONFIG, fields(text_config={"model_type": "x"}), "config of .* used"),
    "a broken encoder": (CONFIG, fields(text_config={"hidden_size": 7}), "config of .* used"),
    "no processor": (PROCESSOR, remove, "processor_config.json is missing"),
    "an empty processor": (PROCESSOR, replace("{}"), "processor_config.json .* incomplete"),
    "a word for a limit": (PROCESSOR, fields(max_cells="all"), "max_cells must be"),
    "an unknown operator": (PROCESSOR, fields(operators=["new"]), "operators include 'new'"),
    "half a calibration": (PROCESSOR, fields(calibration={"span": [1]}), "calibration must"),
    "no vocabulary": ("tokenizer.json", remove, "tokenizer of .* cannot be read"),
    "half the vocabulary": ("tokenizer.json", cut, "tokenizer of .* cannot be read"),
    "an empty vocabulary": ("tokenizer.json", replace("{}"), "tokenizer of .* cannot be read"),
    "no tokenizer config": ("tokenizer_config.json", remove, "tokenizer of .* cannot be read"),
    "half a tokenizer config": ("tokenizer_config.json", cut, "tokenizer of .* cannot be read"),
}
# `pipeline()` reads these files before it reaches this package, and raises errors of its own.
EARLY_FAULTS = {
    "no config": (CONFIG, remove, "config.json"),
    "half the config": (CONFIG, cut, "config.json.* not a valid JSON"),
    "half the processor": (PROCESSOR, cut, "processor_config.json.* not a valid JSON"),
}


def one_line(cause):
    return rf"\A.*{cause}.*\Z"


@pytest.mark.parametrize("fault", FAULTS | EARLY_FAULTS)
def test_a_damaged_checkpoint_gives_one_line(fault, checkpoint_copy, command, root):
    name, damage, cause = (FAULTS | EARLY_FAULTS)[fault]
    damage(checkpoint_copy / name)

    owner = RegHNTForTableTextQA if name in (CONFIG, WEIGHTS) else RegHNTProcessor
    with pytest.raises(CheckpointError, match=one_line(cause)):
        owner.from_pretrained(checkpoint_copy)
    kind = CheckpointError if fault in FAULTS else (OSError, ValueError)
    with pytest.raises(kind, match=one_line(cause)) as raised:
        pipeline("table-text-qa", model=checkpoint_copy, trust_remote_code=False)

    table = root / "examples" / "income.csv"
    code, out, err = command("ask", "Why?", "--table", table, "--model", checkpoint_copy)
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert " ".join(str(raised.value).split()) in err


def test_another_models_processor_is_refused(checkpoint_copy):
    fields(relations=["same_row"])(checkpoint_copy / PROCESSOR)
    with pytest.raises(CheckpointError, match="disagree on their relations"):
        pipeline("table-text-qa", model=checkpoint_copy)


def test_another_encoders_tokenizer_is_refused(checkpoint_copy):
    processor = RegHNTProcessor.from_pretrained(checkpoint_copy)
    processor.tokenizer.add_tokens(["goodwill"])
    with pytest.raises(CheckpointError, match="more tokens than the encoder"):
        pipeline("table-text-qa", model=str(checkpoint_copy), processor=processor)
