"""Accuracy on HiTab, WikiTableQuestions or TAT-HQA, by kind of question.

    python benchmarks/denotations.py hitab hitab/dev_samples.jsonl.gz
    python benchmarks/denotations.py wtq wtq/dev.jsonl.gz
    python benchmarks/denotations.py tathqa hqa_dev.json.gz

The first two are scored by denotation, and TAT-HQA by TAT-QA's exact match. A question that the
pipeline refuses counts as wrong.
"""

import argparse
import random
from collections import defaultdict
from pathlib import Path
from typing import Any

from processing_reghnt.errors import InputError
from reghnt.data.files import read_entries
from reghnt.data.rows import read_rows
from reghnt.data.tables import Tables
from reghnt.metrics import is_exact
from reghnt.metrics.denotations import has_denotation
from reghnt_cli.models import load_pipeline

SURE = 0.9
Row = dict[str, Any]
Kinds = dict[str, list[str]]  # by question id


def hitab_kinds(path: Path, examples: list[Row]) -> Kinds:
    """The annotators' operation. A look-up under nested headers is also counted by itself."""
    tables, kinds = Tables(path.parent), {}
    for _, record in read_entries(path):
        operation, *others = record["aggregation"]
        kinds[record["id"]] = ["several operations" if others else operation]
        if record["aggregation"] == ["none"]:
            headers = tables.of(record, "table_id")["top_root"]["children"]
            is_nested = any(header["children"] for header in headers)
            kinds[record["id"]] = ["look-up"] + ["look-up under nested headers"] * is_nested
    return kinds


def wtq_kinds(path: Path, examples: list[Row]) -> Kinds:
    """The outermost operator of the program that the question's SQL suggests."""
    roots = {example["id"]: example["program"].partition(" ")[0] for example in examples}
    return {
        id_: [root if root.isalpha() else "look-up" if root else "no program"]
        for id_, root in roots.items()
    }


def tathqa_kinds(path: Path, examples: list[Row]) -> Kinds:
    return {example["id"]: [example["answer_type"]] for example in examples}


BENCHMARKS = {
    "hitab": (hitab_kinds, has_denotation),
    "wtq": (wtq_kinds, has_denotation),
    "tathqa": (tathqa_kinds, is_exact),
}


def share(marks: list[bool]) -> str:
    return f"{sum(marks) / len(marks):.1%}" if marks else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=BENCHMARKS)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default="reghnt-small")
    parser.add_argument("--limit", type=int, help="score a seeded sample of so many questions")
    args = parser.parse_args()
    find_kinds, is_right = BENCHMARKS[args.benchmark]
    examples = list(read_rows(args.data))
    kinds = find_kinds(args.data, examples)
    if args.limit is not None:
        examples = random.Random(0).sample(examples, min(args.limit, len(examples)))
    qa, marks = load_pipeline(args.model), defaultdict(list)
    # Questions on one table follow each other, so that it is encoded once.
    for example in sorted(examples, key=lambda example: example["context"]):
        try:
            answer = qa(**{key: example[key] for key in ("question", "table", "text")})
            mark = is_right(answer, example), answer["score"] >= SURE
        except InputError as error:
            print(f"{example['id']}: {error}")
            mark = False, False
        for kind in ("all", *kinds[example["id"]]):
            marks[kind].append(mark)
    print(f"| Kind | Questions | Right | Scored {SURE} or more | Right of those |")
    print("|---|--:|--:|--:|--:|")
    for kind, some in sorted(marks.items(), key=lambda pair: -len(pair[1])):
        columns = zip(*some, strict=True)
        shares = *map(share, map(list, columns)), share([right for right, sure in some if sure])
        print(f"| {kind} | {len(some):,} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
