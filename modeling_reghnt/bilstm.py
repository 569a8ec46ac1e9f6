"""The BiLSTM that reads the words of the question, the table or the text (Appendix B)."""

import torch
from torch import Tensor, nn

# oneDNN builds a kernel for each new length, which takes as long as reading 60 words.
_LENGTH_STEP = 8


class BiLSTM(nn.Module):
    """Reads one stretch of each row in both directions.

    Two plain LSTMs do it, since packed sequences are several times slower on a CPU.
    """

    def __init__(self, size: int) -> None:
        super().__init__()
        self.directions = nn.ModuleList(nn.LSTM(size, size // 2) for _ in range(2))

    def forward(self, words: Tensor, mask: Tensor) -> Tensor:
        """[B, W, d] -> the same, and zero outside the stretch that `mask` marks."""
        lengths, first = mask.sum(1), mask.int().argmax(1)
        first = first + torch.arange(len(mask), device=mask.device) * mask.shape[1]
        longest = (int(lengths.max()) // _LENGTH_STEP + 1) * _LENGTH_STEP
        steps = torch.arange(longest, device=mask.device).unsqueeze(1)
        valid = (steps < lengths).flatten()  # [steps * B]
        flat, halves = words.flatten(0, 1), []
        for lstm, offsets in zip(self.directions, (steps, lengths - 1 - steps), strict=True):
            places = (first + offsets).flatten() * valid
            inputs = flat.index_select(0, places).view(len(steps), len(mask), -1)
            with torch.autocast(words.device.type, enabled=False):
                read, _ = lstm(inputs.to(next(lstm.parameters()).dtype))
            read = read.flatten(0, 1) * valid.unsqueeze(1)
            halves.append(read.new_zeros(len(flat), read.shape[1]).index_add_(0, places, read))
        return torch.cat(halves, -1).view_as(words)
