"""The shipped checkpoints, and what transformers is told of this package."""

from pathlib import Path
from typing import Any

from transformers import AutoConfig, AutoModel, AutoProcessor, pipeline
from transformers.pipelines import PIPELINE_REGISTRY

from modeling_reghnt import RegHNTConfig, RegHNTForTableTextQA
from processing_reghnt.errors import CheckpointError, reported_as
from processing_reghnt.processor import RegHNTProcessor

from .pipelines.loading import ModelLoader
from .pipelines.table_text import TableTextQAPipeline

TASK = "table-text-qa"
SHIPPED = ("reghnt-small",)


def checkpoint(name: str) -> str:
    """The folder of a checkpoint that ships with the package."""
    if name not in SHIPPED:
        raise CheckpointError(f"No checkpoint {name!r} is shipped. There is: {', '.join(SHIPPED)}.")
    return str(Path(__file__).parent / "pretrained" / name)


def resolve(model: str) -> str:
    """Where a model named on a command line is: a shipped name, else a folder or Hub id."""
    return checkpoint(model) if model in SHIPPED else model


def load_pipeline(model: str) -> Any:
    """The pipeline of whichever task a model, named as for `resolve`, is made for."""
    with reported_as(f"The model {model} cannot be loaded"):
        return pipeline(TASK, model=resolve(model), trust_remote_code=False)


def register() -> None:
    AutoConfig.register(RegHNTConfig.model_type, RegHNTConfig)
    AutoModel.register(RegHNTConfig, RegHNTForTableTextQA)
    AutoProcessor.register(RegHNTConfig, RegHNTProcessor)
    PIPELINE_REGISTRY.register_pipeline(
        TASK,
        pipeline_class=TableTextQAPipeline,
        pt_model=ModelLoader,
        default={"model": (checkpoint(SHIPPED[0]), None)},
        type="text",
    )
