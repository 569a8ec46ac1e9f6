import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from processing_reghnt.errors import InputError
from processing_reghnt.graphs.graph import NodeType
from processing_reghnt.graphs.links import find_links
from processing_reghnt.graphs.relations import Relation, draw_edges
from processing_reghnt.processor import RegHNTProcessor
from processing_reghnt.programs.executor import execute
from processing_reghnt.programs.operators import Operator
from processing_reghnt.programs.program import apply
from processing_reghnt.request import Request, read_question
from processing_reghnt.text.scales import Scale


def test_a_question_of_600_words_is_refused_with_the_limit():
    with pytest.raises(InputError, match="limit is 300 words"):
        read_question("why " * 600)


@pytest.mark.parametrize("question", ["", "  ?", None, 5])
def test_what_is_no_question_is_refused(question):
    with pytest.raises(InputError, match="question"):
        read_question(question)


@pytest.mark.parametrize("table", [None, [], [[]], [["", "n/a"]]])
def test_no_table_and_no_text_is_refused(graph_of, table):
    with pytest.raises(ValueError, match="no table and no text"):
        graph_of(table=table, text=" ")


def test_a_document_is_analysed_once_and_afresh_when_it_changes(tiny_tokenizer):
    processor, table = RegHNTProcessor(tiny_tokenizer), [["", "2019"], ["Sales", "120"]]
    first = processor.read(Request("", table))
    assert processor.read(Request("", [list(row) for row in table])) is first
    table[1][1] = "130"
    assert processor.read(Request("", table)).exhibits[0].structure.number((1, 1)).value == 130


CELLS = [
    "",
    "",
    "—",
    "2019",
    "2018 (1)",
    "12",
    "0",
    "(5)%",
    "Total",
    "  Sales",
    "$m",
    "Q1 2019",
    "$",
]


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    st.lists(st.lists(st.sampled_from(CELLS) | st.text(max_size=6), max_size=5), max_size=7),
    st.sampled_from([4, 256]),
)
def test_any_grid_gives_a_graph_whose_ranges_run(graph_of, rows, cells):
    graph = graph_of("Total sales in 2019 above 5?", rows, "Some text.", cells=cells)
    assert draw_edges(graph, list(Relation)).ids.shape == (len(graph.nodes),) * 2
    assert find_links(graph).values.max() <= 1 + 1e-6
    for node in graph.cells:
        if node.type is NodeType.CELL and node.number:
            for line in (Operator.ROW, Operator.COLUMN):
                for operator in (
                    *map(Operator, ("sum", "mean", "median", "min", "max", "argmin", "argmax")),
                ):
                    program = apply(operator, apply(line, node))
                    assert execute(program, Scale.NONE, graph).evidence
