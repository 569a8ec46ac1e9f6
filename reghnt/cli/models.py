"""The model that a command is given."""

from typing import Annotated, Any

import typer

DEFAULT_MODEL = "reghnt-small"
Model = Annotated[str, typer.Option(help="A shipped checkpoint's name, a folder or a Hub id.")]


def load_pipeline(model: str) -> Any:
    from transformers import logging

    from reghnt import registry

    logging.disable_progress_bar()
    return registry.load_pipeline(model)
