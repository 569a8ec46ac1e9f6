import json
import socket
import sys
from collections import Counter

import pytest

from reghnt.sharding import deal

# The commands as they are, but in short rounds and with a record of what each process asked.
WORKER = """
import contextlib, json, os, sys
from pathlib import Path
import torch
from accelerate import PartialState
from reghnt import prediction
from reghnt.pipelines.answering import QAPipeline
from reghnt_cli import main

asked, preprocess = [], QAPipeline.preprocess
QAPipeline.preprocess = lambda qa, request: asked.append(1) or preprocess(qa, request)
PartialState.destroy_process_group = lambda _: None  # One launch serves all the commands.
prediction._ROUND_PER_PROCESS = 3
folder, rank = Path(sys.argv[1]), os.environ["RANK"]
counts = []
with (folder / f"{rank}.err").open("w") as sys.stderr:
    for sys.argv[1:] in json.loads(sys.argv[2]):
        with contextlib.suppress(SystemExit):
            main()
        counts.append(len(asked) - sum(counts))
(folder / f"{rank}.json").write_text(json.dumps(counts))
torch.distributed.destroy_process_group()  # Left to the exit, gloo's threads may abort it.
"""


def test_documents_are_dealt_whole_and_evenly():
    assert deal("abccbcd", 2) == [1, 1, 0, 0, 1, 0, 0]


@pytest.fixture
def launch(python, tmp_path):
    """Runs `reghnt` in two processes, joined by gloo on the loopback interface."""
    if sys.platform != "linux":
        pytest.skip("It names Linux's interface")
    (tmp_path / "worker.py").write_text(WORKER)

    def launch(*commands):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        launcher = "-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes", 2
        address = "--main_process_ip", "127.0.0.1", "--main_process_port", port
        worker = tmp_path / "worker.py", tmp_path
        variables = {"GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1", "ACCELERATE_USE_CPU": "1"}
        lines = json.dumps([list(map(str, args)) for args in commands])
        out = python(*launcher, *address, *worker, lines, **variables)
        asked = [json.loads((tmp_path / f"{rank}.json").read_text()) for rank in "01"]
        return out, "".join((tmp_path / f"{rank}.err").read_text() for rank in "01"), asked

    return launch


@pytest.fixture
def questions(records):
    # Documents come back in later rounds, and the last round leaves one process without work.
    rows = [*records, records[2] | {"question": "why " * 600}, *records[::-1]]
    return [row | {"id": f"q{number}"} for number, row in enumerate(rows)]


def test_two_processes_share_the_work_and_give_the_output_of_one(
    launch, command, tiny_checkpoint, questions, write_records, tmp_path
):
    data = write_records([*questions[:3], {"id": "unreadable"}, *questions[3:]])
    (reports := tmp_path / "reports").mkdir()
    for number in range(3):
        (reports / f"{number}.csv").write_text(f",2019,2018\nSales,12{number},100\n")
    (asked := tmp_path / "asked.txt").write_text("What was the change in sales?")
    one, two = tmp_path / "one", tmp_path / "two"

    def commands(name):
        extract = "extract", reports, "--questions", asked, "--output", name.with_suffix(".csv")
        lines = ("predict", data, "--output", name), ("evaluate", scored, "--json"), extract
        return [(*args, "--model", tiny_checkpoint) for args in (*lines, (*extract, "--resume"))]

    scored = write_records(questions)
    alone = [command(*args) for args in commands(one)]
    out, err, counts = launch(*commands(two))
    for suffix in ("", ".csv"):
        assert two.with_suffix(suffix).read_text() == one.with_suffix(suffix).read_text()
    assert json.loads(out) == json.loads(alone[1].out)
    assert Counter(err.splitlines()) == Counter("".join(run.err for run in alone).splitlines())
    assert list(map(sum, zip(*counts, strict=True))) == [len(questions), len(questions), 3, 0]
    assert all(all(own[:3]) for own in counts)
