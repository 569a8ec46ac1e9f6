import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from processing_reghnt.tables.roles import Roles
from processing_reghnt.tables.table import Table
from processing_reghnt.text.numerals import (
    detect_decimal,
    is_blank,
    parse_dash,
    parse_number,
    write_number,
)
from processing_reghnt.text.passage import Passage

seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)


@pytest.mark.parametrize(
    ("text", "value", "scale"),
    [
        ("(1,234)", -1234, ""),
        ("$(1,234)", -1234, ""),
        ("($ 1,234 )", -1234, ""),
        ("−1,234", -1234, ""),
        ("1,234-", -1234, ""),
        ("(5.2)%", -5.2, "percent"),
        ("(5.2%)", -5.2, "percent"),
        ("1 234,5", 1234.5, ""),
        ("1.234,5", 1234.5, ""),
        ("1'234.5", 1234.5, ""),
        ("1,23,456", 123456, ""),
        ("12.5 p", 12.5, ""),
        ("4.1 (a)", 4.1, ""),
        ("438**", 438, ""),
        ("78115 b", 78115, ""),
        ("US$ 6,050", 6050, ""),
        ("12,5 €", 12.5, ""),
        ("£246.8m", 246.8, "million"),
        ("$2.5B", 2.5, "billion"),
        ("$23 million", 23, "million"),
        ("$1.4 trillion", 1400, "billion"),
        ("($2tn)", -2000, "billion"),
        ("$1.1T", 1100, "billion"),
        ("4.35 crore", 43.5, "million"),
        ("Rs. 4.5 Cr.", 45, "million"),
        ("20 cr", 200, "million"),
        ("2.5 Lakhs*", 250, "thousand"),
        ("₹8L", 800, "thousand"),
        ("₹1.2 lakh crore", 1200, "billion"),
        ("Rs 1,200", 1200, ""),
        ("1,200 Dr", -1200, ""),
        ("1,200.00 Cr", 1200, ""),
        ("45.10CR", 45.1, ""),
        ("£500 Cr", 500, ""),
        ("Dr 500", -500, ""),
        ("1.2E+05", 120000, ""),
        ("１２３４．５", 1234.5, ""),
    ],
)
def test_a_cell_gives_the_number_that_a_person_reads(text, value, scale):
    number = parse_number(text)
    assert (number.value, number.scale) == (value, scale)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Sales",
        "$'000",
        "$000",
        "2018/19",
        "2-8",
        "30.09.2019",
        "30 June",
        "7B",
        "2 tn",
        "5 L",
        "5% Cr",
        "Dr Smith",
        "(12",
    ],
)
def test_what_is_not_one_number_is_not_read_as_one(text):
    assert parse_number(text) is None


def test_cr_is_a_credit_in_a_table_with_debits_and_otherwise_crore():
    def last_figure(first):
        rows = (("", "Balance"), ("Cash", first), ("Loan", "₹500 Cr"))
        return Roles(Table(rows)).number(2, 1).in_ones

    assert (last_figure("₹1,200 Dr"), last_figure("₹1,200 Cr")) == (500, 5e9)


@pytest.mark.parametrize(
    ("text", "ones"),
    [
        ("It rose from $1.1 to $1.4 trillion.", [1.1e12, 1.4e12]),
        ("It was Rs. 80 lakh in 2023 and 4.5 crore later.", [8e6, 2023, 4.5e7]),
        ("It spent ₹2 lakh crore, then ₹3 cr.", [2e12, 3e7]),
        ("In 2019 Dr Rao saw 12 Cr samples.", [2019, 12]),
    ],
)
@pytest.mark.parametrize("prose", [False, True])
def test_a_multiple_in_a_sentence_holds_for_the_figure_before_it(text, ones, prose):
    words = Passage.whole(text, prose=prose).words
    assert [word.number.in_ones for word in words if word.number] == ones


def test_only_a_bare_year_may_be_a_year():
    texts = ["2019", "2018 (2)", "2019 €m", "2,019", "$2019", "2019.5", "1850"]
    assert [parse_number(text).may_be_year for text in texts] == [True] * 3 + [False] * 4


def test_the_table_decides_what_an_ambiguous_separator_means():
    assert detect_decimal(["1.234", "12,5"]) == ","
    assert detect_decimal(["1,234", "12.5"]) == "."
    assert detect_decimal(["1.234", "Sales"]) is None
    assert (parse_number("1.234", ",").value, parse_number("1.234", ".").value) == (1234, 1.234)


def test_a_dash_is_zero_and_a_sign_of_no_value_is_blank():
    assert [parse_dash(text).value for text in ("—", "-", "$ –", "—%", "Nil")] == [0] * 5
    assert all(map(is_blank, ["", " ", "n/a", "N/M", "nan", ":", "#DIV/0!"]))
    assert not any(map(is_blank, ["0", "—", "Name"]))


@seeded
@given(
    cents=st.integers(-(10**12), 10**12),
    marks=st.sampled_from([(",", "."), (".", ","), (" ", ","), ("\u00a0", ","), ("", ".")]),
    minus=st.sampled_from(["-{}", "−{}", "({})", "{}-"]),
    dress=st.sampled_from(["{}", "${}", "€ {}", " {} ", "{} (a)", "{}*"]),
)
def test_a_number_in_any_supported_form_reads_back_equal(cents, marks, minus, dress):
    group, point = marks
    digits = f"{abs(cents) // 100:,}".replace(",", group) + f"{point}{abs(cents) % 100:02d}"
    text = dress.format(minus.format(digits) if cents < 0 else digits)
    assert parse_number(text, point).value == cents / 100


@seeded
@given(st.text(st.sampled_from("0123456789.,-−()%$€ eEmB*'²٣") | st.characters(), max_size=24))
def test_any_text_gives_a_finite_number_or_none(text):
    number = parse_number(text)
    assert number is None or math.isfinite(number.value)


def test_numbers_are_written_in_plain_digits():
    values = [120.0, 0.1 + 0.2, 1e21, -0.0, 1.5e-7]
    assert [*map(write_number, values)] == ["120", "0.3", "1" + "0" * 21, "0", "0.00000015"]
