"""Train NC-BERT, or fine-tune a checkpoint on your own questions.

    python examples/train_ncbert.py examples/recipes/ncbert-small.yaml
    python examples/train_ncbert.py --model ncbert-small --train_file mine.jsonl --output_dir out

Recipes, stages and going on after a stop work as in train_reghnt.py.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from processing_reghnt.base import Example
from reghnt import NCBertForNumericalQA
from reghnt.generation.prose import numeric_examples, passage_examples, textual_examples
from reghnt.generation.tables import generate_examples
from reghnt.training.arguments import DataArguments, option
from reghnt.training.script import Script


@dataclass
class TextData(DataArguments):
    numeric_questions: int = option(0, "How many of GenBERT's numeric examples to generate.")
    textual_questions: int = option(0, "How many of its textual examples.")
    passage_questions: int = option(0, "How many to write from templates on the given passages.")

    def further_examples(self, examples: Sequence[Example], seed: int) -> list[Example]:
        mismatched = self.mismatched_questions
        return [
            *numeric_examples(self.numeric_questions, seed),
            *textual_examples(self.textual_questions, seed),
            *passage_examples(examples, self.passage_questions, seed),
            *generate_examples(examples, questions=0, mirrored=0, mismatched=mismatched, seed=seed),
        ]


script = Script(NCBertForNumericalQA, TextData)

if __name__ == "__main__":
    script.main()
