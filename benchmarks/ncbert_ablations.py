"""The poster's ablation on a frozen encoder: one run of equal length for each row.

    python benchmarks/ncbert_ablations.py drop_train.json drop_validation.json

Every run has the extra layer, since with separate encoding the question meets the text there. The
models are saved under --output, for examples/probe_numbers.py. The default size is a quick one, at
which the base model has not learned the task: raise --questions, --generated and --epochs. Or give
--model, and every row goes on from that checkpoint, with its heads and the row's channels.
"""

import argparse
import random
from pathlib import Path
from typing import Any

import torch
from measuring import ENCODER, short_run
from transformers import AutoTokenizer, set_seed

import reghnt
from reghnt.generation.prose import numeric_examples, textual_examples
from reghnt.metrics import evaluate_predictions, to_prediction
from reghnt.registry import resolve

_SPANS = {"program_head": False, "max_answer_tokens": 6}
_BASE = _SPANS | {"entity_channel": False, "type_channel": False, "dice_weight": 0.0}
_DECODER = {"decoder_channel": True, "decoder_channel_layers": 1}
VARIANTS: dict[str, dict[str, Any]] = {
    "base": _BASE,
    "entity": _BASE | {"entity_channel": True},
    "type": _BASE | {"type_channel": True},
    "decoder": _BASE | _DECODER,
    "nc-mask": _SPANS | {"dice_weight": 0.0},
    "nc-mask-dice": _SPANS,
    "three-channels": _SPANS | _DECODER | {"dice_weight": 0.0},
    "three-channels-dice": _SPANS | _DECODER,
    "program-head": _SPANS | {"program_head": True},
}


def start(args: argparse.Namespace, variant: dict[str, Any]) -> tuple[Any, Any]:
    """The model and the processor that a row begins with."""
    settings = {"max_text_words": args.text_words}
    if args.model:
        source = resolve(args.model)
        channels = {name: value for name, value in variant.items() if name not in _SPANS}
        model = reghnt.NCBertForNumericalQA.from_pretrained(source, **channels)
        return model, reghnt.NCBertProcessor.from_pretrained(source, **settings)
    model = reghnt.NCBertForNumericalQA.from_encoder_pretrained(args.encoder, **variant)
    tokenizer = AutoTokenizer.from_pretrained(args.encoder)
    return model, reghnt.NCBertProcessor.for_config(model.config, tokenizer, **settings)


def main(flags: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", type=Path)
    parser.add_argument("validation", type=Path)
    parser.add_argument("--output", type=Path, default=Path("runs/ablations"))
    parser.add_argument("--states", type=Path, default=Path("runs/_encoder_states"))
    parser.add_argument("--encoder", default=ENCODER)
    parser.add_argument("--model", help="a checkpoint to go on from, in the place of --encoder")
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--questions", type=int, default=3000, help="of the training file")
    parser.add_argument("--generated", type=int, default=0, help="of each of GenBERT's two kinds")
    parser.add_argument("--epochs", type=float, default=1)
    parser.add_argument("--learning-rate", type=float, default=2e-3)
    parser.add_argument("--text-words", type=int, default=100)
    args = parser.parse_args(flags)
    torch.set_flush_denormal(True)
    train = reghnt.load_examples(args.train).to_list()
    chosen = random.Random(0).sample(range(len(train)), min(args.questions, len(train)))
    train = [train[i] for i in sorted(chosen)]
    train += numeric_examples(args.generated, 0) + textual_examples(args.generated, 0)
    validation = reghnt.load_examples(args.validation).to_list()
    print("| | Exact match | F1 | F1 on numbers | F1 on spans |\n|---|--:|--:|--:|--:|")
    for name in args.variants:
        set_seed(0)
        model, processor = start(args, VARIANTS[name])
        run = short_run(model, processor, train, args.states, args.epochs, args.learning_rate)
        with run as trainer:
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
