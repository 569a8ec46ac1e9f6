"""`NCBertProcessor`: a question and its text to tensors, and the model's output to answers."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any, ClassVar

import numpy as np
from transformers import PreTrainedTokenizerBase

from ..base import Example, QAProcessor
from ..documents.document import Document
from ..errors import InputError
from ..graphs.graph import Graph, Node, NodeType, build_graph
from ..graphs.links import Links, find_links
from ..graphs.names import Names
from ..graphs.ranking import Ranking
from ..graphs.selection import Budget
from ..memo import Memo
from ..programs.answers import Candidate
from ..programs.executor import Result
from ..programs.gold import Gold
from ..programs.gold.extraction import word_ranges
from ..programs.program import UNANSWERABLE, Program, nodes_of, root_of
from ..programs.spans import Span
from ..request import Request, read_question
from ..tensors.batch import IGNORE, Encoded, GraphBatch, node_arrays
from ..tensors.tokens import QUESTION, TEXT
from ..text.dates import read_dates
from ..text.numerals import parse_number, write_number
from ..text.passage import Passage
from ..text.scales import Scale
from ..vocabulary import UNNAMED, read_vocabulary
from .entities import Tagger, mark_capitals, mark_entities
from .labels import find_programs, is_cut_off, read_answer, read_count, read_members, single_spans
from .links import ProseLinks
from .scoring import observe, score_results
from .sets import SetKind, as_set, set_labels, set_results
from .tokens import Reading, read_tokens, spell
from .vocabulary import PROSE_VOCABULARIES

_REMEMBERED_SENTENCES = 4096
_TOKENS_PER_WORD = 3  # Prose takes half as many. The mask grows with their square.
_BETWEEN_DIGITS = re.compile(
    r"(?<=\d) (?=\d|\. ?\d)|(?<=\d\.) (?=\d)|(?<=\d \.) (?=\d)| (?=-)|(?<=-) "
)


class NCBertProcessor(QAProcessor):
    """Splits numbers into digits, marks entities, and turns the model's output into answers.

    Args:
        tokenizer: The encoder's tokenizer.
        joint_encoding: Whether the encoder reads the question with each window of the text, as in
            the poster, or the question and each sentence by itself.
        max_text_words: How many words are read. Of a longer text, the best-matching sentences are.
        max_tokens: The longest sequence that the encoder takes, and so the size of a window.
        entity_tagger: A token classifier, as a folder or as `owner/name@revision` on the Hub, for
            texts whose entities the caller does not give. With `None`, the model's entity head
            finds them, if it has one.
        bare_names: Whether a span that ends in "Reed's" is given as "Reed".
        calibration, verifier: As for `RegHNTProcessor`.
        program_head, max_answer_tokens, node_types, relations, operators, link_features, slots,
            scales, set_head: As in the model's config.
    """

    shared_settings = ("program_head", "set_head", "max_answer_tokens", *PROSE_VOCABULARIES)
    unnamed: ClassVar[Mapping[str, Any]] = {**UNNAMED, "set_head": False}
    reads_prose = True

    def __init__(
        self,
        tokenizer: PreTrainedTokenizerBase,
        joint_encoding: bool = False,
        max_text_words: int = 768,
        max_tokens: int = 512,
        entity_tagger: str | None = "dslim/distilbert-NER",
        calibration: dict[str, list[float]] | None = None,
        program_head: bool = True,
        max_answer_tokens: int = 2,
        node_types: list[str] | None = None,
        relations: list[str] | None = None,
        operators: list[str] | None = None,
        link_features: list[str] | None = None,
        slots: list[str] | None = None,
        scales: list[str] | None = None,
        set_head: bool = False,
        verifier: dict[str, Any] | None = None,
        bare_names: bool = False,
    ) -> None:
        super().__init__(tokenizer)
        self.joint_encoding = joint_encoding
        self.max_text_words = max_text_words
        self.max_tokens = max_tokens
        self.entity_tagger = entity_tagger
        self.calibration = calibration or {}
        self.verifier = verifier
        self.bare_names = bare_names
        self.program_head = program_head
        self.set_head = set_head
        self.max_answer_tokens = max_answer_tokens
        self.node_types = read_vocabulary("node_types", node_types, PROSE_VOCABULARIES)
        self.relations = read_vocabulary("relations", relations, PROSE_VOCABULARIES)
        self.operators = read_vocabulary("operators", operators, PROSE_VOCABULARIES)
        self.link_features = read_vocabulary("link_features", link_features, PROSE_VOCABULARIES)
        self.slots = read_vocabulary("slots", slots, PROSE_VOCABULARIES)
        self.scales = read_vocabulary("scales", scales, PROSE_VOCABULARIES)
        self._tagger = Memo(Tagger, 1)
        self._spell = Memo(spell, _REMEMBERED_SENTENCES)
        self._check(max_text_words=1, max_tokens=16, max_answer_tokens=1)

    def __call__(
        self,
        question: str | Sequence[str],
        text: Any = None,
        entities: Sequence[str] | None = None,
        return_tensors: str = "pt",
    ) -> GraphBatch:
        """The batch of one question, or of several about one text. `entities` are names in it."""
        return self._batch(Request(question, None, text, entities), return_tensors)

    def _build(self, question: Passage, document: Document) -> tuple[Graph, Reading]:
        """The graph, with fewer sentences than the budget allows if they take too many tokens."""
        words, limit = self.max_text_words, max(_TOKENS_PER_WORD * self.max_text_words, 512)
        while True:
            graph = build_graph(document, question, Names(), Ranking({}), Budget(0, words))
            reading = read_tokens(
                graph,
                self.tokenizer,
                self._spell,
                joint=self.joint_encoding,
                max_length=self.max_tokens,
            )
            if len(reading.places) <= limit or len(graph.sentences) == 1:
                return graph, reading
            words = sum(len(node.passage.words) for node in graph.sentences)
            words = words * limit // len(reading.places)

    def encode(self, request: Request, example: Example | None = None) -> tuple[Graph, Encoded]:
        document = self.read(request)
        if document.exhibits or request.glossary is not None:
            raise InputError('NC-BERT reads text alone. For a table, use "table-text-qa".')
        question = read_question(request.question, prose=True)
        graph, reading = self._build(question, document)
        _mark_dates(graph)
        tagger = partial(self._tagger, self.entity_tagger) if self.entity_tagger else None
        entities = mark_entities(graph, request.entities, tagger)
        links, prose = find_links(graph), ProseLinks(graph)
        # Each node is one word here, and a sentence's node stands for all its tokens.
        nodes = np.arange(len(graph.nodes), dtype=np.int32)
        sources = np.where(prose.quantities.owners == 0, QUESTION, TEXT)
        arrays = node_arrays(graph, self.node_types) | {
            "node_sources": sources,
            "node_words": np.stack([nodes, nodes + 1], 1),
            "link_features": prose.features(links, entities, self.link_features).astype(np.float16),
            "relations": prose.relations(self.relations),
            "word_tokens": reading.node_tokens,
            "word_sources": sources,
            "word_is_number": (prose.quantities.kinds >= 0).astype(np.int32),
            "word_nodes": nodes,
            "word_is_capital": mark_capitals(graph),
            "entities_known": np.array(request.entities is not None or tagger is not None),
            "token_mask": np.ones(len(reading.places), dtype=bool),
            "token_nodes": reading.token_nodes,
            "token_numbers": reading.token_numbers,
            "token_digits": reading.token_digits,
            "token_is_entity": entities[reading.token_nodes],
        }
        labels = self._labels(example, prose, links) if example else {}
        return graph, Encoded(reading.sequences, {"token_places": reading.places}, arrays, labels)

    def _labels(self, example: Example, prose: ProseLinks, links: Links) -> dict[str, Any]:
        answer = read_answer(example)
        if self.program_head:
            found: Iterable[list[Gold]] = find_programs(
                example, answer, prose, links, sets=self.set_head
            )
        else:
            found = [single_spans(answer, prose.graph)]
        gold: list[tuple[Program, Scale]] = []
        sets: list[Program] = []
        for attempt in found:
            gold = [(p, scale) for some, scale in attempt for p in some if self._is_decoded(p)]
            sets = [p for some, _ in attempt for p in some if self.set_head and as_set(p)]
            if gold or sets:
                break
        is_given = bool((gold or sets) and (example.get("program") or example.get("derivation")))
        if not is_given and is_cut_off(example, prose.graph):
            answer = answer._replace(texts=[], number=None)
        count = None
        if self.set_head and not is_given:
            count = read_count(answer, prose.graph.question.text)
        is_found = bool(gold or sets) or count is not None
        # A program may give a bare number only by chance, so the decoder competes for it.
        is_sure = is_given or count is not None or answer.type != "number"
        is_written = answer.texts and not (self.program_head and is_found and is_sure)
        written = self._answer_ids(answer.texts, prose.graph) if is_written else []
        is_unanswerable = answer.type == "none" and self.program_head
        labels = {
            "labels": self._program_labels([program for program, _ in gold]),
            "root_labels": np.array([root_of(program).value for program, _ in gold] or [IGNORE]),
            "scale_labels": np.array([list(Scale).index(scale) for _, scale in gold] or [IGNORE]),
            "answer_labels": np.array(written or [IGNORE]),
            "class_labels": np.array(
                UNANSWERABLE if is_unanswerable else 0 if is_found or written else IGNORE
            ),
        }
        if self.set_head:
            labels |= set_labels(sets, read_members(example, prose.graph), count)
        return labels

    def _is_decoded(self, program: Program) -> bool:
        """Whether the tree decoder is to write it. Of the sets, it shares only a sum of two."""
        found = as_set(program) if self.set_head else None
        is_shared = not found or (found[0] is SetKind.SUM and len(found[1]) == 2)
        return is_shared and self._can_write(program)

    def _answer_ids(self, texts: Sequence[str], graph: Graph) -> list[int]:
        """The decoder's target: the spans in the order of the text, and then the end symbol."""

        def position(text: str) -> int:
            return next((nodes_of(p)[0].index for p in word_ranges(text, graph)), len(graph.nodes))

        answer = "; ".join(sorted(dict.fromkeys(texts), key=position) if texts[1:] else texts)
        ids = spell(self.tokenizer, Passage.whole(answer, prose=True)).ids
        return [*ids, self.tokenizer.sep_token_id] if len(ids) <= self.max_answer_tokens else []

    observe = staticmethod(observe)

    def candidates(
        self, predictions: Mapping[str, Any], batch: GraphBatch
    ) -> list[list[Candidate]]:
        return [
            score_results(graph, ranked, self.calibration, self.verifier)
            or [Candidate(graph, Result("none"), 0.0)]
            for graph, ranked in zip(batch.graphs, self.results(predictions, batch), strict=True)
        ]

    def _results(
        self, predictions: Mapping[str, Any], index: int, graph: Graph
    ) -> Iterator[tuple[Result, float]]:
        found = super()._results(predictions, index, graph)
        sets = set_results(predictions, index, graph) if self.set_head else ()
        for result, probability in chain(found, sets):
            if result.type == "span" and result.spans[0].first.owner == 0:
                spans = [_in_text(result.spans[0], graph)]
                result = replace(result, spans=spans, evidence=[*spans, *result.evidence[1:]])
            yield _with_bare_names(result) if self.bare_names else result, probability
        ids = [token for token in predictions["answer_ids"][index].tolist() if token != IGNORE]
        text = _BETWEEN_DIGITS.sub("", self.tokenizer.decode(ids, skip_special_tokens=True)).strip()
        if written := _read_written(text, graph):
            yield written, float(predictions["answer_probabilities"][index])


def _mark_dates(graph: Graph) -> None:
    """The question's dates are read last, so that they may take their year from the text."""
    owners = [*graph.sentences, graph.nodes[0]]
    for owner, dates in zip(owners, read_dates([o.passage for o in owners]), strict=True):
        for date in dates:
            graph.nodes[owner.index + 1 + date.words[0]].date = date


def _in_text(span: Span, graph: Graph) -> Span:
    """The first place in the text with a span's words, so that it has evidence. Else the span."""
    nodes = next(map(nodes_of, word_ranges(span.text, graph)), span)
    return Span(nodes[0], nodes[-1])


def _with_bare_names(result: Result) -> Result:
    bare: dict[Any, Span] = {}
    for span in result.spans:
        if (word := span.last.word) and word.text.endswith(("'s", "’s")) and not word.number:
            last = replace(span.last)
            last.word = word._replace(text=word.text[:-2], end=word.end - 2)
            bare[span] = Span(last if span.first is span.last else span.first, last)
    spans = [bare.get(span, span) for span in result.spans]
    return replace(result, spans=spans, evidence=[bare.get(e, e) for e in result.evidence])


def _read_written(text: str, graph: Graph) -> Result | None:
    """What the decoder wrote. Words that stand in the text are given as the text has them."""
    if number := parse_number(text):
        if number.value in range(10):
            return Result("count", value=number.value)
        return Result("arithmetic", number.scale, number.value, write_number(number.value))
    spans = []
    for part in filter(None, map(str.strip, text.split(";"))):
        unseen = Node(NodeType.QUESTION, Passage.whole(part))
        spans.append(_in_text(Span(unseen, unseen), graph))
    type_ = "multi-span" if len(spans) > 1 else "span"
    return Result(type_, spans=spans, evidence=[*spans]) if spans else None
