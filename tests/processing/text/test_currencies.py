import pytest

from processing_reghnt.text.numerals import parse_number
from processing_reghnt.text.scales import label_units, stated_units


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("R 9,283,800", 9283800),
        ("R2.5m", 2.5e6),
        ("Rs. 500", 500),
        ("KSh 40", 40),
        ("1 200 kr", 1200),
        ("45,50 zł", 45.5),
        ("300 Kč", 300),
        ("RM1,250", 1250),
        ("(NGN 75)", -75),
        ("12 PLN", 12),
        ("₦3bn", 3e9),
    ],
)
def test_an_amount_may_be_in_any_currency(text, value):
    number = parse_number(text)
    assert (number.in_ones, number.currency) == (value, True)


@pytest.mark.parametrize("text", ["R2", "TOP 10", "INV 1004", "try 5", "R-1001"])
def test_a_name_with_a_number_is_no_amount(text):
    assert parse_number(text) is None


@pytest.mark.parametrize(
    ("line", "scale"),
    [
        ("KES thousands", "thousand"),
        ("ZAR '000", "thousand"),
        ("RM'000", "thousand"),
        ("Rm", "million"),
        ("R million", "million"),
        ("PLNm", "million"),
        ("Mkr", "million"),
        ("RMB", None),
        ("RM", None),
        ("Form B", None),
    ],
)
def test_a_unit_line_may_name_any_currency(line, scale):
    assert label_units(line).amounts == stated_units(line).amounts == scale
