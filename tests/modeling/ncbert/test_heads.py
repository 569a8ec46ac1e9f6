"""The set head and the entity head."""

from itertools import product

import pytest
import torch
from transformers import pipeline

import reghnt
from modeling_reghnt.ncbert.set_head import size_probabilities
from processing_reghnt.errors import InputError
from processing_reghnt.tensors.batch import collate
from reghnt.training.dataset import GraphDataset
from reghnt.training.entities import teach_entities
from reghnt.training.mix import Mix
from reghnt.training.optimizer import freeze

TEXT = "Reed's army won 23 battles, 48 sieges and 37 raids in Istria and Old Savoy."
AT = {word: f"p0@{TEXT.index(word)}" for word in ("23", "48", "37")}
ASKED = [
    ("How many kinds?", ["3"], "count", "count join {23} join {48} {37}"),
    ("How many wars?", ["0"], "number", ""),
    ("Where?", ["Istria", "Old Savoy"], "multi-span", ""),
    ("What was the second most?", ["37"], "number", "largest join {23} join {48} {37} 2"),
    ("How many in all?", ["108"], "number", ""),
    ("Whose army?", ["Reed"], "span", ""),
]
EXAMPLES = [
    {
        "question": question,
        "text": [TEXT],
        "answer": answer,
        "answer_type": type_,
        "program": " ".join(AT.get(token.strip("{}"), token) for token in program.split()),
        "metric": "drop",
        "entities": ["Istria", "Old Savoy"],
    }
    for question, answer, type_, program in ASKED
]


def test_the_probability_of_each_size_is_that_of_all_the_sets_of_that_size():
    members, expected = torch.tensor([0.9, 0.2, 0.5, 0.01, 0.7]), torch.zeros(13)
    for chosen in map(torch.tensor, product((False, True), repeat=5)):
        expected[chosen.sum()] += torch.where(chosen, members, 1 - members).prod()
    torch.testing.assert_close(size_probabilities(members), expected)


def test_counts_lists_ranks_and_sums_are_learnt_with_their_evidence(make_ncbert, make_trainer):
    parts = make_ncbert(set_head=True, processor={"bare_names": True})
    trainer = make_trainer(*parts, EXAMPLES, max_steps=120, learning_rate=1e-2)
    trainer.train()
    answers = trainer.answer(EXAMPLES)
    assert [a["answer"] for a in answers] == ["3", "0", "Istria, Old Savoy", "37", "108", "Reed"]
    evidence = [" ".join(item["text"] for item in answer["evidence"]) for answer in answers]
    assert evidence == ["23 48 37", "", "Istria Old Savoy", "37 23 48", "23 48 37", "Reed"]
    assert answers[3]["expression"] == "large([23, 48, 37], 2)"
    trainer.calibrate(EXAMPLES)
    assert "unused.share" in parts[1].verifier["inputs"]
    assert [a["answer"] for a in trainer.answer(EXAMPLES)] == [a["answer"] for a in answers]


def test_a_checkpoint_that_grows_by_the_heads_answers_as_before(root, alike):
    folder = root / "tests" / "checkpoints" / "ncbert-format-1"
    names = reghnt.NCBertConfig.vocabularies | {"set_head": True}
    model = reghnt.NCBertForNumericalQA.from_pretrained(folder, **names, entity_head=True)
    processor = reghnt.NCBertProcessor.from_pretrained(folder, **names)
    grown = pipeline("numerical-qa", model=model, processor=processor)
    assert grown(EXAMPLES) == alike(pipeline("numerical-qa", model=folder)(EXAMPLES), 1e-3)


def test_hard_em_takes_only_the_likeliest_way_to_an_answer(make_ncbert):
    example = EXAMPLES[4] | {"text": ["It had 12, 30 and 42, and then 42."], "answer": ["42"]}
    losses = []
    for hard_em in (False, True):
        model, processor = make_ncbert(hard_em=hard_em, dice_weight=0.0)
        losses.append(model.train()(**collate(GraphDataset([example], processor).items)).loss)
    assert 0.01 < losses[1] - losses[0] < torch.tensor(4.0).log()  # It has four ways.


def test_a_taught_entity_head_takes_the_place_of_given_names(make_ncbert):
    model, processor = make_ncbert(entity_head=True, processor={"entity_tagger": "acme/unused"})
    teach_entities(model, processor, Mix.of(EXAMPLES), 6)
    assert processor.entity_tagger is None

    def states(entities):
        return model(**processor("Where?", TEXT, entities)).token_states

    torch.testing.assert_close(states(None), states(["Istria", "Old Savoy"]))
    assert not torch.allclose(states(None), states([]))


def test_entities_cannot_be_taught_without_a_teacher(make_ncbert):
    with pytest.raises(InputError, match="needs an entity_tagger"):
        untagged = Mix.of([EXAMPLES[0] | {"entities": None}])
        teach_entities(*make_ncbert(entity_head=True), untagged, 1)


def test_modules_are_frozen_by_a_pattern(make_ncbert):
    model, _ = make_ncbert(encoder_training="layers")
    freeze(model, "*.layer.0")
    assert not any(weight.requires_grad for weight in model.encoder.parameters())
    assert all(weight.requires_grad for weight in model.mask_layer.parameters())
    with pytest.raises(InputError, match="no such module"):
        freeze(model, "decodr")
