import json
import runpy
import shutil
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
import torch
import transformers
import yaml
from huggingface_hub.utils import filter_repo_objects
from safetensors.torch import load_file

from processing_reghnt.errors import CheckpointError, InputError
from reghnt import QATrainer, registry
from reghnt.training.distillation import Distillation
from reghnt.training.recipe import read_stages

pytestmark = pytest.mark.usefixtures("offline")

SIZES = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}


@pytest.fixture
def script(root):
    return runpy.run_path(str(root / "examples" / "train_reghnt.py"))["script"]


@pytest.fixture
def train(script, tiny_encoder, records_file, tmp_path, monkeypatch):
    """Runs the script on a tiny recipe with the given changes. It writes to `out`."""
    monkeypatch.chdir(tmp_path)

    def train(*flags, **changes):
        recipe = {
            "encoder": str(tiny_encoder),
            "train_file": str(records_file),
            "output_dir": "out",
            "config": SIZES,
            "max_steps": 1,
            "use_cpu": True,
            "disable_tqdm": True,
        }
        Path("recipe.yaml").write_text(yaml.safe_dump(recipe | changes))
        script.run(["recipe.yaml", *flags])

    return train


def read(path):
    return json.loads(Path(path).read_text())


def weights(folder):
    return load_file(Path(folder, "model.safetensors"))


def test_the_recipes_name_only_settings_that_exist(script, root, monkeypatch):
    monkeypatch.setattr(Path, "exists", lambda _: True)  # Their data is not in the checkout.
    recipes = list((root / "examples" / "recipes").glob("reghnt-*.yaml"))
    assert len(recipes) >= 2
    for stage in (stage for recipe in recipes for stage in read_stages(recipe)):
        script.parse(stage, ["--finqa_file", ""])


def test_a_spreadsheet_of_questions_is_scored_before_and_after(
    script, tiny_checkpoint, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    Path("sales.csv").write_text(",2019,2018\nSales,120,100\nCosts,70,65")
    asked = [f"{item} in {year}?" for item in ("Sales", "Costs") for year in (2019, 2018)]
    rows = [f"{q},{a},sales.csv" for q, a in zip(asked, (120, 100, 70, 65), strict=True)]
    Path("mine.csv").write_text("\n".join(["Question,Answer,File", *rows]))
    flags = ["--train_file", "mine.csv", "--validation_share", "0.5", "--max_steps", "2"]
    script.run(["--model", str(tiny_checkpoint), *flags, "--output_dir", "out"])
    results = read("out/all_results.json")
    assert {results[f"{when}_exact_match"] for when in ("before", "after")} <= {0, 50, 100}
    assert results["examples_left_out"] == 0


def test_help_lists_the_flags(script, capsys):
    with pytest.raises(SystemExit) as stop:
        script.run(["--help"])
    assert stop.value.code == 0
    assert "--train_file" in capsys.readouterr().out


def test_each_stage_starts_from_the_one_before_and_runs_once(train):
    stages = [
        {"learning_rate": 0.01, "processor": {"max_text_words": 20}},
        {"learning_rate": 0.0, "seed": 1, "config": {"beam_size": 2}},
    ]
    train(stages=stages, export_dir="export")
    torch.testing.assert_close(weights("out"), weights("out/_stage-1"), atol=0, rtol=0)
    assert read("out/config.json")["beam_size"] == 2
    assert read("export/processor_config.json")["max_text_words"] == 20
    assert not any(name.startswith("encoder.") for name in weights("export"))

    written = Path("out/_stage-1/model.safetensors").stat().st_mtime_ns
    train(stages=stages)
    assert Path("out/_stage-1/model.safetensors").stat().st_mtime_ns == written


def test_a_stage_can_end_halfway_back_to_its_starting_weights(train):
    train(stages=[{}, {"keep_share": 0.5}], learning_rate=0.01)
    start, end, kept = map(weights, ("out/_stage-1", "out/checkpoint-1", "out"))
    assert not torch.equal(start["summary.weight"], end["summary.weight"])
    torch.testing.assert_close(kept, {name: (start[name] + end[name]) / 2 for name in start})


@pytest.fixture
def deep_encoder(tiny_encoder, tmp_path):
    """Three layers, with weights so large that each changes the states."""
    config = transformers.AutoConfig.from_pretrained(
        tiny_encoder, num_hidden_layers=3, initializer_range=0.2
    )
    folder = shutil.copytree(tiny_encoder, tmp_path / "deep")
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return str(folder)


def test_a_distilled_encoder_nears_the_states_of_the_whole_one(train, deep_encoder, records_file):
    stage = {"distil_layers": 1, "max_steps": 60, "learning_rate": 0.02, "save_steps": 40}
    recipe = {"encoder": deep_encoder, "stages": [{}, stage], "validation_file": str(records_file)}
    train(**recipe, eval_strategy="epoch", export_dir="export")
    whole, short = map(transformers.AutoModel.from_pretrained, ("out/_stage-1", "out"))
    batch = transformers.AutoProcessor.from_pretrained("out")(
        "Sales?", [["", "2019"], ["Sales", "1"]]
    )
    inputs = batch["input_ids"], batch["attention_mask"]
    cut = Distillation(whole, 1).student
    before, after = (torch.dist(m.encode(*inputs), whole.encode(*inputs)) for m in (cut, short))
    assert after < before / 2
    assert len(short.encoder.encoder.layer) == 1 and short.config.encoder_training == "frozen"
    taught = {
        name for name, w in short.state_dict().items() if not w.equal(whole.state_dict()[name])
    }
    assert taught == {name for name in weights("export") if name.startswith("encoder.")}
    assert all(name.startswith("encoder.encoder.layer.0.") for name in taught)
    assert "eval_f1" in read("out/all_results.json")

    unbroken = {name: tensor.clone() for name, tensor in weights("out").items()}
    shutil.rmtree("out/checkpoint-60")
    train(**recipe)
    torch.testing.assert_close(weights("out"), unbroken, atol=0, rtol=0)


def test_distilling_needs_no_answers_and_takes_the_flags_of_other_stages(
    train, deep_encoder, write_records, sales
):
    train(encoder=deep_encoder, output_dir="whole")
    unlabelled = str(write_records([{"question": "Why?", **sales}]))
    recipe = {"model": "whole", "train_file": unlabelled, "validation_file": unlabelled}
    flags = ("--bf16", "--activation_checkpointing", "--eval_on_start", "--muon")
    train(*flags, **recipe, distil_layers=2)
    assert read("out/config.json")["encoder_layers"] == 2
    assert 0 < read("out/all_results.json")["train_loss"] < 10
    with pytest.raises(InputError, match="below the encoder's 3, not 3"):
        train(**recipe, distil_layers=3)
    with pytest.raises(InputError, match="checkpoint-1 is of another model's run"):
        train(**recipe, distil_layers=2, output_dir="whole")


@pytest.mark.skipif(not torch.cuda.is_available(), reason="There is no GPU")
def test_a_gpu_trains_distils_and_fine_tunes_offline_in_fp16(train, deep_encoder):
    stages = [{}, {"distil_layers": 1}, {}]
    train("--fp16", encoder=deep_encoder, stages=stages, max_steps=8, use_cpu=False)
    assert 0 < read("out/all_results.json")["train_loss"] < 100
    assert all(tensor.isfinite().all() for tensor in weights("out").values())


def test_flags_win_over_the_recipe_and_its_stages(train):
    train("--max_steps", "2", "--config", "{hidden_size: 8}", stages=[{"max_steps": 5}])
    assert read("out/checkpoint-2/trainer_state.json")["max_steps"] == 2
    config = read("out/config.json")
    assert {name: config[name] for name in SIZES} == SIZES | {"hidden_size": 8}


def test_another_encoder_does_not_take_the_recipes_revision(script):
    stage = {"encoder": "acme/one", "encoder_revision": "abc"}
    assert script.parse(stage, [])[0].encoder_revision == "abc"
    assert script.parse(stage, ["--encoder", "acme/two"])[0].encoder_revision is None


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"learning_rat": 1}, "'learning_rat' in the recipe"),
        ({"stages": [{}, {"epochs": 1}]}, "'epochs' in the recipe"),
        ({"stages": [{}, {"config": {"droput": 0}}]}, "'droput' in config"),
        ({"processor": {"max_words": 9}}, "'max_words' in processor"),
        ({"stages": "two"}, "stages must be a list"),
        ({"config": 7}, "config must map names"),
        ({"config": {"hidden_size": 7}}, "hidden_size must be"),
        ({"load_best_model_at_end": True}, "load_best_model_at_end"),
        ({"eval_strategy": "epoch"}, "--validation_file"),
        ({"stages": [{}, {"finqa_file": "gone.json"}]}, "gone.json: no such file"),
        ({"stages": [{}, {"distil_layers": -1}]}, "distil_layers must be above 0"),
        ({"distil_layers": 1}, "distil_layers needs a trained model"),
        ({"train_file": None}, "--train_file"),
        ({"sources": {"mine": 1}}, "sources must be a list"),
        ({"sources": [{"name": "mine"}]}, "'mine' cannot be used: it needs a path"),
        ({"sources": [{"name": "a", "kind": "b"}]}, "its kind must be one of"),
        ({"sources": [{"name": "train", "wieght": 1}]}, "'wieght' in sources"),
        ({"sources": [{"name": "train", "weight": -1}]}, "weight must be a number from 0"),
        ({"sources": [{"name": "templates"}]}, "need a weight"),
        ({"sources": [{"name": "mirrored", "weight": 1, "of": "x"}]}, "it asks about x"),
        ({"validation_sources": [{"name": "numeric"}]}, "need a limit"),
        ({"leave_out": "gone.json"}, "gone.json"),
        ({"first_stage": 2}, "first_stage must be from 1 to 1"),
        ({"encoder": None}, "--encoder"),
        ({"encoder": "acme/gone"}, "acme/gone cannot be loaded"),
    ],
)
def test_a_faulty_recipe_gives_one_line_before_any_training(train, changes, cause):
    with pytest.raises((InputError, CheckpointError), match=rf"\A.*{cause}.*\Z"):
        train(**changes)
    assert not list(Path().rglob("*.safetensors"))


def test_the_script_exits_with_that_line(root, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["train_reghnt.py", "absent.yaml"])
    with pytest.raises(SystemExit, match=r"absent\.yaml"):
        runpy.run_path(str(root / "examples" / "train_reghnt.py"), run_name="__main__")
    torch.set_flush_denormal(False)


@pytest.mark.parametrize(
    "flags", [[], ["--muon", "--train_sampling_strategy", "group_by_length"]], ids=["adamw", "muon"]
)
def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(
    train, records, write_records, flags
):
    recipe = {
        # Only examples of one size can be grouped in more than one order.
        "train_file": str(write_records([records[3] | {"answer": a} for a in ("65", "70", "100")])),
        "config": SIZES | {"hidden_size": 64, "encoder_training": "all"},
        "per_device_train_batch_size": 1,
        "learning_rate": 0.01,
        "max_steps": 8,
        "save_steps": 2,
    }
    train(*flags, **recipe)
    # What a run leaves if it is killed while saving step 6. Step 4 is within the second epoch.
    for step in ("checkpoint-4", "checkpoint-6"):
        shutil.copytree(Path("out", step), Path("killed", step))
    for name in ("optimizer.pt", "trainer_state.json"):
        Path("killed/checkpoint-6", name).unlink()
    train(*flags, "--output_dir", "killed", **recipe)
    assert not Path("killed/checkpoint-2").exists()
    torch.testing.assert_close(weights("killed"), weights("out"), atol=0, rtol=0)


def test_a_mix_is_logged_scored_and_resumed_source_by_source(train, records_file):
    recipe = {
        "sources": [{"name": "train", "weight": 1}, {"name": "templates", "weight": 1}],
        "config": SIZES | {"question_encoder": True},
        "states_dir": "states",
        "per_device_train_batch_size": 4,
        "max_steps": 5,
        "save_steps": 4,
        "logging_steps": 3,
    }
    numeric = [{"name": "numeric", "limit": 3}]
    scoring = {"validation_sources": numeric, "calibration_sources": numeric}
    train(**recipe, **scoring, validation_file=str(records_file))
    logged = read("out/checkpoint-4/trainer_state.json")["log_history"][0]
    assert logged["loss_train"] > 0 and logged["loss_templates"] > 0
    assert {"eval_dev_f1", "eval_numeric_f1"} <= read("out/all_results.json").keys()
    shutil.copytree("out/checkpoint-4", "killed/checkpoint-4")
    train(**recipe, output_dir="killed")
    torch.testing.assert_close(weights("killed"), weights("out"), atol=0, rtol=0)


def test_a_recipe_can_begin_at_a_later_stage(train, tiny_checkpoint):
    stages = [{"train_file": "gone.json"}, {"learning_rate": 0.0}]
    train("--first_stage", "2", "--model", str(tiny_checkpoint), stages=stages, config={})
    torch.testing.assert_close(weights("out"), weights(tiny_checkpoint), atol=0, rtol=0)


def test_the_best_checkpoint_is_kept(train, records_file, monkeypatch):
    scores = iter([10.0, 30.0, 20.0, 0.0])
    monkeypatch.setattr(QATrainer, "_score", lambda *_: {"f1": next(scores)})
    train(
        validation_file=str(records_file),
        max_steps=3,
        eval_strategy="epoch",
        save_strategy="epoch",
        save_total_limit=1,
        load_best_model_at_end=True,
        metric_for_best_model="f1",
    )
    torch.testing.assert_close(weights("out"), weights("out/checkpoint-2"), atol=0, rtol=0)


def test_the_two_learning_rates_apply_to_their_parts(train):
    config = SIZES | {"encoder_training": "all"}
    train(config=config, learning_rate=0.0, encoder_learning_rate=0.0, output_dir="start")
    train(config=config, learning_rate=1e-2, encoder_learning_rate=1e-3, encoder_weight_decay=0)
    start, end = weights("start"), weights("out")
    # Adam's first step is as long as its rate.
    for name, rate in (("summary.weight", 1e-2), ("encoder.embeddings.LayerNorm.weight", 1e-3)):
        assert (end[name] - start[name]).abs().max() == pytest.approx(rate, rel=0.01)


@pytest.mark.filterwarnings("ignore:'pin_memory'")
def test_the_shipped_checkpoint_is_fine_tuned_on_a_users_file(
    script, make_model, tiny_processor, records_file, records, tmp_path, monkeypatch
):
    make_model().save_trained(tmp_path / "shipped")
    tiny_processor.save_pretrained(tmp_path / "shipped")
    monkeypatch.setattr(registry, "checkpoint", lambda name: str(tmp_path / "shipped"))
    monkeypatch.chdir(tmp_path)
    files = ["--train_file", str(records_file), "--validation_file", str(records_file)]
    script.run(["--model", "reghnt-small", *files, "--output_dir", "out"])
    results = read("out/all_results.json")
    assert results["eval_loss"] < results["train_loss"]
    assert results["examples_left_out"] == 0
    assert len(transformers.pipeline("table-text-qa", model="out")(records)) == len(records)


def test_push_to_hub_uploads_the_last_stages_checkpoint_alone(train, monkeypatch):
    hub = Mock()
    hub.create_repo.return_value.repo_id = "acme/mine"
    monkeypatch.setattr("transformers.trainer.hf_api", lambda: hub)
    train("--push_to_hub", "--hub_model_id", "acme/mine", stages=[{}, {}])
    hub.upload_folder.assert_called_once()
    upload = hub.upload_folder.call_args.kwargs
    folder = Path(upload["folder_path"])
    files = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
    sent = set(filter_repo_objects(files, ignore_patterns=upload["ignore_patterns"]))
    assert upload["repo_id"] == "acme/mine"
    assert sent - {"all_results.json"} == {
        *("README.md", "config.json", "load_reghnt.py", "model.safetensors"),
        *("processor_config.json", "tokenizer.json", "tokenizer_config.json"),
    }
