"""What the training scripts do: run a recipe's stages, calibrate, evaluate and save."""

import inspect
import json
import logging
import sys
from dataclasses import dataclass
from functools import partial
from itertools import chain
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
from processing_reghnt.processor import RegHNTProcessor

from ..registry import resolve
from .arguments import VALIDATION, DataArguments, ModelArguments
from .distillation import Distillation
from .entities import teach_entities
from .mix import Corpus
from .optimizer import build_optimizer, freeze
from .ranking import train_ranker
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


def _scores(trainer: QATrainer, examples: list[Any], when: str) -> dict[str, float]:
    found = trainer.predict(examples, metric_key_prefix=when).metrics
    return {name: found[name] for name in (f"{when}_exact_match", f"{when}_f1") if name in found}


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
        data.training(), data.validation(), data.calibration()  # Each raises at a faulty entry.
        if data.ranking() and self.model_class is not RegHNTForTableTextQA:
            raise InputError("ranker_sources is for RegHNT. NC-BERT reads no tables.")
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
        if data.ranking() and not data.training():
            model, processor = self.load_model(model_args)
            metrics = train_ranker(cast(RegHNTProcessor, processor), data, args.seed)
            if args.should_save:
                model.save_pretrained(args.output_dir)
                processor.save_pretrained(args.output_dir)
                Path(args.output_dir, "all_results.json").write_text(json.dumps(metrics, indent=4))
            return
        corpus = Corpus(data.calibration_share, data.leave_out, data.validation_share)
        in_order = args.train_sampling_strategy == "sequential"
        mix = corpus.for_training(data.training(), in_order=in_order)
        validation: Any = corpus.for_scoring(data.validation(), "validation", seen=[VALIDATION])
        if args.eval_strategy != "no" and not validation:
            raise InputError("Give --validation_file, or --eval_strategy no.")
        if list(validation) == [VALIDATION]:
            validation = validation[VALIDATION]  # Its metrics then have no name of a source.
        held_out = [*chain(*corpus.for_scoring(data.calibration(), "calibration").values())]
        model, processor = self.load_model(model_args)
        recalls = train_ranker(cast(RegHNTProcessor, processor), data, args.seed)
        if model_args.teach_entities:
            recalls |= teach_entities(model, processor, mix, model_args.teach_entities)
        make_trainer = partial(
            QATrainer,
            args=args,
            eval_dataset=validation or None,
            processing_class=processor,
            states_dir=data.states_dir,
        )
        before = (
            _scores(make_trainer(model=model), corpus.held_back, "before")
            if corpus.held_back
            else {}
        )
        if model_args.distil_layers:
            lesson = Distillation(cast(RegHNTForTableTextQA, model), model_args.distil_layers)
            teaching = lesson.trainer(mix, processor, args, muon=model_args.muon)
            model, metrics = lesson.student, _fit(teaching, model_args.keep_share)
            trainer = make_trainer(model=model)
        else:
            freeze(model, model_args.freeze)
            optimizer = build_optimizer(
                model,
                learning_rate=args.learning_rate,
                weight_decay=args.weight_decay,
                encoder_learning_rate=model_args.encoder_learning_rate,
                encoder_weight_decay=model_args.encoder_weight_decay,
                muon=model_args.muon,
            )
            trainer = make_trainer(model=model, train_dataset=mix, optimizers=(optimizer, None))
            metrics = _fit(trainer, model_args.keep_share)
            stream = trainer.train_dataset
            metrics["examples_left_out"] = len(stream.skipped)
            metrics |= {
                f"skipped_{name}": n / stream.drawn[name] for name, n in stream.unused.items()
            }

        metrics |= recalls | before
        if held_out:
            trainer.calibrate(held_out)
        if corpus.held_back:
            metrics |= _scores(trainer, corpus.held_back, "after")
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
        stages: list[Stage] = [WITHOUT_RECIPE]
        if flags and not flags[0].startswith("-"):
            stages, flags = read_stages(Path(flags[0])), flags[1:]
        first = self.parse(stages[-1], flags)[0].first_stage
        if not 1 <= first <= len(stages):
            raise InputError(f"first_stage must be from 1 to {len(stages)}, not {first}.")
        # A fault in the last stage should not wait for the first to end.
        parsed = [self.parse(stage, flags) for stage in stages[first - 1 :]]
        previous, has_trained = None, False
        for number, (model_args, data, args) in enumerate(parsed, first):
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
        """The program's entry, and so the one place that changes settings of the process."""
        # Attention weights too small for a normal float make a CPU ten times slower.
        torch.set_flush_denormal(True)
        logging.basicConfig(format="%(message)s")
        try:
            self.run(sys.argv[1:])
        except (InputError, CheckpointError) as error:
            sys.exit(str(error))
