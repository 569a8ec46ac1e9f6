"""Train RegHNT, or fine-tune a checkpoint on your own questions.

    python examples/train_reghnt.py examples/recipes/reghnt-small.yaml
    python examples/train_reghnt.py --model reghnt-small --train_file mine.jsonl --output_dir out

A recipe is a YAML file of the flags that --help lists. Flags given after it win. Its `stages`,
if it has any, run in turn, each from the one before. A run that was stopped goes on from
its last checkpoint when the same command is given again.
"""

from dataclasses import dataclass
from typing import Any

from reghnt import RegHNTForTableTextQA
from reghnt.training.arguments import DataArguments, option
from reghnt.training.script import Script


@dataclass
class TableData(DataArguments):
    counts = DataArguments.counts | {
        "templates": "generated_questions",
        "mirrored": "mirrored_questions",
    }

    finqa_file: str | None = option(None, "FinQA's training file, to train on as well.")
    generated_questions: int = option(0, "How many questions to write from templates.")
    mirrored_questions: int = option(0, "How many to repeat with the year columns reversed.")

    def implied(self) -> list[dict[str, Any]]:
        finqa = {"name": "finqa", "path": self.finqa_file or ""}
        return [*super().implied(), finqa]


script = Script(RegHNTForTableTextQA, TableData)

if __name__ == "__main__":
    script.main()
