"""Teaches the first layers of a trained model's encoder to give the states of all of them."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Self

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import Trainer, TrainingArguments
from transformers.trainer_utils import IntervalStrategy, SaveStrategy

from modeling_reghnt import RegHNTForTableTextQA
from processing_reghnt.base import QAProcessor
from processing_reghnt.errors import InputError
from processing_reghnt.tensors.batch import Ids, pad_sequences

from .base import BaseTrainer
from .dataset import encode_example
from .mix import Mix
from .optimizer import build_optimizer
from .stream import in_workers

_TOKENS_PER_PACK = 400
# The commonest short sequences, such as the placeholders of figures, are in every batch.
_IN_EVERY_BATCH, _SHORT = 8, 8
_STRETCH = 768


@dataclass
class _Sequences:
    """What the encoder reads of the stretch of a mix that begins at a place."""

    mix: Mix
    processor: QAProcessor
    seed: int

    def __getitem__(self, start: int) -> list[Ids]:
        drawn = self.mix.draw(start, min(start + _STRETCH, len(self.mix)), self.seed)
        graphs = (encode_example(self.processor, e, labelled=False)[1] for _, e in drawn)
        return [ids for graph in graphs for ids in graph.sequences]


class Distillation(nn.Module):
    """A model, and as its `student` a copy with a shorter encoder, whose layers alone learn."""

    def __init__(self, teacher: RegHNTForTableTextQA, layers: int) -> None:
        super().__init__()
        if layers >= (depth := teacher.config.text_config.num_hidden_layers):
            raise InputError(f"distil_layers must be below the encoder's {depth}, not {layers}.")
        if teacher.question_encoder is not None:
            raise InputError("Distil the encoder before question_encoder is switched on.")
        config = teacher.config.from_dict(teacher.config.to_dict(), encoder_layers=layers)
        self.teacher, self.student = teacher, RegHNTForTableTextQA(config)
        self.student.load_state_dict(teacher.state_dict(), strict=False)
        self.requires_grad_(False)
        self.student.encoder.requires_grad_(True).embeddings.requires_grad_(False)

    def train(self, mode: bool = True) -> Self:
        return super().train(False)  # Dropout would only blur the target.

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> dict[str, Tensor]:
        """The model reads states through one projection and by their cosines, so both count."""
        with torch.no_grad():
            target = self.teacher.encode(input_ids, attention_mask).float()
        found = self.student.encode(input_ids, attention_mask).float()
        read, meant = (self.teacher.graph_input.projection(x).float() for x in (found, target))
        error = functional.mse_loss(read, meant) / meant.var(0).mean()
        return {"loss": error + 1 - functional.cosine_similarity(found, target).mean()}

    def trainer(
        self,
        mix: Mix,
        processor: QAProcessor,
        args: TrainingArguments,
        *,
        muon: bool,
    ) -> Trainer:
        """A trainer on the texts of one epoch, which need no answers. Its items are packs."""
        read = in_workers(_Sequences(mix, processor, args.seed), range(0, len(mix), _STRETCH), args)
        counts = Counter(chain.from_iterable(read))
        common = [ids for ids, _ in counts.most_common(_IN_EVERY_BATCH) if len(ids) <= _SHORT]
        # Here no weight's name begins with "encoder", so they all take the main rate.
        optimizer = build_optimizer(
            self,
            learning_rate=args.learning_rate,
            weight_decay=args.weight_decay,
            encoder_learning_rate=0.0,
            encoder_weight_decay=0.0,
            muon=muon,
        )
        return BaseTrainer(
            model=self,
            args=_without_answers(args),
            train_dataset=_pack(counts, args.seed),
            data_collator=partial(_collate, common),
            optimizers=(optimizer, None),
        )


def _without_answers(args: TrainingArguments) -> TrainingArguments:
    """A copy without what suits only a model that answers. A recipe's stages may share all that."""
    args = copy(args)
    args.eval_strategy, args.train_sampling_strategy = IntervalStrategy.NO, "random"
    args.eval_on_start = args.load_best_model_at_end = args.push_to_hub = False
    args.activation_checkpointing = args.remove_unused_columns = False
    if args.save_strategy == SaveStrategy.BEST:
        args.save_strategy = SaveStrategy.EPOCH
    return args


def _pack(sequences: Iterable[Ids], seed: int) -> list[list[Ids]]:
    """Sequences of about one length share a pack, and each pack has about as many tokens."""
    shuffled = list(sequences)
    random.Random(seed).shuffle(shuffled)
    packs: list[list[Ids]] = []
    for ids in sorted(shuffled, key=len):
        if not packs or len(packs[-1]) * len(ids) > _TOKENS_PER_PACK:
            packs.append([])
        packs[-1].append(ids)
    return packs


def _collate(common: Sequence[Ids], packs: Sequence[list[Ids]]) -> dict[str, Tensor]:
    return pad_sequences([*chain.from_iterable(packs), *common])
