"""What the training scripts do: run a recipe's stages, calibrate, evaluate and save."""

import inspect
import logging
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, cast

import torch
import yaml
from transformers import AutoTokenizer, Trainer, TrainingArguments, set_seed

from modeling_reghnt import RegHNTForTableTextQA
from modeling_reghnt.base import EncoderModel
from modeling_reghnt.checkpoints import read_tensors
from processing_reghnt.base import QAProcessor
from processing_reghnt.errors import CheckpointError, InputError, reported_as

from ..data import load_examples
from ..registry import resolve
from .arguments import DataArguments, ModelArguments
from .calibration import fit_calibration, set_aside
from .distillation import Distillation
from .optimizer import build_optimizer
from .recipe import Stage, check_names, parse_stage, read_stages
from .trainer import QATrainer

logger = logging.getLogger(__name__)

# Uploads during training would be of an uncalibrated model, with the arguments in a pickle.
DEFAULTS = {"hub_strategy": "end"}
# The stock rate is meant for large encoders, and hardly moves the small modules above ours.
WITHOUT_RECIPE = {
    "learning_rate": 3e-4,
    "warmup_steps": 0.06,
    "num_train_epochs": 8,
    "save_total_limit": 2,
}


def last_checkpoint(folder: str) -> str | None:
    """The latest one that was written to its end, where the Trainer writes its state."""
    whole = (str(path.parent) for path in Path(folder).glob("checkpoint-*/trainer_state.json"))
    return max(whole, key=lambda name: int(name.rpartition("-")[2]), default=None)


def load_split(file: str | None, dataset: str | None, split: str, limit: int | None) -> list[Any]:
    if file:
        return load_examples(file).to_list()[:limit]
    return load_examples(dataset, split=split).to_list()[:limit] if dataset else []


def _fit(trainer: Trainer, keep_share: float) -> dict[str, float]:
    """Train, or go on from the last checkpoint, and then move back towards the starting weights."""
    model: Any = trainer.model
    start = {
        n: w.detach().clone() for n, w in model.named_parameters() if w.requires_grad and keep_share
    }
    resume = trainer.args.resume_from_checkpoint or last_checkpoint(trainer.args.output_dir)
    if resume:
        if read_tensors(resume).keys() != model.state_dict().keys():
            raise InputError(f"{resume} is of another model's run. Give a new --output_dir.")
        logger.warning("Going on from %s", resume)
    metrics = trainer.train(resume_from_checkpoint=resume).metrics
    for name, weight in start.items():
        trained = model.get_parameter(name).data
        trained.lerp_(weight.to(trained), keep_share)
    return metrics


@dataclass
class Script:
    model_class: type[EncoderModel]
    data_class: type[DataArguments]

    def parse(self, stage: Stage, flags: list[str]) -> list[Any]:
        classes = (ModelArguments, self.data_class, TrainingArguments)
        model_args, data, args = parse_stage(DEFAULTS | stage, flags, classes)
        fields = self.model_class.config_class.field_names()
        check_names(yaml.safe_load(model_args.config), fields, "config")
        settings = inspect.signature(self.model_class.processor_class).parameters
        check_names(yaml.safe_load(model_args.processor), settings, "processor")
        if model_args.distil_layers < 0:
            raise InputError(f"distil_layers must be above 0, not {model_args.distil_layers}.")
        if model_args.distil_layers and self.model_class is not RegHNTForTableTextQA:
            raise InputError(
                "distil_layers is for RegHNT. NC-BERT decodes with its encoder's layers."
            )
        has_other_encoder = model_args.encoder != stage.get("encoder")
        if has_other_encoder and model_args.encoder_revision == stage.get("encoder_revision"):
            model_args.encoder_revision = None  # It is a revision of the recipe's encoder.
        return [model_args, data, args]

    def load_model(self, args: ModelArguments) -> tuple[EncoderModel, QAProcessor]:
        fields, settings = yaml.safe_load(args.config), yaml.safe_load(args.processor)
        if args.model:
            source = resolve(args.model)
            if args.grow:
                fields = self.model_class.config_class.vocabularies | fields
            model = self.model_class.from_pretrained(source, **fields)
            shared = {n: fields[n] for n in model.processor_class.shared_settings if n in fields}
            return model, model.processor_class.from_pretrained(source, **shared | settings)
        if args.distil_layers:
            raise InputError("distil_layers needs a trained model: give --model.")
        if not args.encoder:
            raise InputError("Give a recipe, --model or --encoder.")
        with reported_as(f"No model can be built on {args.encoder}"):
            model = self.model_class.from_encoder_pretrained(
                args.encoder, args.encoder_revision, **fields
            )
            tokenizer = AutoTokenizer.from_pretrained(
                args.encoder, revision=model.config.base_revision
            )
            return model, model.processor_class.for_config(model.config, tokenizer, **settings)

    def train(
        self, model_args: ModelArguments, data: DataArguments, args: TrainingArguments
    ) -> None:
        set_seed(args.seed)
        examples = load_split(data.train_file, data.dataset_name, "train", data.max_train_samples)
        validation = load_split(
            data.validation_file, data.dataset_name, "dev", data.max_eval_samples
        )
        if args.eval_strategy != "no" and not validation:
            raise InputError("Give --validation_file, or --eval_strategy no.")
        examples, held_out = set_aside(examples, data.calibration_share)
        examples += data.further_examples(examples, args.seed)
        if not examples:
            raise InputError("Give --train_file or --dataset_name.")
        model, processor = self.load_model(model_args)
        make_trainer = partial(
            QATrainer,
            args=args,
            eval_dataset=validation or None,
            processing_class=processor,
            states_dir=data.states_dir,
        )
        if model_args.distil_layers:
            lesson = Distillation(cast(RegHNTForTableTextQA, model), model_args.distil_layers)
            teaching = lesson.trainer(examples, processor, args, muon=model_args.muon)
            model, metrics = lesson.student, _fit(teaching, model_args.keep_share)
            trainer = make_trainer(model=model)
        else:
            optimizer = build_optimizer(
                model,
                learning_rate=args.learning_rate,
                weight_decay=args.weight_decay,
                encoder_learning_rate=model_args.encoder_learning_rate,
                encoder_weight_decay=model_args.encoder_weight_decay,
                muon=model_args.muon,
            )
            trainer = make_trainer(
                model=model, train_dataset=examples, optimizers=(optimizer, None)
            )
            metrics = _fit(trainer, model_args.keep_share)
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
        trainer.accelerator.wait_for_everyone()  # The next stage reads what the first one wrote.

    def run(self, flags: list[str]) -> None:
        # Attention weights too small for a normal float make a CPU ten times slower.
        torch.set_flush_denormal(True)
        logging.basicConfig(format="%(message)s")
        stages: list[Stage] = [WITHOUT_RECIPE]
        if flags and not flags[0].startswith("-"):
            stages, flags = read_stages(Path(flags[0])), flags[1:]
        # A fault in the last stage should not wait for the first to end.
        for stage in stages:
            self.parse(stage, flags)
        previous, has_trained = None, False
        for number, stage in enumerate(stages, 1):
            model_args, data, args = self.parse(stage, flags)
            model_args.model = previous or model_args.model
            if has_trained:
                args.resume_from_checkpoint = None
            if number < len(stages):
                args.output_dir = previous = str(Path(args.output_dir, f"_stage-{number}"))
                args.push_to_hub, model_args.export_dir = False, None
                if Path(previous, "all_results.json").exists():
                    continue
            self.train(model_args, data, args)
            has_trained = True

    def main(self) -> None:
        try:
            self.run(sys.argv[1:])
        except (InputError, CheckpointError) as error:
            sys.exit(str(error))
