import json

import pandas as pd
import pytest

from processing_reghnt.errors import ExecutionError
from processing_reghnt.programs.answers import Candidate, rank_results, to_answer
from processing_reghnt.programs.executor import execute, in_stated_unit
from processing_reghnt.programs.gold.notation import read_programs
from processing_reghnt.programs.operators import Operator
from processing_reghnt.programs.program import apply
from processing_reghnt.text.scales import Scale

T = [["", "2019", "2018"], ["Sales", "120", "100"], ["Costs", "(70)", "100"], ["Tax", "25%", "—"]]


@pytest.mark.parametrize(
    ("program", "scale", "answer", "expression"),
    [
        ("subtract r1c1 r1c2", "million", "20 million", "120 - 100"),
        ("divide subtract r1c1 r1c2 r1c2", "percent", "20%", "(120 - 100) / 100 * 100"),
        ("divide r1c1 r1c2", "", "1.2", "120 / 100"),
        ("divide add r1c1 add r1c2 r2c1 avg", "", "50", "(120 + 100 + (-70)) / 3"),
        ("subtract r1c1 subtract r1c2 r2c1", "", "-50", "120 - (100 - (-70))"),
        ("negate r2c1", "", "70", "-(-70)"),
        ("negate add r1c1 r1c2", "", "-220", "-(120 + 100)"),
        ("subtract r3c1 r3c2", "percent", "25%", "25 - 0"),
        ("multiply r1c1 r3c1", "", "30", "120 * (25 / 100)"),
        ("multiply r1c1 subtract 1 r3c1", "", "90", "120 * (1 - 25 / 100)"),
        ("divide 1 r1c1", "", "0.0083", "1 / 120"),
    ],
)
def test_arithmetic_shows_an_expression_that_gives_its_value(
    run, program, scale, answer, expression
):
    result = run(program, T, scale)
    assert (result["answer"], result["expression"]) == (answer, expression)
    assert result["value"] == pytest.approx(eval(expression))
    assert json.loads(json.dumps(result)) == result


@pytest.mark.parametrize(
    "program",
    ["divide subtract r3c1 r3c2 r3c2", "subtract r1c1 r1c1", "add 1 2", "join r1c1 r1c1"],
)
def test_growth_from_zero_and_senseless_programs_have_no_answer(run, program):
    with pytest.raises(ExecutionError):
        run(program, T, "percent")


def test_evidence_names_the_one_of_two_equal_cells_that_was_used(run):
    assert run("r2c2", T)["evidence"] == [
        {"text": "100", "row": 2, "column": 2, "label": "Costs", "period": "2018"}
    ]


def test_evidence_names_a_column_that_is_no_period(run):
    [found] = run("r1c2", [["", "Europe", "Asia"], ["Sales", "5", "7"], ["Costs", "3", "4"]])[
        "evidence"
    ]
    assert (found["label"], found["header"]) == ("Sales", "Asia")


def test_evidence_in_a_data_frame_is_by_iloc(run):
    frame = pd.DataFrame({2019: [120.0, 70.0]}, index=["Sales", "Costs"])
    assert run("r2c1", frame)["evidence"] == [
        {"text": "70", "row": 1, "column": 0, "label": "Costs", "period": "2019"}
    ]
    assert run("r0c1", frame)["evidence"] == [{"text": "2019", "row": None, "column": 0}]


def test_evidence_from_a_file_names_its_cell(run, tmp_path):
    (path := tmp_path / "t.csv").write_text("Results\n\n,2019,2018\nSales,120,100\n")
    assert run("r3c2", path)["evidence"] == [
        {"text": "100", "row": 3, "column": 2, "cell": "C4"}
        | {"file": "t.csv", "title": "Results", "label": "Sales", "period": "2018"}
    ]


def word(graph, text):
    return next(node for node in graph.nodes if node.word and node.text == text)


def test_billions_in_the_text_are_brought_to_the_tables_millions(graph_of):
    graph = graph_of(table=[["$m", "2019"], ["Debt", "300"]], text="We may borrow $1.2 billion.")
    program = apply(Operator.SUBTRACT, word(graph, "$1.2"), graph.parts[0].cells[1, 1])
    result = execute(program, Scale.MILLION, graph)
    assert (result.value, result.scale, result.expression) == (900, "million", "1.2 * 1000 - 300")


def test_a_span_keeps_its_source_text_and_its_own_scale(graph_of):
    text = ["Notes", "We paid $23 million (before tax) in May."]
    graph = graph_of(text=text)

    def span(first, last):
        program = apply(Operator.SPAN, word(graph, first), word(graph, last))
        return to_answer(Candidate(graph, execute(program, Scale.THOUSAND, graph), 1.0))

    amount = span("$23", "million")
    assert (amount["answer"], amount["value"], amount["scale"]) == ("$23 million", 23, "million")
    assert amount["evidence"] == [{"text": "$23 million", "paragraph": 1, "start": 8, "end": 19}]
    assert span("paid", "tax")["spans"] == ["paid $23 million (before tax)"]


def test_lists_and_counts(run):
    listed = run("join r0c1 r0c2", T, "million")
    assert (listed["answer"], listed["type"], listed["scale"]) == ("2019, 2018", "multi-span", "")
    assert (run("count r1c0", T)["value"], run("count join r1c0 r2c0", T)["answer"]) == (1, "2")


def test_programs_that_agree_pool_their_probability(graph_of):
    graph = graph_of(table=T)
    programs = {"r1c1": 0.4, "add r1c1 r1c2": 0.3, "sum row r1c1": 0.2}
    results = [
        (execute(read_programs(p, graph)[0], Scale.NONE, graph), share)
        for p, share in programs.items()
    ]
    assert [(r.value, share) for r, share in rank_results(results)] == [(220, 0.5), (120, 0.4)]


def test_plain_amounts_are_brought_to_the_unit_of_scaled_ones(run):
    assert (
        run("add r1c1 r2c1", [["", "Cost"], ["A", "$1.5k"], ["B", "$800"]], "thousand")["value"]
        == 2.3
    )
    table = [
        ["In millions, except share data", "2019"],
        ["Income", "500"],
        ["Shares", "250,000,000"],
    ]
    assert run("divide r1c1 r2c1", table)["value"] == 2


def test_the_text_shares_the_tables_decimal_mark(graph_of):
    graph = graph_of(table=[["", "2019"], ["Sales", "1.234,5"]], text="We add 1.500 to that.")
    assert word(graph, "1.500").number.value == 1500


@pytest.mark.parametrize(
    ("program", "answer"),
    [
        ("r1c1", "120 million"),
        ("subtract r1c1 r1c2", "20 million"),
        ("divide add r1c1 r1c2 avg", "110 million"),
        ("sum row r1c1", "220 million"),
        ("divide r1c1 r1c2", "1.2"),
        ("subtract r2c1 r2c2", "0.5"),
    ],
)
def test_an_amount_keeps_its_stated_unit_when_the_model_chooses_none(graph_of, program, answer):
    rows = [["$m", "2019", "2018"], ["Sales", "120", "100"], ["Earnings per share", "1.7", "1.2"]]
    graph = graph_of("What was it?", rows, naming=True)
    result = execute(*read_programs(program, graph), Scale.NONE, graph)
    assert result.scale is Scale.NONE
    assert to_answer(Candidate(graph, in_stated_unit(result), 1.0))["answer"] == answer
