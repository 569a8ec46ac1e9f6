"""The README and the manual show what the package does."""

import ast
import re
import runpy
import shlex
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from reghnt_cli.app import app

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


def test_the_readmes_command_prints_what_it_shows():
    command, _, shown = blocks("README.md", "console")[0].partition("\n")
    assert CliRunner().invoke(app, shlex.split(command)[2:]).stdout == shown


def test_the_readmes_python_gives_what_it_shows():
    (code,) = blocks("README.md", "python")
    *parts, _ = re.split(r"^((?:qa|talk\.ask)\(.*)\n# (.*)$", code, flags=re.M)
    names = {}
    assert parts
    for setup, call, shown in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        exec(setup, names)
        assert eval(call, names) == ast.literal_eval(shown)


def test_the_manuals_examples_of_asking_run():
    names = {}
    exec("\n".join(blocks("docs/asking.md", "python")), names)
    assert names["answers"][0]["value"] == 65
    assert names["stored"]["value"] == 120
    assert names["years"]["expression"] == "1714 - 1701"


def test_the_manuals_conversation_goes_as_it_shows():
    exec(blocks("docs/conversations.md", "python")[0], names := {})
    assert names["difference"]["expression"] == "515 - 390"
    names["talk"].reset()
    turns = re.findall(r"^> (.*)\n  (.*)", blocks("docs/conversations.md", "console")[0], re.M)
    assert [(question, names["talk"].ask(question)["answer"]) for question, _ in turns] == turns


def test_the_manuals_fine_tuning_gives_a_model_that_answers(tmp_path, monkeypatch):
    from transformers import pipeline

    monkeypatch.chdir(tmp_path)
    (record,) = blocks("docs/training.md", "json")
    Path("mine.jsonl").write_text(record)
    exec(blocks("docs/training.md", "python")[0], names := {})
    assert (
        pipeline("table-text-qa", model="out")(names["reghnt"].load_examples("mine.jsonl"))[0][
            "value"
        ]
        == 20
    )


def test_the_manuals_mix_is_a_recipe(tmp_path, monkeypatch):
    script = runpy.run_path("examples/train_reghnt.py")["script"]
    monkeypatch.chdir(tmp_path)
    for name in ("mine.jsonl", "mine-dev.jsonl"):
        Path(name).touch()
    _, data, _ = script.parse(yaml.safe_load(blocks("docs/training.md", "yaml")[0]), [])
    assert [source.kind for source in data.training()] == ["file", "file", "sheets", "mismatched"]
    assert [source.name for source in data.calibration()] == ["mine", "tatqa"]
