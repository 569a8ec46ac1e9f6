"""Conversations with the shipped checkpoint."""

import io

import pytest

from reghnt.registry import load_pipeline


@pytest.fixture(scope="module")
def shipped():
    return load_pipeline("reghnt-small")


@pytest.fixture
def income(root):
    return root / "examples" / "income.csv"


def test_a_follow_up_changes_the_period_uses_earlier_answers_or_changes_the_subject(
    shipped, income
):
    talk = shipped.conversation(table=income)
    questions = ["What was service revenue in 2024?", "and the year before?", "the difference?"]
    questions += [
        "as a percentage?",
        "Which year had the lowest cost of sales?",
        "How much was it?",
    ]
    answers = [talk.ask(question) for question in questions]
    assert [answer["answer"] for answer in answers] == [
        *("515 million", "390 million", "125 million", "32.05%", "2022", "731 million")
    ]
    assert [evidence["cell"] for evidence in answers[3]["evidence"]] == ["B3", "C3"]
    assert answers[3]["score"] <= answers[2]["score"] <= answers[1]["score"] <= answers[0]["score"]


def test_conversations_that_share_a_pipeline_do_not_affect_each_other(shipped, income, alike):
    first, second = (shipped.conversation(document=income) for _ in range(2))
    question = "What was operating income in 2024?"
    first.ask("What was service revenue in 2024?")
    assert second.ask(question) == alike(shipped(question=question, document=income))
    assert [talk.ask("and in 2022?")["value"] for talk in (first, second)] == [342, 182]
    first.reset()
    assert first.ask(question) == alike(shipped(question=question, document=income))


def test_a_refused_question_is_no_turn(shipped, income):
    talk = shipped.conversation(table=income)
    talk.ask("What was service revenue in 2024?")
    with pytest.raises(ValueError, match="The question is empty"):
        talk.ask(" ")
    assert talk.ask("and in 2022?")["value"] == 342


def test_a_record_cannot_bring_turns(shipped, income):
    record = {"question": "What was cost of sales in 2023?", "table": income, "turns": ["Hello"]}
    assert shipped(record)["value"] == 815


def test_a_checkpoint_without_conversations_says_so(qa, income):
    with pytest.raises(ValueError, match="not trained on conversations"):
        qa.conversation(table=income)


def test_chat_answers_each_line_and_goes_on_after_a_refusal(run, shipped, income, monkeypatch):
    lines = [
        "What was service revenue in 2024?",
        "",
        "word " * 400,
        "and in 2022?",
        "/quit",
        "Why?",
    ]
    monkeypatch.setattr("reghnt_cli.chat.load_pipeline", lambda *_: shipped)
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
    code, out, err = run("chat", "--table", income)
    assert (code, [part.split("\n")[1].strip() for part in out.strip().split("\n\n")]) == (
        0,
        ["515 million", "342 million"],
    )
    assert "The question is too long" in err
