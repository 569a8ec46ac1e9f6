import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from processing_reghnt.documents.glossary import Constant, Operation, Term
from processing_reghnt.documents.glossary.formulas import parse_formula
from processing_reghnt.errors import InputError

A, B, C = Term("a"), Term("b"), Term("c")


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("a - b - c", Operation("-", (Operation("-", (A, B)), C))),
        ("a + b * c", Operation("+", (A, Operation("*", (B, C))))),
        ("(a + b) ÷ c", Operation("/", (Operation("+", (A, B)), C))),
        ("-a * b", Operation("*", (Operation("neg", (A,)), B))),
        (
            "ABS(a) / average(b)",
            Operation("/", (Operation("abs", (A,)), Operation("average", (B,)))),
        ),
        ("1,000 * 20%", Operation("*", (Constant(1000), Constant(0.2)))),
        ("long-term debt", Term("long-term debt")),
        ("average price", Term("average price")),
        ('"Sales (UK)"', Term("Sales (UK)")),
    ],
)
def test_a_formula_is_read_with_the_usual_precedence(text, tree):
    assert parse_formula(text) == tree


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a +", "missing at its end"),
        ("a ** b", r"missing before '\*'"),
        ("(a + b", "not closed"),
        ("a + b)", r"expected before '\)'"),
        ("sqrt(a)", "'sqrt' is not one of the functions"),
        ("a ^ 2", r"'\^' is not allowed"),
        ("a / 0", "divides by zero"),
        ("(" * 5000 + "a", "more than 200"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_formula_says_what_is_wrong(text, message):
    with pytest.raises(InputError, match=message):
        parse_formula(text)


FORMULAS = st.recursive(
    st.sampled_from([A, Term("R&D"), Term("Sales (UK)"), Constant(365), Constant(0.00002)]),
    lambda parts: (
        st.builds(Operation, st.sampled_from("+-*/"), st.tuples(parts, parts))
        | st.builds(Operation, st.sampled_from(["neg", "abs", "previous"]), st.tuples(parts))
    ),
    max_leaves=10,
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(FORMULAS)
def test_a_written_formula_reads_back_as_itself(formula):
    assert parse_formula(str(formula)) == formula
