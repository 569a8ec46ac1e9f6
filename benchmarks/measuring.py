"""What the benchmarks share."""

import resource
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from typing import Any, TypeVar

Result = TypeVar("Result")

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


@contextmanager
def short_run(
    model: Any, processor: Any, examples: Any, states: Path, epochs: float = 1, rate: float = 2e-3
) -> Iterator[Any]:
    """The trainer of a model on a frozen encoder, after the epochs that an ablation gets."""
    from transformers import TrainingArguments

    from reghnt import QATrainer
    from reghnt.training.optimizer import build_optimizer

    rates = {"learning_rate": rate, "encoder_learning_rate": 0.0}
    optimizer = build_optimizer(model, **rates, weight_decay=0.1, encoder_weight_decay=0, muon=True)
    with tempfile.TemporaryDirectory() as folder:
        args = TrainingArguments(
            folder,
            num_train_epochs=epochs,
            per_device_train_batch_size=16,
            warmup_steps=0.05,
            train_sampling_strategy="group_by_length",
            save_strategy="no",
            dataloader_pin_memory=False,
        )
        trainer = QATrainer(
            model=model,
            args=args,
            train_dataset=examples,
            processing_class=processor,
            optimizers=(optimizer, None),
            states_dir=states,
        )
        trainer.train()
        yield trainer


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def in_fresh_process(function: Callable[..., Result], *args: Any) -> Result:
    """Run a function where nothing is cached, and the peak memory is its own."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(function, *args).result()
