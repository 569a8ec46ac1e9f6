import pytest
import torch
from torch.distributions import Categorical, kl_divergence

from modeling_reghnt.consistency import Choice, disagreement


def test_it_is_the_mean_of_both_divergences_by_each_choices_share():
    p, q = torch.randn(2, 3, 5, generator=torch.Generator().manual_seed(0)).log_softmax(-1)
    shares, one, other = torch.tensor([1, 0.5, 0.5]), Categorical(logits=p), Categorical(logits=q)
    expected = (kl_divergence(one, other) + kl_divergence(other, one)) @ shares / 2
    torch.testing.assert_close(disagreement([Choice(p, shares)], [Choice(q, shares)]), expected)


def loss(model, batch):
    torch.manual_seed(0)
    return model(**batch).loss.item()


def test_readings_without_dropout_agree(make_model, batch):
    twice, once = (make_model(consistency=weight).train() for weight in (1, 0))
    assert loss(twice, batch) == pytest.approx(loss(once, batch))


def test_it_counts_by_its_weight_and_only_in_training(make_model, batch):
    models = [make_model(dropout=0.3, consistency=weight) for weight in (1, 2, 3)]
    assert len({loss(model, batch) for model in models}) == 1
    low, middle, high = (loss(model.train(), batch) for model in models)
    assert middle > low
    assert high - middle == pytest.approx(middle - low, rel=0.01)


def test_a_negative_weight_is_refused(make_model):
    with pytest.raises(ValueError, match="consistency must be at least 0"):
        make_model(consistency=-1)
