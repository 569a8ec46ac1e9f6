from itertools import islice

import pytest

from reghnt import RegHNTProcessor
from reghnt.generation.conversations import conversation_turns
from reghnt.training.dataset import GraphDataset


@pytest.fixture(scope="module")
def turns():
    return list(islice(conversation_turns(0), 1000))


def test_a_seed_decides_the_conversations(turns):
    assert list(islice(conversation_turns(0), 10)) == turns[:10]
    assert list(islice(conversation_turns(0, held_out=True), 10)) != turns[:10]


def test_every_way_of_going_on_occurs(turns):
    assert {turn["kind"] for turn in turns} >= {
        *("again", "neighbour", "combined", "compared", "recast", "other_end", "its_figure"),
        *("of_the_label", "of_the_item", "on_that", "new_subject", "narrowed", "swapped"),
        *("of_the_same_records", "leader_among_them", "of_the_record"),
    }


def test_a_follow_ups_program_gives_the_answer_that_the_generator_worked_out(turns, tiny_tokenizer):
    gold = GraphDataset(turns[:100], RegHNTProcessor(tiny_tokenizer, naming=True)).gold
    assert sum(map(bool, gold)) >= 96
