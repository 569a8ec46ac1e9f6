import re
from itertools import islice

import pytest

from processing_reghnt.documents.glossary import Glossary
from processing_reghnt.errors import InputError
from processing_reghnt.graphs.graph import build_graph
from processing_reghnt.graphs.names import find_names
from processing_reghnt.graphs.ranking import Ranking
from processing_reghnt.graphs.selection import Budget
from processing_reghnt.programs.executor import execute
from processing_reghnt.programs.gold.notation import read_programs
from processing_reghnt.request import read_document, read_question
from processing_reghnt.text.scales import Scale
from reghnt.generation.filings import Library, filing_questions
from reghnt.generation.filings.tags import read_tagged


@pytest.fixture(scope="module")
def library(filings):
    return Library(filings)


@pytest.fixture(scope="module")
def asked(library):
    return list(islice(filing_questions(library, 1), 150))


def test_a_tagged_filing_is_read_as_it_would_be_without_its_tags(filings):
    path = filings / "alder-10-k.html"
    tagged, plain = read_tagged(path).document, read_document(path)
    assert [e.table.rows for e in tagged.exhibits] == [e.table.rows for e in plain.exhibits]
    assert [p.text for p in tagged.paragraphs] == [p.text for p in plain.paragraphs]


def test_each_tag_is_traced_to_the_cell_or_word_that_prints_it(filings):
    facts = read_tagged(filings / "alder-10-k.html").facts
    assert all(abs(place.value) == abs(fact.value) for fact, place in facts)
    [(fact, place)] = [pair for pair in facts if pair[0].concept == "AdvertisingExpense"]
    assert (fact.when.year, fact.when.months, fact.scale) == (2024, 12, "million")
    assert place.paragraph[place.offset :].startswith("37 million")


def test_a_name_goes_to_the_balance_and_not_to_its_movement(library, filings):
    wholes = library[filings / "alder-10-k.html"].wholes
    assert "inventories" in wholes["InventoryNet"].names
    assert "inventories" not in wholes["IncreaseDecreaseInInventories"].names


def test_every_place_of_a_figure_is_right_and_the_statement_comes_first(library, filings):
    revenue = library[filings / "alder-10-k.html"].known["revenue"]
    places = revenue.readings[max(revenue.readings)].places
    assert [place.exhibit.title for place in places] == [
        "Statements of Income",
        "Revenue by region",
    ]


def test_programs_give_the_answers_that_the_tags_do(asked):
    glossary, run = Glossary.load(), 0
    for example in (e for e in asked if e["answer_type"] in ("span", "arithmetic")):
        document, question = example["document"], read_question(example["question"])
        leaf = next(token for token in example["program"].split() if token[-1].isdigit())
        best = document.exhibits[int(leaf[1]) if leaf[0] == "t" else 0]
        names = find_names(question, document, glossary)
        ranking = Ranking({best: [0.0] * len(best.structure.data_rows)})
        graph = build_graph(document, question, names, ranking, Budget(256, 128))
        for program in read_programs(example["program"], graph)[:1]:
            result, run = execute(program, Scale(example["scale"]), graph), run + 1
            assert result.value == pytest.approx(float(example["answer"][0]), abs=0.01), example
    assert run > 80


def test_about_a_third_of_the_questions_are_briefs_of_several_sentences(asked):
    briefs = [e for e in asked if len(re.findall(r"\w\w[.?] \w", e["question"])) > 1]
    assert 25 < len(briefs) < 70


def test_some_questions_have_no_answer(asked):
    unanswered = [example for example in asked if example["answer_type"] == "none"]
    assert 5 < len(unanswered) < 35
    assert not any("program" in example for example in unanswered)


def test_a_seed_decides_the_questions(library, asked):
    again = islice(filing_questions(library, 1), 30)
    assert [e["question"] for e in again] == [e["question"] for e in asked[:30]]


def test_held_out_questions_are_on_another_company(library, asked):
    held_out = next(filing_questions(library, 1, held_out=True))
    assert held_out["document"] not in {example["document"] for example in asked}


def test_a_folder_without_tagged_filings_is_refused(tmp_path):
    with pytest.raises(InputError, match="holds no filing"):
        Library(tmp_path)
    (tmp_path / "plain.html").write_text("<p>No tags here.</p>")
    with pytest.raises(InputError, match=r"plain\.html: it has no inline XBRL tag"):
        next(filing_questions(tmp_path, 0))
