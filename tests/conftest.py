"""Tiny models with random weights, and a handful of questions. None of them needs the network."""

import json
import os
import re
import shutil
import string
import subprocess
import sys
from pathlib import Path

import huggingface_hub
import pytest
import torch
from transformers import BertConfig, BertModel, BertTokenizer, TrainingArguments

import reghnt

SALES = {
    "table": [["", "2019", "2018"], ["Sales", "120", "100"], ["Costs", "70", "65"]],
    "text": ["Sales rose because of new stores. Rent was 12 in 2019."],
}
# Figure 1 of the paper, which is from TAT-QA (Zhu et al., 2021; CC BY 4.0), with less text.
STOCK = {
    "table": [
        ["", "Number of shares", "Weighted-average grant date fair value"],
        ["Nonvested at December 31, 2017", "0.859", "$ 187.01"],
        ["Granted", "0.410", "278.29"],
        ["Vested", "(0.492)", "204.24"],
        ["Forfeited", "(0.038)", "191.51"],
        ["Nonvested at December 31, 2018", "0.739", "$ 225.93"],
        ["Granted", "0.321", "318.75"],
        ["Vested", "(0.290)", "209.05"],
        ["Forfeited", "(0.061)", "225.23"],
        ["Nonvested at December 31, 2019", "0.709", "$ 275.00"],
    ],
    "text": [
        "The Company recorded $72.5, $109.7 and $63.0 of compensation expense related to "
        "outstanding shares of restricted stock during 2019, 2018 and 2017, respectively."
    ],
}
RECORDS = [
    {
        "question": "What is the ratio of compensation expense related to outstanding shares of "
        "restricted stock during 2018 to the total price of restricted stock shares granted "
        "between 2017 and 2018?",
        **STOCK,
        "answer": 0.96,
        "derivation": "109.7 / (0.41 * 278.29)",
    },
    {
        "question": "What is the percentage change in the total price of nonvested shares from "
        "December 31, 2018, to 2019?",
        **STOCK,
        "answer": 16.78,
        "scale": "percent",
        "derivation": "(0.709 * 275.00 - 0.739 * 225.93) / (0.739 * 225.93)",
    },
    {"question": "What was the change in sales?", **SALES, "answer": 20, "derivation": "120 - 100"},
    {"question": "What were costs in 2018?", **SALES, "answer": "65"},
    {"question": "Why did sales rise?", "text": SALES["text"], "answer": "new stores"},
    {"question": "Which years are shown?", "table": SALES["table"], "answer": ["2019", "2018"]},
]
FORCES = {
    "text": "The army has 14,506 soldiers and 6,000 reserves. It won three battles in Istria.",
    "entities": ["Istria"],
}
PROSE_RECORDS = [
    {"question": "How many soldiers and reserves are there?", **FORCES, "answer": 20506},
    {"question": "How many more soldiers than reserves?", **FORCES, "answer": 8506},
    {"question": "How many battles were won?", **FORCES, "answer": 3},
    {"question": "Where did it win?", **FORCES, "answer": "Istria"},
    {"question": "Who serves?", **FORCES, "answer": ["soldiers", "reserves"]},
]
TINY = {
    "hidden_size": 16,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "intermediate_size": 32,
}


@pytest.fixture(scope="session")
def data_dir():
    if "REGHNT_DATA" not in os.environ:
        pytest.skip("REGHNT_DATA does not name a folder with the benchmark data")
    return Path(os.environ["REGHNT_DATA"])


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[1]


@pytest.fixture
def offline(monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)


@pytest.fixture(scope="session")
def python(tmp_path_factory):
    """Runs Python in a new process, offline and outside the checkout, and gives what it printed."""
    home = tmp_path_factory.mktemp("home")

    def python(*args, **variables):
        env = os.environ | {"HF_HOME": str(home), "HF_HUB_OFFLINE": "1"} | variables
        command = [sys.executable, *map(str, args)]
        done = subprocess.run(
            command, cwd=home, env=env, input="", capture_output=True, text=True, timeout=300
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return python


@pytest.fixture(scope="session")
def sales():
    return SALES


@pytest.fixture(scope="session")
def records():
    return RECORDS


@pytest.fixture(scope="session")
def write_records(tmp_path_factory):
    def write_records(records):
        path = tmp_path_factory.mktemp("data") / "questions.jsonl"
        path.write_text("".join(json.dumps(record) + "\n" for record in records))
        return path

    return write_records


@pytest.fixture(scope="session")
def records_file(write_records):
    return write_records(RECORDS)


@pytest.fixture(scope="session")
def examples(records_file):
    return reghnt.load_examples(records_file)


@pytest.fixture(scope="session")
def tiny_tokenizer():
    letters = string.ascii_lowercase + string.digits
    words = sorted(set(re.findall("[a-z]{2,}", json.dumps(RECORDS + PROSE_RECORDS).lower())))
    special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    tokens = [*special, *letters, *string.punctuation, *(f"##{c}" for c in letters), *words]
    return BertTokenizer(vocab={token: index for index, token in enumerate(tokens)})


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory, tiny_tokenizer):
    """The folder of a BERT and its tokenizer."""
    folder = tmp_path_factory.mktemp("encoder")
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(tiny_tokenizer),
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
        **TINY | {"num_hidden_layers": 1},
    )
    BertModel(config).save_pretrained(folder)
    tiny_tokenizer.save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def tiny_processor(tiny_tokenizer):
    return reghnt.RegHNTProcessor(tiny_tokenizer)


@pytest.fixture(scope="session")
def make_model(tiny_encoder):
    """Builds an untrained model without dropout. The same fields give the same weights."""

    def make_model(encoder=tiny_encoder, **fields):
        torch.manual_seed(0)
        fields = TINY | {"dropout": 0.0, "input_dropout": 0.0} | fields
        return reghnt.RegHNTForTableTextQA.from_encoder_pretrained(encoder, **fields).eval()

    return make_model


@pytest.fixture(scope="session")
def make_trainer(tmp_path_factory, make_model, tiny_processor, examples):
    """Builds a quiet trainer for the CPU. Further keywords are `TrainingArguments`."""

    def make_trainer(model=None, processor=tiny_processor, data=examples, **arguments):
        quiet = {"use_cpu": True, "disable_tqdm": True, "save_strategy": "no"}
        return reghnt.QATrainer(
            model=model or make_model(),
            args=TrainingArguments(tmp_path_factory.mktemp("run"), **quiet | arguments),
            train_dataset=data,
            eval_dataset=data,
            processing_class=processor,
        )

    return make_trainer


@pytest.fixture(scope="session")
def tiny_checkpoint(tmp_path_factory, make_trainer):
    """A whole checkpoint, trained just enough that its best programs are not near ties."""
    trainer = make_trainer(max_steps=30, learning_rate=1e-2)
    trainer.train()
    folder = tmp_path_factory.mktemp("checkpoint")
    trainer.save_model(folder)
    return folder


@pytest.fixture
def checkpoint_copy(tmp_path, tiny_checkpoint):
    return shutil.copytree(tiny_checkpoint, tmp_path / "checkpoint")


@pytest.fixture(scope="session")
def alike():
    """Makes answers compare equal to others whose scores differ only by rounding."""

    def alike(answers, tolerance=1e-4):
        if isinstance(answers, list):
            return [alike(answer, tolerance) for answer in answers]
        return answers | {"score": pytest.approx(answers["score"], abs=tolerance)}

    return alike


@pytest.fixture(scope="session")
def prose_examples(write_records):
    return reghnt.load_examples(write_records(PROSE_RECORDS))


@pytest.fixture(scope="session")
def make_ncbert(tiny_encoder, tiny_tokenizer):
    """Builds an untrained NC-BERT without dropout, and a processor that needs no tagger."""

    def make_ncbert(encoder=tiny_encoder, processor=(), **fields):
        torch.manual_seed(0)
        fields = (
            TINY | {"dropout": 0.0, "input_dropout": 0.0, "mask_intermediate_size": 32} | fields
        )
        model = reghnt.NCBertForNumericalQA.from_encoder_pretrained(encoder, **fields).eval()
        settings = {"entity_tagger": None, **dict(processor)}
        return model, reghnt.NCBertProcessor.for_config(model.config, tiny_tokenizer, **settings)

    return make_ncbert
