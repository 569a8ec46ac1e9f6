"""The states of a frozen encoder, kept on disk by their text, within a bound."""

import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
import torch

from modeling_reghnt.base import EncoderModel
from processing_reghnt.tensors.batch import Ids, pad_sequences

MAX_BYTES = 4 * 2**30

# `place` counts the bytes ever stored, up to the row's end, so the oldest rows are one range.
_TABLE = "CREATE TABLE IF NOT EXISTS states (place INTEGER PRIMARY KEY, ids BLOB UNIQUE, fp16 BLOB)"
_FIND = "SELECT fp16 FROM states WHERE ids = ?"
_END = "(SELECT coalesce(max(place), 0) FROM states)"
_ADD = f"INSERT OR IGNORE INTO states VALUES ({_END} + length(?2), ?1, ?2)"
_TRIM = f"DELETE FROM states WHERE place <= {_END} - ?"


class StoredStates:
    """An SQLite file that runs and processes may share. When it is full, the oldest states go.

    Each encoder has a file of its own, named by its weights, so a stale state is never used.
    """

    def __init__(self, model: EncoderModel, folder: Path, max_bytes: int = MAX_BYTES) -> None:
        digest = hashlib.sha256(model.config.model_type.encode())
        for tensor in model.encoder.state_dict().values():
            digest.update(tensor.cpu().contiguous().view(torch.uint8).numpy().tobytes())
        folder.mkdir(parents=True, exist_ok=True)
        self._model, self._max_bytes = model, max_bytes
        self._path = folder / f"{digest.hexdigest()[:16]}.sqlite"

    def __getitem__(self, sequences: Sequence[Ids]) -> torch.Tensor:
        """The states of all their tokens, [T, encoder width]. Only new sequences are encoded."""
        keys = [np.array(ids, dtype=np.int32).tobytes() for ids in sequences]
        with closing(sqlite3.connect(self._path, timeout=600)) as file:
            file.execute("PRAGMA synchronous = OFF")  # A killed run still leaves the file whole.
            file.execute(_TABLE)
            found = {key: row[0] for key in keys for row in file.execute(_FIND, [key])}
            if new := {k: ids for k, ids in zip(keys, sequences, strict=True) if k not in found}:
                found |= (encoded := dict(zip(new, self._encode([*new.values()]), strict=True)))
                with file:
                    file.executemany(_ADD, encoded.items())
                    file.execute(_TRIM, [self._max_bytes])
        states = torch.frombuffer(bytearray().join(found[key] for key in keys), dtype=torch.float16)
        return states.view(sum(map(len, sequences)), -1).to(self._model.device)

    @torch.no_grad()
    def _encode(self, sequences: list[Ids]) -> list[bytes]:
        inputs = (tensor.to(self._model.device) for tensor in pad_sequences(sequences).values())
        with torch.autocast(self._model.device.type, enabled=False):
            states = self._model.encode(*inputs).half().cpu()
        return [part.numpy().tobytes() for part in states.split([len(ids) for ids in sequences])]
