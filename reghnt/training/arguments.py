"""The flags of the training scripts, beside those of `TrainingArguments`."""

from dataclasses import dataclass, field
from math import ceil
from typing import Any, ClassVar

from .recipe import read_yaml
from .sources import Source, read_sources

VALIDATION = "dev"  # the source that --validation_file or --dataset_name gives


def option(default: Any, help: str) -> Any:
    return field(default=default, metadata={"help": help})


@dataclass
class ModelArguments:
    model: str | None = option(None, "The checkpoint to go on from: a name, folder or Hub id.")
    first_stage: int = option(1, "The stage of the recipe to begin at, from --model.")
    encoder: str | None = option(None, "Without --model: the pretrained encoder to start from.")
    encoder_revision: str | None = option(None, "Its revision.")
    config: str = option("{}", "Config fields to set, in YAML: '{dropout: 0.2}'.")
    processor: str = option("{}", "Processor arguments to set, in YAML.")
    grow: bool = option(False, "Give --model every operator, relation and so on that is known.")
    encoder_learning_rate: float = option(1e-5, "That of a trained encoder or question encoder.")
    encoder_weight_decay: float = option(0.01, "The encoder's, where it is trained.")
    freeze: str = option("", "Modules that stay as they are, by pattern: 'top *.layer.[0-3]'.")
    muon: bool = option(False, "Use Muon, not AdamW, for matrices at the main learning rate.")
    keep_share: float = option(0.0, "At the end, average in this share of the starting weights.")
    distil_layers: int = option(0, "Learn no answers, but distil the encoder into so many layers.")
    teach_entities: int = option(0, "Fit NC-BERT's entity head to its tagger on so many passages.")
    export_dir: str | None = option(None, "Also save only the trained tensors here, in fp16.")


@dataclass
class DataArguments:
    """A flag that names a file, or counts generated questions, is a source in short."""

    # Each script's flags that give a weight, by the kind of source that they give it to.
    counts: ClassVar[dict[str, str]] = {"mismatched": "mismatched_questions"}

    sources: str = option("[]", "The mix, in YAML: '[{name: mine, path: mine.jsonl, weight: 2}]'.")
    validation_sources: str = option("[]", "The same for evaluation, each with a limit.")
    calibration_sources: str = option("[]", "The same for fitting `score`.")
    ranker_sources: str = option(
        "[]", "The same for first training a ranker of rows and sentences."
    )
    leave_out: str | None = option(None, "A JSON file of ids whose documents are not used.")
    train_file: str | None = option(None, "A spreadsheet, JSONL, TAT-QA, FinQA or DROP file.")
    validation_file: str | None = option(None, "The same, for evaluation.")
    dataset_name: str | None = option(None, "Without files: a Hub dataset or its folder.")
    max_train_samples: int | None = option(None, "Use only the first so many, for a trial.")
    max_eval_samples: int | None = option(None, "The same, for evaluation.")
    mismatched_questions: int = option(0, "How many to ask of a document without the answer.")
    validation_share: float = option(0.0, "The share of --train_file scored before and after.")
    calibration_share: float = option(0.0, "The share of documents set aside to fit `score`.")
    states_dir: str | None = option(None, "Where to keep the states of a frozen encoder.")

    def _file(self, name: str, file: str | None, split: str, limit: int | None) -> list[Any]:
        place = {"path": file} if file else {"path": self.dataset_name, "split": split}
        return [{"name": name, "limit": limit} | place] if place["path"] else []

    def implied(self) -> list[dict[str, Any]]:
        """The training sources that the flags stand for."""
        weights = {name: getattr(self, flag) for name, flag in self.counts.items()}
        generated = [{"name": name, "weight": weight} for name, weight in weights.items() if weight]
        return self._file("train", self.train_file, "train", self.max_train_samples) + generated

    def _read(self, flag: str, implied: list[dict[str, Any]]) -> list[Source]:
        return read_sources(read_yaml(getattr(self, flag), flag), implied, flag)

    def training(self) -> list[Source]:
        return self._read("sources", self.implied())

    def ranking(self) -> list[Source]:
        return self._read("ranker_sources", [])

    def validation(self) -> list[Source]:
        implied = self._file(VALIDATION, self.validation_file, "dev", self.max_eval_samples)
        return self._read("validation_sources", implied)

    def calibration(self) -> list[Source]:
        """With a `calibration_share`, each training file is one, by what was set aside of it."""
        files = [s for s in self.training() if s.kind == "file" and self.calibration_share]
        implied: list[Any] = [{"name": s.name, "path": s.path, "split": s.split} for s in files]
        if self.max_train_samples is not None:  # A trial is not followed by a long calibration.
            limit = ceil(self.max_train_samples * self.calibration_share)
            implied = [entry | {"limit": limit} for entry in implied]
        return self._read("calibration_sources", implied)
