"""The `reghnt` command.

This folder is installed as the package `reghnt_cli`, because importing `reghnt` loads torch, and
`reghnt --help` should not wait for that. So the commands import what they need when they run.
"""

from .app import main

__all__ = ["main"]
