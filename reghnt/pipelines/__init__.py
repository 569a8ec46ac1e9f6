"""The tasks of `transformers.pipeline`."""
