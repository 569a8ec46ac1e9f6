"""The metrics of TAT-QA and DROP, and their prediction formats. `score_answer` is TAT-QA's."""

from .predictions import evaluate_predictions, is_exact, to_prediction
from .tatqa.scoring import Score, score_answer

__all__ = ["Score", "evaluate_predictions", "is_exact", "score_answer", "to_prediction"]
