"""The encoder states of the cells and sentences seen lately."""

import threading
from collections.abc import Iterable

import torch
from cachetools import LRUCache
from torch import Tensor

from modeling_reghnt.base import EncoderModel
from processing_reghnt.tensors.batch import Ids, pad_sequences

_MAX_BYTES = 64 * 2**20


class StateCache:
    """A cache of bounded size that threads may share. It empties when the encoder changes."""

    def __init__(self, model: EncoderModel) -> None:
        self._model = model
        self._states: LRUCache[Ids, Tensor] = LRUCache(_MAX_BYTES, lambda states: states.nbytes)
        self._lock = threading.Lock()
        self._stamp: object = None

    def __reduce__(self) -> tuple[type, tuple[EncoderModel]]:
        return type(self), (self._model,)  # A lock cannot be pickled, so a copy starts empty.

    def states(self, sequences: Iterable[Ids]) -> dict[Ids, Tensor]:
        """The token states of each sequence. Only those not in the cache are encoded."""
        wanted = dict.fromkeys(sequences)
        weights = list(self._model.encoder.parameters())
        stamp = [(w.data_ptr(), None if w.is_inference() else w._version) for w in weights]
        with self._lock:  # Held while encoding, so that two threads do not encode the same.
            if stamp != self._stamp:
                self._states.clear()
                self._stamp = stamp
            found = {ids: self._states[ids] for ids in wanted if ids in self._states}
            if new := [ids for ids in wanted if ids not in found]:
                found |= (encoded := self._encode(new))
                self._states.update(encoded)
        return found

    @torch.inference_mode()
    def _encode(self, sequences: list[Ids]) -> dict[Ids, Tensor]:
        inputs = (tensor.to(self._model.device) for tensor in pad_sequences(sequences).values())
        parts = self._model.encode(*inputs).split([len(ids) for ids in sequences])
        # A view would keep the whole block alive, unknown to the cache.
        return {ids: part.clone() for ids, part in zip(sequences, parts, strict=True)}
