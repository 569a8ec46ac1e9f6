import json
from collections import Counter

import pytest

from reghnt.training.mix import Corpus
from reghnt.training.sources import DERIVED, Source, read_sources


@pytest.fixture(scope="module")
def file(write_records):
    """Twenty documents with two questions each."""
    records = [
        {"id": f"doc{n}-q{q}", "question": f"Sales {q}?", "answer": n}
        | {"table": [["", "2019", "2018"], ["Sales", n, 7], ["Costs", 3, 4]]}
        for n in range(20)
        for q in range(2)
    ]
    return Source("mine", "file", str(write_records(records)))


def ids(drawn):
    return [example["id"] for _, example in drawn]


def test_every_stretch_holds_the_sources_by_their_weights(file):
    mix = Corpus().for_training([file, Source("numeric", "numeric", weight=10)])
    assert len(mix) == 50
    for start in (0, 35, 10**9):
        assert Counter(n for n, _ in mix.draw(start, start + 10, 0)) == {"mine": 8, "numeric": 2}


def test_each_pass_reads_all_of_a_file_in_an_order_of_its_own(file):
    mix = Corpus().for_training([file])
    first, second = (ids(mix.draw(start, start + 40, 0)) for start in (0, 40))
    assert first != second and sorted(first) == sorted(second) and len(set(first)) == 40
    assert ids(mix.draw(30, 55, 0)) == (first + second)[30:55]
    assert ids(mix.draw(0, 40, 1)) != first


@pytest.mark.parametrize("kind", ["templates", "mismatched", "sheets", "numeric", "textual"])
def test_generated_examples_are_fresh_and_repeatable(file, kind):
    mix = Corpus().for_training([file, Source(kind, kind, weight=40)])
    first, again, later = (
        [example for name, example in mix.draw(start, start + 12, 0) if name == kind]
        for start in (0, 0, 80)
    )
    assert len(first) == 6 and first == again != later


def test_documents_are_set_aside_from_training_and_from_what_is_made_of_it(file, monkeypatch):
    monkeypatch.setitem(DERIVED, "mirrored", lambda examples, count, seed: examples)
    corpus = Corpus(set_aside=0.3)
    trained = ids(corpus.for_training([file, Source("m", "mirrored", weight=9)]).draw(0, 200, 0))
    scored = [example["id"] for example in corpus.for_scoring([file], "")["mine"]]
    assert scored and not {i.split("-")[0] for i in trained} & {i.split("-")[0] for i in scored}
    assert len({*trained, *scored}) == 40


def test_listed_documents_are_left_out(file, tmp_path):
    (listed := tmp_path / "ids.json").write_text(json.dumps({"a": ["doc1"], "b": ["doc2-q0"]}))
    mix = Corpus(leave_out=str(listed)).for_training([file])
    kept = {id_.split("-")[0] for id_ in ids(mix.draw(0, len(mix), 0))}
    assert kept == {f"doc{n}" for n in range(20)} - {"doc1", "doc2"}


def test_an_entry_adds_to_the_source_that_a_flag_implies(file):
    implied = [{"name": "train", "path": file.path}, {"name": "finqa", "path": ""}]
    entries = [{"name": "train", "weight": 3}, {"name": "finqa", "weight": 1}]
    assert read_sources(entries, implied, "") == [Source("train", "file", file.path, weight=3)]
