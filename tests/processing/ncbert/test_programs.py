"""The operators for prose, run on programs that are spelt out."""

import re

import pytest

from processing_reghnt.errors import ExecutionError
from processing_reghnt.programs.answers import Candidate, to_answer
from processing_reghnt.programs.executor import execute
from processing_reghnt.programs.gold.notation import read_programs
from processing_reghnt.request import Request
from processing_reghnt.text.scales import Scale


@pytest.fixture(scope="module")
def run(make_ncbert):
    """`[words]` in a program is the place where they begin in the text, and `<words>` in the
    question."""
    _, processor = make_ncbert()

    def run(program, text, question="How many?"):
        graph, _ = processor.encode(Request(question, text=text))
        program = re.sub(r"\[(.*?)\]", lambda m: f"p0@{text.index(m[1])}", program)
        program = re.sub(r"<(.*?)>", lambda m: f"q@{question.index(m[1])}", program)
        (tree,) = read_programs(program, graph)
        return to_answer(Candidate(graph, execute(tree, Scale.NONE, graph), 1.0))

    return run


@pytest.mark.parametrize(
    ("unit", "start", "end", "length"),
    [
        ("days", "20 February 1702", "3 March 1702", 11),
        ("days", "20 February 1704", "3 March 1704", 12),
        ("days", "20 February 1900", "3 March 1900", 11),
        ("days", "February 20, 2000", "March 3", 12),
        ("days", "28 February", "1 March 2024", 2),
        ("days", "December 25, 1943", "March 1st", 67),
        ("days", "30 December", "2 January", 3),
        ("months", "November 1917", "March 1918", 4),
        ("months", "30 May 1640", "2 July 1640", 1),
        ("years", "9 June 1850", "8 June 1900", 49),
        ("years", "June 1850", "1900", 50),
    ],
)
def test_the_time_between_dates_is_taken_from_the_calendar(run, unit, start, end, length):
    found = run(f"{unit} [{start}] [{end}]", f"It ran from {start} to {end}.")
    assert (found["value"], found["type"]) == (length, "arithmetic")
    assert [item["text"] for item in found["evidence"]] == [start, end]


@pytest.mark.parametrize(
    ("text", "program", "expression"),
    [
        ("They fought on 7-9 May 1660.", "days [7] [9]", "days(7 May 1660, 9 May 1660)"),
        ("They met on May 7 and 9.", "days [May] [9]", "days(7 May, 9 May)"),
        ("They came on 2 May and left on the 9th.", "days [2] [9]", "days(2 May, 9 May)"),
        ("The war (1683–99) was long.", "years [1683] [99]", "years(1683, 1699)"),
    ],
)
def test_a_date_takes_the_parts_that_it_leaves_out_from_its_neighbour(
    run, text, program, expression
):
    assert run(program, text)["expression"] == expression


@pytest.mark.parametrize("start", ["29 February 1703", "February 1703", "3 March 1703."])
def test_days_need_two_different_days_of_the_calendar(run, start):
    with pytest.raises(ExecutionError):
        run(f"days [{start}] [3 March 1703 it]", f"It began {start} By 3 March 1703 it was over.")


TOWN = "It has 1.2 million Irish, 300,000 Danes and 300,000 Poles."


@pytest.mark.parametrize(("operator", "answer"), [("larger", "Irish"), ("smaller", "Danes")])
def test_options_are_compared_in_one_unit(run, operator, answer):
    found = run(f"{operator} sized <Danes> [300] sized <Irish> [1.2]", TOWN, "Danes or Irish?")
    assert found["answer"] == answer
    assert found["expression"] == f"{operator}(Danes: 300000, Irish: 1.2 * 1000000)"
    assert [item["text"] for item in found["evidence"]] == ["300,000", "1.2"]


def test_options_that_tie_give_no_answer(run):
    with pytest.raises(ExecutionError):
        run("larger sized <Danes> [300] sized <Poles> [300,000 P]", TOWN, "Danes or Poles?")
    with pytest.raises(ExecutionError):
        program = "earliest dated <war> [1701] dated <peace> [May]"
        run(program, "War came in 1701, and peace in May 1701.", "The war or the peace?")


def test_the_latest_of_three_is_chosen_by_date_and_not_by_place(run):
    text = "Peace came in May 1721. The siege began in March. The fleet sailed in 1719."
    program = "latest dated <fleet> [1719] latest dated <peace> [May] dated <siege> [March]"
    assert run(program, text, "The fleet, the peace or the siege?")["answer"] == "peace"


@pytest.mark.parametrize(("program", "value"), [("largest {} 2", 37), ("smallest {} 1", 23)])
def test_a_rank_has_its_whole_set_as_evidence(run, program, value):
    found = run(program.format("join [23] join [48] [37]"), "Kicks of 23, 48 and 37 yards.")
    assert found["value"] == value
    assert sorted(item["text"] for item in found["evidence"]) == ["23", "37", "48"]
