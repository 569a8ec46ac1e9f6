import pytest

from processing_reghnt.text.periods import Calendar, Grain, find_periods, relate

JUNE = Calendar(6)
WEEKS = Calendar(9, weeks=True)
RETAIL = Calendar(1, named_by_start=True, weeks=True)


def period(text):
    (mention,) = find_periods(text)
    return mention.period


@pytest.mark.parametrize(
    ("asked", "held", "calendar", "true", "false"),
    [
        ("Q2 2025", "three months ended June 30, 2025", Calendar(), "equal", "before"),
        ("Q2 2025", "six months ended June 30, 2025", Calendar(), "holds ends_alike", "equal"),
        ("Q3 2025", "three months ended June 28, 2025", WEEKS, "equal", "after"),
        ("Q3 2025", "three months ended June 29, 2024", WEEKS, "year_before", "just_before"),
        ("YTD 2025", "nine months ended June 28, 2025", WEEKS, "equal", "before"),
        ("2024", "year ended September 28, 2024", Calendar(), "equal", "after"),
        ("2024", "December 31, 2024", Calendar(), "inside ends_alike", "equal"),
        ("2024", "2023", Calendar(), "just_before year_before same_length", "overlaps"),
        ("FY24", "2023/24", JUNE, "equal", "before"),
        ("FY24", "October 2023", JUNE, "inside", "before"),
        ("FY24", "October 2024", JUNE, "after", "overlaps"),
        ("2024", "October 2024", JUNE, "inside", "after"),
        ("fiscal 2023", "53 weeks ended February 3, 2024", RETAIL, "equal", "after"),
        ("March", "2021-03-31", Calendar(), "inside", "equal"),
        ("March", "2021-04-01", Calendar(), "after", "overlaps"),
        ("February 2024", "2024-02-29", Calendar(), "inside ends_alike", "equal"),
        ("January", "December", Calendar(), "just_before", "overlaps"),
        ("H1", "Mar-24", Calendar(), "inside", "ends_alike"),
        ("Mar 24", "March 2024", Calendar(), "equal", "before"),
        ("30 March 2024", "31 March 2024", Calendar(), "just_after", "equal ends_alike"),
        ("June 30, 2025", "June 28, 2025", WEEKS, "ends_alike", "equal"),
    ],
)
def test_how_a_held_period_stands_to_the_asked_one(asked, held, calendar, true, false):
    relation = relate(period(asked), period(held), calendar)
    assert all(getattr(relation, name) for name in true.split())
    assert not any(getattr(relation, name) for name in false.split())


@pytest.mark.parametrize(
    ("texts", "calendar"),
    [
        (["Revenue", "2024", "2023"], Calendar()),
        (["Year ended June 30, 2024"], JUNE),
        (["30/06/2024", "30-Jun-23"], JUNE),
        (["June 30, 2024", "June 30, 2023"], JUNE),
        (["Three Months Ended June 28, 2025", "Nine Months Ended June 28, 2025"], WEEKS),
        (["Fiscal 2023 ended February 3, 2024."], RETAIL),
        (["Fiscal 2025 ended January 31, 2025."], Calendar(1)),
        (["4 Mar 2023", "17 Jun 2023", "30 Jun 2024"], Calendar()),
    ],
)
def test_a_calendar_is_inferred_from_what_a_document_says(texts, calendar):
    assert Calendar.of(texts) == calendar


def test_a_day_is_grouped_by_the_documents_own_year():
    day, grains = period("2023-10-05"), (Grain.MONTH, Grain.QUARTER, Grain.YEAR)
    groups = [str(day.containing(grain, JUNE)) for grain in grains]
    assert groups == ["October 2023", "Q2 FY2024", "FY2024"]
    assert period("2023").containing(Grain.MONTH, JUNE) is None


def test_the_years_between_periods_ignore_a_few_days():
    assert period("September 28, 2024").years_since(period("September 24, 2022")) == 2
    assert period("Q3 2024").years_since(period("Q1 2023")) == 1.5
