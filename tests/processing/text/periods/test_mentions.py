import random

import pytest

from processing_reghnt.text.periods import Calendar, Grain, find_periods, relate


def named(text, day_first=None):
    return [str(mention.period) for mention in find_periods(text, day_first)]


SPELLINGS = {
    "2024": ["2024", "2024E", "'24", "2024 (1)"],
    "FY2024": ["FY24", "FY 2024", "fy'24", "F24", "fiscal 2024", "financial year 2024"],
    "2023/24": ["2023/24", "2023-24", "2023–2024", "FY23/24", "FY 2023-24"],
    "H1 2024": ["H1 2024", "1H24", "first half of 2024", "first six months of 2024"],
    "Q3 2024": ["Q3 2024", "3Q24", "Q3'24", "2024-Q3", "2024 Q3", "Qtr 3 2024", "3rd quarter 2024"],
    "Q1 FY2025": ["Q1 FY25", "FY25 Q1", "Q1FY25", "the first quarter of fiscal 2025"],
    "March 2024": ["Mar-24", "Mar '24", "march 2024", "2024-03", "03/2024", "2024M03", "202403"],
    "February": ["Feb", "in February", "Febuary", "Feburary"],
    "4 March 2024": [
        *("2024-03-04", "2024-03-04T09:30:00Z", "20240304", "04-Mar-24", "4.3.2024", "3/4/24"),
        *("March 4th, 2024", "the 4th of March 2024", "Monday, 4 March 2024", "as of Mar. 4, 2024"),
    ],
    "3 months ended 28 June 2025": [
        "Three Months Ended June 28, 2025",
        "13 weeks ended 28 June 2025",
        "quarter ended 6/28/2025",
    ],
    "year ended 3 February 2024": ["53 weeks ended February 3, 2024", "year to 3 Feb 2024"],
    "year ended June 2024": ["LTM June 2024", "twelve months to June 2024"],
    "year to date": ["YTD", "year-to-date"],
    "year to date ended June 2024": ["YTD June 2024", "Jun-24 YTD"],
    "end of 2023": ["the end of 2023", "year-end 2023"],
}


@pytest.mark.parametrize(
    ("text", "period"), [(text, period) for period, texts in SPELLINGS.items() for text in texts]
)
def test_every_spelling_names_the_same_period(text, period):
    assert named(text) == [period]


@pytest.mark.parametrize(
    "text",
    [
        *("Sales may rise", "May I see the total?", "marketing", "Mayfair", "the end of the list"),
        *("orders over 2000", "2000 units", "$2024", "2024.5", "1,2024%", "Q5"),
        *("Was INV-2024-001 paid?", "the effect of ASU 2016-09", "the last three months", ""),
    ],
)
def test_verbs_amounts_and_codes_are_no_periods(text):
    assert named(text) == []


@pytest.mark.parametrize(
    ("text", "periods"),
    [
        ("from June to August", ["June", "August"]),
        ("from November to February 2024", ["November 2023", "February 2024"]),
        ("from March 2023 to 2025", ["March 2023", "2025"]),
        ("in Q2 and Q3 2024", ["Q2 2024", "Q3 2024"]),
        ("between 1 and 15 March", ["1 March", "15 March"]),
        ("March 1-15, 2024", ["1 March 2024", "15 March 2024"]),
        ("March 1 to 15 April", ["1 March", "15 April"]),
        ("the top 3 and 15 March", ["15 March"]),
        ("fiscal years 2019 and 2018", ["FY2019", "FY2018"]),
        ("June 30, 2025 and 2024", ["30 June 2025", "30 June 2024"]),
        (
            "three and six months ended June 30, 2025",
            ["3 months ended 30 June 2025", "6 months ended 30 June 2025"],
        ),
    ],
)
def test_neighbours_fill_each_others_gaps(text, periods):
    assert named(text) == periods


def test_a_mention_has_the_offsets_of_its_words():
    text = "  May I have cash as of June 30, 2025, and sales in May?"
    assert [text[m.start : m.end] for m in find_periods(text)] == ["as of June 30, 2025", "May"]


def test_the_caller_says_whether_the_day_comes_first_unless_the_date_does():
    assert named("03/04/2024", day_first=True) == ["3 April 2024"]
    assert named("03/04/2024", day_first=False) == ["4 March 2024"]
    assert named("25/04/2024", day_first=False) == ["25 April 2024"]


def test_any_jumble_of_parts_gives_ordered_mentions_that_can_be_related():
    rng = random.Random(0)
    words = [word for texts in SPELLINGS.values() for text in texts for word in text.split()]
    words += ["and", "to", "-", "0", "29", "31", "00/00/00", "ſept", "fırst", "٢٠٢٤", "nine"]
    for _ in range(1500):
        text = rng.choice([" ", " ", ", ", "-", ""]).join(rng.choices(words, k=rng.randint(1, 7)))
        calendar = Calendar(rng.randint(1, 12), rng.random() < 0.5, rng.random() < 0.5)
        end = 0
        for mention in find_periods(text):
            assert end <= mention.start < mention.end <= len(text), text
            end, period = mention.end, mention.period
            assert str(period) and relate(period, period, calendar).equal, text
            if period.year and (year := period.containing(Grain.YEAR, calendar)):
                assert year.months == 12, text


@pytest.mark.parametrize(
    ("text", "periods"),
    [
        ("The year ends on January 31. Fiscal 2023 was long.", ["31 January", "FY2023"]),
        ("We moved in March. FY24 was better.", ["March", "FY2024"]),
        ("It closed on June 30, 2025. FY24 was better.", ["30 June 2025", "FY2024"]),
        ("Sept. FY24", ["September FY2024"]),
    ],
)
def test_a_period_takes_nothing_from_the_next_sentence(text, periods):
    assert named(text) == periods
