"""The optimiser: the paper's two learning rates, and Muon for the graph module's matrices."""

from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any

import torch
from torch import Tensor, nn

from processing_reghnt.errors import InputError

_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)  # the coefficients of Jordan et al., 2024
_MOMENTUM = 0.95
_SMALLEST_MATRIX = 64


def _orthogonalise(matrix: Tensor) -> Tensor:
    a, b, c = _NEWTON_SCHULZ
    is_tall = matrix.shape[0] > matrix.shape[1]
    x = (matrix.T if is_tall else matrix) / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x.T if is_tall else x


class AdamWithMuon(torch.optim.AdamW):
    """AdamW, except that groups marked `muon` step along their orthogonalised momentum.

    `torch.optim.Muon` works in bf16, which many CPUs run a hundred times slower than fp32, and
    the Trainer takes only one optimiser.
    """

    @torch.no_grad()
    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        groups = self.param_groups
        for group in (group for group in groups if group.get("muon")):
            for weight in (weight for weight in group["params"] if weight.grad is not None):
                state = self.state[weight]
                if not state:
                    state.update(momentum=torch.zeros_like(weight), step=torch.tensor(0.0))
                state["momentum"].lerp_(weight.grad, 1 - _MOMENTUM)
                update = _orthogonalise(weight.grad.lerp(state["momentum"], _MOMENTUM))
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                # This factor gives the update the size of AdamW's, so one rate serves both.
                weight.add_(update, alpha=-group["lr"] * 0.2 * max(weight.shape) ** 0.5)
        self.param_groups = [group for group in groups if not group.get("muon")]
        try:
            return super().step(closure)
        finally:
            self.param_groups = groups


def freeze(model: nn.Module, patterns: str) -> None:
    """Keep the modules whose paths match one of these patterns out of training."""
    for pattern in patterns.split():
        modules = [module for path, module in model.named_modules() if fnmatchcase(path, pattern)]
        if not modules:
            raise InputError(f"freeze names {pattern}, and the model has no such module.")
        nn.ModuleList(modules).requires_grad_(False)


def build_optimizer(
    model: nn.Module,
    *,
    learning_rate: float,
    weight_decay: float,
    encoder_learning_rate: float,
    encoder_weight_decay: float,
    muon: bool,
) -> torch.optim.Optimizer:
    """One rate and decay for the encoder, and one for the rest. Biases and norms do not decay."""
    groups: dict[tuple[float, float, bool], list[Tensor]] = {}
    for path, module in model.named_modules():
        in_encoder = path.startswith(("encoder", "question_encoder"))
        for name, weight in module.named_parameters(recurse=False):
            if not weight.requires_grad:
                continue
            decays = weight.ndim > 1 and "bias" not in name
            is_matrix = decays and not isinstance(module, nn.Embedding)
            key = (
                encoder_learning_rate if in_encoder else learning_rate,
                (encoder_weight_decay if in_encoder else weight_decay) * decays,
                muon and is_matrix and not in_encoder and min(weight.shape) >= _SMALLEST_MATRIX,
            )
            groups.setdefault(key, []).append(weight)
    return AdamWithMuon(
        [
            {"params": weights, "lr": rate, "weight_decay": decay, "muon": is_muon}
            for (rate, decay, is_muon), weights in groups.items()
        ],
        betas=(0.9, 0.98) if muon else (0.9, 0.999),
        # A fused step would take over fp16's check for overflow, which Muon's part needs too.
        fused=None if torch.accelerator.is_available() else True,
    )
