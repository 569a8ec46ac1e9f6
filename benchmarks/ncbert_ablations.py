"""The poster's ablation at a small scale: one short run of equal length for each row.

    python benchmarks/ncbert_ablations.py drop_train.json drop_validation.json

Every run has the extra layer, since with separate encoding the question meets the text there. The
models are saved under --output, for examples/probe_numbers.py.
"""

import argparse
import random
from pathlib import Path
from typing import Any

import torch
from measuring import ENCODER, short_run
from transformers import AutoTokenizer, set_seed

import reghnt
from reghnt.metrics import evaluate_predictions, to_prediction

QUESTIONS, TEXT_WORDS = 3000, 100

_SPANS = {"program_head": False, "max_answer_tokens": 6}
VARIANTS: dict[str, dict[str, Any]] = {
    "base": _SPANS | {"entity_channel": False, "type_channel": False, "dice_weight": 0.0},
    "nc-mask": _SPANS | {"dice_weight": 0.0},
    "nc-mask-dice": _SPANS,
    "program-head": _SPANS | {"program_head": True},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", type=Path)
    parser.add_argument("validation", type=Path)
    parser.add_argument("--output", type=Path, default=Path("runs/ablations"))
    parser.add_argument("--states", type=Path, default=Path("runs/_encoder_states"))
    args = parser.parse_args()
    torch.set_flush_denormal(True)
    train = reghnt.load_examples(args.train).to_list()
    train = [train[i] for i in sorted(random.Random(0).sample(range(len(train)), QUESTIONS))]
    validation = reghnt.load_examples(args.validation).to_list()
    tokenizer = AutoTokenizer.from_pretrained(ENCODER)
    print("| | Exact match | F1 | F1 on numbers | F1 on spans |\n|---|--:|--:|--:|--:|")
    for name, fields in VARIANTS.items():
        set_seed(0)
        model = reghnt.NCBertForNumericalQA.from_encoder_pretrained(ENCODER, **fields)
        processor = reghnt.NCBertProcessor.for_config(
            model.config, tokenizer, max_text_words=TEXT_WORDS
        )
        with short_run(model, processor, train, args.states) as trainer:
            answers = zip(validation, trainer.answer(validation), strict=True)
            trainer.save_model(args.output / name)
        found = {example["id"]: to_prediction(answer, "drop") for example, answer in answers}
        scores = evaluate_predictions(found, validation)
        by_type = [
            part["f1"] for t in ("number", "span") for part in scores["breakdown"][t].values()
        ]
        figures = (f"{figure:.1f}" for figure in (scores["exact_match"], scores["f1"], *by_type))
        print(f"| {name} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
