import lxml.html
import pytest
from transformers import pipeline

from reghnt.demo import examples
from reghnt.demo.visit import Visit
from reghnt.registry import load_pipeline


def shown(html, query):
    return [" ".join(e.text_content().split()) for e in lxml.html.fromstring(html).xpath(query)]


def test_the_examples_are_answered_rightly():
    qa, visit = load_pipeline("reghnt-small"), Visit()
    expected = ["32.05%", "258.67 million", "support contracts", "East", "15 million"]
    for example, answer in zip(examples.WITH_TABLES, expected, strict=True):
        visit.try_example(qa, example)
        assert answer in visit.answers[-1].headline


def test_an_example_and_the_visitors_own_document_never_mix(qa):
    visit = Visit()
    visit.try_example(qa, examples.WITH_TABLES[0])
    assert "made-up example" in visit.show_reading()
    visit.own.paste("Rent was 12 <b>a month</b>.")
    visit.try_example(qa, examples.WITH_TABLES[0])
    assert visit.answers[-1].document.title == "Income statement"
    assert shown(visit.show_reading(), "//h3 | //p") == [
        "pasted text 0 tables, 1 paragraph",
        "Rent was 12 <b>a month</b>.",
    ]
    visit.ask(qa, "What was service revenue?")
    assert visit.answers[-1].document is None


@pytest.mark.parametrize(
    ("question", "text", "start"),
    [(" ", "Rent rose.", "The question is empty"), ("Why?", "", "There is nothing to ask about")],
)
def test_a_problem_is_said_in_words_and_the_earlier_answers_stay(qa, question, text, start):
    visit = Visit()
    visit.own.paste("Rent was 12.")
    visit.ask(qa, "First?")
    visit.ask(qa, "Second?")
    visit.own.paste(text)
    visit.ask(qa, question)
    assert shown(visit.show_answers(), "//*[@class='problem']")[0].startswith(start)
    assert shown(visit.show_answers(), "//article//h2") == ["Second?", "First?"]


def test_a_model_for_text_takes_a_tables_rows_as_sentences(make_ncbert, report):
    model, processor = make_ncbert()
    visit = Visit(reads_tables=False)
    visit.own.upload([str(report)])
    visit.ask(pipeline("numerical-qa", model=model, processor=processor, device="cpu"), "How much?")
    assert (visit.problem, len(visit.answers)) == ("", 1)
    assert "Consulting | 250 | 200 | 170" in [p.text for p in visit.own.document.paragraphs]


@pytest.mark.parametrize(("count", "folded"), [(8, 0), (9, 9)])
def test_a_long_list_of_tables_is_folded(count, folded):
    visit = Visit()
    visit.own.paste(
        "".join(f"# Site {n}\n\n|Item|2019|\n|-|-|\n|Rent|5|\n\n" for n in range(count))
    )
    assert len(shown(visit.show_reading(), "//details[not(@open)]//details")) == folded
    assert len(shown(visit.show_reading(), "//table")) == count
