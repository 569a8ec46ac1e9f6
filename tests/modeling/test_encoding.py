import pytest
import torch
from transformers import AutoConfig, AutoModel

from modeling_reghnt import encoding
from modeling_reghnt.encoding import encode_sequences
from processing_reghnt.tensors.batch import pad_sequences

SIZES = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "vocab_size": 50}


@pytest.mark.parametrize("family", ["bert", "roberta", "distilbert", "mpnet"])
@pytest.mark.parametrize("lengths", [[5], [3, 40, 38, 3, 200, 9] * 5])
@pytest.mark.parametrize("as_on_a_gpu", [False, True])
def test_sequences_together_have_the_states_that_they_have_alone(
    family, lengths, as_on_a_gpu, monkeypatch
):
    for name in ("_ON_CPU", "_PACKED_ON_CPU") if as_on_a_gpu else ():
        monkeypatch.setattr(encoding, name, encoding._ON_ACCELERATOR)
    torch.manual_seed(0)
    encoder = AutoModel.from_config(AutoConfig.for_model(family, **SIZES)).eval()
    for weight in encoder.parameters():
        weight.data.normal_(std=0.3)
    sequences = [torch.randint(2, 50, (length,)) for length in lengths]
    with torch.no_grad():
        alone = torch.cat([encoder(ids[None]).last_hidden_state[0] for ids in sequences])
        together = encode_sequences(encoder, **pad_sequences([ids.tolist() for ids in sequences]))
    torch.testing.assert_close(together, alone, atol=1e-4, rtol=1e-4)
