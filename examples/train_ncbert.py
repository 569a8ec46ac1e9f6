"""Train NC-BERT, or fine-tune a checkpoint on your own questions.

    python examples/train_ncbert.py examples/recipes/ncbert-small.yaml
    python examples/train_ncbert.py --model ncbert-small --train_file mine.jsonl --output_dir out

Recipes, stages and going on after a stop work as in train_reghnt.py.
"""

from dataclasses import dataclass

from reghnt import NCBertForNumericalQA
from reghnt.training.arguments import DataArguments, option
from reghnt.training.script import Script


@dataclass
class TextData(DataArguments):
    counts = DataArguments.counts | {
        "numeric": "numeric_questions",
        "textual": "textual_questions",
        "passages": "passage_questions",
        "stories": "story_questions",
        "swapped": "swapped_questions",
    }

    numeric_questions: int = option(0, "How many of GenBERT's numeric examples to generate.")
    textual_questions: int = option(0, "How many of its textual examples.")
    passage_questions: int = option(0, "How many to write from templates on the given passages.")
    story_questions: int = option(0, "How many about invented statistics, games and histories.")
    swapped_questions: int = option(0, 'How many given "A or B" questions to turn round.')


script = Script(NCBertForNumericalQA, TextData)

if __name__ == "__main__":
    script.main()
