"""What fine-tuning on fifty questions in a house vocabulary gains, and how long it takes.

    python benchmarks/fine_tuning.py out
    reghnt evaluate tatqa_dataset_dev.json --model out/model

It makes up two years' management accounts, and a house name for each line that has no word of its
label. It trains on fifty questions about one year, and asks fifty others about the next.
"""

import argparse
import csv
import random
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from reghnt import load_examples
from reghnt.metrics import is_exact
from reghnt_cli.models import load_pipeline

EXAMPLES = Path(__file__).parents[1] / "examples"
HOUSE_NAMES = {
    "Subscription revenue": "the drip",
    "Installation fees": "day-one money",
    "Hardware sales": "tin",
    "Salaries": "bodies",
    "Office rent": "the roof",
    "Advertising": "noise",
    "Hosting": "the hum",
    "Travel": "miles",
}
QUARTERS = ("Q1", "Q2", "Q3", "Q4")
WORDINGS = {
    "figure": ("What was {x} in {q}?", "{x} for {q}", "How much was {x} in {q}?"),
    "change": ("What was the change in {x} from {p} to {q}?", "How did {x} move, {p} to {q}?"),
    "total": ("What was {x} over the whole year?", "Total of {x} across all quarters"),
}


def write_csv(path: Path, rows: list[Any]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return path


def questions(folder: Path, year: int, count: int = 50) -> Path:
    """A year's accounts, with their lines in an order of their own, and questions about them."""
    rng, periods = random.Random(year), [f"{quarter} {year}" for quarter in QUARTERS]
    labels = rng.sample([*HOUSE_NAMES], len(HOUSE_NAMES))
    figures = {label: rng.sample(range(1000, 9000), len(periods)) for label in labels}
    rows = [["", *periods], *([label, *figures[label]] for label in labels)]
    accounts, asked = write_csv(folder / f"accounts-{year}.csv", rows), dict[str, int]()
    while len(asked) < count:
        label = labels[len(asked) % len(labels)]
        kind, now = rng.choice(("figure", "figure", "change", "total")), rng.randrange(1, 4)
        own, slots = figures[label], {"p": periods[now - 1], "q": periods[now]}
        answers = {"figure": own[now], "change": own[now] - own[now - 1], "total": sum(own)}
        asked[rng.choice(WORDINGS[kind]).format(x=HOUSE_NAMES[label], **slots)] = answers[kind]
    records = [(question, answer, accounts.name) for question, answer in asked.items()]
    return write_csv(folder / f"questions-{year}.csv", [("Question", "Answer", "File"), *records])


def count_right(model: str, path: Path) -> str:
    examples = load_examples(path).to_list()
    return f"{sum(map(is_exact, load_pipeline(model)(examples), examples))} of {len(examples)}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", default="reghnt-small")
    args, flags = parser.parse_known_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    taught, others = questions(args.folder, 2023), questions(args.folder, 2024)
    tuned = str(args.folder / "model")
    flags += ["--model", args.model, "--train_file", str(taught), "--output_dir", tuned]
    start, recipe = time.perf_counter(), EXAMPLES / "recipes/fine-tune.yaml"
    subprocess.run([sys.executable, EXAMPLES / "train_reghnt.py", recipe, *flags], check=True)
    print(f"Fine-tuning took {time.perf_counter() - start:.0f} s")
    print(f"Right before: {count_right(args.model, others)}")
    print(f"Right after: {count_right(tuned, others)}")
