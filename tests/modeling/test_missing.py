import pytest
import torch

from processing_reghnt.programs.program import MISSING, UNANSWERABLE
from processing_reghnt.tensors.batch import collate
from reghnt.training.dataset import GraphDataset

TABLE = [["", "Units", "Price"], ["Tea", "3", "8"], ["Jam", "5", "7"]]
UNANSWERED = {"question": "Oil less jam?", "table": TABLE, "answer": [], "answer_type": "none"}


@pytest.mark.parametrize("is_taught", [False, True])
@pytest.mark.parametrize("program", ["?", "subtract ? r2c1", "argmax column ?"])
def test_what_is_lacking_adds_to_the_loss_only_of_a_model_that_can_point_at_it(
    make_model, tiny_processor, program, is_taught
):
    data = GraphDataset([UNANSWERED, UNANSWERED | {"lacking": program}], tiny_processor)
    batch = collate(data.items)
    plain, lacking = (
        make_model(missing_operands=is_taught).eval()(**batch, output_losses=True).losses
    )
    assert batch["class_labels"].tolist() == [UNANSWERABLE] * 2 and data.gold == [[], []]
    assert 0.1 < lacking - plain < 50 if is_taught else torch.isclose(lacking, plain)


def test_nothing_is_learnt_of_what_follows_a_missing_operand(make_model, tiny_processor):
    examples = [UNANSWERED | {"lacking": f"subtract ? {last}"} for last in ("r1c1", "r2c2", "?")]
    batch = collate(GraphDataset(examples, tiny_processor).items)
    losses = make_model(missing_operands=True).eval()(**batch, output_losses=True).losses
    assert losses.tolist() == pytest.approx([losses[0].item()] * 3, abs=1e-4)


def test_the_missing_operand_takes_probability_and_is_never_written(make_model, tiny_processor):
    model = make_model().eval()
    torch.nn.init.constant_(model.decoder.generator[-1].bias[-1:], 5)  # It points, and so finishes.
    batch = collate(GraphDataset([UNANSWERED], tiny_processor).items)
    before = model.predict(beam_size=50, **batch)
    model.config.missing_operands = True
    after = model.predict(beam_size=50, **batch)
    assert len(model.config.operators) + MISSING not in after.programs
    assert 0 < after.probabilities[0, 0] < before.probabilities[0, 0]
