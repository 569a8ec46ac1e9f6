"""The habits of the Hub's own pipelines, and documents and glossaries as inputs."""

import json
import os
from collections import Counter
from pathlib import Path

import datasets
import pytest
import torch
from transformers import pipeline
from transformers.pipelines.pt_utils import KeyDataset

import reghnt
from processing_reghnt import request
from processing_reghnt.errors import InputError
from processing_reghnt.programs.answers import to_answer

pytestmark = pytest.mark.filterwarnings("error:The 2 items")

QUESTIONS = ["What was the change in sales?", "Why did sales rise?"]
TEXTS = ["Sales rose from 100 to 120.", "Sales rose because of new stores."]


@pytest.fixture
def files(tmp_path):
    (tmp_path / "a.csv").write_text(",2019,2018\nSales,120,100\nCosts,70,65\n")
    (tmp_path / "b.txt").write_text(TEXTS[1])
    return [str(tmp_path / "a.csv"), tmp_path / "b.txt"]


def test_a_document_is_paths_or_what_was_read_and_a_keyword_or_a_key(qa, files, alike):
    expected = alike(qa(QUESTIONS, document=reghnt.read_document(files)))
    assert qa(QUESTIONS, document=files) == expected
    assert qa([{"question": one, "document": files} for one in QUESTIONS]) == expected
    assert qa(question=QUESTIONS[0], document=files) == expected[0]


def test_a_file_is_read_once_for_the_questions_of_a_call(qa, files, monkeypatch):
    reads, read_file = Counter(), request.read_file
    monkeypatch.setattr(request, "read_file", lambda p: reads.update([p.name]) or read_file(p))
    qa([{"question": one, "document": Path(file)} for one in QUESTIONS for file in files])
    qa(QUESTIONS, document=files[0])
    assert reads == {"a.csv": 2, "b.txt": 1}


def test_a_glossary_reaches_a_processor_that_takes_one(qa, sales, monkeypatch):
    asked = {"question": "What was the spread in 2019?", "table": sales["table"]}
    glossary = {"spread": "sales - costs"}
    with pytest.raises(InputError, match="not trained to use a glossary"):
        qa(**asked, glossary=glossary)
    seen, encode = [], qa.processor.encode
    bare = {"glossary": None}
    monkeypatch.setattr(qa.processor, "_read_glossary", lambda extra: seen.append(extra) or "read")
    monkeypatch.setattr(qa.processor, "encode", lambda r: encode(r._replace(**bare)))
    qa([asked | {"glossary": glossary}] * 3)
    assert seen == [glossary]


def test_candidates_are_the_ranked_answers_with_their_working(qa, records, alike):
    ranked = qa.candidates(records)
    assert [list(map(to_answer, one[:3])) for one in ranked] == alike(qa(records, top_k=3))


def test_a_slice_of_a_dataset_is_its_records(qa, examples, records, sales, alike):
    expected = alike(qa(records))
    assert qa(examples[:]) == expected
    assert qa(examples[4:5]) == expected[4:5]
    assert qa(**{name: examples[name] for name in ("question", "table", "text")}) == expected
    each = qa([{"question": q, "text": t} for q, t in zip(QUESTIONS, TEXTS, strict=True)], **sales)
    assert qa({"question": QUESTIONS, "text": [[text] for text in TEXTS]}, **sales) == alike(each)
    with pytest.raises(InputError, match="2 questions, but table has values for 3"):
        qa(question=QUESTIONS, table=[sales["table"]] * 3)


def test_texts_that_could_be_a_column_are_read_together_with_a_warning(qa, sales, alike):
    with pytest.warns(UserWarning, match=r"qa\(questions, text=...\)"):
        assert qa({"question": QUESTIONS, "text": TEXTS}) == alike(qa(QUESTIONS, text=TEXTS))
    assert len(qa(question=QUESTIONS, table=sales["table"][:2], text=TEXTS)) == 2


def test_a_batch_of_map_is_its_records(qa):
    data = datasets.Dataset.from_dict({"question": QUESTIONS, "text": TEXTS})
    scores = data.map(lambda batch: {"score": [a["score"] for a in qa(batch)]}, batched=True)
    assert list(scores["score"]) == pytest.approx([answer["score"] for answer in qa(data)])


def test_map_stores_whole_answers_as_json_in_forked_workers(qa, examples, alike):
    threads = torch.get_num_threads()
    torch.set_num_threads(2)
    try:
        torch.ones(1_000_000).mul(2)  # starts the threads that a fork leaves behind

        def answer(record):
            return {"result": json.dumps(qa(record)), "threads": torch.get_num_threads()}

        mapped = examples.map(answer, num_proc=2)
    finally:
        torch.set_num_threads(threads)
    assert list(map(json.loads, mapped["result"])) == alike(qa(examples))
    assert set(mapped["threads"]) == {1}


def test_a_key_dataset_takes_a_shared_table(qa, sales, alike):
    data = KeyDataset(datasets.Dataset.from_dict({"query": QUESTIONS}), "query")
    assert qa(data, **sales) == alike(qa(QUESTIONS, **sales))


def test_workers_give_the_same_answers_and_the_same_errors(qa, records, alike, monkeypatch):
    expected, home, predict = alike(qa(records) * 2), os.getpid(), qa.model.predict
    monkeypatch.setattr(qa.model, "predict", lambda **t: os.getpid() != home and predict(**t))
    assert qa(records * 2, batch_size=1, num_workers=2) == expected
    with pytest.raises(InputError, match=r"\AThe question is empty.\Z"):
        qa([*records, records[0] | {"question": " "}], batch_size=1, num_workers=2)


def test_the_three_steps_take_a_record(qa, records, alike):
    assert qa.postprocess(qa.forward(qa.preprocess(records[0]))) == alike(qa(records[0]))


def test_an_argument_that_pipeline_cannot_use_is_warned_of(qa):
    with pytest.warns(UserWarning, match="ignores truncation="):
        pipeline("table-text-qa", model=qa.model, processor=qa.processor, truncation=True)
