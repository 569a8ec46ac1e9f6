import io

import docx
import pytest
from docx.oxml import OxmlElement
from docx.shared import Pt

from processing_reghnt.readers import as_paragraphs
from processing_reghnt.readers.blocks import Prose
from processing_reghnt.readers.files import read_file
from processing_reghnt.tables.table import Merge

ROWS = [["Item", "Year", ""], ["", "2019", "2018"], ["Sales", "120", "100"], ["Rent", "7", "6"]]


@pytest.fixture(scope="module")
def report():
    document = docx.Document()
    document.add_heading("Results", 2)
    paragraph = document.add_paragraph("Sales <net> rose to ")
    for tag, text in (("w:del", "110"), ("w:ins", "120")):
        change = OxmlElement(tag)
        change.append(paragraph.add_run(text).element)
        paragraph._p.append(change)
    paragraph.add_run(" (draft)").font.hidden = True
    table = document.add_table(len(ROWS), 3)
    table.cell(0, 0).merge(table.cell(1, 0))
    table.cell(0, 1).merge(table.cell(0, 2))
    for row, texts in enumerate(ROWS):
        for column, text in enumerate(texts):
            if text:
                table.cell(row, column).text = text
    table.cell(2, 1).paragraphs[0].add_run("1").font.superscript = True
    table.cell(3, 0).paragraphs[0].paragraph_format.left_indent = Pt(6)
    document.sections[0].footer.paragraphs[0].text = "47"
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def test_headings_and_paragraphs_are_read_as_the_page_shows_them(write, report):
    *prose, _ = read_file(write("r.docx", report)).blocks
    assert prose == [Prose("Results", 2), Prose("Sales <net> rose to 120")]


def test_a_table_keeps_its_merges_and_indentation_and_drops_footnote_marks(read, report):
    table = read("report", report)
    assert table.rows == (*map(tuple, ROWS[:3]), ("  Rent", "7", "6"))
    assert table.merges == (Merge(0, 0, 1, 0), Merge(0, 1, 0, 2))


def test_a_document_may_be_given_as_text(write, report):
    assert "Sales | 120 | 100" in as_paragraphs(write("r.docx", report))


def test_a_document_cut_short_is_refused(refusal, report):
    assert "damaged or cut short" in refusal("r.docx", report[:-200])


def test_the_older_format_is_refused_with_advice(refusal):
    data = b"\xd0\xcf\x11\xe0".ljust(512, b"\0") + "WordDocument".encode("utf-16-le")
    assert "save it as DOCX" in refusal("r.doc", data)
