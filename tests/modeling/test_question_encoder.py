import pytest
import torch
from safetensors.torch import load_file
from transformers import pipeline

from modeling_reghnt import RegHNTForTableTextQA

pytestmark = pytest.mark.usefixtures("offline")

load = RegHNTForTableTextQA.from_pretrained


@pytest.fixture
def trained(tiny_checkpoint, make_trainer):
    model = load(tiny_checkpoint, question_encoder=True)
    make_trainer(model, max_steps=3, learning_rate=1e-2).train()
    return model.eval()


def test_it_starts_as_a_copy_of_the_encoders_layers(tiny_checkpoint, make_model, batch):
    with_one, plain = load(tiny_checkpoint, question_encoder=True), load(tiny_checkpoint)
    torch.testing.assert_close(dict(with_one(**batch)), dict(plain(**batch)))
    new = make_model(question_encoder=True)
    torch.testing.assert_close(
        *(m.state_dict() for m in (new.question_encoder, new.encoder.encoder.layer))
    )


def test_it_learns_while_the_encoder_stays_as_it_was(trained, tiny_checkpoint):
    start = load(tiny_checkpoint, question_encoder=True)
    torch.testing.assert_close(trained.encoder.state_dict(), start.encoder.state_dict())
    moved = (m.question_encoder[0].output.dense.weight for m in (trained, start))
    assert not torch.equal(*moved)


def test_a_cell_that_reads_like_another_question_keeps_its_states(trained, tiny_processor, sales):
    alone = trained(**tiny_processor("Why?", sales["table"])).node_states[0]
    together = trained(**tiny_processor(["Why?", "Sales"], sales["table"])).node_states[0]
    torch.testing.assert_close(together[: len(alone)], alone, atol=1e-4, rtol=1e-4)


def test_it_is_saved_and_answers_in_the_pipeline(trained, tiny_processor, sales, alike, tmp_path):
    trained.save_trained(tmp_path)
    tiny_processor.save_pretrained(tmp_path)
    assert any(
        name.startswith("question_encoder.") for name in load_file(tmp_path / "model.safetensors")
    )
    batch = tiny_processor("What were costs in 2018?", sales["table"])
    (direct,) = tiny_processor.decode(trained.predict(**batch), batch)
    piped = pipeline("table-text-qa", model=tmp_path)(
        question="What were costs in 2018?", table=sales["table"]
    )
    assert piped == alike(direct, 0.01)
    assert load(tmp_path, question_encoder=False).question_encoder is None
