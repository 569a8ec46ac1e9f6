import shutil

import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModel, AutoProcessor, pipeline

from modeling_reghnt import RegHNTForTableTextQA, checkpoints
from processing_reghnt.errors import CheckpointError

pytestmark = pytest.mark.usefixtures("offline")

load = RegHNTForTableTextQA.from_pretrained
WEIGHTS = "model.safetensors"
QUERY = "encoder.encoder.layer.0.attention.self.query.weight"


def remove_tensor(folder, name):
    tensors = {key: value.clone() for key, value in load_file(folder / WEIGHTS).items()}
    del tensors[name]
    save_file(tensors, folder / WEIGHTS, {"format": "pt"})


def publish(cache, folder, commit):
    """Put a folder into a Hub cache as the main branch of acme/encoder."""
    repository = cache / "models--acme--encoder"
    (repository / "refs").mkdir(parents=True, exist_ok=True)
    (repository / "refs" / "main").write_text(commit)
    return shutil.copytree(folder, repository / "snapshots" / commit)


def test_kernels_from_the_hub_are_used_only_when_asked_for(tiny_checkpoint):
    assert not AutoModel.from_pretrained(tiny_checkpoint).train().use_kernels
    assert not pipeline("table-text-qa", model=str(tiny_checkpoint)).model.use_kernels
    assert load(tiny_checkpoint, use_kernels=True).use_kernels


@pytest.mark.parametrize("shard_size", ["1GB", "40kB"])
def test_a_whole_checkpoint_loads_equal_without_its_base(make_model, tmp_path, batch, shard_size):
    model = make_model()
    model.config.base_encoder = "acme/gone"
    model.save_pretrained(tmp_path, max_shard_size=shard_size)
    loaded = AutoModel.from_pretrained(tmp_path)
    assert isinstance(loaded, RegHNTForTableTextQA)
    assert not loaded.training
    torch.testing.assert_close(loaded.state_dict(), model.state_dict(), atol=0, rtol=0)
    # Buffers are in no checkpoint, and would stay uninitialised memory if nothing filled them.
    torch.testing.assert_close(dict(loaded.named_buffers()), dict(model.named_buffers()))
    # Weights that are mapped from a file may be aligned otherwise, and are summed in another order.
    torch.testing.assert_close(loaded(**batch).loss, model(**batch).loss)


def test_a_checkpoint_holds_no_pickle_and_no_copy_of_the_source(tiny_checkpoint):
    assert {path.name for path in tiny_checkpoint.iterdir()} == {
        *("config.json", "load_reghnt.py", "model.safetensors", "processor_config.json"),
        *("tokenizer.json", "tokenizer_config.json"),
    }


def test_keywords_override_the_config_and_are_checked(tiny_checkpoint):
    for loader in (load, AutoModel.from_pretrained):
        assert loader(tiny_checkpoint, beam_size=2).config.beam_size == 2
        with pytest.raises(CheckpointError, match="encoder_training must be one of"):
            loader(tiny_checkpoint, encoder_training="some")
    config = AutoConfig.from_pretrained(tiny_checkpoint)
    assert load(tiny_checkpoint, config=config, beam_size=2).config.beam_size == 2
    assert config.beam_size != 2


def test_the_encoders_attention_can_be_chosen(tiny_checkpoint):
    config = AutoConfig.from_pretrained(tiny_checkpoint, attn_implementation="eager")
    chosen = load(tiny_checkpoint, attn_implementation="eager")
    for model in (chosen, load(tiny_checkpoint, config=config)):
        assert model.encoder.config._attn_implementation == "eager"


def test_a_bare_encoder_is_not_taken_for_a_checkpoint(tiny_encoder):
    with pytest.raises(CheckpointError, match=r"not a RegHNT checkpoint.*from_encoder_pretrained"):
        load(tiny_encoder)


def test_a_trained_only_checkpoint_holds_what_changed_and_wins_over_its_base(make_model, tmp_path):
    model = make_model()
    model.state_dict()[QUERY].add_(1)
    model.save_trained(tmp_path)
    saved = load_file(tmp_path / WEIGHTS)
    assert [name for name in saved if name.startswith("encoder.")] == [QUERY]
    assert {tensor.dtype for tensor in saved.values()} == {torch.float16}
    expected = model.state_dict() | {name: tensor.float() for name, tensor in saved.items()}
    torch.testing.assert_close(load(tmp_path).state_dict(), expected, atol=0, rtol=0)


@pytest.mark.parametrize("family", ["bert", "distilbert"])
def test_an_encoder_is_cut_to_its_first_layers(make_model, tmp_path, batch, family):
    sizes = {"hidden_size": 16, "num_hidden_layers": 3, "num_attention_heads": 2}
    whole = AutoModel.from_config(AutoConfig.for_model(family, vocab_size=999, **sizes)).eval()
    whole.save_pretrained(tmp_path / "base")
    make_model(tmp_path / "base", encoder_layers=2).save_trained(tmp_path / "cut")
    load(tmp_path / "cut").save_pretrained(tmp_path / "whole")
    ids, mask = batch["input_ids"], batch["attention_mask"]
    states = whole(ids, attention_mask=mask, output_hidden_states=True).hidden_states
    torch.testing.assert_close(load(tmp_path / "cut").encode(ids, mask), states[2][mask])
    for folder in ("cut", "whole"):
        shorter = load(tmp_path / folder, encoder_layers=1)
        torch.testing.assert_close(shorter.encode(ids, mask), states[1][mask])
    with pytest.raises(CheckpointError, match="encoder_layers is 3, but the encoder has only 2"):
        load(tmp_path / "cut", encoder_layers=3)


def test_a_tensor_that_neither_supplies_is_an_error(make_model, tiny_encoder, tmp_path):
    base = shutil.copytree(tiny_encoder, tmp_path / "base")
    make_model(base).save_trained(tmp_path / "trained")
    remove_tensor(base, QUERY.removeprefix("encoder."))
    with pytest.raises(CheckpointError, match=f"lacks the tensor {QUERY}"):
        load(tmp_path / "trained")
    with pytest.raises(CheckpointError, match=f"lacks {QUERY}"):
        make_model(base)


@pytest.mark.parametrize("revision", [None, "main"])
def test_the_base_is_pinned_to_the_commit_that_was_trained_on(
    make_model, tiny_encoder, tmp_path, revision
):
    cache = tmp_path / "cache"
    publish(cache, tiny_encoder, "a" * 40)
    model = make_model("acme/encoder", revision=revision, cache_dir=cache)
    assert model.config.base_revision == "a" * 40
    model.save_trained(tmp_path / "trained", cache_dir=cache)

    remove_tensor(publish(cache, tiny_encoder, "b" * 40), QUERY.removeprefix("encoder."))
    loaded = load(tmp_path / "trained", cache_dir=cache)
    assert torch.equal(loaded.state_dict()[QUERY], model.state_dict()[QUERY])


def test_hub_options_reach_the_base_encoder(make_model, tiny_processor, tmp_path, monkeypatch):
    make_model().save_trained(tmp_path)
    tiny_processor.save_pretrained(tmp_path)
    calls, read_encoder = [], checkpoints.read_encoder

    def spy(source, revision, **options):
        calls.append((revision, options))
        return read_encoder(source, revision, **options)

    monkeypatch.setattr(checkpoints, "read_encoder", spy)
    options, cache = {"token": "made-up", "local_files_only": True}, {"cache_dir": tmp_path}
    load(tmp_path, revision="ours-not-the-bases", **options, **cache)
    pipeline("table-text-qa", model=tmp_path, **options, model_kwargs=dict(cache))
    assert calls == [(None, options | cache)] * 2


def test_a_checkpoint_loads_by_its_hub_id(tiny_checkpoint, tmp_path):
    publish(tmp_path, tiny_checkpoint, "c" * 40)
    model = load("acme/encoder", cache_dir=tmp_path)
    torch.testing.assert_close(model.state_dict(), load(tiny_checkpoint).state_dict())
    assert AutoProcessor.from_pretrained("acme/encoder", cache_dir=tmp_path).operators


def test_a_processors_settings_are_not_saved_as_its_tokenizers(tiny_checkpoint, tmp_path):
    AutoProcessor.from_pretrained(tiny_checkpoint, max_cells=99).save_pretrained(tmp_path)
    assert "max_cells" not in (tmp_path / "tokenizer_config.json").read_text()
    assert AutoProcessor.from_pretrained(tmp_path).max_cells == 99
