"""`QATrainer`: a `Trainer` that takes the examples of `load_examples` as they are."""

import logging
from collections import defaultdict
from os import PathLike
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from accelerate.utils import send_to_device
from torch.utils.data import DataLoader
from transformers import EvalPrediction

from modeling_reghnt.growth import wake
from processing_reghnt.errors import InputError
from processing_reghnt.programs.answers import Answer
from processing_reghnt.tensors.batch import GraphBatch, collate, sequences_of

from ..metrics import evaluate_predictions, to_prediction
from ..metrics.predictions import choose_metric
from .base import BaseTrainer
from .calibration import fit_calibration
from .dataset import GraphDataset
from .mix import Mix
from .states import StoredStates
from .stream import SOURCES, Batches, GraphStream
from .verification import PROSE_DECAY, TABLE_DECAY, fit_verifier, observations

logger = logging.getLogger(__name__)


class QATrainer(BaseTrainer):
    """Finds each example's gold programs, and reports `exact_match`, `f1` and TAT-QA's `scale`.

    It takes the arguments of `Trainer`, of which `processing_class` is required, and:

    Args:
        data_collator: Pads a list of the processor's encoded graphs into a batch. By default,
            `processing_reghnt.tensors.batch.collate`.
        states_dir: Where the states of a frozen encoder are kept, for this and later runs. By
            default, `_encoder_states` in the output folder.
    """

    def __init__(
        self,
        model: Any = None,
        args: Any = None,
        data_collator: Any = None,
        *others: Any,
        states_dir: str | PathLike[str] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(model, args, data_collator or collate, *others, **kwargs)
        if self.processing_class is None:
            raise ValueError("QATrainer needs the model's processor as processing_class.")
        self.model.check_processor(self.processing_class)
        self.compute_metrics: Any = self.compute_metrics or self._score
        self._states = None
        if self.model.config.encoder_training == "frozen":
            folder = Path(states_dir or Path(self.args.output_dir, "_encoder_states"))
            self._states = StoredStates(self.model, folder)
        self._losses: defaultdict[str, list[float]] = defaultdict(list)
        self.train_dataset: Any = self._stream(self.train_dataset)
        self.eval_dataset: Any = self._prepare(self.eval_dataset)

    def _stream(self, data: Any) -> GraphStream | None:
        if data is None or isinstance(data, GraphStream):
            return data
        wake(self.model)
        if isinstance(data, Mix):
            return GraphStream(data, self.processing_class, self.args)
        mix = Mix.of(data, in_order=self.args.train_sampling_strategy == "sequential")
        stream = GraphStream(mix, self.processing_class, self.args)
        stream.check()
        return stream

    def _prepare(self, data: Any) -> Any:
        if isinstance(data, dict):
            return {name: self._prepare(part) for name, part in data.items()}
        if data is None or isinstance(data, GraphDataset):
            return data
        return GraphDataset(data, self.processing_class)

    def get_train_dataloader(self) -> Any:
        self.train_dataset = self._stream(self.train_dataset)
        if self.train_dataset is None:
            raise ValueError("Training needs a train_dataset.")
        return Batches(self.train_dataset, self.data_collator)

    def get_resumed_dataloader(self, dataloader: Any, num_batches: int) -> Any:
        return Batches(dataloader.dataset, dataloader.collate_fn, skip=num_batches)

    def get_eval_dataloader(self, eval_dataset: Any = None) -> DataLoader:
        if isinstance(eval_dataset, str):
            eval_dataset = self.eval_dataset[eval_dataset]
        if eval_dataset is None and self.eval_dataset is None:
            raise ValueError("Evaluation needs an eval_dataset.")
        return self.get_test_dataloader(self.eval_dataset if eval_dataset is None else eval_dataset)

    def get_test_dataloader(self, test_dataset: Any) -> DataLoader:
        """Every question, and in order, since predictions are matched with graphs by it."""
        data, size = self._prepare(test_dataset), self.args.eval_batch_size
        loader = DataLoader(data, size, collate_fn=self.data_collator, generator=torch.Generator())
        return self.accelerator.prepare(loader)

    def _with_states(self, batch: Any) -> dict[str, Any]:
        if self._states is None or "encoder_states" in batch:
            return dict(batch)
        return {**batch, "encoder_states": self._states[sequences_of(batch)]}

    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        inputs = self._with_states(inputs) | {"output_losses": True, "return_dict": True}
        sources = inputs.pop(SOURCES, ())
        loss, outputs = super().compute_loss(model, inputs, True, num_items_in_batch)
        for source, own in zip(sources, outputs["losses"].tolist(), strict=False):
            self._losses[source].append(own)
        return (loss, outputs) if return_outputs else loss

    def log(self, logs: dict[str, float], start_time: float | None = None) -> None:
        """With several sources, add this process's loss on each, and the share that it skips."""
        if "loss" in logs:
            stream, losses = self.train_dataset, dict(sorted(self._losses.items()))
            self._losses.clear()
            if len(stream.rounds.mix.shares) > 1:
                logs |= {f"loss_{name}": fmean(own) for name, own in losses.items()}
                logs |= {
                    f"skipped_{name}": n / stream.drawn[name] for name, n in stream.unused.items()
                }
        super().log(logs, start_time)

    def evaluation_loop(self, dataloader: DataLoader, *args: Any, **kwargs: Any) -> Any:
        self._evaluated: Any = dataloader.dataset
        return super().evaluation_loop(dataloader, *args, **kwargs)

    @torch.no_grad()
    def prediction_step(
        self, model: Any, inputs: Any, prediction_loss_only: bool, ignore_keys: Any = None
    ) -> tuple[Any, Any, Any]:
        inputs = self._with_states(send_to_device(dict(inputs), self.args.device))
        with self.accelerator.autocast():
            if prediction_loss_only:
                return model(**inputs)[0], None, None
            loss, predictions = self.model.loss_and_predictions(**inputs)
        self._prediction_names = list(predictions)
        return loss, predictions.to_tuple(), inputs["class_labels"]

    def answer(self, examples: Any) -> list[Answer]:
        """The model's answer to each example."""
        return self._decode(self.predict(examples).predictions)

    def calibrate(self, examples: Any) -> None:
        """Fit the processor's `verifier`, or else its `calibration`, to examples set aside."""
        processor, data = self.processing_class, self._prepare(examples)
        processor.calibration, processor.verifier = {}, None
        beams = self._beams(self.predict(data).predictions)
        if getattr(processor, "naming", False):
            seen = observations(data, processor.results(*beams))
            processor.verifier = fit_verifier([*seen], TABLE_DECAY)
        elif getattr(processor, "set_head", False):
            seen = observations(data, processor.results(*beams), processor.observe)
            processor.verifier = fit_verifier([*seen], PROSE_DECAY)
        else:
            processor.calibration = fit_calibration(processor.decode(*beams), data.references)

    def _beams(self, predictions: Any) -> tuple[dict[str, Any], GraphBatch]:
        batch = GraphBatch()
        batch.graphs = self._evaluated.graphs
        return dict(zip(self._prediction_names, predictions, strict=True)), batch

    def _decode(self, predictions: Any) -> list[Answer]:
        return self.processing_class.decode(*self._beams(predictions))

    def _score(self, output: EvalPrediction) -> dict[str, float]:
        pairs = [*zip(self._evaluated.references, self._decode(output.predictions), strict=True)]
        wrongly_asked = [answer["score"] for e, answer in pairs if e["answer_type"] == "none"]
        scores = {"unanswerable_score": fmean(wrongly_asked)} if wrongly_asked else {}
        # A generated question has no answer if its program's cells are not among those read.
        pairs = [(e, a) for e, a in pairs if e["answer"] or not e.get("program")]
        pairs = [(e, a) for e, a in pairs if e["answer_type"] != "none"]
        examples = [example for example, _ in pairs]
        if not any(example["answer"] for example in examples):
            return scores
        try:
            metric = choose_metric([{"id": "", **example} for example in examples])
        except InputError as error:
            logger.warning("The evaluation has no scores: %s.", error)
            return scores
        # Files that were loaded one by one and then joined may repeat an id.
        predicted = {str(i): to_prediction(answer, metric) for i, (_, answer) in enumerate(pairs)}
        found = evaluate_predictions(
            predicted, [e | {"id": str(i)} for i, e in enumerate(examples)]
        )
        return {n: found[n] for n in ("exact_match", "f1", "scale") if n in found} | scores
