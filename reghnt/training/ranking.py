"""Training the ranker of rows and sentences, on the figures that examples' programs use."""

import logging
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from processing_reghnt.base import Example
from processing_reghnt.documents.document import Document
from processing_reghnt.documents.exhibit import Exhibit
from processing_reghnt.errors import InputError
from processing_reghnt.graphs.derived import derive, figures_of
from processing_reghnt.graphs.names import Names
from processing_reghnt.graphs.ranking import Ranker
from processing_reghnt.graphs.ranking.features import (
    FEATURES,
    Vocabulary,
    find_features,
    subject_terms,
)
from processing_reghnt.graphs.ranking.ranker import Layer
from processing_reghnt.processor import RegHNTProcessor
from processing_reghnt.programs.gold import find_gold
from processing_reghnt.programs.program import nodes_of
from processing_reghnt.readers.blocks import File, Prose
from processing_reghnt.request import Request
from processing_reghnt.text.passage import Passage

from .arguments import DataArguments
from .mix import Corpus
from .sources import ENDLESS

logger = logging.getLogger(__name__)

_DRAWN, _SCORED = 1000, 400  # examples of a source: without a weight, and to measure on
_LEAF = re.compile(r"(?:t(\d+))?r(\d+)c\d+|p(\d+)@(\d+)|d:(.+):[rc]\d+")
_HIDDEN_AMONG = (2, 3, 4, 6, 10)  # how many examples' tables make one document
_CANDIDATES, _MAX_NEEDS = 160, 4
_WIDTHS = (64, 32, 1)
_EPOCHS, _BATCH, _LEARNING_RATE, _WEIGHT_DECAY, _DROPOUT = 14, 32, 6e-3, 0.1, 0.1
_LEAST_DOCUMENTS = 5  # in which a term is met, so that no company's name is learned
_PRIOR = 6  # the weight of the usual rate against a term's own counts
_RECALLS = (1, 3, 12)


class Case(NamedTuple):
    """A question, and for each figure that it needs the entries that hold it, the best first."""

    source: str
    document: Document
    question: Passage
    names: Names
    needs: list[list[int]]


def train_ranker(processor: RegHNTProcessor, data: DataArguments, seed: int) -> dict[str, float]:
    """Give a processor the ranker of `ranker_sources`, if any, and measure it on held-out examples.

    A source's weight is the number of examples that are drawn from it.
    """
    if not (sources := data.ranking()):
        return {}
    if not processor.naming:
        raise InputError("A ranker needs a processor with naming: true.")
    corpus = Corpus(data.calibration_share, data.leave_out)
    mix = corpus.for_training(sources)
    count = round(sum(source.weight or _DRAWN for source in sources))
    ranker = fit_ranker(read_cases(mix.draw(0, count, seed), processor, seed), seed)
    processor.ranker = ranker.to_dict()
    scored = [replace(source, limit=_SCORED) for source in sources if source.kind in ENDLESS]
    held_out = corpus.for_scoring(scored, "ranker")
    examples = ((name, example) for name, found in held_out.items() for example in found)
    recalls = measure_recall(ranker, read_cases(examples, processor, seed))
    for name, recall in recalls.items():
        logger.warning("%s = %.3f", name, recall)
    return recalls


def read_cases(
    examples: Iterable[tuple[str, Example]], processor: RegHNTProcessor, seed: int
) -> list[Case]:
    """Each example that has a `document` as it is, and each of the others hidden among its like."""
    rng, cases = random.Random(seed), list[Case]()
    alone: dict[str, list[Example]] = defaultdict(list)
    for source, example in examples:
        if example.get("history"):
            continue  # A follow-up's own words do not say which rows it needs.
        if example.get("document"):
            document, question, names = processor.analyse(Request.of(example))
            needs = _needs(example.get("program") or "", document, names)
            if needs or example.get("answer_type") == "none":
                cases.append(Case(source, document, question, names, needs))
        elif example.get("table"):
            alone[source].append(example)
    for source, found in alone.items():
        groups = [[*group] for _, group in groupby(found, lambda e: (e["table"], e.get("text")))]
        rng.shuffle(groups)
        while groups:
            count = rng.choice(_HIDDEN_AMONG)
            cases += _hidden(source, groups[:count], processor)
            del groups[:count]
    return cases


def _entry(document: Document, exhibit: Exhibit, row: int) -> list[int]:
    return [document.catalogue.entry(exhibit, row)] if row in exhibit.structure.labels else []


def _needs(program: str, document: Document, names: Names) -> list[list[int]]:
    """The leaves in one place of equally right programs stand for one another."""

    def entries(leaf: re.Match[str]) -> list[list[int]]:
        table, row, paragraph, offset, metric = leaf.groups()
        if row:
            return [_entry(document, document.exhibits[int(table or 0)], int(row))]
        if metric:
            found = (m for m in derive(names, None) if m.entry.name == metric.replace("_", " "))
            figures = (f for m in found for f in figures_of(next(iter(m.derivations.values()))))
            return [_entry(document, figure.exhibit, figure.cell[0]) for figure in figures]
        sentences = enumerate(document.sentences, document.catalogue.rows)
        own = (pair for pair in sentences if pair[1].paragraph == int(paragraph))
        return [[entry for entry, sentence in own if sentence.start <= int(offset) < sentence.end]]

    programs = [
        [
            need
            for leaf in filter(None, map(_LEAF.fullmatch, text.split()))
            for need in entries(leaf)
        ]
        for text in program.split(" | ")
    ]
    alike = [needs for needs in programs if len(needs) == len(programs[0])]
    needs = ([*dict.fromkeys(e for one in same for e in one)] for same in zip(*alike, strict=True))
    return list({need[0]: need for need in needs if need}.values())


def _hidden(
    source: str, groups: Sequence[Sequence[Example]], processor: RegHNTProcessor
) -> Iterator[Case]:
    """The groups' tables and texts as one document, which is asked all of their questions."""
    alone = [
        processor.read(Request("", group[0]["table"], group[0].get("text"))) for group in groups
    ]
    files = [
        File(
            None,
            (
                *map(Prose, one.text[:2]),
                *(e.table for e in one.exhibits),
                *map(Prose, one.text[2:]),
            ),
        )
        for one in alone
    ]
    document = Document(files)
    exhibits = {exhibit.table: exhibit for exhibit in document.exhibits}
    sentences = {(s.source, s.start): n for n, s in enumerate(document.sentences)}
    for example in (example for group in groups for example in group):
        graph, _ = processor.graph(Request.of(example))
        needs = []
        for program in find_gold(example, graph).programs[:1]:
            for node in nodes_of(program):
                passage, own = node.passage, node.exhibit
                if own and (exhibit := exhibits.get(getattr(own, "host", own).table)):
                    cell = own.origins[1].cell if hasattr(own, "origins") else passage.cell
                    whole = [*document.catalogue.spans[exhibit]]
                    # A header, or the anchor of a range, asks for the table and for no row of it.
                    is_figure = node.number and "column " not in example.get("program", "")
                    needs.append(
                        (cell and is_figure and _entry(document, exhibit, cell[0])) or whole
                    )
                elif (key := (passage.source, passage.start)) in sentences:
                    needs.append([document.catalogue.rows + sentences[key]])
        if needs := [[*need] for need in dict.fromkeys(map(tuple, needs)) if need]:
            request = Request(example["question"], document=document)
            yield Case(source, *processor.analyse(request), needs)


def learn_vocabulary(cases: Sequence[Case]) -> Vocabulary:
    counts = {name: (Counter[str](), Counter[str]()) for name in Vocabulary._fields}
    documents = defaultdict(set)
    for case in (case for case in cases if case.needs):
        catalogue, asked = case.document.catalogue, set(subject_terms(case.question, case.names)[0])
        right = {need[0] for need in case.needs}
        fields = (catalogue.labels, catalogue.sections, catalogue.headers)
        held = {t for t in asked for f in fields if not right.isdisjoint(f.holders.get(t, ()))}
        for entry, first, last, _ in case.names.terms:
            if entry.formulas or last > first:
                held.update(t for word in case.question.words[first : last + 1] for t in word.terms)
        labels = {
            t for t, rows in catalogue.row_labels.holders.items() if not right.isdisjoint(rows)
        }
        for name, met, hit in (("asks", asked, held & asked), ("said", labels, labels & asked)):
            counts[name][0].update(met)
            counts[name][1].update(hit)
        for term in asked | labels:
            documents[term].add(id(case.document))

    def rates(met: Counter[str], hit: Counter[str]) -> dict[str, float]:
        common = [t for t in met if len(documents[t]) >= _LEAST_DOCUMENTS and t.isalpha()]
        usual = float(np.mean([hit[term] / met[term] for term in met])) if met else 0.5
        found = {t: (hit[t] + _PRIOR * usual) / (met[t] + _PRIOR) for t in common}
        return {term: round(rate, 2) for term, rate in (found | {"": usual}).items()}

    return Vocabulary(*(rates(*counts[name]) for name in Vocabulary._fields))


class _Arrays(NamedTuple):
    inputs: NDArray[np.float16]  # [candidates, features]
    is_real: NDArray[np.bool_]  # [candidates]
    worth: NDArray[np.float16]  # [needs, 1 + candidates], the first being "none of them"


def _arrays(case: Case, vocabulary: Vocabulary, rng: np.random.Generator) -> _Arrays:
    """The right entries, those that look most like them, and a few of the rest."""
    entries, found = find_features(case.document.catalogue, case.question, case.names, vocabulary)
    looks = found["relative_to_section"] + found["relative_to_lead"] + found["term"] + found["part"]
    looks += found["label_said"] + 0.3 * found["richness"] - 0.5 * found["sentence"]
    looks += 3 * (rng.random(len(looks)) < 20 / len(looks))
    looks[[entry for need in case.needs for entry in need]] += 10
    entries = entries[np.argsort(-looks[entries], kind="stable")[:_CANDIDATES]]
    inputs = np.zeros((_CANDIDATES, len(FEATURES)), np.float16)
    inputs[: len(entries)] = np.array([found[name][entries] for name in FEATURES]).T
    worth = np.zeros((_MAX_NEEDS, 1 + _CANDIDATES), np.float16)
    worth[0, 0] = not case.needs
    for row, need in zip(worth, case.needs, strict=False):
        # The first place is a main statement, where the unit and the periods are plainest.
        row[1 : 1 + len(entries)] = np.isin(entries, need) * np.where(entries == need[0], 1, 0.6)
    return _Arrays(inputs, np.arange(_CANDIDATES) < len(entries), worth)


def fit_ranker(cases: Sequence[Case], seed: int) -> Ranker:
    """Raise the probability of each figure that a question needs, in whichever of its places."""
    if not cases:
        raise InputError("No example of ranker_sources has a table and a program over it.")
    vocabulary, rng = learn_vocabulary(cases), np.random.default_rng(seed)
    rows = zip(*(_arrays(case, vocabulary, rng) for case in cases), strict=True)
    inputs, is_real, worth = (torch.from_numpy(np.stack(arrays)) for arrays in rows)
    return Ranker(FEATURES, vocabulary, _fit_layers(inputs, is_real, worth))


def _fit_layers(inputs: torch.Tensor, is_real: torch.Tensor, worth: torch.Tensor) -> list[Layer]:
    linears = [nn.Linear(*pair) for pair in zip((len(FEATURES), *_WIDTHS), _WIDTHS, strict=False)]
    network = nn.Sequential(*(m for linear in linears for m in (nn.ReLU(), linear)))[1:]
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=_WEIGHT_DECAY)
    batches = [b for _ in range(_EPOCHS) for b in torch.randperm(len(inputs)).split(_BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, _LEARNING_RATE, len(batches) + 1)
    for batch in batches:
        # A feature is dropped for all of a question's candidates, as a poor reading would lose it.
        kept = torch.rand(len(batch), 1, len(FEATURES)) >= _DROPOUT * (
            torch.rand(len(batch), 1, 1) < 0.5
        )
        logits = network(inputs[batch].float() * kept)[..., 0].masked_fill(~is_real[batch], -1e4)
        probabilities = nn.functional.pad(logits, (1, 0)).softmax(-1)
        needs = worth[batch].float()
        found, is_needed = (needs * probabilities[:, None]).sum(-1), needs.any(-1)
        losses = -(found.clamp(min=1e-9).log() * is_needed).sum(-1) / is_needed.sum(-1).clamp(min=1)
        optimizer.zero_grad()
        losses.mean().backward()
        optimizer.step()
        schedule.step()
    return [(linear.weight.detach().numpy(), linear.bias.detach().numpy()) for linear in linears]


def measure_recall(ranker: Ranker, cases: Sequence[Case]) -> dict[str, float]:
    """For each source, how often all that a question needs is among the first so many entries.

    Its other right entries are not counted against one.
    """
    ranks = defaultdict(list)
    for case in (case for case in cases if case.needs):
        scores = ranker.scores(case.document, case.question, case.names)
        right = [entry for need in case.needs for entry in need]
        others = np.delete(scores, right)
        ranks[case.source].append(max((others >= scores[need].max()).sum() for need in case.needs))
    return {
        f"ranker_{source}_recall_at_{k}": float(np.mean(np.array(found) < k))
        for source, found in ranks.items()
        for k in _RECALLS
    }
