import pytest

ROWS = [["Sales", "4.5", "3"], ["Earnings per share", "12.5", "10"], ["Margin (%)", "20", "18"]]


def table(corner=""):
    return [[corner, "2024", "2023"], *ROWS]


@pytest.mark.parametrize(
    ("corner", "value", "scale", "text"),
    [
        ("Rs in crore", 45, "million", "4.5 crore"),
        ("(₹ Cr)", 45, "million", "4.5 crore"),
        ("Rs. lakhs", 450, "thousand", "4.5 lakh"),
        ("₹ lakh crore", 4500, "billion", "4.5 lakh crore"),
        ("In trillions", 4500, "billion", "4.5 trillion"),
        ("$tn", 4500, "billion", "4.5 trillion"),
        ("Cr", 4.5, "", "4.5"),
    ],
)
def test_a_figure_is_restated_in_the_scale_below_its_multiple(run, corner, value, scale, text):
    answer = run("r1c1", table(corner))
    assert (answer["value"], answer["scale"], answer["answer"]) == (value, scale, text)


def test_calculations_use_the_restated_figures(run):
    assert run("subtract r1c1 r1c2", table("Rs in crore"), "million")["answer"] == "15 million"
    assert run("sum row r1c1", table("Rs in crore"), "million")["value"] == 75


@pytest.mark.parametrize(
    ("cells", "text"),
    [(["$1.4 trillion", "$1.1 trillion"], "300 billion"), (["4.5 crore", "80 lakh"], "37 million")],
)
@pytest.mark.parametrize("guess", ["", "thousand", "billion"])
def test_a_difference_of_restated_figures_has_their_scale(run, cells, text, guess):
    rows = [["", "2024", "2023"], ["Assets", *cells]]
    assert run("subtract r1c1 r1c2", rows, guess)["answer"] == text


def figures(graph):
    return [node.number.value for node in graph.nodes if node.number and node.unit is not None]


def test_rates_and_amounts_per_share_are_left_alone(graph_of):
    graph = graph_of(table=table(), text="All amounts are in crores of rupees.")
    assert figures(graph) == [45, 30, 12.5, 10, 20, 18]


def test_the_nearest_statement_of_the_unit_decides(graph_of):
    rows = [["(Rs in crore)", "2024"], ["Sales", "4.5"], ["Exports ($ million)", "7"]]
    assert figures(graph_of(table=rows)) == [45, 7]


def test_an_amount_in_the_text_is_not_the_unit_of_the_table(graph_of):
    graph = graph_of(table=table()[:2], text="(In millions, after a grant of Rs 3 crore.)")
    assert figures(graph)[:2] == [4.5, 3]


def test_a_ratio_to_an_average_of_restated_figures_has_no_scale(run):
    assert run("divide r1c1 divide add r1c1 r1c2 avg", table("Rs in crore"))["answer"] == "1.2"
