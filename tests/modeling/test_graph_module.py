from importlib.util import find_spec

import pytest
import torch

from modeling_reghnt.graph_module import BACKENDS
from processing_reghnt.graphs.relations import UNRELATED

needs_dgl = pytest.mark.skipif(not find_spec("dgl"), reason="DGL has no wheel for this platform")


@needs_dgl
@pytest.mark.parametrize("neighbours_only", [False, True])
def test_the_back_ends_agree_in_outputs_and_gradients(make_model, batch, neighbours_only):
    results = []
    for backend in BACKENDS:
        model = make_model(
            attention_backend=backend, neighbours_only=neighbours_only, encoder_training="all"
        )
        output = model(**batch)
        output.loss.backward()
        gradients = {name: weight.grad for name, weight in model.named_parameters()}
        results.append((output.loss, output.node_states[batch["node_mask"]], gradients))
    torch.testing.assert_close(*results, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("neighbours_only", [False, True])
def test_attention_is_equation_1(make_model, batch, neighbours_only):
    model = make_model(neighbours_only=neighbours_only)
    attention = model.graph_module.layers[0].attention
    relations, mask = batch["relations"], batch["node_mask"]
    nodes = torch.randn(*mask.shape, model.config.hidden_size)
    found = attention(nodes, BACKENDS["torch"](relations, mask, model.config))

    size = int(mask[2].sum())
    ids = relations[2, :size, :size].long()
    q, k, v = attention.qkv(nodes[2, :size]).view(size, 3, attention.heads, -1).unbind(1)
    keys = k + attention.relation_keys(ids).unsqueeze(2)  # [to, from, heads, d]
    values = v + attention.relation_values(ids).unsqueeze(2)
    scores = (q.unsqueeze(1) * keys).sum(-1) / q.shape[-1] ** 0.5 + attention.relation_bias.T[ids]
    if neighbours_only:
        scores[ids == UNRELATED] = -torch.inf
    expected = attention.output((scores.softmax(1).unsqueeze(-1) * values).sum(1).flatten(1))
    torch.testing.assert_close(found[2, :size], expected)


@needs_dgl
def test_to_dgl_gives_the_nodes_and_edges_of_the_tensors(batch):
    graph, sizes = batch.to_dgl(), batch["node_mask"].sum(1)
    assert graph.batch_num_nodes().tolist() == sizes.tolist()
    assert torch.equal(graph.ndata["type"], batch["node_types"][batch["node_mask"]])
    rebuilt = torch.full((graph.num_nodes(),) * 2, UNRELATED)
    sources, targets = graph.edges()
    rebuilt[targets, sources] = graph.edata["relation"]
    blocks = (ids[:n, :n].long() for ids, n in zip(batch["relations"], sizes, strict=True))
    assert torch.equal(rebuilt, torch.block_diag(*blocks))
    assert UNRELATED not in graph.edata["relation"]


@needs_dgl
def test_to_dgl_can_join_every_pair(batch):
    sizes = batch["node_mask"].sum(1)
    assert batch.to_dgl(unrelated=True).batch_num_edges().tolist() == sizes.square().tolist()
