"""Two processes, joined by gloo on the loopback interface, against one."""

import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from safetensors.torch import load_file

from reghnt import RegHNTForTableTextQA, load_examples

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It names Linux's interface")

WORKER = """
import json, os, sys
from pathlib import Path
import torch
from transformers import TrainingArguments
from reghnt import QATrainer, RegHNTForTableTextQA, RegHNTProcessor, load_examples

checkpoint, data, arguments = sys.argv[1:]
examples = load_examples(data)
trainer = QATrainer(
    model=RegHNTForTableTextQA.from_pretrained(checkpoint),
    args=TrainingArguments(**json.loads(arguments)),
    train_dataset=examples.select(range(6)),
    processing_class=RegHNTProcessor.from_pretrained(checkpoint),
)
assert trainer.args.world_size == 2
trainer.train()
trainer.save_model()
report = {"metrics": trainer.evaluate(examples), "answers": trainer.answer(examples)}

# Dropout leaves each process with another random state.
torch.manual_seed(trainer.args.process_index)
trainer.args.train_sampling_strategy = "group_by_length"
trainer.train_dataset.items *= 4
report["order"] = list(trainer._get_train_sampler())
Path(trainer.args.output_dir, os.environ["RANK"]).write_text(json.dumps(report))
torch.distributed.destroy_process_group()
"""


def test_two_processes_give_the_steps_and_scores_of_one(
    python, make_trainer, tiny_checkpoint, records, write_records, alike, tmp_path
):
    # Answers of one cell leave much of the decoder unused, and 7 do not divide between two.
    cells = [records[3] | {"answer": answer} for answer in ("65", "70", "100", "120", "Sales")]
    data = write_records([*cells, records[2], records[0]])
    arguments = {"optim": "sgd", "learning_rate": 0.02, "max_grad_norm": 0.0, "max_steps": 3}
    arguments |= {"activation_checkpointing": True, "per_device_eval_batch_size": 2}
    shared = {"output_dir": str(tmp_path), "use_cpu": True, "ddp_backend": "gloo"}
    halves = json.dumps(arguments | shared | {"per_device_train_batch_size": 3, "ddp_timeout": 120})
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])

    def work(rank):
        group = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": port, "GLOO_SOCKET_IFNAME": "lo"}
        place = {"RANK": rank, "LOCAL_RANK": rank, "WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "2"}
        python("-c", WORKER, tiny_checkpoint, data, halves, OMP_NUM_THREADS="1", **group, **place)
        return json.loads((tmp_path / rank).read_text())

    with ThreadPoolExecutor(2) as pool:
        reports = list(pool.map(work, "01"))

    examples = load_examples(data)
    model = RegHNTForTableTextQA.from_pretrained(tiny_checkpoint)
    one = make_trainer(
        model, data=examples.select(range(6)), per_device_train_batch_size=6, **arguments
    )
    one.train()
    two = load_file(tmp_path / "model.safetensors")
    torch.testing.assert_close(two, model.state_dict(), atol=1e-4, rtol=1e-4)
    metrics, answers = one.evaluate(examples), one.answer(examples)
    for report in reports:
        assert report["answers"] == alike(answers, 0.001)
        for name in ("eval_exact_match", "eval_f1", "eval_scale"):
            assert report["metrics"][name] == metrics[name]
    assert reports[0]["order"] == reports[1]["order"]
