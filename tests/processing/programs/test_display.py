import pytest

T = [["$ thousands", "2024", "2023"], ["Sales", "1,234,567", "900,000"]]


@pytest.mark.parametrize(
    ("program", "scale", "question", "answer"),
    [
        ("r1c1", "thousand", "Sales? Answer in USD millions.", "1,234.57 million"),
        ("r1c1", "thousand", "Sales in billions, to one decimal place", "1.2 billion"),
        ("r1c1", "thousand", "Sales in thousands", "1,234,567 thousand"),
        ("divide r1c1 r1c2", "", "Ratio, to 3 dp", "1.372"),
        ("divide r1c1 r1c2", "percent", "To the nearest whole percent, in millions", "137%"),
        ("r0c1", "", "Which year, in thousands?", "2024"),
    ],
)
def test_an_asked_unit_or_rounding_changes_the_text_alone(run, program, scale, question, answer):
    asked, plain = run(program, T, scale, question), run(program, T, scale)
    assert asked["answer"] == answer
    assert (asked["value"], asked["scale"]) == (plain["value"], plain["scale"])
