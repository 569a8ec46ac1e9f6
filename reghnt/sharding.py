"""Work on a stream of examples, divided by document among the processes that a launcher started."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, MutableMapping, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import gather_object, parse_flag_from_env
from cachetools import LRUCache

from processing_reghnt.base import Example

T = TypeVar("T")

# Enough to even out the processes' shares, and little to lose when a run is killed.
_ROUND_PER_PROCESS = 384
# Far more documents than a pipeline keeps the encoder states of.
_REMEMBERED_DOCUMENTS = 10_000


@contextmanager
def joined_processes() -> Iterator[PartialState]:
    """This process's place among those launched with it. Without a launcher it is the only one."""
    # Processes without an accelerator join only if told so, and would each do all the work.
    on_cpu = parse_flag_from_env("ACCELERATE_USE_CPU") or not torch.accelerator.is_available()
    processes = PartialState(cpu=on_cpu)
    try:
        yield processes
    finally:
        processes.destroy_process_group()


def map_by_document(
    function: Callable[[list[Example]], list[T]],
    examples: Iterable[Example],
    processes: PartialState,
) -> Iterator[tuple[Example, T]]:
    """Each example with its result, in order, on every process.

    All processes must give the same examples. They go through them in rounds: each calls
    `function` on its share of a round, for one result an example, and then they exchange results.
    """
    remaining = iter(examples)
    owners: LRUCache[str, int] = LRUCache(_REMEMBERED_DOCUMENTS)
    while rows := list(islice(remaining, _ROUND_PER_PROCESS * processes.num_processes)):
        ranks = deal([row["context"] for row in rows], processes.num_processes, owners)
        share = [index for index, rank in enumerate(ranks) if rank == processes.process_index]
        mine = zip(share, function([rows[index] for index in share]), strict=True)
        results = dict(gather_object(list(mine)))
        yield from ((row, results[index]) for index, row in enumerate(rows))


def deal(documents: Sequence[str], processes: int, owners: MutableMapping[str, int]) -> list[int]:
    """A rank for each question, given its document.

    A document stays with its rank in `owners`, which has encoded it. New ones are added there:
    the largest first, each to the rank with the fewest questions.
    """
    sizes = Counter(documents)
    ranks = {document: owners[document] for document in sizes if document in owners}
    loads = Counter(ranks[document] for document in documents if document in ranks)
    for document, size in sizes.most_common():
        if document not in ranks:
            ranks[document] = min(range(processes), key=loads.__getitem__)
            loads[ranks[document]] += size
    owners.update(ranks)
    return [ranks[document] for document in documents]
