"""What any `PreTrainedModel` offers."""

from importlib.util import find_spec

import pytest
import torch
from transformers import AutoModelForTableQuestionAnswering

from modeling_reghnt import RegHNTForTableTextQA, graph_module


@pytest.fixture(params=["reghnt", "ncbert"])
def model_and_inputs(request, make_model, make_ncbert, batch):
    if request.param == "reghnt":
        return make_model(), batch
    model, processor = make_ncbert()
    return model, processor("How many?", text="It won 3 battles and lost 2.")


def test_the_auto_class_for_tables_loads_it(tiny_checkpoint):
    model = AutoModelForTableQuestionAnswering.from_pretrained(tiny_checkpoint)
    assert isinstance(model, RegHNTForTableTextQA)


def test_return_dict_chooses_between_an_output_and_its_tuple(model_and_inputs):
    model, inputs = model_and_inputs
    output, plain = (model(**inputs, return_dict=choice) for choice in (True, False))
    assert type(plain) is tuple
    torch.testing.assert_close(plain, output.to_tuple())
    assert output.hidden_states is output.attentions is output.losses is None


def test_each_graph_layer_gives_its_states_and_attention(model_and_inputs):
    model, inputs = model_and_inputs
    output = model(**inputs, output_hidden_states=True, output_attentions=True)
    graphs, nodes = inputs["node_mask"].shape
    assert [states.shape for states in output.hidden_states] == [(graphs, nodes, 16)] * 3
    assert [weights.shape for weights in output.attentions] == [(graphs, 2, nodes, nodes)] * 2
    on_nodes = (output.attentions[1] * inputs["node_mask"][:, None, None]).sum(-1)
    torch.testing.assert_close(on_nodes, torch.ones_like(on_nodes))
    torch.testing.assert_close(output[0], model(**inputs)[0])


def test_the_config_asks_for_hidden_states_too(make_model, batch):
    model = make_model()
    model.config.output_hidden_states = True
    output = model(**batch)
    assert output.hidden_states[-1] is output.node_states
    assert model(**batch, output_hidden_states=False).hidden_states is None


@pytest.mark.skipif(not find_spec("dgl"), reason="DGL has no wheel for this platform")
def test_message_passing_gives_attentions_too(make_model, batch):
    models = (make_model(attention_backend=name) for name in graph_module.BACKENDS)
    torch.testing.assert_close(*(m(**batch, output_attentions=True).attentions for m in models))


def test_graphs_may_attend_a_few_at_a_time(make_model, batch, monkeypatch):
    together = make_model()(**batch).node_states
    monkeypatch.setattr(graph_module, "_SCORES_IN_CACHE", 1)
    torch.testing.assert_close(make_model()(**batch).node_states, together)
