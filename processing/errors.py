"""The errors that a user can mend by changing the input."""


class InputError(ValueError):
    """A question, table, text or data file that cannot be used. The message is one line."""


class CheckpointError(ValueError):
    """A checkpoint, or the base encoder that it names, that cannot be loaded."""
