"""Graphs as arrays, and their padding into one batch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import BatchFeature

from ..graphs.graph import Graph
from ..programs.operators import Slot
from ..programs.program import slots_of
from .dgl_graphs import dgl_graph

IGNORE = -100

Ids = tuple[int, ...]  # the tokens of one sequence


class GraphTensors(NamedTuple):
    """The model's input: B graphs of up to N nodes and W words, read as S sequences of L tokens."""

    node_types: torch.Tensor  # [B, N]
    node_mask: torch.Tensor  # [B, N]
    node_sources: torch.Tensor  # [B, N] question, table or text
    node_words: torch.Tensor  # [B, N, 2] first and past-last word
    node_anchors: torch.Tensor  # [B, N] a figure's row label, a word's passage, else itself
    node_slots: torch.Tensor  # [B, N, slots] where in a tree the node may stand
    node_runs: torch.Tensor  # [B, N] the stretch of words that a span may not leave
    link_features: torch.Tensor  # [B, N, features]
    relations: torch.Tensor  # [B, N, N] at [y, x], the edge from x to y
    word_tokens: torch.Tensor  # [B, W, 2] first and past-last, among the unpadded tokens
    word_sources: torch.Tensor  # [B, W] -1 for padding
    word_is_number: torch.Tensor  # [B, W]
    word_nodes: torch.Tensor  # [B, W]
    input_ids: torch.Tensor  # [S, L] each distinct sequence of the batch, once
    attention_mask: torch.Tensor  # [S, L]


@dataclass
class Encoded:
    """One graph, unpadded.

    A row of one of the `pointers` is the number of a sequence, and then places within it.
    """

    sequences: list[Ids]
    pointers: dict[str, NDArray[np.int32]]
    arrays: dict[str, NDArray[Any]]
    labels: dict[str, NDArray[np.int64]] = field(default_factory=dict)

    def __len__(self) -> int:
        """Its size, by which alike graphs are batched. NC-BERT's tokens cost half a node each."""
        return len(self.arrays["node_types"]) + len(self.arrays.get("token_mask", ())) // 2


def node_arrays(graph: Graph, node_types: Sequence[str]) -> dict[str, NDArray[Any]]:
    """The arrays of `GraphTensors` that depend on the nodes alone."""
    types = {name: index for index, name in enumerate(node_types)}
    kinds: dict[tuple[Slot, ...], int] = {}  # The nodes have few different sets of slots.
    own = [kinds.setdefault(tuple(slots_of(node)), len(kinds)) for node in graph.nodes]
    slots = np.zeros((len(kinds), len(Slot)), dtype=bool)
    for row, kind in zip(slots, kinds, strict=True):
        row.put(kind, True)
    return {
        "node_types": np.array([types[node.type] for node in graph.nodes], dtype=np.int32),
        "node_mask": np.ones(len(graph.nodes), dtype=bool),
        "node_anchors": np.array(graph.anchors(), dtype=np.int32),
        "node_slots": slots[own],
        "node_runs": np.array(graph.runs(), dtype=np.int32),
    }


class GraphBatch(BatchFeature):
    """The tensors of `GraphTensors`, with the graphs by which their programs are read."""

    graphs: Sequence[Graph] = ()

    def to_dgl(self, *, unrelated: bool = False) -> Any:
        """The batch as a `DGLGraph`, with `ndata["type"]` and `edata["relation"]`.

        `unrelated` adds an edge for each pair of nodes that has no relation.
        """
        graph = dgl_graph(self["relations"], self["node_mask"], unrelated=unrelated)
        graph.ndata["type"] = self["node_types"][self["node_mask"]]
        graph.ndata["link_features"] = self["link_features"][self["node_mask"]]
        return graph


def _stack(arrays: Sequence[NDArray[Any]], fill: int = 0) -> torch.Tensor:
    shape = np.max([array.shape for array in arrays], axis=0) if arrays[0].ndim else ()
    stacked = np.full((len(arrays), *shape), fill, dtype=arrays[0].dtype)
    for index, array in enumerate(arrays):
        corner: list[Any] = [slice(size) for size in array.shape]
        stacked[index, *corner] = array
    tensor = torch.from_numpy(stacked)
    return tensor.long() if tensor.dtype == torch.int32 else tensor


def collate(examples: Sequence[Encoded]) -> GraphBatch:
    starts: dict[Ids, int] = {}
    total = 0
    for sequence in (sequence for example in examples for sequence in example.sequences):
        if sequence not in starts:
            starts[sequence], total = total, total + len(sequence)
    firsts = [np.array([starts[ids] for ids in example.sequences]) for example in examples]
    data = pad_sequences(list(starts))
    for name in examples[0].pointers:
        rows = zip(firsts, (example.pointers[name] for example in examples), strict=True)
        data[name] = _stack([places[:, 1:] + first[places[:, :1]] for first, places in rows])
    for name in examples[0].arrays:
        data[name] = _stack([e.arrays[name] for e in examples], -(name == "word_sources"))
    data |= {
        name: _stack([e.labels[name] for e in examples], IGNORE) for name in examples[0].labels
    }
    return GraphBatch(data)


def pad_sequences(sequences: Sequence[Sequence[int]]) -> dict[str, torch.Tensor]:
    lengths = np.array([len(sequence) for sequence in sequences])
    mask = np.arange(lengths.max()) < lengths[:, None]
    ids = np.zeros(mask.shape, dtype=np.int64)
    ids[mask] = [token for sequence in sequences for token in sequence]
    return {"input_ids": torch.from_numpy(ids), "attention_mask": torch.from_numpy(mask)}


def sequences_of(batch: Mapping[str, torch.Tensor]) -> list[Ids]:
    """The token sequences of a batch, without their padding."""
    ids, lengths = batch["input_ids"].cpu().numpy(), batch["attention_mask"].sum(1).tolist()
    return [tuple(row[:length].tolist()) for row, length in zip(ids, lengths, strict=True)]
