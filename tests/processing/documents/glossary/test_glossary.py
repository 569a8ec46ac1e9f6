from graphlib import TopologicalSorter

import pytest

from processing_reghnt.documents.glossary import Kind
from processing_reghnt.documents.glossary.formulas import terms_of
from processing_reghnt.text.passage import Passage


def test_formulas_use_only_entries_and_never_lead_back_to_themselves(glossary):
    uses = {
        name: {term for formula in entry.formulas for term in terms_of(formula)}
        for name, entry in glossary.items()
    }
    assert set(TopologicalSorter(uses).static_order()) == set(glossary)


def test_every_name_means_its_own_entry(glossary):
    for entry in glossary.values():
        for name in entry.names:
            assert glossary[name] is entry, name
            assert glossary.read_label(name)[0] == (entry, 1.0), name


def test_an_entry_says_how_it_is_worked_out_and_shown(glossary):
    margin = glossary["gross margin"]
    assert (str(margin.formulas[0]), margin.kind) == ("gross profit / revenue", Kind.PERCENT)
    assert glossary["capex"].is_cost
    assert not glossary["revenue"].is_cost
    assert "weather" not in glossary


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ("opex 2024", {"opex": "operating expenses"}),
        ("What was the cost of sales?", {"cost of sales": "cost of sales"}),
        (
            "Sales less deferred revenues",
            {"Sales": "revenue", "deferred revenues": "deferred revenue"},
        ),
        (
            "R & D, SG&A",
            {"R & D": "research and development", "SG&A": "selling, general and administrative"},
        ),
        ("free cashflow in FY24", {"free cashflow": "free cash flow"}),
        ("the debt-to-equity ratio", {"debt-to-equity ratio": "debt to equity"}),
        ("debt and equity", {"debt": "total debt", "equity": "equity"}),
        ("stock turnover", {"stock turnover": "inventory turnover"}),
        ("the change in inventories", {"inventories": "inventory"}),
        ("total cost of sales", {"cost of sales": "cost of sales"}),
        ("gros margin and reveune", {"gros margin": "gross margin", "reveune": "revenue"}),
        ("slaes in Wales", {"slaes": "revenue"}),
        ("non-cash and stock-based items", {}),
        ("What was received in the past, divided by the market?", {}),
        ("", {}),
    ],
)
def test_a_question_names_the_longest_entries(glossary, question, named):
    passage = Passage.whole(question)
    words = passage.words
    found = {
        question[words[mention.first_word].start : words[mention.last_word].end]: mention.entry.name
        for mention in glossary.mentions(passage)
    }
    assert found == named


def test_a_word_of_several_meanings_or_with_a_slip_is_less_close(glossary):
    mentions = glossary.mentions(Passage.whole("margin, revenu and rent"))
    assert [(mention.entry.name, mention.closeness) for mention in mentions] == [
        ("gross margin", 0.7),
        ("net margin", 0.7),
        ("revenue", 0.9),
        ("rent", 1.0),
    ]
