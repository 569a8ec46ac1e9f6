import sys
from typing import NamedTuple

import pytest
from transformers import logging, pipeline

import reghnt_cli


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture(scope="session")
def qa(tiny_checkpoint):
    return pipeline("table-text-qa", model=tiny_checkpoint, device="cpu")


@pytest.fixture
def command(monkeypatch, capsys, offline):
    """Runs the `reghnt` command in this process."""

    def command(*args):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["reghnt", *map(str, args)])
        with pytest.raises(SystemExit) as stop:
            reghnt_cli.main()
        return Outcome(stop.value.code, *capsys.readouterr())

    yield command
    logging.enable_progress_bar()
