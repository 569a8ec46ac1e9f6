"""A sign of life during a slow step, for a person at a terminal."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from .terminal import printable


@contextmanager
def waiting(step: str) -> Iterator[None]:
    """Show a step and how long it has taken, and clear the line afterwards."""
    console = Console(stderr=True)
    if not console.file.isatty():
        yield
        return
    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    # A library that is imported meanwhile would keep the redirected stream for its log.
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=False, redirect_stderr=False
    ) as progress:
        progress.add_task(printable(step), total=None)
        yield
