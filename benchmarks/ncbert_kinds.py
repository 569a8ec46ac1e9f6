"""Which kinds of DROP question lose the points.

    reghnt predict drop_validation.json --output predictions.json
    python benchmarks/ncbert_kinds.py drop_validation.json predictions.json

A question's kind comes from its right answer and from the cues that the search for labels reads, so
it is approximate, and the same for every model.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

from processing_reghnt.ncbert import cues
from processing_reghnt.ncbert.labels import read_answer, read_count
from processing_reghnt.ncbert.options import find_options
from processing_reghnt.request import read_question
from reghnt import load_examples
from reghnt.metrics import evaluate_predictions

_BY_TYPE = {"multi-span": "Lists", "date": "Dates"}


def kind_of(example: dict[str, Any]) -> str:
    question, answer = example["question"], read_answer(example)
    if answer.type in _BY_TYPE:
        return _BY_TYPE[answer.type]
    if answer.type != "number":
        has_options = len(find_options(read_question(question, prose=True))) > 1
        return "Choices between options" if has_options else "Other spans"
    if cues.duration(question):
        return "Lengths of time"
    return "Other numbers" if read_count(answer, question) is None else "Counts"


def main(flags: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("predictions", type=Path)
    args = parser.parse_args(flags)
    predictions = json.loads(args.predictions.read_bytes())
    examples, kinds = load_examples(args.data).to_list(), defaultdict(list)
    for example in examples:
        kinds[kind_of(example)].append(example)
    print("| | Questions | Exact match | F1 | Points of F1 lost |\n|---|--:|--:|--:|--:|")
    for name, own in [("All", examples), *sorted(kinds.items(), key=lambda item: -len(item[1]))]:
        scores = evaluate_predictions(predictions, own)
        exact, f1 = scores["exact_match"], scores["f1"]
        lost = (100 - f1) * len(own) / len(examples)
        print(f"| {name} | {len(own):,} | {exact:.1f} | {f1:.1f} | {lost:.1f} |")


if __name__ == "__main__":
    main()
