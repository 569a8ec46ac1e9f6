import math

import datasets
import pytest
import torch
import yaml
from transformers import (
    RobertaConfig,
    RobertaModel,
    RobertaTokenizer,
    TrainingArguments,
    pipeline,
)

from processing_reghnt.errors import CheckpointError, InputError
from processing_reghnt.graphs.relations import Relation
from processing_reghnt.tensors.batch import collate
from processing_reghnt.vocabulary import VOCABULARIES
from reghnt import QATrainer, RegHNTProcessor, load_examples
from reghnt.generation.tables import generate_examples
from reghnt.metrics import is_exact
from reghnt.training.calibration import fit_calibration

SGD = {"optim": "sgd", "learning_rate": 1.0, "max_grad_norm": 0.0}
needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="There is no GPU")


@pytest.fixture(scope="module")
def recipe(root):
    return yaml.safe_load((root / "examples" / "recipes" / "reghnt-published.yaml").read_text())


@pytest.fixture
def published(recipe, make_model, records, tmp_path):
    """The published recipe's model and processor, shrunk, on a random RoBERTa."""
    texts = [f" {text}" for r in records for text in (r["question"], *r.get("text", ()))]
    texts += [f" {cell}" for r in records for row in r.get("table", ()) for cell in row]
    blank = RobertaTokenizer({"<s>": 0, "<pad>": 1, "</s>": 2, "<unk>": 3, "<mask>": 4})
    tokenizer = blank.train_new_from_iterator(texts, 600, show_progress=False)
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    sizes["intermediate_size"] = 32
    torch.manual_seed(0)
    config = RobertaConfig(vocab_size=len(tokenizer), max_position_embeddings=514, **sizes)
    RobertaModel(config).save_pretrained(tmp_path / "roberta")
    model = make_model(tmp_path / "roberta", **recipe["config"] | sizes)
    names = {name: getattr(model.config, name) for name in VOCABULARIES}
    return model, RegHNTProcessor(tokenizer, **names, **recipe["processor"])


def test_the_published_recipe_has_the_papers_parts_and_no_others(recipe):
    config = recipe["config"]
    assert config["relations"] == list(Relation)[: list(Relation).index(Relation.SAME_WORD) + 1]
    assert recipe["processor"]["joint_encoding"] and config["neighbours_only"]
    additions = ("link_features", "similarity_features", "scale_from_program")
    assert not any(config[name] for name in additions)
    assert (config["encoder_training"], config["beam_size"]) == ("all", 3)
    assert recipe["per_device_train_batch_size"] * recipe["gradient_accumulation_steps"] == 48


def test_the_published_configuration_learns_by_heart(published, make_trainer, records, tmp_path):
    trainer = make_trainer(*published, max_steps=100, learning_rate=1e-2, warmup_steps=0.06)
    trainer.train()
    assert trainer.train_dataset.skipped == []
    assert trainer.evaluate()["eval_exact_match"] == 100

    trainer.save_model(tmp_path / "out")
    ratio, change, *_ = pipeline("table-text-qa", model=tmp_path / "out")(records)
    assert ratio["expression"] == "109.7 / (0.41 * 278.29)"
    assert change["expression"] == "(0.709 * 275 - 0.739 * 225.93) / (0.739 * 225.93) * 100"
    assert change["answer"] == "16.78%"


def test_a_joint_sequence_is_cut_to_the_encoders_limit(tiny_tokenizer, sales):
    processor = RegHNTProcessor(tiny_tokenizer, joint_encoding=True, max_tokens=40)
    batch = processor("Why?", sales["table"], "Sales rose" + " and rose" * 20 + ".")
    assert batch["input_ids"].shape[1] <= 40
    assert batch.graphs[0].selection.omitted["sentences"] == 1
    with pytest.raises(InputError, match="exceed the encoder's 40 tokens"):
        processor("Why" + " and why" * 17 + "?", sales["table"])


@pytest.mark.filterwarnings("ignore:'pin_memory'")
def test_default_arguments_train_and_save(
    make_model, tiny_processor, examples, records, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    trainer = QATrainer(
        model=make_model(),
        args=TrainingArguments(),
        train_dataset=examples,
        processing_class=tiny_processor,
    )
    before = trainer.evaluate(examples)["eval_loss"]
    trainer.train()
    metrics = trainer.evaluate(examples)
    assert metrics["eval_loss"] < before
    assert all(0 <= metrics[f"eval_{name}"] <= 100 for name in ("exact_match", "f1", "scale"))
    trainer.save_model("out")
    assert len(pipeline("table-text-qa", model="out")(records)) == len(records)


def test_a_program_is_found_without_a_derivation(make_trainer, records, write_records):
    record = records[2]
    data = load_examples(write_records([record, record | {"derivation": ""}]))
    given, found = (item.labels for item in make_trainer(data=data).eval_dataset.items)
    assert given["labels"][0].tolist() == found["labels"][0].tolist()


def test_examples_that_no_program_answers_are_reported_and_still_scored(
    make_trainer, records, write_records, caplog
):
    hopeless = records[3] | {"id": "hopeless", "answer": "a word that is nowhere"}
    trainer = make_trainer(data=load_examples(write_records([*records, hopeless])))
    assert trainer.train_dataset.skipped == ["hopeless"]
    assert "1 of 7 training examples are left out" in caplog.text and "hopeless" in caplog.text
    assert len(trainer.eval_dataset) == 7
    with pytest.raises(InputError, match="None of the 1 training examples"):
        make_trainer(data=load_examples(write_records([hopeless])))


def test_a_given_collator_makes_the_batches(make_model, tiny_processor, examples, tmp_path):
    sizes = []

    def collator(graphs):
        sizes.append(len(graphs))
        return collate(graphs)

    args = TrainingArguments(tmp_path, max_steps=1, per_device_eval_batch_size=4, use_cpu=True)
    trainer = QATrainer(make_model(), args, collator, examples, processing_class=tiny_processor)
    trainer.train()
    trainer.evaluate(examples)
    assert sizes == [6, 4, 2]


@pytest.mark.parametrize("kind", ["reghnt", "ncbert"])
def test_evaluation_reads_a_batch_once_and_gives_the_loss_of_training(
    kind, make_trainer, make_ncbert, prose_examples
):
    trainer = make_trainer(*(*make_ncbert(), prose_examples) if kind == "ncbert" else ())
    readings = []
    trainer.model.graph_module.register_forward_hook(lambda *_: readings.append(1))
    loss = trainer.evaluate()["eval_loss"]
    assert len(readings) == 1
    output = trainer.model(**collate(trainer.eval_dataset.items), output_losses=True)
    assert loss == pytest.approx(output.loss.item(), abs=0.01)
    assert output.losses.mean() == output.loss


def test_generated_questions_are_scored_by_what_their_programs_give(make_trainer, qa, examples):
    written = generate_examples(examples.to_list(), questions=12, mirrored=0, mismatched=2, seed=0)
    trainer = make_trainer(qa.model, data=written)
    references = trainer.eval_dataset.references
    assert all(bool(e["answer"]) == ("program" in e) for e in references)
    metrics = trainer.evaluate()
    answered = [
        (a, e) for a, e in zip(trainer.answer(written), references, strict=True) if e["answer"]
    ]
    right = sum(is_exact(answer, example) for answer, example in answered)
    assert metrics["eval_exact_match"] == pytest.approx(100 * right / len(answered), abs=0.01)
    assert 0 <= metrics["eval_unanswerable_score"] <= 1


def test_a_blank_answer_is_scored_only_where_the_benchmark_does_so(
    make_trainer, make_ncbert, examples, prose_examples, caplog
):
    def with_blank(data):
        return [*data, data[0] | {"id": "blank", "answer": [], "other_answers": []}]

    assert "eval_f1" not in make_trainer().evaluate(with_blank(examples))
    assert "no scores: question 'blank' has no answer" in caplog.text
    drop = [example | {"metric": "drop"} for example in prose_examples]
    assert "eval_f1" in make_trainer(*make_ncbert(), drop).evaluate(with_blank(drop))


def test_misuse_is_refused_with_advice(make_trainer, make_model, records):
    with pytest.raises(InputError, match="load_examples"):
        make_trainer(data=records)
    with pytest.raises(ValueError, match="processing_class"):
        make_trainer(processor=None)
    with pytest.raises(CheckpointError, match="disagree on their relations"):
        make_trainer(make_model(relations=["same_row"]))


def test_evaluation_scores_the_pipelines_answers(make_trainer, qa, examples, alike):
    trainer = make_trainer(qa.model, per_device_eval_batch_size=4, dataloader_drop_last=True)
    # The trainer keeps a frozen encoder's states in fp16.
    assert trainer.answer(examples) == alike(qa(examples), 0.01)
    score = trainer.evaluate()["eval_f1"]
    renamed = examples.remove_columns("id").add_column("id", list(examples["id"])[::-1])
    metrics = trainer.evaluate({"joined": datasets.concatenate_datasets([examples, renamed])})
    assert metrics["eval_joined_f1"] == score > 0


def test_unlabelled_examples_are_answered(make_trainer, write_records, sales):
    data = load_examples(write_records([{"question": "Why?", **sales}]))
    assert len(make_trainer().answer(data)) == 1


def test_gradient_accumulation_gives_the_step_of_one_batch(make_trainer):
    results = []
    for size, steps in ((6, 1), (3, 2)):
        trainer = make_trainer(
            per_device_train_batch_size=size, gradient_accumulation_steps=steps, max_steps=1, **SGD
        )
        results.append((trainer.train().training_loss, trainer.model.state_dict()))
    torch.testing.assert_close(*results, atol=1e-4, rtol=1e-4)


def test_activation_checkpointing_changes_no_step(make_trainer, make_model):
    weights = []
    for checkpointing in (False, True):
        model = make_model(encoder_training="layers", dropout=0.2)
        make_trainer(model, activation_checkpointing=checkpointing, max_steps=1, **SGD).train()
        assert model.graph_module.layers[0].gradient_checkpointing == checkpointing
        weights.append(model.state_dict())
    torch.testing.assert_close(*weights)


@pytest.mark.parametrize("encoder_training", ["frozen", "all"])
@pytest.mark.parametrize(
    "precision",
    [
        pytest.param({"bf16": True}, id="cpu-bf16"),
        pytest.param({"bf16": True, "use_cpu": False}, id="cuda-bf16", marks=needs_cuda),
        pytest.param({"fp16": True, "use_cpu": False}, id="cuda-fp16", marks=needs_cuda),
    ],
)
def test_mixed_precision_trains_with_a_finite_loss(
    make_trainer, make_model, precision, encoder_training
):
    model = make_model(encoder_training=encoder_training, dropout=0.1)
    types = set()
    model.summary.register_forward_hook(lambda _, __, output: types.add(output.dtype))
    trainer = make_trainer(
        model, max_steps=2, activation_checkpointing=True, logging_nan_inf_filter=False, **precision
    )
    assert math.isfinite(trainer.train().training_loss)
    assert math.isfinite(trainer.evaluate()["eval_loss"])
    assert all(weight.isfinite().all() for weight in model.parameters())
    assert types <= {torch.bfloat16, torch.float16}


@needs_cuda
def test_a_gpu_gives_the_answers_of_the_cpu(qa, tiny_checkpoint, records, alike):
    on_gpu = pipeline("table-text-qa", model=tiny_checkpoint, device="cuda")
    assert on_gpu(records) == alike(qa(records), 0.01)


def test_calibration_moves_scores_to_how_often_answers_are_right(examples):
    answers = [
        {"type": "span", "spans": ["65" if i % 2 else "70"], "scale": "", "score": 0.99}
        for i in range(200)
    ]
    slope, intercept = fit_calibration(answers, [examples[3]] * 200)["span"]
    assert slope * math.log(99) + intercept == pytest.approx(0, abs=0.05)
    assert fit_calibration([{"type": "none"}], [examples[3]]) == {}
