"""The model that a command is given, and the options that go with it."""

from pathlib import Path
from typing import Annotated, Any

import typer

from .progress import waiting

DEFAULT_MODEL = "reghnt-small"
Model = Annotated[str, typer.Option(help="A shipped checkpoint's name, a folder or a Hub id.")]
Device = Annotated[str | None, typer.Option(help="Where the model runs: cpu, cuda, cuda:1, mps.")]
Glossary = Annotated[Path | None, typer.Option(help="A YAML file of your own terms and formulas.")]


def load_pipeline(model: str, device: Any = None) -> Any:
    """A pipeline that loads without the bars and notices of transformers and the Hub."""
    with waiting("Loading the model (its encoder is downloaded on first use)"):
        import huggingface_hub
        import transformers

        from reghnt import registry

        transformers.logging.disable_progress_bar()
        transformers.logging.set_verbosity_error()
        huggingface_hub.logging.set_verbosity_error()
        return registry.load_pipeline(model, device)
