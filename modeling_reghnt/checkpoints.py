"""Checkpoints that hold only trained tensors, and take the rest from their base encoder."""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from transformers import AutoModel, PreTrainedConfig, PreTrainedModel
from transformers.utils import (
    CONFIG_NAME,
    SAFE_WEIGHTS_INDEX_NAME,
    SAFE_WEIGHTS_NAME,
    cached_file,
    extract_commit_hash,
)

from processing_reghnt.errors import CheckpointError, reported_as
from processing_reghnt.vocabulary import UNNAMED

from .config import QAConfig

ENCODER, QUESTION_ENCODER = "encoder.", "question_encoder."
HUB_OPTIONS = ("cache_dir", "force_download", "local_files_only", "proxies", "token")

Tensors = dict[str, torch.Tensor]


def read_config(
    cls: type[QAConfig], source: Any, fields: Mapping[str, Any], **options: Any
) -> QAConfig:
    """A checkpoint's config, with `fields` in the place of its own."""
    saved, _ = cls.get_config_dict(source, **options)
    if not saved:
        raise ValueError(f"{CONFIG_NAME} is missing or empty")
    if saved.get("model_type") != cls.model_type:
        advice = "To train on an encoder, use from_encoder_pretrained."
        if "format_version" in saved:
            advice = f"It is of type {saved.get('model_type')}, which has a pipeline of its own."
        name = cls.__name__.removesuffix("Config")
        raise CheckpointError(f"{source} is not a {name} checkpoint. {advice}")
    return cls.from_dict(saved, name_or_path=str(source), **fields)


def as_trained(config: QAConfig, source: Any, **options: Any) -> QAConfig:
    """`config`, with the checkpoint's own values of the fields by which it can grow."""
    saved, _ = config.get_config_dict(source, **options)
    own = UNNAMED | dict.fromkeys(config.additions, False) | saved if saved else {}
    fields = {*config.vocabularies, *config.additions} & config.field_names() & own.keys()
    depth = min(config.num_hidden_layers, own.get("num_hidden_layers", config.num_hidden_layers))
    changes = {name: own[name] for name in fields}
    return config.from_dict(config.to_dict(), num_hidden_layers=depth, **changes)


def read_tensors(source: Any, **options: Any) -> Tensors:
    """The tensors that a checkpoint folder or Hub repository holds."""

    find = partial(cached_file, source, **options)
    with reported_as(f"The weights of {source} cannot be read"):
        try:
            paths = [find(SAFE_WEIGHTS_NAME)]
        except OSError as absence:
            try:
                index = Path(find(SAFE_WEIGHTS_INDEX_NAME))
            except OSError:
                raise OSError(f"{SAFE_WEIGHTS_NAME} is missing or out of reach") from absence
            shards = json.loads(index.read_text(encoding="utf-8"))["weight_map"].values()
            paths = [find(shard) for shard in sorted(set(shards))]
        return {name: tensor for path in paths for name, tensor in load_file(str(path)).items()}


def pin_revision(source: str, revision: str | None, **options: Any) -> str | None:
    """The commit that a revision of a Hub repository stands at now. A folder has none."""
    if Path(source).is_dir():
        return None
    config_file = cached_file(source, CONFIG_NAME, revision=revision, **options)
    return extract_commit_hash(config_file, None) or revision


def read_encoder(
    source: str, revision: str | None, **options: Any
) -> tuple[PreTrainedConfig, Tensors]:
    """An encoder's config, and the tensors that its files hold, named as in our models."""
    encoder, report = AutoModel.from_pretrained(
        source,
        revision=revision,
        dtype=torch.float32,
        use_kernels=False,
        output_loading_info=True,
        **options,
    )
    return encoder.config, {
        ENCODER + name: tensor
        for name, tensor in encoder.state_dict().items()
        if name not in report["missing_keys"]  # These were drawn at random.
    }


def base_tensors(config: PreTrainedConfig, **options: Any) -> Tensors:
    message = (
        f"The base encoder {config.base_encoder} cannot be loaded. It is downloaded once, so "
        "connect to the Hugging Face Hub, or use a folder written by save_pretrained"
    )
    with reported_as(message):
        return read_encoder(config.base_encoder, config.base_revision, **options)[1]


def complete(
    saved: Tensors,
    expected: Mapping[str, torch.Tensor],
    config: PreTrainedConfig,
    source: Any,
    **options: Any,
) -> Tensors:
    """A checkpoint's tensors, with the base encoder's in the place of those that it leaves out."""
    damaged = f"The checkpoint {source} is damaged"
    for name, tensor in saved.items():
        if name not in expected:
            raise CheckpointError(f"{damaged}: its config has no place for the tensor {name}.")
        if not tensor.isfinite().all():
            raise CheckpointError(f"{damaged}: {name} holds values that are not finite.")
    missing = [name for name in expected if name not in saved]
    if config.base_encoder and missing and all(name.startswith(ENCODER) for name in missing):
        base = base_tensors(config, **options)
        saved = {name: base[name] for name in missing if name in base} | saved
    for name in sorted(expected, key=lambda name: name.startswith(ENCODER)):
        if name not in saved:
            raise CheckpointError(f"{damaged}: it lacks the tensor {name}.")
        if saved[name].shape != expected[name].shape:
            raise CheckpointError(
                f"{damaged}: {name} does not have the shape that its config gives."
            )
    return saved


def save_trained(model: PreTrainedModel, folder: Path, **options: Any) -> None:
    """Write the config and, in fp16, the tensors that differ from the base encoder's."""
    base = base_tensors(model.config, **options) if model.config.base_encoder else {}
    tensors = {
        name: tensor.detach().cpu().half().contiguous()
        for name, tensor in model.state_dict().items()
        if name not in base or not torch.equal(tensor.cpu(), base[name])
    }
    model.config.architectures = [type(model).__name__]
    model.config.save_pretrained(folder)
    save_file(tensors, folder / SAFE_WEIGHTS_NAME, metadata={"format": "pt"})
