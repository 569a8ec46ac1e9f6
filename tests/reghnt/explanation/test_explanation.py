import re

import lxml.html
import pandas as pd
import pytest

from processing_reghnt.errors import InputError
from processing_reghnt.readers.blocks import File
from processing_reghnt.tables.table import Merge, Table
from reghnt.explanation import explain
from reghnt.explanation.tree import build_tree

SALES = [["", "2019", "2018"], ["Sales", "120", "100"], ["Costs", "70", "65"]]


def answer(*evidence, **fields):
    blank = {"answer": "20", "type": "arithmetic", "scale": "", "expression": None, "score": 0.9}
    omitted = {"rows": 0, "columns": 0, "sentences": 0}
    return blank | {"evidence": list(evidence), "omitted": omitted} | fields


def cell(text, row, column, *last):
    ends = dict(zip(("last_row", "last_column"), last, strict=False))
    return {"text": text, "row": row, "column": column, **ends}


def words(paragraphs, index, text):
    start = paragraphs[index].index(text)
    return {"text": text, "paragraph": index, "start": start, "end": start + len(text)}


def given(*answers, question="Why?", **document):
    """The explanation of answers that the test dictates, the best first."""
    return explain(lambda **_: [answers], question, **document)


def parse(explanation):
    return lxml.html.fromstring(explanation._repr_html_())


def text_of(page, name):
    return " ".join(" ".join(part.text_content() for part in page.find_class(name)).split())


def marks(page, name):
    found = (mark for part in page.find_class(name) for mark in part.iter("mark"))
    return [f"{'+'.join(m.xpath('b/text()'))}:{m.findtext('span')}" for m in found]


def outline(step):
    if step.inputs:
        return f"{step.label}({' '.join(map(outline, step.inputs))})"
    return f"{step.label}#{step.operand.number}" if step.operand else step.label


def test_it_holds_the_pipelines_answers(qa, sales, alike):
    explanation = explain(qa, "What was the change in sales?", **sales)
    expected = qa(question="What was the change in sales?", **sales, top_k=4)
    assert [explanation.answer, *explanation.runners_up] == alike(expected)


def test_an_operand_has_one_number_and_colour_everywhere():
    text = ["Rent was 12 in 2019."]
    found = answer(cell("120", 1, 1), words(text, 0, "12"), expression="120 - 12")
    page = parse(given(found, table=SALES, text=text))
    assert marks(page, "rg-tree") == marks(page, "rg-sources") == ["1:120", "2:12"]
    assert (marks(page, "rg-table"), marks(page, "rg-text")) == (["1:120"], ["2:12"])
    colours = {(mark.findtext("b"), mark.get("class")) for mark in page.iter("mark")}
    assert colours == {("1", "rg-colour-0"), ("2", "rg-colour-1")}
    assert "= 108" in text_of(page, "rg-tree")


@pytest.mark.parametrize(
    ("expression", "scale", "texts", "expected"),
    [
        ("(120 - 100) / 100 * 100", "percent", "120 100", "×(÷(−(120#1 100#2) 100#2) 100)"),
        ("70 - 70", "", "70 70", "−(70#1 70#2)"),
        ("(3 + 4 + 5) / 3", "", "3 4 5", "÷(+(3#1 4#2 5#3) 3)"),
        ("1200 - (-70)", "", "$1,200 (70)", "−(1200#1 −70#2)"),
        ("-70 + 0", "", "70 —", "+(−(70#1) 0#2)"),
        ("1.2 * 1000 - 5", "million", "$1.2 5", "−(×(1.2#1 1000) 5#2)"),
        ("100 - 3", "", "3", "−(100 3#1)"),
        ("7 - 3", "", "seven 3", "−(7#1 3#2)"),
    ],
)
def test_the_tree_tells_operands_from_constants(expression, scale, texts, expected):
    paragraphs = texts.split()
    evidence = (words(paragraphs, index, text) for index, text in enumerate(paragraphs))
    explanation = given(answer(*evidence, expression=expression, scale=scale), text=paragraphs)
    assert outline(build_tree(explanation.answer, explanation.operands)) == expected


def test_a_range_may_have_any_name():
    name = "Sales (net) > 1) * ("
    evidence = cell("2019", 0, 1), cell(name, 1, 1, 1, 2)
    found = answer(*evidence, type="count", expression=f"count({name} > 110)")
    explanation = given(found, table=[SALES[0], [name, "120", "100"]])
    assert outline(build_tree(found, explanation.operands)) == f"count(>({name}#1 110))"


def test_an_expression_of_unknown_form_is_shown_without_a_tree():
    page = parse(given(answer(expression="2 ^^ 3"), table=SALES))
    assert (text_of(page, "rg-working"), page.find_class("rg-tree")) == ("Working 2 ^^ 3", [])


def test_a_subtotal_inside_a_range_is_not_marked():
    rows = "Item 2019|Pens 10|Ink 20|Subtotal 30|Desks 5|Lamps 7|Subtotal 12|Total 42"
    found = answer(cell("2019", 1, 1, 5, 1), expression="sum(2019)")
    page = parse(given(found, table=[row.split() for row in rows.split("|")]))
    assert marks(page, "rg-table") == ["1:10", "1:20", "1:5", "1:7"]
    assert "rows 1–5, column 1, 4 figures" in text_of(page, "rg-sources")


def test_a_data_frames_names_and_labels_are_marked():
    columns = pd.MultiIndex.from_tuples([("Europe", "2019"), ("Asia", "2019")])
    frame = pd.DataFrame([[120, 100], [70, 65]], ["Sales", "Costs"], columns)
    found = answer(cell("Asia", None, 1), cell("Costs", 1, None), cell("65", 1, 1))
    explanation = given(found, table=frame)
    assert marks(parse(explanation), "rg-table") == ["1:Asia", "2:Costs", "3:65"]
    places = [operand.place for operand in explanation.operands]
    assert places == ["header, column 1", "row 1, index", "row 1, column 1"]


def test_of_several_tables_the_one_asked_is_shown_with_its_caption():
    rows, notes = tuple(map(tuple, SALES)), ("Rent was 12.",)
    first = Table((("", "2019"), ("Staff", "8")), source="a.xlsx", sheet="People", index=0)
    second = Table(rows, notes=notes, source="a.xlsx", sheet="Income", index=2)
    caption = words(["", *notes], 1, "12")
    found = answer(cell("120", 1, 1), caption, table={"index": 2, "sheet": "Income"})
    page = parse(given(found, table=File("a.xlsx", (first, second)), text="Sales rose."))
    assert text_of(page, "rg-table").startswith("Table a.xlsx, sheet Income")
    assert (marks(page, "rg-table"), marks(page, "rg-text")) == (["1:120"], ["2:12"])


def test_a_merged_header_spans_its_columns():
    table = Table((("", "Year", ""), *map(tuple, SALES)), merges=(Merge(0, 1, 0, 2),))
    assert parse(given(answer(), table=table)).xpath("//td[@colspan=2]/text()") == ["Year"]


def test_a_large_table_is_cut_to_the_evidence_and_its_headers():
    table = [["Store", *(f"Measure {c}" for c in range(30))]]
    table += [[f"Store {r}", *(str(r * 100 + c) for c in range(30))] for r in range(1, 500)]
    omitted = {"rows": 480, "columns": 1, "sentences": 0}
    page = parse(given(answer(cell("31225", 312, 26), omitted=omitted), table=table))
    shown = text_of(page, "rg-table")
    assert marks(page, "rg-table") == ["1:31225"]
    assert all(part in shown for part in ("Store 312", "Measure 25", "186 rows not shown"))
    assert len(page.xpath("//td")) < 200
    assert text_of(page, "rg-omitted") == "Not read by the model: 480 rows, 1 column."


def test_a_long_text_is_cut_to_the_evidence():
    filler = "Nothing happened. " * 500
    text = [filler] * 20 + [f"{filler}Rent was 12 in all. {filler}"]
    page = parse(given(answer(words(text, 20, "12")), text=text))
    shown = text_of(page, "rg-text")
    assert marks(page, "rg-text") == ["1:12"]
    assert "1 of 21 paragraphs" in shown
    assert "Rent was" in shown
    assert len(shown) < 800


def test_overlapping_spans_share_their_words():
    text = ["New big stores."]
    found = answer(words(text, 0, "New big"), words(text, 0, "big stores"))
    assert marks(parse(given(found, text=text)), "rg-text") == ["1:New ", "1+2:big", "2: stores"]


def test_no_answer_is_said_in_words_and_marked_unsure():
    page = parse(given(answer(answer="", type="none", score=0.0), table=SALES))
    assert text_of(page, "rg-answer") == "No answer"
    assert text_of(page, "rg-score") == "Score 0.00 unsure: check this answer"
    assert not page.xpath("//mark")


def test_runners_up_have_their_scores_and_working():
    page = parse(given(answer(), answer(answer="5", score=0.07, expression="70 - 65"), table=SALES))
    assert text_of(page, "rg-score") == "Score 0.90"
    assert text_of(page, "rg-runners-up") == "Runners-up 0.07 5 70 - 65"


def test_the_saved_page_keeps_text_as_text_and_loads_nothing(tmp_path):
    text = '</title><img src="a.png"> & {{ 1 }} €'
    table = Table((("", text), (text, "1")), source=text, sheet=text)
    found = answer(cell(text, 1, 0), words([text], 0, text), answer=text, expression=text)
    path = tmp_path / "answer.html"
    given(found, found, question=f"{text}\ud800", table=table, text=text).save(path)
    html = path.read_text(encoding="utf-8")
    page = lxml.html.fromstring(html)
    assert text_of(page, "rg-answer") == text
    assert not page.xpath("//script | //link | //*[@src or @href]")
    assert not any(sign in html for sign in ("url(", "@import", "://"))


def test_a_page_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(InputError, match=r"answer\.html: the page cannot be written"):
        given(answer(), table=SALES).save(tmp_path / "absent" / "answer.html")


def test_the_manuals_example_runs(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (root / "docs" / "demo.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], {})
    assert marks(lxml.html.parse("answer.html").getroot(), "rg-table") == ["1:120", "2:100"]
