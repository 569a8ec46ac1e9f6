import numpy as np
import pytest

from processing_reghnt.graphs.links import LINK_FEATURES, find_links

T = [["", "2019", "2018"], ["Sales", "120", "100"], ["Costs", "70", "65"]]


def having(links, name):
    return [node.text for node in links.graph.cells if links.get(node, name)]


def test_cells_are_linked_by_their_row_and_year(graph_of):
    links = find_links(graph_of("What was the change in sales in 2019?", T))
    assert having(links, "row.best") == ["Sales", "120", "100"]
    assert having(links, "year.asked") == ["2019", "120", "70"]
    assert having(links, "year.before_asked") == ["2018", "100", "65"]


def test_a_header_learns_how_its_figure_in_the_asked_row_ranks(graph_of):
    links = find_links(graph_of("When were costs below 68?", T))
    assert having(links, "line.below") == ["2018"]


def test_features_lie_between_0_and_1_and_are_picked_by_name(graph_of):
    links = find_links(graph_of("Why did sales rise?", T, "Sales rose by $20 million (20%)."))
    assert links.values.min() >= 0 and links.values.max() <= 1 + 1e-6
    picked = links.to_array([LINK_FEATURES[9], LINK_FEATURES[2]])
    np.testing.assert_allclose(picked, links.values[:, [9, 2]], atol=1e-3)


@pytest.mark.parametrize(
    "sentence",
    [
        "Rent was $5 million and $4 million in 2019 and 2018, respectively.",
        "In 2018 and 2019 rent was $4 million and $5 million.",
        "Rent was $5 million in 2019, against $4 million on June 30, 2018.",
        "In 2018 rent was $4 million, and in 2019 it was $5 million.",
        "Rent was $5 million (2018: $4 million).",
    ],
)
def test_an_amount_in_a_sentence_gets_its_year(graph_of, sentence):
    links = find_links(graph_of("What was rent in 2018?", text=sentence))
    assert [node.text for node in links.graph.nodes if links.get(node, "row_year.asked")] == ["$4"]
