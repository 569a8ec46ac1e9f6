import pytest

from processing_reghnt.programs.answers import Candidate
from processing_reghnt.programs.executor import execute
from processing_reghnt.programs.gold.notation import read_programs
from processing_reghnt.text.scales import Scale
from reghnt import RegHNTProcessor
from reghnt.training.dataset import GraphDataset
from reghnt.training.verification import judge

TABLE = [["", "2024"], ["Rent", "10"], ["Flour", "40"], ["Wages", "50"]]
SHARE, NAMES = "divide r1c1 r2c1", "top column r1c1 2"


@pytest.mark.parametrize(
    ("gold", "scale", "found", "found_scale", "is_right"),
    [
        (SHARE, "", SHARE, "", True),
        (SHARE, "", SHARE, "percent", False),
        (SHARE, None, SHARE, "percent", True),
        (SHARE, None, "divide r2c1 r1c1", "percent", False),
        (f"labels {NAMES}", "", f"items {NAMES}", "", True),
        (f"items {NAMES}", "", f"labels {NAMES}", "", False),
        (f"labels {NAMES}", "", "items column r1c1", "", False),
    ],
)
def test_what_the_verifier_is_told_is_right(
    tiny_tokenizer, gold, scale, found, found_scale, is_right
):
    example = {"question": "What?", "table": TABLE, "answer": [], "scale": scale}
    data = GraphDataset([example | {"program": gold}], RegHNTProcessor(tiny_tokenizer, naming=True))
    graph = data.graphs[0]
    [program] = read_programs(found, graph)
    result = execute(program, Scale(found_scale), graph)
    assert judge(Candidate(graph, result, 1.0), example, data.gold[0]) is is_right


@pytest.mark.parametrize(("answer", "is_right"), [("30/9/2019", True), ("2019", False)])
def test_a_quotation_is_right_only_by_the_stated_answer(tiny_tokenizer, answer, is_right):
    table = [["", "30/9/2018", "30/9/2019"], ["Rent", "10", "12"]]
    example = {"question": "When was rent higher?", "table": table, "answer": [answer]}
    data = GraphDataset([example], RegHNTProcessor(tiny_tokenizer, naming=True))
    [gold] = data.gold
    candidate = Candidate(data.graphs[0], gold[0], 1.0)
    assert judge(candidate, data.complete(example), gold) is is_right
