import pytest

from processing_reghnt.text.passage import MAX_PASSAGE_WORDS, Passage, split_sentences


def sentences(text):
    return [sentence.text for sentence in split_sentences(text)]


def test_sentences_do_not_end_at_abbreviations_decimals_or_wrapped_lines():
    text = "Acme Inc. Europe earned $1.5 million in the U.S. Costs\nfell. Why?\n\nOutlook"
    assert sentences(text) == [
        "Acme Inc. Europe earned $1.5 million in the U.S. Costs\nfell.",
        "Why?",
        "Outlook",
    ]


def test_an_endless_sentence_comes_in_parts_and_loses_no_word():
    parts = list(split_sentences("word " * 250))
    assert [len(part.words) for part in parts] == [MAX_PASSAGE_WORDS, MAX_PASSAGE_WORDS, 50]


def test_words_keep_their_offsets_and_drop_their_punctuation():
    passage = Passage.whole('Sales ("net") were $ 1,200, up 5 %; a loss of $(3.5) million.')
    assert all(passage.source[word.start : word.end] == word.text for word in passage.words)
    numbers = [(w.text, w.number.value, w.number.scale) for w in passage.words if w.number]
    assert numbers == [("$ 1,200", 1200, ""), ("5 %", 5, "percent"), ("$(3.5)", -3.5, "million")]
    assert passage.words[1].text == "net"


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("Sales were 120.\n47\nCosts fell.", [120]),
        ("Sales rose to\n\n47\n\n120 in all.", [120]),
        ("47", []),
        ("Shops\n47", [47]),
        ("Shops" + " " * 40 + "47", [47]),
        ("It grew.\n47 shops opened.", [47]),
    ],
)
def test_a_page_number_on_a_line_of_its_own_is_no_amount(text, numbers):
    words = [word for sentence in split_sentences(text, 0) for word in sentence.words]
    assert [word.number.value for word in words if word.number] == numbers
