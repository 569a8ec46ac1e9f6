"""How near each node is to the question, by the cosines of the encoder's states."""

import torch
from torch import Tensor
from torch.nn import functional

from processing_reghnt.tensors.batch import GraphTensors
from processing_reghnt.tensors.tokens import QUESTION, SOURCES

from .pooling import Segments
from .question_encoder import QuestionStates

SIMILARITIES = 6


def similarities(tokens: Tensor, graph: GraphTensors, question: QuestionStates | None) -> Tensor:
    """Encoder cosines of each node and its anchor with the question: [B, N, 6].

    The trained states of a `question` are added to its own. Without them, no gradient reaches the
    `tokens`.
    """
    tokens = tokens.detach() if question is None else tokens
    words = Segments.of(graph.word_tokens).average(tokens)  # [B, W, encoder width]
    if question is not None:
        words = words + question.of_words(len(tokens))
    node_runs = Segments.of_nodes(graph)
    nodes = functional.normalize(node_runs.average(words.flatten(0, 1)), dim=-1)
    words = functional.normalize(words, dim=-1)
    in_question = graph.word_sources == QUESTION
    length = int(in_question.sum(1).max())
    cosines = words @ words[:, :length].mT  # [B, W, question words]
    pairs = (
        ~in_question.unsqueeze(2)
        & in_question[:, None, :length]
        & (graph.word_sources >= 0).unsqueeze(2)
    )
    # Padding counts as 0, so no real pair may count as less, or the batch would matter.
    cosines = cosines.masked_fill(~pairs, 0).clamp(min=0)
    # A question word takes its best match in the document, any other word its best in the question.
    best = cosines.amax(2) + functional.pad(cosines.amax(1), (0, words.shape[1] - length))
    whole = (nodes * nodes[:, :1]).sum(-1) * (graph.node_sources != QUESTION)
    is_passage = graph.node_anchors.new_zeros(whole.shape).scatter(1, graph.node_anchors, 1).bool()
    rivals = graph.node_sources.unsqueeze(1) == graph.node_sources.new_tensor(SOURCES)[:, None]
    tops = (whole.unsqueeze(1) * (rivals & is_passage.unsqueeze(1))).amax(2)  # [B, sources]
    behind = (tops.gather(1, graph.node_sources) - whole).clamp(min=0)
    own = torch.stack([whole, behind, node_runs.average(best.view(-1, 1)).squeeze(-1)], -1)
    anchors = own.gather(1, graph.node_anchors.unsqueeze(-1).expand_as(own))
    return 2 * torch.cat([own, anchors], -1)


def nearness(similar: Tensor) -> Tensor:
    """[B, N]. A node's cosine as a whole, and that of its words one by one, together."""
    return similar[..., 0] + similar[..., 2]
