"""GenBERT's input: `[CLS] question [SEP] passage [SEP]`, with a token for each digit."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from transformers import PreTrainedTokenizerBase

from ..errors import InputError
from ..graphs.graph import Graph
from ..tensors.batch import Ids
from ..tensors.tokens import tokenize_text
from ..text.numerals import write_number
from ..text.passage import Passage

_AROUND_DIGITS = re.compile(r"(?:([^\d.]*)[\d.].*?)?(\D*)")
_MAX_SENTENCE_TOKENS = 1024
_SMALLEST_WINDOW = 8


class Spelling(NamedTuple):
    """A passage in tokens. The arrays hold places among its `ids`."""

    ids: Ids
    words: NDArray[np.int32]  # [words, 2] first and past-last token
    numbers: NDArray[np.int32]  # [numbers, 2] the same, for a number's sign, digits and point
    digits: NDArray[np.int32]  # [digits, 2] token and value


class Reading(NamedTuple):
    """A question and its passage as one row of T tokens, and the windows that the encoder reads."""

    sequences: list[Ids]
    places: NDArray[np.int32]  # [T, 2] the sequence and offset that give each token its state
    node_tokens: NDArray[np.int32]  # [N, 2] first and past-last token
    token_nodes: NDArray[np.int32]  # [T] a token's word, else its sentence, else 0
    token_numbers: NDArray[np.int32]  # [T, 2] the bounds of the number that it is in, else 0
    token_digits: NDArray[np.int32]  # [T] a digit's value plus one, else 0


def spell(tokenizer: PreTrainedTokenizerBase, passage: Passage) -> Spelling:
    """Each number is written as its plain value: "12,000" as 1 2 0 0 0, and "three" as 3."""
    text, done = "", passage.start
    words, numbers, digits, values = [], [], [], []
    for word in passage.words:
        text += passage.source[done : word.start]
        start, done = len(text), word.end
        if word.number:
            marks = _AROUND_DIGITS.fullmatch(word.text)
            before, after = marks.groups() if marks and marks[1] is not None else ("", "")
            before = before.strip("-−–(")
            text += f"{before} " * bool(before)
            plain = write_number(word.number.value)
            numbers.append((len(text), len(text) + 2 * len(plain) - 1))
            for place, character in enumerate(plain):
                if character.isdigit():
                    digits.append((len(text) + 2 * place, len(text) + 2 * place + 1))
                    values.append(int(character))
            text += " ".join(plain) + f" {after}" * bool(after)
        else:
            text += word.text
        words.append((start, len(text)))
    text += passage.source[done : passage.end]
    ids, runs = tokenize_text(tokenizer, text, (*words, *numbers, *digits), _MAX_SENTENCE_TOKENS)
    parts = np.array(runs, dtype=np.int32).reshape(-1, 2)
    of_words, of_numbers, of_digits = np.split(parts, [len(words), len(words) + len(numbers)])
    of_digits[:, 1] = values
    return Spelling(ids, of_words, of_numbers, of_digits)


def _windows(length: int, room: int) -> Iterator[tuple[slice, range]]:
    """Windows that overlap, each with the tokens that have the most context in it."""
    margin, done = room // 8, 0
    while done < length:
        start = max(min(done - margin, length - room), 0)
        stop = length if start + room >= length else start + room - margin
        yield slice(start, start + room), range(done - start, stop - start)
        done = stop


def _lay_out(
    question: Ids, sentences: Sequence[Ids], ends: Ids, *, joint: bool, max_length: int
) -> tuple[list[Ids], list[tuple[int, int]]]:
    """The encoder's sequences, and the place in them of each token of the row."""
    start, stop = ends
    opening = (start, *question, stop)
    lead = opening if joint else (start,)
    if len(opening) + (_SMALLEST_WINDOW + 1) * joint > max_length:
        raise InputError(f"The question leaves no room in the encoder's {max_length} tokens.")
    sequences = [] if joint else [opening]
    places = [(0, offset) for offset in range(len(opening))]
    for ids in [tuple(chain(*sentences))] if joint else sentences:
        for window, own in _windows(len(ids), max_length - len(lead) - 1):
            places += [(len(sequences), len(lead) + offset) for offset in own]
            sequences.append((*lead, *ids[window], stop))
    return sequences, [*places, (len(sequences) - 1, len(sequences[-1]) - 1)]


def read_tokens(
    graph: Graph,
    tokenizer: PreTrainedTokenizerBase,
    speller: Callable[..., Spelling] = spell,
    *,
    joint: bool,
    max_length: int,
) -> Reading:
    """With `joint`, each window holds the question. Without, each sentence is read by itself."""
    owners = (graph.nodes[0], *graph.sentences)
    spellings = [speller(tokenizer, owner.passage) for owner in owners]
    question, *sentences = (spelling.ids for spelling in spellings)
    ends = (tokenizer.cls_token_id, tokenizer.sep_token_id)
    sequences, places = _lay_out(question, sentences, ends, joint=joint, max_length=max_length)

    def zeros(*shape: int) -> NDArray[np.int32]:
        return np.zeros(shape, dtype=np.int32)

    node_tokens, token_nodes = zeros(len(graph.nodes), 2), zeros(len(places))
    token_numbers, token_digits = zeros(len(places), 2), zeros(len(places))
    shift = 1
    for owner, (ids, words, numbers, digits) in zip(owners, spellings, strict=True):
        nodes = range(owner.index, owner.index + 1 + len(words))
        node_tokens[nodes] = [(shift, shift + len(ids)), *(words + shift)]
        for node, (first, last) in zip(nodes, node_tokens[nodes].tolist(), strict=True):
            token_nodes[first:last] = node
        for first, last in (numbers + shift).tolist():
            token_numbers[first:last] = first, last
        token_digits[digits[:, 0] + shift] = digits[:, 1] + 1
        shift += len(ids) + (owner.index == 0)
    located = np.array(places, dtype=np.int32)
    return Reading(sequences, located, node_tokens, token_nodes, token_numbers, token_digits)
