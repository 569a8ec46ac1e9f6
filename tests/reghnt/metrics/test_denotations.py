import pytest

from reghnt.metrics.denotations import has_denotation


def quoted(*spans):
    return {"type": "span", "answer": ", ".join(spans), "spans": spans, "value": None, "scale": ""}


def worked_out(value, scale=""):
    return {"type": "arithmetic", "answer": str(value), "spans": [], "value": value, "scale": scale}


@pytest.mark.parametrize(
    ("answer", "wanted", "scale", "is_right"),
    [
        (quoted("Oban", "North  Pier"), ["north pier", "oban"], "", True),
        (quoted("Oban"), ["north pier", "oban"], "", False),
        (quoted("$(1,200.0)"), ["-1200"], "", True),
        (quoted() | {"type": "boolean", "answer": "yes"}, ["Yes"], "", True),
        (worked_out(3.141, "million"), ["3.14"], "", True),
        (worked_out(3.15), ["3.14"], "", False),
        (worked_out(25.0, "percent"), ["25"], "percent", True),
        (worked_out(0.25), ["25"], "percent", True),
        (worked_out(25.0), ["25"], "percent", False),
    ],
)
def test_values_are_compared_whatever_their_scale_case_or_order(answer, wanted, scale, is_right):
    assert has_denotation(answer, {"answer": wanted, "scale": scale}) is is_right
