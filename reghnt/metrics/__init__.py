"""The metrics of TAT-QA and DROP, and their prediction formats."""

from .predictions import evaluate_predictions, is_exact, to_prediction

__all__ = ["evaluate_predictions", "is_exact", "to_prediction"]
