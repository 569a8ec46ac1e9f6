import json

import pytest
import torch
from transformers import AutoModel, AutoProcessor, pipeline

from modeling_reghnt import RegHNTForTableTextQA
from modeling_reghnt.growth import wake
from processing_reghnt.errors import CheckpointError
from processing_reghnt.graphs.relations import edge_id
from processing_reghnt.vocabulary import PRECURSORS, UNNAMED, VOCABULARIES
from reghnt import RegHNTProcessor

pytestmark = pytest.mark.usefixtures("offline")

load = RegHNTForTableTextQA.from_pretrained


def without(field, *names):
    return {field: [name for name in VOCABULARIES[field] if name not in names]}


def answers(folder, records, **names):
    model, processor = (cls.from_pretrained(folder, **names) for cls in (AutoModel, AutoProcessor))
    return pipeline("table-text-qa", model=model, processor=processor)(records)


@pytest.fixture
def shrink(tiny_checkpoint, tmp_path):
    def shrink(**names):
        for cls in (AutoModel, AutoProcessor):
            cls.from_pretrained(tiny_checkpoint, **names).save_pretrained(tmp_path)
        return tmp_path

    return shrink


@pytest.mark.parametrize(
    "names",
    [
        without("operators", "add", "mean", "1000"),
        without("link_features", "form.stop", "word.asked", "question.text_match"),
        without("relations", "question_to_table", "next_in_row"),
        {"scales": VOCABULARIES["scales"][:3]},
    ],
    ids=lambda names: next(iter(names)),
)
def test_a_grown_checkpoint_gives_its_old_answers(shrink, names, records, alike, monkeypatch):
    monkeypatch.setitem(PRECURSORS["relations"], "next_in_row", "same_row")
    folder = shrink(**names)
    assert answers(folder, records, **VOCABULARIES) == alike(answers(folder, records))


def test_further_graph_layers_add_nothing_until_they_are_trained(tiny_checkpoint, batch):
    plain = load(tiny_checkpoint)
    depth = plain.config.num_hidden_layers
    deeper = load(tiny_checkpoint, num_hidden_layers=2 * depth + 1)
    torch.testing.assert_close(dict(deeper(**batch)), dict(plain(**batch)))
    deeper(**batch).node_states[..., 0].sum().backward()
    assert deeper.graph_module.layers[-1].attention.output.weight.grad.any()


def test_trained_graph_layers_are_never_dropped(make_model, tmp_path):
    make_model(num_hidden_layers=2).save_pretrained(tmp_path)
    with pytest.raises(CheckpointError, match="no place for the tensor graph_module"):
        load(tmp_path, num_hidden_layers=1)


def test_weights_follow_their_names_into_another_order(tiny_checkpoint, records, alike):
    names = {field: all_[::-1] for field, all_ in VOCABULARIES.items() if field not in UNNAMED}
    assert answers(tiny_checkpoint, records, **names) == alike(answers(tiny_checkpoint, records))


def test_a_new_name_starts_as_its_nearest_trained_precursor(shrink, monkeypatch):
    monkeypatch.setitem(PRECURSORS, "node_types", {"time": "column_header"})
    lineage = {"next_in_row": "same_column", "same_column": "same_row"}
    monkeypatch.setitem(PRECURSORS, "relations", lineage)
    folder = shrink(**without("node_types", "time"), **without("relations", *lineage))
    model = load(folder, **VOCABULARIES)
    types = dict(zip(VOCABULARIES["node_types"], model.graph_input.node_types.weight, strict=True))
    assert types["time"].equal(types["column_header"])
    keys = model.graph_module.layers[0].attention.relation_keys.weight
    new, old = (
        edge_id(model.config.relations, r, inverse=True) for r in ("next_in_row", "same_row")
    )
    assert keys[new].equal(keys[old])


def test_a_model_without_link_features_grows_layers_for_them(make_model, batch, tmp_path):
    plain = make_model(link_features=[], similarity_features=False)
    plain.save_pretrained(tmp_path)
    grown = load(tmp_path, link_features=VOCABULARIES["link_features"])
    torch.testing.assert_close(grown(**batch).loss, plain(**batch).loss)
    grown(**batch).loss.backward()
    assert grown.graph_input.links[2].weight.grad.any()


def test_a_new_operator_is_learnt_in_a_few_steps(shrink, make_trainer, examples):
    model = load(shrink(**without("operators", "subtract")), **VOCABULARIES)
    change = examples.select([2])
    assert make_trainer(model, data=None).answer(change)[0]["expression"] != "120 - 100"
    trainer = make_trainer(model, data=change, max_steps=30, learning_rate=1e-2)
    trainer.train()
    assert trainer.answer(change)[0]["expression"] == "120 - 100"


def test_waking_leaves_trained_weights_alone(tiny_checkpoint):
    wake(model := load(tiny_checkpoint))
    torch.testing.assert_close(model.state_dict(), load(tiny_checkpoint).state_dict())


def test_an_operator_needs_its_slots(shrink, tiny_checkpoint):
    with pytest.raises(CheckpointError, match="slots lack 'anchor'"):
        load(tiny_checkpoint, slots=VOCABULARIES["slots"][:9])
    with pytest.raises(CheckpointError, match="slots must be the first so many"):
        load(tiny_checkpoint, slots=VOCABULARIES["slots"][1:])
    few = {"operators": ["subtract", "span"], "slots": VOCABULARIES["slots"][:8]}
    grown = load(shrink(**few), **VOCABULARIES)
    assert grown.decoder.slots.weight[:8].equal(load(tiny_checkpoint).decoder.slots.weight[:8])
    assert len(grown.decoder.slots.weight) == len(VOCABULARIES["slots"])


@pytest.mark.parametrize("name", ["format-1", "ncbert-format-1"])
def test_a_checkpoint_that_names_no_slots_has_the_first_ten(root, name):
    folder = root / "tests" / "checkpoints" / name
    assert "slots" not in json.loads((folder / "config.json").read_text())
    for part in (AutoModel.from_pretrained(folder).config, AutoProcessor.from_pretrained(folder)):
        assert (len(part.slots), part.slots[-1]) == (10, "anchor")
        assert part.scales == ["none", "thousand", "million", "billion", "percent"]


def test_a_scale_that_the_model_lacks_is_no_label(tiny_tokenizer, make_trainer, make_model):
    scales = {"scales": VOCABULARIES["scales"][:4]}
    trainer = make_trainer(make_model(**scales), RegHNTProcessor(tiny_tokenizer, **scales))
    assert trainer.evaluate()["eval_loss"] > 0
