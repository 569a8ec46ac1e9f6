"""The question's own copy of the encoder's layers, which learns while the document's is frozen."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from processing_reghnt.tensors.batch import GraphTensors
from processing_reghnt.tensors.tokens import QUESTION

from .encoding import encode_sequences
from .pooling import Segments


class QuestionStates(NamedTuple):
    """The states of the Q tokens of a batch's questions, which follow the T of all its sequences.

    They do not replace any, since a cell that reads like a question shares its sequence.
    """

    states: Tensor  # [Q, encoder width]
    word_tokens: Tensor  # [B, W, 2] as in `GraphTensors`, among the T + Q tokens

    def of_words(self, others: int) -> Tensor:
        """[B, W, encoder width], and zero outside the question. `others` is T."""
        return Segments.of((self.word_tokens - others).clamp(min=0)).average(self.states)


def encode_questions(
    encoder: nn.Module, layers: nn.ModuleList, graph: GraphTensors
) -> QuestionStates:
    """Read each sequence of a question's words with the encoder's embeddings and `layers`."""
    lengths = graph.attention_mask.sum(1)
    ends, is_asked = lengths.cumsum(0), graph.word_sources == QUESTION
    bounds = graph.word_tokens[is_asked]
    owners = torch.bucketize(bounds[:, 0].contiguous(), ends, right=True)
    rows, places = owners.unique(return_inverse=True)
    states = encode_sequences(encoder, graph.input_ids[rows], graph.attention_mask[rows], layers)
    shifts = ends[-1] + lengths[rows].cumsum(0) - ends[rows]
    moved = graph.word_tokens.index_put((is_asked,), bounds + shifts[places].unsqueeze(1))
    return QuestionStates(states, moved)
