"""A padded batch as a `DGLGraph`. DGL is imported only when it is used."""

import os
from types import ModuleType
from typing import Any

import torch

from ..graphs.relations import UNRELATED


def import_dgl() -> ModuleType:
    # Without this, DGL prints a notice and writes a file into the home folder.
    os.environ.setdefault("DGLBACKEND", "pytorch")
    try:
        import dgl
    except ImportError as error:
        raise ImportError(f"This needs DGL (pip install dgl==1.1.3): {error}") from error
    return dgl


def dgl_graph(relations: torch.Tensor, node_mask: torch.Tensor, *, unrelated: bool) -> Any:
    dgl = import_dgl()
    graphs = []
    for ids, size in zip(relations, node_mask.sum(1).tolist(), strict=True):
        ids = ids[:size, :size]
        targets, sources = ((ids != UNRELATED) | unrelated).nonzero(as_tuple=True)
        graph = dgl.graph((sources, targets), num_nodes=size)
        graph.edata["relation"] = ids[targets, sources].long()
        graphs.append(graph)
    return dgl.batch(graphs)
