import math
import random
import re
from itertools import islice

import pytest

from processing_reghnt.errors import ExecutionError
from processing_reghnt.programs.executor import execute
from processing_reghnt.programs.gold.notation import read_programs
from processing_reghnt.request import Request
from processing_reghnt.text.scales import Scale
from reghnt import RegHNTProcessor
from reghnt.generation.questions import sheet_questions
from reghnt.generation.questions.kinds import GRID_KINDS, LEDGER_KINDS
from reghnt.generation.questions.subjects import UnfitError
from reghnt.generation.questions.templates import UNSAID, Template, Wordings


@pytest.fixture(scope="module")
def examples():
    return list(islice(sheet_questions(0), 400))


def wordings(*texts, held_out=False):
    return Wordings({"plain.yaml": {"kind": texts}}, held_out=held_out)


def gives_its_answer(example, processor):
    graph, _ = processor.graph(Request(example["question"], example["table"], example["text"]))
    try:
        result = execute(
            read_programs(example["program"], graph)[0], Scale(example["scale"]), graph
        )
    except (IndexError, ExecutionError):
        return False
    answer = example["answer"]
    if example["answer_type"] == "boolean":
        return answer == ["yes" if result.truth else "no"]
    if re.match("arg|labels|items|cells|join", example["program"]) or result.value is None:
        # A period is labelled in a spelling of the executor's own.
        texts = {span.text.strip() for span in result.spans}
        is_dated = any(character.isdigit() for character in answer[0])
        return len(result.spans) == len(answer) and (is_dated or texts == set(answer))
    return math.isclose(result.value, float(answer[0]), rel_tol=1e-4, abs_tol=0.006)


def test_programs_give_the_answers_that_the_sheets_descriptions_do(examples, tiny_tokenizer):
    processor = RegHNTProcessor(tiny_tokenizer, naming=True, max_tokens=4096)
    answerable = [e for e in examples[:70] if e["answer"] and e["kind"] != "lookup_text"]
    right = sum(gives_its_answer(example, processor) for example in answerable)
    assert right / len(answerable) > 0.9


def test_a_seed_gives_the_same_examples_again(examples):
    assert list(islice(sheet_questions(0), 10)) == examples[:10]


def test_held_out_questions_are_of_many_kinds():
    assert len({e["kind"] for e in islice(sheet_questions(0, held_out=True), 80)}) > 25


def test_every_question_of_the_catalogue_has_a_kind_that_asks_it():
    asked = {kind.__name__ for kind in (*GRID_KINDS, *LEDGER_KINDS)}
    unasked = set(Wordings.load().kinds) - asked
    phrases = {kind for kind in unasked if re.match("span|at_|over$|supposing|were", kind)}
    assert unasked - phrases == {"aside", "company", "format", "compound_rate"}


def test_questions_are_plain_text(examples):
    for example in examples:
        assert example["question"].isprintable()
        assert not re.search(r"<[a-z]+>|[{}|]|  ", example["question"])


def test_a_program_points_at_the_start_of_a_word(examples):
    for example in examples:
        for offset in map(int, re.findall(r"q@(\d+)", example.get("program", ""))):
            assert example["question"][offset].isalnum()
            assert not example["question"][:offset][-1:].isalnum()


def test_about_one_question_in_six_has_no_answer(examples):
    unanswered = [example for example in examples if example["answer_type"] == "none"]
    assert 0.1 < len(unanswered) / len(examples) < 0.22
    assert [example for example in examples if not example["answer"]] == unanswered


def test_a_question_without_an_answer_has_a_program_only_to_point_at_a_blank(examples):
    pointing = [e for e in examples if e["answer_type"] == "none" and "program" in e]
    assert pointing
    for example in pointing:
        cells = re.findall(r"\br(\d+)c(\d+)", example["program"])
        assert "" in [example["table"][int(row)][int(column)] for row, column in cells]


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
