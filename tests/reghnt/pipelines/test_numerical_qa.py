"""NC-BERT from end to end: training, saving and `pipeline("numerical-qa")`."""

import json
import math
import runpy
from pathlib import Path

import pytest
import torch
import yaml
from transformers import AutoModel, AutoProcessor, pipeline

import reghnt
from processing_reghnt.errors import CheckpointError, InputError
from reghnt.training.recipe import read_stages

RECIPES = Path(__file__).parents[3] / "examples" / "recipes"
POSTER = yaml.safe_load((RECIPES / "ncbert-poster.yaml").read_text())
WITHOUT_DROPOUT = {"dropout": 0.0, "mask_intermediate_size": 32}


@pytest.fixture(scope="module")
def make_poster(make_ncbert):
    fields = POSTER["config"] | WITHOUT_DROPOUT
    return lambda **more: make_ncbert(processor={"joint_encoding": True}, **fields | more)


@pytest.fixture(scope="module")
def folder(make_ncbert, make_trainer, prose_examples, tmp_path_factory):
    trainer = make_trainer(*make_ncbert(), prose_examples, max_steps=70, learning_rate=1e-2)
    trainer.train()
    trainer.save_model(folder := tmp_path_factory.mktemp("ncbert"))
    return folder


@pytest.fixture(scope="module")
def qa(folder):
    return pipeline("numerical-qa", model=folder, device="cpu")


def test_the_posters_configuration_learns_examples_by_heart(
    make_poster, make_trainer, prose_examples
):
    # A multi-span answer is also "right" as any one of its spans, so it is left out here.
    examples = prose_examples.select(range(4))
    trainer = make_trainer(*make_poster(), examples, max_steps=150, learning_rate=1e-2)
    trainer.train()
    answers = trainer.answer(examples)
    assert [answer["value"] for answer in answers] == [20506, 8506, 3, None]
    assert answers[0]["evidence"] == []  # The decoder wrote it.
    assert answers[3]["evidence"] == [{"text": "Istria", "paragraph": 0, "start": 73, "end": 79}]


@pytest.mark.parametrize(("layers", "reads_words"), [(1, True), (None, False)])
def test_the_decoder_channel_hides_words_from_its_own_layers_alone(
    make_poster, layers, reads_words
):
    model, processor = make_poster(decoder_channel_layers=layers)
    batch = processor("Who won?", "The army won 3 battles.")
    source = model._read_text(dict(batch), None).source
    is_word = batch["token_numbers"][..., 1:] == 0
    changed = source._replace(states=source.states + is_word * torch.randn_like(source.states))
    scores = [model.generator.score(one, batch["input_ids"][:1, 1:4]) for one in (source, changed)]
    assert torch.allclose(*scores, atol=1e-6, rtol=0) != reads_words


def test_the_program_head_shows_its_working(qa, prose_examples):
    answers = qa(prose_examples)
    assert [answer["value"] for answer in answers] == [20506, 8506, 3, None, None]
    assert [answer["expression"] for answer in answers[:2]] == ["14506 + 6000", "14506 - 6000"]
    assert answers[4]["spans"] == ["soldiers", "reserves"]
    text = prose_examples[0]["text"][0]
    for item in (item for answer in answers for item in answer["evidence"]):
        assert text[item["start"] : item["end"]] == item["text"]
    assert json.loads(json.dumps(answers)) == answers


def test_every_way_of_asking_gives_the_same_answers(qa, folder, prose_examples, alike):
    questions, text = list(prose_examples["question"]), prose_examples[0]["text"]
    expected = alike(qa(prose_examples))
    assert qa(question=questions, text=text, entities=["Istria"]) == expected
    assert [qa(query=one, context=text, entities=["Istria"]) for one in questions] == expected
    model, processor = AutoModel.from_pretrained(folder), AutoProcessor.from_pretrained(folder)
    batch = processor(question=questions, text=text, entities=["Istria"], return_tensors="pt")
    assert processor.decode(model.predict(**batch), batch) == expected


def test_trust_remote_code_finds_the_task_without_an_import(python, folder):
    code = (
        "import sys; from transformers import pipeline; "
        "qa = pipeline('numerical-qa', model=sys.argv[1], trust_remote_code=True); "
        "print(type(qa.model).__name__, type(qa.processor).__name__)"
    )
    assert python("-c", code, folder).split() == ["NCBertForNumericalQA", "NCBertProcessor"]


def test_sentences_beyond_the_limit_are_reported(qa):
    text = "The army won. " * 2000
    assert qa(question="Who won?", text=text)["omitted"]["sentences"] == 2000 - 768 // 3


def test_a_table_or_no_text_is_refused(qa, sales):
    with pytest.raises(InputError, match="reads text alone"):
        qa(question="What were sales?", **sales)
    with pytest.raises(InputError, match="no text"):
        qa(question="What were sales?", text=" ")


def test_a_model_of_the_other_task_is_refused(folder, tiny_checkpoint):
    with pytest.raises(CheckpointError, match=r"not a RegHNT checkpoint\. It is of type ncbert"):
        pipeline("table-text-qa", model=folder)
    with pytest.raises(CheckpointError, match="not a NCBertProcessor"):
        reghnt.NCBertProcessor.from_pretrained(tiny_checkpoint)


def test_positions_shift_in_training_alone(make_poster):
    model, processor = make_poster(position_shift=True)
    batch = processor("How many?", "It won 12.")

    def states():
        return model.encode(batch["input_ids"], batch["attention_mask"])

    assert torch.equal(states(), states())
    model.train()
    assert not torch.equal(states(), states())


@pytest.mark.parametrize("program_head", [True, False])
def test_bf16_checkpointing_and_accumulation_train_with_a_finite_loss(
    make_poster, make_trainer, prose_examples, program_head
):
    arguments = {"bf16": True, "activation_checkpointing": True, "gradient_accumulation_steps": 2}
    model, processor = make_poster(program_head=program_head)
    trainer = make_trainer(
        model, processor, prose_examples, max_steps=2, per_device_train_batch_size=2, **arguments
    )
    assert math.isfinite(trainer.train().training_loss)
    assert math.isfinite(trainer.evaluate()["eval_loss"])
    assert all(weight.isfinite().all() for weight in model.parameters())


def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(
    make_ncbert, make_trainer, prose_examples
):
    def trainer():
        # Dropout, DICE's pairs and the shifted positions are all drawn at random.
        parts = make_ncbert(dropout=0.2, encoder_training="all", position_shift=True)
        steps = {"max_steps": 6, "save_strategy": "steps", "save_steps": 4, "learning_rate": 0.01}
        return make_trainer(*parts, prose_examples, per_device_train_batch_size=2, **steps)

    unbroken, resumed = trainer(), trainer()
    unbroken.train()
    resumed.train(resume_from_checkpoint=f"{unbroken.args.output_dir}/checkpoint-4")
    weights = (one.model.state_dict() for one in (resumed, unbroken))
    torch.testing.assert_close(*weights, atol=0, rtol=0)


@pytest.mark.skipif(not torch.cuda.is_available(), reason="There is no CUDA device")
def test_cuda_trains_in_fp16_and_answers_as_the_cpu_does(
    qa, folder, make_ncbert, make_trainer, prose_examples, alike
):
    on_gpu = pipeline("numerical-qa", model=folder, device="cuda")
    assert on_gpu(prose_examples) == alike(qa(prose_examples), 0.01)
    trainer = make_trainer(*make_ncbert(), prose_examples, use_cpu=False, fp16=True, max_steps=4)
    assert math.isfinite(trainer.train().training_loss)


@pytest.mark.parametrize("name", ["ncbert-poster", "ncbert-small"])
def test_a_recipe_runs_at_a_tiny_size(
    name, root, tiny_encoder, prose_examples, write_records, tmp_path
):
    script = runpy.run_path(str(root / "examples" / "train_ncbert.py"))["script"]
    data = write_records([{**e, "text": [*e["text"], f"{e['id']}."]} for e in prose_examples])
    recipe = RECIPES / f"{name}.yaml"
    flags = {
        "mismatched_questions": 0,
        "swapped_questions": 0,
        "encoder": tiny_encoder,
        "train_file": data,
        "validation_file": data,
        "output_dir": tmp_path,
        "config": "{hidden_size: 16, mask_intermediate_size: 32}",
        "processor": "{entity_tagger: null}",
        **dict.fromkeys(("numeric_questions", "textual_questions", "passage_questions"), 6),
        "story_questions": 6,
        "per_device_train_batch_size": 4,
        "gradient_accumulation_steps": 1,
        **dict.fromkeys(("max_steps", "use_cpu", "disable_tqdm"), 1),
    }
    script.run([str(recipe), *(f"--{flag}={value}" for flag, value in flags.items())])
    torch.set_flush_denormal(False)
    assert len(list(tmp_path.glob("_stage-*"))) == len(read_stages(recipe)) - 1
    assert "eval_f1" in json.loads((tmp_path / "all_results.json").read_text())
    assert pipeline("numerical-qa", model=tmp_path)(prose_examples[0])["score"] >= 0


def test_the_probe_lists_neighbours_and_draws_its_plot(
    root, tiny_encoder, folder, tmp_path, capsys
):
    main = runpy.run_path(str(root / "examples" / "probe_numbers.py"))["main"]
    main([f"--encoder={tiny_encoder}", f"--models={folder}", f"--plot={tmp_path / 'dice.png'}"])
    *neighbours, summary = capsys.readouterr().out.splitlines()
    assert [len(line.partition("|  ")[2].split(", ")) for line in neighbours] == [5] * 4
    assert float(summary.split()[-1]) > 0.1  # DICE was on.
    assert (tmp_path / "dice.png").read_bytes().startswith(b"\x89PNG")
