"""A long job in rounds, each divided by document among the processes that a launcher started."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from operator import length_hint
from typing import TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import gather_object, parse_flag_from_env
from tqdm.auto import tqdm

from processing_reghnt.base import Example

from .outputs.output import Entry, Output

T = TypeVar("T")


@contextmanager
def joined_processes(on_cpu: bool = False) -> Iterator[PartialState]:
    """This process's place among those launched with it. Without a launcher it is the only one."""
    # Processes without an accelerator join only if told so, and would each do all the work.
    on_cpu |= parse_flag_from_env("ACCELERATE_USE_CPU") or not torch.accelerator.is_available()
    processes = PartialState(cpu=on_cpu)
    try:
        yield processes
    finally:
        processes.destroy_process_group()


def map_in_rounds(
    function: Callable[[list[Example]], list[T]],
    jobs: Iterable[Example],
    processes: PartialState,
    *,
    share: int,
    unit: str,
    done: Container[str] = (),
) -> Iterator[list[tuple[Example, T]]]:
    """For each round its jobs with their results, in order, on every process.

    All processes must give the same jobs, each with an `id` and a `context`. Each process calls
    `function` on about `share` of them, for one result a job, and then they exchange results.
    Jobs whose ids are in `done` are left out.
    """
    remaining, is_hidden = iter(jobs), None if processes.is_main_process else True
    total = length_hint(jobs) or None
    with tqdm(total=total, unit=f" {unit}", smoothing=0, disable=is_hidden) as progress:
        while rows := list(islice(remaining, share * processes.num_processes)):
            missing = [index for index, row in enumerate(rows) if row["id"] not in done]
            # Batches move the last digits of a score, so a round that was cut short runs whole.
            wanted = range(len(rows)) if len(rows) - 1 in missing else missing
            ranks = deal([rows[index]["context"] for index in wanted], processes.num_processes)
            own = [i for i, r in zip(wanted, ranks, strict=True) if r == processes.process_index]
            found = function([rows[index] for index in own]) if own else []
            results = dict(gather_object(list(zip(own, found, strict=True))))
            yield [(rows[index], results[index]) for index in missing]
            progress.update(len(rows))


def deal(documents: Sequence[str], processes: int) -> list[int]:
    """A rank for each job, given its document: the largest first, each to the least loaded."""
    ranks: dict[str, int] = {}
    loads = [0] * processes
    for document, size in Counter(documents).most_common():
        ranks[document] = loads.index(min(loads))
        loads[ranks[document]] += size
    return [ranks[document] for document in documents]


def write_rounds(
    rounds: Iterable[Sequence[Entry]], output: Output, processes: PartialState, *, resume: bool
) -> None:
    """Draw the rounds on every process, and write them on the first. All learn what is `done`."""
    if processes.is_main_process:
        output.open(resume=resume)
    try:
        output.done = set(gather_object(list(output.done)))
        for entries in rounds:
            if processes.is_main_process:
                output.write(entries)
            else:
                output.done.update(output.key(id_) for id_, _ in entries)
    finally:
        output.close()
