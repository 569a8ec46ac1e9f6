"""The DROP metric as an `evaluate` module."""

from collections.abc import Mapping, Sequence
from typing import Any

import datasets
import evaluate

from reghnt.metrics.common import summarize

from .scoring import score_answer

_DESCRIPTION = """\
Exact match and F1 of answers to questions about a passage, each the best over a question's
validated answers. Spans are aligned one to one and compared as sets of words, and a span with the
wrong number scores 0.
"""

_INPUTS = """
Args:
    predictions: For each question, a list of strings, empty for no prediction.
    references: For each question, `answer` (a list of strings), `answer_type`, and
        `other_answers`, a list of further answers with those two keys.

Returns:
    `exact_match` and `f1` from 0 to 100, the number of `questions`, and a `breakdown` of the three
    by the type of the closest answer and then by source, which is always "text".
"""

_CITATION = """\
@inproceedings{dua2019drop,
  title = {{DROP}: A Reading Comprehension Benchmark Requiring Discrete Reasoning Over Paragraphs},
  author = {Dua, Dheeru and others},
  booktitle = {NAACL},
  year = {2019},
}
"""


class Drop(evaluate.Metric):
    """Means of `score_answer` over all questions, and over those of each type."""

    def _info(self) -> evaluate.MetricInfo:
        string = datasets.Value("string")
        gold = {"answer": datasets.List(string), "answer_type": string}
        reference = {**gold, "other_answers": datasets.List(gold)}
        return evaluate.MetricInfo(
            description=_DESCRIPTION,
            citation=_CITATION,
            inputs_description=_INPUTS,
            features=datasets.Features(predictions=datasets.List(string), references=reference),
        )

    def _compute(
        self, predictions: Sequence[Sequence[str]], references: Sequence[Mapping[str, Any]]
    ) -> dict[str, Any]:
        scores = [score_answer(*pair) for pair in zip(predictions, references, strict=True)]
        return summarize(
            [{"exact_match": score.exact_match, "f1": score.f1} for score in scores],
            [(score.answer_type, "text") for score in scores],
        )
