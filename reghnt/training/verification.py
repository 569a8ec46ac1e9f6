"""Fits the verifier to the model's own right and wrong answers, on documents set aside."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from torch.nn import functional

from processing_reghnt.base import Example
from processing_reghnt.graphs.graph import Graph
from processing_reghnt.programs.answers import Candidate, identity, to_answer
from processing_reghnt.programs.executor import Result
from processing_reghnt.programs.operators import Operator
from processing_reghnt.programs.program import Tree
from processing_reghnt.scoring.account import Account
from processing_reghnt.scoring.ranking import contenders
from processing_reghnt.scoring.verifier import observe

from ..metrics import is_exact
from .dataset import GraphDataset

Ranked = Sequence[tuple[Result, float]]
Observation = tuple[dict[str, float], bool]

_UNITS = 12
# Weight decay, by the cross-validated loss on each shipped model's calibration questions.
TABLE_DECAY, PROSE_DECAY = 8.0, 1.0


def _of_tables(graph: Graph, result: Result, *chances: Any) -> dict[str, float]:
    return observe(Account(graph, result), *chances)


def observations(
    examples: GraphDataset,
    results: Sequence[Ranked],
    see: Callable[..., dict[str, float]] = _of_tables,
) -> Iterator[Observation]:
    """What the verifier sees of each contending result, and whether that result is right."""
    rows = zip(examples.examples, examples.graphs, examples.gold, results, strict=True)
    for example, graph, gold, ranked in rows:
        judged = contenders(ranked)
        rivals = [probability for _, probability in judged]
        for result, probability in judged:
            is_right = judge(Candidate(graph, result, 1.0), examples.complete(example), gold)
            yield see(graph, result, probability, rivals), is_right


def judge(candidate: Candidate, example: Example, gold: Sequence[Result]) -> bool:
    """Whether a result is right. Names may come with their figures, and an unknown scale is any."""
    result, programs = candidate.result, [one.program for one in gold]
    is_stated = example["answer"] and example["scale"] is not None and not example.get("program")
    if is_stated and result.spans:  # A gold quotation may be only the nearest that the text has.
        return is_exact(to_answer(candidate), example)
    if identity(result) in map(identity, gold):
        return True
    if example["scale"] is None and result.program in programs:
        return True
    match result.program:
        case Tree(Operator.ITEMS, operands) if Tree(Operator.LABELS, operands) in programs:
            return True
    return bool(example["answer"]) and is_exact(to_answer(candidate), example)


def fit_verifier(seen: Sequence[Observation], decay: float) -> dict[str, Any] | None:
    """A processor's `verifier`. It is drawn towards giving the decoder's own probability."""
    if not seen:
        return None
    names = list(seen[0][0])
    inputs = torch.tensor([[float(row[name]) for name in names] for row, _ in seen])
    right = torch.tensor([float(is_right) for _, is_right in seen])
    prior = torch.zeros(len(names), _UNITS)
    prior[names.index("log_odds"), 0] = 4
    start = 0.1 * torch.randn(len(names) + 2, _UNITS, generator=torch.Generator().manual_seed(0))
    parameters = start.requires_grad_()
    optimizer = torch.optim.LBFGS([parameters], max_iter=400, line_search_fn="strong_wolfe")

    def unpacked() -> tuple[torch.Tensor, ...]:
        output = torch.cat([torch.ones(1), parameters[-1, 1:]])
        return prior + parameters[:-2], parameters[-2], output

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        weights, bias, output = unpacked()
        hidden = inputs @ weights + bias
        logits = hidden[:, 0] + hidden[:, 1:].tanh() @ output[1:]
        total = functional.binary_cross_entropy_with_logits(logits, right, reduction="sum")
        total = total + decay * parameters.square().sum()
        total.backward()
        return total

    optimizer.step(loss)
    weights, bias, output = (part.double().round(decimals=4).tolist() for part in unpacked())
    return {"inputs": dict(zip(names, weights, strict=True)), "bias": bias, "output": output}
