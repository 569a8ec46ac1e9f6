import pytest


@pytest.mark.parametrize(
    ("question", "formula"),
    [
        ("Headroom is defined as cash / rent. What was it in 2024?", "cash / rent"),
        ("Define headroom as opex divided by cash; what was it?", "operating expenses / cash"),
        ("What was headroom, defined as cash less debtors, in 2024?", "cash - accounts receivable"),
        ("What was headroom (defined as sales over average equity)?", "revenue / average(equity)"),
        ("If headroom is calculated as the ratio of cash to rent, what was it?", "cash / rent"),
        ("With headroom defined as covers times price, what was it for Q3 2024?", "covers * price"),
        ("What is headroom if headroom = revenue - rent?", "revenue - rent"),
        (
            "What is Acme's headroom in 2024 if it is defined as the sum of rent, fuel and travel?",
            "rent + fuel + travel",
        ),
        (
            "Headroom is defined as cash plus goodwill, divided by the previous year's revenue.",
            "(cash + goodwill) / previous(revenue)",
        ),
        (
            "Define headroom as FY24 sales (in total) / average cash between FY23 and FY24.",
            "revenue / average(cash)",
        ),
    ],
)
def test_a_question_may_define_a_term_in_signs_or_words(glossary, question, formula):
    assert str(glossary.with_definitions(question)["headroom"].formulas[0]) == formula
    assert "headroom" not in glossary


@pytest.mark.parametrize(
    "question",
    [
        "What was revenue in 2024?",
        "How is EBITDA defined by the company?",
        "Which costs are defined as fixed?",
        "What were sales where region = North/East?",
        "Is goodwill calculated as per the policy over ten years?",
        "Growth is defined as 2024 sales less 2023 sales.",
    ],
)
def test_a_question_without_a_formula_changes_nothing(glossary, question):
    assert glossary.with_definitions(question) is glossary
