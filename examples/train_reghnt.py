"""Train RegHNT, or fine-tune a checkpoint on your own questions.

    python examples/train_reghnt.py examples/recipes/reghnt-small.yaml
    python examples/train_reghnt.py --model reghnt-small --train_file mine.jsonl --output_dir out

A recipe is a YAML file of the flags below and those of `TrainingArguments`. Flags given after it
win. Its `stages`, if it has any, run in turn, each from the one before. A run that was stopped
goes on from its last checkpoint when the same command is given again.
"""

import inspect
import logging
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
import yaml
from transformers import AutoTokenizer, TrainingArguments, set_seed

from processing_reghnt.errors import CheckpointError, InputError, reported_as
from processing_reghnt.vocabulary import VOCABULARIES
from reghnt import QATrainer, RegHNTConfig, RegHNTForTableTextQA, RegHNTProcessor, load_examples
from reghnt.registry import resolve
from reghnt.training.calibration import fit_calibration, set_aside
from reghnt.training.generation import generate_examples
from reghnt.training.optimizer import build_optimizer
from reghnt.training.recipe import Stage, check_names, parse_stage, read_stages

logger = logging.getLogger("train_reghnt")

# Uploads during training would be of an uncalibrated model, with the arguments in a pickle.
DEFAULTS = {"hub_strategy": "end"}
# The stock rate is meant for large encoders, and hardly moves the small modules above ours.
WITHOUT_RECIPE = {
    "learning_rate": 3e-4,
    "warmup_steps": 0.06,
    "num_train_epochs": 8,
    "save_total_limit": 2,
}


def option(default: Any, help: str) -> Any:
    return field(default=default, metadata={"help": help})


@dataclass
class ModelArguments:
    model: str | None = option(None, "The checkpoint to go on from: a name, folder or Hub id.")
    encoder: str | None = option(None, "Without --model: the pretrained encoder to start from.")
    encoder_revision: str | None = option(None, "Its revision.")
    config: str = option("{}", "RegHNTConfig fields to set, in YAML: '{dropout: 0.2}'.")
    processor: str = option("{}", "RegHNTProcessor arguments to set, in YAML.")
    encoder_learning_rate: float = option(1e-5, "The encoder's, where it is trained.")
    encoder_weight_decay: float = option(0.01, "The encoder's, where it is trained.")
    muon: bool = option(False, "Train the matrices outside the encoder with Muon, not AdamW.")
    export_dir: str | None = option(None, "Also save only the trained tensors here, in fp16.")


@dataclass
class DataArguments:
    train_file: str | None = option(None, "A JSONL, TAT-QA or FinQA file.")
    validation_file: str | None = option(None, "The same, for evaluation.")
    dataset_name: str | None = option(None, "Without files: a Hub dataset or folder of TAT-QA.")
    finqa_file: str | None = option(None, "FinQA's training file, to train on as well.")
    max_train_samples: int | None = option(None, "Use only the first so many, for a trial.")
    max_eval_samples: int | None = option(None, "The same, for evaluation.")
    generated_questions: int = option(0, "How many questions to write from templates.")
    mirrored_questions: int = option(0, "How many to repeat with the year columns reversed.")
    mismatched_questions: int = option(0, "How many to ask of a document without the answer.")
    calibration_share: float = option(0.0, "The share of documents set aside to fit `score`.")
    states_dir: str | None = option(None, "Where to keep the states of a frozen encoder.")


def parse(stage: Stage, flags: list[str]) -> list[Any]:
    classes = (ModelArguments, DataArguments, TrainingArguments)
    model_args, data, args = parse_stage(DEFAULTS | stage, flags, classes)
    check_names(yaml.safe_load(model_args.config), RegHNTConfig.__annotations__, "config")
    settings = inspect.signature(RegHNTProcessor).parameters
    check_names(yaml.safe_load(model_args.processor), settings, "processor")
    has_other_encoder = model_args.encoder != stage.get("encoder")
    if has_other_encoder and model_args.encoder_revision == stage.get("encoder_revision"):
        model_args.encoder_revision = None  # It is a revision of the recipe's encoder.
    return [model_args, data, args]


def load_model(args: ModelArguments) -> tuple[RegHNTForTableTextQA, RegHNTProcessor]:
    fields, settings = yaml.safe_load(args.config), yaml.safe_load(args.processor)
    if args.model:
        source = resolve(args.model)
        model = RegHNTForTableTextQA.from_pretrained(source, **fields)
        return model, RegHNTProcessor.from_pretrained(source, **settings)
    if not args.encoder:
        raise InputError("Give a recipe, --model or --encoder.")
    with reported_as(f"No model can be built on {args.encoder}"):
        model = RegHNTForTableTextQA.from_encoder_pretrained(
            args.encoder, args.encoder_revision, **fields
        )
        tokenizer = AutoTokenizer.from_pretrained(args.encoder, revision=model.config.base_revision)
        names = {name: getattr(model.config, name) for name in VOCABULARIES}
        return model, RegHNTProcessor(tokenizer, **names | settings)


def last_checkpoint(folder: str) -> str | None:
    """The latest one that was written to its end, where the Trainer writes its state."""
    whole = (str(path.parent) for path in Path(folder).glob("checkpoint-*/trainer_state.json"))
    return max(whole, key=lambda name: int(name.rpartition("-")[2]), default=None)


def load_split(file: str | None, dataset: str | None, split: str, limit: int | None) -> list[Any]:
    if file:
        return load_examples(file).to_list()[:limit]
    return load_examples(dataset, split=split).to_list()[:limit] if dataset else []


def train(model_args: ModelArguments, data: DataArguments, args: TrainingArguments) -> None:
    set_seed(args.seed)
    examples = load_split(data.train_file, data.dataset_name, "train", data.max_train_samples)
    if not examples:
        raise InputError("Give --train_file or --dataset_name.")
    validation = load_split(data.validation_file, data.dataset_name, "dev", data.max_eval_samples)
    if args.eval_strategy != "no" and not validation:
        raise InputError("Give --validation_file, or --eval_strategy no.")
    examples, held_out = set_aside(examples, data.calibration_share)
    examples += generate_examples(
        examples,
        questions=data.generated_questions,
        mirrored=data.mirrored_questions,
        mismatched=data.mismatched_questions,
        seed=args.seed,
    )
    if data.finqa_file:
        # FinQA marks percentages, but does not say whether an amount is in millions.
        examples += [e | {"scale": e["scale"] or None} for e in load_examples(data.finqa_file)]
    model, processor = load_model(model_args)
    optimizer = build_optimizer(
        model,
        learning_rate=args.learning_rate,
        weight_decay=args.weight_decay,
        encoder_learning_rate=model_args.encoder_learning_rate,
        encoder_weight_decay=model_args.encoder_weight_decay,
        muon=model_args.muon,
    )
    trainer = QATrainer(
        model=model,
        args=args,
        train_dataset=examples,
        eval_dataset=validation or None,
        processing_class=processor,
        optimizers=(optimizer, None),
        states_dir=data.states_dir,
    )
    resume = args.resume_from_checkpoint or last_checkpoint(args.output_dir)
    if resume:
        logger.warning("Going on from %s", resume)
    metrics = trainer.train(resume_from_checkpoint=resume).metrics
    metrics["examples_left_out"] = len(trainer.train_dataset.skipped)

    if held_out:
        processor.calibration = {}
        processor.calibration = fit_calibration(trainer.answer(held_out), held_out)
    if validation:
        metrics |= trainer.evaluate()
    trainer.save_model()  # With --push_to_hub this also uploads it.
    trainer.log_metrics("all", metrics)
    trainer.save_metrics("all", metrics, combined=False)
    if model_args.export_dir and trainer.is_world_process_zero():
        model.save_trained(model_args.export_dir)
        processor.save_pretrained(model_args.export_dir)
    trainer.accelerator.wait_for_everyone()  # The next stage reads what the first process wrote.


def main(flags: list[str]) -> None:
    # Attention weights too small for a normal float make a CPU ten times slower.
    torch.set_flush_denormal(True)
    logging.basicConfig(format="%(message)s")
    stages: list[Stage] = [WITHOUT_RECIPE]
    if flags and not flags[0].startswith("-"):
        stages, flags = read_stages(Path(flags[0])), flags[1:]
    for stage in stages:
        parse(stage, flags)  # A fault in the last stage should not wait for the first to end.
    previous, has_trained = None, False
    for number, stage in enumerate(stages, 1):
        model_args, data, args = parse(stage, flags)
        model_args.model = previous or model_args.model
        if has_trained:
            args.resume_from_checkpoint = None
        if number < len(stages):
            args.output_dir = previous = str(Path(args.output_dir, f"_stage-{number}"))
            args.push_to_hub, model_args.export_dir = False, None
            if Path(previous, "all_results.json").exists():
                continue
        train(model_args, data, args)
        has_trained = True


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (InputError, CheckpointError) as error:
        sys.exit(str(error))
