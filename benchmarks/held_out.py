"""Accuracy on generated questions whose wordings and themes were kept out of training.

python benchmarks/held_out.py [--count 1000] [--conversations] [--misses]
"""

import argparse
from collections import defaultdict
from itertools import islice
from tempfile import TemporaryDirectory

from transformers import TrainingArguments

from reghnt import QATrainer
from reghnt.generation.conversations import conversation_turns
from reghnt.generation.questions import sheet_questions
from reghnt.metrics import is_exact
from reghnt.training.dataset import GraphDataset
from reghnt_cli.models import load_pipeline

UNSURE = 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", default="reghnt-small")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--conversations", action="store_true", help="after right earlier turns")
    parser.add_argument("--misses", action="store_true", help="list the wrong answers")
    args = parser.parse_args()
    qa, generate = load_pipeline(args.model), sheet_questions
    if args.conversations:
        generate = conversation_turns
    data = GraphDataset(islice(generate(0, held_out=True), args.count), qa.processor)
    with TemporaryDirectory() as folder:
        quiet = TrainingArguments(folder, disable_tqdm=True, dataloader_pin_memory=False)
        answers = QATrainer(qa.model, quiet, processing_class=qa.processor).answer(data)
    marks = defaultdict(list)
    for example, answer in zip(data.references, answers, strict=True):
        if example["answer_type"] == "none":
            marks[f"Unanswerable, and scored under {UNSURE}"].append(answer["score"] < UNSURE)
            continue
        is_right = is_exact(answer, example)
        marks["Answerable, and right"].append(is_right)
        marks[f"  {example['kind']}"].append(is_right)
        if args.misses and not is_right:
            found = f"{answer['answer']} [{answer['expression']}]"
            print(f"{example['question']} -> {found}, not {example['program']}")
    for name, some in sorted(marks.items()):
        print(f"{name}: {sum(some)} of {len(some)} ({sum(some) / len(some):.1%})")


if __name__ == "__main__":
    main()
