"""Files and Python values to `Table`s and paragraphs. Readers fetch nothing and run nothing."""

from .files import read_table
from .memory import as_table
from .text import as_paragraphs

__all__ = ["as_paragraphs", "as_table", "read_table"]
