import pytest
import torch
from transformers import AutoConfig, AutoModel

from modeling_reghnt import NCBertConfig, NCBertForNumericalQA
from modeling_reghnt.blocks import blocks_of

SIZES = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "vocab_size": 300}


@pytest.fixture
def source(make_ncbert):
    model, processor = make_ncbert()
    for weight in model.encoder.parameters():  # so that an answer depends on what came before
        weight.data.normal_(std=0.5)
    batch = processor(["How many won?", "Where did the army win?"], "It won 12 battles.")
    with torch.no_grad():
        yield model.generator, model._read_text(batch, None).source


def test_decoding_with_and_without_a_cache_agrees(source, monkeypatch):
    generator, source = source
    ids, probabilities = generator.write(source, 6)
    forward = generator.forward
    monkeypatch.setattr(generator, "forward", lambda source, ids, _: forward(source, ids))
    plain_ids, plain_probabilities = generator.write(source, 6)
    assert (ids >= 0).sum() > 6
    assert torch.equal(ids, plain_ids)
    torch.testing.assert_close(probabilities.log(), plain_probabilities.log())


def test_a_written_answer_has_the_probability_that_training_gives_it(source):
    generator, source = source
    ids, probabilities = generator.write(source, 3)
    answers = torch.cat([ids, torch.full((2, 1), source.stop)], 1)
    torch.testing.assert_close(generator.score(source, answers), probabilities.log())


@pytest.mark.parametrize("family", ["bert", "roberta", "distilbert"])
def test_the_blocks_of_an_encoder_compute_what_it_does(family):
    torch.manual_seed(0)
    encoder = AutoModel.from_config(AutoConfig.for_model(family, **SIZES)).eval()
    for weight in encoder.parameters():
        weight.data.normal_(std=0.3)
    ids, visible = torch.tensor([[5, 9, 7, 30]]), torch.ones(1, 4, dtype=torch.bool)
    own = across = encoder.embeddings(input_ids=ids)
    for block in blocks_of(encoder):
        own = block.feed_forward(block.attend(own, block.key(own), block.value(own), visible[None]))
        across = block.feed_forward(block.attend_across(across, across, across, visible))
    for states in (own, across):
        torch.testing.assert_close(states, encoder(ids).last_hidden_state, atol=1e-4, rtol=1e-4)


def test_an_encoder_of_another_build_is_refused():
    with pytest.raises(ValueError, match="layers of a mpnet encoder"):
        NCBertForNumericalQA(NCBertConfig(text_config=AutoConfig.for_model("mpnet", **SIZES)))


def test_weights_stay_tied_through_save_and_load(make_ncbert, tmp_path):
    model, processor = make_ncbert(encoder_training="all")
    model.save_pretrained(tmp_path)
    loaded = NCBertForNumericalQA.from_pretrained(tmp_path)
    torch.testing.assert_close(loaded.state_dict(), model.state_dict())

    # With the encoder's output cut off, a gradient can reach its weights only through the decoder.
    source = loaded._read_text(processor("How many?", "It won 12."), None).source
    source = source._replace(states=source.states.detach())
    loaded.generator.score(source, torch.tensor([[40, source.stop]])).backward()
    for name, weight in loaded.encoder.named_parameters():
        assert weight.grad is not None, name
    assert loaded.mask_layer.query.weight.grad.any()
    assert loaded.get_input_embeddings().weight.grad.any(1).all()  # as the output matrix
