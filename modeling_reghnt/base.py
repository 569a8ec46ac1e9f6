"""What both models share: a pretrained encoder, and how they are loaded and saved."""

from copy import deepcopy
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Self

import torch
from torch import Tensor, nn
from transformers import AutoModel, PreTrainedModel

from processing_reghnt.base import QAProcessor
from processing_reghnt.errors import CheckpointError, reported_as

from .checkpoints import (
    ENCODER,
    HUB_OPTIONS,
    QUESTION_ENCODER,
    as_trained,
    base_tensors,
    complete,
    pin_revision,
    read_config,
    read_encoder,
    read_tensors,
    save_trained,
)
from .config import QAConfig
from .encoding import encode_sequences
from .growth import copy_encoder_layers, grow


class EncoderModel(PreTrainedModel):
    """A subclass adds its modules, and then calls `post_init`."""

    processor_class: ClassVar[type[QAProcessor]]
    main_input_name = "node_types"
    supports_gradient_checkpointing = True
    accepts_loss_kwargs = False  # The loss is a mean, which the Trainer must scale itself.
    _supports_sdpa = True

    def __init__(self, config: QAConfig) -> None:
        super().__init__(config)
        self.encoder = AutoModel.from_config(config.text_config)
        if hasattr(self.encoder, "pooler"):
            self.encoder.pooler = None

    def post_init(self) -> None:
        super().post_init()
        self._freeze()

    @classmethod
    def from_encoder_pretrained(
        cls, encoder: str | PathLike[str], revision: str | None = None, **fields: Any
    ) -> Self:
        """An untrained model on a pretrained encoder. `fields` are those of its config."""
        source = str(encoder)
        options = {name: fields.pop(name) for name in HUB_OPTIONS if name in fields}
        if unknown := fields.keys() - cls.config_class.field_names():
            raise TypeError(f"{cls.config_class.__name__} has no field {min(unknown)!r}.")
        with reported_as(f"The encoder {source} cannot be loaded"):
            revision = pin_revision(source, revision, **options)
            text_config, tensors = read_encoder(source, revision, **options)
        base = {"text_config": text_config, "base_encoder": source, "base_revision": revision}
        model = cls(cls.config_class(**base, **fields))
        for name in model.load_state_dict(tensors, strict=False).missing_keys:
            if name.startswith(ENCODER):
                raise CheckpointError(f"The encoder {source} is damaged: it lacks {name}.")
        model.load_state_dict(copy_encoder_layers(tensors, model), strict=False)
        return model

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **kwargs: Any) -> Any:
        """Load a checkpoint whole, or raise. Encoder tensors that it lacks come from its base.

        Keywords override fields of the config. Given more names, such as `operators`, more
        `num_hidden_layers` or a `question_encoder`, the model grows by them, and answers as before
        until it is trained.
        """
        source = pretrained_model_name_or_path
        options = {name: kwargs[name] for name in HUB_OPTIONS if name in kwargs}
        place = {name: kwargs[name] for name in ("revision", "subfolder") if name in kwargs}
        config = kwargs.pop("config", None)
        fields = {
            key: kwargs.pop(key) for key in [*kwargs] if key in cls.config_class.field_names()
        }
        with reported_as(f"The config of {source} cannot be used"):
            if not isinstance(config, cls.config_class):
                config = read_config(cls.config_class, config or source, fields, **options, **place)
            elif fields:
                config = cls.config_class.from_dict(config.to_dict(), **fields)
            trained = as_trained(config, source, **options, **place)
            with torch.device("meta"):
                expected, wanted = cls(trained).state_dict(), cls(deepcopy(config))
        saved = read_tensors(source, **options, **place)
        if config.encoder_layers:
            cut = (ENCODER, QUESTION_ENCODER)
            saved = {n: t for n, t in saved.items() if n in expected or not n.startswith(cut)}
        tensors = complete(saved, expected, config, source, **options)
        if getattr(config, "question_layers", 0) != getattr(trained, "question_layers", 0):
            base = base_tensors(config, **options) if config.base_encoder else tensors
            tensors = tensors | copy_encoder_layers(base, wanted)
        tensors = grow(tensors, trained, wanted)
        if kwargs.get("dtype") in (None, "auto"):
            kwargs["dtype"] = torch.float32
        # Left to itself, transformers fetches compiled kernels from the Hub, and fails offline.
        kwargs.setdefault("use_kernels", False)
        loaded = super().from_pretrained(None, *args, config=config, state_dict=tensors, **kwargs)
        model = loaded[0] if isinstance(loaded, tuple) else loaded
        model.name_or_path = model.config.name_or_path = str(source)
        model._freeze()
        return loaded

    def save_trained(self, folder: str | PathLike[str], **hub_options: Any) -> None:
        """Save only the tensors that differ from the base encoder's, in fp16."""
        save_trained(self, Path(folder), **hub_options)

    def check_processor(self, processor: Any) -> None:
        """Raise unless the processor's ids mean to this model what they mean to the processor."""
        if not isinstance(processor, self.processor_class):
            raise CheckpointError(
                f"The model needs its {self.processor_class.__name__}, but was given "
                f"{type(processor).__name__}."
            )
        for name in processor.shared_settings:
            if getattr(processor, name) != getattr(self.config, name):
                raise CheckpointError(f"The processor and the model disagree on their {name}.")
        if len(processor.tokenizer) > self.config.text_config.vocab_size:
            raise CheckpointError("The tokenizer has more tokens than the encoder has embeddings.")

    def encode(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        """The encoder's states of the unpadded tokens: [S, L] -> [T, encoder width]."""
        return encode_sequences(self.encoder, input_ids, attention_mask)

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
