"""`NCBertConfig`. Its default sizes are those of `ncbert-small`."""

from processing_reghnt.ncbert.vocabulary import PROSE_VOCABULARIES

from ..config import QAConfig


class NCBertConfig(QAConfig):
    """The shape of an NC-BERT model. The fields of `QAConfig` shape its program head.

    Args:
        mask_layer: Whether there is a layer above the encoder's for NC-Mask. GenBERT has none.
        mask_intermediate_size: The width of that layer's feed-forward block.
        entity_channel: Whether a digit of the passage sees the entities of its sentence.
        type_channel: Whether it sees the tokens around its number. With neither channel, the
            layer is not masked.
        type_window: How many tokens those are, on each side.
        decoder_channel: Whether the decoder sees only the tokens of numbers.
        dice_weight: The weight of the DICE regulariser in the loss.
        position_shift: Whether training shifts the encoder's positions at random, as GenBERT's
            pre-training does.
        program_head: Whether RegHNT's tree decoder takes the place of the span head.
        max_answer_tokens: The longest answer that the decoder writes.
    """

    model_type = "ncbert"
    vocabularies = PROSE_VOCABULARIES

    num_hidden_layers: int = 3
    mask_layer: bool = True
    mask_intermediate_size: int = 256
    entity_channel: bool = True
    type_channel: bool = True
    type_window: int = 2
    decoder_channel: bool = False
    dice_weight: float = 1.0
    position_shift: bool = False
    program_head: bool = True
    max_answer_tokens: int = 2

    def _check(self) -> None:
        super()._check()
        self._check_sizes("mask_intermediate_size", "type_window", "max_answer_tokens")
        if not (isinstance(self.dice_weight, int | float) and self.dice_weight >= 0):
            raise ValueError(f"dice_weight must be at least 0, not {self.dice_weight!r}.")
        if self.position_shift and self.encoder_training == "frozen":
            raise ValueError("position_shift needs an encoder that is trained.")
