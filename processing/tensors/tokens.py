"""The encoder's input (section 3.2): the token sequences of a graph, and each word's tokens."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import NamedTuple

from transformers import PreTrainedTokenizerBase

from ..graphs.graph import Graph, Node, NodeType
from ..text.passage import MAX_PASSAGE_WORDS
from ..text.scales import Scale

QUESTION, TABLE, TEXT = SOURCES = range(3)

Bounds = tuple[tuple[int, int], ...]
Tokenize = Callable[..., tuple[tuple[int, ...], Bounds]]  # `tokenize_text`, or a memo of it


class Tokens(NamedTuple):
    """A graph in words and tokens.

    Attributes:
        sequences: The token ids that the encoder reads.
        words: For each word its sequence, its first and past-last token, its source, whether it
            is a number, and its node.
        nodes: For each node its first and past-last word.
    """

    sequences: list[tuple[int, ...]]
    words: list[tuple[int, int, int, int, int, int]]
    nodes: list[tuple[int, int]]


def tokenize_text(
    tokenizer: PreTrainedTokenizerBase, text: str, words: Bounds, limit: int
) -> tuple[tuple[int, ...], Bounds]:
    """The token ids of a text, and the run of them that covers each word."""
    # The space makes a byte-level tokenizer read the first word as it reads any other. Half a
    # surrogate pair, which no tokenizer takes, becomes a question mark.
    text = " " + text.encode(errors="replace").decode()
    # The wrapper would take longer than the work. Its last call may have left limits behind.
    backend = tokenizer.backend_tokenizer
    if backend.truncation or backend.padding:
        backend.no_truncation()
        backend.no_padding()
    encoded = backend.encode(text, add_special_tokens=False)
    ids, offsets = tuple(encoded.ids[:limit]) or (tokenizer.unk_token_id,), encoded.offsets
    starts, ends = ([pair[side] - 1 for pair in offsets] for side in (0, 1))
    runs = []
    for start, end in words:
        first = min(bisect_right(ends, start), len(ids) - 1)
        runs.append((first, min(max(bisect_left(starts, end), first + 1), len(ids))))
    return ids, tuple(runs)


def _reading(node: Node, *, placeholders: bool) -> tuple[str, Bounds]:
    """The text that the encoder reads for a passage, and the bounds of its words."""
    passage = node.passage
    if node.number and node.type is NodeType.CELL and placeholders:
        is_percent = node.number.scale is Scale.PERCENT
        return "%" if is_percent else "$" if node.number.currency else "#", ((0, 1),)
    if node.number or not passage.words:
        return passage.text, ((0, len(passage.text)),)
    words = passage.words[:MAX_PASSAGE_WORDS] if node.passage.cell else passage.words
    return passage.text, tuple((w.start - passage.start, w.end - passage.start) for w in words)


def tokenize_graph(
    graph: Graph,
    tokenizer: PreTrainedTokenizerBase,
    tokenize: Tokenize,
    *,
    joint: bool,
    max_length: int,
) -> Tokens:
    """Lay a graph out as one sequence (`joint`), or as one sequence for each passage.

    The question and each sentence begin with a marker word, which is their own node's. In a joint
    sequence it is a special token. By itself a passage has the whole sequence as its marker, and
    a figure, whose digits would tell the encoder nothing, is read as a placeholder.
    """
    start, stop = tokenizer.cls_token_id, tokenizer.sep_token_id
    tokens, flat = Tokens([], [], []), list[int]()
    for source, owners in (
        (QUESTION, graph.nodes[:1]),
        (TABLE, graph.cells),
        (TEXT, graph.sentences + graph.earlier),
    ):
        for owner in owners:
            text, bounds = _reading(owner, placeholders=not joint)
            ids, runs = tokenize(tokenizer, text, bounds, max_length - 2)
            if joint:
                sequence, marker = 0, (len(flat), len(flat) + 1)
                if source != TABLE or owner is owners[0]:
                    flat.append(start if source == QUESTION else stop)
                shift = len(flat)
                flat += ids
            else:
                sequence, marker, shift = len(tokens.sequences), (0, len(ids) + 2), 1
                tokens.sequences.append((start, *ids, stop))
            first, parts = len(tokens.words), graph.words_of(owner)
            has_marker = owner.type in (NodeType.QUESTION, NodeType.SENTENCE)
            if has_marker:
                tokens.words.append((sequence, *marker, source, False, owner.index))
            inner = len(tokens.words)
            for i, (begin, end) in enumerate(runs):
                node = parts[i] if parts else owner
                is_number = node.number is not None
                tokens.words.append(
                    (sequence, begin + shift, end + shift, source, is_number, node.index)
                )
            tokens.nodes.append((first, inner if has_marker else len(tokens.words)))
            tokens.nodes.extend((inner + i, inner + i + 1) for i in range(len(parts)))
    if joint:
        tokens.sequences.append((*flat, stop))
    return tokens
