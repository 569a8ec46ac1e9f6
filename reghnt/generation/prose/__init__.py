"""Generated questions about plain text: GenBERT's two data sets, and one on real passages."""

from .numeric import numeric_examples
from .passages import passage_examples
from .textual import textual_examples

__all__ = ["numeric_examples", "passage_examples", "textual_examples"]
