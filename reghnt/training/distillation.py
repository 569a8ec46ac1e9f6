"""Teaches the first layers of a trained model's encoder to give the states of all of them."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from functools import partial
from itertools import chain
from typing import Self

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import Trainer, TrainingArguments
from transformers.trainer_utils import IntervalStrategy, SaveStrategy

from modeling_reghnt import RegHNTForTableTextQA
from processing_reghnt.base import Example, QAProcessor
from processing_reghnt.errors import InputError
from processing_reghnt.tensors.batch import Ids, pad_sequences

from .base import BaseTrainer
from .dataset import read_sequences
from .optimizer import build_optimizer
from .workers import Workers

_TOKENS_PER_PACK = 400
# The commonest short sequences, such as the placeholders of figures, are in every batch.
_IN_EVERY_BATCH, _SHORT = 8, 8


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
        examples: Sequence[Example],
        processor: QAProcessor,
        args: TrainingArguments,
        *,
        muon: bool,
    ) -> Trainer:
        """A trainer on all that the examples give the encoder to read. Its items are packs."""
        read = Workers.of(args).map(partial(read_sequences, processor), examples)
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
