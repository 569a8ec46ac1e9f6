"""A small network that scores every row and sentence of a document against a question."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load, save

from ...documents.catalogue import Column, is_one_entry
from ...documents.document import Document
from ...documents.exhibit import Exhibit
from ...text.passage import Passage
from ..names import Names
from .features import FEATURES, Vocabulary, find_features
from .files import file_penalties, statement_penalties
from .words import Ranking, rank_by_words

_TABLES = 8  # that a ranking holds

Layer = tuple[NDArray[np.float32], NDArray[np.float32]]  # [outputs, inputs] and [outputs]


@dataclass(frozen=True, eq=False)
class Ranker:
    """Linear layers over named features, with a rectifier between each two."""

    features: Sequence[str]
    vocabulary: Vocabulary
    layers: Sequence[Layer]

    @classmethod
    def from_dict(cls, saved: Mapping[str, Any]) -> "Ranker":
        try:
            tensors, features = load(base64.b64decode(saved["weights"])), saved["features"].split()
            layers = [
                (tensors[f"{n}.weight"], tensors[f"{n}.bias"]) for n in range(len(tensors) // 2)
            ]
            ranker = cls(
                features, Vocabulary(*(_read(saved[n]) for n in Vocabulary._fields)), layers
            )
            ranker.logits(np.zeros((1, len(features)), np.float32))
        except (LookupError, TypeError, ValueError, AttributeError, SafetensorError) as error:
            raise ValueError("ranker is incomplete or damaged.") from error
        if unknown := set(features) - set(FEATURES):
            raise ValueError(f"ranker reads {min(unknown)!r}, which this release does not know.")
        return ranker

    def to_dict(self) -> dict[str, str]:
        """A few strings, which keep a processor's config short."""
        tensors = {
            f"{number}.{name}": tensor
            for number, layer in enumerate(self.layers)
            for name, tensor in zip(("weight", "bias"), layer, strict=True)
        }
        return {
            "features": " ".join(self.features),
            **{name: _write(values) for name, values in self.vocabulary._asdict().items()},
            "weights": base64.b64encode(save(tensors)).decode(),
        }

    def logits(self, inputs: NDArray[np.float32]) -> NDArray[np.float32]:
        for number, (weight, bias) in enumerate(self.layers):
            inputs = (np.maximum(inputs, 0) if number else inputs) @ weight.T + bias
        return inputs[:, 0]

    def scores(self, document: Document, question: Passage, names: Names) -> Column:
        """For each entry of the document's catalogue, the root of its probability.

        The entries compete with one another and with "none of them", whose logit is 0. The root
        keeps the second row of a ratio, and a rival of the best, well apart from the rest.
        """
        catalogue = document.catalogue
        entries, features = find_features(catalogue, question, names, self.vocabulary)
        inputs = np.array([features[name][entries] for name in self.features], np.float32)
        logits = self.logits(inputs.T) - file_penalties(document, question)[entries]
        assert names.items
        logits -= statement_penalties(catalogue, names.items, question)[entries]
        scores = np.zeros(len(catalogue))
        scores[entries] = np.exp((logits - np.logaddexp.reduce(logits, initial=0.0)) / 2)
        return scores

    def __call__(self, document: Document, question: Passage, names: Names) -> Ranking:
        if len(document.exhibits) < 2 or not names.items:
            return rank_by_words(document, question, names)
        scores, catalogue = self.scores(document, question, names), document.catalogue
        found = {e: scores[span.start : span.stop] for e, span in catalogue.spans.items() if span}
        best = sorted(found, key=lambda exhibit: -(found[exhibit] ** 2).sum())[:_TABLES]
        rows = {exhibit: _of_rows(exhibit, found[exhibit], question) for exhibit in best}
        return Ranking(rows, scores[catalogue.rows :])


def _of_rows(exhibit: Exhibit, scores: Column, question: Passage) -> Column:
    """A list's one score goes to the record that shares most with the question."""
    if not is_one_entry(exhibit):
        return scores
    rows = np.zeros(len(exhibit.structure.data_rows))
    rows[exhibit.row_index.scores(question.terms).argmax()] = scores[0]
    return rows


def _write(values: Mapping[str, float]) -> str:
    return " ".join(f"{term}={value:.2f}" for term, value in sorted(values.items()))


def _read(text: str) -> dict[str, float]:
    values = {term: float(value) for term, value in (pair.split("=") for pair in text.split())}
    return {"": values[""]} | values
