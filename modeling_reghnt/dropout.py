"""Dropout that is quick on a CPU."""

import torch
from torch import Tensor, nn


class ByteDropout(nn.Dropout):
    """Draws one random byte for each element, so `p` is rounded to a 256th.

    The stock dropout draws a whole number for each, which takes a sixth of a training step.
    """

    def forward(self, input: Tensor) -> Tensor:
        threshold = round(self.p * 256)
        if not self.training or not threshold:
            return input
        bits = torch.empty(-(-input.numel() // 8), dtype=torch.int64, device=input.device)
        draws = bits.random_(-(2**63), None).view(torch.uint8)[: input.numel()].view(input.shape)
        keep = draws.clamp_(threshold - 1, threshold).sub_(threshold - 1).to(input.dtype)
        return input * keep.mul_(256 / (256 - threshold))
