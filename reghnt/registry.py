"""The shipped checkpoints, and what transformers is told of this package."""

from pathlib import Path
from typing import Any, NamedTuple

import torch
from transformers import (
    AutoConfig,
    AutoModel,
    AutoModelForTableQuestionAnswering,
    AutoProcessor,
    PreTrainedConfig,
    pipeline,
)
from transformers.pipelines import PIPELINE_REGISTRY

from modeling_reghnt import NCBertForNumericalQA, RegHNTConfig, RegHNTForTableTextQA
from modeling_reghnt.base import EncoderModel
from processing_reghnt.errors import CheckpointError, InputError, reported_as

from .pipelines.answering import QAPipeline
from .pipelines.loading import SavedModel


class Task(NamedTuple):
    name: str
    model_class: type[EncoderModel]
    shipped: str


TASKS = (
    Task("table-text-qa", RegHNTForTableTextQA, "reghnt-small"),
    Task("numerical-qa", NCBertForNumericalQA, "ncbert-small"),
)
SHIPPED = tuple(task.shipped for task in TASKS)


def checkpoint(name: str) -> str:
    """The folder of a checkpoint that ships with the package."""
    if name not in SHIPPED:
        raise CheckpointError(f"No checkpoint {name!r} is shipped. There is: {', '.join(SHIPPED)}.")
    return str(Path(__file__).parent / "pretrained" / name)


def resolve(model: str) -> str:
    """Where a model named on a command line is: a shipped name, else a folder or Hub id."""
    return checkpoint(model) if model in SHIPPED else model


def load_pipeline(model: str, device: str | torch.device | None = None) -> Any:
    """The pipeline of whichever task a model, named as for `resolve`, is made for."""
    place = None if device is None else _usable(device)
    with reported_as(f"The model {model} cannot be loaded"):
        saved, _ = PreTrainedConfig.get_config_dict(source := resolve(model))
        tasks = {task.model_class.config_class.model_type: task for task in TASKS}
        task = tasks.get(saved.get("model_type"), TASKS[0])
        qa = pipeline(task.name, model=source, device=place, trust_remote_code=False)
    if place is not None:  # Once processes have joined, `pipeline` leaves a model on the CPU.
        qa.device = qa.model.to(place).device
    return qa


def _usable(device: str | torch.device) -> torch.device:
    try:
        probe = torch.zeros(1, device=device)
        probe.item()
    except Exception as error:  # Each back end has its own way to say that it is absent.
        cause = str(error).strip().split("\n")[0]
        raise InputError(f"The device {device} cannot be used: {cause}") from error
    return probe.device


def register() -> None:
    AutoModelForTableQuestionAnswering.register(RegHNTConfig, RegHNTForTableTextQA)
    for name, model_class, shipped in TASKS:
        config_class = model_class.config_class
        AutoConfig.register(config_class.model_type, config_class)
        AutoModel.register(config_class, model_class)
        AutoProcessor.register(config_class, model_class.processor_class)
        PIPELINE_REGISTRY.register_pipeline(
            name,
            pipeline_class=QAPipeline,
            pt_model=SavedModel.of(model_class),
            default={"model": (checkpoint(shipped), None)},
            type="text",
        )
