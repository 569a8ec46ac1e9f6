"""Accuracy on questions whose wordings and sheets were kept out of training.

    python benchmarks/held_out.py [--count 1000] [--conversations] [--misses]
    python benchmarks/held_out.py --written benchmarks/written [--misses]

The first are generated. The second were written one by one, and those for which no formula could be
written count as wrong. A follow-up comes after right earlier turns.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from transformers import TrainingArguments

from processing_reghnt.base import Example
from reghnt import QATrainer
from reghnt.generation.conversations import conversation_turns
from reghnt.generation.questions import sheet_questions
from reghnt.generation.questions.speaker import Speaker
from reghnt.generation.questions.templates import Wordings
from reghnt.generation.written import as_written, read_folder
from reghnt.metrics import is_exact
from reghnt.training.dataset import GraphDataset
from reghnt_cli.models import load_pipeline

UNSURE, SURE = 0.5, 0.9
NO_FORMULA = "without a formula"


def written_examples(folder: Path) -> Iterator[Example]:
    wordings = Wordings.load()
    for written in read_folder(folder):
        speaker = Speaker(random.Random(0), wordings, written.sheet)
        for question in written.questions:
            kind = "follow-ups" if question.before else "single questions"
            kind = NO_FORMULA if question.programs is None else kind
            yield {**as_written(speaker, question), "kind": kind}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", default="reghnt-small")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--conversations", action="store_true", help="after right earlier turns")
    parser.add_argument("--written", type=Path, help="a folder of sheets with their questions")
    parser.add_argument("--misses", action="store_true", help="list the wrong answers")
    args = parser.parse_args()
    qa, generate = load_pipeline(args.model), sheet_questions
    if args.conversations:
        generate = conversation_turns
    generated = islice(generate(0, held_out=True), args.count)
    data = GraphDataset(written_examples(args.written) if args.written else generated, qa.processor)
    with TemporaryDirectory() as folder:
        quiet = TrainingArguments(folder, disable_tqdm=True, dataloader_pin_memory=False)
        answers = QATrainer(qa.model, quiet, processing_class=qa.processor).answer(data)
    marks = defaultdict(list)
    for example, answer in zip(data.references, answers, strict=True):
        score, has_answer = answer["score"], example["answer_type"] != "none"
        is_answerable = has_answer or example["kind"] == NO_FORMULA
        is_right = has_answer and is_exact(answer, example)
        holds = is_right if is_answerable else score < UNSURE
        if is_answerable:
            marks["Answerable, and right"].append(is_right)
            marks[f"  {example['kind']}"].append(is_right)
        else:
            marks[f"Unanswerable, and scored under {UNSURE}"].append(holds)
        marks[f"Scored {SURE} or more"].append(score >= SURE)
        if score >= SURE:
            marks[f"Scored {SURE} or more, and right"].append(is_right)
        if args.misses and not holds:
            found = f"{answer['answer']} [{answer['expression']}] {score:.2f}"
            print(f"{example['question']} -> {found}, not {example.get('program')}")
    for name, some in sorted(marks.items()):
        print(f"{name}: {sum(some)} of {len(some)} ({sum(some) / len(some):.1%})")


if __name__ == "__main__":
    main()
