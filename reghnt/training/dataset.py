"""Examples as graphs with their gold programs. Training's only call of the processor is here."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from torch.utils.data import Dataset

from processing_reghnt.base import Example, QAProcessor
from processing_reghnt.errors import ExecutionError, InputError
from processing_reghnt.graphs.graph import Graph, Turn
from processing_reghnt.programs.answers import Candidate, to_answer
from processing_reghnt.programs.executor import Result, execute
from processing_reghnt.programs.gold import find_gold
from processing_reghnt.programs.program import UNANSWERABLE, from_tokens
from processing_reghnt.programs.turns import to_turn
from processing_reghnt.request import Request
from processing_reghnt.tensors.batch import IGNORE, Encoded
from processing_reghnt.text.scales import Scale

from ..metrics.formats import read_tatqa, write_tatqa
from ..pipelines.inputs import FileReader

_UNLABELLED: Example = {"scale": "", "answer_type": "", "answer_from": "", "other_answers": []}


def check_answer(example: Example) -> None:
    answer = example.get("answer")
    if not (isinstance(answer, list) and all(isinstance(item, str) for item in answer)):
        raise InputError("`answer` must be a list of strings. Read records with load_examples.")


def encode_example(
    processor: QAProcessor,
    example: Example,
    *,
    labelled: bool = True,
    read: FileReader | None = None,
) -> tuple[Graph, Encoded]:
    """Examples that share a `read` have the files that they name read once."""
    try:
        if labelled:
            check_answer(example)
        request = (read or FileReader(processor.prepare))(Request.of(example))
        for earlier in example.get("history") or ():
            turn = _gold_turn(processor, request._replace(question=earlier["question"]), earlier)
            request = request._replace(turns=(*request.turns, turn))
        return processor.encode(request, example if labelled else None)
    except InputError as error:
        raise InputError(f"Example {example.get('id') or 'without an id'}: {error}") from error


def _gold_turn(processor: Any, request: Request, labels: Example) -> Turn:
    """An earlier turn of a conversation, as if it had been answered rightly."""
    if not processor.follows_up:
        raise InputError("a conversation needs --grow, and naming: true")
    graph, _ = processor.graph(request)
    programs, scale = find_gold(labels, graph)
    result = Result("none")
    if programs:
        with suppress(ExecutionError):
            result = execute(programs[0], scale, graph)
    return to_turn(Candidate(graph, result, 1.0))


class GraphDataset(Dataset[Encoded]):
    """Examples to score. Their graphs are built when first needed, and kept to read predictions."""

    def __init__(self, examples: Iterable[Example], processor: QAProcessor) -> None:
        self.examples = list(examples)
        self._processor = processor

    @cached_property
    def _built(self) -> list[tuple[Graph, Encoded]]:
        read = FileReader(self._processor.prepare)
        named = ({**e, "id": e.get("id") or f"number {n}"} for n, e in enumerate(self.examples))
        return [encode_example(self._processor, example, read=read) for example in named]

    @property
    def graphs(self) -> list[Graph]:
        return [graph for graph, _ in self._built]

    @property
    def items(self) -> list[Encoded]:
        return [encoded for _, encoded in self._built]

    @cached_property
    def gold(self) -> list[list[Result]]:
        """The results of each example's gold programs."""
        return [list(self._executed(*built)) for built in self._built]

    def _executed(self, graph: Graph, encoded: Encoded) -> Iterator[Result]:
        scale = list(Scale)[max(int(encoded.labels["scale_labels"].flat[0]), 0)]
        for tokens in encoded.labels["labels"].tolist():
            if tokens[0] != IGNORE and encoded.labels["class_labels"] != UNANSWERABLE:
                with suppress(ExecutionError):
                    yield execute(
                        from_tokens(tokens, self._processor.operators, graph), scale, graph
                    )

    @staticmethod
    def complete(example: Example) -> Example:
        """An example with all the keys that the metrics read."""
        return {**_UNLABELLED, **example}

    @cached_property
    def references(self) -> list[Example]:
        """The examples as the metrics read them. One that gives a `program` gets its answer."""
        references = list(map(self.complete, self.examples))
        for number, example in enumerate(self.examples):
            if example.get("program") and not example["answer"] and (gold := self.gold[number]):
                answer = to_answer(Candidate(self._built[number][0], gold[0], 1.0))
                if (found := read_tatqa(write_tatqa(answer)))["answer"]:
                    references[number] = {
                        **references[number],
                        **found,
                        "answer_type": answer["type"],
                    }
        return references

    def __len__(self) -> int:
        return len(self.examples)

    def __getitem__(self, index: int) -> Encoded:
        return self._built[index][1]
