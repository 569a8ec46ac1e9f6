"""From the distinct results of a beam to scored candidates."""

from collections.abc import Mapping, Sequence

from ..graphs.graph import Graph
from ..programs.answers import NEGLIGIBLE, Candidate, calibrate
from ..programs.executor import Result
from .account import Account
from .notes import definitions, doubts
from .quotations import agreement, is_quotation
from .verifier import Weights, observe, verify

Calibration = Mapping[str, Sequence[float]]

_CONTENDERS = 4  # results among which the verifier chooses
_SURE = 0.9


def contenders(ranked: Sequence[tuple[Result, float]]) -> Sequence[tuple[Result, float]]:
    """The results that the beam finds whether or not it looks for runners-up."""
    return [one for one in ranked[:_CONTENDERS] if one[1] > 3 * NEGLIGIBLE * ranked[0][1]]


def _on_its_foundations(candidate: Candidate, account: Account) -> Candidate:
    """No surer than the answers that it builds on. That has no say in which result wins."""
    weakest = min(account.foundations, key=lambda turn: turn.score, default=None)
    if not weakest or weakest.score >= candidate.score:
        return candidate
    notes = [f"It builds on the answer to “{weakest.question}”."] * (weakest.score < _SURE)
    return candidate._replace(score=weakest.score, notes=[*candidate.notes, *notes])


def score_results(
    graph: Graph,
    ranked: Sequence[tuple[Result, float]],
    calibration: Calibration,
    verifier: Weights | None,
) -> list[Candidate]:
    """The candidates by falling score. Without a verifier, that is the decoder's order."""
    judged = contenders(ranked) if graph.names.items else []
    rivals = [probability for _, probability in judged]
    accounts, candidates = [Account(graph, result) for result, _ in judged], []
    for account, (result, probability) in zip(accounts, judged, strict=True):
        if verifier:
            probability = verify(verifier, observe(account, probability, rivals))
        found = list(doubts(account))
        score = min([calibrate(probability, result.type, calibration), *(d.ceiling for d in found)])
        notes = [*definitions(account), *dict.fromkeys(d.note for d in found if score < _SURE)]
        candidates.append(Candidate(graph, result, score, notes))
    pairs = list(zip(candidates, accounts, strict=True))
    # The verifier knows nothing of where a quotation should end, and would favour a short one.
    if verifier and accounts and is_quotation(accounts[0].result):
        pairs.sort(key=lambda pair: -agreement(pair[0].result, judged))
    # If the likeliest reading asks for a blank cell, a runner-up is no better an answer.
    elif verifier and accounts and not accounts[0].blank_cells:
        pairs.sort(key=lambda pair: -pair[0].score)
    candidates = [_on_its_foundations(*pair) for pair in pairs]
    for result, probability in ranked[len(judged) :]:
        candidates.append(
            Candidate(graph, result, calibrate(probability, result.type, calibration))
        )
    ceiling = 1.0
    return [c._replace(score=(ceiling := min(ceiling, c.score))) for c in candidates]
