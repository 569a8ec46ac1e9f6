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
from transformers.trainer_utils import IntervalStrategy

from modeling_reghnt import RegHNTForTableTextQA
from processing_reghnt.batch import pad_sequences

from .optimizer import build_optimizer

Ids = tuple[int, ...]

_TOKENS_PER_PACK = 400
_IN_EVERY_BATCH = 8  # of the commonest sequences: the placeholders of figures, and years


class Distillation(nn.Module):
    """A model, and as its `student` a copy with a shorter encoder, whose layers alone learn."""

    def __init__(self, teacher: RegHNTForTableTextQA, layers: int) -> None:
        super().__init__()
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

    def trainer(self, sequences: Iterable[Ids], args: TrainingArguments, *, muon: bool) -> Trainer:
        """A trainer whose batches are counted in packs of sequences, not in examples."""
        args = copy(args)
        args.eval_strategy, args.train_sampling_strategy = IntervalStrategy.NO, "random"
        args.load_best_model_at_end = args.push_to_hub = args.remove_unused_columns = False
        counts = Counter(sequences)
        common = [ids for ids, _ in counts.most_common(_IN_EVERY_BATCH)]
        # Here no weight's name begins with "encoder", so they all take the main rate.
        optimizer = build_optimizer(
            self,
            learning_rate=args.learning_rate,
            weight_decay=args.weight_decay,
            encoder_learning_rate=0.0,
            encoder_weight_decay=0.0,
            muon=muon,
        )
        return Trainer(
            model=self,
            args=args,
            train_dataset=_pack(counts, args.seed),
            data_collator=partial(_collate, common),
            optimizers=(optimizer, None),
        )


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
