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


def is_right(answer: dict[str, Any], example: dict[str, Any]) -> bool:
    if answer["value"] is None or example["answer_type"] != "arithmetic":
        return False
    given, gold = (
        round(float(value) / (100 if scale == "percent" else 1), 5)
        for value, scale in (
            (answer["value"], answer["scale"]),
            (example["answer"][0], example["scale"]),
        )
    )
    return given == gold


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default="reghnt-small")
    args = parser.parse_args()
    examples = load_examples(args.data).to_list()
    right = sum(map(is_right, load_pipeline(args.model)(examples), examples))
    print(f"Execution accuracy: {right / len(examples):.1%} of {len(examples):,}")
