"""`QATrainer`: a `Trainer` that takes the examples of `load_examples` as they are."""

import logging
from os import PathLike
from pathlib import Path
from typing import Any

import torch
from torch.utils.data import DataLoader, Sampler, SequentialSampler
from transformers import EvalPrediction

from modeling_reghnt.growth import wake
from processing_reghnt.errors import InputError
from processing_reghnt.programs.answers import Answer
from processing_reghnt.tensors.batch import GraphBatch

from ..metrics import evaluate_predictions, to_prediction
from ..metrics.predictions import choose_metric
from .base import BaseTrainer
from .dataset import Collator, GraphDataset
from .sampler import SeededLengthSampler
from .states import StoredStates
from .workers import Workers

logger = logging.getLogger(__name__)


class QATrainer(BaseTrainer):
    """Finds each example's gold programs, and reports `exact_match`, `f1` and TAT-QA's `scale`.

    It takes the arguments of `Trainer`, of which `processing_class` is required, and:

    Args:
        states_dir: Where the states of a frozen encoder are kept, for this and later runs. By
            default, `_encoder_states` in the output folder.
    """

    def __init__(
        self, *args: Any, states_dir: str | PathLike[str] | None = None, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        if self.processing_class is None:
            raise ValueError("QATrainer needs the model's processor as processing_class.")
        self.model.check_processor(self.processing_class)
        if self.train_dataset is not None:
            wake(self.model)
        self.data_collator = Collator()
        self.compute_metrics: Any = self.compute_metrics or self._score
        if self.model.config.encoder_training == "frozen":
            folder = Path(states_dir or Path(self.args.output_dir, "_encoder_states"))
            self.data_collator.states = StoredStates(self.model, folder)
        self.train_dataset: Any = self._prepare(self.train_dataset, training=True)
        self.eval_dataset: Any = self._prepare(self.eval_dataset)

    def _prepare(self, data: Any, *, training: bool = False) -> Any:
        if data is None or isinstance(data, str):
            return data
        if isinstance(data, dict):
            return {name: self._prepare(part) for name, part in data.items()}
        if not isinstance(data, GraphDataset):
            workers = Workers.of(self.args)
            data = GraphDataset(data, self.processing_class, training=training, workers=workers)
        if self.data_collator.states is not None:
            sequences = (ids for item in data.items for ids in item.sequences)
            with self.args.main_process_first(desc="encoder states"):
                self.data_collator.states.add(sequences, progress=Workers.of(self.args).progress)
        return data

    def get_eval_dataloader(self, eval_dataset: Any = None) -> DataLoader:
        return super().get_eval_dataloader(self._prepare(eval_dataset))

    def get_test_dataloader(self, test_dataset: Any) -> DataLoader:
        return super().get_test_dataloader(self._prepare(test_dataset))

    def _get_train_sampler(self, train_dataset: Any = None) -> Sampler:
        if self.args.train_sampling_strategy != "group_by_length":
            return super()._get_train_sampler(train_dataset)
        lengths = [len(item) for item in self.train_dataset.items]
        seed = self.args.seed if self.args.data_seed is None else self.args.data_seed
        return SeededLengthSampler(self.args.train_batch_size, lengths, seed)

    def _get_eval_sampler(self, eval_dataset: Any) -> Sampler:
        return SequentialSampler(eval_dataset)  # Predictions are matched with graphs by order.

    def _get_dataloader(self, *args: Any, is_training: bool = False, **kwargs: Any) -> DataLoader:
        drop_last = self.args.dataloader_drop_last
        self.args.dataloader_drop_last = drop_last and is_training  # Every question is scored.
        try:
            return super()._get_dataloader(*args, is_training=is_training, **kwargs)
        finally:
            self.args.dataloader_drop_last = drop_last

    def evaluation_loop(self, dataloader: DataLoader, *args: Any, **kwargs: Any) -> Any:
        self._evaluated: Any = dataloader.dataset
        return super().evaluation_loop(dataloader, *args, **kwargs)

    def prediction_step(
        self, model: Any, inputs: Any, prediction_loss_only: bool, ignore_keys: Any = None
    ) -> tuple[Any, Any, Any]:
        inputs = self._prepare_inputs(inputs)
        with torch.no_grad(), self.accelerator.autocast():
            loss = model(**inputs).loss
            if prediction_loss_only:
                return loss, None, None
            unlabelled = {name: tensor for name, tensor in inputs.items() if "labels" not in name}
            predictions = self.model.predict(**unlabelled)
        self._prediction_names = list(predictions)
        return loss, predictions.to_tuple(), inputs["class_labels"]

    def answer(self, examples: Any) -> list[Answer]:
        """The model's answer to each example."""
        return self._decode(self.predict(examples).predictions)

    def _decode(self, predictions: Any) -> list[Answer]:
        batch = GraphBatch()
        batch.graphs = self._evaluated.graphs
        return self.processing_class.decode(
            dict(zip(self._prediction_names, predictions, strict=True)), batch
        )

    def _score(self, output: EvalPrediction) -> dict[str, float]:
        given = self._evaluated.examples
        if not any(example["answer"] for example in given):
            return {}
        try:
            metric = choose_metric([{"id": str(i), **e} for i, e in enumerate(given)])
        except InputError as error:
            logger.warning("The evaluation has no scores: %s.", error)
            return {}
        # Files that were loaded one by one and then joined may repeat an id.
        examples = [{**e, "id": str(i)} for i, e in enumerate(given)]
        pairs = zip(examples, self._decode(output.predictions), strict=True)
        found = {e["id"]: to_prediction(a, metric) for e, a in pairs}
        scores = evaluate_predictions(found, examples)
        return {name: scores[name] for name in ("exact_match", "f1", "scale") if name in scores}
