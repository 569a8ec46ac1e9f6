"""`reghnt extract` on some reports and on ten copies of each: its answers, reads and memory.

    python benchmarks/extraction.py filings/*.html.gz

Gzipped files are unpacked first. Each job runs in a fresh process and writes a workbook. Its
answers are compared with those of the pipeline, which is asked one question at a time.
"""

import argparse
import gzip
import math
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

import openpyxl
from measuring import in_fresh_process, peak_megabytes

COPIES = 10
QUESTIONS = [
    *("How much revenue did the company make?", "What was net income in the latest period?"),
    *("By what percentage did operating income change?", "What were diluted earnings per share?"),
    *("How much cash did operating activities provide?", "What was the effective tax rate?"),
    *("What do total assets come to?", "What was the net margin?", "Did income taxes go up?"),
    "How much was spent on repurchasing shares?",
]

Found = dict[tuple[str, str], tuple[Any, ...]]  # by a file's name and a question; the score is last


def write_copies(paths: list[Path], folder: Path) -> None:
    for number in range(COPIES):
        (copy := folder / str(number)).mkdir(parents=True)
        for path in paths:
            data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
            (copy / path.name.removesuffix(".gz")).write_bytes(data)


def ask(folder: Path) -> Found:
    from reghnt import read_document
    from reghnt.outputs.cells import cite, in_ones
    from reghnt_cli.models import load_pipeline

    qa, found = load_pipeline("reghnt-small", "cpu"), Found()
    for path in folder.iterdir():
        document = read_document(path)
        for question in QUESTIONS:
            one = qa(question=question, document=document)
            cells = (cell if cell != "" else None for cell in (in_ones(one), one["expression"]))
            found[path.name, question] = *cells, cite(one) or None, one["score"]
    return found


def extract(folder: Path, questions: Path, output: Path) -> tuple[list[int], float, float]:
    """How often each file was opened, the seconds of CPU time, and the peak memory."""
    from reghnt_cli.app import app

    opened: Counter[str] = Counter()
    sys.addaudithook(lambda event, args: opened.update([str(args[0])]) if event == "open" else None)
    options = "--questions", questions, "--output", output, "--device", "cpu"
    app(["extract", *map(str, (folder, *options))], standalone_mode=False)
    reads = [opened[str(path)] for path in folder.rglob("*") if path.is_file()]
    return reads, time.process_time(), peak_megabytes()


def count_equal(output: Path, expected: Found) -> int:
    """The answers that have the expected value, expression, source and, to 0.001, score."""
    book = openpyxl.load_workbook(output)
    answers, sources = (
        [dict(zip(header, row, strict=True)) for row in rows]
        for header, *rows in (sheet.values for sheet in book)
    )
    values, equal = {row["file"]: row for row in answers}, 0
    for row in sources:
        found = [values[row["file"]][row["question"]], row["expression"], row["source"]]
        *wanted, score = expected[Path(row["file"]).name, row["question"]]
        if found == wanted and math.isclose(row["score"], score, abs_tol=1e-3):
            equal += 1
        else:
            print(f"{row} is not {wanted}, {score}", file=sys.stderr)
    return equal


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("reports", type=Path, nargs="+")
    args = parser.parse_args()
    print("| Files | Answers equal to `ask`'s | Reads of each file | CPU seconds | Peak MB |")
    print("|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        write_copies(args.reports, reports := Path(scratch, "reports"))
        (questions := Path(scratch, "questions.txt")).write_text("\n".join(QUESTIONS))
        expected = in_fresh_process(ask, reports / "0")
        for folder in (reports / "0", reports):
            output = Path(scratch, f"{folder.name}.xlsx")
            reads, seconds, peak = in_fresh_process(extract, folder, questions, output)
            equal = f"{count_equal(output, expected)} of {len(reads) * len(QUESTIONS)}"
            counts = ", ".join(map(str, sorted(set(reads))))
            print(
                f"| {len(reads)} | {equal} | {counts} | {seconds:.0f} | {peak:,.0f} |", flush=True
            )
