"""Time and memory for one question on a long CSV file, from the file to the answer.

    python benchmarks/large_table.py

Each size runs in a fresh process, with the model loaded and nothing else cached. The question is
about the last row.
"""

import csv
import random
import string
import tempfile
import time
from pathlib import Path

from measuring import in_fresh_process, peak_megabytes

from reghnt_cli.models import load_pipeline

SIZES = (5_000, 15_000, 50_000)
YEARS = range(2018, 2025)


def write_table(path: Path, rows: int) -> tuple[str, int]:
    """Write a table with a different name in each row. Return a question and its answer."""
    rng = random.Random(0)
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Customer", *YEARS])
        for _ in range(rows):
            name = "".join(rng.choices(string.ascii_lowercase, k=8)).title() + " Ltd"
            figures = [rng.randint(100, 999_999) for _ in YEARS]
            writer.writerow([name, *(f"{figure:,}" for figure in figures)])
    return f"What was the change for {name} from 2023 to 2024?", figures[-1] - figures[-2]


def measure(rows: int) -> str:
    qa = load_pipeline("reghnt-small")
    qa(question="What were sales?", table=[["", "2024"], ["Sales", "1"]])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        question, expected = write_table(path, rows)
        before, start = peak_megabytes(), time.perf_counter()
        answer = qa(question=question, table=path)
        seconds = time.perf_counter() - start
    peak, right = peak_megabytes(), "yes" if answer["value"] == expected else "no"
    return f"| {rows:,} | {seconds:.2f} | {peak:,.0f} | {peak - before:,.0f} | {right} |"


if __name__ == "__main__":
    print("| Rows | Seconds | Peak MB | MB for the table | Right |\n|---|---|---|---|---|")
    for size in SIZES:
        print(in_fresh_process(measure, size), flush=True)
