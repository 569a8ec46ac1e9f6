"""The DICE regulariser, which keeps the states of digits as far apart as their values."""

import torch
from torch import Tensor
from torch.nn import functional

PAIRS = 5


def numeric_distance(x: Tensor, y: Tensor) -> Tensor:
    """From 0 to 2, as a cosine distance is."""
    return 2 * (x - y).abs() / (x.abs() + y.abs() + 1e-6)


def dice_loss(x: Tensor, y: Tensor, x_states: Tensor, y_states: Tensor) -> Tensor:
    """The squared error of each pair's cosine distance against its numeric distance."""
    distance = 1 - functional.cosine_similarity(x_states.float(), y_states.float(), dim=-1)
    return (numeric_distance(x, y) - distance).square()


def draw_pairs(token_digits: Tensor) -> Tensor:
    """Places of digits, [B, PAIRS, 2]: two different values where a row has them, drawn evenly."""
    holders = functional.one_hot(token_digits, 11)[..., 1:].mT.bool()  # [B, 10, T]
    noise = torch.rand(len(holders), PAIRS, 10, device=holders.device)
    best, values = ((1 + noise) * holders.any(2).unsqueeze(1)).topk(2)
    values = torch.where(best > 0, values, values[..., :1]).flatten(1)
    fits = holders.gather(1, values.unsqueeze(2).expand(-1, -1, holders.shape[2]))
    return ((1 + torch.rand_like(fits, dtype=noise.dtype)) * fits).argmax(2).view(-1, PAIRS, 2)


def regularise(states: Tensor, token_digits: Tensor) -> Tensor:
    """The mean loss over `PAIRS` pairs of each example. One without digits counts as zeros."""
    rows = torch.arange(len(states), device=states.device).unsqueeze(1)
    x, y = draw_pairs(token_digits).unbind(2)
    losses = dice_loss(
        token_digits[rows, x] - 1, token_digits[rows, y] - 1, states[rows, x], states[rows, y]
    )
    return (losses * token_digits.any(1, keepdim=True)).mean()
