"""Runs the model on earlier questions while the graphs of later ones are built.

Building graphs and searching the beam are Python, and leave all cores but one idle.
"""

import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain, islice
from typing import TypeVar

import torch

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")

_WORKERS = 2
# After each tensor operation a worker must win back the GIL, which by default takes up to 5 ms.
_SWITCH_SECONDS = 1e-4
_in_use = threading.Lock()


def overlapped(work: Callable[[Job], Outcome], jobs: Iterable[Job]) -> Iterator[Outcome]:
    """`map(work, jobs)`, with the jobs drawn in this thread and the work done in others.

    One job, one core, or a second caller at the same time gets the plain `map`.
    """
    jobs = iter(jobs)
    first = list(islice(jobs, 2))
    jobs = chain(first, jobs)
    if len(first) < 2 or torch.get_num_threads() < _WORKERS or not _in_use.acquire(blocking=False):
        yield from map(work, jobs)
        return
    with _workers() as pool:
        waiting: deque[Future[Outcome]] = deque()
        for job in jobs:
            waiting.append(pool.submit(work, job))
            if len(waiting) > _WORKERS:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


@contextmanager
def _workers() -> Iterator[ThreadPoolExecutor]:
    """Threads that share out torch's cores. The two settings of the process are put back."""
    cores, interval = torch.get_num_threads(), sys.getswitchinterval()
    pool = ThreadPoolExecutor(
        _WORKERS, initializer=torch.set_num_threads, initargs=(cores // _WORKERS,)
    )
    try:
        sys.setswitchinterval(min(interval, _SWITCH_SECONDS))
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(cores)
        sys.setswitchinterval(interval)
        _in_use.release()
