import sys
from contextlib import contextmanager
from typing import NamedTuple

import huggingface_hub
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
    logging.set_verbosity_warning()
    huggingface_hub.logging.set_verbosity_warning()


@pytest.fixture
def run(command, qa, monkeypatch):
    """Runs a command on the tiny model, which is not loaded again."""
    for module in ("reghnt_cli.app", "reghnt_cli.batch"):
        monkeypatch.setattr(sys.modules[module], "load_pipeline", lambda *_: qa)
    return command


@pytest.fixture
def full_disk():
    """Lets no file grow beyond a size."""
    resource = pytest.importorskip("resource")

    @contextmanager
    def full_disk(size):
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return full_disk
