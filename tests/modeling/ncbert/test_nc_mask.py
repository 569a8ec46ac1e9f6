import pytest
import torch

from modeling_reghnt.ncbert.nc_mask import TokenTensors, decoder_mask, nc_mask

QUESTION = "How many of 5 work at Johnny's?"
TEXT = "Paris is large. There are around 73 employees working at Johnny's. 8 left."
WORDS = "how many of work at johnny paris is large there are around employees working left"


@pytest.fixture(scope="module")
def read(make_ncbert, tiny_tokenizer):
    """The tokens of the first example, its mask, and the decoder's."""
    vocabulary = dict.fromkeys([*tiny_tokenizer.get_vocab(), *WORDS.split()])
    tokenizer = type(tiny_tokenizer)(vocab={token: i for i, token in enumerate(vocabulary)})

    def read(question=QUESTION, text=TEXT, **fields):
        model, processor = make_ncbert(**fields)
        processor.tokenizer = tokenizer
        batch = processor(question, text, entities=["Paris", "Johnny's"])
        tokens = TokenTensors(*(batch[name] for name in TokenTensors._fields))
        ids = batch["input_ids"][batch["attention_mask"]][tokens.token_places[0, :, 0]]
        mask = nc_mask(tokens, batch["node_anchors"], model.config).expand(-1, len(ids), -1)
        return tokenizer.convert_ids_to_tokens(ids), mask, decoder_mask(tokens, model.config)

    return read


def seen(words, row):
    return " ".join(word for word, is_seen in zip(words, row, strict=True) if is_seen)


@pytest.mark.parametrize(
    ("channels", "expected"),
    [
        ({"type_channel": False}, "johnny ' s"),
        ({"entity_channel": False}, "are around employees working"),
        ({}, "are around employees working johnny ' s"),
        ({"type_window": 1}, "around employees johnny ' s"),
    ],
)
def test_each_channel_lets_a_digit_see_exactly_these_tokens(read, channels, expected):
    words, mask, _ = read(**channels)
    assert [seen(words, mask[0, words.index(digit)]) for digit in "73"] == [expected] * 2


def test_only_the_digits_of_the_passage_are_masked(read):
    words, mask, _ = read()
    assert seen(words, ~mask[0].all(1)) == "7 3 8"


def test_without_channels_nothing_is_masked(read):
    assert read(entity_channel=False, type_channel=False)[1].all()


def test_a_digit_without_an_entity_in_its_sentence_keeps_its_window_or_itself(read):
    words, mask, _ = read()
    assert seen(words, mask[0, words.index("8")]) == "s . left ."
    words, mask, _ = read(type_channel=False)
    assert seen(words, mask[0, words.index("8")]) == "8"


def test_the_decoder_channel_shows_the_numbers_of_question_and_passage(read):
    words, _, visible = read(decoder_channel=True)
    assert seen(words, visible[0]) == "5 7 3 8"
    assert read()[2].all()


@pytest.mark.parametrize("text", ["7", "1 2 3.5", "No figures.", TEXT])
@pytest.mark.parametrize("entity_channel", [True, False])
@pytest.mark.parametrize("type_channel", [True, False])
def test_no_row_is_empty_or_sees_padding(read, text, entity_channel, type_channel):
    channels = {"entity_channel": entity_channel, "type_channel": type_channel}
    _, mask, visible = read(["How many?", QUESTION], text, decoder_channel=True, **channels)
    assert mask.any(2).all()
    assert visible.any(1).all()
    assert not torch.cat([mask[0, :, -1], visible[0, -1:]]).any()
