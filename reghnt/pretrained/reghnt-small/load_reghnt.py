"""Loads the classes of the installed `reghnt` package."""

from reghnt import RegHNTConfig, RegHNTProcessor  # noqa: F401
