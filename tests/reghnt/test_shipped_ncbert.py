"""The default of `pipeline("numerical-qa")`, with its entity tagger."""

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
