import pytest

from processing_reghnt.answers import to_answer
from processing_reghnt.executor import execute
from processing_reghnt.gold.notation import read_program
from processing_reghnt.graph import build_graph
from processing_reghnt.request import read_documents, read_question
from processing_reghnt.scales import Scale
from processing_reghnt.selection import Budget, choose_document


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
