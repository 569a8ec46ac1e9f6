import pytest
import torch

from processing_reghnt.errors import InputError
from processing_reghnt.ncbert.tokens import spell
from processing_reghnt.text.passage import Passage, split_sentences


def row(processor, batch):
    ids = batch["input_ids"][batch["attention_mask"]][batch["token_places"][0, :, 0]]
    return processor.tokenizer.convert_ids_to_tokens(ids)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("a 23-yard run won it 27–24", [23, 27, 24]),
        ("three of twenty-one, in the 1960s", [3, 21, 1960]),
        ("the 21st at 20km, -5 or 12,000.5", [21, 20, -5, 12000.5]),
        ("a million 49ers, first and B52", []),
        ("from 1914-1918, 1939−1945 or 1950 –1953", [1914, 1918, 1939, 1945, 1950, 1953]),
        ("-$5, $-3 and at –4 °C", [-5, -3, -4]),
        ("two hundred and six, twenty five, one hundred men", [206, 25, 100]),
        ("in 1918.[3] Then 1,200[4] fell", [1918, 1200]),
        ("twenty-ſix", [20]),
    ],
)
def test_the_numbers_of_prose(text, values):
    assert [w.number.value for w in Passage.whole(text, prose=True).words if w.number] == values


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("won 12,000", "won 1 2 0 0 0"),
        ("won three battles", "won 3 battles"),
        ("won $1.50 and 14%", "won $ 1 . 5 and 1 4 %"),
        ("won -8 in 80s", "won - 8 in 8 0 s"),
    ],
)
def test_a_number_is_its_plain_value_digit_by_digit(tiny_tokenizer, text, tokens):
    spelling = spell(tiny_tokenizer, Passage.whole(text, prose=True))
    found = tiny_tokenizer.convert_ids_to_tokens(spelling.ids)
    assert " ".join(found) == tokens
    assert [(found[place], value) for place, value in spelling.digits] == [
        (token, int(token)) for token in found if token.isdigit()
    ]


@pytest.mark.parametrize("joint", [True, False])
@pytest.mark.parametrize("max_tokens", [16, 23, 512])
def test_a_long_passage_is_windowed_and_not_cut(make_ncbert, joint, max_tokens):
    model, processor = make_ncbert(processor={"joint_encoding": joint, "max_tokens": max_tokens})
    text = " ".join(f"won {number}" for number in range(30)) + ". It won."
    batch = processor("How many?", text)
    digits = " ".join(f"won {' '.join(str(number))}" for number in range(30))
    assert " ".join(row(processor, batch)) == f"[CLS] how many ? [SEP] {digits} . it won . [SEP]"
    assert batch["input_ids"].shape[1] <= max_tokens
    assert model(**batch).token_states.isfinite().all()
    if joint:
        assert torch.equal(*batch["input_ids"][[0, -1], :5])  # the question


def test_a_question_that_fills_the_window_is_refused(make_ncbert):
    _, processor = make_ncbert(processor={"joint_encoding": True, "max_tokens": 16})
    with pytest.raises(InputError, match="leaves no room in the encoder's 16 tokens"):
        processor("How many of 123456789?", "It won.")


def test_m_is_millions_only_beside_a_currency():
    words = Passage.whole("300 m, 250m, 20 mm, $3m and £4 m", prose=True).words
    assert [word.number.scale for word in words if word.number] == ["", "", "", *["million"] * 2]


def test_sentences_of_prose():
    sentences = ["It ended on Jan. 5, 1918.[3]", "It had 90 people.", "14% were farmers."]
    assert [s.text for s in split_sentences(" ".join(sentences), prose=True)] == sentences


def test_words_of_many_tokens_leave_room_for_fewer_sentences(make_ncbert):
    batch = make_ncbert()[1]("Who won?", f"See {'a.b.' * 50}c now. " * 200)
    assert 1000 < batch["token_mask"].shape[1] <= 3 * 768
