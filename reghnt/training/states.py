"""The states of a frozen encoder, computed once and kept on disk."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tqdm.auto import tqdm

from modeling_reghnt.base import EncoderModel
from processing_reghnt.tensors.batch import Ids, pad_sequences

_SEQUENCES_PER_FILE = 4096


class StoredStates:
    """Token states by token sequence, in fp16 safetensors files that are mapped, not read.

    Each encoder has a folder of its own, named by its weights, so a stale state is never used.
    """

    def __init__(self, model: EncoderModel, root: Path) -> None:
        digest = hashlib.sha256(model.config.model_type.encode())
        for tensor in model.encoder.state_dict().values():
            digest.update(tensor.cpu().contiguous().view(torch.uint8).numpy().tobytes())
        self._model = model
        self._folder = root / digest.hexdigest()[:16]
        self._folder.mkdir(parents=True, exist_ok=True)
        self._states: dict[Ids, torch.Tensor] = {}
        self._opened: set[Path] = set()

    def __getstate__(self) -> Path:
        return self._folder  # A data loader's worker maps the files anew, and needs no model.

    def __setstate__(self, folder: Path) -> None:
        self._folder, self._states, self._opened = folder, {}, set()
        self._open_new_files()

    def __getitem__(self, sequence: Ids) -> torch.Tensor:
        return self._states[sequence]

    @torch.no_grad()
    def add(self, sequences: Iterable[Ids], *, progress: bool) -> None:
        """Encode and store the sequences that are not there yet."""
        self._open_new_files()
        new = sorted(set(sequences) - self._states.keys(), key=lambda ids: (len(ids), ids))
        device = self._model.device
        starts = range(0, len(new), _SEQUENCES_PER_FILE)
        for start in tqdm(starts, desc="Encoding", disable=not (progress and new)):
            part = new[start : start + _SEQUENCES_PER_FILE]
            ids, mask = pad_sequences(part).values()
            states = self._model.encode(ids.to(device), mask.to(device))
            path = self._folder / hashlib.sha256(repr(part).encode()).hexdigest()[:16]
            save_file(
                {"ids": ids[mask], "lengths": mask.sum(1), "states": states.half().cpu()}, path
            )
            path.replace(path.with_suffix(".safetensors"))  # A killed run leaves no half file.
        self._open_new_files()

    def _open_new_files(self) -> None:
        for path in sorted(set(self._folder.glob("*.safetensors")) - self._opened):
            tensors = load_file(path)
            lengths = tensors["lengths"].tolist()
            keys = (tuple(ids.tolist()) for ids in tensors["ids"].split(lengths))
            self._states.update(zip(keys, tensors["states"].split(lengths), strict=True))
            self._opened.add(path)
