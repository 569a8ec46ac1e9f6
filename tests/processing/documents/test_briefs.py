import pytest

from processing_reghnt.documents.briefs import to_the_point
from processing_reghnt.text.passage import Passage


def read(question):
    return " ".join(word.text for word in to_the_point(Passage.whole(question)).words)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        (
            "You are an auditor. We checked revenue for 2023. What was goodwill in 2024? Thanks.",
            "What was goodwill in 2024",
        ),
        (
            "Using the balance sheet, give me cash for 2024, rounded to two decimals.",
            "give me cash for 2024",
        ),
        (
            "Revenue is done. Look at rent. By how much did it rise in 2024? Answer in millions.",
            "Look at rent By how much did it rise in 2024 in millions",
        ),
        (
            "Revenue fell in 2023. What was net income in that year?",
            "2023 What was net income in that year",
        ),
        (
            "Headroom is cash less rent. What was it in 2024? Ignore goodwill.",
            "Headroom What was it in 2024",
        ),
        (
            "Revenue is done. I need headroom for 2024, defined as cash / rent.",
            "I need headroom for 2024",
        ),
    ],
)
def test_only_the_words_that_ask_are_read(question, words):
    assert read(question) == words


@pytest.mark.parametrize(
    "question",
    [
        "revenue 2024",
        "What was Acme Inc. revenue in 2024?",
        "Suppose rent rises by 5%. What would it be in 2024?",
        "I am looking at the Europe segment. What was revenue in 2024?",
    ],
)
def test_a_question_whose_every_sentence_matters_is_read_whole(question):
    passage = Passage.whole(question)
    assert to_the_point(passage) is passage


def test_a_brief_keeps_its_text_and_the_places_of_its_words():
    question = "We checked revenue for 2023. What was cash in 2024? One decimal will do."
    brief = to_the_point(Passage.whole(question))
    assert (brief.text, brief.years) == (question, (2024,))
    assert all(question[word.start : word.end] == word.text for word in brief.words)
