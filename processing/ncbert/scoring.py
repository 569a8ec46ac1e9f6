"""Whether a result answers a question about prose: what the verifier sees, and the notes."""

import math
from collections.abc import Iterator, Sequence

from ..graphs.graph import Graph
from ..programs.answers import Candidate, calibrate, log_odds
from ..programs.executor import Result
from ..programs.operators import CHOSEN, RANKS_OF_SET, Operator
from ..programs.program import Tree, nodes_of, walk
from ..programs.spans import Span
from ..scoring.ranking import Calibration, contenders
from ..scoring.verifier import Weights, verify

_DURATIONS = (Operator.DAYS, Operator.MONTHS, Operator.YEARS)


def _is_guess(result: Result) -> bool:
    return result.type in ("arithmetic", "count") and result.program is None


def observe(
    graph: Graph, result: Result, probability: float, rivals: Sequence[float]
) -> dict[str, float]:
    """The verifier's inputs. `rivals` are the probabilities of all the results, the best first."""
    symbols = list(walk(result.program)) if result.program else []
    root = result.program.operator if isinstance(result.program, Tree) else None
    nodes = nodes_of(result.program) if result.program else []
    asked = set(graph.query.terms)
    in_text = asked & {term for sentence in graph.sentences for term in sentence.terms}
    cited = (item.first.passage for item in result.evidence if isinstance(item, Span))
    nearby = {term for passage in cited if passage is not graph.question for term in passage.terms}
    numbers = [word for word in graph.words_of(graph.nodes[0]) if word.number]
    others = [rival for rival in rivals if rival != probability]
    return {
        "log_odds": log_odds(probability) / 4,
        "log_lead": math.log(max(probability, 1e-6) / max([*others, 1e-3])) / 4,
        "answerable": log_odds(sum(rivals)) / 4,
        "best": probability == rivals[0],
        **{f"type.{name}": result.type == name for name in ("arithmetic", "count", "multi-span")},
        "choice": bool(root and root.definition.result in CHOSEN),
        "duration": root in _DURATIONS,
        "rank": root in RANKS_OF_SET,
        "complement": Operator.HUNDRED in symbols,
        "guess": _is_guess(result),
        "doubt": 1 - getattr(result, "certainty", 1.0),
        "negative": (result.value or 0) < 0,
        "operands": min(len(nodes), 8) / 4,
        "quoted_words": min(sum(len(span.text.split()) for span in result.spans), 12) / 6,
        "unused.share": len(in_text - nearby) / max(len(asked), 1),
        "unused.unknown": len(asked - in_text) / max(len(asked), 1),
        "unused.number": any(w not in nodes and nearby.isdisjoint(w.terms) for w in numbers),
    }


def _notes(result: Result) -> Iterator[str]:
    if _is_guess(result):
        if result.value == 0 and result.type == "count":
            yield "Nothing was found to count."
        else:
            yield "The model wrote this number without a program, so no working supports it."
    if result.working and result.working.operator is Operator.DAYS:
        start, end = (step.value for step in result.working.inputs)
        if not start.year and (2 - start.month) % 12 < (end.month - start.month) % 12:
            yield "The text names no year, so February is taken to have 28 days."


def score_results(
    graph: Graph,
    ranked: Sequence[tuple[Result, float]],
    calibration: Calibration,
    verifier: Weights | None,
) -> list[Candidate]:
    """The candidates in the decoder's order. None scores above the one before it."""
    rivals = [probability for _, probability in contenders(ranked)]
    candidates, ceiling = [], 1.0
    for place, (result, probability) in enumerate(ranked):
        if verifier and place < len(rivals):
            probability = verify(verifier, observe(graph, result, probability, rivals))
        ceiling = min(ceiling, calibrate(probability, result.type, calibration))
        candidates.append(Candidate(graph, result, ceiling, list(_notes(result))))
    return candidates
