from unittest.mock import Mock

import pytest
import torch
from transformers import TrainingArguments

from processing_reghnt.tensors.batch import collate
from reghnt.training import stream
from reghnt.training.mix import Mix
from reghnt.training.stream import SOURCES, Batches, GraphStream


@pytest.fixture
def make_stream(examples, tiny_processor, tmp_path, monkeypatch):
    """Streams sixteen examples, two of them useless, in two rounds of four batches."""
    monkeypatch.setattr(stream, "_ROUND_EXAMPLES", 8)
    monkeypatch.setattr(stream, "_LEAST_ROUND_BATCHES", 1)
    useless = [{"id": "hopeless", "answer": ["nowhere"]}, {"id": "blank", "question": ""}]
    data = [*(examples[2 + i % 4] for i in range(14)), *(examples[3] | e for e in useless)]

    def make_stream(**more):
        args = TrainingArguments(tmp_path, per_device_train_batch_size=2, use_cpu=True, **more)
        return GraphStream(Mix.of(data), tiny_processor, args)

    return make_stream


def tensors(batches):
    return [{name: batch[name] for name in batch if name != SOURCES} for batch in batches]


def test_useless_examples_are_counted_and_cost_no_batch(make_stream, caplog):
    data = make_stream()
    batches = list(Batches(data, collate))
    assert len(batches) == 8 and sum(len(batch[SOURCES]) for batch in batches) == 14
    assert sorted(data.skipped) == ["blank", "hopeless"]
    assert (data.drawn, data.unused) == ({"train": 16}, {"train": 2})
    assert "Example blank: The question is empty." in caplog.text


def test_a_resumed_run_builds_only_the_round_that_it_left(make_stream, monkeypatch):
    whole = tensors(Batches(make_stream(), collate))
    monkeypatch.setattr(stream, "encode_example", built := Mock(wraps=stream.encode_example))
    torch.testing.assert_close(tensors(Batches(make_stream(), collate, skip=5)), whole[5:])
    assert built.call_count == 8


def test_workers_build_the_batches_that_one_process_does(make_stream):
    alone, shared = (Batches(make_stream(dataloader_num_workers=n), collate) for n in (0, 2))
    torch.testing.assert_close(tensors(shared), tensors(alone))


def test_graphs_of_a_size_share_a_batch(make_stream):
    batches = make_stream(train_sampling_strategy="group_by_length").rounds[0].batches
    sizes = sorted([len(item.graph) for item in batch] for batch in batches)
    assert (flat := [size for batch in sizes for size in batch]) == sorted(flat)
