import json

import pytest

from processing_reghnt.errors import InputError
from reghnt.data.convfinqa import load_turns
from reghnt.training.dataset import GraphDataset

ENTRY = {
    "id": "Single_ALD/2019/page_4.pdf-1",
    "pre_text": ["sales rose ."],
    "post_text": [],
    "table": [["", "2019", "2018"], ["sales", "120", "96"]],
    "annotation": {
        "dialogue_break": ["sales in 2019?", "and in 2018?", "the change?", "in percent?"],
        "turn_program": ["120", "96", "subtract(120, 96)", "subtract(120, 96), divide(#0, 96)"],
        "exe_ans_list": [120.0, 96.0, 24.0, 0.25],
    },
}


def load(tmp_path, entry):
    (path := tmp_path / "train.json").write_text(json.dumps([entry]))
    return load_turns(str(path))


def test_a_turn_has_those_before_it_and_the_id_of_its_finqa_question(tmp_path):
    last = load(tmp_path, ENTRY)[3]
    assert (last["id"], last["derivation"]) == ("ALD/2019/page_4.pdf-1", "24 / 96")
    assert [turn["answer"] for turn in last["history"]] == [["120"], ["96"], ["24"]]


def test_a_gold_program_builds_on_earlier_answers(tmp_path, tiny_tokenizer):
    from reghnt import RegHNTProcessor

    data = GraphDataset(load(tmp_path, ENTRY), RegHNTProcessor(tiny_tokenizer, naming=True))
    result = data.gold[3][0]
    assert [node.type for node in result.program.operands] == ["earlier_answer"] * 2
    assert (result.value, result.expression) == (0.25, "(120 - 96) / 96")


def test_a_conversation_with_an_answer_missing_is_refused(tmp_path):
    notes = ENTRY["annotation"] | {"exe_ans_list": [120.0]}
    with pytest.raises(InputError, match="record 1: each turn needs"):
        load(tmp_path, ENTRY | {"annotation": notes})
