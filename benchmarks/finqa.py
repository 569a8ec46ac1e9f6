"""Execution accuracy on FinQA: the answer's value equals the gold program's to five decimals.

    python benchmarks/finqa.py dev.json

Percentages on both sides count as hundredths, and other scales are ignored, as FinQA has none.
Its yes/no questions count as wrong.
"""

import argparse
from pathlib import Path
from typing import Any

from reghnt import load_examples
from reghnt_cli.models import load_pipeline


def as_fraction(value: float | str, scale: str) -> float:
    return round(float(value) / (100 if scale == "percent" else 1), 5)


def is_right(answer: dict[str, Any], example: dict[str, Any]) -> bool:
    if answer["value"] is None or example["answer_type"] != "arithmetic":
        return False
    gold = as_fraction(example["answer"][0], example["scale"])
    return as_fraction(answer["value"], answer["scale"]) == gold


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="+")
    parser.add_argument("--model", default="reghnt-small")
    args = parser.parse_args()
    examples = [example for path in args.data for example in load_examples(path).to_list()]
    right = sum(map(is_right, load_pipeline(args.model)(examples), examples))
    print(f"Execution accuracy: {right:,} of {len(examples):,} ({right / len(examples):.1%})")
