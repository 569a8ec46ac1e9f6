"""Accuracy on questions about files as they were published.

    python benchmarks/real_files.py cases.jsonl folder_of_files

A case has `file`, `question`, `scale`, and `value` or `spans`. It holds when the scale is equal,
and the value matches to two decimals or each span occurs in the answer.
"""

import argparse
import json
from pathlib import Path
from typing import Any

from reghnt_cli.models import load_pipeline


def holds(case: dict[str, Any], answer: dict[str, Any]) -> bool:
    if answer["scale"] != case["scale"]:
        return False
    if "spans" in case:
        return all(span in answer["answer"] for span in case["spans"])
    return answer["value"] is not None and round(answer["value"], 2) == round(case["value"], 2)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("files", type=Path)
    parser.add_argument("--model", default="reghnt-small")
    args = parser.parse_args()
    cases = [json.loads(line) for line in args.cases.read_text(encoding="utf-8").splitlines()]
    answers = load_pipeline(args.model)([{**c, "table": args.files / c["file"]} for c in cases])
    missed = [(c, a) for c, a in zip(cases, answers, strict=True) if not holds(c, a)]
    for case, answer in missed:
        print(f"{case['question']} -> {answer['answer']} (score {answer['score']:.2f})")
    print(f"{len(cases) - len(missed)} of {len(cases)} right")
