"""Whether right answers on spreadsheets withstand idle words, and notice a missing figure.

    python benchmarks/perturbations.py cases.jsonl folder_of_files

The cases are those of cases.py. Each that is answered rightly is asked again with a polite phrase,
and with a company's name. Where its first operand is a single cell, it is also asked with that cell
blanked, with its row removed and, if the figure has a period, with its column removed. Whichever of
the two names the period is also counted as "its period removed". The answer may still be right
then, as a profit is that follows from the other rows.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from cases import holds

from processing_reghnt.tables.table import Table
from reghnt import read_table
from reghnt_cli.models import load_pipeline

Rows = list[list[str]]

POLITE = ("Sorry to bother you, but {}", "{} Thanks a lot!", "Good afternoon. {}")
NAMED = ("For Larkspur Holdings: {}", "{} (Larkspur Holdings Ltd)", "At Larkspur Holdings, {}")
UNSURE = 0.5


def without(rows: Rows, evidence: Mapping[str, Any]) -> Iterator[tuple[list[str], Rows]]:
    row, column = evidence["row"], evidence["column"]
    blanked = [list(cells) for cells in rows]
    blanked[row][column] = ""
    yield ["the cell blanked"], blanked
    period, also = evidence.get("period"), ["its period removed"]
    is_of_row = any(f" {period}".endswith(f" {text.strip()}") for text in rows[row])
    yield ["its row removed", *also * is_of_row], rows[:row] + rows[row + 1 :]
    if period:
        narrower = [cells[:column] + cells[column + 1 :] for cells in rows]
        yield ["its column removed", *also * (not is_of_row)], narrower


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cases", type=Path)
    parser.add_argument("files", type=Path)
    parser.add_argument("--model", default="reghnt-small")
    parser.add_argument("--misses", action="store_true", help="list what does not hold")
    args = parser.parse_args()
    qa, marks = load_pipeline(args.model), defaultdict(list)

    def mark(name: str, is_held: bool, question: str, answer: Mapping[str, Any]) -> None:
        marks[name].append(is_held)
        if args.misses and not is_held:
            print(f"{name}: {question} -> {answer['expression']} {answer['score']:.2f}")

    for number, line in enumerate(args.cases.read_text(encoding="utf-8").splitlines()):
        case = json.loads(line)
        table, question = read_table(args.files / case["file"]), case["question"]
        if case.get("unanswerable") or not isinstance(table, Table):
            continue
        rows = [list(cells) for cells in table.rows]
        if not holds(case, answer := qa(question=question, table=rows)):
            continue
        for name, forms in (("a polite phrase", POLITE), ("a company's name", NAMED)):
            again = qa(question=forms[number % len(forms)].format(question), table=rows)
            mark(f"Still right with {name}", holds(case, again), question, again)
        first = answer["evidence"][0]
        if (
            "last_row" not in first
            and "label" in first
            and "where" not in str(answer["expression"])
        ):
            for names, changed in without(rows, first):
                again = qa(question=question, table=changed)
                is_unsure = again["score"] < UNSURE
                is_sound = is_unsure or holds(case, again)
                for name in names:
                    mark(f"Under {UNSURE} with {name}", is_unsure, question, again)
                    marks[f"The same, or still right, with {name}"].append(is_sound)
    for name, some in marks.items():
        print(f"{name}: {sum(some)} of {len(some)} ({sum(some) / len(some):.1%})")


if __name__ == "__main__":
    main()
