"""Teaches NC-BERT's entity head from a tagger's output, so that the tagger is needed no more."""

import random
from typing import Any

import torch
from accelerate.utils import send_to_device
from torch.nn import functional

from processing_reghnt.errors import InputError
from processing_reghnt.request import Request
from processing_reghnt.tensors.batch import collate

from .mix import Mix

_STEPS, _WORDS_PER_STEP = 1500, 256
_CHECKED = 0.1  # the share of the words that measures the head, and does not teach it


@torch.no_grad()
def _tagged_words(model: Any, processor: Any, example: Any) -> tuple[torch.Tensor, torch.Tensor]:
    batch = send_to_device(dict(collate([processor.encode(Request.of(example))[1]])), model.device)
    if not batch["entities_known"]:
        raise InputError("teach_entities needs an entity_tagger, or examples with their entities.")
    states = model.encode(batch["input_ids"], batch["attention_mask"])
    words, in_text = model.entity_head.words(states[batch["token_places"].flatten()], batch)
    first_tokens = batch["word_tokens"][..., 0]
    return words[in_text], batch["token_is_entity"].gather(1, first_tokens)[in_text].float()


def teach_entities(model: Any, processor: Any, mix: Mix, passages: int) -> dict[str, float]:
    """Fit the head on some of the mix's passages, and take the tagger from the processor."""
    if getattr(model, "entity_head", None) is None or not mix.files:
        raise InputError("teach_entities needs an NC-BERT with entity_head, and a training file.")
    documents = [(file.rows, rows[0]) for file in mix.files.values() for rows in file.documents]
    chosen = random.Random(0).sample(documents, min(passages, len(documents)))
    model.eval()
    pairs = [_tagged_words(model, processor, rows[index]) for rows, index in chosen]
    words, tags = map(torch.cat, zip(*pairs, strict=True))
    head, taught = model.entity_head.requires_grad_(True), len(words) - int(_CHECKED * len(words))
    optimizer = torch.optim.AdamW(head.parameters(), 5e-3, weight_decay=0.3)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, _STEPS)
    for _ in range(_STEPS):
        rows = torch.randint(taught, (_WORDS_PER_STEP,), device=words.device)
        functional.binary_cross_entropy_with_logits(head(words[rows]), tags[rows]).backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    head.requires_grad_(False)
    processor.entity_tagger = None
    found, tags = head(words[taught:]) > 0, tags[taught:]
    return {
        "entity_f1": float(200 * (found * tags).sum() / (found.sum() + tags.sum()).clamp(min=1))
    }
