import sys
from contextlib import contextmanager
from typing import NamedTuple

import huggingface_hub
import pytest
from transformers import logging, pipeline

import reghnt_cli
from processing_reghnt.processor import RegHNTProcessor
from processing_reghnt.programs.answers import Candidate
from processing_reghnt.programs.executor import Result, execute
from processing_reghnt.programs.gold.notation import read_programs
from processing_reghnt.request import Request
from processing_reghnt.text.scales import Scale
from reghnt.explanation import Explanation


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


@pytest.fixture(scope="session")
def dictate(tiny_tokenizer):
    """The explanation of programs in prefix notation, each with its score, the best first."""
    processor = RegHNTProcessor(tiny_tokenizer, naming=True)

    def dictate(programs, question="What was it?", scale="", notes=(), **inputs):
        graph, _ = processor.graph(Request(question, **inputs))
        scores = {programs: 0.9} if isinstance(programs, str) else programs
        candidates = [
            Candidate(
                graph, execute(*read_programs(text, graph), Scale(scale), graph), score, notes
            )
            for text, score in scores.items()
        ]
        return Explanation.of(question, candidates or [Candidate(graph, Result("none"), 0.0)])

    return dictate
