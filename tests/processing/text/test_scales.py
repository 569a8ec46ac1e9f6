import pytest

from processing_reghnt.text.scales import Scale, Units, label_units, stated_units


@pytest.mark.parametrize(
    ("label", "scale"),
    [
        ("Revenue (m)", Scale.MILLION),
        ("Sales (MM)", Scale.MILLION),
        ("(m)", Scale.MILLION),
        ("Volume (m tonnes)", Scale.MILLION),
        ("Passengers (m/year)", Scale.MILLION),
        ("Long distance revenue ($m)", Scale.MILLION),
        ("Distance ('000 km)", Scale.THOUSAND),
        ("Cost per thousand calls (in millions)", Scale.MILLION),
    ],
)
def test_a_label_names_its_scale(label, scale):
    assert label_units(label) == Units(scale)


@pytest.mark.parametrize(
    "text",
    [
        "Length (m)",
        "Lift ht (m)",
        "Lac Brunel",
        "Depth of well (m)",
        "Rainfall (mm)",
        "Speed (m/s)",
        "Inflation (m-o-m)",
        "Date (MM/DD/YYYY)",
        "Advisory costs (M&A)",
        "(m) Leases",
        "Deaths per million",
        "Price per thousand units",
    ],
)
def test_what_only_looks_like_a_scale_is_none(text):
    assert label_units(text) == stated_units(text) == Units()
