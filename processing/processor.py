"""`RegHNTProcessor`: a question and its document to tensors, and the model's output to answers."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from transformers import PreTrainedTokenizerBase

from .base import NO_FOLLOW_UPS, Example, QAProcessor
from .documents.document import Document
from .documents.glossary import Glossary
from .errors import InputError
from .graphs.graph import Graph, NodeType, build_graph
from .graphs.links import Links, find_links
from .graphs.names import Names, as_read, find_names
from .graphs.ranking import Ranker, rank_by_words
from .graphs.relations import draw_edges
from .graphs.selection import Budget
from .graphs.turns import REMEMBERED_TURNS, add_turns, subject_of, with_periods, with_rows
from .memo import Memo
from .programs.gold import MAX_PROGRAMS, find_gold
from .programs.gold.notation import read_programs
from .programs.program import UNANSWERABLE, root_of
from .request import Request, read_question
from .tensors.batch import IGNORE, Encoded, GraphBatch, node_arrays
from .tensors.tokens import Tokens, tokenize_graph
from .text.passage import Passage
from .text.scales import Scale
from .vocabulary import VOCABULARIES, read_vocabulary


class RegHNTProcessor(QAProcessor):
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
        node_types, relations, operators, link_features, slots, scales: As in the model's config.
        naming: Whether the periods, values and glossary terms that a question names are offered
            to the model, which must have been trained with them.
        verifier: With `naming`, the weights of the network that judges each result. Its
            probability then takes the place of the model's.
        ranker: The trained ranker of rows and sentences, as training stores it. Without one, a
            document of several tables is read at the table that shares most with the question.
        stated_units: Whether an amount for which the model chooses no scale takes the one that the
            document states for its figures.
    """

    shared_settings = tuple(VOCABULARIES)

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
        slots: list[str] | None = None,
        scales: list[str] | None = None,
        naming: bool = False,
        verifier: dict[str, Any] | None = None,
        ranker: dict[str, str] | None = None,
        stated_units: bool = False,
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
        self.slots = read_vocabulary("slots", slots)
        self.scales = read_vocabulary("scales", scales)
        self.naming = naming
        self.verifier = verifier
        self.ranker = ranker
        self.stated_units = stated_units
        self._glossary = Memo(Glossary.load, 1)
        self._check(max_cells=1, max_text_words=0, max_tokens=8)

    def __setattr__(self, name: str, value: Any) -> None:
        # Training sets a ranker, and so does `from_pretrained` for an argument that overrides one.
        if name == "ranker":
            self._rank_rows = Ranker.from_dict(value) if value else rank_by_words
        super().__setattr__(name, value)

    def __call__(
        self,
        question: str | Sequence[str],
        table: Any = None,
        text: Any = None,
        return_tensors: str = "pt",
        document: Any = None,
        glossary: Any = None,
    ) -> GraphBatch:
        """The graph batch of one question, or of several about the same input."""
        return self._batch(Request(question, table, text, None, document, glossary), return_tensors)

    def prepare(self, request: Request) -> Request:
        if request.glossary is not None:
            request = request._replace(glossary=self._read_glossary(request.glossary))
        return super().prepare(request)

    def _read_glossary(self, extra: Any) -> Glossary:
        if not self.naming:
            raise InputError("This checkpoint was not trained to use a glossary.")
        return extra if isinstance(extra, Glossary) else self._glossary().extended(extra)

    def _is_word(self, word: str) -> bool:
        ids, _ = self._tokenize(self.tokenizer, word, (), 2)
        return len(ids) == 1

    def analyse(self, request: Request) -> tuple[Document, Passage, Names]:
        """The document, the question, and what it names."""
        question, document = read_question(request.question), self.read(request)
        return document, *self._name(question, document, request.glossary)

    def _name(self, question: Passage, document: Document, glossary: Any) -> tuple[Passage, Names]:
        if not self.naming and glossary is None:
            return question, Names()
        question = as_read(question, document, self._is_word)
        return question, find_names(question, document, self._read_glossary(glossary))

    @property
    def follows_up(self) -> bool:
        return self.naming and NodeType.EARLIER_ANSWER in self.node_types

    def graph(self, request: Request) -> tuple[Graph, Tokens]:
        """The graph, with as much of the document as the encoder has room for."""
        document, question, names = self.analyse(request)
        ranking = self._rank_rows(document, question, names)
        subject = None
        if turns := request.turns[-REMEMBERED_TURNS:]:
            if not self.follows_up:
                raise InputError(NO_FOLLOW_UPS)
            wider, named = self._name(subject_of(question, turns), document, request.glossary)
            subject = wider, with_periods(named, turns[-1])
            ranking = with_rows(ranking, document, turns[-1])
        budget = Budget(self.max_cells, self.max_text_words)
        while True:
            graph = build_graph(document, question, names, ranking, budget, subject)
            add_turns(graph, turns)
            tokens = tokenize_graph(
                graph,
                self.tokenizer,
                self._tokenize,
                joint=self.joint_encoding,
                max_length=self.max_tokens,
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

    def encode(self, request: Request, example: Example | None = None) -> tuple[Graph, Encoded]:
        graph, tokens = self.graph(request)
        links = find_links(graph)
        words = np.array(tokens.words, dtype=np.int32)
        node_words = np.array(tokens.nodes, dtype=np.int32)
        arrays = node_arrays(graph, self.node_types) | {
            "node_sources": words[node_words[:, 0], 3],
            "node_words": node_words,
            "link_features": links.to_array(self.link_features),
            "relations": draw_edges(graph, self.relations).ids,
            "word_sources": words[:, 3],
            "word_is_number": words[:, 4],
            "word_nodes": words[:, 5],
        }
        labels = self._labels(example, graph, links) if example else {}
        return graph, Encoded(tokens.sequences, {"word_tokens": words[:, :3]}, arrays, labels)

    def _labels(self, example: Example, graph: Graph, links: Links) -> dict[str, Any]:
        programs, scale = find_gold(example, graph, links)
        programs = [program for program in programs if self._can_write(program)]
        programs = [program for program in programs if root_of(program) is root_of(programs[0])]
        unanswered = UNANSWERABLE if example.get("answer_type") == "none" else IGNORE
        knows_scale = programs and example.get("scale", "") is not None
        knows_scale = knows_scale and scale.name.lower() in self.scales
        lacking = read_programs(example["lacking"], graph) if example.get("lacking") else []
        lacking = [program for program in lacking if self._can_write(program)][:MAX_PROGRAMS]
        return {
            "labels": self._program_labels(programs or lacking),
            "class_labels": np.array(root_of(programs[0]).value if programs else unanswered),
            "scale_labels": np.array(list(Scale).index(scale) if knows_scale else IGNORE),
        }
