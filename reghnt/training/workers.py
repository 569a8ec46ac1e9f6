"""Shares the preparation of examples among processes."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple, TypeVar

import torch
from tqdm.auto import tqdm
from transformers import TrainingArguments

from processing_reghnt.base import Example

Outcome = TypeVar("Outcome")

_EXAMPLES_PER_JOB = 240  # Each job is sent a copy of the processor.


class Workers(NamedTuple):
    processes: int = 0  # With none, this process does the work.
    start_method: str | None = None
    progress: bool = False

    @classmethod
    def of(cls, args: TrainingArguments) -> "Workers":
        """As many as the data loader has, started in its way."""
        progress = not args.disable_tqdm and args.local_process_index == 0
        return cls(args.dataloader_num_workers, args.dataloader_multiprocessing_context, progress)

    def map(
        self, function: Callable[[str, Example], Outcome], examples: Sequence[Example]
    ) -> Iterator[Outcome]:
        """`function(name, example)` for each example, in order."""
        names = [str(e.get("id") or f"number {number}") for number, e in enumerate(examples)]
        shown = partial(tqdm, desc="Graphs", total=len(names), disable=not self.progress)
        if self.processes <= 0:
            yield from shown(map(function, names, examples))
            return
        context = multiprocessing.get_context(self.start_method)
        with ProcessPoolExecutor(self.processes, context, torch.set_num_threads, (1,)) as pool:
            yield from shown(pool.map(function, names, examples, chunksize=_EXAMPLES_PER_JOB))
