"""The TAT-QA metric as an `evaluate` module."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

import datasets
import evaluate

from .scoring import Score, score_answer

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
        scores = []
        groups: dict[tuple[str, str], list[Score]] = defaultdict(list)
        for prediction, reference in zip(predictions, references, strict=True):
            score = score_answer(prediction["answer"], prediction["scale"], reference)
            scores.append(score)
            groups[reference["answer_type"], reference["answer_from"]].append(score)

        breakdown: dict[str, dict[str, Any]] = {}
        for (answer_type, source), group in sorted(groups.items()):
            breakdown.setdefault(answer_type, {})[source] = _summarize(group, "exact_match", "f1")
        return {**_summarize(scores, *Score._fields), "breakdown": breakdown}


def _summarize(scores: Sequence[Score], *names: str) -> dict[str, float]:
    means = {name: round(100 * fmean(getattr(s, name) for s in scores), 2) for name in names}
    return {**means, "questions": len(scores)}
