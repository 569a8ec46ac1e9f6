"""Whether a choice between two things survives asking it the other way round.

    python benchmarks/ncbert_consistency.py drop_validation.json

The questions are those that offer two options, of which the right answer is one. With "A or B" as
"B or A" the model must choose the same thing, and with "more" as "fewer" the other. An answer that
is neither option counts as inconsistent.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from processing_reghnt.ncbert.options import chosen_option
from processing_reghnt.request import read_question
from reghnt import load_examples
from reghnt.generation.prose.swaps import swaps
from reghnt_cli.models import load_pipeline


def option_of(question: str, answer: str) -> int | None:
    return chosen_option(read_question(question, prose=True), answer)


def main(flags: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default="ncbert-small")
    args = parser.parse_args(flags)
    qa, outcomes = load_pipeline(args.model), defaultdict(list)
    for example in load_examples(args.data):
        question, gold = example["question"], example["answer"]
        turned = list(swaps(question))
        if not turned or len(gold) != 1 or (right := option_of(question, gold[0])) is None:
            continue
        questions = [question, *(swap.question for swap in turned)]
        answers = qa(question=questions, text=example["text"], entities=example["entities"])
        first, *others = map(option_of, questions, (answer["answer"] for answer in answers))
        outcomes["The right option is chosen"].append(first == right)
        for swap, other in zip(turned, others, strict=True):
            # Either way, the option in the other place must now win.
            outcomes[f"Consistent with its {swap.kind} reversed"].append({first, other} == {0, 1})
    for name, found in outcomes.items():
        print(f"{name}: {fmean(found):.1%} of {len(found)}")


if __name__ == "__main__":
    main()
