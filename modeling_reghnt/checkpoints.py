"""Checkpoints that hold only trained tensors, and take the rest from their base encoder."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from transformers import AutoModel, PreTrainedConfig, PreTrainedModel
from transformers.utils import SAFE_WEIGHTS_INDEX_NAME, SAFE_WEIGHTS_NAME, cached_file

from processing_reghnt.errors import CheckpointError

ENCODER = "encoder."
HUB_OPTIONS = ("cache_dir", "force_download", "local_files_only", "proxies", "token")

Tensors = dict[str, torch.Tensor]


@contextmanager
def reported_as(message: str) -> Iterator[None]:
    """Turn what a damaged or missing file raises into one line that starts with `message`."""
    try:
        yield
    except CheckpointError:
        raise
    except (OSError, ValueError, KeyError, TypeError, SafetensorError) as error:
        cause = (str(error).strip() or type(error).__name__).splitlines()[0]
        raise CheckpointError(f"{message}: {cause}") from error


def read_tensors(source: Any, **options: Any) -> Tensors:
    """The tensors that a checkpoint folder or Hub repository holds."""

    def find(name: str) -> str | None:
        return cached_file(source, name, _raise_exceptions_for_missing_entries=False, **options)

    with reported_as(f"The weights of {source} cannot be read"):
        paths = [find(SAFE_WEIGHTS_NAME)]
        if not paths[0] and (index := find(SAFE_WEIGHTS_INDEX_NAME)):
            shards = json.loads(Path(index).read_text(encoding="utf-8"))["weight_map"].values()
            paths = [find(shard) for shard in sorted(set(shards))]
        if not all(paths):
            raise OSError(f"{SAFE_WEIGHTS_NAME} is missing")
        return {name: tensor for path in paths for name, tensor in load_file(str(path)).items()}


def base_tensors(config: PreTrainedConfig, **options: Any) -> Tensors:
    """The tensors of a config's base encoder, under the names that they have in our models."""
    message = (
        f"The base encoder {config.base_encoder} cannot be loaded. It is downloaded once, so "
        "connect to the Hugging Face Hub, or use a folder written by save_pretrained"
    )
    with reported_as(message):
        encoder = AutoModel.from_pretrained(
            config.base_encoder, revision=config.base_revision, dtype=torch.float32, **options
        )
    return {ENCODER + name: tensor for name, tensor in encoder.state_dict().items()}


def complete(
    saved: Tensors,
    expected: Mapping[str, torch.Tensor],
    config: PreTrainedConfig,
    source: Any,
    **options: Any,
) -> Tensors:
    """A checkpoint's tensors, with the base encoder's in the place of those that it leaves out."""
    missing = [name for name in expected if name not in saved]
    if config.base_encoder and missing and all(name.startswith(ENCODER) for name in missing):
        base = base_tensors(config, **options)
        saved = {name: base[name] for name in missing if name in base} | saved
    damaged = f"The checkpoint {source} is damaged"
    for name in sorted(expected, key=lambda name: name.startswith(ENCODER)):
        if name not in saved:
            raise CheckpointError(f"{damaged}: it lacks the tensor {name}.")
        if saved[name].shape != expected[name].shape:
            raise CheckpointError(
                f"{damaged}: {name} does not have the shape that its config gives."
            )
    if extra := sorted(saved.keys() - expected.keys()):
        raise CheckpointError(f"{damaged}: its config has no place for the tensor {extra[0]}.")
    return saved


def save_trained(model: PreTrainedModel, folder: Path) -> None:
    """Write the config and, in fp16, the tensors that differ from the base encoder's."""
    base = base_tensors(model.config)
    tensors = {
        name: tensor.detach().cpu().half().contiguous()
        for name, tensor in model.state_dict().items()
        if name not in base or not torch.equal(tensor.cpu(), base[name])
    }
    model.config.architectures = [type(model).__name__]
    model.config.save_pretrained(folder)
    save_file(tensors, folder / SAFE_WEIGHTS_NAME, metadata={"format": "pt"})
