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
        decoder_channel_layers: In how many of its layers, from the last. By default, in all, and
            it can then copy no words. With 1, the channel holds in the NC-Mask layer alone.
        dice_weight: The weight of the DICE regulariser in the loss.
        position_shift: Whether training shifts the encoder's positions at random, as GenBERT's
            pre-training does.
        program_head: Whether RegHNT's tree decoder takes the place of the span head.
        max_answer_tokens: The longest answer that the decoder writes.
        set_head: Whether lists, counts, sums and ranks are made of a set whose members are chosen
            all at once. It is a part of the program head.
        entity_head: Whether the model finds the entities that neither caller nor tagger gives.
        hard_em: Whether the loss takes only the likeliest way to an answer, and not all of them.
    """

    model_type = "ncbert"
    vocabularies = PROSE_VOCABULARIES
    additions = ("set_head", "entity_head")

    num_hidden_layers: int = 3
    mask_layer: bool = True
    mask_intermediate_size: int = 256
    entity_channel: bool = True
    type_channel: bool = True
    type_window: int = 2
    decoder_channel: bool = False
    decoder_channel_layers: int | None = None
    dice_weight: float = 1.0
    position_shift: bool = False
    program_head: bool = True
    max_answer_tokens: int = 2
    set_head: bool = False
    entity_head: bool = False
    hard_em: bool = False

    def _check(self) -> None:
        super()._check()
        self._check_sizes("mask_intermediate_size", "type_window", "max_answer_tokens")
        if not (isinstance(self.dice_weight, int | float) and self.dice_weight >= 0):
            raise ValueError(f"dice_weight must be at least 0, not {self.dice_weight!r}.")
        if self.decoder_channel_layers is not None:
            self._check_sizes("decoder_channel_layers")
        if self.set_head and not self.program_head:
            raise ValueError("set_head needs program_head.")
        if self.position_shift and self.encoder_training == "frozen":
            raise ValueError("position_shift needs an encoder that is trained.")
