import pytest

from processing_reghnt.documents.glossary import Glossary
from processing_reghnt.graphs.graph import build_graph
from processing_reghnt.graphs.names import Names, find_names
from processing_reghnt.graphs.ranking import rank_by_words
from processing_reghnt.graphs.selection import Budget
from processing_reghnt.programs.answers import Candidate, to_answer
from processing_reghnt.programs.executor import execute
from processing_reghnt.programs.gold.notation import read_programs
from processing_reghnt.readers import as_paragraphs, as_table
from processing_reghnt.request import analyse, as_sources, read_question
from processing_reghnt.text.scales import Scale


@pytest.fixture(scope="session")
def graph_of():
    glossary = Glossary.load()

    def build(question="What was it?", table=None, text=None, cells=256, words=128, naming=False):
        passage = read_question(question)
        document = analyse(as_sources(as_table(table)), as_paragraphs(text), False)
        names = find_names(passage, document, glossary) if naming else Names()
        ranking = rank_by_words(document, passage, names)
        return build_graph(document, passage, names, ranking, Budget(cells, words))

    return build


@pytest.fixture(scope="session")
def run(graph_of):
    """The answer dict of a program written in prefix notation."""

    def answer(program, table, scale="", question="What was it?"):
        graph = graph_of(question, table, naming=True)
        [program] = read_programs(program, graph)
        return to_answer(Candidate(graph, execute(program, Scale(scale), graph), 1.0))

    return answer
