import pytest

from processing_reghnt.text.terms import find_terms, find_years


@pytest.mark.parametrize(
    ("text", "years"),
    [
        ("FY24", (2024,)),
        ("FY 2024", (2024,)),
        ("2023/24", (2024,)),
        ("Q1 2024", (2024,)),
        ("1Q24", (2024,)),
        ("Mar. 29, 2025", (2025,)),
        ("March 29,2025", (2025,)),
        ("Mar-25", (2025,)),
        ("2019-12-31", (2019,)),
        ("2018-2019", (2018, 2019)),
        ("$2019", ()),
        ("Dec-31", ()),
        ("INV-20045", ()),
        ("2019.5", ()),
        ("201950", ()),
    ],
)
def test_years_are_found_however_they_are_written(text, years):
    assert find_years(text) == years


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("three months", "3 Months"),
        ("MAR 2024", "March 2024"),
        ("2024-03", "March 2024"),
        ("the first quarter", "Q1"),
        ("Agri-\nculture", "agricultural"),
        ("Revenues", "revenue"),
        ("Caf\u00e9s", "cafe\u0301"),
        ("Z\u00fcrich", "Zurich"),
    ],
)
def test_spellings_of_one_thing_have_the_same_terms(first, second):
    assert find_terms(first) == find_terms(second)


def test_a_code_in_capitals_is_no_stop_word():
    assert find_terms("IT") == ("it",)
    assert find_terms("What is it") == ()
