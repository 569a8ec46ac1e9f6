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
        ("The board asked about headroom (cash less rent) in 2024. What was it?", "cash - rent"),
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
        ("Headroom is cash less total inventories. What was it?", "cash - inventory"),
        ("Headroom, which is cash over rent, must stay high. What was it?", "cash / rent"),
        (
            "What was headroom? Subtract rent from cash and divide by sales.",
            "(cash - rent) / revenue",
        ),
        ("Headroom is spare cash (cash less rent) divided by sales.", "(cash - rent) / revenue"),
        ("Headroom is 1 - rent / cash.", "1 - rent / cash"),
        ("Gearing is sales / headroom, where headroom is cash less rent.", "cash - rent"),
        ("By headroom I mean cash plus goodwill over rent.", "(cash + goodwill) / rent"),
        ("Work out headroom for 2024, i.e. cash ÷ rent, to two decimals.", "cash / rent"),
        ("I need Acme's headroom at May 31, 2024. The formula is cash / rent.", "cash / rent"),
        ("Divide cash by rent to get the headroom. What was it in 2024?", "cash / rent"),
        ("What was gearing in 2024, where headroom is cash less rent?", "cash - rent"),
        (
            "What was headroom in 2024? Use net income (from the income statement) over the mean "
            "of opening and closing equity.",
            "net income / average(equity)",
        ),
        (
            "Headroom is calculated by dividing cash by sales and multiplying by 365.",
            "cash / revenue * 365",
        ),
        (
            "Headroom: the sum of cash and cash equivalents and goodwill, both at year end.",
            "cash + goodwill",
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
        "What is revenue divided by total assets in 2024?",
        "Revenue is growing over the period. What was it in 2024?",
        "Which month's rent is over 500?",
        "Growth is defined as 2024 sales less 2023 sales.",
    ],
)
def test_a_question_without_a_formula_changes_nothing(glossary, question):
    assert glossary.with_definitions(question) is glossary


def test_a_quotient_is_shown_as_the_question_wishes(glossary):
    question = "Headroom is cash / rent. What was it in 2024?"
    assert glossary.with_definitions(question)["headroom"].kind == "ratio"
    assert glossary.with_definitions(f"{question} Answer in percent.")["headroom"].kind == "percent"
