import re

import lxml.html
import pandas as pd
import pytest

from processing_reghnt.errors import InputError
from processing_reghnt.readers.blocks import File, Prose
from processing_reghnt.tables.table import Box, Merge, Table
from reghnt.explanation import explain_all
from reghnt.explanation.explanation import render_page

SALES = (("", "2019", "2018"), ("Sales", "120", "100"), ("Costs", "70", "65"))
ORDERS = (
    ("Customer", "Town", "Amount"),
    ("Acme", "Leeds", "10"),
    ("Birch", "York", "20"),
    ("Cole", "Leeds", "45"),
    ("Dunn", "York", "7"),
)
DEBT = (("", "2019", "2018"), ("Loans", "30", "25"), ("Leases", "9", "8"))


def parse(explanation):
    return lxml.html.fromstring(explanation._repr_html_())


def texts_of(page, query):
    return [" ".join(part.text_content().split()) for part in page.xpath(query)]


def text_of(page, name):
    return " ".join(" ".join(part.text_content() for part in page.find_class(name)).split())


def marks(page, name):
    found = (mark for part in page.find_class(name) for mark in part.iter("mark"))
    return [f"{'+'.join(m.xpath('b/text()'))}:{m.findtext('span')}" for m in found]


def outline(step):
    if step.inputs:
        outcome = f"={step.outcome}" if step.outcome else ""
        return f"{step.label}({', '.join(map(outline, step.inputs))}){outcome}"
    return step.label + "".join(f"#{operand.number}" for operand in step.operands)


def test_it_holds_the_pipelines_answers(qa, sales, alike):
    explanation = qa.explain("What was the change in sales?", **sales)
    expected = qa(question="What was the change in sales?", **sales, top_k=4)
    assert [explanation.answer, *explanation.runners_up] == alike(expected)
    assert explanation.document.table.rows == SALES
    assert list(explanation.paragraphs) == sales["text"]


def test_a_document_and_a_glossary_reach_the_pipeline(qa, root, alike):
    path, questions = root / "examples" / "income.csv", ["What were sales?", "And costs?"]
    answers = [one.answer for one in explain_all(qa, questions, document=path)]
    assert answers == alike(qa(question=questions, document=path))
    with pytest.raises(InputError, match="glossary"):
        qa.explain("What were takings?", document=path, glossary={"takings": "revenue"})


def test_an_operand_has_one_number_and_colour_everywhere(dictate):
    page = parse(dictate("subtract r1c1 p0@9", table=SALES, text="Rent was 12 in 2019."))
    assert marks(page, "rg-tree") == marks(page, "rg-sources") == ["1:120", "2:12"]
    assert (marks(page, "rg-wide"), marks(page, "rg-text")) == (["1:120"], ["2:12"])
    colours = {(mark.findtext("b"), mark.get("class")) for mark in page.iter("mark")}
    assert colours == {("1", "rg-colour-0"), ("2", "rg-colour-1")}
    assert "= 108" in text_of(page, "rg-tree")


@pytest.mark.parametrize(
    ("program", "table", "expected"),
    [
        ("divide subtract r1c1 r1c2 100", SALES, "÷(−(120#1, 100#2)=20, 100)=0.2"),
        ("divide add r1c1 add r1c2 r2c1 avg", SALES, "÷(+(120#1, 100#2, 70#3)=290, 3)=96.67"),
        ("cagr r1c2 r1c1", SALES, "compound growth(100#1, 120#2, 1)=0.2"),
        ("not_less r2c1 r1c1", SALES, "≥(70#1, 120#2)=no"),
        ("argmax row r1c1", SALES, "argmax(Sales#1)"),
        ("median top column r1c2 3", ORDERS, "median(top(Amount#1, 3)=3 items)=20"),
        (
            "divide sum where column r1c2 r1c1 sum column r1c2",
            ORDERS,
            "÷(sum(where(Amount#1, Town is Leeds)=2 items)=55, sum(Amount#2)=82)=0.6707",
        ),
        ("items sum_by column r1c2 r0c1", ORDERS, "items(sum by(Amount#1, Town)=2 groups)"),
    ],
)
def test_the_tree_shows_each_step_and_tells_operands_from_constants(
    dictate, program, table, expected
):
    assert outline(dictate(program, table=table).working) == expected


def test_a_look_up_has_no_working_and_names_its_row_and_period(dictate):
    page = parse(dictate("r2c2", table=SALES))
    assert not page.find_class("rg-working")
    assert text_of(page, "rg-sources") == "From 165 Costs, 2018 row 2, column 2"


def test_a_metric_is_unfolded_to_the_cells_that_the_document_prints(dictate):
    question, glossary = "What was the markup in 2019?", {"markup": "sales / costs"}
    page = parse(dictate("d:markup:c1", question, table=SALES, glossary=glossary))
    assert marks(page, "rg-tree") == marks(page, "rg-wide") == ["1:120", "2:70"]


def test_a_filtered_range_marks_only_the_cells_that_were_used(dictate):
    page = parse(dictate("sum where column r1c2 r1c1", table=ORDERS))
    assert marks(page, "rg-wide") == ["1:10", "1:45"]
    assert "2 cells rows 1–3, column 2" in text_of(page, "rg-sources")


def test_a_subtotal_inside_a_range_is_not_marked(dictate):
    rows = "Item 2019|Pens 10|Ink 20|Subtotal 30|Desks 5|Lamps 7|Subtotal 12|Total 42"
    page = parse(dictate("sum column r1c1", table=[row.split() for row in rows.split("|")]))
    assert marks(page, "rg-wide") == ["1:10", "1:20", "1:5", "1:7"]


def test_a_breakdown_is_a_table_in_its_own_order(dictate):
    page = parse(dictate("items top column r1c2 2", scale="thousand", table=ORDERS))
    rows = texts_of(page, "//table[contains(@class, 'rg-answer')]/tr")
    assert rows == ["Cole 45 thousand", "Birch 20 thousand"]


def test_yes_or_no_comes_with_its_comparison_and_notes(dictate):
    page = parse(dictate("greater r1c1 r1c2", notes=["Sales are net."], table=SALES))
    assert (text_of(page, "rg-answer"), text_of(page, "rg-note")) == ("yes", "Sales are net.")
    assert "120 > 100" in text_of(page, "rg-working")


def test_a_data_frames_names_and_labels_are_marked(dictate):
    columns = pd.MultiIndex.from_tuples([("Europe", "2019"), ("Asia", "2019")])
    frame = pd.DataFrame([[120, 100], [70, 65]], ["Sales", "Costs"], columns)
    explanation = dictate("join r0c2 join r3c0 r3c2", table=frame)
    assert marks(parse(explanation), "rg-wide") == ["1:Asia", "2:Costs", "3:65"]
    places = [operand.place for operand in explanation.operands]
    assert places == ["header, column 1", "row 1, index", "row 1, column 1"]


def test_each_table_of_the_operands_is_shown_under_its_title_with_file_and_page(dictate):
    income = Table(SALES, source="a.pdf", index=0, page=3)
    debt = Table(DEBT, source="a.pdf", index=1, page=7)
    blocks = Prose("Results", 1), Prose("(in millions)"), income, Prose("Borrowings", 1), debt
    inputs = {"document": File("a.pdf", blocks), "glossary": {"burden": "loans / sales"}}
    page = parse(dictate("d:burden:c1", "What was the burden in 2019?", **inputs))
    titles = texts_of(page, "//*[@class='rg-table']/h3")
    assert titles == ["Borrowings a.pdf, page 7", "Results a.pdf, page 3"]
    assert texts_of(page, "//*[@class='rg-table']/p") == ["(in millions)"]
    assert marks(page, "rg-wide") == ["1:30", "2:120"]


def test_prose_is_not_shown_as_the_unit_of_a_table_that_states_its_own(dictate):
    table = Table((("Millions", "2019", "2018"), *SALES[1:]))
    blocks = Prose("Results", 1), table, Prose("Fuel is counted in thousands of gallons.")
    page = parse(dictate("r1c1", document=File("a.pdf", blocks)))
    assert texts_of(page, "//*[@class='rg-table']/p") == []


def test_on_a_saved_page_each_operand_links_to_its_own_table_or_text(dictate):
    answers = [dictate(p, table=SALES, text="Rent was 12.") for p in ("add r1c1 p0@9", "r2c2")]
    page = lxml.html.fromstring(render_page(answers))
    targets = [page.get_element_by_id(link[1:]) for link in page.xpath("//a/@href")]
    assert [target.xpath(".//mark/span/text()")[0] for target in targets] == ["120", "12", "65"]
    assert not parse(answers[0]).xpath("//@id | //@href")


def test_a_figure_is_on_its_own_page_where_a_table_runs_on(dictate):
    boxes = tuple((Box(page, 0, 0, 1, 1),) * 3 for page in (3, 3, 4))
    explanation = dictate("subtract r1c1 r2c1", table=Table(SALES, page=3, boxes=boxes))
    assert [operand.origin.page for operand in explanation.operands] == [3, 4]


def test_a_narrow_screen_gets_the_labels_and_the_marked_column_under_its_headers(dictate):
    table = Table((("", "Year", ""), *SALES), merges=(Merge(0, 1, 0, 2),))
    page = parse(dictate("r2c2", table=table))
    assert page.xpath("//td[@colspan=2]/text()") == ["Year"]
    assert text_of(page, "rg-narrow") == "02 0 Year 1 2018 2 Sales 1100 3 Costs 65"


def test_a_large_table_is_cut_to_the_evidence_and_its_headers(dictate):
    table = [["Store", *(f"Measure {c}" for c in range(20))]]
    table += [[f"Store {r}", *(str(r * 100 + c) for c in range(20))] for r in range(1, 100)]
    page = parse(dictate("r62c18", "What was Measure 17 of Store 62?", table=table))
    shown = text_of(page, "rg-wide")
    assert marks(page, "rg-wide") == ["1:6217"]
    assert all(part in shown for part in ("Store 62", "Measure 17", "36 rows not shown"))
    assert len(page.xpath("//td")) < 250
    assert re.match(r"Not read by the model: \d+ rows", text_of(page, "rg-omitted"))


def test_a_long_text_is_cut_to_the_evidence(dictate):
    filler = "Nothing happened. " * 100
    text = ["Sales rose.", f"{filler}Rent was 12 in all. {filler}"]
    page = parse(dictate(f"p1@{len(filler) + 9}", "What was rent?", text=text))
    shown = text_of(page, "rg-text")
    assert marks(page, "rg-text") == ["1:12"]
    assert shown.startswith("Text paragraph 2 … ")
    assert "Rent was" in shown
    assert len(shown) < 800


def test_overlapping_spans_share_their_words(dictate):
    page = parse(dictate("join span p0w0 p0w1 span p0w1 p0w2", text="New big stores."))
    assert marks(page, "rg-text") == ["1:New ", "1+2:big", "2: stores"]


def test_a_low_score_leads_with_no_answer_and_folds_the_guess_away(dictate):
    page = parse(dictate({"r1c1": 0.19}, notes=["There is no 2025."], table=SALES))
    assert texts_of(page, "//header/p") == ["No answer found", "There is no 2025."]
    assert texts_of(page, "//details[not(@open)]/summary") == [
        "Best guess, with a score of 0.19: 120"
    ]
    assert not page.xpath("//mark[not(ancestor::details)]")


def test_without_any_program_there_is_no_guess(dictate):
    assert text_of(parse(dictate({}, table=SALES)), "reghnt") == "What was it? No answer found"


def test_only_likely_runners_up_are_shown(dictate):
    page = parse(dictate({"r1c1": 0.45, "subtract r2c1 r2c2": 0.07, "r1c2": 0.004}, table=SALES))
    assert text_of(page, "rg-score") == "Score 0.45 unsure: check this answer"
    assert text_of(page, "rg-runners-up") == "Runners-up 0.07 5 70 - 65"


def test_the_saved_page_keeps_text_as_text_and_loads_nothing(dictate, tmp_path):
    text = '</title><img src="a.png"> & {{ one }} €'
    table = Table((("", text), (text, "1")), notes=(text,), source=text, sheet=text)
    path = tmp_path / "answer.html"
    programs = {"r1c0": 0.6, "sum row r1c1": 0.3}
    dictate(programs, f"{text}\ud800", notes=[text], table=table).save(path)
    html = path.read_text(encoding="utf-8")
    page = lxml.html.fromstring(html)
    assert text_of(page, "rg-answer") == text
    assert not page.xpath("//script | //link | //*[@src] | //@href[not(starts-with(., '#'))]")
    assert not any(sign in html for sign in ("url(", "@import", "://"))


def test_a_page_that_cannot_be_written_is_named(dictate, tmp_path):
    with pytest.raises(InputError, match=r"answer\.html: the page cannot be written"):
        dictate("r1c1", table=SALES).save(tmp_path / "absent" / "answer.html")


def test_the_manuals_example_runs(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (root / "docs" / "demo.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], {})
    assert marks(lxml.html.parse("answer.html").getroot(), "rg-wide") == ["1:120", "2:100"]
