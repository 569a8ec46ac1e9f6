"""Train RegHNT, or fine-tune a checkpoint on your own questions.

    python examples/train_reghnt.py examples/recipes/reghnt-small.yaml
    python examples/train_reghnt.py --model reghnt-small --train_file mine.jsonl --output_dir out

A recipe is a YAML file of the flags that --help lists. Flags given after it win. Its `stages`,
if it has any, run in turn, each from the one before. A run that was stopped goes on from
its last checkpoint when the same command is given again.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from processing_reghnt.base import Example
from processing_reghnt.errors import InputError
from reghnt import RegHNTForTableTextQA, load_examples
from reghnt.generation.tables import generate_examples
from reghnt.training.arguments import DataArguments, option
from reghnt.training.script import Script


@dataclass
class TableData(DataArguments):
    finqa_file: str | None = option(None, "FinQA's training file, to train on as well.")
    generated_questions: int = option(0, "How many questions to write from templates.")
    mirrored_questions: int = option(0, "How many to repeat with the year columns reversed.")

    def __post_init__(self) -> None:
        if self.finqa_file and not Path(self.finqa_file).is_file():
            raise InputError(f"{self.finqa_file}: no such file. Save FinQA's train.json there.")

    def further_examples(self, examples: Sequence[Example], seed: int) -> list[Example]:
        further = generate_examples(
            examples,
            questions=self.generated_questions,
            mirrored=self.mirrored_questions,
            mismatched=self.mismatched_questions,
            seed=seed,
        )
        if self.finqa_file:
            # FinQA marks percentages, but does not say whether an amount is in millions.
            further += [e | {"scale": e["scale"] or None} for e in load_examples(self.finqa_file)]
        return further


script = Script(RegHNTForTableTextQA, TableData)

if __name__ == "__main__":
    script.main()
