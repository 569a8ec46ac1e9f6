import pytest
import torch

from modeling_reghnt import RegHNTConfig
from modeling_reghnt.dropout import ByteDropout
from modeling_reghnt.encoding import encode_sequences
from processing_reghnt.programs.operators import PROSE_OPERATORS, Operator, Slot
from processing_reghnt.tensors.batch import IGNORE, collate

VARIANTS = [{}, {"neighbours_only": True, "scale_from_program": False, "type_aware_pooling": False}]


@pytest.mark.parametrize("fields", VARIANTS)
def test_padding_changes_no_state_and_no_loss(make_model, graphs, batch, fields):
    model = make_model(**fields)
    together = model(**batch)
    alone = [model(**collate([item])) for item in graphs.items]
    for states, mask, one in zip(together.node_states, batch["node_mask"], alone, strict=True):
        torch.testing.assert_close(states[mask], one.node_states[0], atol=1e-4, rtol=1e-4)
    torch.testing.assert_close(together.loss, torch.stack([one.loss for one in alone]).mean())


def test_the_loss_reaches_every_weight(make_model, batch):
    model = make_model(encoder_training="all")
    model(**batch).loss.backward()
    assert [name for name, w in model.named_parameters() if not w.grad.any()] == []


@pytest.mark.parametrize(
    ("setting", "trained"),
    [("frozen", set()), ("layers", {"encoder"}), ("all", {"embeddings", "encoder"})],
)
def test_encoder_training_decides_what_is_trained(make_model, setting, trained, tmp_path):
    built = make_model(encoder_training=setting)
    built.save_pretrained(tmp_path)
    for model in (built, type(built).from_pretrained(tmp_path)):
        weights = model.encoder.named_parameters()
        assert {name.split(".")[0] for name, w in weights if w.requires_grad} == trained
        assert model.train().encoder.training == bool(trained)


def test_stored_encoder_states_stand_in_for_the_encoder(make_model, batch):
    model = make_model()
    states = encode_sequences(model.encoder, batch["input_ids"], batch["attention_mask"])
    whole = model.encoder(batch["input_ids"], batch["attention_mask"]).last_hidden_state
    torch.testing.assert_close(states, whole[batch["attention_mask"]])
    assert model(**batch, encoder_states=states).loss == model(**batch).loss


OPERATORS = [operator for operator in Operator if operator not in PROSE_OPERATORS]


def fill(slot, tokens, batch, row):
    """Take one subtree that fits `slot` off `tokens`, and give its first token."""
    token, operators = tokens.pop(0), OPERATORS
    if token >= len(operators):
        assert batch["node_slots"][row, token - len(operators), slot]
        return token - len(operators)
    operator = operators[token]
    assert operator.fits(slot)
    operands = [fill(inner, tokens, batch, row) for inner in operator.definition.operands]
    if operator is Operator.SPAN:
        start, end = operands
        assert start < end
        assert batch["node_runs"][row, start] == batch["node_runs"][row, end]
    return None


@pytest.mark.parametrize("copy_bias", [-2.0, 0.0, 2.0])
def test_every_program_of_the_beam_is_a_valid_tree(make_model, batch, copy_bias):
    model = make_model()
    model.decoder.generator[-1].bias.data[-1] = copy_bias
    predictions = model.predict(**batch, beam_size=60)
    operators, lengths = OPERATORS, set()
    for row, beam in enumerate(predictions.programs.tolist()):
        programs = [[t for t in tokens if t != IGNORE] for tokens in beam if tokens[0] != IGNORE]
        assert len(set(map(tuple, programs))) == len(programs) > 0
        for tokens in programs:
            lengths.add(len(tokens))
            first = operators[tokens[0]] if tokens[0] < len(operators) else None
            is_arithmetic = first and first.fits(Slot.ARITHMETIC)
            fill(Slot.ARITHMETIC if is_arithmetic else Slot.EXTRACTION, tokens, batch, row)
            assert tokens == []
    assert max(lengths) >= 3
    assert (predictions.probabilities.diff() <= 0).all()
    assert (predictions.probabilities.sum(1) <= 1).all()


def test_the_beam_and_the_loss_give_a_program_the_same_probability(make_model, graphs):
    model, batch = make_model(), collate(graphs.items[2:3])
    predictions = model.predict(**batch, beam_size=40)
    best = int((predictions.programs[0] != IGNORE).sum(1).argmax())
    program = predictions.programs[:, best : best + 1]
    operators = dict(enumerate(OPERATORS))
    first = operators.get(int(program[0, 0, 0]))
    is_arithmetic = first and first.fits(Slot.ARITHMETIC)
    batch["labels"] = program
    batch["class_labels"] = torch.tensor([Slot.ARITHMETIC if is_arithmetic else Slot.EXTRACTION])
    batch["scale_labels"] = torch.tensor([0])
    expected = predictions.probabilities[0, best] * predictions.scale_probabilities[0, best, 0]
    torch.testing.assert_close(-model(**batch).loss, expected.log())


def test_byte_dropout_drops_its_share_and_keeps_the_mean():
    torch.manual_seed(0)
    dropped = ByteDropout(0.25)(torch.ones(333, 301))
    assert (dropped == 0).float().mean() == pytest.approx(0.25, abs=0.01)
    assert dropped.mean() == pytest.approx(1, abs=0.01)


def test_the_input_embeddings_can_be_resized(make_model):
    model = make_model()
    model.resize_token_embeddings(400, mean_resizing=False)
    assert model.get_input_embeddings().num_embeddings == model.config.text_config.vocab_size == 400


@pytest.mark.parametrize(
    "fields",
    [
        {"attention_backend": "jax"},
        {"hidden_size": 100},
        {"num_attention_heads": 0},
        {"dropout": "0.1"},
        {"relations": ["same_colour"]},
        {"relations": "same_row"},
    ],
)
def test_a_bad_setting_is_refused_by_name(fields):
    with pytest.raises(ValueError, match=next(iter(fields))):
        RegHNTConfig(**fields)


def test_a_misspelt_setting_is_refused(make_model):
    with pytest.raises(TypeError, match="no field 'neighbors_only'"):
        make_model(neighbors_only=True)
