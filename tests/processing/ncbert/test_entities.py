import pytest
import torch
from transformers import AutoConfig, BertForTokenClassification

from processing_reghnt.errors import CheckpointError, InputError

TEXT = "The army won 3 battles in Istria. The  Army of Istrian reserves won."


def marked(processor, **arguments):
    batch = processor("Did the army win?", TEXT, **arguments)
    nodes = batch["token_nodes"][batch["token_is_entity"]].unique()
    return [batch.graphs[0].nodes[index].text for index in nodes]


def test_a_callers_names_are_found_as_whole_words_of_the_text(make_ncbert):
    _, processor = make_ncbert(processor={"entity_tagger": "acme/never-loaded"})
    assert marked(processor, entities=["Istria", "army of", ""]) == ["Istria", "Army", "of"]
    assert marked(processor, entities=[]) == []


@pytest.mark.parametrize("names", ["Istria", [3], 7])
def test_entities_must_be_a_list_of_names(make_ncbert, names):
    with pytest.raises(InputError, match="entities must be a list of names"):
        marked(make_ncbert()[1], entities=names)


def test_a_tagger_marks_its_words(make_ncbert, tiny_encoder, tiny_tokenizer, tmp_path):
    labels = {0: "O", 1: "B-LOC"}
    tagger = BertForTokenClassification(
        AutoConfig.from_pretrained(tiny_encoder, id2label=labels, num_hidden_layers=0)
    )
    with torch.no_grad():
        vectors = tagger.get_input_embeddings().weight
        vectors[:, 0] = -9
        vectors[tiny_tokenizer.convert_tokens_to_ids("istria"), 0] = 9
        tagger.classifier.weight.zero_()[1, 0] = 1
    tagger.save_pretrained(tmp_path)
    tiny_tokenizer.save_pretrained(tmp_path)
    _, processor = make_ncbert(processor={"entity_tagger": str(tmp_path)})
    assert marked(processor) == marked(processor) == ["Istria", "Istrian"]


def test_a_missing_tagger_is_named(make_ncbert, offline):
    with pytest.raises(CheckpointError, match=r"entity tagger acme/gone .* entities of your own"):
        marked(make_ncbert(processor={"entity_tagger": "acme/gone"})[1])
