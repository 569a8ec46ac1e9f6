"""`RegHNTForTableTextQA`: the encoder, graph module, tree decoder and classifiers together."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Self

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, PreTrainedModel
from transformers import initialization as init
from transformers.utils import ModelOutput

from processing_reghnt.batch import IGNORE, GraphTensors
from processing_reghnt.errors import CheckpointError, reported_as
from processing_reghnt.program import MAX_PROGRAM_LENGTH, ROOTS, UNANSWERABLE
from processing_reghnt.relations import UNRELATED
from processing_reghnt.scales import Scale
from processing_reghnt.tokens import SOURCES

from .beam_search import beam_search
from .checkpoints import (
    ENCODER,
    HUB_OPTIONS,
    complete,
    pin_revision,
    read_config,
    read_encoder,
    read_tensors,
    save_trained,
)
from .config import RegHNTConfig
from .encoding import encode_sequences
from .graph_module import GraphModule, RelationalAttention
from .pooling import GraphInput
from .prefix import Prefix
from .tree_decoder import IMPOSSIBLE, Memory, TreeDecoder


@dataclass
class RegHNTOutput(ModelOutput):
    loss: Tensor | None = None
    class_logits: Tensor | None = None  # [B, 3] arithmetic, extraction, unanswerable
    node_states: Tensor | None = None  # [B, N, d]


@dataclass
class Predictions(ModelOutput):
    """The K best programs of each graph. Places that the beam left empty hold -100."""

    programs: Tensor | None = None  # [B, K, length]
    probabilities: Tensor | None = None  # [B, K]
    scale_probabilities: Tensor | None = None  # [B, K, scales]


def _classifier(inputs: int, classes: int, config: RegHNTConfig) -> nn.Module:
    size = config.hidden_size
    return nn.Sequential(
        nn.Dropout(config.dropout), nn.Linear(inputs, size), nn.GELU(), nn.Linear(size, classes)
    )


class RegHNTForTableTextQA(PreTrainedModel):
    """RegHNT (Lei et al., 2022). It takes the tensors of a `RegHNTProcessor` as keywords."""

    config_class = RegHNTConfig
    base_model_prefix = "reghnt"
    main_input_name = "node_types"
    supports_gradient_checkpointing = True
    accepts_loss_kwargs = False  # The loss is a mean, which the Trainer must scale itself.
    _supports_sdpa = True

    def __init__(self, config: RegHNTConfig) -> None:
        super().__init__(config)
        size = config.hidden_size
        self.encoder = AutoModel.from_config(config.text_config)
        if hasattr(self.encoder, "pooler"):
            self.encoder.pooler = None
        self.graph_input = GraphInput(config)
        self.graph_module = GraphModule(config)
        self.summary = nn.Linear((1 + len(SOURCES)) * size, size)
        self.decoder = TreeDecoder(config)
        self.question_classifier = _classifier((1 + len(SOURCES)) * size, UNANSWERABLE + 1, config)
        scale_inputs = 3 * size if config.scale_from_program else size
        self.scale_classifier = _classifier(scale_inputs, len(Scale), config)
        self.post_init()
        self._freeze()

    @classmethod
    def from_encoder_pretrained(
        cls, encoder: str | PathLike[str], revision: str | None = None, **fields: Any
    ) -> Self:
        """An untrained model on a pretrained encoder. `fields` are those of `RegHNTConfig`."""
        source = str(encoder)
        options = {name: fields.pop(name) for name in HUB_OPTIONS if name in fields}
        if unknown := fields.keys() - RegHNTConfig.__annotations__:
            raise TypeError(f"RegHNTConfig has no field {min(unknown)!r}.")
        with reported_as(f"The encoder {source} cannot be loaded"):
            revision = pin_revision(source, revision, **options)
            text_config, tensors = read_encoder(source, revision, **options)
        base = {"text_config": text_config, "base_encoder": source, "base_revision": revision}
        model = cls(RegHNTConfig(**base, **fields))
        for name in model.load_state_dict(tensors, strict=False).missing_keys:
            if name.startswith(ENCODER):
                raise CheckpointError(f"The encoder {source} is damaged: it lacks {name}.")
        return model

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **kwargs: Any) -> Any:
        """Load a checkpoint whole, or raise. Encoder tensors that it lacks come from its base."""
        source = pretrained_model_name_or_path
        options = {name: kwargs[name] for name in HUB_OPTIONS if name in kwargs}
        place = {name: kwargs[name] for name in ("revision", "subfolder") if name in kwargs}
        config = kwargs.pop("config", None)
        fields = {key: kwargs.pop(key) for key in [*kwargs] if key in RegHNTConfig.__annotations__}
        with reported_as(f"The config of {source} cannot be used"):
            if not isinstance(config, RegHNTConfig):
                config = read_config(config or source, fields, **options, **place)
            elif fields:
                config = RegHNTConfig.from_dict(config.to_dict(), **fields)
            with torch.device("meta"):
                expected = cls(deepcopy(config)).state_dict()
        tensors = complete(
            read_tensors(source, **options, **place), expected, config, source, **options
        )
        if kwargs.get("dtype") in (None, "auto"):
            kwargs["dtype"] = torch.float32
        loaded = super().from_pretrained(None, *args, config=config, state_dict=tensors, **kwargs)
        model = loaded[0] if isinstance(loaded, tuple) else loaded
        model.name_or_path = model.config.name_or_path = str(source)
        model._freeze()
        return loaded

    def save_trained(self, folder: str | PathLike[str], **hub_options: Any) -> None:
        """Save only the tensors that differ from the base encoder's, in fp16."""
        save_trained(self, Path(folder), **hub_options)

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

    def _freeze(self) -> None:
        self.encoder.requires_grad_(self.config.encoder_training != "frozen")
        if self.config.encoder_training == "layers":
            self.encoder.embeddings.requires_grad_(False)
        self.train(self.training)  # A frozen encoder has no dropout.

    def get_input_embeddings(self) -> nn.Module:
        return self.encoder.get_input_embeddings()

    def set_input_embeddings(self, value: nn.Module) -> None:
        self.encoder.set_input_embeddings(value)

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        self.encoder.train(mode and self.config.encoder_training != "frozen")
        return self

    def _read(self, graph: GraphTensors, encoder_states: Tensor | None) -> tuple[Memory, Tensor]:
        """The decoder's memory, and the logits of the question's class (equation 6)."""
        if encoder_states is None:
            encoder_states = encode_sequences(self.encoder, graph.input_ids, graph.attention_mask)
        nodes = self.graph_input(encoder_states.to(self.dtype), graph)
        nodes = self.graph_module(nodes, graph.relations, graph.node_mask)  # [B, N, d]
        members = functional.one_hot(graph.node_sources, len(SOURCES)).mT  # [B, sources, N]
        members = members * graph.node_mask.unsqueeze(1)
        means = (members / members.sum(2, keepdim=True).clamp(min=1)).to(nodes.dtype) @ nodes
        pooled = torch.cat([nodes[:, 0], means.flatten(1)], -1)
        memory = self.decoder.remember(graph, nodes, self.summary(pooled).tanh())
        return memory, self.question_classifier(pooled).float()

    def _scale_logits(self, memory: Memory, prefixes: Sequence[Prefix], hidden: Tensor) -> Tensor:
        rows = [prefix.row for prefix in prefixes]
        inputs = memory.nodes[:, 0][rows]
        if self.config.scale_from_program:
            chosen = torch.zeros(len(rows), memory.nodes.shape[1])
            for weights, prefix in zip(chosen, prefixes, strict=True):
                weights[list(prefix.nodes)] = 1 / max(len(set(prefix.nodes)), 1)
            operands = (chosen.to(memory.nodes).unsqueeze(1) @ memory.nodes[rows]).squeeze(1)
            inputs = torch.cat([inputs, operands, hidden], -1)
        return self.scale_classifier(inputs).float()

    def forward(
        self,
        labels: Tensor | None = None,
        class_labels: Tensor | None = None,
        scale_labels: Tensor | None = None,
        encoder_states: Tensor | None = None,
        **graph: Tensor,
    ) -> RegHNTOutput:
        """The node states and, given labels, the loss of equation 7.

        Args:
            labels: [B, programs, length] every gold program of each question, padded with -100.
            class_labels, scale_labels: [B], or -100 where unknown.
            encoder_states: [T, encoder width] the states of the unpadded `input_ids`, if they
                have been computed before.
            graph: The tensors of `GraphTensors`.
        """
        memory, class_logits = self._read(GraphTensors(**graph), encoder_states)
        loss = None
        if labels is not None and class_labels is not None and scale_labels is not None:
            class_loss = functional.cross_entropy(class_logits, class_labels, reduction="sum")
            program_loss = self._program_loss(memory, labels, class_labels, scale_labels)
            loss = (class_loss + program_loss) / len(labels)
        return RegHNTOutput(loss=loss, class_logits=class_logits, node_states=memory.nodes)

    def _program_loss(
        self, memory: Memory, labels: Tensor, class_labels: Tensor, scale_labels: Tensor
    ) -> Tensor:
        """The tree and scale losses, with the likelihood summed over a question's gold programs."""
        present = labels[:, :, 0] != IGNORE
        rows = present.nonzero()[:, 0]
        if not len(rows):
            return labels.new_zeros(())
        roots = [Prefix.root(row, ROOTS[class_labels[row]]) for row in rows.tolist()]
        programs = [[t for t in tokens if t != IGNORE] for tokens in labels[present].tolist()]
        totals, prefixes, hidden = self.decoder.score_programs(memory, roots, programs)
        scale_logits = self._scale_logits(memory, prefixes, hidden)
        totals = totals - functional.cross_entropy(
            scale_logits, scale_labels[rows], reduction="none"
        )
        table = totals.new_full(present.shape, 2 * IMPOSSIBLE).masked_scatter(present, totals)
        return -table.logsumexp(1)[present.any(1)].sum()

    @torch.no_grad()
    def predict(
        self, beam_size: int | None = None, encoder_states: Tensor | None = None, **graph: Tensor
    ) -> Predictions:
        """The best programs for a batch, which `RegHNTProcessor.decode` turns into answers."""
        beam_size = beam_size or self.config.beam_size
        tensors = GraphTensors(*(graph[name] for name in GraphTensors._fields))
        memory, class_logits = self._read(tensors, encoder_states)
        beams = beam_search(self.decoder, memory, class_logits.log_softmax(-1), beam_size)

        programs = torch.full((len(beams), beam_size, MAX_PROGRAM_LENGTH), IGNORE)
        for rows, beam in zip(programs, beams, strict=True):
            for row, hypothesis in zip(rows, beam, strict=False):
                row[: len(hypothesis.prefix.tokens)] = torch.tensor(hypothesis.prefix.tokens)
        programs = programs.to(class_logits.device)
        filled = programs[:, :, 0] != IGNORE
        probabilities = class_logits.new_zeros(filled.shape)
        scales = class_logits.new_zeros(*filled.shape, len(Scale))
        if found := [hypothesis for beam in beams for hypothesis in beam]:
            totals, prefixes, hidden = zip(*found, strict=True)
            probabilities[filled] = probabilities.new_tensor(totals).exp()
            scales[filled] = self._scale_logits(memory, prefixes, torch.stack(hidden)).softmax(-1)
        return Predictions(programs, probabilities, scales)
