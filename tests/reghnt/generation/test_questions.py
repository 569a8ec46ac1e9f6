import random
import re
from itertools import islice

import pytest

from reghnt.generation.questions import sheet_questions
from reghnt.generation.questions.kinds import GRID_KINDS, LEDGER_KINDS
from reghnt.generation.questions.subjects import UnfitError
from reghnt.generation.questions.templates import UNSAID, Template, Wordings


@pytest.fixture(scope="module")
def examples():
    return list(islice(sheet_questions(0), 1500))


def wordings(*texts, held_out=False):
    return Wordings({"plain.yaml": {"kind": texts}}, held_out=held_out)


def test_a_seed_gives_the_same_examples_again(examples):
    assert list(islice(sheet_questions(0), 50)) == examples[:50]


def test_every_question_of_the_catalogue_has_a_kind_that_asks_it():
    asked = {kind.__name__ for kind in (*GRID_KINDS, *LEDGER_KINDS)}
    unasked = set(Wordings.load().kinds) - asked
    phrases = {kind for kind in unasked if re.match("span|at_|over$", kind)}
    assert unasked - phrases == {"aside", "company", "format"}


def test_questions_are_plain_text(examples):
    for example in examples:
        assert example["question"].isprintable()
        assert not re.search(r"<[a-z]+>|[{}|]|  ", example["question"])


def test_a_program_points_at_the_start_of_a_word(examples):
    for example in examples:
        for offset in map(int, re.findall(r"q@(\d+)", example.get("program", ""))):
            assert example["question"][offset].isalnum()
            assert not example["question"][:offset][-1:].isalnum()


def test_about_one_question_in_twelve_has_no_answer_and_no_program(examples):
    unanswered = [example for example in examples if example["answer_type"] == "none"]
    assert 0.05 < len(unanswered) / len(examples) < 0.12
    assert [example for example in examples if "program" not in example] == unanswered


def test_a_wording_is_either_trained_on_or_held_out():
    texts = [f"wording {number}" for number in range(60)]
    rng = random.Random(0)
    trained, held_out = (
        {own.fill(rng, "kind", {}) for _ in range(1000)}
        for own in (wordings(*texts), wordings(*texts, held_out=True))
    )
    assert held_out == {text for text in texts if Template.parse(text).is_reserved}
    assert trained == set(texts) - held_out
    assert 0 < len(held_out) < 15


def test_a_wording_takes_one_side_and_closes_up_around_an_empty_slot():
    own = wordings("<at>, did <x> [rise|fall] {<kind>|} ?")
    assert own.fill(random.Random(0), "kind", {"x": "rent", "at": ""}, up=False) == "did rent fall?"


def test_a_slot_that_goes_unsaid_takes_its_preposition_with_it():
    own = wordings("top three by <x> <at>", "the highest <x> <at>")
    slots = {"x": UNSAID, "at": "in May"}
    assert {own.fill(random.Random(n), "kind", slots) for n in range(9)} == {"top three in May"}


@pytest.mark.parametrize(
    ("text", "slots"), [("@cost spend on <x>", {"x": "sales"}), ("<x>", {"x": "a", "at": "in May"})]
)
def test_no_wording_is_used_against_its_guard_or_without_a_qualifier(text, slots):
    with pytest.raises(UnfitError):
        wordings(text).fill(random.Random(0), "kind", slots)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("{a|b <x>", "a } is missing"),
        ("a] <x>", "stray ]"),
        ("[a|b|c] <x>", "two sides"),
        ("@rich <x>", "no guard @rich"),
        ("{<x>|it}", "every path needs <x>"),
        ("<x> <y>", "every path needs <x>"),
    ],
)
def test_a_bad_wording_is_an_error_that_names_it(text, error):
    with pytest.raises(ValueError, match=f"plain.yaml, kind: .*{error}"):
        wordings("<x>", text)
