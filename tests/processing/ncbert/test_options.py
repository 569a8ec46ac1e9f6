import pytest

from processing_reghnt.ncbert.options import chosen_option, find_options
from processing_reghnt.request import read_question


@pytest.mark.parametrize(
    ("question", "options"),
    [
        ("Which came first, the Peace of Riga or the siege?", "Peace of Riga|siege"),
        ("Which is larger: 18 to 24 or 65 or older?", "18 to 24|65 or older"),
        ("Which were lost most, guns, rifles or tanks?", "guns|rifles|tanks"),
        ("Were there more Irish or Danish people in 2000?", "Irish|Danish"),
        ("Was travel higher on foot or on horseback?", "on foot|on horseback"),
        ("In 1860, were there more farmers or miners in the town?", "farmers|miners"),
        ("Irish or German, which was larger?", "Irish|German"),
        ("How many were 65 or older?", ""),
    ],
)
def test_the_options_of_a_question_are_found(question, options):
    passage = read_question(question, prose=True)
    found = [" ".join(passage.words[i].text for i in own) for own in find_options(passage)]
    assert "|".join(found) == options


@pytest.mark.parametrize(("answer", "place"), [("Germans", 1), ("the Irish", 0), ("Poles", None)])
def test_an_answer_is_matched_with_the_option_that_it_is_like(answer, place):
    assert chosen_option(read_question("Which, Irish or German?", prose=True), answer) == place
