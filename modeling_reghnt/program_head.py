"""From token states to programs: the graph module, tree decoder and classifiers together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import initialization as init
from transformers.utils import ModelOutput

from processing_reghnt.graphs.relations import UNRELATED
from processing_reghnt.programs.program import MAX_PROGRAM_LENGTH, ROOTS, UNANSWERABLE
from processing_reghnt.tensors.batch import IGNORE, GraphTensors
from processing_reghnt.tensors.tokens import SOURCES

from .base import EncoderModel
from .beam_search import beam_search
from .config import QAConfig
from .consistency import Choice
from .graph_input import GraphInput
from .graph_module import GraphModule, RelationalAttention, Trace
from .prefix import Prefix
from .question_encoder import QuestionStates
from .similarity import similarities
from .tree_decoder import IMPOSSIBLE, Memory, TreeDecoder


@dataclass
class Predictions(ModelOutput):
    """The K best programs of each graph. Places that the beam left empty hold -100."""

    programs: Tensor | None = None  # [B, K, length]
    probabilities: Tensor | None = None  # [B, K]
    scale_probabilities: Tensor | None = None  # [B, K, scales]


def _classifier(inputs: int, classes: int, config: QAConfig) -> nn.Module:
    size = config.hidden_size
    return nn.Sequential(
        nn.Dropout(config.dropout), nn.Linear(inputs, size), nn.GELU(), nn.Linear(size, classes)
    )


class ProgramModel(EncoderModel):
    """All of RegHNT above its encoder, which is also NC-BERT's program head."""

    def _add_program_head(self) -> None:
        config, size = self.config, self.config.hidden_size
        self.graph_input = GraphInput(config)
        self.graph_module = GraphModule(config)
        self.summary = nn.Linear((1 + len(SOURCES)) * size, size)
        self.decoder = TreeDecoder(config)
        self.question_classifier = _classifier((1 + len(SOURCES)) * size, UNANSWERABLE + 1, config)
        scale_inputs = 3 * size if config.scale_from_program else size
        self.scale_classifier = _classifier(scale_inputs, len(config.scales), config)

    def _init_weights(self, module: nn.Module) -> None:
        if isinstance(module, RelationalAttention):
            # Biases that start far apart make the heads follow the structure from the first step.
            bias = 2 * torch.randn_like(module.relation_bias)
            bias[:, UNRELATED] = -3
            init.copy_(module.relation_bias, bias)
        elif isinstance(module, nn.Embedding):
            init.normal_(module.weight, std=0.3)
        elif reset_parameters := getattr(module, "reset_parameters", None):
            reset_parameters()

    def _similarities(
        self, pretrained: Tensor, graph: GraphTensors, question: QuestionStates | None = None
    ) -> Tensor | None:
        wanted = self.config.similarity_features
        return similarities(pretrained, graph, question) if wanted else None

    def _read(
        self,
        graph: GraphTensors,
        tokens: Tensor,
        similar: Tensor | None,
        question: QuestionStates | None = None,
        trace: Trace | None = None,
    ) -> tuple[Memory, Tensor]:
        """The decoder's memory, and the logits of the question's class (equation 6)."""
        nodes = self.graph_input(tokens, graph, similar, question)
        nodes = self.graph_module(nodes, graph.relations, graph.node_mask, trace)  # [B, N, d]
        members = functional.one_hot(graph.node_sources, len(SOURCES)).mT  # [B, sources, N]
        members = members * graph.node_mask.unsqueeze(1)
        means = (members / members.sum(2, keepdim=True).clamp(min=1)).to(nodes.dtype) @ nodes
        pooled = torch.cat([nodes[:, 0], means.flatten(1)], -1)
        memory = self.decoder.remember(graph, nodes, self.summary(pooled).tanh())
        return memory, self.question_classifier(pooled).float()

    def _scale_logits(self, memory: Memory, prefixes: Sequence[Prefix], hidden: Tensor) -> Tensor:
        rows = memory.graph.node_types.new_tensor([prefix.row for prefix in prefixes])
        inputs = memory.nodes[:, 0].index_select(0, rows)
        if self.config.scale_from_program:
            chosen = np.zeros((len(rows), 1, memory.nodes.shape[1]), dtype=np.float32)
            for weights, prefix in zip(chosen, prefixes, strict=True):
                weights[0, list(prefix.nodes)] = 1 / max(len(set(prefix.nodes)), 1)
            nodes = memory.nodes.index_select(0, rows)
            operands = (torch.from_numpy(chosen).to(nodes) @ nodes).squeeze(1)
            inputs = torch.cat([inputs, operands, hidden], -1)
        return self.scale_classifier(inputs).float()

    def _score_programs(
        self,
        memory: Memory,
        labels: Tensor,
        classes: Tensor,
        scales: Tensor,
        choices: list[Choice] | None = None,
    ) -> Tensor:
        """The log-probability of each gold program and its scale, given its class: [B, programs].

        `classes` and `scales` are [B, programs] too. Padding is far less likely than any program.
        """
        present = labels[:, :, 0] != IGNORE
        table = torch.full(present.shape, 2 * IMPOSSIBLE, device=labels.device)
        rows = present.nonzero()[:, 0].tolist()
        if not rows:
            return table
        slots = [ROOTS[index] for index in classes[present].tolist()]
        roots = list(map(Prefix.root, rows, slots))
        programs = [[t for t in tokens if t != IGNORE] for tokens in labels[present].tolist()]
        totals, prefixes, hidden = self.decoder.score_programs(memory, roots, programs, choices)
        scale_logits = self._scale_logits(memory, prefixes, hidden)
        totals = totals - functional.cross_entropy(scale_logits, scales[present], reduction="none")
        return table.masked_scatter(present, totals)

    def _search(
        self, memory: Memory, class_log_probs: Tensor, beam_size: int, runners_up: bool
    ) -> Predictions:
        beams = beam_search(self.decoder, memory, class_log_probs, beam_size, runners_up)
        table = np.full((len(beams), beam_size, MAX_PROGRAM_LENGTH), IGNORE, dtype=np.int64)
        for rows, beam in zip(table, beams, strict=True):
            for row, hypothesis in zip(rows, beam, strict=False):
                row[: len(hypothesis.prefix.tokens)] = hypothesis.prefix.tokens
        programs = torch.as_tensor(table, device=class_log_probs.device)
        filled = programs[:, :, 0] != IGNORE
        probabilities = class_log_probs.new_zeros(filled.shape)
        scales = class_log_probs.new_zeros(*filled.shape, len(self.config.scales))
        if found := [hypothesis for beam in beams for hypothesis in beam]:
            totals, prefixes, hidden = zip(*found, strict=True)
            probabilities[filled] = probabilities.new_tensor(totals).exp()
            scales[filled] = self._scale_logits(memory, prefixes, torch.stack(hidden)).softmax(-1)
        return Predictions(programs, probabilities, scales)
