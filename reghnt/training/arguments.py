"""The flags of the training scripts, beside those of `TrainingArguments`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from processing_reghnt.base import Example


def option(default: Any, help: str) -> Any:
    return field(default=default, metadata={"help": help})


@dataclass
class ModelArguments:
    model: str | None = option(None, "The checkpoint to go on from: a name, folder or Hub id.")
    encoder: str | None = option(None, "Without --model: the pretrained encoder to start from.")
    encoder_revision: str | None = option(None, "Its revision.")
    config: str = option("{}", "Config fields to set, in YAML: '{dropout: 0.2}'.")
    processor: str = option("{}", "Processor arguments to set, in YAML.")
    grow: bool = option(False, "Give --model every operator, relation and so on that is known.")
    encoder_learning_rate: float = option(1e-5, "That of a trained encoder or question encoder.")
    encoder_weight_decay: float = option(0.01, "The encoder's, where it is trained.")
    muon: bool = option(False, "Use Muon, not AdamW, for matrices at the main learning rate.")
    keep_share: float = option(0.0, "At the end, average in this share of the starting weights.")
    distil_layers: int = option(0, "Learn no answers, but distil the encoder into so many layers.")
    export_dir: str | None = option(None, "Also save only the trained tensors here, in fp16.")


@dataclass
class DataArguments:
    train_file: str | None = option(None, "A JSONL, TAT-QA, FinQA or DROP file.")
    validation_file: str | None = option(None, "The same, for evaluation.")
    dataset_name: str | None = option(None, "Without files: a Hub dataset or its folder.")
    max_train_samples: int | None = option(None, "Use only the first so many, for a trial.")
    max_eval_samples: int | None = option(None, "The same, for evaluation.")
    mismatched_questions: int = option(0, "How many to ask of a document without the answer.")
    calibration_share: float = option(0.0, "The share of documents set aside to fit `score`.")
    states_dir: str | None = option(None, "Where to keep the states of a frozen encoder.")

    def further_examples(self, examples: Sequence[Example], seed: int) -> list[Example]:
        """What to train on beside the given examples. Each script has its own."""
        raise NotImplementedError
