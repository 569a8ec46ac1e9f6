import json
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import datasets
import pandas as pd
import pytest
import torch
from transformers import AutoModel, AutoProcessor, pipeline

import reghnt
from modeling_reghnt import base
from processing_reghnt.errors import InputError
from reghnt.pipelines import state_cache

QUESTIONS = ["What was the change in sales?", "What were costs in 2018?", "Why did sales rise?"]
KEYS = {"answer", "type", "value", "scale", "spans", "expression", "evidence", "score"}
KEYS |= {"omitted", "notes"}


@pytest.fixture
def fresh(tiny_checkpoint):
    """A pipeline that has seen nothing, and that a test may change."""
    return pipeline("table-text-qa", model=tiny_checkpoint, device="cpu")


@pytest.fixture
def encoded(monkeypatch):
    """The number of sequences in each call of the encoder."""
    counts, encode = [], base.encode_sequences

    def spy(encoder, input_ids, attention_mask):
        counts.append(len(input_ids))
        return encode(encoder, input_ids, attention_mask)

    monkeypatch.setattr(base, "encode_sequences", spy)
    return counts


def test_an_answer_is_a_plain_dict(qa, records):
    for answer in qa(records):
        assert answer.keys() == KEYS
        assert json.loads(json.dumps(answer, allow_nan=False)) == answer
        assert 0 <= answer["score"] <= 1


def test_each_way_to_ask_one_question_gives_the_same_dict(qa, sales, alike):
    question, table, text = QUESTIONS[0], sales["table"], sales["text"]
    expected = alike(qa(question=question, table=table, text=text))
    assert qa(query=question, table=table, context=text) == expected
    assert qa(question, table=table, text=text[0]) == expected
    assert qa({"question": question, **sales}) == expected
    assert qa({"query": question, "context": text}, table=table, text="Overruled.") == expected


def test_each_way_to_ask_several_gives_the_same_list(qa, sales, alike):
    expected = alike([qa(question=question, **sales) for question in QUESTIONS])
    rows = [{"question": question, **sales} for question in QUESTIONS]
    assert qa(question=QUESTIONS, **sales) == expected
    assert qa(question=pd.Series(QUESTIONS), **sales) == expected
    assert qa(question=QUESTIONS, table=sales["table"], text=iter(sales["text"])) == expected
    assert qa(QUESTIONS, **sales) == expected
    assert qa(question=QUESTIONS[:1], **sales) == expected[:1]
    for inputs in (rows, tuple(rows), iter(rows), datasets.Dataset.from_list(rows)):
        assert qa(inputs, batch_size=2) == expected


def test_each_form_of_a_table_and_a_text_gives_the_same_answer(qa, sales, tmp_path):
    rows = [["Item", "2019", "2018"], *sales["table"][1:]]
    frame, csv, text = pd.DataFrame(rows[1:], columns=rows[0]), tmp_path / "a.csv", tmp_path / "a"
    frame.to_csv(csv, index=False)
    text.write_text(sales["text"][0])
    expected = qa(question=QUESTIONS[0], table=rows, text=sales["text"])
    forms = frame.to_dict("records"), frame.to_dict("list"), reghnt.read_table(csv)
    for table in (frame, csv, str(csv), *forms):
        answer = qa(question=QUESTIONS[0], table=table, text=text)
        assert answer["answer"] == expected["answer"]
        assert answer["score"] == pytest.approx(expected["score"], abs=1e-4)


def test_no_questions_give_no_answers(qa, sales):
    assert qa([]) == qa(question=[], **sales) == []


def test_top_k_gives_the_best_distinct_answers(qa, tiny_checkpoint, sales, alike):
    best = qa(question=QUESTIONS[0], **sales, top_k=3)
    assert 1 < len(best) <= 3
    assert best[0] == alike(qa(question=QUESTIONS[0], **sales))
    assert len({answer["answer"] for answer in best}) == len(best)
    assert best == sorted(best, key=lambda answer: -answer["score"])
    preset = pipeline("table-text-qa", model=tiny_checkpoint, device="cpu", top_k=3)
    assert preset(QUESTIONS[:1], **sales) == [alike(best)]


@pytest.mark.parametrize("batch_size", [1, 2, 16])
def test_batch_size_and_order_change_no_answer(qa, records, alike, batch_size):
    expected = alike([qa(record, top_k=3) for record in records] * 3)
    assert qa(records * 3, batch_size=batch_size, top_k=3) == expected
    assert qa(records[::-1] * 3, batch_size=batch_size, top_k=3) == expected[::-1]


def test_the_steps_below_the_pipeline_give_its_answers(qa, tiny_checkpoint, sales, alike):
    model = AutoModel.from_pretrained(tiny_checkpoint)
    processor = AutoProcessor.from_pretrained(tiny_checkpoint)
    batch = processor(question=QUESTIONS, **sales, return_tensors="pt").to("cpu")
    assert processor.decode(model.predict(**batch), batch) == alike(qa(QUESTIONS, **sales))


def test_labels_never_reach_the_prediction(fresh, examples, alike, monkeypatch):
    seen, predict = set(), fresh.model.predict
    monkeypatch.setattr(fresh.model, "predict", lambda **t: seen.update(t) or predict(**t))
    bare = examples.select_columns(["question", "table", "text"])
    assert fresh(examples) == alike(fresh(bare))
    assert seen and not any("label" in name for name in seen)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ({}, "no question"),
        ({"question": " ", "text": "Rent rose."}, "question is empty"),
        ({"question": 7, "text": "Rent rose."}, "must be a string, not int"),
        ({"question": ["Why?", 7], "text": "Rent rose."}, "must be a string, not int"),
        ({"question": "why " * 600, "text": "Rent rose."}, "the limit is"),
        ({"question": "Why?"}, "no table and no text"),
        ({"question": "Why?", "table": [], "text": " "}, "no table and no text"),
        ({"question": "Why?", "table": 7}, "int"),
        ({"question": "Why?", "table": "absent.csv"}, "absent.csv"),
        ({"question": "Why?", "text": [7]}, "paragraph 0"),
        ({"question": "Why?", "text": "Rent rose.", "top_k": 0}, "top_k"),
        ({"question": "Why?", "text": "Rent rose.", "batch_size": 1.5}, "batch_size"),
        ({"inputs": 7}, "first argument is of type int"),
        ({"inputs": pd.DataFrame({"a": [1]})}, "first argument is of type DataFrame"),
        ({"inputs": [["Why?"]]}, "input is of type list"),
        ({"inputs": [{"text": "Rent rose."}]}, "no question"),
    ],
)
def test_bad_input_gives_one_line(qa, call, cause):
    with pytest.raises(InputError, match=rf"\A.*{cause}.*\Z"):
        qa(**call)


def test_a_misspelt_keyword_is_refused(qa, sales):
    with pytest.raises(TypeError, match="'tabel'"):
        qa(question="Why?", tabel=sales["table"], text=sales["text"])


@pytest.mark.parametrize(
    "document",
    [
        {"table": [["Item", "2019"]]},
        {"table": [["7"]]},
        {"table": [["", "2019"], ["Sales"], ["Costs", "1", "2", None]]},
        {"table": [["", "2019"], ["\u200b", "1"], ["\x00", "2"]], "text": "\u200b \x00."},
        {"table": [["", "2019"], ["word " * 600, "1"]], "text": "term " * 2000},
        {"table": [list(map(str, range(r, r + 300))) for r in range(3)]},
        {"text": "收入 增长 了 12%。"},
    ],
)
def test_an_odd_document_gets_an_answer(qa, document):
    assert qa(question="What were sales in 2019?", **document).keys() == KEYS


def test_a_document_is_encoded_once_for_50_questions(fresh, sales, encoded):
    fresh(question="Why?", **sales)
    document = sum(encoded) - 1
    fresh.clear_cache()
    encoded.clear()
    fresh(question=[f"What were sales in {year}?" for year in range(1970, 2020)], **sales)
    assert sum(encoded) == document + 50
    fresh(question="And costs?", **sales)
    assert encoded[-1] == 1


def test_no_stale_state_is_used_after_the_encoder_changes(fresh, sales, encoded):
    fresh(question="Why?", **sales)
    with torch.no_grad():
        fresh.model.get_input_embeddings().weight.mul_(2)
    fresh(question="Why?", **sales)
    assert encoded == encoded[:1] * 2


def test_threads_share_a_pipeline_whose_cache_overflows(qa, fresh, records, alike, monkeypatch):
    expected = alike(qa(records) * 4)
    monkeypatch.setattr(state_cache, "_MAX_BYTES", 5000)
    fresh.clear_cache()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(fresh, records * 4)) == expected
    assert 0 < fresh._cache._states.currsize <= 5000


def test_a_pipeline_can_be_pickled_for_a_worker(qa, records, alike):
    assert pickle.loads(pickle.dumps(qa))(records) == alike(qa(records))


def test_a_pipeline_can_be_made_in_inference_mode(qa, tiny_checkpoint, records, alike):
    with torch.inference_mode():
        answers = pipeline("table-text-qa", model=tiny_checkpoint, device="cpu")(records)
    assert answers == alike(qa(records))


def test_a_saved_pipeline_keeps_its_processors_settings(tiny_checkpoint, tmp_path):
    qa = pipeline("table-text-qa", model=tiny_checkpoint, dtype=torch.float32)
    qa.processor.max_cells, qa.processor.calibration = 99, {"span": [0.5, 1.0]}
    qa.save_pretrained(tmp_path)
    assert "custom_pipelines" not in (tmp_path / "config.json").read_text()
    processor = pipeline("table-text-qa", model=tmp_path).processor
    assert (processor.max_cells, processor.calibration) == (99, {"span": [0.5, 1.0]})


def test_a_long_call_leaves_the_settings_of_the_process_alone(fresh, sales, monkeypatch):
    monkeypatch.setattr(torch, "get_num_threads", lambda: 2)
    monkeypatch.setattr(torch, "set_num_threads", pytest.fail)
    monkeypatch.setattr(sys, "setswitchinterval", pytest.fail)
    assert len(fresh(question=QUESTIONS * 5, batch_size=1, **sales)) == 15
