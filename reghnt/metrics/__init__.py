"""The TAT-QA metric and its prediction format."""

from .predictions import evaluate_predictions, to_prediction
from .tatqa.scoring import Score, score_answer

__all__ = ["Score", "evaluate_predictions", "score_answer", "to_prediction"]
