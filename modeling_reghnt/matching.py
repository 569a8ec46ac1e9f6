"""A loss that draws a question towards the labels of the cells which its gold program reads.

The program's own loss teaches that too, but far more slowly.
"""

import torch
from torch import Tensor
from torch.nn import functional

from processing_reghnt.graphs.graph import NodeType
from processing_reghnt.graphs.relations import SELF, Relation, edge_id
from processing_reghnt.programs.operators import Operator
from processing_reghnt.tensors.batch import IGNORE, GraphTensors

from .config import QAConfig
from .similarity import nearness
from .tree_decoder import IMPOSSIBLE

_SHARPNESS, _WEIGHT = 4.0, 0.5
# Each type of label, its edges with an operand, and the operators that make no use of it.
_AXES = (
    (
        NodeType.ROW_HEADER,
        (Relation.ROW_CONTAINS, Relation.SECTION_CONTAINS, Relation.SAME_ROW),
        (Operator.COLUMN,),
    ),
    (NodeType.COLUMN_HEADER, (Relation.COLUMN_CONTAINS,), (Operator.ROW, Operator.RECORDS)),
)


def matching_losses(
    similar: Tensor, program: Tensor, graph: GraphTensors, config: QAConfig
) -> Tensor:
    """[B]. One of each operand's labels is to be nearer than all those that label no operand.

    Args:
        similar: [B, N, 6] as `similarities` gives them.
        program: [B, length] padded with -100.
    """
    scores = _SHARPNESS * nearness(similar).float().unsqueeze(1)  # [B, 1, N]
    operands = program - len(config.operators)
    parents = functional.pad(program, (1, -1), value=IGNORE)
    rows = torch.arange(len(program), device=program.device).unsqueeze(1)
    edges = graph.relations[rows, operands.clamp(min=0)].long()  # [B, length, N]
    total, count = scores.new_zeros(2, len(program))
    for type_, relations, heedless in _AXES:
        drawn = [relation for relation in relations if relation in config.relations]
        ids = [edge_id(config.relations, r, inverse=back) for r in drawn for back in (False, True)]
        skipped = [config.operators.index(name) for name in heedless if name in config.operators]
        is_used = (operands >= 0) & ~torch.isin(parents, parents.new_tensor(skipped))
        is_label = (graph.node_types == config.node_types.index(type_)) & graph.node_mask
        own = torch.isin(edges, edges.new_tensor([SELF, *ids])) & is_label.unsqueeze(1)
        own = own & is_used.unsqueeze(2)
        others = is_label.unsqueeze(1) & ~own.any(1, keepdim=True)
        best, rivals = (torch.where(x, scores, IMPOSSIBLE).logsumexp(2) for x in (own, others))
        total = total + (functional.softplus(rivals - best) * own.any(2)).sum(1)
        count = count + own.any(2).sum(1)
    return _WEIGHT * total / count.clamp(min=1)
