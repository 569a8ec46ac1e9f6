"""The TAT-QA metric as an `evaluate` module."""

from collections.abc import Mapping, Sequence
from typing import Any

import datasets
import evaluate

from reghnt.metrics.common import summarize

from .scoring import score_answer

_DESCRIPTION = """\
Exact match, F1 and scale accuracy of answers to questions about a table and its text. Numbers are
compared after rounding to two decimals and applying their scale, and text as a set of words.
"""

_INPUTS = """
Args:
    predictions: For each question, `answer` (a list of strings, empty for none) and `scale`.
    references: For each question, `answer`, `scale`, `answer_type` and `answer_from`.

Returns:
    `exact_match`, `f1` and `scale` from 0 to 100, the number of `questions`, and a `breakdown` of
    `exact_match`, `f1` and `questions` by answer type and then by source.
"""

_CITATION = """\
@inproceedings{zhu2021tatqa,
  title = {{TAT-QA}: A Question Answering Benchmark on a Hybrid of Tabular and Textual Content
           in Finance},
  author = {Zhu, Fengbin and others},
  booktitle = {ACL},
  year = {2021},
}
"""


class Tatqa(evaluate.Metric):
    """Means of `score_answer` over all questions, and over those of each type and source."""

    def _info(self) -> evaluate.MetricInfo:
        string = datasets.Value("string")
        prediction = {"answer": datasets.List(string), "scale": string}
        reference = {**prediction, "answer_type": string, "answer_from": string}
        return evaluate.MetricInfo(
            description=_DESCRIPTION,
            citation=_CITATION,
            inputs_description=_INPUTS,
            features=datasets.Features({"predictions": prediction, "references": reference}),
        )

    def _compute(
        self, predictions: Sequence[Mapping[str, Any]], references: Sequence[Mapping[str, Any]]
    ) -> dict[str, Any]:
        scores = [
            score_answer(prediction["answer"], prediction["scale"], reference)._asdict()
            for prediction, reference in zip(predictions, references, strict=True)
        ]
        return summarize(scores, [(row["answer_type"], row["answer_from"]) for row in references])
