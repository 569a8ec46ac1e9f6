"""Generated questions about plain text: GenBERT's two data sets, and ours."""

from .numeric import numeric_examples
from .passages import passage_examples
from .stories import story_examples
from .swaps import swapped_examples
from .textual import textual_examples

__all__ = [
    "numeric_examples",
    "passage_examples",
    "story_examples",
    "swapped_examples",
    "textual_examples",
]
