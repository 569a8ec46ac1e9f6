import pytest
import torch

from processing_reghnt.programs.operators import Operator
from processing_reghnt.programs.program import apply, to_tokens
from processing_reghnt.tensors.batch import IGNORE

QUESTION, TEXT = "Did the army or reserves win?", "The Army won battles."


@pytest.fixture(scope="module")
def answer(make_ncbert):
    """The answer, if the decoder writes this and the program head picks this node."""
    _, processor = make_ncbert()
    batch = processor(QUESTION, TEXT)

    def answer(written, node=None, *, counted=False):
        tokens = [IGNORE]
        if node:
            program = batch.graphs[0].nodes[node]
            program = apply(Operator.COUNT, program) if counted else program
            tokens = to_tokens(program, processor.operators)
        ids = processor.tokenizer(written, add_special_tokens=False).input_ids
        predictions = {
            "programs": torch.tensor([[tokens]]),
            "probabilities": torch.tensor([[0.25]]),
            "scale_probabilities": torch.eye(5)[None, :1],
            "answer_ids": torch.tensor([[*ids, IGNORE]]),
            "answer_probabilities": torch.tensor([0.5]),
        }
        return processor.decode(predictions, batch)[0]

    return answer


@pytest.mark.parametrize(
    ("written", "shown", "type_", "evidence"),
    [
        ("3", "3", "count", []),
        ("- 1 2 . 5", "-12.5", "arithmetic", []),
        ("army ; battles", "Army, battles", "multi-span", ["Army", "battles"]),
        ("istria", "istria", "span", []),
        ("", "", "none", []),
    ],
)
def test_what_the_decoder_writes_is_read_back(answer, written, shown, type_, evidence):
    found = answer(written)
    assert (found["answer"], found["type"]) == (shown, type_)
    assert [item["text"] for item in found["evidence"]] == evidence


def test_a_number_that_no_program_gave_says_so(answer):
    assert ["without a program" in note for note in answer("1 2")["notes"]] == [True]
    assert answer("", 11, counted=True)["notes"] == answer("istria")["notes"] == []


def test_a_span_of_the_question_takes_its_evidence_from_the_text(answer):
    assert answer("", 3)["evidence"] == [{"text": "Army", "paragraph": 0, "start": 4, "end": 8}]
    assert (answer("", 5)["answer"], answer("", 5)["evidence"]) == ("reserves", [])


def test_a_count_that_both_heads_give_pools_their_probability_and_has_evidence(answer):
    found = answer("1", 11, counted=True)
    assert (found["value"], found["score"]) == (1, pytest.approx(0.75))
    assert [item["text"] for item in found["evidence"]] == ["battles"]
