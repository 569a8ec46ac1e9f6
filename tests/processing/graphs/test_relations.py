import numpy as np
import pytest

from processing_reghnt.graphs.graph import NodeType
from processing_reghnt.graphs.relations import SELF, UNRELATED, Relation, draw_edges, edge_id

TABLE_7 = list(Relation)[:15]
TABLE = [
    ["", "Actual", "Plan"],
    ["", "2019", "2020"],
    ["Net sales", "120", "130"],
    ["Staff costs", "70", "75"],
]
TEXT = "Staff costs rose sharply. Overall sales were good."
QUESTION = "Did net sales cover costs?"


@pytest.fixture(scope="module")
def graph(graph_of):
    return graph_of(QUESTION, TABLE, TEXT)


def find(graph, name):
    type_, text = name.split(":")
    return next(n.index for n in graph.nodes if n.type == type_ and n.text.startswith(text))


@pytest.mark.parametrize(
    ("x", "y", "relation"),
    [
        ("row_header:Net sales", "cell:130", "row_contains"),
        ("column_header:Plan", "cell:75", "column_contains"),
        ("time:2019", "cell:70", "time_contains"),
        ("sentence:Staff", "text_word:sharply", "sentence_contains"),
        ("question_word:net", "question_word:sales", "next_question_word"),
        ("text_word:rose", "text_word:sharply", "next_text_word"),
        ("cell:120", "cell:130", "same_row"),
        ("cell:120", "cell:70", "same_column"),
        ("question_word:costs", "row_header:Staff costs", "question_partial_match"),
        ("question_word:sales", "row_header:Net sales", "question_exact_match"),
        ("sentence:Staff", "question_word:costs", "sentence_contains_question_word"),
        ("sentence:Staff", "row_header:Staff costs", "sentence_contains_header"),
        ("text_word:sales", "row_header:Net sales", "text_partial_match"),
        ("text_word:Staff", "row_header:Staff costs", "text_exact_match"),
        ("text_word:costs", "question_word:costs", "same_word"),
    ],
)
def test_each_relation_of_table_7_and_its_inverse_stand_where_they_should(graph, x, y, relation):
    ids, x, y = draw_edges(graph, TABLE_7).ids, find(graph, x), find(graph, y)
    assert ids[y, x] == edge_id(TABLE_7, relation)
    assert ids[x, y] == edge_id(TABLE_7, relation, inverse=True)


@pytest.mark.parametrize(
    ("x", "y"),
    [
        ("row_header:Net sales", "cell:70"),
        ("time:2019", "cell:130"),
        ("cell:120", "cell:75"),
        ("text_word:sharply", "text_word:Overall"),
        ("sentence:Overall", "text_word:rose"),
        ("sentence:Overall", "row_header:Net sales"),
        ("question_word:cover", "row_header:Net sales"),
    ],
)
def test_no_relation_of_table_7_stands_elsewhere(graph, x, y):
    assert draw_edges(graph, TABLE_7).ids[find(graph, x), find(graph, y)] == UNRELATED


def test_a_year_down_the_side_contains_its_row(graph_of):
    graph = graph_of(table=[["Year", "Sales"], ["2019", "120"]])
    found = draw_edges(graph, TABLE_7).ids[find(graph, "cell:120"), find(graph, "time:2019")]
    assert found == edge_id(TABLE_7, "time_contains")


def test_the_graph_has_the_papers_seven_node_types(graph):
    assert {node.type for node in graph.nodes} >= set(list(NodeType)[:7])


def test_every_edge_has_its_inverse(graph):
    ids = draw_edges(graph, list(Relation)).ids
    assert (np.diag(ids) == SELF).all()
    assert (np.where(ids > SELF, ids ^ 1, ids) == ids.T).all()


def test_a_relation_that_a_checkpoint_does_not_list_is_not_drawn(graph):
    assert set(np.unique(draw_edges(graph, []).ids)) == {UNRELATED, SELF}
