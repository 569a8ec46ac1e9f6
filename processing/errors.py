"""The errors of this package. A user can mend the first two by changing the input."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """A question, table, text or data file that cannot be used. The message is one line."""


class CheckpointError(ValueError):
    """A checkpoint, or the base encoder that it names, that cannot be loaded."""


class ExecutionError(Exception):
    """A well-formed program that has no value on this document, such as a division by zero."""


@contextmanager
def reported_as(message: str) -> Iterator[None]:
    """Turn what a damaged or missing file raises into one line that starts with `message`."""
    try:
        yield
    except CheckpointError:
        raise
    except Exception as error:  # The tokenizers library raises nothing more specific.
        cause = (str(error).strip() or type(error).__name__).splitlines()[0]
        raise CheckpointError(f"{message}: {cause}") from error
