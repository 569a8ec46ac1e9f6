import pytest

from processing_reghnt.graphs.graph import build_graph
from processing_reghnt.graphs.selection import Budget, choose_document
from processing_reghnt.programs.answers import to_answer
from processing_reghnt.programs.executor import execute
from processing_reghnt.programs.gold.notation import read_program
from processing_reghnt.request import read_documents, read_question
from processing_reghnt.text.scales import Scale


@pytest.fixture(scope="session")
def graph_of():
    def build(question="What was it?", table=None, text=None, cells=256, words=128):
        passage = read_question(question)
        document = choose_document(read_documents(table, text), passage)
        return build_graph(document, passage, Budget(cells, words))

    return build


@pytest.fixture(scope="session")
def run(graph_of):
    """The answer dict of a program written in prefix notation."""

    def answer(program, table, scale="", question="What was it?"):
        graph = graph_of(question, table)
        result = execute(
            read_program(program, graph), Scale(scale), graph.document, graph.query.terms
        )
        return to_answer(result, 1.0, graph)

    return answer
