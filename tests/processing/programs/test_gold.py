import pytest

from processing_reghnt.programs.answers import Candidate, to_answer
from processing_reghnt.programs.executor import execute
from processing_reghnt.programs.gold import find_gold
from processing_reghnt.programs.program import walk
from reghnt.data import load_examples
from reghnt.metrics import evaluate_predictions, to_prediction

TABLE = [
    ["", "June 30, 2019", "June 30, 2018"],
    ["Sales", "$1,200", "$1,000"],
    ["Costs", "(700)", "(650)"],
    ["Grants", "50", "—"],
]
TEXT = "Sales rose because of the new plant. Rent was $1,000."


@pytest.fixture
def gold(graph_of):
    def find(question, answer, answer_type="arithmetic", **fields):
        graph = graph_of(question, TABLE, TEXT)
        example = {"answer": answer, "answer_type": answer_type, **fields}
        programs, scale = find_gold(example, graph)
        spelled = [" ".join(getattr(s, "text", s) for s in walk(p)) for p in programs]
        return spelled[0] if spelled else None, scale

    return find


@pytest.mark.parametrize(
    ("derivation", "answer", "scale", "program"),
    [
        ("$1,200 - $1,000", "200", "", "subtract $1,200 $1,000"),
        ("1,200/1,000 - 1", "20", "percent", "divide subtract $1,200 $1,000 $1,000"),
        ("[1200-1000]/1000*100", "20", "percent", "divide subtract $1,200 $1,000 $1,000"),
        ("(1,000+1,200)/2", "1100", "", "divide add $1,200 $1,000 avg"),
        ("(1,000+1,200)/(2019-2018+1)", "1100", "", "divide add $1,200 $1,000 avg"),
        ("-700-(-650)", "-50", "", "subtract (700) (650)"),
        ("700-650", "50", "", "negate subtract (700) (650)"),
        ("1,200-700", "500", "", "add $1,200 (700)"),
        ("(50+0)/2", "25", "", "divide add 50 — avg"),
    ],
)
def test_a_derivation_becomes_one_normal_tree(gold, derivation, answer, scale, program):
    assert gold("What of sales?", [answer], derivation=derivation, scale=scale)[0] == program


def test_a_tree_that_does_not_give_the_answer_is_not_kept(gold):
    assert gold("What of sales?", ["123456"], derivation="1,200 - 1,000")[0] is None


@pytest.mark.parametrize("derivation", ["__import__('os')", "9**9**9**9", "(" * 300, "1//0", "..."])
def test_a_derivation_that_is_not_arithmetic_gives_no_tree(gold, derivation):
    assert gold("What of sales?", ["123456"], derivation=derivation)[0] is None


def test_without_a_derivation_the_program_and_a_missing_percent_scale_are_found(gold):
    found = gold("By what percentage did sales grow?", ["20"])
    assert found == ("divide subtract $1,200 $1,000 $1,000", "percent")
    assert gold("What were sales in 2019?", ["1200"])[0] == "$1,200"


def test_span_trees(gold):
    assert gold("Why?", ["The new plant."], "span")[0] == "span new plant"
    assert gold("Which years?", ["2018", "2019"], "multi-span")[0] == "join 2019 2018"
    assert gold("How many items?", ["1"], "count", derivation="Grants")[0] == "count Grants"


def test_a_comparison_becomes_an_operation_on_the_row(gold):
    larger = gold("When were sales larger?", ["2019"], "span", derivation="1,200>1,000")
    assert larger[0] == "argmax row $1,200"
    count = gold("How many years did sales exceed $1,100?", ["1"], "count", derivation="2019")
    assert count[0] == "count above row $1,200 $1,100"


def test_an_operand_in_several_likely_places_gives_a_tree_for_each(graph_of):
    graph = graph_of("What were sales?", [["", "A", "B"], ["Sales", "5", "5"], ["Tax", "5", "1"]])
    programs, _ = find_gold({"answer": ["5"]}, graph)
    assert [program.passage.cell for program in programs] == [(1, 1), (1, 2)]


def test_gold_trees_score_97_on_tat_qa_dev(data_dir, graph_of):
    examples = load_examples(data_dir / "tatqa/tatqa_dataset_dev.json").to_list()
    predictions = {}
    for example in examples:
        graph = graph_of(example["question"], example["table"], example["text"])
        programs, scale = find_gold(example, graph)
        if programs:
            result = execute(programs[0], scale, graph)
            predictions[example["id"]] = to_prediction(to_answer(Candidate(graph, result, 1.0)))
    scores = evaluate_predictions(predictions, examples)
    assert scores["exact_match"] >= 97
