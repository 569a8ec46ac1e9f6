"""What the benchmarks share."""

import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, TypeVar

Result = TypeVar("Result")


def load_pipeline(model: str) -> Any:
    from transformers import logging, pipeline

    from reghnt.registry import TASK, resolve

    logging.disable_progress_bar()
    return pipeline(TASK, model=resolve(model))


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def in_fresh_process(function: Callable[..., Result], *args: Any) -> Result:
    """Run a function where nothing is cached, and the peak memory is its own."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(function, *args).result()
