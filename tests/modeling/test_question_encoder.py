import pytest
import torch
from safetensors.torch import load_file
from transformers import BertConfig, BertModel, pipeline

from modeling_reghnt import RegHNTForTableTextQA
from modeling_reghnt.matching import matching_losses
from modeling_reghnt.similarity import similarities
from processing_reghnt.errors import CheckpointError
from processing_reghnt.tensors.batch import GraphTensors, collate
from reghnt.training.dataset import encode_example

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


@pytest.fixture
def deep_encoder(tiny_encoder, tmp_path):
    config = BertConfig.from_pretrained(tiny_encoder, num_hidden_layers=3)
    encoder = BertModel(config)
    encoder.save_pretrained(tmp_path / "deep")
    return tmp_path / "deep", encoder.encoder.layer


def test_it_may_be_deeper_than_a_cut_encoder(make_model, deep_encoder, batch, tmp_path):
    folder, layers = deep_encoder
    shallow = make_model(folder, encoder_layers=1, question_encoder=True)
    torch.nn.init.zeros_(shallow.question_encoder[0].output.dense.weight)
    shallow.save_trained(tmp_path / "shallow")
    deep = load(tmp_path / "shallow", question_layers=3)
    new = make_model(folder, encoder_layers=1, question_encoder=True, question_layers=3)
    for model in (deep, new):
        torch.testing.assert_close(model.question_encoder.state_dict(), layers.state_dict())

    torch.nn.init.zeros_(deep.question_encoder[2].output.dense.weight)
    deep.save_pretrained(tmp_path / "trained")
    torch.testing.assert_close(dict(load(tmp_path / "trained")(**batch)), dict(deep(**batch)))
    assert load(tmp_path / "trained", question_encoder=False).question_encoder is None


def test_it_cannot_be_deeper_than_the_base_encoder(tiny_checkpoint):
    with pytest.raises(CheckpointError, match="question_layers is 2, but the base encoder has"):
        load(tiny_checkpoint, question_encoder=True, question_layers=2)


@pytest.mark.parametrize("is_trained", [False, True])
def test_it_learns_from_the_cosines_only_if_it_has_a_share_in_them(make_model, batch, is_trained):
    model = make_model(question_encoder=True, trained_similarity=is_trained).eval()
    torch.nn.init.zeros_(model.graph_input.projection.weight)  # its other way into the graph
    model(**batch).node_states[..., 0].sum().backward()
    assert model.question_encoder[0].output.dense.weight.grad.any() == is_trained


@pytest.mark.parametrize(
    ("program", "drawn"),
    [
        ("r1c2", {"Tea", "Price"}),
        ("sum column r1c2", {"Price"}),
        ("sum row r2c1", {"Jam"}),
        ("subtract r1c1 r2c1", {"Tea", "Jam", "Units"}),
    ],
)
def test_the_question_is_drawn_to_the_labels_that_its_program_uses(
    make_model, tiny_processor, program, drawn
):
    table = [["", "Units", "Price"], ["Tea", "3", "8"], ["Jam", "5", "7"], ["Oil", "1", "2"]]
    example = {"question": "How much?", "table": table, "answer": [], "program": program}
    graph, encoded = encode_example(tiny_processor, example)
    batch = collate([encoded])
    tensors = GraphTensors(*(batch[name] for name in GraphTensors._fields))
    similar = torch.zeros(1, len(graph.nodes), 6, requires_grad=True)
    matching_losses(similar, batch["labels"][:, 0], tensors, make_model().config).backward()
    slopes = dict(zip((node.text for node in graph.nodes), similar.grad[0, :, 0], strict=True))
    assert {text for text, slope in slopes.items() if slope < 0} == drawn


def test_an_untrained_share_leaves_the_cosines_as_they_were(tiny_checkpoint, batch):
    sharing = load(tiny_checkpoint, question_encoder=True, trained_similarity=True)
    torch.testing.assert_close(dict(sharing(**batch)), dict(load(tiny_checkpoint)(**batch)))


def test_it_learns_while_the_encoder_stays_as_it_was(trained, tiny_checkpoint):
    start = load(tiny_checkpoint, question_encoder=True)
    torch.testing.assert_close(trained.encoder.state_dict(), start.encoder.state_dict())
    moved = (m.question_encoder[0].output.dense.weight for m in (trained, start))
    assert not torch.equal(*moved)


def test_a_cell_that_reads_like_another_question_keeps_its_states(trained, tiny_processor, sales):
    alone = trained(**tiny_processor("Why?", sales["table"])).node_states[0]
    together = trained(**tiny_processor(["Why?", "Sales"], sales["table"])).node_states[0]
    torch.testing.assert_close(together[: len(alone)], alone, atol=1e-4, rtol=1e-4)


def test_a_word_unlike_the_whole_question_is_as_far_from_it_in_any_batch(tiny_processor, sales):
    def features(*questions):
        batch = tiny_processor(questions, sales["table"])
        graph = GraphTensors(*(batch[name] for name in GraphTensors._fields))
        tokens = torch.ones(int(graph.attention_mask.sum()), 4)
        tokens[: graph.attention_mask[0].sum()] = -1  # the first question's
        return similarities(tokens, graph, None)[0]

    alone = features("Why?")
    torch.testing.assert_close(features("Why?", "What were sales then?")[: len(alone)], alone)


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


def test_trained_similarity_without_a_question_encoder_is_refused(make_model):
    with pytest.raises(ValueError, match="needs question_encoder"):
        make_model(trained_similarity=True)
