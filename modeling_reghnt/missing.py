"""Pointing at what a document lacks, for which the question's own node stands.

A pointer only compares nodes, so it is sure of the nearest label however far off that is. With this
rival, a poor match loses probability. The beam never takes it, so there is still a best program.
"""

from collections.abc import Sequence

import torch
from torch import Tensor

from processing_reghnt.programs.operators import Operator, Slot
from processing_reghnt.programs.program import MAY_BE_MISSING, MISSING
from processing_reghnt.tensors.batch import IGNORE, GraphTensors

from .tree_decoder import TreeDecoder


def with_missing_operand(graph: GraphTensors) -> GraphTensors:
    slots = graph.node_slots.clone()
    slots[:, MISSING, list(MAY_BE_MISSING)] = True
    return graph._replace(node_slots=slots)


def up_to_missing(labels: Tensor, operators: Sequence[Operator]) -> Tensor:
    """Programs that end at their first missing operand, past which the beam never goes."""
    is_missing = (labels == len(operators) + MISSING).long()
    return labels.masked_fill(is_missing.cumsum(-1) > is_missing, IGNORE)


def roots_of(labels: Tensor, decoder: TreeDecoder) -> Tensor:
    """[B, programs]. The class of an unanswerable question does not say how its programs begin."""
    calculating = [token for token, fits in enumerate(decoder.allowed[Slot.ARITHMETIC]) if fits]
    is_calculation = torch.isin(labels[:, :, 0], labels.new_tensor(calculating))
    return torch.where(is_calculation, Slot.ARITHMETIC.value, Slot.EXTRACTION.value)
