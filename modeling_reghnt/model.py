"""`RegHNTForTableTextQA`."""

from copy import deepcopy
from dataclasses import dataclass
from itertools import cycle, islice

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers.utils import ModelOutput, can_return_tuple

from processing_reghnt.processor import RegHNTProcessor
from processing_reghnt.programs.program import UNANSWERABLE
from processing_reghnt.tensors.batch import IGNORE, GraphTensors

from .blocks import layers_of
from .config import RegHNTConfig
from .consistency import Choice, disagreement
from .graph_module import Trace
from .matching import matching_losses
from .missing import roots_of, up_to_missing, with_missing_operand
from .program_head import Predictions, ProgramModel
from .question_encoder import encode_questions
from .tree_decoder import Memory

# The decoder's memory, the logits of the question's class, and the similarity features.
Reading = tuple[Memory, Tensor, Tensor | None]


@dataclass
class RegHNTOutput(ModelOutput):
    loss: Tensor | None = None
    class_logits: Tensor | None = None  # [B, 3] arithmetic, extraction, unanswerable
    node_states: Tensor | None = None  # [B, N, d]
    hidden_states: tuple[Tensor, ...] | None = None  # as in `Trace`
    attentions: tuple[Tensor, ...] | None = None
    losses: Tensor | None = None  # [B] of each question, without a gradient


class RegHNTForTableTextQA(ProgramModel):
    """RegHNT (Lei et al., 2022). It takes the tensors of a `RegHNTProcessor` as keywords."""

    config_class = RegHNTConfig
    processor_class = RegHNTProcessor
    base_model_prefix = "reghnt"

    def __init__(self, config: RegHNTConfig) -> None:
        super().__init__(config)
        self._add_program_head()
        self.question_encoder = None
        if config.question_encoder:
            layers = layers_of(self.encoder)
            copied = islice(cycle(layers), config.question_layers or len(layers))
            self.question_encoder = nn.ModuleList(map(deepcopy, copied))
        self.post_init()

    def _read_graph(
        self, graph: GraphTensors, states: Tensor | None, trace: Trace | None = None
    ) -> Reading:
        if states is None:
            states = self.encode(graph.input_ids, graph.attention_mask)
        states = states.to(self.dtype)
        if self.config.missing_operands:
            graph = with_missing_operand(graph)
        question = None
        if self.question_encoder is not None:
            question = encode_questions(self.encoder, self.question_encoder, graph)
        sharing = question if self.config.trained_similarity else None
        similar = self._similarities(states, graph, sharing)
        return *self._read(graph, states, similar, question, trace), similar

    @can_return_tuple
    def forward(
        self,
        labels: Tensor | None = None,
        class_labels: Tensor | None = None,
        scale_labels: Tensor | None = None,
        encoder_states: Tensor | None = None,
        output_hidden_states: bool | None = None,
        output_attentions: bool | None = None,
        output_losses: bool = False,
        **graph: Tensor,
    ) -> RegHNTOutput:
        """The node states and, given labels, the loss of equation 7.

        Args:
            labels: [B, programs, length] every gold program of each question, padded with -100.
            class_labels, scale_labels: [B], or -100 where unknown.
            encoder_states: [T, encoder width] the states of the unpadded `input_ids`, if they
                have been computed before.
            output_hidden_states, output_attentions: Whether to give those of the graph layers.
            output_losses: Whether to give each question's loss.
            graph: The tensors of `GraphTensors`.
        """
        trace = Trace.asked(self.config, output_hidden_states, output_attentions)
        tensors = GraphTensors(**graph)
        reading = memory, class_logits, _ = self._read_graph(tensors, encoder_states, trace)
        output = RegHNTOutput(
            class_logits=class_logits, node_states=memory.nodes, **trace.outputs()
        )
        if labels is None or class_labels is None or scale_labels is None:
            return output
        targets = labels, class_labels, scale_labels
        loss, losses, choices = self._losses(reading, *targets)
        if self.training and self.config.consistency:
            again, _, others = self._losses(self._read_graph(tensors, encoder_states), *targets)
            gap = disagreement(choices, others) / len(losses)
            loss = (loss + again) / 2 + self.config.consistency * gap
        return RegHNTOutput(loss=loss, **output, losses=losses.detach() if output_losses else None)

    def _losses(
        self, reading: Reading, labels: Tensor, classes: Tensor, scales: Tensor
    ) -> tuple[Tensor, Tensor, list[Choice]]:
        """The loss of the batch, that of each question's answer, and the choices on the way."""
        memory, class_logits, similar = reading
        first_programs = labels[:, 0]
        class_losses = functional.cross_entropy(class_logits, classes, reduction="none")
        choices = [Choice(class_logits.log_softmax(-1), torch.ones_like(class_losses))]
        if self.config.missing_operands:
            labels = up_to_missing(labels, self.decoder.operators)
        else:
            labels = labels.masked_fill((classes == UNANSWERABLE)[:, None, None], IGNORE)
        present = labels[:, :, 0] != IGNORE
        roots, scales = roots_of(labels, self.decoder), scales[:, None].expand_as(present)
        # The likelihood is summed over a question's gold programs.
        likelihoods = self._score_programs(memory, labels, roots, scales, choices).logsumexp(1)
        losses = class_losses - likelihoods * present.any(1)
        loss = losses.mean()
        if self.training and self.config.trained_similarity and similar is not None:
            loss = loss + matching_losses(similar, first_programs, memory.graph, self.config).mean()
        return loss, losses, choices

    @torch.no_grad()
    def loss_and_predictions(
        self,
        labels: Tensor,
        class_labels: Tensor,
        scale_labels: Tensor,
        encoder_states: Tensor | None = None,
        **graph: Tensor,
    ) -> tuple[Tensor, Predictions]:
        """The loss of `forward` and the result of `predict`, from one reading of the batch."""
        reading = memory, logits, _ = self._read_graph(GraphTensors(**graph), encoder_states)
        loss = self._losses(reading, labels, class_labels, scale_labels)[1].mean()
        return loss, self._search(memory, logits.log_softmax(-1), self.config.beam_size, True)

    @torch.no_grad()
    def predict(
        self,
        beam_size: int | None = None,
        encoder_states: Tensor | None = None,
        runners_up: bool = True,
        **graph: Tensor,
    ) -> Predictions:
        """The best programs for a batch, which `RegHNTProcessor.decode` turns into answers.

        Without `runners_up` it is quicker, and only the best answer and its score are kept intact.
        """
        tensors = GraphTensors(*(graph[name] for name in GraphTensors._fields))
        memory, class_logits, _ = self._read_graph(tensors, encoder_states)
        return self._search(
            memory, class_logits.log_softmax(-1), beam_size or self.config.beam_size, runners_up
        )
