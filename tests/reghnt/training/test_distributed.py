"""Two processes, joined by gloo on the loopback interface, against one."""

import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from safetensors.torch import load_file
from transformers import AutoModel, AutoProcessor

from reghnt import load_examples

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It names Linux's interface")

WORKER = """
import json, os, sys
from pathlib import Path
import torch
from transformers import AutoModel, AutoProcessor, TrainingArguments
from reghnt import QATrainer, load_examples

checkpoint, data, arguments = sys.argv[1:]
examples = load_examples(data)
trainer = QATrainer(
    model=AutoModel.from_pretrained(checkpoint),
    args=TrainingArguments(**json.loads(arguments)),
    train_dataset=examples.select(range(6)),
    processing_class=AutoProcessor.from_pretrained(checkpoint),
)
assert trainer.args.world_size == 2
trainer.train()
trainer.save_model()
report = {"metrics": trainer.evaluate(examples), "answers": trainer.answer(examples)}
Path(trainer.args.output_dir, os.environ["RANK"]).write_text(json.dumps(report))
torch.distributed.destroy_process_group()
"""


@pytest.fixture(params=["reghnt", "ncbert"])
def run(request, make_ncbert, records, prose_examples, write_records, tmp_path_factory):
    """A checkpoint, and a file of seven examples, which do not divide between two."""
    if request.param == "reghnt":
        # Answers of one cell leave much of the decoder unused.
        cells = [records[3] | {"answer": answer} for answer in ("65", "70", "100", "120", "Sales")]
        data = write_records([*cells, records[2], records[0]])
        return request.getfixturevalue("tiny_checkpoint"), data
    folder = tmp_path_factory.mktemp("ncbert")
    for part in make_ncbert(dice_weight=0.0):  # DICE draws its pairs at random.
        part.save_pretrained(folder)
    rows = [*prose_examples, *prose_examples][:7]
    return folder, write_records([row | {"id": None} for row in rows])


def test_two_processes_give_the_steps_and_scores_of_one(python, make_trainer, run, alike, tmp_path):
    checkpoint, data = run
    arguments = {"optim": "sgd", "learning_rate": 0.02, "max_grad_norm": 0.0, "max_steps": 3}
    arguments |= {"activation_checkpointing": True, "per_device_eval_batch_size": 2}
    shared = {"output_dir": str(tmp_path), "use_cpu": True, "ddp_backend": "gloo"}
    halves = json.dumps(arguments | shared | {"per_device_train_batch_size": 3, "ddp_timeout": 120})
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])

    def work(rank):
        group = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": port, "GLOO_SOCKET_IFNAME": "lo"}
        place = {"RANK": rank, "LOCAL_RANK": rank, "WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "2"}
        python("-c", WORKER, checkpoint, data, halves, OMP_NUM_THREADS="1", **group, **place)
        return json.loads((tmp_path / rank).read_text())

    with ThreadPoolExecutor(2) as pool:
        reports = list(pool.map(work, "01"))

    examples = load_examples(data)
    model = AutoModel.from_pretrained(checkpoint)
    one = make_trainer(
        model,
        AutoProcessor.from_pretrained(checkpoint),
        data=examples.select(range(6)),
        per_device_train_batch_size=6,
        **arguments,
    )
    one.train()
    two = load_file(tmp_path / "model.safetensors")
    torch.testing.assert_close(two, model.state_dict(), atol=1e-4, rtol=1e-4)
    metrics, answers = one.evaluate(examples), one.answer(examples)
    for report in reports:
        assert report["answers"] == alike(answers, 0.001)
        for name in ("eval_exact_match", "eval_f1", "eval_scale"):
            assert report["metrics"][name] == metrics[name]
