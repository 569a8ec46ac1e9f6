"""Questions with their documents and answers, from a benchmark's files or your own."""

from .loading import load_examples

__all__ = ["load_examples"]
