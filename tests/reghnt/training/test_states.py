from unittest.mock import Mock

import torch

from processing_reghnt.tensors.batch import pad_sequences
from reghnt.training.states import StoredStates

SEQUENCES = [(2, 7, 3), (2, 8, 9, 3)]


def test_an_encoders_states_are_computed_once_for_all_runs(make_model, tmp_path, monkeypatch):
    model = make_model()
    first = StoredStates(model, tmp_path)[SEQUENCES]
    expected = model.encode(*pad_sequences(SEQUENCES).values())
    torch.testing.assert_close(first.float(), expected, atol=0.01, rtol=0)
    with monkeypatch.context() as patch:
        patch.setattr(model, "encode", None)
        assert torch.equal(StoredStates(model, tmp_path)[SEQUENCES[1:]], first[3:])
    model.get_input_embeddings().weight.neg_()
    assert not torch.equal(StoredStates(model, tmp_path)[SEQUENCES], first)


def test_the_oldest_states_make_room(make_model, tmp_path):
    model = make_model()
    states = StoredStates(model, tmp_path, max_bytes=2 * 3 * 16 * 2)  # two of three tokens
    for token in (7, 8, 9):
        states[[(2, token, 3)]]
    model.encode = Mock(wraps=model.encode)
    states[[(2, 8, 3), (2, 9, 3)]]
    model.encode.assert_not_called()
    states[[(2, 7, 3)]]
    model.encode.assert_called_once()
