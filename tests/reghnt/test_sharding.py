import json
import socket
import sys
from collections import Counter

import pytest

from reghnt.sharding import deal

# The commands as they are, but in short rounds and with a record of what each process asked.
WORKER = """
import json, os, sys
from pathlib import Path
from reghnt import sharding
from reghnt.pipelines.answering import QAPipeline
from reghnt_cli import main

asked, stream = [], QAPipeline.stream

def spy(qa, rows, **options):
    asked.extend([row["id"], row["context"]] for row in rows)
    return stream(qa, rows, **options)

QAPipeline.stream = spy
sharding._ROUND_PER_PROCESS = 3
folder = Path(sys.argv.pop(1))
with (folder / f"{os.environ['RANK']}.err").open("w") as sys.stderr:
    try:
        main()
    finally:
        (folder / f"{os.environ['RANK']}.json").write_text(json.dumps(asked))
"""


def test_documents_are_dealt_whole_and_evenly():
    assert deal("abccbcd", 2, {}) == [1, 1, 0, 0, 1, 0, 0]


def test_a_document_stays_with_the_process_that_has_encoded_it():
    owners = {}
    assert deal("aab", 2, owners) == [0, 0, 1]
    assert deal("cdbb", 2, owners) == [0, 0, 1, 1]


@pytest.fixture
def launch(python, tmp_path):
    """Runs `reghnt` in two processes, joined by gloo on the loopback interface."""
    if sys.platform != "linux":
        pytest.skip("It names Linux's interface")
    (tmp_path / "worker.py").write_text(WORKER)

    def launch(*args):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        launcher = "-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes", 2
        address = "--main_process_ip", "127.0.0.1", "--main_process_port", port
        worker = tmp_path / "worker.py", tmp_path
        variables = {"GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1", "ACCELERATE_USE_CPU": "1"}
        out = python(*launcher, *address, *worker, *args, **variables)
        asked = [json.loads((tmp_path / f"{rank}.json").read_text()) for rank in "01"]
        return out, "".join((tmp_path / f"{rank}.err").read_text() for rank in "01"), asked

    return launch


@pytest.fixture
def questions(records):
    # Documents come back in later rounds, and the last round leaves one process without work.
    rows = [*records, records[2] | {"question": "why " * 600}, *records[::-1]]
    return [row | {"id": f"q{number}"} for number, row in enumerate(rows)]


def test_two_processes_write_the_file_of_one(
    launch, command, tiny_checkpoint, questions, write_records, tmp_path
):
    data = write_records([*questions[:3], {"id": "unreadable"}, *questions[3:]])
    args = "predict", data, "--model", tiny_checkpoint, "--output"
    one = command(*args, tmp_path / "one.json")
    _, err, asked = launch(*args, tmp_path / "two.json")
    assert (tmp_path / "two.json").read_text() == (tmp_path / "one.json").read_text()
    assert Counter(err.splitlines()) == Counter(one.err.splitlines())
    assert sorted(id_ for share in asked for id_, _ in share) == sorted(q["id"] for q in questions)
    first, second = ({document for _, document in share} for share in asked)
    assert first and second and first.isdisjoint(second)


def test_two_processes_print_the_scores_of_one(
    launch, command, tiny_checkpoint, questions, write_records
):
    args = "evaluate", write_records(questions), "--model", tiny_checkpoint, "--json"
    out, _, asked = launch(*args)
    assert json.loads(out) == json.loads(command(*args).out)
    assert all(asked) and sum(map(len, asked)) == len(questions)
