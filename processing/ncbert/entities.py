"""The named entities of a text, which the entity-number channel lets a digit see."""

import re
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray
from transformers import pipeline

from ..errors import InputError, reported_as
from ..graphs.graph import Graph

Bounds = list[tuple[int, int]]

_SENTENCES_KEPT = 8192


class Tagger:
    """A token classifier that remembers its sentences. Like all processing, it runs on the CPU."""

    def __init__(self, source: str) -> None:
        name, _, revision = (source, "", "") if Path(source).is_dir() else source.partition("@")
        message = (
            f"The entity tagger {name} cannot be loaded. It is downloaded once, so connect to the "
            "Hugging Face Hub, or pass entities of your own"
        )
        with reported_as(message):
            self._tag = pipeline(
                "token-classification",
                name,
                revision=revision or None,
                aggregation_strategy="simple",
                device="cpu",
                model_kwargs={"use_kernels": False},
            )
        self._found: LRUCache[str, Bounds] = LRUCache(_SENTENCES_KEPT)
        self._lock = threading.Lock()

    def __call__(self, sentences: Sequence[str]) -> list[Bounds]:
        with self._lock:
            found = {text: self._found[text] for text in sentences if text in self._found}
            new = sorted(set(sentences) - found.keys(), key=lambda text: (len(text), text))
            tagged = self._tag(new, batch_size=4) if new else []
            for text, entities in zip(new, tagged, strict=True):
                found[text] = self._found[text] = [(e["start"], e["end"]) for e in entities]
        return [found[text] for text in sentences]


def _occurrences(names: Any, sentences: Sequence[str]) -> list[Bounds]:
    is_list = isinstance(names, list | tuple | set | np.ndarray)
    if not (is_list and all(isinstance(name, str) for name in names)):
        raise InputError('entities must be a list of names, such as ["Acme", "Paris"].')
    names = sorted(filter(None, (" ".join(name.split()) for name in names)), key=len, reverse=True)
    either = "|".join(r"\s+".join(map(re.escape, name.split())) for name in names)
    pattern = re.compile(rf"(?<!\w)(?:{either or '(?!)'})(?!\w)", re.I)
    return [[match.span() for match in pattern.finditer(text)] for text in sentences]


def mark_capitals(graph: Graph) -> NDArray[np.bool_]:
    """What an uncased encoder cannot tell the entity head."""
    return np.array([bool(node.word) and node.text[0].isupper() for node in graph.nodes])


def mark_entities(
    graph: Graph, names: Any, tagger: Callable[[], Tagger] | None
) -> NDArray[np.bool_]:
    """Whether each node is a word of an entity: one of `names` if given, else the tagger's."""
    marks = np.zeros(len(graph.nodes), dtype=bool)
    texts = [node.text.encode(errors="replace").decode() for node in graph.sentences]
    if names is not None:
        found = _occurrences(names, texts)
    elif tagger:
        found = tagger()(texts)
    else:
        return marks
    for sentence, entities in zip(graph.sentences, found, strict=True):
        shift = sentence.passage.start
        for index, word in enumerate(sentence.passage.words, sentence.index + 1):
            marks[index] = any(a < word.end - shift and word.start - shift < b for a, b in entities)
    return marks
