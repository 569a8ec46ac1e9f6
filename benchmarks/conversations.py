"""Accuracy in conversations, with the model's own earlier answers as history.

    python benchmarks/conversations.py cases conversations.jsonl --files folder_of_files
    python benchmarks/conversations.py convfinqa convfinqa/dev.json.gz
    python benchmarks/conversations.py pacific pacific/validation.json.gz

A case has a `file` and `turns`, each of which is a case of cases.py. ConvFinQA is scored by
execution accuracy, as in finqa.py. PACIFIC is scored by TAT-QA's exact match, without the turns
that ask for a clarification or give one.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from cases import holds

from processing_reghnt.text.numerals import parse_number
from reghnt.data import tatqa
from reghnt.data.convfinqa import load_turns
from reghnt.data.files import read_entries
from reghnt.metrics import is_exact
from reghnt_cli.models import load_pipeline

SURE = 0.9
Record = dict[str, Any]


class Talk(NamedTuple):
    inputs: Record
    turns: list[tuple[str, Callable[[Record], bool]]]  # each question, and the test of its answer


def cases(path: Path, files: Path) -> Iterator[Talk]:
    for _, case in read_entries(path):
        turns = [(turn["question"], partial(holds, turn)) for turn in case["turns"]]
        yield Talk({"document": files / case["file"]}, [*turns])


def _executes_to(gold: str, answer: Record) -> bool:
    if answer["value"] is None or not (number := parse_number(gold)):
        return answer["answer"] == gold
    # ConvFinQA marks no scale: a percentage that a program works out is a fraction there.
    values = [answer["value"], *[answer["value"] / 100] * (answer["scale"] == "percent")]
    return any(round(value, 5) == round(number.value, 5) for value in values)


def convfinqa(path: Path, files: Path) -> Iterator[Talk]:
    talks: list[Talk] = []
    for row in load_turns(str(path)):
        if not row["history"]:
            talks.append(Talk({"table": row["table"], "text": row["text"]}, []))
        talks[-1].turns.append((row["question"], partial(_executes_to, row["answer"][0])))
    return iter(talks)


def pacific(path: Path, files: Path) -> Iterator[Talk]:
    for _, record in read_entries(path):
        table, text = tatqa.read_document(record)
        asked = record["questions"]
        plain = [
            vars(tatqa.read_question(turn, table, text))
            for before, turn in zip([Record(), *asked], asked, strict=False)
            if not (turn["req_clari"] or before.get("req_clari"))
        ]
        turns = [(row["question"], partial(is_exact, example=row)) for row in plain]
        yield Talk({"table": table, "text": text}, [*turns])


def main() -> None:
    benchmarks = {load.__name__: load for load in (cases, convfinqa, pacific)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("data", type=Path)
    parser.add_argument("--files", type=Path, default=Path())
    parser.add_argument("--model", default="reghnt-small")
    parser.add_argument("--limit", type=int, help="score only the first so many conversations")
    parser.add_argument("--show", action="store_true", help="print every turn")
    args = parser.parse_args()
    qa, marks = load_pipeline(args.model), defaultdict(list)
    for inputs, turns in islice(benchmarks[args.benchmark](args.data, args.files), args.limit):
        talk = qa.conversation(**inputs)
        for number, (question, test) in enumerate(turns):
            is_right = test(answer := talk.ask(question))
            kinds = ["All turns", "Later turns" if number else "First turns"]
            for kind in kinds + [f"Scored {SURE} or more"] * (answer["score"] >= SURE):
                marks[kind].append(is_right)
            if args.show:
                found = f"{answer['answer']} [{answer['expression']}] {answer['score']:.2f}"
                print(f"{'ok   ' if is_right else 'WRONG'} {number + 1} {question} -> {found}")
    for kind, some in marks.items():
        print(f"{kind}: {sum(some):,} of {len(some):,} ({sum(some) / len(some):.1%})")


if __name__ == "__main__":
    main()
