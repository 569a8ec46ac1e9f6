import pytest
import torch

from modeling_reghnt.ncbert.dice import dice_loss, draw_pairs, regularise


@pytest.mark.parametrize(
    ("x", "y", "x_state", "y_state", "expected"),
    [
        (1, 3, [1, 0], [0, 5], 0.0),  # target 1, distance 1
        (1, 3, [1, 0], [2, 0], 1.0),
        (2, 8, [3, 4], [4, 3], 1.3456),  # target 1.2, distance 0.04
        (0, 7, [1, 0], [0, 1], 1.0),  # zero is 2 from anything else
        (0, 0, [1, 0], [-1, 0], 4.0),  # and 0 from itself
        (-2, 2, [1, 0], [-1, 0], 0.0),
        (-1, -3, [3, 4], [3, 0], 0.36),  # target 1, distance 0.4
    ],
)
def test_the_loss_of_a_pair(x, y, x_state, y_state, expected):
    inputs = (torch.tensor(value, dtype=torch.float) for value in (x, y, x_state, y_state))
    assert dice_loss(*inputs).item() == pytest.approx(expected, abs=1e-5)


def test_pairs_are_of_two_different_digits_and_reach_every_place():
    torch.manual_seed(0)
    digits = torch.tensor([0, 1, 0, 4, 4, 10, 0])
    pairs = draw_pairs(digits.expand(50, -1)).flatten(0, 1)
    assert (digits[pairs[:, 0]] != digits[pairs[:, 1]]).all()
    assert set(pairs.flatten().tolist()) == {1, 3, 4, 5}


def test_examples_with_one_digit_or_none_count_in_the_mean():
    states = torch.tensor([[1.0, 0], [2, 0], [0, 1]]).expand(3, -1, -1)
    digits = torch.tensor([[2, 4, 0], [0, 0, 6], [0, 0, 0]])  # 1 and 3; 5; none
    assert regularise(states, digits).item() == pytest.approx(1 / 3, abs=1e-5)
