"""How far a model's answers and scores can be trusted, on a labelled file.

python benchmarks/trust.py tatqa_dataset_dev.json --plot docs/coverage.png
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reghnt import load_examples
from reghnt.generation.tables.tables import mirror
from reghnt.metrics import is_exact
from reghnt_cli.models import load_pipeline

Example = dict[str, Any]


def calibration_error(scores: NDArray[np.float64], right: NDArray[np.float64]) -> float:
    bins = np.minimum((scores * 10).astype(int), 9)
    return float(np.abs(np.bincount(bins, weights=scores - right)).sum() / len(scores))


def plot_coverage(scores: NDArray[np.float64], right: NDArray[np.float64], path: Path) -> None:
    from matplotlib.figure import Figure

    answered = np.arange(1, len(scores) + 1)
    coverage = 100 * answered / len(scores)
    accuracy = 100 * right[np.argsort(-scores)].cumsum() / answered
    figure = Figure(figsize=(6, 3.4), layout="constrained")
    axes = figure.subplots()
    axes.plot(coverage[20:], accuracy[20:])
    for threshold in (0.9, 0.7, 0.5):
        if count := int((scores >= threshold).sum()):
            point = (coverage[count - 1], accuracy[count - 1])
            axes.plot(*point, "o", color="C0")
            axes.annotate(f"score ≥ {threshold}", point, xytext=(6, 6), textcoords="offset points")
    axes.set(xlabel="Questions answered, highest score first (%)", ylabel="Exact match (%)")
    axes.set(xlim=(0, 100), ylim=(min(50, accuracy[-1] - 5), 101))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    figure.savefig(path, dpi=120)


def with_other_documents(examples: Sequence[Example]) -> list[Example]:
    """Each question with the document of the one half the file further on."""
    others = [*examples[len(examples) // 2 :], *examples[: len(examples) // 2]]
    return [{**o, "question": e["question"]} for e, o in zip(examples, others, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default="reghnt-small")
    parser.add_argument("--plot", type=Path, help="where to draw accuracy against coverage")
    args = parser.parse_args()
    qa, examples = load_pipeline(args.model), load_examples(args.data).to_list()

    pairs = list(zip(qa(examples), examples, strict=True))
    scores = np.array([answer["score"] for answer, _ in pairs])
    right = np.array([is_exact(*pair) for pair in pairs], dtype=np.float64)
    print(f"Exact match: {right.mean():.2%} of {len(right):,}")
    print(f"Expected calibration error, 10 bins: {calibration_error(scores, right):.3f}")
    for threshold in (0.9, 0.5):
        sure = scores >= threshold
        print(f"Score of {threshold} or more: {sure.mean():.1%}, {right[sure].mean():.1%} right")
    if args.plot:
        plot_coverage(scores, right, args.plot)

    low = np.mean([answer["score"] < 0.5 for answer in qa(with_other_documents(examples))])
    print(f"Score under 0.5 when asked of another document: {low:.1%}")

    computed = [
        (answer["value"], {**example, "table": table})
        for answer, example in pairs
        if answer["type"] == "arithmetic" and (table := mirror(example["table"]))
    ]
    if not computed:  # There are no tables.
        return
    again = qa([example for _, example in computed])
    changed = [
        new["value"] is None or not np.isclose(new["value"], old)
        for (old, _), new in zip(computed, again, strict=True)
    ]
    print(f"Computed answers changed by reversed years: {np.mean(changed):.1%} of {len(changed)}")


if __name__ == "__main__":
    main()
