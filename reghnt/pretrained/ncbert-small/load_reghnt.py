"""Loads the classes of the installed `reghnt` package."""

from reghnt import NCBertConfig, NCBertProcessor, RegHNTConfig, RegHNTProcessor  # noqa: F401
