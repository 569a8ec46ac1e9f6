"""NC-BERT's inputs, labels and answers."""

from .processor import NCBertProcessor

__all__ = ["NCBertProcessor"]
