"""`RegHNTProcessor`: a question and its document to tensors, and the model's output to answers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

import numpy as np
import torch
from transformers import PreTrainedTokenizerBase, ProcessorMixin
from transformers.utils import PROCESSOR_NAME

from .answers import Answer, calibrate, rank_results, to_answer
from .batch import IGNORE, Encoded, GraphBatch, collate
from .document import Document
from .errors import InputError, reported_as
from .executor import ExecutionError, Result, execute
from .gold import find_gold
from .graph import Graph, build_graph
from .links import Links, find_links
from .passage import Passage
from .program import (
    MAX_PROGRAM_LENGTH,
    UNANSWERABLE,
    Operator,
    Program,
    allowed_slots,
    from_tokens,
    root_of,
    to_tokens,
    walk,
)
from .relations import build_relations
from .remote_code import STUB_MODULE, write_stub
from .request import read_documents, read_question
from .scales import Scale
from .selection import Budget, choose_document
from .tokens import Tokens, tokenize_graph
from .vocabulary import VOCABULARIES, read_vocabulary

_LEAST_PROBABILITY = 0.01  # of a scale that is worth executing a program for


class RegHNTProcessor(ProcessorMixin):
    """Builds the graph of a question and its document, and executes the model's programs.

    Args:
        tokenizer: The encoder's tokenizer.
        joint_encoding: Whether the encoder reads question, table and text as one sequence, as in
            the paper, or each cell, sentence and question by itself.
        max_cells: The largest table that is read whole. Of a larger one, the rows and columns that
            best match the question are read.
        max_text_words: How many words of the text are read, in the best-matching sentences.
        max_tokens: The longest sequence that the encoder takes.
        calibration: For each type of answer, the slope and intercept that turn the log-odds of the
            model's probability into those of `score`.
        node_types, relations, operators, link_features: The model config's lists of these names.
    """

    def __init__(
        self,
        tokenizer: PreTrainedTokenizerBase,
        joint_encoding: bool = False,
        max_cells: int = 256,
        max_text_words: int = 128,
        max_tokens: int = 512,
        calibration: dict[str, list[float]] | None = None,
        node_types: list[str] | None = None,
        relations: list[str] | None = None,
        operators: list[str] | None = None,
        link_features: list[str] | None = None,
    ) -> None:
        super().__init__(tokenizer)
        self.joint_encoding = joint_encoding
        self.max_cells = max_cells
        self.max_text_words = max_text_words
        self.max_tokens = max_tokens
        self.calibration = calibration or {}
        self.node_types = read_vocabulary("node_types", node_types)
        self.relations = read_vocabulary("relations", relations)
        self.operators = read_vocabulary("operators", operators)
        self.link_features = read_vocabulary("link_features", link_features)
        self._check()

    def _check(self) -> None:
        tokenizer = self.tokenizer
        # Without its vocabulary file, a tokenizer loads all the same and reads every word as [UNK].
        if len(tokenizer) <= len(tokenizer.all_special_ids):
            raise ValueError("The tokenizer has no vocabulary.")
        if None in (tokenizer.cls_token_id, tokenizer.sep_token_id):
            raise ValueError("The tokenizer has no cls_token or no sep_token.")
        for name, least in (("max_cells", 1), ("max_text_words", 0), ("max_tokens", 8)):
            if not isinstance(value := getattr(self, name), int) or value < least:
                raise ValueError(f"{name} must be a whole number from {least}, not {value!r}.")
        if any(np.shape(pair) != (2,) for pair in self.calibration.values()):
            raise ValueError("calibration must give a slope and an intercept for each type.")

    def __call__(
        self,
        question: str | Sequence[str],
        table: Any = None,
        text: Any = None,
        return_tensors: str = "pt",
    ) -> GraphBatch:
        """The graph batch of one question, or of several about the same table and text."""
        if return_tensors != "pt":
            raise InputError(f'return_tensors must be "pt", not {return_tensors!r}.')
        questions = question if isinstance(question, list | tuple) else [question]
        if not questions:
            raise InputError("The list of questions is empty.")
        passages = [read_question(one) for one in questions]
        documents = read_documents(table, text)
        graphs, encoded = zip(*(self._encode(one, documents) for one in passages), strict=True)
        batch = collate(encoded)
        batch.graphs = graphs
        return batch

    def decode(
        self, predictions: Mapping[str, torch.Tensor], batch: GraphBatch, top_k: int | None = None
    ) -> list[Any]:
        """The answer to each question of a batch, or with `top_k` a list of the best answers."""
        ranked = (self._answers(predictions, i, graph) for i, graph in enumerate(batch.graphs))
        return [answers[0] if top_k is None else answers[:top_k] for answers in ranked]

    def _answers(self, predictions: Mapping[str, Any], index: int, graph: Graph) -> list[Answer]:
        answers, ceiling = [], 1.0
        for result, probability in rank_results(self._results(predictions, index, graph)):
            ceiling = min(ceiling, calibrate(probability, result.type, self.calibration))
            answers.append(to_answer(result, ceiling, graph))
        return answers or [to_answer(Result("none"), 0.0, graph)]

    def _results(
        self, predictions: Mapping[str, Any], index: int, graph: Graph
    ) -> Iterator[tuple[Result, float]]:
        names = ("programs", "probabilities", "scale_probabilities")
        beam = zip(*(predictions[name][index].tolist() for name in names), strict=True)
        for tokens, probability, scales in beam:
            if tokens[0] == IGNORE:
                continue
            program = from_tokens(tokens, self.operators, graph)
            try:
                for scale, share in zip(Scale, scales, strict=False):
                    if share >= _LEAST_PROBABILITY:
                        result = execute(program, scale, graph.document, graph.query.terms)
                        yield result, probability * share
            except ExecutionError:
                continue

    def _build(self, question: Passage, document: Document) -> tuple[Graph, Tokens]:
        """The graph, with as much of the document as the encoder has room for."""
        budget = Budget(self.max_cells, self.max_text_words)
        while True:
            graph = build_graph(document, question, budget)
            tokens = tokenize_graph(
                graph, self.tokenizer, joint=self.joint_encoding, max_length=self.max_tokens
            )
            if max(map(len, tokens.sequences)) <= self.max_tokens:
                return graph, tokens
            if graph.sentences:
                words = sum(len(node.passage.words) for node in graph.sentences)
                budget = budget._replace(text_words=min(words, budget.text_words) * 7 // 8)
            elif budget.cells > 1:
                budget = budget._replace(cells=budget.cells * 7 // 8)
            else:
                raise InputError(
                    f"The question and two rows exceed the encoder's {self.max_tokens} tokens."
                )

    def _encode(
        self,
        question: Passage,
        documents: Sequence[Document],
        example: Mapping[str, Any] | None = None,
    ) -> tuple[Graph, Encoded]:
        """One graph as arrays. The labels of `example`, if given, are kept apart from them."""
        graph, tokens = self._build(question, choose_document(documents, question))
        links = find_links(graph)
        words = np.array(tokens.words, dtype=np.int32)
        node_words = np.array(tokens.nodes, dtype=np.int32)
        slots = np.array([allowed_slots(n.type, n.number is not None) for n in graph.nodes])
        types = {name: index for index, name in enumerate(self.node_types)}
        arrays = {
            "node_types": np.array([types[node.type] for node in graph.nodes], dtype=np.int32),
            "node_mask": np.ones(len(graph.nodes), dtype=bool),
            "node_sources": words[node_words[:, 0], 3],
            "node_words": node_words,
            "node_anchors": np.array(graph.anchors(), dtype=np.int32),
            "node_slots": slots,
            "node_runs": np.array(graph.runs(), dtype=np.int32),
            "link_features": links.to_array(self.link_features),
            "relations": build_relations(graph, self.relations),
        }
        labels = self._labels(example, graph, links) if example else {}
        return graph, Encoded(tokens.sequences, words, arrays, labels)

    def _labels(self, example: Mapping[str, Any], graph: Graph, links: Links) -> dict[str, Any]:
        programs, scale = find_gold(example, graph, links)
        programs = [program for program in programs if self._can_write(program)]
        programs = [program for program in programs if root_of(program) is root_of(programs[0])]
        rows = [to_tokens(program, self.operators) for program in programs]
        labels = np.full((max(len(rows), 1), max(map(len, rows), default=1)), IGNORE)
        for target, row in zip(labels, rows, strict=False):
            target[: len(row)] = row
        unanswered = UNANSWERABLE if example.get("answer_type") == "none" else IGNORE
        knows_scale = programs and example.get("scale", "") is not None
        return {
            "labels": labels,
            "class_labels": np.array(root_of(programs[0]).value if programs else unanswered),
            "scale_labels": np.array(list(Scale).index(scale) if knows_scale else IGNORE),
        }

    def _can_write(self, program: Program) -> bool:
        symbols = list(walk(program))
        return len(symbols) <= MAX_PROGRAM_LENGTH and all(
            symbol in self.operators for symbol in symbols if isinstance(symbol, Operator)
        )

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **kwargs: Any) -> Self:
        kwargs.pop("dtype", None)  # The model's. The tokenizer would keep it, and fail to save it.
        source = pretrained_model_name_or_path
        with reported_as(f"The processor or tokenizer of {source} cannot be read"):
            return super().from_pretrained(source, *args, **kwargs)

    @classmethod
    def get_processor_dict(cls, *args: Any, **kwargs: Any) -> Any:
        saved, unused = super().get_processor_dict(*args, **kwargs)
        # Defaults in the place of these would feed the model what it was not trained on.
        if not saved.keys() >= {"joint_encoding", *VOCABULARIES}:
            raise ValueError(f"{PROCESSOR_NAME} is missing or incomplete")
        return saved, unused

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"auto_map": {"AutoProcessor": f"{STUB_MODULE}.RegHNTProcessor"}}

    def save_pretrained(self, save_directory: Any, *args: Any, **kwargs: Any) -> Any:
        write_stub(save_directory)
        return super().save_pretrained(save_directory, *args, **kwargs)

    @classmethod
    def register_for_auto_class(cls, auto_class: Any = None) -> None:
        """Do nothing, so that saving writes the stub and never copies this package's source."""
