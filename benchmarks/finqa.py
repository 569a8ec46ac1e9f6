"""Execution accuracy on FinQA: the answer's value equals the gold program's to five decimals.

    python benchmarks/finqa.py dev.json
    python benchmarks/finqa.py train.json dev.json --reports folder_of_pdfs

With --reports, only the questions on those reports are asked, of their own page and of the whole
file. `ADI_2009.pdf` is the report of the questions whose ids begin `ADI/2009/`.

Percentages on both sides count as hundredths, and other scales are ignored, as FinQA has none.
Its yes/no questions count as wrong.
"""

import argparse
from pathlib import Path
from typing import Any

from reghnt import load_examples, read_document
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


def report(name: str, answers: list[Any], examples: list[Any]) -> None:
    right = sum(map(is_right, answers, examples))
    print(f"{name}: {right:,} of {len(examples):,} ({right / len(examples):.1%})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="+")
    parser.add_argument("--reports", type=Path)
    parser.add_argument("--model", default="reghnt-small")
    args = parser.parse_args()
    qa = load_pipeline(args.model)
    examples = [example for path in args.data for example in load_examples(path).to_list()]
    if args.reports:
        asked, answers = [], []
        for path in sorted(args.reports.glob("*.pdf")):
            own = [e for e in examples if e["id"].startswith(f"{path.stem.replace('_', '/')}/")]
            asked += own
            answers += qa([e["question"] for e in own], document=read_document(path))
        report("Of the whole report", answers, examples := asked)
    report("Execution accuracy", qa(examples), examples)
