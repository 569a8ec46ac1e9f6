"""The default of `pipeline("numerical-qa")`."""

import pytest
from transformers import pipeline

import reghnt
from reghnt.demo.examples import TEXT_ONLY

TOWN = (
    "In 2020 the town had 4,210 people and 1,650 households. Of its people, 14.5% were farmers and "
    "30% were miners. The mill opened in 1871, and the railway arrived in 1859."
)


@pytest.fixture(scope="module")
def qa():
    return pipeline("numerical-qa")


def test_it_is_the_shipped_checkpoint(qa):
    assert qa.model.name_or_path == reghnt.checkpoint("ncbert-small")


@pytest.mark.parametrize(
    ("question", "answer", "expression"),
    [
        ("How many more people than households were there?", "2,560", "4210 - 1650"),
        ("How many percent were not farmers?", "85.5%", "100 - 14.5"),
        ("How many years after the railway arrived did the mill open?", "12", "1871 - 1859"),
        ("When did the mill open?", "1871", None),
    ],
)
def test_answers_come_with_their_working(qa, question, answer, expression):
    found = qa(question=question, text=TOWN)
    assert (found["answer"], found["expression"]) == (answer, expression)
    assert found["evidence"]
    assert all(TOWN[item["start"] : item["end"]] == item["text"] for item in found["evidence"])


def test_a_question_about_something_else_scores_low(qa):
    assert qa(question="Who kicked the longest field goal?", text=TOWN)["score"] < 0.5


def test_the_demos_examples_are_answered(qa):
    assert [qa(question=e.question, text=e.content)["value"] for e in TEXT_ONLY] == [5, 19]


@pytest.mark.parametrize(("year", "days"), [(1702, 11), (1704, 12), (1900, 11), (2000, 12)])
def test_days_are_counted_across_the_end_of_february(qa, year, days):
    text = f"The siege began on 20 February {year}. The town surrendered on 3 March {year}."
    found = qa(question="How many days after the siege began did the town surrender?", text=text)
    assert found["value"] == days
    assert found["expression"] == f"days(20 February {year}, 3 March {year})"


@pytest.mark.parametrize("options", ["farmers or miners", "miners or farmers"])
@pytest.mark.parametrize(("more", "answer"), [("more", "miners"), ("fewer", "farmers")])
def test_a_comparison_holds_whichever_way_it_is_asked(qa, options, more, answer):
    found = qa(question=f"Were there {more} {options}?", text=TOWN)
    assert found["answer"] == answer
    assert {"14.5%", "30%"} <= {item["text"] for item in found["evidence"]}


GAME = (
    "In the first quarter, Abe Stone kicked a 31-yard field goal. In the second quarter, Eli Marsh "
    "had a 3-yard TD run, and Hal Brook made a 47-yard field goal and a 22-yard field goal."
)


def test_a_count_and_a_list_show_each_member(qa):
    questions = ["How many field goals were kicked?", "Which players kicked field goals?"]
    count, players = qa(question=questions, text=GAME)
    assert (count["value"], [item["text"] for item in count["evidence"]]) == (3, ["31", "47", "22"])
    assert players["spans"] == ["Abe Stone", "Hal Brook"]


@pytest.mark.parametrize(
    ("question", "text", "shown"),
    [
        ("How many field goals were kicked?", GAME, "47"),
        ("How many yards was the longest field goal?", GAME, "47"),
        ("Which came first, the mill or the railway?", TOWN, "1859"),
        ("How many days did the fair last?", "The fair ran from 2 May to 9 May.", "9 May"),
    ],
)
def test_the_working_is_explained(qa, question, text, shown):
    assert any(shown in operand.text for operand in qa.explain(question, text=text).operands)


def test_it_needs_no_tagger_and_a_saved_folder_needs_no_network(qa, python, tmp_path):
    assert qa.processor.entity_tagger is None
    qa.save_pretrained(tmp_path)
    code = (
        "import sys, reghnt, transformers; "
        "qa = transformers.pipeline('numerical-qa', model=sys.argv[1]); "
        "print(qa(question='When did the mill open?', text=sys.argv[2])['answer'])"
    )
    assert python("-c", code, tmp_path, TOWN).strip() == "1871"
